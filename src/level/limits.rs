//! The limits of the file format.

use super::Cause;

/// The newest `format` that this version reads, and the one that it writes.
pub const FORMAT: u64 = 1;
/// The size of the largest file, also once unpacked from a share code.
pub const MAX_BYTES: usize = 16 << 20;
/// The number of steps in the longest replay.
pub const MAX_STEPS: usize = 100_000_000;
/// The most work that a replay may take, as `World::work` counts it.
pub const MAX_WORK: u64 = 100_000_000_000;
/// The largest seed, which is the largest integer in TOML.
pub const MAX_SEED: u64 = i64::MAX as u64;
/// The most apples that a goal can ask for.
pub const MAX_GOAL_APPLES: u32 = 1_000_000;

pub fn check_size(bytes: usize) -> Result<(), Cause> {
    if bytes > MAX_BYTES {
        Err(Cause::TooLarge)
    } else {
        Ok(())
    }
}
