//! State in, sprites out.

mod actor;
pub mod art;
mod blit;
mod body;
mod darkness;
pub mod dpad;
mod effects;
mod face;
mod figure;
pub mod hud;
mod items;
mod layout;
pub mod menu;
mod model;
mod navigator;
mod pen;
mod piece;
pub mod prompts;
mod route;
mod scenery;
mod sprite;
mod stage;
mod text;
mod theme;
pub mod transport;
mod widgets;

pub use art::{atlas, icon};
pub use blit::blit;
pub use figure::CELL;
pub use layout::{Hand, Layout, Tray};
pub use pen::Pen;
pub use route::draw_route;
pub use sprite::{Rect, Screen, Sprite};
pub use stage::Stage;
pub use theme::{Paint, Style, Theme};
pub use widgets::Sight;
