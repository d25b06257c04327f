//! How long a snake can last, by a walk that hugs the walls and never tries a cell twice.

use super::notes::Notes;
use super::terrain::{Find, Hop, Terrain};
use crate::rules::{Link, Twist};

/// The note on a cell that led nowhere. The others on the walk have the step that entered them.
const DEAD_END: u16 = u16::MAX;
/// The most growth to allow for, from apples that turn up in the way.
const MOST_SPARE: u32 = 8;

pub struct Escape<'a> {
    pub terrain: &'a Terrain<'a>,
    /// The snake's length, with what it has yet to grow.
    pub length: u32,
    /// A walk this long will do.
    pub foresight: usize,
    /// So will a room this large.
    pub most_cells: usize,
    pub may_enter: &'a dyn Fn(usize) -> bool,
}

impl Escape<'_> {
    /// The steps until a snake whose head is `head` after one step is trapped, if it is.
    pub fn doom(&self, head: Link, notes: &mut Notes) -> Option<u32> {
        let terrain = self.terrain;
        let growth = terrain.world.rules().growth;
        // Each head with the steps by which the tail might be late.
        let mut walk = vec![(head, (2 * growth).min(MOST_SPARE))];
        let mut longest = 0;
        notes.wipe();
        notes.set(terrain.place(head.cell), 1);
        while let Some(&(head, delay)) = walk.last() {
            if walk.len() >= self.foresight || notes.count() >= self.most_cells {
                return None;
            }
            longest = longest.max(walk.len() as u32);
            let time = walk.len() as u32 + 1;
            let mut tightest: Option<(usize, Hop)> = None;
            for hop in terrain.hops(head) {
                if self.closes_loop(&hop, time.saturating_sub(delay), notes) {
                    return None;
                } else if self.is_open(&hop, time, notes) {
                    let onward = terrain.hops(hop.head());
                    let exits = (onward.filter(|hop| self.is_open(hop, time + 1, notes))).count();
                    if tightest.is_none_or(|(fewest, _)| exits < fewest) {
                        tightest = Some((exits, hop));
                    }
                }
            }
            if let Some((_, hop)) = tightest {
                notes.set(terrain.place(hop.enters), DEAD_END);
                notes.set(terrain.place(hop.lands), time as u16);
                let gain = u32::from(hop.find == Find::Meal) * growth;
                walk.push((hop.head(), delay + gain));
            } else {
                notes.set(terrain.place(head.cell), DEAD_END);
                walk.pop();
            }
        }
        Some(longest)
    }

    /// Whether the move joins the body or the walk, where the tail has gone by `time`.
    fn closes_loop(&self, hop: &Hop, time: u32, notes: &Notes) -> bool {
        match notes.get(self.terrain.place(hop.enters)) {
            Notes::BLANK => hop.is_trail && hop.opens <= time,
            DEAD_END => false,
            step => u32::from(step) + self.length + self.terrain.gain <= time,
        }
    }

    fn is_open(&self, hop: &Hop, time: u32, notes: &Notes) -> bool {
        let place = self.terrain.place(hop.enters);
        // After a swap the walk would be somewhere else.
        let swaps = hop.find == Find::Meal && self.terrain.has(Twist::Twin);
        notes.get(place) == Notes::BLANK && hop.opens <= time && !swaps && (self.may_enter)(place)
    }
}
