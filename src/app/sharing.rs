//! Runs on their way out: links, files and the daily result.

use super::round::Round;
use super::words::{self, clock};
use super::{App, Request};
use crate::level::{DAILY, Day, Level, Replay};

#[derive(Clone, Copy)]
pub enum Parcel {
    RunLink,
    LevelLink,
    File,
    DailyResult,
}

impl App {
    pub(super) fn today(&self) -> Day {
        Day::from_unix_seconds(self.unix_seconds)
    }

    /// Whether the player's game is a daily challenge.
    pub(super) fn is_daily(&self) -> bool {
        self.round
            .tally
            .key
            .as_ref()
            .is_some_and(|key| key.starts_with(DAILY))
    }

    /// Sends off the replay being watched, or else the player's game.
    pub(super) fn share(&mut self, parcel: Parcel) {
        let mut level = self.show.as_ref().map_or_else(
            || self.round.scene.recording(),
            |show| show.scene.level.clone(),
        );
        let request = match parcel {
            Parcel::RunLink => Request::Copy(self.link(&level)),
            Parcel::LevelLink => {
                // A daily challenge or a campaign level is its seed too. Any other gets new apples
                // in each game.
                let is_daily = level
                    .identify()
                    .is_some_and(|(key, _)| key.starts_with(DAILY));
                let keeps_seed = is_daily || self.scene().stop.is_some();
                level.replay = level.replay.filter(|_| keeps_seed).map(|replay| Replay {
                    seed: replay.seed,
                    ..Default::default()
                });
                Request::Copy(self.link(&level))
            }
            Parcel::File => Request::download(&level, level.to_toml()),
            Parcel::DailyResult => Request::Copy(self.daily_result()),
        };
        self.out.requests.push(request);
    }

    /// A bare code, if the game does not know where its page is.
    pub(super) fn link(&self, level: &Level) -> String {
        self.address
            .as_ref()
            .map_or(String::new(), |address| format!("{address}#"))
            + &level.to_code()
    }

    fn daily_result(&self) -> String {
        let Round { scene, tally, .. } = &self.round;
        let mut lines = vec![
            format!(
                "🐍 Grass Snake {}",
                words::describe(&tally.title, tally.speed, scene.game.replay().flags)
            ),
            format!(
                "🍎 {} in {}{}",
                scene.score(),
                clock(scene.world().time_ms()),
                if scene.is_won() { " 🏆" } else { "" }
            ),
        ];
        let streak = self.save.streak(self.today());
        lines.extend((streak > 0).then(|| format!("🔥 {}", words::streak(streak))));
        lines.extend(
            self.address
                .as_ref()
                .map(|address| format!("{address}?mode={DAILY}")),
        );
        lines.join("\n")
    }
}
