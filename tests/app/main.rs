//! The whole game, played through `App::frame` with no window.

mod campaign;
mod controllers;
mod demo;
mod editor;
mod editor_side_effects;
mod keyboard_layouts;
mod latency;
mod long_replays;
mod menus;
mod party;
mod pictures;
mod player;
mod playthroughs;
mod random_input;
mod records;
mod replays;
mod scenarios;
mod screens;
mod smoothness;
mod storage;
mod twists;
