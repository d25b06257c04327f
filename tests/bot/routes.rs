//! The program that made the replays in `tests/fixtures/campaign/`: a beam search, against the
//! rivals' own bots. After changing a level or the bot, make them again with
//! `cargo test --test bot routes -- --ignored --nocapture`.

use std::collections::{HashSet, VecDeque};

use grass_snake::bot::Bot;
use grass_snake::level::{CampaignLevel, Level, Moves, Replay};
use grass_snake::rules::{Cell, Direction, Outcome, World};

const BEAM: usize = 300;
const MAX_STEPS: u64 = 1000;

/// One state of the beam search, with the moves that led to it.
#[derive(Clone)]
struct BeamState {
    world: World,
    rivals: Vec<Bot>,
    moves: Vec<Moves>,
}

impl BeamState {
    fn new(world: World) -> Self {
        Self {
            rivals: (1..world.seats())
                .map(|seat| Bot::new(&world, seat))
                .collect(),
            moves: vec![Moves::default(); world.seats()],
            world,
        }
    }

    fn successors(mut self) -> impl Iterator<Item = Self> {
        let theirs: Vec<_> = self
            .rivals
            .iter_mut()
            .map(|bot| bot.choose(&self.world))
            .collect();
        let ahead = self.world.snakes()[0].heading();
        let directions = [ahead, ahead.left(), ahead.right()].into_iter();
        directions.map(move |direction| self.clone().stepped(&[&[direction][..], &theirs].concat()))
    }

    fn stepped(mut self, turns: &[Direction]) -> Self {
        for (seat, &turn) in turns.iter().enumerate() {
            if self.world.snakes()[seat].alive() {
                self.moves[seat].push(turn);
            }
        }
        self.world.step(turns);
        self
    }

    /// The key by which the beam is sorted. A lower one is more promising.
    fn priority(&self) -> (Option<u32>, bool, u32) {
        let world = &self.world;
        let mut goals: Vec<_> = world.goals().collect();
        // An apple beats a key or a crate, which is only half the way to one.
        let has_apple = goals.iter().any(|&goal| world.has_apple(goal));
        goals.retain(|&goal| world.has_apple(goal) == has_apple);
        match world.open_burrow() {
            Some(burrow) => (None, false, distance(world, &[burrow])),
            None => (world.apples_to_go(), !has_apple, distance(world, &goals)),
        }
    }
}

fn distance(world: &World, goals: &[Cell]) -> u32 {
    let board = world.board();
    let mut seen = vec![false; board.area()];
    let mut queue = VecDeque::from([(world.snakes()[0].head(), 0)]);
    while let Some((cell, steps)) = queue.pop_front() {
        if goals.contains(&cell) {
            return steps;
        }
        for next in Direction::ALL
            .iter()
            .filter_map(|&direction| board.neighbour(cell, direction))
        {
            let was_seen = std::mem::replace(&mut seen[board.index(next).unwrap()], true);
            if !was_seen && !board.is_wall(next) {
                queue.push_back((next, steps + 1));
            }
        }
    }
    u32::MAX
}

/// `level` with the moves of a quick win.
pub fn solve(level: &Level) -> Option<Level> {
    let seed = level.seed()?;
    let mut beam = vec![BeamState::new(level.world(seed))];
    for _ in 0..MAX_STEPS {
        beam = beam.into_iter().flat_map(BeamState::successors).collect();
        if let Some(won) = beam.iter().find(|it| it.world.outcome() == Outcome::Won) {
            let mut solved = level.clone();
            let moves = won.moves.clone();
            solved.replay = Some(Replay {
                seed,
                moves,
                ..Replay::default()
            });
            return Some(solved);
        }
        // Attempts that differ only in how their bodies lie would crowd out all others.
        let mut seen = HashSet::new();
        beam.retain(|BeamState { world, .. }| {
            let snake = &world.snakes()[0];
            let goals: Cell = world.goals().sum();
            snake.alive()
                && seen.insert((snake.head(), snake.heading() as u8, snake.meals(), goals))
        });
        beam.sort_by_cached_key(BeamState::priority);
        beam.truncate(BEAM);
    }
    None
}

#[test]
#[ignore = "writes fixtures"]
fn find_a_route_through_each_level_of_the_campaign() {
    for campaign_level in CampaignLevel::all() {
        let solved = solve(campaign_level.level())
            .unwrap_or_else(|| panic!("no way through {}", campaign_level.key()));
        let solved = solved.to_toml();
        let (_, end) = Level::parse_and_play(&solved).unwrap();
        println!("{}: {} ms", campaign_level.key(), end.time_ms());
        let note = "# Not played by a person: the search in tests/bot/routes.rs found these moves.";
        let path = format!("tests/fixtures/campaign/{}.toml", campaign_level.key());
        std::fs::write(path, format!("{note}\n{solved}")).unwrap();
    }
}
