//! How far off the next apple will be, after a meal.

use super::window::{Id, Window};

/// The mean time from `head` to a free cell, if it could wait for the tail and ignore loops.
///
/// `waits` has the steps until the tail leaves each cell, and `ways` is the most neighbours that
/// a cell leads to besides its streets.
pub fn mean_time_to_free_cells(window: &Window, waits: &[u32], head: Id, roams: bool) -> f32 {
    let outside = window.outside();
    let free = waits.iter().filter(|&&wait| wait == 0).count() as u32;
    let mut reached = vec![false; waits.len() + 1];
    reached[usize::from(outside)] = true;
    // Body cells that the flood has run into, by the time at which they open.
    let mut opening = vec![outside; waits[usize::from(head)] as usize + 2];
    let mut queue = Vec::with_capacity(waits.len() + 1);
    queue.push(head);
    let (mut done, mut left, mut total) = (0, free, 0);
    for time in 1..(opening.len() + waits.len()) as u32 {
        if left == 0 {
            break;
        }
        total += left;
        let end = queue.len();
        queue.extend(opening.get(time as usize).filter(|&&cell| cell != outside));
        for index in std::mem::replace(&mut done, end)..end {
            let site = &window.sites[usize::from(queue[index])];
            let ways = if roams { 4 } else { site.streets.into() };
            for &to in &site.around[..ways] {
                if std::mem::replace(&mut reached[usize::from(to)], true) {
                    continue;
                }
                let wait = waits[usize::from(to)];
                if wait < time {
                    left -= u32::from(wait == 0);
                    queue.push(to);
                } else {
                    opening[wait as usize + 1] = to;
                }
            }
        }
    }
    total as f32 / free.max(1) as f32
}
