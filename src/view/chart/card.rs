//! What lies over the map: the world's name at the top, and the chosen level at the bottom.

use glam::{IVec2, ivec2};

use super::plan::WIDE_CARD;
use super::{Plan, Target};
use crate::edit::Sketch;
use crate::level::{Draft, LANDS, STOPS, Stop};

use crate::save::Progress;
use crate::view::art;
use crate::view::text::{Font, LINE};
use crate::view::{Paint, Pen, Rect, miniature, stars, widgets};

/// The room for a level's picture.
const PICTURE: IVec2 = ivec2(56, 42);

pub struct Card {
    pub stop: Stop,
    pub goal: String,
    /// The times for two stars and for three.
    pub limits: [String; 2],
    /// The best time, or why there is none.
    pub record: String,
}

impl Card {
    pub(super) fn draw(&self, pen: &mut Pen, plan: &Plan, progress: &Progress) {
        let (card, level) = (plan.card, self.stop.level());
        pen.boxed(art::PANEL.frame(0), card);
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
        let sketch = Sketch::new(Draft::of(level.clone()));
        miniature::draw(pen, &sketch, Rect::around(picture, PICTURE));
        Font::Large.write(pen, &level.name, name);
        Font::Small.write(&mut pen.with(Paint::Dim), &self.goal, goal);
        let mut left = limits;
        for (count, limit) in (2..).zip(&self.limits) {
            stars::draw_row(pen, count, count, left - IVec2::Y);
            left.x += count as i32 * stars::PITCH + 4;
            Font::Small.write(pen, limit, left);
            left.x += Font::Small.width(limit) + 12;
        }
        let has_time = progress.stars(self.stop) > 0;
        let mut record = pen.with(if has_time { Paint::Accent } else { Paint::Dim });
        Font::Small.write(&mut record, &self.record, limits + ivec2(0, LINE + 1));
        draw_button(pen, plan.play, progress.is_open(self.stop));
        draw_heading(pen, plan, self.stop.land(), progress);
    }
}

fn draw_heading(pen: &mut Pen, plan: &Plan, land: usize, progress: &Progress) {
    pen.boxed(art::PANEL.frame(0), plan.title);
    Font::Large.centre(pen, LANDS[land], plan.title.centre());
    for (target, area) in plan.targets(land) {
        let icon = match target {
            Target::Back => art::CHEVRON.frame(0),
            Target::Land(way) if plan.pitch.x == 0 => art::ARROW.frame((1 + way) as usize),
            Target::Land(way) => art::ARROW.frame((2 - way) as usize),
            Target::Stop(_) | Target::Play => continue,
        };
        widgets::icon_button(pen, icon, area);
    }
    let total = format!("{}/{}", progress.all_stars(), 3 * STOPS);
    let size = ivec2(Font::Small.width(&total) + 26, 20);
    let has_room = plan.corner.x - size.x > plan.arrows[1].max.x;
    let right = if has_room {
        plan.corner
    } else {
        ivec2(plan.card.max.x - 8, plan.card.min.y + 18)
    };
    let plate = Rect::new(right - size / ivec2(1, 2), size);
    pen.boxed(art::PLATE.frame(0), plate);
    stars::draw_row(pen, 1, 1, plate.min + ivec2(5, 9));
    Font::Small.right(pen, &total, right - ivec2(7, 0));
}

fn draw_button(pen: &mut Pen, button: Rect, is_open: bool) {
    pen.boxed(art::BUTTON.frame(is_open.into()), button);
    if is_open {
        (pen.with(Paint::Accent)).centre(art::PLAY.frame(0), button.centre() - ivec2(0, 7));
        Font::Small.centre(pen, "Play", button.centre() + ivec2(0, 8));
    } else {
        pen.centre(art::PADLOCK.frame(0), button.centre());
    }
}
