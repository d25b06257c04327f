//! Small widgets that the HUD and the menus share.

use std::sync::LazyLock;

use glam::{IVec2, ivec2};

use crate::tr;
use crate::view::gfx::font::Font;
use crate::view::{Canvas, Palette, Rect, art};

/// The short label that a key has on a drawn keycap.
pub fn key_label(key: &str) -> &str {
    static LABELS: LazyLock<[(&str, String); 4]> = LazyLock::new(|| {
        [
            ("Escape", tr!("keycap-escape")),
            ("Backspace", tr!("keycap-backspace")),
            ("Enter", tr!("keycap-enter")),
            ("Space", tr!("keycap-space")),
        ]
    });
    match LABELS.iter().find(|(name, _)| *name == key) {
        Some((_, label)) => label,
        None => match key {
            "Apostrophe" => "'",
            "Comma" => ",",
            "Minus" => "-",
            "Period" => ".",
            "Slash" => "/",
            "Semicolon" => ";",
            "Equal" => "=",
            "LeftBracket" => "[",
            "Backslash" => "\\",
            "RightBracket" => "]",
            "GraveAccent" => "`",
            _ => key.strip_prefix("Key").unwrap_or(key),
        },
    }
}

pub fn keycap_width(key: &str) -> i32 {
    match arrow(key) {
        Some(_) => 16,
        None => (Font::Small.width(key_label(key)) + 8).max(16),
    }
}

fn arrow(key: &str) -> Option<Rect> {
    let index = ["Up", "Right", "Down", "Left"]
        .iter()
        .position(|&name| name == key)?;
    Some(art::ARROW.frame(index))
}

/// Draws a keycap. `left` is the middle of its left edge.
pub fn keycap(canvas: &mut Canvas, key: &str, left: IVec2) {
    let cap = Rect::new(left - ivec2(0, 9), ivec2(keycap_width(key), 18));
    canvas.nine_slice(art::KEYCAP.frame(0), cap);
    let mut canvas = canvas.with(Palette::Engraved);
    match arrow(key) {
        Some(arrow) => canvas.centre(arrow, cap.centre() - IVec2::Y),
        None => Font::Small.centre(&mut canvas, key_label(key), cap.centre() - IVec2::Y),
    }
}

/// The side of the button that is drawn in a tap target.
pub fn button_side(target: Rect) -> i32 {
    (target.size().min_element() * 2 / 5 * 2).max(26)
}

/// Draws a square button with an icon in the middle of its tap `target`.
pub fn icon_button(canvas: &mut Canvas, icon: Rect, target: Rect) {
    let side = button_side(target);
    canvas.nine_slice(
        art::BUTTON.frame(0),
        Rect::around(target.centre(), IVec2::splat(side)),
    );
    canvas.centre(icon, target.centre());
}

/// Draws a bar that is filled to `share`, from 0 to 1. Returns the width of the filled part.
pub fn progress_bar(canvas: &mut Canvas, bar: Rect, share: f32) -> i32 {
    let filled = (share.clamp(0.0, 1.0) * bar.size().x as f32) as i32;
    canvas.stretch(art::FILL_STONE.frame(0), bar);
    canvas.stretch(
        art::FILL_ACCENT.frame(0),
        Rect::new(bar.min, ivec2(filled, bar.size().y)),
    );
    filled
}

pub fn tally_width(count: u64) -> i32 {
    23 + Font::Large.width(&count.to_string())
}

/// Draws an icon followed by a large number.
pub fn tally(
    canvas: &mut Canvas,
    (icon, icon_palette): (Rect, Palette),
    count: u64,
    palette: Palette,
    left: IVec2,
) {
    canvas.with(icon_palette).centre(icon, left + ivec2(9, 0));
    Font::Large.write(
        &mut canvas.with(palette),
        &count.to_string(),
        left + ivec2(22, 1),
    );
}

/// A point that a panel should not hide, with a weight for how much that matters.
pub type FocalPoint = (IVec2, u32);

/// The place in `area` where a box of `size` hides the least weight of `focal_points`. Places
/// nearer the middle win ties.
pub fn clearest(area: Rect, size: IVec2, focal_points: &[FocalPoint], allow_sides: bool) -> Rect {
    /// A box at the side looks lopsided, so it must uncover more than this weight.
    const SIDE_PENALTY: u32 = 9;
    /// The candidate places, in quarters of the free room. The first five are centred horizontally.
    const ANCHORS: [(i32, i32); 9] = [
        (2, 2),
        (2, 1),
        (2, 3),
        (2, 0),
        (2, 4),
        (4, 2),
        (0, 2),
        (4, 4),
        (0, 4),
    ];
    let places =
        ANCHORS.map(|(x, y)| Rect::new(area.min + (area.size() - size) * ivec2(x, y) / 4, size));
    let cost = |place: &Rect| {
        let covered = focal_points
            .iter()
            .filter(|(point, _)| place.grown(12).contains(*point));
        let weight: u32 = covered.map(|(_, weight)| weight).sum();
        let is_at_side = (place.centre().x - area.centre().x).abs() > 1;
        weight + if is_at_side { SIDE_PENALTY } else { 0 }
    };
    places
        .into_iter()
        .take(if allow_sides { 9 } else { 5 })
        .min_by_key(cost)
        .unwrap_or(area)
}
