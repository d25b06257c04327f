//! The sprites of the atlas by name, as `cargo atlas` generates them. See `docs/art.md`.

pub use super::atlas::{Strip, atlas, decode_atlas, icon};

include!("../../../assets/atlas.rs");
