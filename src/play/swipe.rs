//! Steering by dragging a finger.

use glam::Vec2;

use crate::feel::{SWIPE_CLARITY, SWIPE_DISTANCE};
use crate::rules::Direction;

/// One drag, in CSS pixels. It gives a turn whenever it starts moving in a new direction.
#[derive(Clone, Copy, Debug)]
pub struct Swipe {
    anchor: Vec2,
    direction: Option<Direction>,
}

impl Swipe {
    pub fn new(start: Vec2) -> Self {
        Self {
            anchor: start,
            direction: None,
        }
    }

    pub fn is_tap(&self) -> bool {
        self.direction.is_none()
    }

    pub fn drag(&mut self, to: Vec2) -> Option<Direction> {
        let moved = to - self.anchor;
        let direction = nearest(moved);
        let long = moved.abs().max_element();
        let short = moved.abs().min_element();
        // The anchor follows a straight drag, so that a turn is measured from its corner.
        let goes_on = self.direction == Some(direction);
        if long < SWIPE_DISTANCE && !(goes_on && long > SWIPE_DISTANCE / 4.0) {
            return None;
        }
        self.anchor = to;
        let is_clear = self.is_tap() || long > short * SWIPE_CLARITY;
        if goes_on || !is_clear {
            return None;
        }
        self.direction = Some(direction);
        self.direction
    }
}

/// The direction along the longer axis of `vector`.
pub fn nearest(vector: Vec2) -> Direction {
    match vector.x.abs() > vector.y.abs() {
        true if vector.x > 0.0 => Direction::Right,
        true => Direction::Left,
        false if vector.y > 0.0 => Direction::Down,
        false => Direction::Up,
    }
}
