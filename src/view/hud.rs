//! The top of the screen: scores, tags and buttons.

use glam::{IVec2, ivec2};

use super::text::Font;
use super::{Layout, Paint, Pen, Rect, Style, art, widgets};
use crate::play::Game;
use crate::rules::Goal;

const PLATE_HEIGHT: i32 = 26;

/// What takes taps for the pause or menu button, and for the sound button.
pub fn buttons(layout: &Layout) -> [Rect; 2] {
    let side = layout.hud.size().y;
    let corner = Rect::new(layout.hud.max - side - ivec2(2, 0), IVec2::splat(side));
    [corner, corner.moved(ivec2(-side, 0))]
}

pub fn draw_buttons(pen: &mut Pen, layout: &Layout, icon: art::Strip, muted: bool) {
    let [main, sound] = buttons(layout);
    widgets::icon_button(pen, icon.frame(0), main);
    widgets::icon_button(pen, art::SPEAKER.frame(muted.into()), sound);
}

/// A replay has no `best`. Gives the place where the next plate would start.
pub fn draw_scores(
    pen: &mut Pen,
    layout: &Layout,
    style: Style,
    game: &Game,
    best: Option<u64>,
) -> IVec2 {
    let mut left = ivec2(layout.hud.min.x + 4, layout.hud.centre().y);
    let mut plate = |pen: &mut Pen, icon: (Rect, Paint), count: u64, paint: Paint| {
        // Alone, there is room for two digits, so that the plates seldom shift.
        let size = ivec2(
            widgets::tally_width(count.max(if game.is_match() { 0 } else { 10 })) + 12,
            PLATE_HEIGHT,
        );
        pen.boxed(
            art::PLATE.frame(0),
            Rect::new(left - ivec2(0, size.y / 2), size),
        );
        widgets::tally(pen, icon, count, paint, left + ivec2(5, 0));
        left += if layout.beside {
            ivec2(0, size.y + 3)
        } else {
            ivec2(size.x + 3, 0)
        };
    };
    let world = game.world();
    if game.is_match() {
        for (seat, snake) in world.snakes().iter().enumerate() {
            // In a duel there is nothing to eat, so the trail is the score.
            let count = if world.rules().goal == Goal::Duel {
                snake.len() as u64
            } else {
                snake.score()
            };
            let portrait = (art::PORTRAIT.frame(0), Paint::Skin(style.skin_of(seat)));
            plate(
                &mut pen.faded(if snake.alive() { 1.0 } else { 0.5 }),
                portrait,
                count,
                Paint::Plain,
            );
        }
    } else {
        plate(
            pen,
            (style.food.playing(1.0), Paint::Plain),
            world.snakes()[0].score(),
            Paint::Plain,
        );
        best.into_iter().for_each(|best| {
            plate(
                pen,
                (art::CROWN.frame(0), Paint::Plain),
                best,
                Paint::Accent,
            )
        });
    }
    left
}

/// Small plates of text that follow the scores from `left`, and go on below a full HUD.
pub fn draw_tags(pen: &mut Pen, layout: &Layout, mut left: IVec2, tags: &[(String, Paint)]) {
    const HEIGHT: i32 = 20;
    let end = buttons(layout)[1].min.x;
    for (text, paint) in tags {
        let width = Font::Small.width(text) + 12;
        if left.x + width > end {
            left = ivec2(
                layout.hud.min.x + 4,
                (left.y + HEIGHT + 2).max(layout.hud.max.y + HEIGHT / 2),
            );
        }
        pen.boxed(
            art::PLATE.frame(0),
            Rect::new(left - ivec2(0, HEIGHT / 2), ivec2(width, HEIGHT)),
        );
        Font::Small.write(&mut pen.with(*paint), text, left + ivec2(6, 0));
        left += if layout.beside {
            ivec2(0, HEIGHT + 2)
        } else {
            ivec2(width + 3, 0)
        };
    }
}
