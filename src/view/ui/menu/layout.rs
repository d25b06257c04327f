//! Fits a menu to the screen: in one column, in two, or else in pages.

use glam::{IVec2, ivec2};

use super::{Badge, Banner, Item, Menu, Standing};
use crate::tr;
use crate::view::gfx::font::{self, Font, LINE};
use crate::view::ui::widgets;
use crate::view::{Rect, ScreenLayout, art};

const PADDING: i32 = 8;
const GAP: i32 = 2;
/// The height of a row on a scoreboard.
pub const STANDING_HEIGHT: i32 = 24;
/// The distance from the left edge of a scoreboard to its names.
pub const STANDING_INDENT: i32 = 30;
/// The width of one crown on a scoreboard, with its gap.
pub const CROWN_PITCH: i32 = 18;
/// The most rows that one line of a dialog's caption is wrapped to.
const CAPTION_ROWS: usize = 3;
const NARROWEST_COLUMN: i32 = 216;
/// The width of a value that left and right change, arrows included.
pub const STEPPER_WIDTH: i32 = 112;

/// Where the parts of a menu go, in art pixels.
pub struct MenuLayout {
    pub panel: Rect,
    pub title: Rect,
    pub banner: Rect,
    /// The rows of the caption, which stand under the banner.
    pub caption: Vec<String>,
    pub back: Option<Rect>,
    /// The button that turns the page, and the first item of the next page.
    pub pager: Option<(Rect, usize)>,
    /// The items on the page that has the focus.
    pub rows: Vec<(usize, Rect)>,
    pub per_column: usize,
    /// The page number as it is shown, such as `1/2`.
    pub page: String,
    finger: i32,
}

/// The part of a menu that is under a point.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hit {
    /// An item's index, with -1 on its left arrow and 1 anywhere else.
    Item(usize, i32),
    Back,
    Page(usize),
    Panel,
    Outside,
}

impl MenuLayout {
    pub fn new(menu: &Menu, focus: usize, layout: &ScreenLayout) -> Self {
        let room = layout.safe.grown(-2);
        let inside = room.size() - 2 * PADDING;
        let count = menu.items.len() as i32;
        let has_pictures = menu
            .items
            .iter()
            .any(|item| matches!(item.badge, Badge::Picture(..) | Badge::Level(..)));
        let row = layout.finger.max(match menu.banner {
            _ if has_pictures => 48,
            // Lower rows keep the main menu in one column on a 720p screen.
            Banner::Logo => 24,
            _ => 26,
        });
        let button = layout.finger.max(28);
        let title = match menu.banner {
            _ if menu.dialog.is_some() => 26,
            Banner::Logo => button.max(44),
            _ => button,
        };
        let caption = if menu.dialog.is_some() {
            let wrap = |line: &String| font::wrap(line, inside.x - GAP, CAPTION_ROWS);
            menu.caption.iter().flat_map(wrap).collect()
        } else {
            menu.caption.clone()
        };
        let header_height = title + banner_height(&menu.banner) + LINE * caption.len() as i32 + GAP;

        let (columns, per_column, column) = if menu.dialog.is_some() {
            let widest = menu.items.iter().map(width).max().unwrap_or(0);
            let captions = caption.iter().map(|line| Font::Small.width(line));
            let heading = captions
                .fold(Font::Large.width(&menu.title), i32::max)
                .max(banner_width(&menu.banner));
            let columns = if count > 3 { 2 } else { count };
            (
                columns,
                (count + columns - 1) / columns,
                widest.max(heading / columns + 8),
            )
        } else {
            let fitting = ((inside.y - header_height + GAP) / (row + GAP)).max(1);
            let columns = if count > fitting && inside.x >= 2 * NARROWEST_COLUMN {
                2
            } else {
                1
            };
            let column = match menu.banner {
                Banner::Logo if columns == 1 => 212 + button,
                Banner::Logo => NARROWEST_COLUMN,
                _ if has_pictures => 330,
                _ => 300,
            };
            // Pages are filled evenly, so that the last is not nearly empty.
            let pages = (count - 1).max(0) / (columns * fitting) + 1;
            (columns, (count - 1).max(0) / (columns * pages) + 1, column)
        };
        let column = column.min((inside.x + GAP) / columns - GAP);
        let pitch = ivec2(column, row) + GAP;
        let size = pitch * ivec2(columns, per_column.min(count)) + ivec2(0, header_height) - GAP
            + 2 * PADDING;
        let panel = match &menu.dialog {
            Some(focal_points) => widgets::clearest(
                dialog_room(layout, size),
                size,
                focal_points,
                matches!(menu.banner, Banner::Score { .. }),
            ),
            // The main menu is off centre, so that the game behind it can be seen.
            None if matches!(menu.banner, Banner::Logo) => {
                let spare = room.size() - size;
                let margin = (spare / 2).min(IVec2::splat(10));
                let corner = if spare.x > spare.y {
                    ivec2(margin.x, spare.y / 2)
                } else {
                    ivec2(spare.x / 2, spare.y - margin.y)
                };
                Rect::new(room.min + corner, size)
            }
            None => Rect::around(room.centre(), size),
        };

        let content = panel.grown(-PADDING);
        let title = Rect::new(content.min, ivec2(content.size().x, title));
        let corner = |x: i32| Rect::around(ivec2(x, title.centre().y - 1), IVec2::splat(button));
        let per_page = (columns * per_column) as usize;
        let first = focus / per_page * per_page;
        let next = if first + per_page < menu.items.len() {
            first + per_page
        } else {
            0
        };
        let place = |i: i32| {
            content.min + ivec2(0, header_height) + pitch * ivec2(i / per_column, i % per_column)
        };
        let on_page = (first..menu.items.len()).take(per_page);
        Self {
            panel,
            title,
            banner: Rect::new(
                ivec2(title.min.x, title.max.y),
                ivec2(title.size().x, banner_height(&menu.banner)),
            ),
            caption,
            back: menu
                .dialog
                .is_none()
                .then(|| corner(title.min.x + button / 2)),
            pager: (next != first).then(|| (corner(title.max.x - button / 2), next)),
            rows: on_page
                .zip(0..)
                .map(|(index, i)| (index, Rect::new(place(i), pitch - GAP)))
                .collect(),
            per_column: per_column as usize,
            page: tr!(
                "menu-page-number",
                page = first / per_page + 1,
                pages = menu.items.len().div_ceil(per_page)
            ),
            finger: layout.finger,
        }
    }

