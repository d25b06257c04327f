//! How long a snake can last, by a walk that hugs the walls and never tries a cell twice.

use super::notes::Notes;
use super::terrain::{Find, Hop, Terrain};
use crate::rules::{BodyCell, Twist};

/// The note on a cell that led nowhere. The others on the walk have the step that entered them.
const DEAD_END: u16 = u16::MAX;
/// The most growth to allow for, from apples that turn up in the way.
const MOST_SPARE: u32 = 8;

/// The life of a snake that has a way out.
pub const FOR_EVER: u32 = u32::MAX;
/// And of one whose way out has no room for more apples.
const WITH_LUCK: u32 = FOR_EVER - 1;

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
    /// The steps that a snake can last whose head is `head` after one step.
    pub fn life(&self, head: BodyCell, notes: &mut Notes) -> u32 {
        let terrain = self.terrain;
        let growth = terrain.world.rules().growth;
        let spare = (2 * growth).min(MOST_SPARE);
        // Each head with the steps by which meals on the way hold up the tail.
        let mut walk = vec![(head, 0)];
        let mut life = 0;
        notes.wipe();
        notes.set(terrain.place(head.cell), 1);
        while let Some(&(head, delay)) = walk.last() {
            if walk.len() >= self.foresight || notes.count() >= self.most_cells {
                return FOR_EVER;
            }
            let time = (walk.len() as u32 + 1).saturating_sub(delay);
            life = life.max(walk.len() as u32);
            for hop in terrain.hops(head) {
                if hop.opens <= time && (terrain.leads_home(&hop) || self.backs_out(&hop)) {
                    return FOR_EVER;
                }
                match self
                    .rejoins(&hop, notes)
                    .and_then(|at| time.checked_sub(at))
                {
                    Some(slack) if slack >= spare => return FOR_EVER,
                    Some(_) => life = WITH_LUCK,
                    None => {}
                }
            }
            if let Some(hop) = self.tightest(head, time, notes) {
                let gain = u32::from(hop.find == Find::Meal) * growth;
                walk.push((hop.head(), delay + gain));
                notes.set(terrain.place(hop.enters), DEAD_END);
                notes.set(terrain.place(hop.lands), walk.len() as u16);
            } else {
                notes.set(terrain.place(head.cell), DEAD_END);
                walk.pop();
            }
        }
        life
    }

    /// Whether the move is to a meal in a dead end, from which the snake leaves tail first.
    fn backs_out(&self, hop: &Hop) -> bool {
        let terrain = self.terrain;
        (hop.find == Find::Meal && terrain.has(Twist::Twin))
            && terrain.hops(hop.head()).count() == 0
    }

    /// If the move joins the body or the walk, the step on which the tail leaves that cell.
    fn rejoins(&self, hop: &Hop, notes: &Notes) -> Option<u32> {
        match notes.get(self.terrain.place(hop.enters)) {
            Notes::BLANK => hop.is_trail.then_some(hop.opens),
            DEAD_END => None,
            step => Some(u32::from(step) + self.length + self.terrain.gain),
        }
    }

    /// The open move with the fewest ways on, which wastes the least room.
    fn tightest(&self, head: BodyCell, time: u32, notes: &Notes) -> Option<Hop> {
        let open = |head, time| {
            (self.terrain.hops(head)).filter(move |hop| self.is_open(hop, time, notes))
        };
        open(head, time).min_by_key(|hop| open(hop.head(), time + 1).count())
    }

    fn is_open(&self, hop: &Hop, time: u32, notes: &Notes) -> bool {
        let place = self.terrain.place(hop.enters);
        // After a swap the walk would be somewhere else.
        let swaps = hop.find == Find::Meal && self.terrain.has(Twist::Twin);
        notes.get(place) == Notes::BLANK && hop.opens <= time && !swaps && (self.may_enter)(place)
    }
}
