//! Turns what a gamepad holds into what was just pressed.

use glam::Vec2;

use crate::app::PadButton;

/// How far a stick must lean to a side to count as a push.
const PUSH: f32 = 0.55;
/// A push lasts until the stick falls back to here, so that a tremor is not a second one.
const RELEASE: f32 = 0.35;
/// How far another side must lead to take over, so that a diagonal does not flicker.
const LEAD: f32 = 0.2;

const SIDES: [(PadButton, Vec2); 4] = [
    (PadButton::Up, Vec2::NEG_Y),
    (PadButton::Right, Vec2::X),
    (PadButton::Down, Vec2::Y),
    (PadButton::Left, Vec2::NEG_X),
];

#[derive(Default)]
pub struct Gamepad {
    held: Vec<PadButton>,
    side: Option<(PadButton, Vec2)>,
}

impl Gamepad {
    /// The stick's y points down.
    pub fn update(&mut self, held: Vec<PadButton>, stick: Vec2) -> Vec<PadButton> {
        let side = self.side_of(stick);
        let pushed = side.filter(|_| side != self.side).map(|(pad, _)| pad);
        let pressed = held.iter().copied().filter(|pad| !self.held.contains(pad));
        let presses = pressed.chain(pushed).collect();
        *self = Self { held, side };
        presses
    }

    fn side_of(&self, stick: Vec2) -> Option<(PadButton, Vec2)> {
        let lean = |side: &(PadButton, Vec2)| side.1.dot(stick);
        let kept = self.side.filter(|side| lean(side) > RELEASE);
        let needed = kept.map_or(PUSH, |side| PUSH.max(lean(&side) + LEAD));
        let nearest = SIDES.into_iter().max_by(|a, b| lean(a).total_cmp(&lean(b)));
        nearest.filter(|side| lean(side) > needed).or(kept)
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
