//! Draws the HUD: scores, the clock, tags and buttons.

use glam::{IVec2, ivec2};

use super::{stars, widgets};
use crate::play::Game;
use crate::rules::{Goal, World};
use crate::tr;
use crate::view::gfx::font::Font;
use crate::view::{Canvas, Palette, Rect, ScreenLayout, Style, art};

const PLATE_HEIGHT: i32 = 26;

/// The tap targets of the pause or menu button and of the sound button.
pub fn buttons(layout: &ScreenLayout) -> [Rect; 2] {
    let side = layout.hud.size().y;
    let corner = Rect::new(layout.hud.max - side - ivec2(2, 0), IVec2::splat(side));
    [corner, corner.moved(ivec2(-side, 0))]
}

pub fn draw_buttons(canvas: &mut Canvas, layout: &ScreenLayout, icon: art::Strip, muted: bool) {
    let [main, sound] = buttons(layout);
    widgets::icon_button(canvas, icon.frame(0), main);
    widgets::icon_button(canvas, art::SPEAKER.frame(muted.into()), sound);
}

/// Draws the scores, and returns the position for the next plate. A replay has no `best`.
pub fn draw_scores(
    canvas: &mut Canvas,
    layout: &ScreenLayout,
    style: Style,
    game: &Game,
    best: Option<u64>,
) -> IVec2 {
    let mut left = ivec2(layout.hud.min.x + 4, layout.hud.centre().y);
    let world = game.world();
    if let Goal::Burrow(required) = world.rules().goal {
        draw_burrow_goal(canvas, layout, style, world, required, &mut left);
        return left;
    }
    let mut plate = |canvas: &mut Canvas, icon: (Rect, Palette), count: u64, palette: Palette| {
        // A solo game reserves room for two digits, so that the plates seldom shift.
        let width = widgets::tally_width(count.max(if game.is_match() { 0 } else { 10 }));
        let start = draw_plate(canvas, layout, width, &mut left);
        widgets::tally(canvas, icon, count, palette, start);
    };
    if game.is_match() {
        for (seat, snake) in world.snakes().iter().enumerate() {
            // In a duel there is nothing to eat, so the trail is the score.
            let count = if world.rules().goal == Goal::Duel {
                snake.len() as u64
            } else {
                snake.score()
            };
            let portrait = (art::PORTRAIT.frame(0), Palette::Skin(style.skin_of(seat)));
            plate(
                &mut canvas.faded(if snake.alive() { 1.0 } else { 0.5 }),
                portrait,
                count,
                Palette::Plain,
            );
        }
    } else {
        plate(
            canvas,
            (style.food.playing(1.0), Palette::Plain),
            world.snakes()[0].score(),
            Palette::Plain,
        );
        if let Some(best) = best {
            plate(
                canvas,
                (art::CROWN.frame(0), Palette::Plain),
                best,
                Palette::Accent,
            );
        }
    }
    left
}

/// Draws a plate at `left` for contents of this `width`, and moves `left` past it. Returns the
/// position for the contents.
fn draw_plate(canvas: &mut Canvas, layout: &ScreenLayout, width: i32, left: &mut IVec2) -> IVec2 {
    let start = *left;
    let size = ivec2(width + 12, PLATE_HEIGHT);
    canvas.nine_slice(
        art::PLATE.frame(0),
        Rect::new(start - ivec2(0, size.y / 2), size),
    );
    *left += (size + 3) * if layout.beside { IVec2::Y } else { IVec2::X };
    start + ivec2(5, 0)
}

/// Draws the apples eaten and required, or the prompt to go home once the burrow is open.
fn draw_burrow_goal(
    canvas: &mut Canvas,
    layout: &ScreenLayout,
    style: Style,
    world: &World,
    required: u32,
    left: &mut IVec2,
) {
    let needed = tr!("hud-apples-required", count = required);
    let width =
        widgets::tally_width(required.max(10).into()) + Font::Small.width(&needed).max(24) + 2;
    let start = draw_plate(canvas, layout, width, left);
    if world.open_burrow().is_some() {
        canvas.centre(art::BURROW.playing(1.0), start + ivec2(9, 0));
        let centre = start + ivec2(width / 2 + 13, 0);
        let label = if world.winner().is_some() {
            tr!("hud-burrow-reached")
        } else {
            tr!("hud-burrow-open")
        };
        return Font::Small.centre(&mut canvas.with(Palette::Accent), &label, centre);
    }
    let food = style.food.playing(1.0);
    let meals = world.snakes()[0].meals().into();
    widgets::tally(canvas, (food, Palette::Plain), meals, Palette::Plain, start);
    let after = start + ivec2(widgets::tally_width(meals) + 2, 4);
    Font::Small.write(&mut canvas.with(Palette::Dim), &needed, after);
}

/// Draws the time, the stars that can still be earned, and a bar. `time_left` is the share of time
/// that remains before the next star is lost.
pub fn draw_clock(
    canvas: &mut Canvas,
    layout: &ScreenLayout,
    left: &mut IVec2,
    time: &str,
    stars: usize,
    time_left: f32,
) {
    const STARS: i32 = 3 * stars::PITCH;
    let start = draw_plate(canvas, layout, STARS + 6 + Font::Small.width(time), left);
    stars::draw_row(canvas, stars, 3, start - ivec2(0, 3));
    Font::Small.write(canvas, time, start + ivec2(STARS + 6, 0));
    for (fill, share) in [(art::FILL_DARK, 1.0), (art::FILL_ACCENT, time_left)] {
        let size = ivec2((STARS as f32 * share).ceil() as i32, 3);
        canvas.stretch(fill.frame(0), Rect::new(start + ivec2(0, 5), size));
    }
}

/// Draws small labels from `left` onward. Those that do not fit in the HUD continue below it.
pub fn draw_tags(
    canvas: &mut Canvas,
    layout: &ScreenLayout,
    mut left: IVec2,
    tags: &[(String, Palette)],
) {
    const HEIGHT: i32 = 20;
    let end = buttons(layout)[1].min.x;
    for (text, palette) in tags {
        let width = Font::Small.width(text) + 12;
        if left.x + width > end {
            left = ivec2(
                layout.hud.min.x + 4,
                (left.y + HEIGHT + 2).max(layout.hud.max.y + HEIGHT / 2),
            );
        }
        canvas.nine_slice(
            art::PLATE.frame(0),
            Rect::new(left - ivec2(0, HEIGHT / 2), ivec2(width, HEIGHT)),
        );
        Font::Small.write(&mut canvas.with(*palette), text, left + ivec2(6, 0));
        left += if layout.beside {
            ivec2(0, HEIGHT + 2)
        } else {
            ivec2(width + 3, 0)
        };
    }
}
