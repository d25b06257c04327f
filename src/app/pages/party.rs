//! The lobby of a match, and its scoreboard.

use super::{Entry, Page};
use crate::app::App;
use crate::app::choices::{Choice, cycle};
use crate::app::controls::Action;
use crate::app::party::{BOARDS, GOALS, Match, ROUNDS, SEATS, goal_name};
use crate::rules::Goal;
use crate::view::art;
use crate::view::menu::{Badge, Banner, Menu, Standing, Value};

impl App {
    pub(super) fn lobby_entries(&self) -> Vec<Entry> {
        let (lobby, style) = (&self.lobby, self.style());
        // Empty seats are left out of the match, so the skins go to the taken ones first.
        let place = |seat: usize| (lobby.seats[seat].is_none(), seat);
        let seats = (0..SEATS).map(|seat| {
            let sitter = lobby.seats[seat].map_or("Empty".into(), |controller| {
                controller.name(&self.save.settings)
            });
            let skin = style.skin_of(
                (0..SEATS)
                    .filter(|&other| place(other) < place(seat))
                    .count(),
            );
            Entry::new(art::SKINS[skin], Value::Choice(sitter), Choice::Seat(seat))
                .with(Badge::Snake(skin, lobby.seats[seat].is_some()))
        });
        let dial =
            |label, value, adjust| Entry::new(label, Value::Choice(value), Choice::Arrange(adjust));
        let rest = [
            dial("Game", goal_name(lobby.goal), |lobby, step| {
                lobby.goal = cycle(&GOALS, lobby.goal, step)
            }),
            dial("Rounds to win", lobby.rounds.to_string(), |lobby, step| {
                lobby.rounds = cycle(&ROUNDS, lobby.rounds, step)
            }),
            dial(
                "Board",
                format!("{}×{}", lobby.board.x, lobby.board.y),
                |lobby, step| lobby.board = cycle(&BOARDS, lobby.board, step),
            ),
        ];
        let start = Entry::icon("Start", art::PLAY, Choice::StartMatch);
        [start].into_iter().chain(rest).chain(seats).collect()
    }

    pub(super) fn lobby_caption(&self) -> Vec<String> {
        let rule = match self.lobby.goal {
            Goal::Duel => "Trails never shrink. Outlast the others.",
            Goal::Apples(_) => "Eat that many first, or outlast the others.",
            _ => "Grow, block, and outlast the others.",
        };
        vec![
            rule.into(),
            "Press a direction to join, or tap a seat.".into(),
        ]
    }

    /// Like `River · WASD`.
    pub(in crate::app) fn seat_name(&self, contest: &Match, seat: usize) -> String {
        format!(
            "{} · {}",
            art::SKINS[self.style().skin_of(seat)],
            contest.seats[seat].name(&self.save.settings)
        )
    }

    pub(super) fn scoreboard(&self, contest: &Match) -> Menu {
        let style = self.style();
        let name = |seat: usize| art::SKINS[style.skin_of(seat)];
        let title = match (contest.champion(), self.round.scene.world().winner()) {
            (Some(seat), _) => format!("{} wins!", name(seat)),
            (None, Some(seat)) => format!("Round to {}", name(seat)),
            (None, None) => "A draw".into(),
        };
        let standing = |seat: usize| Standing {
            skin: style.skin_of(seat),
            name: self.seat_name(contest, seat),
            wins: contest.wins[seat],
            needed: contest.rounds,
        };
        let banner = Banner::Standings((0..contest.seats.len()).map(standing).collect());
        Menu {
            title,
            banner,
            dialog: Some(self.focal_points()),
            ..Menu::default()
        }
    }

    pub(super) fn scoreboard_entries(&self, contest: &Match) -> Vec<Entry> {
        let next = if contest.champion().is_some() {
            "Rematch"
        } else {
            "Next round"
        };
        vec![
            self.button(next, art::PLAY, Action::Restart),
            Entry::icon("Players", art::PEOPLE, Choice::Open(Page::Party)),
            Entry::icon("Replay", art::FILM, Choice::Run(self.round.tally.id)),
            self.button("Menu", art::BURGER, Action::Menu),
        ]
    }
}
