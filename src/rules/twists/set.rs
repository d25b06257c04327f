use super::{Hooks, Twist};
use crate::rules::random::{Purpose, Stream};

/// A set of twists.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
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

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// In the order of [`Twist::ALL`].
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

    /// In the order of the alphabet, as keys and titles have them.
    pub fn sorted_names(self) -> impl Iterator<Item = &'static str> {
        let after = move |last: &&str| {
            self.iter()
                .map(Twist::name)
                .filter(|name| name > last)
                .min()
        };
        std::iter::successors(after(&""), after)
    }

    /// Two of these that make no sense together.
    pub fn conflict(self) -> Option<(Twist, Twist)> {
        self.iter().find_map(|twist| {
            let mut clashes = twist.hooks().clashes.iter();
            Some((*clashes.find(|&&other| self.contains(other))?, twist))
        })
    }

    /// Two or three that go together. Never `peaceful`, which is a game of its own.
    pub fn surprise(seed: u64) -> Self {
        let mut dice = Stream::new(seed, Purpose::Surprise, 0);
        let count = 2 + dice.below(2);
        let mut set = Self::default();
        while set.iter().count() < count {
            let more = set.with(dice.pick(&Twist::ALL)).without(Twist::Peaceful);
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
