//! The flags of a recorded game.

/// What set a game apart from an ordinary one. None of it changes the result of a replay.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct RunFlags {
    /// The game was rewound and played on.
    pub practice: bool,
    /// The player had help with steering.
    pub assisted: bool,
    /// The snake moved one cell for each press.
    pub stepwise: bool,
}

impl RunFlags {
    /// The keys of the flags in a file.
    pub const NAMES: [&str; 3] = ["practice", "assisted", "stepwise"];

    /// The names of the flags that are set.
    pub fn names(mut self) -> impl Iterator<Item = &'static str> {
        let names = self.slots().map(|(name, is_set)| is_set.then_some(name));
        names.into_iter().flatten()
    }

    /// Each flag with its name in a file.
    pub(crate) fn slots(&mut self) -> [(&'static str, &mut bool); 3] {
        let [practice, assisted, stepwise] = Self::NAMES;
        [
            (practice, &mut self.practice),
            (assisted, &mut self.assisted),
            (stepwise, &mut self.stepwise),
        ]
    }
}
