//! Draws the burrow: its doors, the beacon that shows it is open, and the shade inside it.

use glam::{IVec2, Vec2};

use super::geometry::middle;
use crate::motion::PortalEdge;
use crate::rules::{BodyCell, Cell, Direction, MAX_SIDE, Outcome, World};
use crate::view::{CELL, Canvas, Rect, art};

const OPENING_SECONDS: f32 = 0.35;
/// The radius of an open burrow's light at night, in art pixels.
const GLOW_RADIUS: f32 = 30.0;

/// The animation state of the burrow.
pub struct Burrow {
    /// How far the doors have opened, from 0 to 1.
    opened: f32,
}

impl Burrow {
    pub fn new(world: &World) -> Self {
        Self {
            opened: f32::from(world.open_burrow().is_some()),
        }
    }

    pub fn advance(&mut self, world: &World, seconds: f32) {
        if world.open_burrow().is_some() {
            self.opened = (self.opened + seconds / OPENING_SECONDS).min(1.0);
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, world: &World) {
        if let Some(cell) = world.burrow() {
            canvas.centre(art::BURROW.playing(self.opened), middle(cell));
        }
    }

    /// The centre and the radius of an open burrow's light, in art pixels.
    pub fn light(&self, world: &World) -> Option<(Vec2, f32)> {
        Some((
            middle(world.open_burrow()?).as_vec2(),
            GLOW_RADIUS * self.opened,
        ))
    }

    /// Draws the shade on a snake that is going in, or else the beacon.
    pub fn draw_above_snakes(&self, canvas: &mut Canvas, world: &World, time: f32) {
        let Some(cell) = world.open_burrow() else {
            return;
        };
        if let Some(home) = (0..world.snakes().len()).find(|&snake| world.is_home(snake)) {
            draw_shade(canvas, world.snakes()[home].body_cell(0));
        } else if world.outcome() == Outcome::Playing {
            draw_beacon(&mut canvas.faded(self.opened), middle(cell).as_vec2(), time);
        }
    }
}

/// A portal edge that hides the head once it is past the middle of the burrow. Its other side is
/// far off the board.
pub fn portal_edge(head: BodyCell) -> PortalEdge {
    PortalEdge {
        cell: head.cell,
        side: head.entered,
        jump: Cell::splat(2 * MAX_SIDE),
    }
}

/// The snake darkens in bands, and passes under the far half of the rim.
fn draw_shade(canvas: &mut Canvas, head: BodyCell) {
    let centre = middle(head.cell);
    let beyond = |line: i32| {
        let centre = centre + head.entered.offset() * (line + CELL);
        Rect::around(centre, IVec2::splat(2 * CELL))
    };
    for line in [-8, -5, -2] {
        canvas
            .clipped(beyond(line))
            .faded(0.35)
            .centre(art::HOLE.frame(0), centre);
    }
    canvas
        .clipped(beyond(1))
        .centre(art::BURROW.playing(1.0), centre);
}

fn draw_beacon(canvas: &mut Canvas, centre: Vec2, time: f32) {
    for direction in Direction::ALL {
        let orbit = Vec2::from_angle(1.5 * time).rotate(direction.offset().as_vec2());
        let twinkle = [1, 2, 3, 2][((8.0 * time) as usize + direction as usize) % 4];
        canvas.centre_smooth(art::SPARKLE.frame(twinkle), centre + 15.0 * orbit);
    }
    let bounce = 15.0 + 6.0 * (4.5 * time).sin().abs();
    canvas.centre_smooth(art::POINTER.frame(1), centre - Vec2::Y * bounce);
}
