//! Bearings on a board that scrolls: a small map, and a pointer to food or a burrow out of view.

use glam::{IVec2, Vec2, ivec2};

use super::art::{self, Strip};
use super::{CELL, Canvas, Rect, ScreenLayout, Style, items};
use crate::play::nearest;
use crate::rules::{Cell, World};

/// The map's longer side, in art pixels.
const MAP_SIDE: i32 = 64;
/// The map shows this many apples and parts of each snake at most, to keep its cost flat.
const MOST_DOTS: usize = 200;

/// `view` is what shows of the board, in its art pixels. A scrolling board has the usual scale.
pub fn draw(canvas: &mut Canvas, world: &World, layout: &ScreenLayout, style: Style, view: Rect) {
    draw_map(canvas, world, layout, view);
    let head = world.snakes()[0].head().as_vec2() + 0.5;
    let on_screen = |position: Vec2| position * CELL as f32 - view.min.as_vec2();
    let meal = items::nearest(world, head).map(on_screen);
    if let Some(meal) = meal.filter(|meal| !layout.field.contains(meal.as_ivec2())) {
        let edge = layout.field.grown(-24);
        let spot = meal.max(edge.min.as_vec2()).min(edge.max.as_vec2());
        let way = nearest(meal - spot);
        let mut canvas = canvas.shifted(spot);
        let plate = Rect::around(way.offset() * 5, 24 + way.offset().abs() * 10);
        canvas.faded(0.85).boxed(art::PLATE.frame(0), plate);
        let goal = world.open_burrow().map_or(style.food, |_| art::BURROW);
        canvas.centre(goal.playing(1.0), IVec2::ZERO);
        canvas.centre(art::ARROW.frame(way as usize), way.offset() * 14);
    }
}

fn draw_map(canvas: &mut Canvas, world: &World, layout: &ScreenLayout, view: Rect) {
    let board = world.board();
    let longest = board.size().max_element();
    let size = (board.size() * MAP_SIDE / longest).max(IVec2::splat(4));
    let map = Rect::new(
        ivec2(layout.field.max.x - size.x - 8, layout.field.min.y + 5),
        size,
    );
    let place = |cell: Cell| map.min + cell * size / board.size();
    // It fades rather than hide where the snake is going.
    let head = world.snakes()[0].head() * CELL - view.min;
    let mut canvas = canvas.faded(if map.grown(3 * CELL).contains(head) {
        0.3
    } else {
        0.85
    });
    canvas.boxed(art::PLATE.frame(0), map.grown(4));
    let mut canvas = canvas.clipped(map.grown(1));
    let seen = view.squares(CELL);
    canvas.faded(0.25).stretch(
        art::FILL_WHITE.frame(0),
        Rect {
            min: place(seen.min),
            max: place(seen.max) + 1,
        }
        .within(map),
    );

    let mut dot = |fill: Strip, cell: Cell, side: i32| {
        canvas.stretch(fill.frame(0), Rect::around(place(cell), IVec2::splat(side)))
    };
    let samples = Rect::new(IVec2::ZERO, size / 2)
        .points()
        .map(|spot| (2 * spot + 1) * board.size() / size);
    samples
        .filter(|&cell| board.is_wall(cell))
        .for_each(|cell| dot(art::FILL_STONE, cell, 2));
    world.apples().iter().take(MOST_DOTS).for_each(|&cell| {
        dot(
            art::FILL_FRUIT,
            cell,
            if world.apples().len() < 10 { 4 } else { 2 },
        )
    });
    if let Some(burrow) = world.burrow() {
        dot(art::FILL_ACCENT, burrow, 5);
        dot(art::FILL_DARK, burrow, 3);
    }
    for snake in world
        .snakes()
        .iter()
        .filter(|snake| snake.alive() || world.burrow().is_none())
    {
        let spread = (0..snake.len()).step_by(snake.len().div_ceil(MOST_DOTS));
        spread.for_each(|index| dot(art::FILL_WHITE, snake.body_cell(index).cell, 1));
        dot(art::FILL_ACCENT, snake.head(), 3);
    }
}
