//! The screens. None imports another: each opens the next by returning a `Route`.

pub mod campaign_map;
pub mod editor;
pub mod loading;
pub mod menus;
pub mod play;
pub mod replay;
