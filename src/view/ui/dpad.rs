//! The on-screen buttons that steer by touch.

use glam::{IVec2, Vec2, ivec2};

use crate::play::nearest;
use crate::rules::Direction;
use crate::view::{Canvas, Rect, ScreenLayout, art};

/// The arm of the D-pad at a screen pixel. Thumbs are imprecise, so the corners and a margin around
/// the D-pad count too.
pub fn arm(layout: &ScreenLayout, position: Vec2) -> Option<Direction> {
    let dpad = layout
        .dpad
        .filter(|dpad| dpad.grown(8).contains(layout.locate(position)))?;
    Some(nearest(position / layout.scale - dpad.centre().as_vec2()))
}

/// The area of one arm of the D-pad.
pub fn button(dpad: Rect, direction: Direction) -> Rect {
    let arm = dpad.size() / 3;
    Rect::new(dpad.min + (direction.offset() + 1) * arm, arm)
}

pub fn draw(canvas: &mut Canvas, dpad: Rect, pressed: Option<Direction>) {
    canvas.nine_slice(
        art::PLATE.frame(0),
        Rect::around(dpad.centre(), dpad.size() / 3).grown(6),
    );
    for direction in Direction::ALL {
        let button = button(dpad, direction);
        let is_down = pressed == Some(direction);
        canvas.nine_slice(
            if is_down {
                art::BUTTON.frame(1)
            } else {
                art::DPAD.frame(0)
            },
            button,
        );
        canvas.centre(
            art::LARGE_ARROW.frame(direction as usize),
            button.centre() - IVec2::Y * i32::from(!is_down),
        );
    }
}

/// Draws two arrows as a reminder that the halves of the screen turn the snake left and right.
pub fn draw_sides(canvas: &mut Canvas, layout: &ScreenLayout) {
    let side = layout.finger.max(32);
    let safe = layout.safe.grown(-8);
    for (direction, x) in [
        (Direction::Left, safe.min.x),
        (Direction::Right, safe.max.x - side),
    ] {
        let button = Rect::new(ivec2(x, safe.max.y - side), IVec2::splat(side));
        let mut canvas = canvas.faded(0.75);
        canvas.nine_slice(art::DPAD.frame(0), button);
        canvas.centre(art::LARGE_ARROW.frame(direction as usize), button.centre());
    }
}
