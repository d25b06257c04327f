//! Draws text over the board: hints, the countdown, name labels and toasts.

use glam::{IVec2, ivec2};

use super::widgets::{self, keycap, keycap_width};
use crate::level::SkinId;
use crate::rules::Direction;
use crate::view::gfx::font::{self, Font, LINE};
use crate::view::{Canvas, FocalPoint, Palette, Rect, ScreenLayout, art};

/// The panel that a game shows while it waits for the first move.
pub struct Hint<'a> {
    pub title: &'a str,
    pub about: &'a [String],
    /// Keys to show in front of the prompt.
    pub keys: &'a [&'a str],
    pub prompt: &'a str,
}

/// Draws the hint where it hides the fewest `focal_points`.
pub fn draw_hint(
    canvas: &mut Canvas,
    layout: &ScreenLayout,
    hint: &Hint,
    focal_points: &[FocalPoint],
) {
    let widest = (layout.field.size().x - 36).min(300);
    let title = font::wrap(hint.title, widest, 2);
    let about = Vec::from_iter(
        hint.about
            .iter()
            .flat_map(|line| font::wrap(line, widest, 2)),
    );
    let lines: Vec<_> = title
        .iter()
        .map(|line| (line, Palette::Accent))
        .chain(about.iter().map(|line| (line, Palette::Dim)))
        .collect();
    let caps: i32 = hint.keys.iter().map(|key| keycap_width(key) + 1).sum();
    let gap = if caps > 0 { 4 } else { 0 };
    let prompt = caps + gap + Font::Small.width(hint.prompt);
    let width = lines
        .iter()
        .map(|(line, _)| Font::Small.width(line))
        .fold(prompt, i32::max);
    let size = ivec2(width + 28, LINE * lines.len() as i32 + 38);
    let panel = widgets::clearest(layout.field.grown(-4), size, focal_points, true);
    canvas.nine_slice(art::PANEL.frame(0), panel);

    let mut centre = ivec2(panel.centre().x, panel.min.y + 14);
    for (line, palette) in lines {
        Font::Small.centre(&mut canvas.with(palette), line, centre);
        centre.y += LINE;
    }
    let mut left = centre + ivec2(-prompt / 2, 5);
    for key in hint.keys {
        keycap(canvas, key, left);
        left.x += keycap_width(key) + 1;
    }
    Font::Small.write(canvas, hint.prompt, left + ivec2(gap, 0));
}

/// Draws the countdown before play resumes. It points at the head, which the player must find.
pub fn draw_count(
    canvas: &mut Canvas,
    layout: &ScreenLayout,
    count: u32,
    head: IVec2,
    heading: Direction,
) {
    let has_room_above = head.y - 50 > layout.safe.min.y;
    let has_room_below = head.y + 50 < layout.safe.max.y;
    let is_above = has_room_above && (heading != Direction::Up || !has_room_below);
    let toward = if is_above {
        Direction::Down
    } else {
        Direction::Up
    };
    draw_number(canvas, count, head - toward.offset() * 36);
    canvas.centre(
        art::POINTER.frame(usize::from(is_above)),
        head - toward.offset() * 17,
    );
}

/// Draws one number of a countdown on a panel.
pub fn draw_number(canvas: &mut Canvas, count: u32, centre: IVec2) {
    canvas.nine_slice(art::PANEL.frame(0), Rect::around(centre, ivec2(30, 32)));
    Font::Large.centre(
        &mut canvas.with(Palette::Accent),
        &count.to_string(),
        centre,
    );
}

/// Draws a label as near to `centre` as the screen allows. With a `skin`, it shows a snake's head
/// too.
pub fn draw_name(
    canvas: &mut Canvas,
    layout: &ScreenLayout,
    name: &str,
    skin: Option<SkinId>,
    centre: IVec2,
) {
    let indent = if skin.is_some() { 24 } else { 0 };
    let size = ivec2(
        Font::Small.width(name) + indent + if name.is_empty() { 6 } else { 12 },
        20,
    );
    // Below the HUD, and the row of tags that may hang under it.
    let room = Rect {
        min: ivec2(layout.safe.min.x, layout.hud.max.y + 22),
        ..layout.safe
    }
    .grown(-4);
    let plate = Rect::new((centre - size / 2).min(room.max - size).max(room.min), size);
    let left = ivec2(plate.min.x, plate.centre().y);
    canvas.nine_slice(art::PLATE.frame(0), plate);
    Font::Small.write(canvas, name, left + ivec2(6 + indent, 0));
    if let Some(skin) = skin {
        canvas
            .with(Palette::Skin(skin))
            .centre(art::PORTRAIT.frame(0), left + ivec2(15, 0));
    }
}

/// Draws a toast just above the line `bottom`.
pub fn draw_toast(canvas: &mut Canvas, layout: &ScreenLayout, notice: &str, bottom: i32) {
    let lines = font::wrap(notice, (layout.safe.size().x - 36).min(420), 4);
    let width = lines
        .iter()
        .map(|line| Font::Small.width(line))
        .max()
        .unwrap_or(0);
    let size = ivec2(width + 20, LINE * lines.len() as i32 + 12);
    let panel = Rect::around(ivec2(layout.safe.centre().x, bottom - size.y / 2 - 4), size);
    canvas.nine_slice(art::BUTTON.frame(1), panel);
    for (row, line) in (0..).zip(&lines) {
        Font::Small.centre(
            canvas,
            line,
            ivec2(panel.centre().x, panel.min.y + 13 + row * LINE),
        );
    }
}
