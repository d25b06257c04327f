//! The size and density of the window.

use glam::IVec2;

use crate::view::Rect;

/// The window, or the page, that the game is drawn in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct WindowMetrics {
    /// In physical pixels.
    pub size: IVec2,
    /// The part that no notch or system bar covers.
    pub safe: Rect,
    /// Physical pixels per CSS pixel.
    pub density: f32,
}

impl WindowMetrics {
    /// A window with no notch.
    pub fn new(size: IVec2, density: f32) -> Self {
        Self {
            size,
            safe: Rect::new(IVec2::ZERO, size),
            density,
        }
    }

    /// Whether it is taller than it is wide, as a phone is usually held.
    pub fn is_upright(self) -> bool {
        self.size.y > self.size.x
    }
}
