//! The panel that says what a replay is and what can be done with it.

use super::viewer::ReplayViewer;
use crate::app::context::Context;
use crate::app::menu::{Entry, MenuContent};
use crate::app::playthrough::GameConfig;
use crate::level::Level;
use crate::view::art;
use crate::view::menu::Banner;
use crate::{text, tr};

/// A button of the panel.
#[derive(Clone, Copy)]
pub enum ReplayCommand {
    Watch,
    Race,
    Share,
    Close,
}

pub fn content(viewer: &ReplayViewer, context: &Context) -> MenuContent<ReplayCommand> {
    let level = &viewer.scene.level;
    let style = context.style(&level.look);
    let ending = viewer.end();
    let mut entries = vec![
        Entry::new(tr!("watch"), ReplayCommand::Watch).icon(art::PLAY),
        Entry::new(tr!("share"), ReplayCommand::Share).icon(art::SHARE),
        Entry::new(tr!("close"), ReplayCommand::Close).icon(art::CROSS),
    ];
    let (banner, lines) = if viewer.scene.game.is_match() {
        let mut lines = vec![text::details([
            name(level),
            text::goal_name(level.rules.goal),
        ])];
        if let Some(seat) = ending.and_then(|ending| ending.winner()) {
            lines.push(tr!(
                "replay-won-by",
                name = text::skin_name(style.skin_of(seat))
            ));
        }
        (Banner::None, lines)
    } else {
        entries.insert(
            1,
            Entry::new(tr!("race"), ReplayCommand::Race).icon(art::FLAG),
        );
        let banner = Banner::Score {
            food: style.food,
            score: ending.map_or(0, |ending| ending.snakes()[0].score()),
            best: None,
        };
        (banner, vec![name(level)])
    };
    // A panel that kept clear of a moving snake would jump about, so this one has no focal points.
    MenuContent::new(tr!("replay"), entries)
        .banner(banner)
        .caption(lines)
        .dialog(Vec::new())
}

fn name(recording: &Level) -> String {
    let config = GameConfig::of(recording.clone());
    text::game_name(&config.title, config.speed, recording.flags())
}
