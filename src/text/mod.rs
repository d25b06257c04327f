//! Everything that a player reads: the message catalogue, and the wording of names, times and errors.

mod catalogue;
mod edit_errors;
mod format;
mod level_errors;
mod names;
mod rules_errors;
mod save_notices;

pub use catalogue::{FluentArgs, message};
pub use format::*;
pub use names::*;
