//! What a waiting game says of itself.

use super::controls::Device;
use super::round::Round;
use super::{App, words};
use crate::level::Speed;
use crate::view::prompts::{self, Hint};
use crate::view::{Canvas, ScreenLayout};

/// The twists that a hint has room to explain.
const MOST_LINES: usize = 7;

impl App {
    pub(super) fn draw_hint(&self, canvas: &mut Canvas, layout: &ScreenLayout) {
        let Round { scene, tally, .. } = &self.round;
        // The lines below name the twists better than a long title would.
        let is_long = scene.level.rules.twists.iter().count() > 3;
        let name = tally.title.split(" + ").next().filter(|_| is_long);
        let title = words::describe(
            name.unwrap_or(&tally.title),
            tally.speed,
            Default::default(),
        );
        let (keys, prompt) = self.how_to_start();
        let hint = Hint {
            title: &title,
            about: &self.hint_lines(),
            keys,
            prompt,
        };
        prompts::draw_hint(canvas, layout, &hint, &self.focal_points());
    }

    fn hint_lines(&self) -> Vec<String> {
        let Round { scene, tally, .. } = &self.round;
        let twists = scene.level.rules.twists;
        let mut lines = Vec::new();
        if let Some(score) = self.course.score_to_beat {
            lines.push(format!("Same apples. The ghost scores {score}."));
        } else {
            // A mode's own line would not be true of it with twists.
            if twists.is_empty() || tally.key.is_none() || scene.stop.is_some() {
                lines.push(scene.level.about.clone());
            }
            let explained = if scene.stop.is_some() { 0 } else { MOST_LINES };
            lines.extend(
                twists
                    .iter()
                    .take(explained)
                    .map(|twist| crate::text::twist_about(twist)),
            );
        }
        lines.extend(self.errand_hint());
        let has_keys = self.likely_device() == Device::KeyboardMouse;
        let notes = [
            (
                twists.iter().count() > MOST_LINES,
                "And more: see Twists in the menu.",
            ),
            (tally.speed == Speed::Step, "Each press moves one cell."),
            (self.is_on_trial() && has_keys, "T goes back to the editor."),
        ];
        lines.extend(
            notes
                .into_iter()
                .filter(|note| note.0)
                .map(|note| note.1.into()),
        );
        lines
    }

    /// The keys to show, and the words after them.
    fn how_to_start(&self) -> (&'static [&'static str], &'static str) {
        let is_stepwise = self.round.tally.speed == Speed::Step;
        match (self.likely_device(), self.save.settings.two_buttons) {
            (Device::KeyboardMouse, false) => {
                (&["Left", "Up", "Down", "Right"], "or click to start")
            }
            (Device::KeyboardMouse, true) => (&["Left", "Right"], "to turn left or right"),
            (Device::Touch, false) => (&[], "Swipe to start"),
            (Device::Touch, true) if is_stepwise => (&[], "Tap left, right, or between them"),
            (Device::Touch, true) => (&[], "Tap left or right to turn"),
            (Device::Gamepad(_), _) => (&[], "Push a direction to start"),
        }
    }
}
