//! The buttons that steer by touch.

use glam::{IVec2, Vec2, ivec2};

use super::{Canvas, Rect, ScreenLayout, art};
use crate::play::nearest;
use crate::rules::Direction;

/// The arm of the D-pad under a finger. Thumbs miss, so its corners and a rim count too.
pub fn arm(layout: &ScreenLayout, position: Vec2) -> Option<Direction> {
    let dpad = layout
        .dpad
        .filter(|dpad| dpad.grown(8).contains(layout.locate(position)))?;
    Some(nearest(position / layout.scale - dpad.centre().as_vec2()))
}

pub fn button(dpad: Rect, way: Direction) -> Rect {
    let arm = dpad.size() / 3;
    Rect::new(dpad.min + (way.offset() + 1) * arm, arm)
}

pub fn draw(canvas: &mut Canvas, dpad: Rect, pressed: Option<Direction>) {
    canvas.boxed(
        art::PLATE.frame(0),
        Rect::around(dpad.centre(), dpad.size() / 3).grown(6),
    );
    for way in Direction::ALL {
        let (button, is_down) = (button(dpad, way), pressed == Some(way));
        canvas.boxed(
            if is_down {
                art::BUTTON.frame(1)
            } else {
                art::DPAD.frame(0)
            },
            button,
        );
        canvas.centre(
            art::LARGE_ARROW.frame(way as usize),
            button.centre() - IVec2::Y * i32::from(!is_down),
        );
    }
}

/// Stand for the two halves of the screen, which turn the snake left and right.
pub fn draw_sides(canvas: &mut Canvas, layout: &ScreenLayout) {
    let (side, safe) = (layout.finger.max(32), layout.safe.grown(-8));
    for (way, x) in [
        (Direction::Left, safe.min.x),
        (Direction::Right, safe.max.x - side),
    ] {
        let (button, mut canvas) = (
            Rect::new(ivec2(x, safe.max.y - side), IVec2::splat(side)),
            canvas.faded(0.75),
        );
        canvas.boxed(art::DPAD.frame(0), button);
        canvas.centre(art::LARGE_ARROW.frame(way as usize), button.centre());
    }
}
