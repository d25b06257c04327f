//! How soon the head could reach each cell, if it could wait for the tail and ignore loops.

use super::window::{Id, Window};

pub struct Outlook<'a> {
    pub window: &'a Window,
    /// For each cell, the steps until the tail has left it.
    pub waits: &'a [u32],
    pub head: Id,
    /// Whether the head may leave the streets.
    pub roams: bool,
}

impl Outlook<'_> {
    /// The time to the nearest free cell that is a goal.
    pub fn earliest(&self, is_goal: impl Fn(Id) -> bool) -> Option<u32> {
        self.flood(|cell, _| is_goal(cell))
    }

    /// The time that an apple on a random free cell can be expected to take.
    pub fn mean_time(&self) -> f32 {
        let free = self.waits.iter().filter(|&&wait| wait == 0).count() as u32;
        let (mut left, mut total) = (free, 0);
        self.flood(|_, time| {
            total += time;
            left -= 1;
            left == 0
        });
        total as f32 / free.max(1) as f32
    }

    /// Offers each free cell and its time, soonest first, and gives the time when `is_done`.
    fn flood(&self, mut is_done: impl FnMut(Id, u32) -> bool) -> Option<u32> {
        let (outside, cells) = (self.window.outside(), self.window.sites.len());
        let mut reached = vec![false; cells + 1];
        reached[usize::from(outside)] = true;
        // Body cells that the flood has run into, by the step on which the head could enter.
        let mut opening = vec![outside; cells + 2];
        let mut queue = Vec::with_capacity(cells + 1);
        queue.push(self.head);
        let mut done = 0;
        for time in 1..2 * cells as u32 {
            let end = queue.len();
            queue.extend(opening.get(time as usize).filter(|&&cell| cell != outside));
            for index in std::mem::replace(&mut done, end)..end {
                for &to in self.window.sites[usize::from(queue[index])].ways(self.roams) {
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
