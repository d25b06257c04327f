//! Reading and writing levels, replays and share codes.

mod codes;
mod errors;
mod modes;
mod reading;
mod writing;

const CORNER: &str = include_str!("../fixtures/corner.toml");
