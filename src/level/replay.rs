//! A recorded game, and playing it through the rules.

use super::{Cursor, Moves, ReplayError, RunFlags};
use crate::rules::{Direction, Outcome, Placement, World};

/// Everything that is needed to play a game again. With no moves, it only fixes the seed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Replay {
    pub seed: u64,
    /// The moves of each seat. A snake's moves end with its crash.
    pub moves: Vec<Moves>,
    pub flags: RunFlags,
    /// What [`World::avoids_dead_ends`] said of the recorded game.
    pub avoid_dead_ends: bool,
}

impl Replay {
    pub fn has_moves(&self) -> bool {
        self.moves.iter().any(|moves| !moves.is_empty())
    }

    /// The number of steps, which is the most moves that any seat has.
    pub fn steps(&self) -> u64 {
        self.moves.iter().map(Moves::len).max().unwrap_or(0) as u64
    }

    /// A recording of a new game that has made no move yet, and gets the same food as this one.
    #[must_use]
    pub fn restarted(&self) -> Self {
        Self {
            moves: vec![Moves::default(); self.moves.len()],
            flags: RunFlags::default(),
            ..*self
        }
    }

    /// Turns the recording into a mere seed.
    pub(super) fn drop_moves(&mut self) {
        self.moves.clear();
        self.avoid_dead_ends = false;
    }

    /// A recording keeps the placement that it was made with, even if it is cut to no steps.
    pub(super) fn placement(&self) -> Placement {
        if self.avoid_dead_ends || self.moves.is_empty() {
            Placement::AvoidDeadEnds
        } else {
            Placement::Anywhere
        }
    }

    /// Checks that `seat` has neither too many moves nor too few. They ended in `end`.
    pub(super) fn check_length(&self, seat: usize, end: &World) -> Result<(), ReplayError> {
        let snake = seat + 1;
        let moves = self.moves[seat].len() as u64;
        let longest = self.steps();
        let step = end.snakes()[seat].steps();
        let is_over = end.outcome() != Outcome::Playing;
        let could_move_on = !is_over && end.snakes()[seat].alive();
        if moves > step && is_over && step == end.steps() {
            Err(ReplayError::MovesAfterEnd { snake, moves, step })
        } else if moves > step && !could_move_on {
            Err(ReplayError::MovesAfterCrash { snake, moves, step })
        } else if moves == step && moves < longest && could_move_on {
            Err(ReplayError::MovesRunOut {
                snake,
                step,
                expected: longest,
            })
        } else {
            Ok(())
        }
    }
}

/// Feeds recorded moves to a world, a step at a time.
pub struct Playback<'a> {
    moves: &'a [Moves],
    cursors: Vec<Cursor>,
    turns: Vec<Direction>,
}

impl<'a> Playback<'a> {
    pub fn new(moves: &'a [Moves]) -> Self {
        let snakes = moves.len();
        Self {
            moves,
            cursors: vec![Cursor::default(); snakes],
            turns: vec![Direction::Up; snakes],
        }
    }

    /// Goes on from a `world` to which these moves have led.
    pub(super) fn from_world(moves: &'a [Moves], world: &World) -> Self {
        let seats = moves.iter().zip(world.snakes());
        let cursors = seats.map(|(moves, snake)| moves.cursor_after(snake.steps()));
        Self {
            cursors: cursors.collect(),
            ..Self::new(moves)
        }
    }

    /// Plays the next step. Returns false if the game has ended or a living snake has no move left.
    pub fn step(&mut self, world: &mut World) -> bool {
        if world.outcome() != Outcome::Playing || self.moves.len() != world.seats() {
            return false;
        }
        for (index, _) in world.snakes()[..world.seats()]
            .iter()
            .enumerate()
            .filter(|(_, snake)| snake.alive())
        {
            let Some(turn) = self.cursors[index].next(&self.moves[index]) else {
                return false;
            };
            self.turns[index] = turn;
        }
        world.step(&self.turns);
        true
    }
}
