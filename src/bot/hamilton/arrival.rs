//! Estimates how soon the head could reach each cell, if it could wait for the tail to move and
//! could ignore violations.

use super::area::{AreaId, SearchArea};

/// A flood fill from the head, in which body cells open as the tail leaves them.
pub struct ArrivalFlood<'a> {
    pub area: &'a SearchArea,
    /// For each cell, the steps until the tail has left it.
    pub waits: &'a [u32],
    pub head: AreaId,
    /// Whether the head may leave the one-way grid.
    pub may_leave_grid: bool,
}

impl ArrivalFlood<'_> {
    /// The arrival time at the nearest free cell that is a goal.
    pub fn earliest(&self, is_goal: impl Fn(AreaId) -> bool) -> Option<u32> {
        self.flood(|cell, _| is_goal(cell))
    }

    /// The expected time to reach an apple on a random free cell.
    pub fn mean_time(&self) -> f32 {
        let free = self.waits.iter().filter(|&&wait| wait == 0).count() as u32;
        let mut left = free;
        let mut total = 0;
        self.flood(|_, time| {
            total += time;
            left -= 1;
            left == 0
        });
        total as f32 / free.max(1) as f32
    }

    /// Calls `is_done` with each free cell and its arrival time, soonest first. Returns the time at
    /// which it first answers true.
    fn flood(&self, mut is_done: impl FnMut(AreaId, u32) -> bool) -> Option<u32> {
        let outside = self.area.outside();
        let cells = self.area.nodes.len();
        let mut reached = vec![false; cells + 1];
        reached[usize::from(outside)] = true;
        // The body cells that the flood has touched, indexed by the step on which they open.
        let mut opening = vec![outside; cells + 2];
        let mut queue = Vec::with_capacity(cells + 1);
        queue.push(self.head);
        let mut done = 0;
        for time in 1..2 * cells as u32 {
            let end = queue.len();
            if let Some(&cell) = opening.get(time as usize)
                && cell != outside
            {
                queue.push(cell);
            }
            for index in std::mem::replace(&mut done, end)..end {
                for &to in self.area.nodes[usize::from(queue[index])].reachable(self.may_leave_grid)
                {
                    if std::mem::replace(&mut reached[usize::from(to)], true) {
                        continue;
                    }
                    let wait = self.waits[usize::from(to)];
                    if wait == 0 && is_done(to, time) {
                        return Some(time);
                    } else if wait < time {
                        queue.push(to);
                    } else if let Some(slot) = opening.get_mut(wait as usize + 1) {
                        *slot = to;
                    }
                }
            }
        }
        None
    }
}
