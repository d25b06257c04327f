//! Boards with walls, generated from a seed.

use grass_snake::rules::{BodyCell, Cell, Direction, Layout};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// Four rooms with sides from 4 to 9. Each of the four walls has a door, 1 to 3 cells wide.
pub fn rooms(seed: u64) -> Layout {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let [left, right, top, bottom] = [(); 4].map(|()| random.random_range(4..=9));
    let crossing = Cell::new(left, top);
    let door = random.random_range(1..=3);
    let mut walls = vec![crossing];
    for (direction, length) in Direction::ALL.into_iter().zip([top, right, bottom, left]) {
        let start = random.random_range(1..=length + 1 - door);
        let solid = (1..=length).filter(|at| !(start..start + door).contains(at));
        walls.extend(solid.map(|at| crossing + direction.offset() * at));
    }
    start(crossing + 1 + Cell::new(right, bottom), walls)
}

/// A maze of 3 to 6 by 3 to 5 squares, with corridors 2 or 3 cells wide. Up to a third of the walls
/// that a perfect maze would have are left out.
pub fn maze(seed: u64) -> Layout {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let squares = Cell::new(random.random_range(3..=6), random.random_range(3..=5));
    let pitch = random.random_range(3..=4);
    let loop_percent = [0, 15, 33][random.random_range(0..3)];
    let mut sides = Vec::new();
    for square in cells(squares) {
        for step in [Cell::X, Cell::Y] {
            if (square + step).cmplt(squares).all() {
                sides.push((square, step));
            }
        }
    }
    sides.shuffle(&mut random);

    // Kruskal's algorithm opens each side that joins two groups of squares.
    let index = |square: Cell| (square.y * squares.x + square.x) as usize;
    let mut groups: Vec<usize> = cells(squares).map(index).collect();
    let size = squares * pitch - 1;
    let is_wall = |cell: &Cell| (*cell % pitch).max_element() == pitch - 1;
    let mut walls: Vec<Cell> = cells(size).filter(is_wall).collect();
    for (square, step) in sides {
        let [one, other] = [square, square + step].map(|it| groups[index(it)]);
        if one != other || random.random_range(0..100) < loop_percent {
            for group in groups.iter_mut().filter(|group| **group == other) {
                *group = one;
            }
            let corner = square * pitch + step * (pitch - 1);
            let along = Cell::ONE - step;
            walls.retain(|&wall| (0..pitch - 1).all(|at| wall != corner + along * at));
        }
    }
    start(size, walls)
}

fn cells(size: Cell) -> impl Iterator<Item = Cell> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| Cell::new(x, y)))
}

/// A board with a snake of length 2 in the top left corner.
pub fn start(size: Cell, walls: Vec<Cell>) -> Layout {
    let entered = Direction::Right;
    let body = [Cell::X, Cell::ZERO].map(|cell| BodyCell { cell, entered });
    Layout {
        size,
        walls,
        snakes: vec![body.to_vec()],
        ..Layout::default()
    }
}
