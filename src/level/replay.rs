//! The `[replay]` table, and playing it through the rules.

use super::fields::Field;
use super::{Cursor, Error, Level, MAX_SEED, Moves, RunFlags};
use crate::rules::{Direction, Outcome, World};

/// All that it takes to play a game again. With no moves, it only fixes the seed.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Replay {
    pub seed: u64,
    /// One for each seat. A snake's moves end with its crash.
    pub moves: Vec<Moves>,
    pub flags: RunFlags,
}

impl Replay {
    pub fn has_moves(&self) -> bool {
        self.moves.iter().any(|moves| !moves.is_empty())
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

    /// Plays the next step. False once the game has ended, or a living snake has no move left.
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

/// The replay and, if it has moves, the world in which they end.
pub(super) fn read(field: Field, level: &Level) -> Result<(Replay, Option<World>), Error> {
    let table = field.table(&[&["seed", "moves"][..], &RunFlags::NAMES].concat())?;
    let mut replay = Replay::default();
    table.fill("seed", &mut replay.seed, |seed| seed.number(0..=MAX_SEED))?;
    for (name, mark) in replay.flags.slots() {
        table.fill(name, mark, Field::flag)?;
    }
    let Some(list) = table.get("moves") else {
        return Ok((replay, None));
    };
    let strings = list.list()?;
    let (found, snakes) = (strings.len(), level.layout.snakes.len());
    if found != 0 && found != snakes {
        return Err(list.error(format!(
            "expected one string of moves a snake: {snakes}, found {found}"
        )));
    }
    for string in &strings {
        replay
            .moves
            .push(Moves::parse(string.text()?).map_err(|error| string.locate(error))?);
    }
    let mut world = level.world(replay.seed);
    let mut playback = Playback::new(&replay.moves);
    while playback.step(&mut world) {}
    for (snake, string) in strings.iter().enumerate() {
        if let Some(message) = misfit(&replay.moves, snake, &world) {
            let line = Moves::line_after(string.text()?, world.snakes()[snake].steps());
            return Err(string.locate(Error::at(line, message)));
        }
    }
    Ok((replay, Some(world)))
}

/// What is wrong with the number of a snake's moves, given where playing them all came to a stop.
fn misfit(moves: &[Moves], index: usize, end: &World) -> Option<String> {
    let (snake, number) = (&end.snakes()[index], index + 1);
    let (given, taken) = (moves[index].len() as u64, snake.steps());
    let most = moves.iter().map(Moves::len).max()? as u64;
    let over = end.outcome() != Outcome::Playing;
    if given > taken && (over || !snake.alive()) {
        let ending = if over && taken == end.steps() {
            "the game ends"
        } else {
            "it crashes"
        };
        Some(format!(
            "snake {number} has {given} moves, but {ending} on step {taken}; expected no moves after the end"
        ))
    } else if given == taken && given < most && snake.alive() && !over {
        Some(format!(
            "snake {number} is alive when its moves run out on step {taken}; expected {most} moves like the others"
        ))
    } else {
        None
    }
}
