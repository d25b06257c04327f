//! Finds button presses in a gamepad's state. A push of the stick counts as a press of the D-pad.

use glam::Vec2;

use crate::app::PadButton;

/// How far the stick must tilt in a direction to count as a push.
const PUSH_THRESHOLD: f32 = 0.55;
/// A push lasts until the tilt falls below this, so that a trembling stick pushes only once.
const RELEASE_THRESHOLD: f32 = 0.35;
/// How much further another direction must tilt to take over, so that a diagonal does not flicker.
const SWITCH_MARGIN: f32 = 0.2;

/// A direction of the stick: the button that it stands for, and its unit vector.
type StickDirection = (PadButton, Vec2);

const DIRECTIONS: [StickDirection; 4] = [
    (PadButton::Up, Vec2::NEG_Y),
    (PadButton::Right, Vec2::X),
    (PadButton::Down, Vec2::Y),
    (PadButton::Left, Vec2::NEG_X),
];

/// The state of one gamepad when it was last read.
#[derive(Default)]
pub struct Gamepad {
    held: Vec<PadButton>,
    direction: Option<StickDirection>,
}

impl Gamepad {
    /// Takes the new state, and returns what was pressed since the last. The stick's y points down.
    pub fn update(&mut self, held: Vec<PadButton>, stick: Vec2) -> Vec<PadButton> {
        let mut presses = held.clone();
        presses.retain(|button| !self.held.contains(button));
        let direction = self.direction_of(stick);
        if direction != self.direction
            && let Some((button, _)) = direction
        {
            presses.push(button);
        }
        *self = Self { held, direction };
        presses
    }

    fn direction_of(&self, stick: Vec2) -> Option<StickDirection> {
        let tilt = |(_, vector): &StickDirection| vector.dot(stick);
        let current = self
            .direction
            .filter(|current| tilt(current) > RELEASE_THRESHOLD);
        let threshold = match &current {
            Some(current) => PUSH_THRESHOLD.max(tilt(current) + SWITCH_MARGIN),
            None => PUSH_THRESHOLD,
        };
        let nearest = DIRECTIONS
            .into_iter()
            .max_by(|a, b| tilt(a).total_cmp(&tilt(b)));
        nearest
            .filter(|nearest| tilt(nearest) > threshold)
            .or(current)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn pushes(path: &[[f32; 2]]) -> Vec<PadButton> {
        let mut pad = Gamepad::default();
        path.iter()
            .flat_map(|&stick| pad.update(vec![], stick.into()))
            .collect()
    }

    #[test]
    fn a_button_counts_when_it_goes_down() {
        let mut pad = Gamepad::default();
        let mut hold = |held: &[PadButton]| pad.update(held.to_vec(), Vec2::ZERO);
        assert_eq!(hold(&[PadButton::Up]), [PadButton::Up]);
        assert_eq!(hold(&[PadButton::Up, PadButton::Start]), [PadButton::Start]);
        assert_eq!(hold(&[]), []);
        assert_eq!(hold(&[PadButton::Up]), [PadButton::Up]);
    }

    #[test]
    fn a_drifting_or_trembling_stick_pushes_no_more_than_once() {
        assert_eq!(pushes(&[[0.3, 0.0], [0.0, -0.5]]), []);
        let tremor = [[0.6, 0.0], [0.5, 0.0], [0.6, 0.0], [0.7, 0.72], [0.72, 0.7]];
        assert_eq!(pushes(&tremor), [PadButton::Right]);
    }

    #[test]
    fn a_stick_pushes_again_after_the_middle_and_when_it_rolls_to_another_side() {
        let path = [[1.0, 0.0], [0.0, 0.0], [1.0, 0.0], [0.5, -0.86]];
        let expected = [PadButton::Right, PadButton::Right, PadButton::Up];
        assert_eq!(pushes(&path), expected);
    }
}
