//! The parts that all menus are made of. The menus themselves are in `screens/`.

mod command;
mod content;
mod cursor;
mod open_menu;
mod page;
mod preview;
mod steps;
mod twists;

pub use command::Command;
pub use content::{Entry, MenuContent};
pub use open_menu::{MenuEvent, OpenMenu};
pub use page::{MenuPage, MenuScreen};
pub use preview::draw_board_preview;
pub use steps::{cycle, step_through};
pub use twists::{toggle_twist, twist_switches};
