//! What lies over the map: the world's name at the top, and the chosen level at the bottom.

use glam::{IVec2, ivec2};

use super::plan::WIDE_CARD;
use super::{MapLayout, Target};
use crate::edit::EditableLevel;
use crate::level::{CAMPAIGN_LEVELS, CampaignLevel, UnvalidatedLevel, WORLDS};

use crate::save::CampaignProgress;
use crate::view::art;
use crate::view::text::{Font, LINE};
use crate::view::{Canvas, Palette, Rect, miniature, stars, widgets};

/// The room for a level's picture.
const PICTURE: IVec2 = ivec2(56, 42);

pub struct Card {
    pub stop: CampaignLevel,
    pub goal: String,
    /// The times for two stars and for three.
    pub limits: [String; 2],
    /// The best time, or why there is none.
    pub record: String,
}

impl Card {
    pub(super) fn draw(&self, canvas: &mut Canvas, plan: &MapLayout, progress: &CampaignProgress) {
        let (card, level) = (plan.card, self.stop.level());
        canvas.boxed(art::PANEL.frame(0), card);
        // On a narrow card the name has a row to itself, and the rest goes under it.
        let (picture, name, goal, limits) = if card.size().x == WIDE_CARD {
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
        let sketch = EditableLevel::new(UnvalidatedLevel::of(level.clone()));
        miniature::draw(canvas, &sketch, Rect::around(picture, PICTURE));
        Font::Large.write(canvas, &level.name, name);
        Font::Small.write(&mut canvas.with(Palette::Dim), &self.goal, goal);
        let mut left = limits;
        for (count, limit) in (2..).zip(&self.limits) {
            stars::draw_row(canvas, count, count, left - IVec2::Y);
            left.x += count as i32 * stars::PITCH + 4;
            Font::Small.write(canvas, limit, left);
            left.x += Font::Small.width(limit) + 12;
        }
        let has_time = progress.stars(self.stop) > 0;
        let mut record = canvas.with(if has_time {
            Palette::Accent
        } else {
            Palette::Dim
        });
        Font::Small.write(&mut record, &self.record, limits + ivec2(0, LINE + 1));
        draw_button(canvas, plan.play, progress.is_open(self.stop));
        draw_heading(canvas, plan, self.stop.world_index(), progress);
    }
}

fn draw_heading(canvas: &mut Canvas, plan: &MapLayout, land: usize, progress: &CampaignProgress) {
    canvas.boxed(art::PANEL.frame(0), plan.title);
    Font::Large.centre(canvas, WORLDS[land], plan.title.centre());
    for (target, area) in plan.targets(land) {
        let icon = match target {
            Target::Back => art::CHEVRON.frame(0),
            Target::Land(way) if plan.pitch.x == 0 => art::ARROW.frame((1 + way) as usize),
            Target::Land(way) => art::ARROW.frame((2 - way) as usize),
            Target::CampaignLevel(_) | Target::Play => continue,
        };
        widgets::icon_button(canvas, icon, area);
    }
    let total = format!("{}/{}", progress.total_stars(), 3 * CAMPAIGN_LEVELS);
    let size = ivec2(Font::Small.width(&total) + 26, 20);
    let has_room = plan.corner.x - size.x > plan.arrows[1].max.x;
    let right = if has_room {
        plan.corner
    } else {
        ivec2(plan.card.max.x - 8, plan.card.min.y + 18)
    };
    let plate = Rect::new(right - size / ivec2(1, 2), size);
    canvas.boxed(art::PLATE.frame(0), plate);
    stars::draw_row(canvas, 1, 1, plate.min + ivec2(5, 9));
    Font::Small.right(canvas, &total, right - ivec2(7, 0));
}

fn draw_button(canvas: &mut Canvas, button: Rect, is_open: bool) {
    canvas.boxed(art::BUTTON.frame(is_open.into()), button);
    if is_open {
        (canvas.with(Palette::Accent)).centre(art::PLAY.frame(0), button.centre() - ivec2(0, 7));
        Font::Small.centre(canvas, "Play", button.centre() + ivec2(0, 8));
    } else {
        canvas.centre(art::PADLOCK.frame(0), button.centre());
    }
}
