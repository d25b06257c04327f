//! Random numbers that never change.
//!
//! Only the raw output of xoshiro256++, a published algorithm, comes from `rand`. Its seeding and
//! its ranges may differ between versions, which would break every stored replay.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// What a stream decides. The numbers are part of the file format.
#[derive(Clone, Copy)]
pub enum Purpose {
    Apple = 1,
    Bonus = 2,
    ExtraApple = 3,
    Twist = 4,
    Surprise = 5,
}

/// A reproducible sequence of random numbers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RandomStream(Xoshiro256PlusPlus);

impl RandomStream {
    /// The `number`th stream for `purpose`, independent of all others.
    pub fn new(seed: u64, purpose: Purpose, number: u64) -> Self {
        let mut word = mix(mix(mix(seed) ^ purpose as u64) ^ number);
        let mut state = [0; 32];
        for bytes in state.chunks_exact_mut(8) {
            word = mix(word);
            bytes.copy_from_slice(&word.to_le_bytes());
        }
        Self(Xoshiro256PlusPlus::from_seed(state))
    }

    /// A number in `0..bound`. For a board's million cells the bias is under 2⁻⁴⁴.
    pub fn below(&mut self, bound: usize) -> usize {
        ((u128::from(self.0.next_u64()) * bound as u128) >> 64) as usize
    }

    pub fn pick<T: Copy>(&mut self, list: &[T]) -> T {
        list[self.below(list.len())]
    }
}

/// One round of SplitMix64, which makes neighbouring numbers unrelated.
fn mix(word: u64) -> u64 {
    let word = word.wrapping_add(0x9e37_79b9_7f4a_7c15);
    let word = (word ^ (word >> 30)).wrapping_mul(0xbf58_476d_1ce4_e5b9);
    let word = (word ^ (word >> 27)).wrapping_mul(0x94d0_49bb_1331_11eb);
    word ^ (word >> 31)
}
