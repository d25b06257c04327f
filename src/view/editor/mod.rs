//! Draws the level editor: the board, the camera over it and the toolbar around it.

mod board;
mod camera;
mod snake_previews;
mod toolbar;

pub use board::EditorBoard;
pub use camera::{Camera, Viewport};
pub use snake_previews::SnakePreviews;
pub use toolbar::{Button, ButtonState, Toolbar};
