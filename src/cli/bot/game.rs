//! Plays one game, with a bot for each snake.

use std::fs::File;
use std::io::Write;
use std::path::{Path, PathBuf};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

use super::stats::BotStats;
use crate::bot::Bot;
use crate::level::{Level, MAX_BYTES, MAX_STEPS, Moves, Replay, RunFlags};
use crate::rules::{Cell, Outcome, World};

/// The board that the bot plays on.
pub enum BotSetup {
    Level(Level),
    /// The public benchmark, on an empty board of this size.
    Benchmark(Cell),
}

impl BotSetup {
    pub fn seed(&self) -> Option<u64> {
        match self {
            Self::Level(level) => level.seed(),
            Self::Benchmark(_) => None,
        }
    }

    /// Plays the game with `seed`, and writes its replay to `folder` if there is one.
    pub fn play(&self, seed: u64, folder: Option<&Path>) -> Result<BotStats, String> {
        let mut level = match self {
            Self::Level(level) => level.clone(),
            Self::Benchmark(size) => benchmark(*size, seed),
        };
        // The bot plays a new game, whatever placement a recording in the level has.
        level.replay = None;
        let mut world = level.world(seed);
        let Some(folder) = folder else {
            play_to_end(&mut world, &mut []);
            return Ok(BotStats::of(&world));
        };
        let mut moves = vec![Moves::default(); world.seats()];
        play_to_end(&mut world, &mut moves);
        let flags = RunFlags {
            assisted: true,
            ..RunFlags::default()
        };
        level.replay = Some(Replay {
            seed,
            moves,
            flags,
            avoid_dead_ends: world.avoids_dead_ends(),
        });
        let file = replay_path(folder, seed);
        let text = level.to_toml();
        let written = if world.steps() > MAX_STEPS as u64 || text.len() > MAX_BYTES {
            Err("the game is too long for a replay".to_owned())
        } else if let Err(error) = Level::parse(&text) {
            Err(error.to_string())
        } else {
            File::create_new(&file)
                .and_then(|mut created| created.write_all(text.as_bytes()))
                .map_err(|error| error.to_string())
        };
        written.map_err(|cause| format!("cannot write {}: {cause}", file.display()))?;
        Ok(BotStats::of(&world))
    }
}

pub fn replay_path(folder: &Path, seed: u64) -> PathBuf {
    folder.join(format!("{seed}.toml"))
}

/// An empty board with a lone head on a random cell.
fn benchmark(size: Cell, seed: u64) -> Level {
    let width = size.x as usize;
    let height = size.y as usize;
    let random = Xoshiro256PlusPlus::seed_from_u64(seed).next_u64();
    let start = (random % (width * height) as u64) as usize;
    let mut map = (".".repeat(width) + "\n").repeat(height);
    // Each row before the head's ends in a line break.
    let at = start + start / width;
    map.replace_range(at..=at, "1");
    Level::parse(&format!("map = '''\n{map}'''")).expect("the map is valid")
}

/// Plays until the game ends or every bot is stuck. If `moves` has a list for each snake, they are
/// recorded there, and play stops one step past what a replay can hold.
fn play_to_end(world: &mut World, moves: &mut [Moves]) {
    let snakes = 0..world.seats();
    let mut bots: Vec<Bot> = snakes.map(|snake| Bot::new(world, snake)).collect();
    let max_steps = if moves.is_empty() {
        u64::MAX
    } else {
        MAX_STEPS as u64
    };
    let mut turns = Vec::new();
    while world.outcome() == Outcome::Playing && world.steps() <= max_steps {
        turns.clear();
        turns.extend(bots.iter_mut().map(|bot| bot.choose(world)));
        if bots.iter().all(Bot::is_stuck) {
            return;
        }
        for ((moves, snake), &turn) in moves.iter_mut().zip(world.snakes()).zip(&turns) {
            if snake.alive() {
                moves.push(turn);
            }
        }
        world.step(&turns);
    }
}