    /// The larger part of `area` to the right of the panel or above it.
    pub fn clear_of(&self, area: Rect) -> Rect {
        let right = Rect {
            min: ivec2(self.panel.max.x, area.min.y),
            ..area
        };
        let above = Rect {
            max: ivec2(area.max.x, self.panel.min.y),
            ..area
        };
        if right.size().x > above.size().y {
            right
        } else {
            above
        }
    }

    pub fn hit(&self, menu: &Menu, point: IVec2) -> Hit {
        if let Some(&(index, row)) = self.rows.iter().find(|(_, row)| row.contains(point)) {
            // The left half of a stepper lowers the value, and so does half a finger's width beside
            // it.
            let lower = row.max.x - STEPPER_WIDTH - self.finger / 2..row.max.x - STEPPER_WIDTH / 2;
            let is_lower = menu.items[index].is_adjustable() && lower.contains(&point.x);
            return Hit::Item(index, if is_lower { -1 } else { 1 });
        }
        match self.pager {
            _ if self.back.is_some_and(|back| back.contains(point)) => Hit::Back,
            Some((pager, next)) if pager.contains(point) => Hit::Page(next),
            _ if self.panel.contains(point) => Hit::Panel,
            _ => Hit::Outside,
        }
    }
}

/// The area for a dialog: below the HUD, if the dialog fits there.
fn dialog_room(layout: &ScreenLayout, size: IVec2) -> Rect {
    let mut room = layout.safe.grown(-6);
    room.min.y = layout.hud.max.y.min(room.max.y - size.y);
    room
}

fn banner_height(banner: &Banner) -> i32 {
    match banner {
        Banner::None => 0,
        Banner::Score { .. } => 26,
        Banner::Stars(_) => 44,
        Banner::Progress(_) => 14,
        Banner::Logo => 2,
        &Banner::BoardPreview(height) => height,
        Banner::Typing { .. } => 2 * LINE + 16,
        Banner::Standings(rows) => rows.len() as i32 * STANDING_HEIGHT + 2,
        Banner::Records(records) => records.height(),
    }
}

/// The width that a banner needs, if it cannot adapt to that of its panel.
fn banner_width(banner: &Banner) -> i32 {
    let row_width = |row: &Standing| {
        STANDING_INDENT + Font::Small.width(&row.name) + CROWN_PITCH * row.needed as i32
    };
    match banner {
        Banner::Standings(rows) => rows.iter().map(row_width).max().unwrap_or(0),
        _ => 0,
    }
}

pub fn badge_width(badge: &Badge) -> i32 {
    match badge {
        Badge::None => 0,
        Badge::Icon(icon) => icon.size.x + 6,
        Badge::Snake(..) => 23,
        Badge::Key(key) => widgets::keycap_width(key) + 5,
        Badge::Picture(..) | Badge::Level(..) => art::VIGNETTE.size.x + 3,
    }
}

fn width(item: &Item) -> i32 {
    badge_width(&item.badge) + Font::Small.width(&item.label) + 18
}
