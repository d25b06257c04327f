//! Where the save and the runs live, behind a `Saver` that is the same on the desktop and on the page.

#[cfg(not(target_arch = "wasm32"))]
mod folder;
#[cfg(not(target_arch = "wasm32"))]
mod native;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(target_arch = "wasm32")]
pub use web::Saver;
#[cfg(not(target_arch = "wasm32"))]
pub use {folder::Folder, native::Saver};
