//! The editor's screen: the board as a canvas, and the buttons round it.

mod camera;
mod canvas;
mod desk;
mod figures;
mod miniature;

pub use camera::{Camera, Lens};
pub use canvas::Canvas;
pub use desk::{Button, Desk, Face};
pub use figures::Figures;
pub(super) use miniature::draw_miniature;
