//! The things that can lie on a cell.

use super::{Cell, Direction};

/// What lies on a cell, other than a snake or the bonus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Apple {
        /// Solid until its key is eaten.
        locked: bool,
        /// The solid sides, in the order of [`Direction`]. The first stops a head from above.
        shielded: [bool; 4],
        /// A number shared by two paired apples. It is the lowest that was unused.
        pair: Option<u8>,
        winged: bool,
    },
    Poison,
    Key,
    Stone,
    Crate,
}

/// A crate of the `crates` twist. Pushing it onto its mark turns it into an apple.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crate {
    pub cell: Cell,
    /// The next push on a shortest path to its mark.
    pub push: Direction,
}

/// The state that twists keep for one apple.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AppleState {
    /// `portals`: the cell of the other apple of the pair.
    pub partner: Option<Cell>,
    /// `portals`: the number of the pair.
    pub pair: u8,
    /// `keys`: the cell of the key, while the apple is locked.
    pub key: Option<Cell>,
    /// `poison`: the cell of the poisoned apple that belongs to this one.
    pub poison: Option<Cell>,
    /// `shield`: the solid sides.
    pub shielded: [bool; 4],
    /// `winged`: the diagonal along which it flies.
    pub flight: Cell,
    /// `magnet`: the step after the last one on which a head attracted it.
    pub pulled_until: u64,
    /// The last step on which it appeared or moved.
    pub last_moved: u64,
}

impl AppleState {
    pub fn is_solid(&self) -> bool {
        self.key.is_some() || self.shielded.contains(&true)
    }

    pub fn item(&self) -> Item {
        Item::Apple {
            locked: self.key.is_some(),
            shielded: self.shielded,
            pair: self.partner.map(|_| self.pair),
            winged: self.flight != Cell::ZERO,
        }
    }
}
