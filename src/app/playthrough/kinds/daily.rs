//! The daily challenge: a classic game with a streak and a result to share.

use super::{Button, Panel, classic};
use crate::app::context::Context;
use crate::app::playthrough::Playthrough;
use crate::level::{DAILY, Day, ScoreKey};
use crate::{text, tr};

pub fn result(day: Day, playthrough: &Playthrough, context: &Context) -> Panel {
    let mut result = classic::result(playthrough, context);
    let days = context.save.streak(context.today());
    if days > 0 {
        result.lines.insert(1, tr!("streak", days = days));
    }
    // Sharing the result is what people come back for, so it always has a button.
    let third = if day != context.today() {
        Button::TodaysDaily
    } else if playthrough.attempt.can_rewind() {
        Button::Rewind
    } else {
        Button::Replay
    };
    result.buttons = vec![Button::PlayAgain, Button::Share, third, Button::Menu];
    result
}

/// The result as a message to paste into a chat, if the board is a daily challenge.
pub fn result_to_share(playthrough: &Playthrough, context: &Context) -> Option<String> {
    let Some(ScoreKey::Daily(_)) = playthrough.stats.key else {
        return None;
    };
    let scene = playthrough.scene();
    let stats = &playthrough.stats;
    let name = text::game_name(&stats.title, stats.speed, scene.game.replay().flags);
    let time = text::clock(scene.world().time_ms());
    let score = if scene.is_won() {
        tr!("daily-share-won", score = scene.score(), time = time)
    } else {
        tr!("daily-share-score", score = scene.score(), time = time)
    };

    let mut lines = vec![tr!("daily-share-title", name = name), score];
    let days = context.save.streak(context.today());
    if days > 0 {
        lines.push(tr!("daily-share-streak", days = days));
    }
    if let Some(address) = &context.address {
        lines.push(format!("{address}?mode={DAILY}"));
    }
    Some(lines.join("\n"))
}
