//! Level editing: the editable level, the tools that change it, undo, and the check for faults.

mod check;
mod editable_level;
mod editor;
mod error;
mod tool;

pub use check::{Fault, Report};
pub use editable_level::{EditableLevel, Tile};
pub use editor::Editor;
pub use error::{EditLimit, Unplayable};
pub use tool::{Brush, Mirror, Shape, Tool};
