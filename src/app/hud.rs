//! The parts of the HUD that a game and a replay share.

use glam::Vec2;

use super::Scene;
use super::context::Context;
use super::input::{Action, Input, PointerPhase};
use crate::text;
use crate::view::{Canvas, Palette, ScreenLayout, art, hud};

/// A small plate of text that follows the scores.
pub type Tag = (String, Palette);

/// What the HUD shows besides the scores of the game.
pub struct Hud {
    /// The icon on the button that pauses or leaves.
    pub main_icon: art::Strip,
    pub best: Option<u64>,
    pub tags: Vec<Tag>,
}

impl Hud {
    pub fn draw(
        self,
        canvas: &mut Canvas,
        scene: &Scene,
        layout: &ScreenLayout,
        context: &Context,
    ) {
        hud::draw_buttons(canvas, layout, self.main_icon, context.settings().muted);
        let style = context.style(&scene.level.look);
        let mut next = hud::draw_scores(canvas, layout, style, &scene.game, self.best);
        if let Some(level) = scene.campaign_level {
            let time = scene.time_ms();
            let stars = if scene.sets_records() {
                level.stars(time)
            } else {
                0
            };
            let time_left = level.limit_ms(stars).map_or(0.0, |limit| {
                let start = level.limit_ms(stars + 1).unwrap_or(0);
                (limit - time) as f32 / (limit - start) as f32
            });
            hud::draw_clock(
                canvas,
                layout,
                &mut next,
                &text::finish_time(time),
                stars,
                time_left,
            );
        }
        hud::draw_tags(canvas, layout, next, &self.tags);
    }
}

/// The tags that say why a run sets no records.
pub fn flag_tags(scene: &Scene) -> impl Iterator<Item = Tag> {
    let names = text::flag_names(scene.game.replay().flags);
    names.into_iter().map(|name| (name, Palette::Dim))
}

/// The action of the HUD button that `input` presses, and where it is pressed.
pub fn pressed_button(input: &Input, context: &Context) -> Option<(Action, Vec2)> {
    let Input::Pointer(_, PointerPhase::Down, position) = *input else {
        return None;
    };
    let point = context.layout.locate(position);
    let mut buttons = hud::buttons(&context.layout)
        .into_iter()
        .zip([Action::Pause, Action::Mute]);
    let (_, action) = buttons.find(|(button, _)| button.contains(point))?;
    Some((action, position))
}
