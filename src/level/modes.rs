//! The built-in modes. Each is an ordinary level file in `assets/modes/`.

use super::{DAILY, Day, Level, daily};

macro_rules! modes {
    ($($name:literal),+) => {
        /// The modes' names, in the order of the menu.
        pub const MODES: [&str; FILES.len()] = [$($name),+];
        const FILES: &[&str] = &[$(include_str!(concat!("../../assets/modes/", $name, ".toml"))),+];
    };
}

modes!(
    "garden", "arcade", "orchard", "rush", "pocket", "meadow", "retro"
);

pub fn mode(name: &str) -> Option<Level> {
    let index = MODES
        .iter()
        .position(|mode| mode.eq_ignore_ascii_case(name))?;
    Some(Level::parse(FILES[index]).expect("a built-in mode is a valid level"))
}

/// Like [`mode`], and also knows the daily challenge.
pub fn mode_on(name: &str, today: Day) -> Option<Level> {
    if name.eq_ignore_ascii_case(DAILY) {
        Some(daily(today))
    } else {
        mode(name)
    }
}
