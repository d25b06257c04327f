//! The whole game, played through `App::frame` with no window.

mod campaign;
mod controllers;
mod demo;
mod editor;
mod latency;
mod menus;
mod monkey;
mod party;
mod pictures;
mod player;
mod records;
mod replays;
mod scenarios;
mod smoothness;
mod twists;
mod workshop;
