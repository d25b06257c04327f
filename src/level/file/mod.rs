//! Reads and writes the TOML file that holds a level.
//!
//! `schema` and `rule_keys` declare the keys, and serde binds them.

mod document;
mod map;
mod read;
pub mod rule_keys;
mod schema;
mod values;
mod write;

pub use document::is_toml;
pub use read::{has_top_level_key, line_of_move, read, read_unvalidated};
pub use values::parse_size;
pub use write::{Purpose, write};

/// How much of a file is checked.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Validation {
    /// The level must be playable.
    Playable,
    /// The level is for the editor. Its map may lack a head or the other end of a portal, and need
    /// not fit its rules. Its replay is ignored.
    Unfinished,
}
