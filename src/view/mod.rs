//! State in, sprites out.

mod sprite;

pub use sprite::{Rect, Screen, Sprite};
