//! The set of twists that a game uses.

use super::{Hooks, Twist};
use crate::rules::random::{Purpose, RandomStream};

/// A set of twists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Twists(u32);

impl Twists {
    pub fn contains(self, twist: Twist) -> bool {
        self.with(twist) == self
    }

    #[must_use]
    pub fn with(self, twist: Twist) -> Self {
        Self(self.0 | 1 << twist as u32)
    }

    #[must_use]
    pub fn without(self, twist: Twist) -> Self {
        Self(self.0 & !(1 << twist as u32))
    }

    pub(in crate::rules) fn count(self) -> u64 {
        self.0.count_ones().into()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The twists, in the order of [`Twist::ALL`].
    #[inline]
    pub fn iter(mut self) -> impl Iterator<Item = Twist> + Clone {
        std::iter::from_fn(move || {
            if self.is_empty() {
                return None;
            }
            let first = Twist::ALL[self.0.trailing_zeros() as usize];
            self = self.without(first);
            Some(first)
        })
    }

    /// The names in alphabetical order, as score keys and titles list them.
    pub fn sorted_names(self) -> impl Iterator<Item = &'static str> {
        let mut names: Vec<_> = self.iter().map(Twist::name).collect();
        names.sort_unstable();
        names.into_iter()
    }

    /// Two twists of the set that cannot be combined, if there are any.
    pub fn conflict(self) -> Option<(Twist, Twist)> {
        self.iter().find_map(|twist| {
            let mut conflicts = twist.hooks().conflicts.iter();
            Some((*conflicts.find(|&&other| self.contains(other))?, twist))
        })
    }

    /// Two or three random twists that can be combined. It never picks `peaceful`, which makes a
    /// different kind of game.
    pub fn surprise(seed: u64) -> Self {
        let mut random = RandomStream::new(seed, Purpose::Surprise, 0);
        let count = 2 + random.below(2);
        let mut set = Self::default();
        while set.iter().count() < count {
            let more = set.with(random.pick(&Twist::ALL)).without(Twist::Peaceful);
            if more.conflict().is_none() {
                set = more;
            }
        }
        set
    }

    #[inline]
    pub(in crate::rules) fn hooks(self) -> impl Iterator<Item = &'static Hooks> {
        self.iter().map(Twist::hooks)
    }
}

impl FromIterator<Twist> for Twists {
    fn from_iter<I: IntoIterator<Item = Twist>>(twists: I) -> Self {
        twists.into_iter().fold(Self::default(), Self::with)
    }
}
