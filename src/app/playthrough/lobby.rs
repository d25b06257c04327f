//! The choices for a match that is being set up.

use glam::{IVec2, Vec2Swizzles, ivec2};

use super::Standings;
use crate::app::input::Controller;
use crate::bot::Strength;
use crate::level::{self, Level};
use crate::rules::{Goal, Rules, Twist, Twists};

/// Fast growth keeps a round of last alive short.
const LAST_ALIVE_GROWTH: u32 = 4;

/// The seats and the rules of the next match.
pub struct Lobby {
    pub seats: [Option<Controller>; Self::SEATS],
    pub goal: Goal,
    /// The size of the board in a wide window.
    pub board: IVec2,
    pub rounds_to_win: u32,
    /// Set once the arrow keys have given up a seat, so that they can move through the menu again.
    arrows_have_left: bool,
}

impl Default for Lobby {
    fn default() -> Self {
        Self {
            seats: [None; Self::SEATS],
            goal: Goal::LastAlive,
            board: Self::BOARDS[1],
            rounds_to_win: 3,
            arrows_have_left: false,
        }
    }
}

impl Lobby {
    pub const SEATS: usize = 4;
    pub const GOALS: [Goal; 4] = [
        Goal::LastAlive,
        Goal::Apples(10),
        Goal::Apples(25),
        Goal::Duel,
    ];
    pub const BOARDS: [IVec2; 3] = [ivec2(17, 15), ivec2(25, 19), ivec2(35, 25)];
    pub const ROUNDS: [u32; 4] = [1, 2, 3, 5];

    /// The lobby that a match on `level` was started from.
    pub fn of(standings: &Standings, level: &Level) -> Self {
        Self {
            seats: std::array::from_fn(|seat| standings.seats.get(seat).copied()),
            goal: level.rules.goal,
            board: ivec2(level.size().max_element(), level.size().min_element()),
            rounds_to_win: standings.rounds_to_win,
            arrows_have_left: false,
        }
    }

    /// Gives `controller` a free seat, or else a bot's. False if it has one already or there is none.
    pub fn join(&mut self, controller: Controller) -> bool {
        let has_left = controller == Controller::Arrows && self.arrows_have_left;
        if has_left || self.seats.contains(&Some(controller)) {
            return false;
        }
        let is_bot = |seat: &Option<Controller>| matches!(seat, Some(Controller::Bot(_)));
        let free = self.seats.iter().position(Option::is_none);
        let Some(seat) = free.or_else(|| self.seats.iter().rposition(is_bot)) else {
            return false;
        };
        self.seats[seat] = Some(controller);
        true
    }

    /// What `seat` can be set to: empty, or a controller that no other seat has to itself.
    pub fn options_for(&self, seat: usize) -> Vec<Option<Controller>> {
        let is_free = |&controller: &Controller| {
            controller.can_be_shared()
                || self.seats[seat] == Some(controller)
                || !self.seats.contains(&Some(controller))
        };
        let free = Controller::LISTED.into_iter().filter(is_free);
        [None].into_iter().chain(free.map(Some)).collect()
    }

    pub fn set_seat(&mut self, seat: usize, controller: Option<Controller>) {
        self.arrows_have_left |= self.seats[seat] == Some(Controller::Arrows);
        self.seats[seat] = controller;
    }

    /// Closes up the seats for a new match. `host` fills an empty lobby, and a bot joins a lone player.
    pub fn start(&mut self, host: Controller) -> Standings {
        let mut seats: Vec<Controller> = self.seats.into_iter().flatten().collect();
        if seats.is_empty() {
            seats.push(host);
        }
        if seats.len() == 1 {
            seats.push(Controller::Bot(Strength::Medium));
        }
        self.seats = std::array::from_fn(|seat| seats.get(seat).copied());
        Standings::new(seats, self.rounds_to_win)
    }

    /// `chosen` without the twists that only make sense for one player.
    pub fn twists(chosen: Twists) -> Twists {
        chosen.without(Twist::Mirror).without(Twist::Peaceful)
    }

    /// The level for the seats that are taken. In an upright window the board is upright too.
    pub fn level(&self, twists: Twists, is_upright: bool) -> Result<Level, level::Error> {
        let seats = self.seats.iter().flatten().count();
        let rules = Rules {
            growth: if self.goal == Goal::LastAlive {
                LAST_ALIVE_GROWTH
            } else {
                1
            },
            ..Rules::default()
        };
        let size = if is_upright {
            self.board.yx()
        } else {
            self.board
        };
        let mut level = Level::empty(size, rules).party(seats, self.goal)?;
        level.rules.apples = if self.goal == Goal::Duel {
            0
        } else {
            seats as u32
        };
        level.with_twists(Self::twists(twists))
    }
}
