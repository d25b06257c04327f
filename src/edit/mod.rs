//! Making levels: a sketch, the tools that change it, their history, and what is wrong with it.

mod editor;
mod sketch;
mod survey;
mod tool;

pub use editor::Editor;
pub use sketch::{EditableLevel, Tile};
pub use survey::{Fault, Report};
pub use tool::{Brush, Mirror, Shape, Tool};
