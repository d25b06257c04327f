//! Reading and writing levels, replays and share codes.

mod codes;
mod daily;
mod debian;
mod editing;
mod errors;
mod importing;
mod modes;
mod nibbles;
mod nsnake;
mod party;
mod pasting;
mod player;
mod reading;
mod score_keys;
mod timeline;
mod twists;
mod writing;

const CORNER: &str = include_str!("../fixtures/corner.toml");
