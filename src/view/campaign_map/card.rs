//! Draws the panels over the map: the world's name at the top, and the selected level at the
//! bottom.

use glam::{IVec2, ivec2};

use super::layout::WIDE_CARD_WIDTH;
use super::{MapLayout, Target};
use crate::edit::EditableLevel;
use crate::level::{CAMPAIGN_LEVELS, CampaignLevel};
use crate::save::CampaignProgress;
use crate::view::board::minimap;
use crate::view::gfx::font::{Font, LINE};
use crate::view::ui::{stars, widgets};
use crate::view::{Canvas, Palette, Rect, art};
use crate::{text, tr};

/// The room for a level's picture.
const THUMBNAIL_SIZE: IVec2 = ivec2(56, 42);

/// The panel that describes the selected level.
pub struct Card {
    pub level: CampaignLevel,
    pub goal: String,
    /// The times for two stars and for three.
    pub limits: [String; 2],
    /// The best time, or why there is none.
    pub record: String,
}

impl Card {
    pub(super) fn draw(
        &self,
        canvas: &mut Canvas,
        layout: &MapLayout,
        progress: &CampaignProgress,
        thumbnail: &EditableLevel,
    ) {
        let card = layout.card;
        canvas.nine_slice(art::PANEL.frame(0), card);
        // On a narrow card the name has a row to itself, and the rest goes under it.
        let (picture, name, goal, limits) = if card.size().x == WIDE_CARD_WIDTH {
            let left = ivec2(card.min.x + 72, card.centre().y);
            (
                left - ivec2(36, 0),
                left - ivec2(0, 9),
                left + ivec2(0, 12),
                left + ivec2(276, -8),
            )
        } else {
            let at = |x, y| card.min + ivec2(x, y);
            (at(36, 58), at(10, 19), at(72, 43), at(72, 43 + LINE))
        };
        minimap::draw_thumbnail(canvas, thumbnail, Rect::around(picture, THUMBNAIL_SIZE));
        Font::Large.write(canvas, &text::campaign_level_name(self.level), name);
        Font::Small.write(&mut canvas.with(Palette::Dim), &self.goal, goal);
        let mut left = limits;
        for (count, limit) in (2..).zip(&self.limits) {
            stars::draw_row(canvas, count, count, left - IVec2::Y);
            left.x += count as i32 * stars::PITCH + 4;
            Font::Small.write(canvas, limit, left);
            left.x += Font::Small.width(limit) + 12;
        }
        let has_time = progress.stars(self.level) > 0;
        let mut record = canvas.with(if has_time {
            Palette::Accent
        } else {
            Palette::Dim
        });
        Font::Small.write(&mut record, &self.record, limits + ivec2(0, LINE + 1));
        draw_button(canvas, layout.play, progress.is_open(self.level));
        draw_heading(canvas, layout, self.level.world_index(), progress);
    }
}

fn draw_heading(
    canvas: &mut Canvas,
    layout: &MapLayout,
    world: usize,
    progress: &CampaignProgress,
) {
    canvas.nine_slice(art::PANEL.frame(0), layout.title);
    Font::Large.centre(canvas, &text::world_name(world), layout.title.centre());
    for (target, area) in layout.targets(world) {
        let icon = match target {
            Target::Back => art::CHEVRON.frame(0),
            Target::World(step) if layout.pitch.x == 0 => art::ARROW.frame((1 + step) as usize),
            Target::World(step) => art::ARROW.frame((2 - step) as usize),
            Target::CampaignLevel(_) | Target::Play => continue,
        };
        widgets::icon_button(canvas, icon, area);
    }
    let total = tr!(
        "map-card-total-stars",
        earned = progress.total_stars(),
        total = 3 * CAMPAIGN_LEVELS
    );
    let size = ivec2(Font::Small.width(&total) + 26, 20);
    let has_room = layout.corner.x - size.x > layout.arrows[1].max.x;
    let right = if has_room {
        layout.corner
    } else {
        ivec2(layout.card.max.x - 8, layout.card.min.y + 18)
    };
    let plate = Rect::new(right - size / ivec2(1, 2), size);
    canvas.nine_slice(art::PLATE.frame(0), plate);
    stars::draw_row(canvas, 1, 1, plate.min + ivec2(5, 9));
    Font::Small.right(canvas, &total, right - ivec2(7, 0));
}

fn draw_button(canvas: &mut Canvas, button: Rect, is_open: bool) {
    canvas.nine_slice(art::BUTTON.frame(is_open.into()), button);
    if is_open {
        canvas
            .with(Palette::Accent)
            .centre(art::PLAY.frame(0), button.centre() - ivec2(0, 7));
        Font::Small.centre(canvas, &tr!("map-card-play"), button.centre() + ivec2(0, 8));
    } else {
        canvas.centre(art::PADLOCK.frame(0), button.centre());
    }
}
