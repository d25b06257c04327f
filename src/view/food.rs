//! Apples and the bonus.

use glam::Vec2;

use super::art;
use super::scenery::{self, SHADOW, hash};
use super::{CELL, Paint, Pen, Rect, Style};
use crate::rules::{Cell, Event, MAX_APPLES, World};

const POP_SECONDS: f32 = 0.3;
/// Food this many cells from the middle of a head is in its mouth, and shrinks as it popped in.
const SWALLOWING: f32 = 0.82;

/// The middle of the food nearest to `position`, both in cells.
pub fn nearest(world: &World, position: Vec2) -> Option<Vec2> {
    // A map may hold far more apples than are worth looking through in every frame.
    let apples = world.apples().iter().copied().take(MAX_APPLES as usize);
    let food = apples
        .chain(world.bonus().map(|bonus| bonus.cell))
        .map(|cell| cell.as_vec2() + 0.5);
    food.min_by(|a, b| {
        a.distance_squared(position)
            .total_cmp(&b.distance_squared(position))
    })
}

/// Remembers the food that is still popping in.
#[derive(Default)]
pub struct Larder {
    /// Cells, and seconds since their food appeared.
    fresh: Vec<(Cell, f32)>,
}

impl Larder {
    pub fn react(&mut self, event: Event) {
        if let Event::AppleAppeared(cell) | Event::BonusAppeared(cell) = event {
            self.fresh.push((cell, 0.0));
        }
    }

    pub fn advance(&mut self, seconds: f32) {
        self.fresh.iter_mut().for_each(|(_, age)| *age += seconds);
        self.fresh.retain(|&(_, age)| age < POP_SECONDS);
    }

    /// Goes over the snakes, so that food can vanish into the mouths at `heads`.
    pub fn draw(&self, pen: &mut Pen, world: &World, heads: &[Vec2], style: Style, time: f32) {
        let cells = scenery::visible_cells(pen, world.board());
        let apples = cells
            .points()
            .filter(|&cell| world.has_apple(cell))
            .map(|cell| (cell, style.food, time));
        for (cell, food, time) in apples.chain(
            world
                .bonus()
                .map(|bonus| (bonus.cell, art::BONUS, 2.5 * time)),
        ) {
            let centre = cell * CELL + CELL / 2;
            let reach = heads
                .iter()
                .map(|head| head.distance(cell.as_vec2() + 0.5))
                .fold(1.0, f32::min);
            if reach < SWALLOWING {
                pen.centre(
                    food.playing((reach - 0.5) / (SWALLOWING - 0.5) / 2.0),
                    centre,
                );
                continue;
            }
            let fresh = self
                .fresh
                .iter()
                .find(|fresh| fresh.0 == cell && !style.calm);
            let frame = food.playing(fresh.map_or(1.0, |(_, age)| age / POP_SECONDS));
            let bob = if style.calm {
                0.0
            } else {
                (3.6 * time + (hash(cell) % 7) as f32).sin()
            };
            pen.with(Paint::Shadow).centre(frame, centre + SHADOW - 1);
            pen.float(frame, centre.as_vec2() + Vec2::Y * (bob - 1.0));
        }
        if let Some(bonus) = world.bonus() {
            let left = bonus.steps_left as f32 / world.rules().bonus_steps as f32;
            let bar = Rect::new(
                bonus.cell * CELL + Cell::new(1, CELL - 2),
                Cell::new(CELL - 2, 4),
            );
            let full = Cell::new((left * (CELL - 4) as f32).ceil() as i32, 2);
            pen.stretch(art::FILL_DARK.frame(0), bar);
            pen.stretch(art::FILL_ACCENT.frame(0), Rect::new(bar.min + 1, full));
        }
    }
}
