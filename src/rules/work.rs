//! What the parts of a step cost. A unit of work is about a nanosecond on a desktop computer.
//!
//! Work is counted, never timed, so every machine finds the same amount for a game.

use super::twists::STEPS_PER_FLIGHT;
use super::{Layout, MAX_APPLES, Rules, Twist};

/// A step of one snake without twists.
pub const STEP: u64 = 20;
/// Looking at one entry of a list, or at one end of a portal.
pub const LOOK: u64 = 4;
/// One snake's move, outside the fast path. Each twist adds as much again.
pub const MOVE: u64 = 25;
/// Searching the cells around one head for apples to attract.
pub const ATTRACTION: u64 = 150;
/// One flight of a winged apple.
pub const FLIGHT: u64 = 35;
/// Checking that a solid apple fits on a cell.
pub const SOLID_FIT: u64 = 60;
/// Trying one random cell for new food.
pub const TRY: u64 = 10;
/// Spawning an apple. Each twist adds as much again.
pub const SPAWN: u64 = 200;
/// Finding the path of one crate.
pub const CRATE_PATH: u64 = 1500;
/// Putting a segment on top of another, and taking it off again.
pub const OVERLAP: u64 = 100;
/// Turning one segment of a snake around.
pub const SWAP: u64 = 25;

impl Rules {
    /// The work that comes with every step, whatever the moves are, once the board holds all the
    /// apples that these rules can add.
    pub fn steady_work(&self, layout: &Layout) -> u64 {
        let has = |twist| self.twists.contains(twist);
        let step = STEP + layout.snakes.len() as u64 * self.move_work();
        if !has(Twist::Winged) {
            return step;
        }
        let has_extras = self.extra_apple_percent > 0 || self.extra_apple_points > 0;
        let meals = if has_extras { MAX_APPLES } else { self.apples };
        let apples = u64::from(meals) * (1 + u64::from(has(Twist::Portals)));
        let area = layout.size.element_product() as u64;
        let are_solid = has(Twist::Keys) || has(Twist::Shield);
        let flight = LOOK + FLIGHT + u64::from(are_solid) * SOLID_FIT;
        step + apples.min(area) * flight / STEPS_PER_FLIGHT
    }

    pub(super) fn move_work(&self) -> u64 {
        MOVE * (1 + self.twists.count())
    }
}
