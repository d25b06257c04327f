//! Drawing basics: sprites, the canvas, the atlas, the font, themes and the software renderer.

pub mod art;
pub mod atlas;
pub mod canvas;
pub mod font;
pub mod rect;
pub mod software_renderer;
pub mod sprite;
pub mod theme;
pub mod window;
