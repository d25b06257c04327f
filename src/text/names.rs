//! What modes, levels, twists and the like are called on the screen.

use super::{details, size};
use crate::level::{
    CampaignLevel, DailySummary, Day, Level, ModeId, NameKind, RunFlags, ScoreKey, SkinId, Speed,
    ThemeId, WORLDS,
};
use crate::rules::{Goal, Twist, Twists, World};
use crate::tr;

/// The number of twists that a one-line summary has room to name.
const NAMED_TWISTS: usize = 3;

pub fn mode_name(mode: ModeId) -> String {
    tr!(&format!("mode-{}", mode.name()))
}

pub fn mode_about(mode: ModeId) -> String {
    tr!(&format!("mode-{}-about", mode.name()))
}

pub fn twist_name(twist: Twist) -> String {
    tr!(&format!("twist-{}", twist.name()))
}

pub fn twist_about(twist: Twist) -> String {
    tr!(&format!("twist-{}-about", twist.name()))
}

/// One line that names the twists that are on, or `None` if there are none.
pub fn twists_summary(twists: Twists) -> Option<String> {
    let names: Vec<String> = twists.iter().map(twist_name).collect();
    let (named, others) = names.split_at(names.len().min(NAMED_TWISTS));
    let summary = || {
        tr!(
            "twists-on",
            twists = named.join(", "),
            others = others.len()
        )
    };
    (!twists.is_empty()).then(summary)
}

pub fn skin_name(skin: SkinId) -> String {
    tr!(&format!("skin-{}", skin.name()))
}

pub fn theme_name(theme: ThemeId) -> String {
    tr!(&format!("theme-{}", theme.name()))
}

pub fn speed_name(speed: Speed) -> String {
    tr!(&format!("speed-{}", speed.name()))
}

pub fn goal_name(goal: Goal) -> String {
    match goal {
        Goal::Fill => tr!("goal-fill"),
        Goal::LastAlive => tr!("goal-last-alive"),
        Goal::Apples(apples) => tr!("goal-apples", apples = apples),
        Goal::Duel => tr!("goal-duel"),
        Goal::Burrow(apples) => tr!("goal-burrow", apples = apples),
    }
}

/// A sentence on what is left to do, in a game that ends in a burrow.
pub fn apples_to_go(world: &World) -> Option<String> {
    Some(tr!("apples-to-go", apples = world.apples_to_go()?))
}

/// The name of the campaign's world at this place in [`WORLDS`].
pub fn world_name(index: usize) -> String {
    tr!(&format!("world-{}", WORLDS[index]))
}

pub fn campaign_level_name(level: CampaignLevel) -> String {
    tr!(&format!("campaign-{}", level.key()))
}

pub fn campaign_level_about(level: CampaignLevel) -> String {
    tr!(&format!("campaign-{}-about", level.key()))
}

pub fn daily_about(day: Day) -> String {
    let summary = DailySummary::of(day);
    let figure = tr!(&format!("daily-figure-{}", summary.figure.to_lowercase()));
    let variation = tr!(&format!("daily-variation-{}", summary.variation));
    if summary.wraps {
        tr!(
            "daily-about-wrapping",
            figure = figure,
            variation = variation
        )
    } else {
        tr!("daily-about", figure = figure, variation = variation)
    }
}

/// The name of a score key without its twists, like `Garden` or `Custom 20×15`.
pub fn board_name(key: ScoreKey) -> String {
    match key {
        ScoreKey::Mode(mode, _) => mode_name(mode),
        ScoreKey::Custom(custom, _) => tr!("custom-title", size = size(custom.size())),
        ScoreKey::Daily(day) => tr!("daily-title", day = day.to_string()),
    }
}

/// The full name of a score key, like `Garden + night + twin`.
pub fn score_key_name(key: ScoreKey) -> String {
    let twists = match key {
        ScoreKey::Mode(_, twists) | ScoreKey::Custom(_, twists) => twists,
        ScoreKey::Daily(_) => Twists::default(),
    };
    let mut names: Vec<String> = twists
        .iter()
        .map(|twist| twist_name(twist).to_lowercase())
        .collect();
    names.sort();
    names.insert(0, board_name(key));
    names.join(" + ")
}

/// The name to show for a level. It passes for a mode or a daily challenge only if it is one.
pub fn level_title(level: &Level) -> String {
    if let Some((campaign_level, _)) = CampaignLevel::of(level, level.seed()) {
        return campaign_level_name(campaign_level);
    }
    let key = ScoreKey::of(level).map(|(key, _)| key);
    match (key, level.name_kind()) {
        (Some(ScoreKey::Custom(..)) | None, NameKind::Own) => level.name.clone(),
        // Replays of custom games from version 0.2.0 carry their title as a name.
        (Some(key @ ScoreKey::Custom(..)), NameKind::Reserved) if level.name == board_name(key) => {
            score_key_name(key)
        }
        (Some(ScoreKey::Custom(..)) | None, NameKind::Reserved) => {
            tr!("level-with-reserved-name", name = level.name.trim())
        }
        (Some(key), _) => score_key_name(key),
        (None, NameKind::Blank) => tr!("level-untitled"),
    }
}

/// A title with whatever sets a game apart, like `Garden · fast · practice`.
pub fn game_name(title: &str, speed: Speed, flags: RunFlags) -> String {
    let speed = if flags.stepwise { Speed::Step } else { speed };
    let mut notes = flag_names(flags);
    if speed != Speed::Normal {
        notes.insert(0, speed_name(speed));
    }
    let notes = notes.iter().map(|note| note.to_lowercase());
    details([title.to_owned()].into_iter().chain(notes))
}

/// The names of the flags that keep a run from setting records.
pub fn flag_names(flags: RunFlags) -> Vec<String> {
    let mut names = Vec::new();
    if flags.practice {
        names.push(tr!("flag-practice"));
    }
    if flags.assisted {
        names.push(tr!("flag-assisted"));
    }
    names
}
