//! The small panels over a board: the pause, the result, and the offer that comes with a replay.

use super::{Entry, Page};
use crate::app::choices::Choice;
use crate::app::controls::{self, Action, Device};
use crate::app::party::goal_name;
use crate::app::workshop::TRY_KEY;
use crate::app::{App, words};
use crate::level::Speed;

use crate::view::art::{self, Strip};
use crate::view::menu::{Badge, Banner, Menu, Value};

impl App {
    /// All but its items.
    pub(super) fn dialog(&self, page: Page) -> Menu {
        if let (Page::Result, Some(contest)) = (page, &self.course.contest) {
            return self.scoreboard(contest);
        }
        if let (Page::Result, Some(stop)) = (page, self.round.scene.stop) {
            return self.stop_result(stop);
        }
        let food = self.style().food;
        let (title, banner, caption) =
            match self.show.as_ref().and_then(|show| show.ending.as_ref()) {
                Some(ending) if self.scene().game.is_match() => {
                    let winner = ending
                        .winner
                        .map(|seat| format!("Won by {}", art::SKINS[self.style().skin_of(seat)]));
                    let goal = goal_name(self.world().rules().goal);
                    (
                        "Replay",
                        Banner::None,
                        [format!("{} · {goal}", ending.description)]
                            .into_iter()
                            .chain(winner)
                            .collect(),
                    )
                }
                Some(ending) => {
                    let banner = Banner::Score {
                        food,
                        score: ending.score,
                        best: None,
                    };
                    ("Replay", banner, vec![ending.description.clone()])
                }
                None if page == Page::Pause => ("Paused", Banner::None, Vec::new()),
                None => {
                    let banner = Banner::Score {
                        food,
                        score: self.round.scene.score(),
                        best: Some(self.best()),
                    };
                    (self.verdict(), banner, self.remarks())
                }
            };
        // Over a snake that moves, a panel that dodged it would jump about.
        let focal_points = if self.show.is_some() {
            Vec::new()
        } else {
            self.focal_points()
        };
        Menu {
            title: title.into(),
            banner,
            caption,
            items: Vec::new(),
            dialog: Some(focal_points),
        }
    }

    /// Down the first column, then the second.
    pub(super) fn dialog_entries(&self, page: Page) -> Vec<Entry> {
        let share = || Entry::icon("Share", art::SHARE, Choice::Open(Page::Share));
        let menu = if self.is_on_trial() {
            self.keyed("Edit", art::SHAPE, TRY_KEY, Action::Menu)
        } else {
            self.button("Menu", art::BURGER, Action::Menu)
        };
        let pilot = if self.round.scene.game.is_on_autopilot() {
            "Take over"
        } else {
            "Autopilot"
        };
        let is_match = self.scene().game.is_match();
        if let (Page::Result, Some(contest)) = (page, &self.course.contest) {
            return self.scoreboard_entries(contest);
        }
        if let (Page::Result, Some(stop)) = (page, self.round.scene.stop) {
            return self.stop_result_entries(stop);
        }
        let mut entries = match page {
            Page::Offer => vec![
                Entry::icon("Watch", art::PLAY, Choice::Act(Action::Pause)),
                Entry::icon("Race", art::FLAG, Choice::Race),
                share(),
                Entry::icon("Close", art::CROSS, Choice::Act(Action::Menu)),
            ],
            Page::Pause => vec![
                self.button("Resume", art::PLAY, Action::Pause),
                self.button(self.restart_label(), art::AGAIN, Action::Restart),
                match self.round.scene.stop {
                    // The autopilot would cost the stars.
                    Some(_) => Entry::icon("Map", art::SIGNPOST, Choice::Open(Page::Map)),
                    None => self.button(pilot, art::ROBOT, Action::Autopilot),
                },
                menu,
            ],
            _ => {
                let replay = Entry::icon("Replay", art::FILM, Choice::Run(self.round.tally.id));
                let rewind = self.button("Rewind", art::REWIND, Action::Rewind);
                // A replay can be shared too, but a daily result is what people come back to share.
                let [second, third] = match (self.round.can_rewind(), self.is_daily()) {
                    (true, true) => [share(), rewind],
                    (true, false) => [rewind, replay],
                    (false, _) => [share(), replay],
                };
                vec![
                    self.button("Play again", art::AGAIN, Action::Restart),
                    second,
                    third,
                    menu,
                ]
            }
        };
        // A match has no single snake to race or to hand over, and a trial is not kept as a replay.
        entries.retain(|entry| match entry.choice {
            Choice::Race | Choice::Act(Action::Autopilot) => !is_match,
            Choice::Run(_) => !self.is_on_trial(),
            _ => true,
        });
        entries
    }

    /// A button shows its key to someone who has keys.
    pub(in crate::app) fn button(&self, label: &str, icon: Strip, action: Action) -> Entry {
        self.keyed(
            label,
            icon,
            controls::key_for(action, &self.save.settings),
            action,
        )
    }

    fn keyed(&self, label: &str, icon: Strip, key: &str, action: Action) -> Entry {
        let badge = if self.likely_device() == Device::KeyboardMouse {
            Badge::Key(key.into())
        } else {
            Badge::Icon(icon)
        };
        Entry::new(label, Value::None, Choice::Act(action)).with(badge)
    }

    fn restart_label(&self) -> &'static str {
        self.round.scene.stop.map_or("New game", |_| "Retry")
    }

    fn score_to_beat(&self) -> Option<u64> {
        self.course
            .score_to_beat
            .filter(|_| self.round.ghost.is_some())
    }

    fn verdict(&self) -> &'static str {
        match () {
            () if self.world().winner() == Some(0) => "You won!",
            () if self.round.tally.leads && self.round.scene.counts() => "New best!",
            () if self
                .score_to_beat()
                .is_some_and(|score| self.round.scene.score() > score) =>
            {
                "Ghost beaten!"
            }
            () => "Game over",
        }
    }

    fn remarks(&self) -> Vec<String> {
        let streak = if self.is_daily() {
            self.save.streak(self.today())
        } else {
            0
        };
        let tally = &self.round.tally;
        let kind = words::describe(&tally.title, tally.speed, Default::default());
        let mut lines = vec![if tally.speed == Speed::Step {
            kind
        } else {
            format!("{kind} · {}", words::clock(self.world().time_ms()))
        }];
        lines.extend(
            self.score_to_beat()
                .map(|score| format!("The ghost scored {score}.")),
        );
        lines.extend((streak > 0).then(|| words::streak(streak)));
        lines.extend(
            self.splits()
                .filter(|_| self.is_timed())
                .map(|(_, split)| split),
        );
        lines.extend((!self.round.scene.counts()).then(|| "This run sets no record.".into()));
        lines
    }
}
