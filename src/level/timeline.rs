//! Plays a replay once, a frame's work at a time, to check it and to make any step easy to reach.

use std::rc::Rc;

use super::snapshots::Snapshots;
use super::work_limit::{self, Projection};
use super::{Error, Level, Moves, Playback, Replay, file};
use crate::rules::World;

/// The work that one frame spends on a replay. A phone that is four times slower than a desktop
/// computer is still in time.
pub const FRAME_WORK: u64 = 3_000_000;

/// A level with the worlds that its moves lead through. Call [`Self::load`] until it is done, and
/// only then seek.
#[derive(Clone)]
pub struct Timeline {
    level: Level,
    /// The text that the level was read from, in which an error has its line.
    toml: Option<Rc<str>>,
    snapshots: Snapshots,
    projection: Projection,
    /// The world at which an unfinished load or seek stands.
    current: Option<World>,
}

impl Timeline {
    pub fn new(level: Level) -> Self {
        Self {
            level,
            toml: None,
            snapshots: Snapshots::default(),
            projection: Projection::default(),
            current: None,
        }
    }

    /// Reads the text of a file, and plays no move yet.
    pub fn read(toml: &str) -> Result<Self, Error> {
        Ok(Self {
            toml: Some(toml.into()),
            ..Self::new(file::read(toml)?)
        })
    }

    pub fn level(&self) -> &Level {
        &self.level
    }

    pub fn into_level(self) -> Level {
        self.level
    }

    /// Plays on for one frame. Returns true once all moves have been played and found valid.
    pub fn load(&mut self) -> Result<bool, Error> {
        let mut world = match self.current.take() {
            Some(world) => world,
            None => {
                let start = self.new_world()?;
                self.snapshots.add(start.clone());
                start
            }
        };
        if !self.play_frame(&mut world, |_| false)? {
            self.current = Some(world);
            return Ok(false);
        }
        self.check_lengths(&world)?;
        self.snapshots.add(world);
        Ok(true)
    }

    /// The share of the steps that [`Self::load`] has played, from 0 to 1.
    pub fn progress(&self) -> f32 {
        let played = self.current.as_ref().map_or(0, World::steps);
        played as f32 / self.steps().max(1) as f32
    }

    /// Plays and checks all moves at once, with no snapshots. Returns the world in which they end.
    pub fn play_through(mut self) -> Result<(Level, World), Error> {
        let mut world = self.new_world()?;
        while !self.play(&mut world, u64::MAX, |_| false)? {}
        self.check_lengths(&world)?;
        Ok((self.level, world))
    }

    /// Like [`Self::play_through`], for the level alone.
    pub fn check(self) -> Result<Level, Error> {
        if !self.level.has_moves() {
            return Ok(self.level);
        }
        self.play_through().map(|(level, _)| level)
    }

    pub fn start(&self) -> &World {
        &self.snapshots.all()[0]
    }

    pub fn end(&self) -> &World {
        self.snapshots.all().last().expect("it has been loaded")
    }

    /// The memory that the snapshots take.
    pub fn bytes(&self) -> usize {
        self.snapshots.bytes()
    }

    /// Works for one frame toward the first world whose `measure`, such as its steps or its time,
    /// reaches `target`. Returns that world once it is there.
    pub fn seek(&mut self, measure: impl Fn(&World) -> u64, target: u64) -> Option<World> {
        let snapshot = self.snapshots.before(&measure, target);
        let is_nearer = |world: &World| (measure(snapshot)..=target).contains(&measure(world));
        let nearer = self.current.take().filter(is_nearer);
        let mut world = nearer.unwrap_or_else(|| snapshot.clone());
        let has_arrived = self.play_frame(&mut world, |world| measure(world) >= target);
        if has_arrived.expect("loading has checked the moves") {
            return Some(world);
        }
        self.current = Some(world);
        None
    }

    /// Takes note of the world that is being watched, so that a step back from it is short.
    pub fn visit(&mut self, world: &World) {
        self.snapshots.offer(world);
    }

    fn new_world(&self) -> Result<World, Error> {
        work_limit::check_estimate(&self.level)?;
        Ok(self.level.world(self.level.seed().unwrap_or(0)))
    }

    /// Like [`Self::play`] for one frame's work, part of which goes into snapshots.
    fn play_frame(
        &mut self,
        world: &mut World,
        has_arrived: impl Fn(&World) -> bool,
    ) -> Result<bool, Error> {
        let mut max_work = world.work() + FRAME_WORK;
        while world.work() < max_work {
            if self.play(world, max_work.min(self.snapshots.due(world)), &has_arrived)? {
                return Ok(true);
            }
            max_work = max_work.saturating_sub(self.snapshots.offer(world));
        }
        Ok(false)
    }

    /// Plays some steps, and none once the world has done `max_work`. Returns true if it has
    /// arrived or the moves have ended.
    fn play(
        &mut self,
        world: &mut World,
        max_work: u64,
        has_arrived: impl Fn(&World) -> bool,
    ) -> Result<bool, Error> {
        let max_work = max_work.min(self.projection.due());
        let mut playback = Playback::from_world(self.moves(), world);
        while world.work() < max_work {
            if has_arrived(world) || !playback.step(world) {
                return Ok(true);
            }
        }
        self.projection.update(world, self.steps())?;
        Ok(has_arrived(world))
    }

    fn check_lengths(&self, end: &World) -> Result<(), Error> {
        let Some(replay) = &self.level.replay else {
            return Ok(());
        };
        for seat in 0..replay.moves.len() {
            if let Err(error) = replay.check_length(seat, end) {
                let step = end.snakes()[seat].steps();
                let toml = self.toml.as_deref();
                let line = toml.and_then(|toml| file::line_of_move(toml, seat, step));
                return Err(Error {
                    line,
                    ..error.into()
                });
            }
        }
        Ok(())
    }

    fn moves(&self) -> &[Moves] {
        let replay = self.level.replay.as_ref();
        replay.map_or(&[], |replay| &replay.moves)
    }

    fn steps(&self) -> u64 {
        self.level.replay.as_ref().map_or(0, Replay::steps)
    }
}
