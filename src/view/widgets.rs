//! Small parts that the HUD and the menus share.

use glam::{IVec2, ivec2};

use super::text::Font;
use super::{Canvas, Palette, Rect, art};

/// A key's name as it would stand on its cap.
pub fn key_label(key: &str) -> &str {
    match key {
        "Escape" => "Esc",
        "Backspace" => "Bksp",
        _ => key.strip_prefix("Key").unwrap_or(key),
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

/// `left` is the middle of its left edge.
pub fn keycap(canvas: &mut Canvas, key: &str, left: IVec2) {
    let cap = Rect::new(left - ivec2(0, 9), ivec2(keycap_width(key), 18));
    canvas.boxed(art::KEYCAP.frame(0), cap);
    let mut canvas = canvas.with(Palette::Engraved);
    match arrow(key) {
        Some(arrow) => canvas.centre(arrow, cap.centre() - IVec2::Y),
        None => Font::Small.centre(&mut canvas, key_label(key), cap.centre() - IVec2::Y),
    }
}

pub fn button_side(target: Rect) -> i32 {
    (target.size().min_element() * 2 / 5 * 2).max(26)
}

/// A square button with an icon, in the middle of the `target` that takes taps for it.
pub fn icon_button(canvas: &mut Canvas, icon: Rect, target: Rect) {
    let side = button_side(target);
    canvas.boxed(
        art::BUTTON.frame(0),
        Rect::around(target.centre(), IVec2::splat(side)),
    );
    canvas.centre(icon, target.centre());
}

pub fn tally_width(count: u64) -> i32 {
    23 + Font::Large.width(&count.to_string())
}

/// An icon and a large number.
pub fn tally(
    canvas: &mut Canvas,
    (icon, icon_paint): (Rect, Palette),
    count: u64,
    paint: Palette,
    left: IVec2,
) {
    canvas.with(icon_paint).centre(icon, left + ivec2(9, 0));
    Font::Large.write(
        &mut canvas.with(paint),
        &count.to_string(),
        left + ivec2(22, 1),
    );
}

/// A place that a panel should not hide, and how much that matters.
pub type FocalPoint = (IVec2, u32);

/// Where in `area` a box of `size` hides the least of `focal_points`. Places nearer the middle win ties.
pub fn clearest(
    area: Rect,
    size: IVec2,
    focal_points: &[FocalPoint],
    may_stand_aside: bool,
) -> Rect {
    /// A place at the side looks lopsided, so it has to save more than this weight.
    const ASIDE: u32 = 9;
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
    let hidden = |place: &Rect| {
        focal_points
            .iter()
            .filter(|sight| place.grown(12).contains(sight.0))
            .map(|sight| sight.1)
            .sum::<u32>()
            + if (place.centre().x - area.centre().x).abs() > 1 {
                ASIDE
            } else {
                0
            }
    };
    places
        .into_iter()
        .take(if may_stand_aside { 9 } else { 5 })
        .min_by_key(hidden)
        .unwrap_or(area)
}
