//! A level of the campaign: a race to the burrow for up to three stars.

use super::{Button, Panel};
use crate::app::context::Context;
use crate::app::playthrough::records::CampaignWin;
use crate::app::playthrough::{Attempt, Playthrough};
use crate::feel::STAR_INTERVAL;
use crate::level::{CAMPAIGN_LEVELS, CampaignLevel, Speed};
use crate::view::menu::Banner;
use crate::{text, tr};

/// The map has named the goal, and the card is kept short so that the board stays in view.
pub fn introduction(level: CampaignLevel, playthrough: &Playthrough) -> Vec<String> {
    let mut lines = vec![text::campaign_level_about(level)];
    if playthrough.stats.speed != Speed::Normal {
        lines.push(tr!("start-campaign-clock"));
    }
    lines
}

pub fn result(level: CampaignLevel, playthrough: &Playthrough, context: &Context) -> Panel {
    let scene = playthrough.scene();
    let mut lines = vec![text::details([
        playthrough.stats.name(),
        text::finish_time(scene.time_ms()),
    ])];
    let (title, buttons) = match playthrough.stats.campaign_win {
        Some(win) => {
            lines.push(stars_line(level, win));
            lines.extend(progress_line(level, win, context));
            let buttons = vec![Button::NextLevel(level), Button::Retry, Button::Map];
            (title(level, win, context), buttons)
        }
        None if scene.is_won() => {
            lines.push(tr!("campaign-no-stars"));
            (tr!("campaign-home"), vec![Button::Retry, Button::Map])
        }
        None => {
            lines.extend(text::apples_to_go(scene.world()));
            (
                tr!("game-over"),
                vec![Button::Retry, Button::Rewind, Button::Map],
            )
        }
    };
    Panel {
        title,
        banner: banner(level, playthrough, context),
        lines,
        buttons,
    }
}

/// The stars of a win, as far as they have appeared.
pub fn banner(level: CampaignLevel, playthrough: &Playthrough, context: &Context) -> Banner {
    if !playthrough.scene().is_won() {
        return Banner::None;
    }
    let win = playthrough.stats.campaign_win;
    let earned = win.map_or(0, |win| level.stars(win.time_ms));
    Banner::Stars(stars_shown(earned as f32, &playthrough.attempt, context))
}

fn stars_shown(earned: f32, attempt: &Attempt, context: &Context) -> f32 {
    let age = attempt.result_age().unwrap_or_default();
    let shown = age
        .saturating_sub(STAR_INTERVAL / 2)
        .div_duration_f32(STAR_INTERVAL)
        .min(earned);
    if shown > 0.0 && !context.has_focus {
        // A window in the background draws no further frames.
        earned
    } else if context.reduced_motion() {
        shown.ceil()
    } else {
        shown
    }
}

fn title(level: CampaignLevel, win: CampaignWin, context: &Context) -> String {
    match (win.previous_best_ms, level.stars(win.time_ms)) {
        (None, _) if context.save.campaign.next_unfinished().is_none() => tr!("campaign-finished"),
        (None, _) if level.ends_world() => tr!("campaign-world-cleared"),
        (Some(best), _) if win.time_ms < best => tr!("result-new-best"),
        (_, 1) => tr!("campaign-home"),
        (_, 2) => tr!("campaign-well-done"),
        _ => tr!("campaign-splendid"),
    }
}

fn stars_line(level: CampaignLevel, win: CampaignWin) -> String {
    let stars = level.stars(win.time_ms);
    match level.limit_ms(stars + 1).map(text::clock) {
        Some(time) if stars == 1 => tr!("campaign-one-star", time = time),
        Some(time) => tr!("campaign-two-stars", time = time),
        None => tr!("campaign-three-stars"),
    }
}

/// The time to beat, or else what a first win has opened.
fn progress_line(level: CampaignLevel, win: CampaignWin, context: &Context) -> Option<String> {
    let progress = &context.save.campaign;
    if let Some(best) = win.previous_best_ms {
        let time = text::finish_time(best);
        return Some(if win.time_ms < best {
            tr!("campaign-best-was", time = time)
        } else {
            tr!("campaign-best-is", time = time)
        });
    }
    if progress.next_unfinished().is_none() {
        let stars = progress.total_stars();
        return Some(tr!(
            "campaign-all-found",
            stars = stars,
            total = 3 * CAMPAIGN_LEVELS
        ));
    }
    let next = level.next().filter(|_| level.ends_world())?;
    Some(tr!(
        "campaign-next-world",
        world = text::world_name(next.world_index())
    ))
}
