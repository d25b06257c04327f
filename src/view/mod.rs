//! Turns the state of the game into a list of sprites.
//!
//! Lengths are in art pixels, the pixels of the atlas, unless they are said to be in cells or in
//! screen pixels. A [`Canvas`] scales art pixels to the screen.

mod board;
pub mod campaign_map;
pub mod editor;
mod gfx;
mod snake;
mod ui;

pub use board::board_view::BoardView;
pub use board::route::draw_route;
pub use gfx::art;
pub use gfx::atlas::{atlas, icon};
pub use gfx::canvas::Canvas;
pub use gfx::rect::Rect;
pub use gfx::software_renderer::{SoftwareRenderer, blit};
pub use gfx::sprite::Sprite;
pub use gfx::theme::{Palette, Style, Theme};
pub use gfx::window::WindowMetrics;
pub use snake::metrics::CELL;
pub use ui::layout::{Hand, ScreenLayout, Tray};
pub use ui::widgets::{FocalPoint, key_label};
pub use ui::{dpad, hud, menu, playback_bar, prompts};
