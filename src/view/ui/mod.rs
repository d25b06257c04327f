//! Draws the user interface: the HUD, menus, prompts and touch controls.

pub mod dpad;
pub mod hud;
pub mod layout;
pub mod menu;
pub mod playback_bar;
pub mod prompts;
pub mod stars;
pub mod widgets;
