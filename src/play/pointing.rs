//! Steering by the vector from the head to the mouse pointer.

use glam::Vec2;

use super::Game;
use crate::feel::{POINTER_DEAD_ZONE, POINTER_HYSTERESIS};
use crate::rules::Direction;

/// The direction that `vector`, in cells, asks for: along its longer axis, or along the shorter
/// one if the longer points backward. `held` is false at the moment of the press.
pub fn point(game: &Game, seat: usize, vector: Vec2, held: bool) -> Option<Direction> {
    if vector.length() <= POINTER_DEAD_ZONE {
        return None;
    }
    let heading = game.queued_heading(seat);
    let ahead = vector.dot(heading.offset().as_vec2());
    let aside = vector.dot(heading.right().offset().as_vec2());
    let margin = if held { POINTER_HYSTERESIS } else { 0.0 };
    if ahead >= 0.0 && aside.abs() <= ahead + margin {
        return Some(heading);
    }
    if -ahead > aside.abs() && game.allows(seat, heading.opposite()) {
        return Some(heading.opposite());
    }
    let side = if aside > 0.0 {
        heading.right()
    } else {
        heading.left()
    };
    // A pointer straight behind the head indicates neither side, so take one that is open.
    let is_undecided = aside.abs() < 0.5 && game.queued(seat).is_none();
    let is_blocked = is_undecided && game.world().would_crash(seat, side);
    Some(if is_blocked { side.opposite() } else { side })
}
