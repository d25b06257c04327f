//! Draws the board: the ground, terrain, items, effects and the minimap.

pub mod board_view;
pub mod burrow;
pub mod creatures;
mod darkness;
pub mod effects;
pub mod geometry;
pub mod ground;
pub mod items;
pub mod minimap;
pub mod route;
mod scroll_overlay;
pub mod terrain;
