//! The player's game in words, for screen readers.

use crate::app::context::Context;
use crate::app::menu::OpenMenu;
use crate::app::playthrough::{Button, Phase, Playthrough};
use crate::{text, tr};

/// The state, the score and what it is measured against.
pub fn describe_game(playthrough: &Playthrough, context: &Context) -> String {
    let scene = playthrough.scene();
    let world = scene.world();
    let mut parts = vec![
        state(playthrough),
        tr!("status-score", score = scene.score()),
    ];
    if scene.game.is_match() {
        parts.push(text::goal_name(world.rules().goal));
    } else if world.burrow().is_none() {
        parts.push(tr!("status-best", score = playthrough.best(context)));
    } else if !scene.game.is_over() {
        parts.extend(text::apples_to_go(world));
    }
    parts.extend(playthrough.setup.kind.hud_note(playthrough));
    text::sentences(parts)
}

/// The dialog, or else the name of a game that waits for its start.
pub fn describe_screen(playthrough: &Playthrough, dialog: Option<&OpenMenu<Button>>) -> String {
    match dialog {
        Some(dialog) if dialog.title() == state(playthrough) => dialog.describe(),
        Some(dialog) => format!("{} {}", text::sentence(dialog.title()), dialog.describe()),
        None if playthrough.attempt.phase == Phase::Ready => {
            text::sentence(&playthrough.stats.name())
        }
        None => String::new(),
    }
}

fn state(playthrough: &Playthrough) -> String {
    let scene = playthrough.scene();
    match playthrough.attempt.phase {
        Phase::Ready => tr!("status-ready"),
        Phase::Paused => tr!("paused"),
        Phase::Countdown(_) | Phase::Running => tr!("status-playing"),
        Phase::Over(_) if !scene.is_won() || scene.game.is_match() => tr!("game-over"),
        // Reaching the goal does not win a race.
        Phase::Over(_) if playthrough.attempt.ghost.is_some() => tr!("status-finished"),
        Phase::Over(_) => tr!("status-won"),
    }
}
