//! Grass Snake. `docs/architecture.md` is the map: each module uses only those below it.

pub mod app;

pub mod bot;

#[cfg(not(target_arch = "wasm32"))]
pub mod cli;

pub mod edit;

pub mod feel;

#[cfg(not(target_arch = "wasm32"))]
mod files;

pub mod level;

pub mod motion;

pub mod play;

pub mod rules;

pub mod save;

pub mod shell;

pub mod sound;

pub mod text;

pub mod view;
