//! The menu for sharing a run.

use crate::app::Request;
use crate::app::context::Context;
use crate::app::menu::{Entry, MenuContent, MenuPage};
use crate::app::screen::Transition;
use crate::app::share::{self, Shareable};
use crate::level::{CampaignLevel, Level, Replay, ScoreKey};
use crate::tr;
use crate::view::art;

pub struct ShareMenu(pub Shareable);

/// What to share, and how.
#[derive(Clone)]
pub enum ShareTarget {
    Result(String),
    RunLink,
    LevelLink,
    File,
}

impl MenuPage for ShareMenu {
    type Command = ShareTarget;

    fn content(&self, _context: &Context) -> MenuContent<ShareTarget> {
        let mut entries = Vec::new();
        if let Some(result) = &self.0.daily_result {
            entries.push(
                Entry::new(tr!("share-result"), ShareTarget::Result(result.clone()))
                    .icon(art::TROPHY),
            );
        }
        entries.extend([
            Entry::new(tr!("share-run-link"), ShareTarget::RunLink).icon(art::FILM),
            Entry::new(tr!("share-level-link"), ShareTarget::LevelLink).icon(art::GRID),
            Entry::new(tr!("share-run-file"), ShareTarget::File).icon(art::SHARE),
        ]);
        MenuContent::new(tr!("share"), entries)
    }

    fn run(&mut self, target: ShareTarget, _step: i32, context: &mut Context) -> Transition {
        let recording = &self.0.recording;
        match target {
            ShareTarget::Result(result) => context.request(Request::Copy(result)),
            ShareTarget::RunLink => share::copy_link(recording, context),
            ShareTarget::LevelLink => share::copy_link(&without_run(recording), context),
            ShareTarget::File => share::save_file(recording, context),
        }
        Transition::Stay
    }
}

/// The level of a recording. The seed is part of a daily challenge or a campaign level, so those
/// keep it. Any other level gets new apples in each game.
fn without_run(recording: &Level) -> Level {
    let is_daily = matches!(ScoreKey::of(recording), Some((ScoreKey::Daily(_), _)));
    let keeps_seed = is_daily || CampaignLevel::of(recording, recording.seed()).is_some();
    let mut level = recording.clone();
    level.look.skin = None;
    level.replay = recording.seed().filter(|_| keeps_seed).map(|seed| Replay {
        seed,
        ..Replay::default()
    });
    level
}
