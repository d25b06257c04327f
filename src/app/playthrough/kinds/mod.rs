//! The kinds of game. The kind decides the HUD, the result, what is stored and what comes next.
//!
//! Each `match` here is one of those decisions. What a kind needs beyond that is in its own file.

mod campaign;
mod classic;
mod daily;
pub mod party;
mod playtest;
pub mod race;

use std::rc::Rc;

use super::{Lobby, Playthrough, Standings};
use crate::app::context::Context;
use crate::bot::Strength;
use crate::level::{CampaignLevel, Day, Speed};
use crate::play::Game;
use crate::rules::Twists;
use crate::text;
use crate::view::menu::Banner;
use race::Ghost;

pub use daily::result_to_share;

/// Why a level is being played.
#[derive(Clone)]
pub enum GameKind {
    /// A mode or a custom game, which follows the speed and the twists that the player chooses.
    Classic,
    Daily(Day),
    Campaign(CampaignLevel),
    Match(Standings),
    Race(Rc<Ghost>),
    /// A test of the level in the editor, which leaves no trace in the records.
    Playtest,
    /// Any other level from a file, a link or My levels, which includes a mode with a seed of its own.
    File,
}

/// What the pause panel or the result shows.
pub struct Panel {
    pub title: String,
    pub banner: Banner,
    pub lines: Vec<String>,
    /// Down the first column, then down the second.
    pub buttons: Vec<Button>,
}

/// A button of the pause panel or the result.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Resume,
    NewGame,
    PlayAgain,
    Retry,
    NextRound,
    Rematch,
    Rewind,
    Autopilot,
    Replay,
    Share,
    Menu,
    /// Returns from a playtest to the editor.
    Edit,
    Map,
    /// Goes on from this level of the campaign.
    NextLevel(CampaignLevel),
    Players,
    TodaysDaily,
}

impl GameKind {
    /// The speed of the next attempt once the player has `chosen` one in the menu.
    pub fn speed(&self, current: Speed, chosen: Speed) -> Speed {
        match (self, current, chosen) {
            (Self::Classic | Self::Campaign(_), ..) => chosen,
            (Self::Match(_), _, Speed::Step) => Speed::Normal,
            (Self::Match(_), ..) => chosen,
            // The others keep their own speed. At the normal one they can be played step by step.
            (_, Speed::Slow | Speed::Fast, _) => current,
            (_, _, Speed::Step) => Speed::Step,
            _ => Speed::Normal,
        }
    }

    /// The twists of the next attempt once the player has `chosen` some, or `None` if it has its own.
    pub fn twists(&self, chosen: Twists) -> Option<Twists> {
        match self {
            Self::Classic => Some(chosen),
            Self::Match(_) => Some(Lobby::twists(chosen)),
            _ => None,
        }
    }

    /// Whether its attempts are stored and count toward the records.
    pub fn is_stored(&self) -> bool {
        !matches!(self, Self::Playtest)
    }

    /// Whether earlier attempts have earned something that leaving would lose.
    pub fn has_progress(&self) -> bool {
        self.standings().is_some_and(Standings::is_underway)
    }

    pub fn standings(&self) -> Option<&Standings> {
        match self {
            Self::Match(standings) => Some(standings),
            _ => None,
        }
    }

    pub fn ghost(&self) -> Option<&Ghost> {
        match self {
            Self::Race(ghost) => Some(ghost),
            _ => None,
        }
    }

    /// For each seat of a match, the bot that steers it or `None` for a person.
    pub fn bots(&self, game: &Game) -> Vec<Option<Strength>> {
        match self {
            Self::Match(standings) => standings.seats.iter().map(|seat| seat.bot()).collect(),
            // A match from a file is the player against bots.
            _ if game.is_match() => {
                let bot = |seat| (seat > 0).then_some(Strength::Medium);
                (0..game.world().seats()).map(bot).collect()
            }
            _ => Vec::new(),
        }
    }

    /// A match that has been decided starts over.
    pub fn prepare_next_attempt(&mut self) {
        if self
            .standings()
            .is_some_and(|standings| standings.champion().is_some())
        {
            self.start_over();
        }
    }

    pub fn start_over(&mut self) {
        if let Self::Match(standings) = self {
            standings.wins.fill(0);
        }
    }

    /// What the HUD and a screen reader add to the score.
    pub fn hud_note(&self, playthrough: &Playthrough) -> Option<String> {
        match self {
            Self::Race(_) => race::lead(&playthrough.attempt),
            // Once the round is over, the result panel would partly cover this note.
            Self::Match(_) if !playthrough.attempt.is_over() => {
                text::twists_summary(playthrough.scene().level.rules.twists)
            }
            _ => None,
        }
    }

    /// What the card on a waiting board says about the game.
    pub fn introduction(&self, playthrough: &Playthrough, context: &Context) -> Vec<String> {
        match self {
            Self::Campaign(level) => campaign::introduction(*level, playthrough),
            Self::Race(ghost) => vec![race::introduction(ghost)],
            Self::Playtest => playtest::introduction(playthrough, context),
            Self::Classic | Self::Daily(_) | Self::Match(_) | Self::File => {
                classic::introduction(playthrough)
            }
        }
    }

    pub fn pause_buttons(&self, playthrough: &Playthrough) -> Vec<Button> {
        let mut buttons = match self {
            // The autopilot would cost the stars.
            Self::Campaign(_) => vec![Button::Resume, Button::Retry, Button::Map, Button::Menu],
            Self::Playtest => vec![
                Button::Resume,
                Button::NewGame,
                Button::Autopilot,
                Button::Edit,
            ],
            _ => vec![
                Button::Resume,
                Button::NewGame,
                Button::Autopilot,
                Button::Menu,
            ],
        };
        if playthrough.scene().game.is_match() {
            buttons.retain(|&button| button != Button::Autopilot);
        }
        buttons
    }

    pub fn result(&self, playthrough: &Playthrough, context: &Context) -> Panel {
        match self {
            Self::Classic | Self::File => classic::result(playthrough, context),
            Self::Daily(day) => daily::result(*day, playthrough, context),
            Self::Campaign(level) => campaign::result(*level, playthrough, context),
            Self::Match(standings) => party::result(standings, playthrough, context),
            Self::Race(ghost) => race::result(ghost, playthrough, context),
            Self::Playtest => playtest::result(playthrough, context),
        }
    }
}
