//! Who sits at a match, what they play for, and how it stands.

use glam::{IVec2, Vec2, ivec2};

use super::Input;
use super::controls::{self, Action, Basic};
use super::words::capitalised;
use crate::bot::Strength;
use crate::level::{Error, Level};
use crate::rules::{Direction, Goal, Rules, Twist, Twists};
use crate::save::Settings;

pub const SEATS: usize = 4;
pub const GOALS: [Goal; 4] = [
    Goal::LastAlive,
    Goal::Apples(10),
    Goal::Apples(25),
    Goal::Duel,
];
pub const BOARDS: [IVec2; 3] = [ivec2(17, 15), ivec2(25, 19), ivec2(35, 25)];
pub const ROUNDS: [u32; 4] = [1, 2, 3, 5];

/// In the order of `Direction`.
const IJKL: [&str; 4] = ["I", "L", "K", "J"];
const NUMPAD: [&str; 4] = ["Kp8", "Kp6", "Kp5", "Kp4"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Controller {
    Bot(Strength),
    Arrows,
    /// WASD, or the keys bound in their place.
    Letters,
    Ijkl,
    Numpad,
    Mouse,
    /// Several seats may have it, and then share the screen.
    Touch,
    Gamepad(usize),
}

impl Controller {
    /// The set of keys or the gamepad that asks for a direction, and that direction.
    pub fn steering(input: &Input, settings: &Settings) -> Option<(Self, Direction)> {
        let among = |keys: [&str; 4], key: &str| {
            keys.iter()
                .position(|&own| own == key)
                .map(|way| Direction::ALL[way])
        };
        match (
            input,
            controls::basic(input),
            controls::action(input, settings),
        ) {
            (Input::Pad(pad, _), Some(Basic::Go(way)), _) => Some((Self::Gamepad(*pad), way)),
            (_, Some(Basic::Go(way)), _) => Some((Self::Arrows, way)),
            (.., Some(Action::Go(way))) => Some((Self::Letters, way)),
            (Input::Key(key), _, None) => {
                let numpad = among(NUMPAD, key).or((key == "Kp2").then_some(Direction::Down));
                among(IJKL, key)
                    .map(|way| (Self::Ijkl, way))
                    .or(numpad.map(|way| (Self::Numpad, way)))
            }
            _ => None,
        }
    }

    pub fn bot(self) -> Option<Strength> {
        if let Self::Bot(strength) = self {
            Some(strength)
        } else {
            None
        }
    }

    fn can_be_shared(self) -> bool {
        matches!(self, Self::Bot(_) | Self::Touch)
    }

    pub fn name(self, settings: &Settings) -> String {
        match self {
            Self::Bot(strength) => capitalised(strength.name()) + " bot",
            Self::Arrows => "Arrows".into(),
            Self::Letters => {
                let keys = [
                    Direction::Up,
                    Direction::Left,
                    Direction::Down,
                    Direction::Right,
                ];
                keys.iter()
                    .filter_map(|&way| controls::key_for(Action::Go(way), settings).chars().last())
                    .collect()
            }
            Self::Ijkl => "IJKL".into(),
            Self::Numpad => "Keypad".into(),
            Self::Mouse => "Mouse".into(),
            Self::Touch => "Touch".into(),
            Self::Gamepad(pad) => format!("Gamepad {}", pad + 1),
        }
    }
}

/// A match as it is being set up.
pub struct Lobby {
    pub seats: [Option<Controller>; SEATS],
    pub goal: Goal,
    pub board: IVec2,
    /// The rounds that win the match.
    pub rounds: u32,
    /// Those who have left a seat. They can still walk the menu, without joining again.
    left: Vec<Controller>,
}

impl Default for Lobby {
    fn default() -> Self {
        Self {
            seats: [None; SEATS],
            goal: GOALS[0],
            board: BOARDS[1],
            rounds: 3,
            left: Vec::new(),
        }
    }
}

impl Lobby {
    /// Takes a free seat, or else a bot's. False if `controller` has one already, or there is none.
    pub fn join(&mut self, controller: Controller) -> bool {
        let is_new = !self.seats.contains(&Some(controller)) && !self.left.contains(&controller);
        let free = self.seats.iter().position(Option::is_none);
        let seat = free.or_else(|| {
            self.seats
                .iter()
                .rposition(|seat| matches!(seat, Some(Controller::Bot(_))))
        });
        seat.filter(|_| is_new)
            .map(|seat| self.seats[seat] = Some(controller))
            .is_some()
    }

    /// Gives a seat to the next or the previous controller that is free.
    pub fn cycle(&mut self, seat: usize, step: i32) {
        use Controller::*;
        let people = [Arrows, Letters, Ijkl, Numpad, Mouse, Touch];
        let current = self.seats[seat];
        let is_free = |&other: &Controller| {
            other.can_be_shared() || current == Some(other) || !self.seats.contains(&Some(other))
        };
        let controllers = Strength::ALL
            .map(Bot)
            .into_iter()
            .chain(people)
            .filter(is_free);
        let options: Vec<_> = [None].into_iter().chain(controllers.map(Some)).collect();
        self.seats[seat] = super::choices::cycle(&options, current, step);
        // Gamepads are not on the list, so joining is their only way back.
        self.left.extend(current.filter(|&old| old == Arrows));
    }

    /// Fills an empty lobby with the `host`, and a lonely one with a bot.
    pub fn start(&mut self, host: Controller) -> Match {
        let mut seats: Vec<_> = self.seats.into_iter().flatten().collect();
        seats.extend(seats.is_empty().then_some(host));
        seats.extend((seats.len() == 1).then_some(Controller::Bot(Strength::Medium)));
        self.seats = std::array::from_fn(|seat| seats.get(seat).copied());
        Match {
            wins: vec![0; seats.len()],
            seats,
            rounds: self.rounds,
        }
    }

    pub fn level(&self, seats: usize, twists: Twists, screen: IVec2) -> Result<Level, Error> {
        // Growing fast keeps a round of last snake alive short.
        let growth = if self.goal == Goal::LastAlive { 4 } else { 1 };
        let twists = twists.without(Twist::Mirror).without(Twist::Peaceful);
        let board = if screen.y > screen.x {
            ivec2(self.board.y, self.board.x)
        } else {
            self.board
        };
        let mut level = Level::empty(
            board,
            Rules {
                growth,
                ..Rules::default()
            },
        )
        .party(seats, self.goal)?;
        level.rules.apples = if self.goal == Goal::Duel {
            0
        } else {
            seats as u32
        };
        level.with_twists(twists)
    }
}

#[derive(Clone)]
pub struct Match {
    pub seats: Vec<Controller>,
    pub wins: Vec<u32>,
    pub rounds: u32,
}

impl Match {
    pub fn champion(&self) -> Option<usize> {
        self.wins.iter().position(|&wins| wins >= self.rounds)
    }

    /// The seats that share the touch screen, each with the middle of its part, from 0 to 1.
    /// Two split the longer side, and more take the corners.
    pub fn touch_parts(&self, screen: IVec2) -> impl Iterator<Item = (usize, Vec2)> {
        let seats = (0..self.seats.len()).filter(|&seat| self.seats[seat] == Controller::Touch);
        let middles: &[[f32; 2]] = match seats.clone().count() {
            1 => &[[0.5, 0.5]],
            2 if screen.x >= screen.y => &[[0.25, 0.5], [0.75, 0.5]],
            2 => &[[0.5, 0.25], [0.5, 0.75]],
            _ => &[[0.25, 0.25], [0.75, 0.75], [0.75, 0.25], [0.25, 0.75]],
        };
        seats.zip(middles.iter().map(|&middle| middle.into()))
    }
}

pub fn goal_name(goal: Goal) -> String {
    match goal {
        Goal::Fill => "Fill the board".into(),
        Goal::LastAlive => "Last alive".into(),
        Goal::Apples(count) => format!("First to {count}"),
        Goal::Duel => "Duel".into(),
        Goal::Burrow(0) => "Reach the burrow".into(),
        Goal::Burrow(count) => format!("Eat {count}, then reach the burrow"),
    }
}
