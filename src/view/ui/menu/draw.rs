//! Draws a menu.

use glam::{IVec2, ivec2};

use super::layout::{CROWN_PITCH, STANDING_HEIGHT, STANDING_INDENT, STEPPER_WIDTH, badge_width};
use super::{Badge, Banner, Item, Menu, MenuLayout, Standing, Value};
use crate::view::board::minimap;
use crate::view::gfx::font::{self, Font, LINE};
use crate::view::ui::{stars, widgets};
use crate::view::{Canvas, Palette, Rect, art};

/// Draws `menu` with the item at index `focus` highlighted.
pub fn draw(canvas: &mut Canvas, menu: &Menu, layout: &MenuLayout, focus: usize) {
    if menu.dialog.is_none() {
        let view = canvas.view();
        let opacity = if matches!(menu.banner, Banner::Logo) {
            0.4
        } else {
            1.0
        };
        canvas.faded(opacity).stretch(art::FILL_VEIL.frame(0), view);
    }
    canvas.nine_slice(art::PANEL.frame(0), layout.panel);
    draw_heading(canvas, menu, layout);
    for (line, caption) in (0..).zip(&layout.caption) {
        let centre = ivec2(
            layout.banner.centre().x,
            layout.banner.max.y + LINE / 2 + line * LINE,
        );
        Font::Small.centre(
            &mut canvas.with(Palette::Dim),
            &font::wrap(caption, layout.banner.size().x, 1).concat(),
            centre,
        );
    }
    if let Some(back) = layout.back {
        widgets::icon_button(canvas, art::CHEVRON.frame(0), back);
    }
    if let Some((pager, _)) = layout.pager {
        widgets::icon_button(canvas, art::ARROW.frame(1), pager);
        Font::Small.right(
            &mut canvas.with(Palette::Dim),
            &layout.page,
            ivec2(pager.min.x - 3, pager.centre().y),
        );
    }
    for &(index, row) in &layout.rows {
        canvas.nine_slice(art::BUTTON.frame((index == focus).into()), row);
        let item = &menu.items[index];
        let contents = badge_width(&item.badge) + Font::Small.width(&item.label);
        let indent = if menu.dialog.is_some() {
            (row.size().x - contents) / 2
        } else {
            9
        };
        draw_item(canvas, item, row, indent);
    }
}

fn draw_heading(canvas: &mut Canvas, menu: &Menu, layout: &MenuLayout) {
    let title = layout.title.centre();
    let banner = layout.banner;
    if let Banner::Logo = menu.banner {
        // On a narrow panel the logo stands clear of the button to go back.
        let clear = layout.back.map_or(0, |back| back.max.x) + art::LOGO.size.x + 2;
        for (word, side) in [-1, 1].into_iter().enumerate() {
            canvas.centre(
                art::LOGO.frame(word),
                ivec2(
                    title.x.max(clear) + side * (art::LOGO.size.x / 2 + 2),
                    title.y,
                ),
            );
        }
        return;
    }
    Font::Large.centre(canvas, &menu.title, title);
    match &menu.banner {
        &Banner::Score { food, score, best } => {
            let best_width = best.map_or(0, |best| widgets::tally_width(best) + 16);
            let left = banner.centre() - ivec2((widgets::tally_width(score) + best_width) / 2, 1);
            widgets::tally(
                canvas,
                (food.playing(1.0), Palette::Plain),
                score,
                Palette::Plain,
                left,
            );
            if let Some(best) = best {
                let left = left + ivec2(widgets::tally_width(score) + 16, 0);
                widgets::tally(
                    canvas,
                    (art::CROWN.frame(0), Palette::Plain),
                    best,
                    Palette::Accent,
                    left,
                );
            }
        }
        Banner::Typing { text, placeholder } => draw_typing(canvas, text, placeholder, banner),
        &Banner::Stars(shown) => stars::draw_arch(canvas, shown, banner.centre()),
        &Banner::Progress(share) => {
            widgets::progress_bar(canvas, banner.grown(-4), share);
        }
        Banner::Standings(rows) => draw_standings(canvas, rows, banner),
        Banner::Records(records) => records.draw(canvas, banner),
        Banner::None | Banner::Logo | Banner::BoardPreview(_) => {}
    }
}

fn draw_typing(canvas: &mut Canvas, typed: &str, placeholder: &str, area: Rect) {
    let area = area.grown(-2);
    canvas.nine_slice(art::PLATE.frame(0), area);
    let (shown, palette) = if typed.is_empty() {
        (placeholder, Palette::Dim)
    } else {
        (typed, Palette::Plain)
    };
    let lines = font::wrap(shown, area.size().x - 20, 2);
    let mut left = ivec2(
        area.min.x + 8,
        area.centre().y - LINE * (lines.len() as i32 - 1).max(0) / 2,
    );
    let mut caret = left - ivec2(2, 0);
    for line in &lines {
        Font::Small.write(&mut canvas.with(palette), line, left);
        if !typed.is_empty() {
            caret = left
                + ivec2(
                    Font::Small.width(line) + if typed.ends_with(' ') { 6 } else { 2 },
                    0,
                );
        }
        left.y += LINE;
    }
    canvas.stretch(art::FILL_ACCENT.frame(0), Rect::around(caret, ivec2(1, 12)));
}

