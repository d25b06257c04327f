//! The built-in modes. Each is an ordinary level file in `assets/modes/`.

use std::sync::LazyLock;

use super::{DAILY, Day, Level, daily};

macro_rules! modes {
    ($($name:literal),+) => {
        /// The names of the modes, in the order of the menu.
        pub const MODES: [&str; FILES.len()] = [$($name),+];
        const FILES: &[&str] = &[$(include_str!(concat!("../../assets/modes/", $name, ".toml"))),+];
    };
}

modes!(
    "garden", "arcade", "orchard", "rush", "pocket", "meadow", "retro"
);

/// One of the built-in modes. The default is Garden.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct ModeId(usize);

impl ModeId {
    pub fn all() -> impl Iterator<Item = Self> {
        (0..MODES.len()).map(Self)
    }

    /// The name in saves, links and on the command line.
    pub fn name(self) -> &'static str {
        MODES[self.0]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::all().find(|mode| mode.name().eq_ignore_ascii_case(name))
    }

    pub fn level(self) -> &'static Level {
        static LEVELS: LazyLock<Vec<Level>> = LazyLock::new(|| {
            let parse = |text: &&str| Level::parse(text).expect("a built-in mode is valid");
            FILES.iter().map(parse).collect()
        });
        &LEVELS[self.0]
    }
}

/// The level of the mode with this name.
pub fn mode(name: &str) -> Option<Level> {
    ModeId::from_name(name).map(|mode| mode.level().clone())
}

/// The level of the mode with this name, where `daily` means the challenge of `today`.
pub fn mode_on(name: &str, today: Day) -> Option<Level> {
    if name.eq_ignore_ascii_case(DAILY) {
        Some(daily(today))
    } else {
        mode(name)
    }
}
