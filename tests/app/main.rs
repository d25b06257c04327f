//! The whole game, played through `App::frame` with no window.

mod controllers;
mod latency;
mod menus;
mod monkey;
mod pictures;
mod player;
mod records;
mod scenarios;
mod smoothness;
