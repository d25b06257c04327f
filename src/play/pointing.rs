//! Steering by the vector from the head to the mouse pointer.

use glam::Vec2;

use super::Game;
use crate::feel::{POINTER_DEAD_ZONE, POINTER_HYSTERESIS};
use crate::rules::Direction;

/// The direction that `vector`, in cells, asks for: its longer axis, or its shorter one if the
/// longer points backward. `held` is false on the press itself.
pub fn point(game: &Game, seat: usize, vector: Vec2, held: bool) -> Option<Direction> {
    if vector.length() <= POINTER_DEAD_ZONE {
        return None;
    }
    let course = game.queued_heading(seat);
    let ahead = vector.dot(course.offset().as_vec2());
    let aside = vector.dot(course.right().offset().as_vec2());
    let margin = if held { POINTER_HYSTERESIS } else { 0.0 };
    if ahead >= 0.0 && aside.abs() <= ahead + margin {
        return Some(course);
    }
    if -ahead > aside.abs() && game.allows(seat, course.opposite()) {
        return Some(course.opposite());
    }
    let side = if aside > 0.0 {
        course.right()
    } else {
        course.left()
    };
    // From straight behind, the pointer names no side, so take one that is open.
    let is_undecided = aside.abs() < 0.5 && game.queued(seat).is_none();
    let is_shut = is_undecided && game.world().would_crash(seat, side);
    Some(if is_shut { side.opposite() } else { side })
}
