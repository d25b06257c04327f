//! A match: rounds between two to four people or bots at one screen.

use glam::{IVec2, Vec2, vec2};

use super::{Button, Panel};
use crate::app::Scene;
use crate::app::context::Context;
use crate::app::input::Controller;
use crate::app::playthrough::{Lobby, Playthrough};
use crate::level::Level;
use crate::rules::World;
use crate::save::StoredStandings;
use crate::view::menu::{Banner, Standing};
use crate::{text, tr};

/// Who plays a match, and how it stands.
#[derive(Clone)]
pub struct Standings {
    pub seats: Vec<Controller>,
    /// The rounds that each seat has won.
    pub wins: Vec<u32>,
    pub rounds_to_win: u32,
}

impl Standings {
    pub fn new(seats: Vec<Controller>, rounds_to_win: u32) -> Self {
        Self {
            wins: vec![0; seats.len()],
            seats,
            rounds_to_win,
        }
    }

    /// `None` if what was stored does not fit the snakes of `level`.
    pub fn from_stored(stored: &StoredStandings, level: &Level) -> Option<Self> {
        let seats = stored.seats.iter().map(|name| Controller::from_name(name));
        let seats: Vec<Controller> = seats.collect::<Option<_>>()?;
        let fits = level.is_match()
            && seats.len() <= Lobby::SEATS
            && [seats.len(), stored.wins.len()] == [level.snakes(); 2]
            && Lobby::ROUNDS.contains(&stored.rounds_to_win);
        fits.then(|| Self {
            seats,
            wins: stored.wins.clone(),
            rounds_to_win: stored.rounds_to_win,
        })
    }

    pub fn to_stored(&self) -> StoredStandings {
        StoredStandings {
            seats: self.seats.iter().map(|seat| seat.name()).collect(),
            wins: self.wins.clone(),
            rounds_to_win: self.rounds_to_win,
        }
    }

    pub fn count_round(&mut self, world: &World) {
        if let Some(seat) = world.winner() {
            self.wins[seat] = self.wins[seat].saturating_add(1);
        }
    }

    /// The seat that has won the match.
    pub fn champion(&self) -> Option<usize> {
        self.wins
            .iter()
            .position(|&wins| wins >= self.rounds_to_win)
    }

    /// Whether a round has been won, but not yet the match.
    pub fn is_underway(&self) -> bool {
        self.wins.iter().any(|&wins| wins > 0) && self.champion().is_none()
    }

    /// A seat's skin and controller, like `River · WASD`.
    pub fn seat_name(&self, seat: usize, scene: &Scene, context: &Context) -> String {
        let skin = context.style(&scene.level.look).skin_of(seat);
        text::details([
            text::skin_name(skin),
            self.seats[seat].label(&context.keymap),
        ])
    }

    /// The seats that share the touch screen, each with the middle of its part as a share of the
    /// window. Two seats split the longer side, and more take the corners.
    pub fn touch_zones(&self, window: IVec2) -> impl Iterator<Item = (usize, Vec2)> {
        let seats = (0..self.seats.len()).filter(|&seat| self.seats[seat] == Controller::Touch);
        let middles = match seats.clone().count() {
            1 => vec![vec2(0.5, 0.5)],
            2 if window.x >= window.y => vec![vec2(0.25, 0.5), vec2(0.75, 0.5)],
            2 => vec![vec2(0.5, 0.25), vec2(0.5, 0.75)],
            _ => vec![
                vec2(0.25, 0.25),
                vec2(0.75, 0.75),
                vec2(0.75, 0.25),
                vec2(0.25, 0.75),
            ],
        };
        seats.zip(middles)
    }
}

pub fn result(standings: &Standings, playthrough: &Playthrough, context: &Context) -> Panel {
    let scene = playthrough.scene();
    let style = context.style(&scene.level.look);
    let name = |seat: usize| text::skin_name(style.skin_of(seat));
    let (title, next) = match (standings.champion(), scene.world().winner()) {
        (Some(seat), _) => (tr!("match-won", name = name(seat)), Button::Rematch),
        (None, Some(seat)) => (tr!("match-round-won", name = name(seat)), Button::NextRound),
        (None, None) => (tr!("match-draw"), Button::NextRound),
    };
    let row = |seat: usize| Standing {
        skin: style.skin_of(seat),
        name: standings.seat_name(seat, scene, context),
        wins: standings.wins[seat],
        needed: standings.rounds_to_win,
    };
    Panel {
        title,
        banner: Banner::Standings((0..standings.seats.len()).map(row).collect()),
        lines: Vec::new(),
        buttons: vec![next, Button::Players, Button::Replay, Button::Menu],
    }
}
