//! The editor's screen: the board as a canvas, and the buttons round it.

mod camera;
mod canvas;
mod desk;
mod figures;

pub use camera::{Camera, Lens};
pub use canvas::Canvas;
pub use desk::{Button, Desk, Face};
pub use figures::Figures;
