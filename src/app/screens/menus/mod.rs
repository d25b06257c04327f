//! The menus. Each file lists one menu's entries and says what they do.

mod controls;
mod custom_game;
mod data;
mod delete_level;
mod keys;
mod look;
mod main_menu;
mod modes;
mod my_levels;
mod party;
mod rebind;
mod records;
mod runs;
mod settings;
mod share;
mod stored_level;
mod twists;

pub use controls::ControlsMenu;
pub use custom_game::CustomGameMenu;
pub use data::DataMenu;
pub use delete_level::DeleteLevelMenu;
pub use keys::KeysMenu;
pub use look::LookMenu;
pub use main_menu::MainMenuScreen;
pub use modes::ModesMenu;
pub use my_levels::MyLevelsMenu;
pub use party::PartyMenu;
pub use rebind::RebindMenu;
pub use records::RecordsMenu;
pub use runs::RunsMenu;
pub use settings::SettingsMenu;
pub use share::ShareMenu;
pub use stored_level::StoredLevelMenu;
pub use twists::TwistsMenu;
