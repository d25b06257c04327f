//! `crates`: an apple comes in a crate, which must be pushed onto its mark.
//!
//! A crate never blocks a snake. One that cannot move breaks, and another spawns.

use std::collections::VecDeque;

use super::{Hooks, Twist};
use crate::rules::collision::PlannedMove;
use crate::rules::grid::Tile;
use crate::rules::{Cell, Crate, Direction, Event, World, work};

pub const HOOKS: Hooks = Hooks {
    on_move,
    update,
    replace_apple,
    ..Hooks::NONE
};

/// The greatest distance from its mark at which a crate spawns.
const SPAWN_RADIUS: i32 = 3;
/// The greatest distance from its mark to which a crate can be pushed without breaking.
const MAX_DISTANCE: i32 = 6;

fn replace_apple(world: &mut World) -> bool {
    let random = world.apple_random(Twist::Crates);
    let Some(mark) = world.random_solid_cell(random.clone(), 0) else {
        return false;
    };
    // A crate needs a free cell on every side, so a crowded board gets plain apples.
    let is_clear = |cell: Cell| {
        Direction::ALL
            .iter()
            .all(|direction| world.tile(cell + direction.offset()) == Tile::Free)
    };
    let fits = |cell| {
        is_clear(cell) && world.fits_solid(cell, 1) && first_push(world, cell, mark).is_some()
    };
    let Some(cell) = world.random_cell_near(random, mark, SPAWN_RADIUS, fits) else {
        return false;
    };
    let push = Direction::Up;
    world.put(cell, Tile::Crate);
    world.food.crates.push(Crate { cell, push });
    world.food.crate_marks.push(mark);
    update_push(world, world.food.crates.len() - 1);
    true
}

fn on_move(world: &mut World, plan: &PlannedMove) {
    if plan.meets != Tile::Crate {
        return;
    }
    world.extra_work += world.food.crates.len() as u64;
    let from = plan.enters;
    let to = from + plan.toward.offset();
    let is_pushed = |it: &Crate| it.cell == from;
    let Some(index) = world.food.crates.iter().position(is_pushed) else {
        return;
    };
    if world.tile(to) != Tile::Free {
        return remove(world, index);
    }
    world.food.crates[index].cell = to;
    world.grid.set(to, Tile::Crate);
    world.events.push(Event::ItemMoved { from, to });
    if to == world.food.crate_marks[index] {
        remove(world, index);
        world.announce(Twist::Crates, to);
        world.spawn_apple(Some(to));
    } else {
        update_push(world, index);
    }
}

/// Checks the crates again when a new obstacle may have cut one off from its mark.
fn update(world: &mut World) {
    let is_new_item = |event: &Event| matches!(event, Event::ItemAppeared(_));
    if world.has_new_crashed_body() || world.events.iter().any(is_new_item) {
        for index in (0..world.food.crates.len()).rev() {
            update_push(world, index);
        }
    }
}

/// Updates a crate's next push, or breaks the crate if it cannot reach its mark.
fn update_push(world: &mut World, index: usize) {
    world.extra_work += work::CRATE_PATH;
    let cell = world.food.crates[index].cell;
    let mark = world.food.crate_marks[index];
    match first_push(world, cell, mark) {
        Some(push) => world.food.crates[index].push = push,
        None => remove(world, index),
    }
}

fn remove(world: &mut World, index: usize) {
    let Crate { cell, .. } = world.food.crates.swap_remove(index);
    world.food.crate_marks.swap_remove(index);
    world.grid.remove(cell, Tile::Crate);
    world.events.push(Event::ItemVanished(cell));
}

/// The first push of a shortest path from `start` to `mark`, by a breadth-first search backward
/// from the mark.
fn first_push(world: &World, start: Cell, mark: Cell) -> Option<Direction> {
    const SIDE: usize = 2 * MAX_DISTANCE as usize + 1;
    let mut seen = [[false; SIDE]; SIDE];
    let mut is_new = |cell: Cell| {
        let place = (cell - mark + MAX_DISTANCE).as_uvec2();
        let row = seen.get_mut(place.y as usize);
        row.and_then(|row| row.get_mut(place.x as usize))
            .is_some_and(|seen| !std::mem::replace(seen, true))
    };
    if !is_new(mark) || !world.is_passable(mark) {
        return None;
    }
    let mut queue = VecDeque::from([mark]);
    while let Some(cell) = queue.pop_front() {
        for push in Direction::ALL {
            let from = cell - push.offset();
            let push_from = world.board.neighbour(from, push.opposite());
            let can_push = push_from.is_some_and(|push_from| world.is_passable(push_from));
            let can_rest = world.is_passable(from) && world.burrow() != Some(from);
            if can_rest && can_push && is_new(from) {
                if from == start {
                    return Some(push);
                }
                queue.push_back(from);
            }
        }
    }
    None
}
