//! Copies of a replay's world, from which any step is soon reached.

use std::rc::Rc;

use crate::rules::World;

const MAX_BYTES: usize = 64 << 20;
const MAX_COUNT: usize = 256;
/// The first, the last and the newest are kept however large they are.
const MIN_COUNT: usize = 3;
/// The work between two snapshots, until some have to be dropped.
const SPACING: u64 = 500_000;
/// The bytes that are copied in one unit of work.
const BYTES_PER_WORK: u64 = 4;
/// Snapshots are denser within this many average gaps of the newest one.
const NEAR_GAPS: u64 = 4;

/// Worlds in the order of their steps. Clones share them.
#[derive(Clone, Default)]
pub struct Snapshots(Vec<Rc<World>>);

impl Snapshots {
    pub fn all(&self) -> &[Rc<World>] {
        &self.0
    }

    /// The last one whose `measure` is at most `target`. The start must have been added.
    pub fn before(&self, measure: impl Fn(&World) -> u64, target: u64) -> &World {
        &self.0[self.0.partition_point(|world| measure(world) <= target) - 1]
    }

    /// The work at which a game that goes on from `world` needs its next snapshot.
    pub fn due(&self, world: &World) -> u64 {
        self.before(World::steps, world.steps()).work() + SPACING.max(copy_work(world))
    }

    /// Adds a copy of `world` if one is due. Returns the work that this took.
    pub fn offer(&mut self, world: &World) -> u64 {
        if world.work() < self.due(world) {
            return 0;
        }
        self.add(world.clone());
        copy_work(world)
    }

    pub fn add(&mut self, world: World) {
        let work = world.work();
        if let Err(index) = self.0.binary_search_by_key(&work, |kept| kept.work()) {
            self.0.insert(index, Rc::new(world));
        }
        while self.0.len() > MAX_COUNT || (self.0.len() > MIN_COUNT && self.bytes() > MAX_BYTES) {
            self.drop_least_useful(work);
        }
    }

    pub fn bytes(&self) -> usize {
        self.0.iter().map(|world| world.bytes()).sum()
    }

    /// Drops the one that leaves the smallest gap. A gap near the work `newest` counts as larger,
    /// because a step back starts there.
    fn drop_least_useful(&mut self, newest: u64) {
        let work = |index: usize| self.0[index].work();
        let last = self.0.len() - 1;
        let far = NEAR_GAPS * work(last) / last as u64;
        let loss = |index: usize| {
            let distance = work(index).abs_diff(newest).min(far);
            (work(index + 1) - work(index - 1)) as f64 / distance as f64
        };
        let index = (1..last).min_by(|&a, &b| loss(a).total_cmp(&loss(b)));
        self.0.remove(index.expect("there are more than two"));
    }
}

fn copy_work(world: &World) -> u64 {
    world.bytes() as u64 / BYTES_PER_WORK
}
