//! Plays the game's cues and its music through quad-snd, without ever holding up a frame.

#[cfg(not(target_arch = "wasm32"))]
mod native;
mod sound_bank;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use native::Speaker;
#[cfg(target_arch = "wasm32")]
pub use web::Speaker;

impl Default for Speaker {
    fn default() -> Self {
        Self::new()
    }
}
