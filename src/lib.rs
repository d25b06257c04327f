//! Grass Snake. `docs/architecture.md` is the map: each module uses only those below it.

pub mod app;

pub mod level;

pub mod rules;

pub mod shell;

pub mod sound;

pub mod view;
