use super::{Cell, Direction};

/// What lies on a cell, other than a snake or the bonus.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Item {
    Apple {
        /// Solid until its key is eaten.
        locked: bool,
        /// The solid sides, in the order of [`Direction`]: the first stops a head from above.
        shielded: [bool; 4],
        /// The same for the two apples of a portal, and as low as can be.
        pair: Option<u8>,
        winged: bool,
    },
    Poison,
    Key,
    Stone,
    Crate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crate {
    pub cell: Cell,
    /// The next push on a shortest way to its mark.
    pub push: Direction,
}

/// What the twists have made of an apple.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct AppleState {
    pub partner: Option<Cell>,
    pub pair: u8,
    pub key: Option<Cell>,
    pub double: Option<Cell>,
    pub shielded: [bool; 4],
    pub flight: Cell,
    pub is_pulled: bool,
    /// The last step on which it appeared or moved.
    pub stirred: u64,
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
