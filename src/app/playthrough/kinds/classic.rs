//! Modes, custom games and levels from files: one snake, played for a score.

use super::{Button, Panel};
use crate::app::context::Context;
use crate::app::playthrough::Playthrough;
use crate::level::{ScoreKey, Speed};
use crate::view::menu::Banner;
use crate::{text, tr};

/// The number of twists that the card on a waiting board has room to explain.
const MAX_EXPLAINED_TWISTS: usize = 7;

pub fn introduction(playthrough: &Playthrough) -> Vec<String> {
    let level = &playthrough.scene().level;
    let twists = level.rules.twists;
    let mut lines = Vec::new();
    match playthrough.stats.key {
        // A mode's own description would not be true of it with twists.
        Some(ScoreKey::Mode(..)) if !twists.is_empty() => {}
        _ if !level.about.is_empty() => lines.push(level.about.clone()),
        Some(ScoreKey::Mode(mode, _)) => lines.push(text::mode_about(mode)),
        Some(ScoreKey::Daily(day)) => lines.push(text::daily_about(day)),
        _ => {}
    }
    lines.extend(
        twists
            .iter()
            .take(MAX_EXPLAINED_TWISTS)
            .map(text::twist_about),
    );
    if twists.iter().count() > MAX_EXPLAINED_TWISTS {
        lines.push(tr!("start-more-twists"));
    }
    if playthrough.scene().world().burrow().is_some() {
        lines.push(text::sentence(&text::goal_name(level.rules.goal)));
    }
    lines
}

pub fn result(playthrough: &Playthrough, context: &Context) -> Panel {
    let scene = playthrough.scene();
    let title = if scene.world().winner() == Some(0) {
        tr!("result-won")
    } else if playthrough.stats.holds_best(scene, &context.save) {
        tr!("result-new-best")
    } else {
        tr!("game-over")
    };

    let mut lines = vec![summary(playthrough)];
    if playthrough.shows_timer(context) {
        lines.extend(playthrough.stats.splits().map(|(_, split)| split));
    }
    if !scene.sets_records() {
        lines.push(tr!("result-no-record"));
    }

    let second = if playthrough.attempt.can_rewind() {
        Button::Rewind
    } else {
        Button::Share
    };
    Panel {
        title,
        banner: Banner::Score {
            food: context.style(&scene.level.look).food,
            score: scene.score(),
            best: Some(playthrough.best(context)),
        },
        lines,
        buttons: vec![Button::PlayAgain, second, Button::Replay, Button::Menu],
    }
}

/// What was played and for how long, like `Garden · fast · 0:41`.
fn summary(playthrough: &Playthrough) -> String {
    let name = playthrough.stats.name();
    if playthrough.stats.speed == Speed::Step {
        name
    } else {
        text::details([name, text::clock(playthrough.scene().world().time_ms())])
    }
}