fn draw_standings(canvas: &mut Canvas, rows: &[Standing], area: Rect) {
    for (line, row) in (0..).zip(rows) {
        let y = area.min.y + STANDING_HEIGHT / 2 + line * STANDING_HEIGHT;
        canvas
            .with(Palette::Skin(row.skin))
            .centre(art::PORTRAIT.frame(0), ivec2(area.min.x + 14, y));
        Font::Small.write(canvas, &row.name, ivec2(area.min.x + STANDING_INDENT, y));
        for round in 0..row.needed {
            let x = area.max.x + 5 - CROWN_PITCH * (row.needed - round) as i32;
            canvas
                .faded(if round < row.wins { 1.0 } else { 0.18 })
                .centre(art::CROWN.frame(0), ivec2(x, y));
        }
    }
}

fn draw_item(canvas: &mut Canvas, item: &Item, row: Rect, indent: i32) {
    let left = ivec2(row.min.x + indent, row.centre().y);
    match &item.badge {
        Badge::None => {}
        Badge::Icon(icon) => canvas
            .with(Palette::Accent)
            .centre(icon.frame(0), left + ivec2(icon.size.x / 2, 0)),
        Badge::Snake(skin, is_playing) => canvas
            .with(Palette::Skin(*skin))
            .faded(if *is_playing { 1.0 } else { 0.3 })
            .centre(art::PORTRAIT.frame(0), left + ivec2(7, 0)),
        Badge::Key(key) => widgets::keycap(canvas, key, left),
        Badge::Level(level, theme) => {
            let room = Rect::around(
                left + ivec2(art::VIGNETTE.size.x / 2 - 4, 0),
                art::VIGNETTE.size - 2,
            );
            minimap::draw_thumbnail(&mut canvas.themed(theme), level, room)
        }
        Badge::Picture(frame, theme) => canvas
            .themed(theme)
            .centre(*frame, left + ivec2(frame.size().x / 2 - 4, 0)),
    }
    let x = left.x + badge_width(&item.badge);
    let details = font::wrap(&item.detail, row.max.x - x - 5, 2);
    let y = left.y - 13 * details.len() as i32 / 2;
    let value_width = if matches!(item.value, Value::Score(..)) {
        50
    } else {
        0
    };
    Font::Small.write(
        canvas,
        &font::wrap(&item.label, row.max.x - x - value_width, 1).concat(),
        ivec2(x, y),
    );
    for (line, detail) in (1..).zip(&details) {
        Font::Small.write(
            &mut canvas.with(Palette::Dim),
            detail,
            ivec2(x, y + 13 * line),
        );
    }
    draw_value(canvas, &item.value, ivec2(row.max.x - 9, y));
}

fn draw_value(canvas: &mut Canvas, value: &Value, right: IVec2) {
    let stepper = right - ivec2(STEPPER_WIDTH / 2 - 7, 0);
    let mut draw_at_right =
        |frame: Rect, gap: i32| canvas.centre(frame, right - ivec2(frame.size().x / 2 + gap, 0));
    match value {
        Value::None | Value::Score(0, true) => {}
        Value::More => draw_at_right(art::CHEVRON.frame(1), 0),
        Value::Text(text) => {
            draw_at_right(art::CHEVRON.frame(1), 0);
            let text = font::wrap(text, STEPPER_WIDTH + 20, 1).concat();
            Font::Small.right(
                &mut canvas.with(Palette::Accent),
                &text,
                right - ivec2(11, 0),
            );
        }
        Value::Switch(on) => draw_at_right(art::SWITCH.frame((*on).into()), 0),
        Value::Key(key) => {
            widgets::keycap(canvas, key, right - ivec2(widgets::keycap_width(key), 0))
        }
        Value::Score(score, is_best) => {
            let score = score.to_string();
            if *is_best {
                draw_at_right(art::CROWN.frame(0), Font::Small.width(&score) + 3);
            }
            Font::Small.right(&mut canvas.with(Palette::Accent), &score, right);
        }
        Value::Choice(text) => Font::Small.centre(&mut canvas.with(Palette::Accent), text, stepper),
        Value::Volume(level) => {
            for notch in 0..10 {
                let fill = if notch < i32::from(*level) {
                    art::FILL_ACCENT
                } else {
                    art::FILL_DARK
                };
                canvas.stretch(
                    fill.frame(0),
                    Rect::new(stepper + ivec2(7 * notch - 34, -5), ivec2(5, 10)),
                );
            }
        }
    }
    if let Value::Choice(_) | Value::Volume(_) = value {
        for (chevron, side) in [-1, 1].into_iter().enumerate() {
            canvas.centre(
                art::CHEVRON.frame(chevron),
                stepper + ivec2(side * (STEPPER_WIDTH / 2 - 9), 0),
            );
        }
    }
}
