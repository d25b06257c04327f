//! The editor's screen: the board as a canvas, and the buttons round it.

mod board;
mod camera;
mod figures;
mod toolbar;

pub use board::EditorBoard;
pub use camera::{Camera, Viewport};
pub use figures::Figures;
pub use toolbar::{Button, Face, Toolbar};
