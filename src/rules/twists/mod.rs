//! Twists, which each change one rule. Each is one file that fills in the [`Hooks`] it needs.

mod hooks;
mod set;

pub(super) use hooks::Hooks;
pub use set::Twists;
pub(super) use winged::STEPS_PER_FLIGHT;

macro_rules! twists {
    ($($twist:ident in $file:ident),+) => {
        /// A change to one rule. The order is that of the menu and of the hooks, and a twist's
        /// number seeds its random streams, so a new twist must go at the end.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub enum Twist {
            $($twist),+
        }

        static HOOKS: [Hooks; Twist::ALL.len()] = [$($file::HOOKS),+];

        impl Twist {
            pub const ALL: [Self; [$(Self::$twist),+].len()] = [$(Self::$twist),+];

            /// The name that level files use.
            pub fn name(self) -> &'static str {
                [$(stringify!($file)),+][self as usize]
            }
        }
    };
}

mod crates;
mod dotted;
mod keys;
mod magnet;
mod mirror;
mod night;
mod peaceful;
mod poison;
mod portals;
mod shield;
mod stones;
mod twin;
mod winged;

twists!(
    Stones in stones,
    Portals in portals,
    Dotted in dotted,
    Twin in twin,
    Mirror in mirror,
    Winged in winged,
    Magnet in magnet,
    Keys in keys,
    Poison in poison,
    Shield in shield,
    Crates in crates,
    Night in night,
    Peaceful in peaceful
);

impl Twist {
    /// The inverse of [`Self::name`], ignoring case.
    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL
            .into_iter()
            .find(|twist| twist.name().eq_ignore_ascii_case(name))
    }

    pub(super) fn hooks(self) -> &'static Hooks {
        &HOOKS[self as usize]
    }
}
