//! The errors of the editor. Their wording is in the `text` module.

use super::Fault;
use crate::level;

/// A limit that stopped a stroke.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EditLimit {
    /// The level already has as many pairs of portals as it can hold.
    Portals,
    /// The level already has as many snakes as it can hold.
    Snakes,
}

/// Why an edited level cannot be played.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Unplayable {
    /// The level has no start, or a portal has no other end.
    Fault(Fault),
    /// The rules do not fit the board or each other.
    Invalid(level::Error),
}
