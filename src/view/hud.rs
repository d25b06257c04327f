//! The top of the screen: scores, tags and buttons.

use glam::{IVec2, ivec2};

use super::text::Font;
use super::{Canvas, Palette, Rect, ScreenLayout, Style, art, stars, widgets};
use crate::play::Game;
use crate::rules::{Goal, World};

const PLATE_HEIGHT: i32 = 26;

/// What takes taps for the pause or menu button, and for the sound button.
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

/// A replay has no `best`. Gives the place where the next plate would start.
pub fn draw_scores(
    canvas: &mut Canvas,
    layout: &ScreenLayout,
    style: Style,
    game: &Game,
    best: Option<u64>,
) -> IVec2 {
    let mut left = ivec2(layout.hud.min.x + 4, layout.hud.centre().y);
    let world = game.world();
    if let Goal::Burrow(enough) = world.rules().goal {
        draw_errand(canvas, layout, style, world, enough, &mut left);
        return left;
    }
    let mut plate = |canvas: &mut Canvas, icon: (Rect, Palette), count: u64, paint: Palette| {
        // Alone, there is room for two digits, so that the plates seldom shift.
        let width = widgets::tally_width(count.max(if game.is_match() { 0 } else { 10 }));
        let start = draw_plate(canvas, layout, width, &mut left);
        widgets::tally(canvas, icon, count, paint, start);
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
        best.into_iter().for_each(|best| {
            plate(
                canvas,
                (art::CROWN.frame(0), Palette::Plain),
                best,
                Palette::Accent,
            )
        });
    }
    left
}

/// Puts a plate for something of that `width` at `left`, and moves that on. Gives the thing's place.
fn draw_plate(canvas: &mut Canvas, layout: &ScreenLayout, width: i32, left: &mut IVec2) -> IVec2 {
    let (start, size) = (*left, ivec2(width + 12, PLATE_HEIGHT));
    canvas.boxed(
        art::PLATE.frame(0),
        Rect::new(start - ivec2(0, size.y / 2), size),
    );
    *left += (size + 3) * if layout.beside { IVec2::Y } else { IVec2::X };
    start + ivec2(5, 0)
}

/// The apples that are eaten and needed, and then the call to the burrow.
fn draw_errand(
    canvas: &mut Canvas,
    layout: &ScreenLayout,
    style: Style,
    world: &World,
    enough: u32,
    left: &mut IVec2,
) {
    let needed = format!("/{enough}");
    let width =
        widgets::tally_width(enough.max(10).into()) + Font::Small.width(&needed).max(24) + 2;
    let start = draw_plate(canvas, layout, width, left);
    if world.open_burrow().is_some() {
        canvas.centre(art::BURROW.playing(1.0), start + ivec2(9, 0));
        let centre = start + ivec2(width / 2 + 13, 0);
        let call = world.winner().map_or("Go home", |_| "Home!");
        return Font::Small.centre(&mut canvas.with(Palette::Accent), call, centre);
    }
    let (food, meals) = (style.food.playing(1.0), world.snakes()[0].meals().into());
    widgets::tally(canvas, (food, Palette::Plain), meals, Palette::Plain, start);
    let after = start + ivec2(widgets::tally_width(meals) + 2, 4);
    Font::Small.write(&mut canvas.with(Palette::Dim), &needed, after);
}

/// The time, the stars that are still within reach, and a bar with the share that is `spare` of the
/// time for the last of them.
pub fn draw_clock(
    canvas: &mut Canvas,
    layout: &ScreenLayout,
    left: &mut IVec2,
    time: &str,
    stars: usize,
    spare: f32,
) {
    const STARS: i32 = 3 * stars::PITCH;
    let start = draw_plate(canvas, layout, STARS + 6 + Font::Small.width(time), left);
    stars::draw_row(canvas, stars, 3, start - ivec2(0, 3));
    Font::Small.write(canvas, time, start + ivec2(STARS + 6, 0));
    for (fill, share) in [(art::FILL_DARK, 1.0), (art::FILL_ACCENT, spare)] {
        let size = ivec2((STARS as f32 * share).ceil() as i32, 3);
        canvas.stretch(fill.frame(0), Rect::new(start + ivec2(0, 5), size));
    }
}

/// Small plates of text that follow the scores from `left`, and go on below a full HUD.
pub fn draw_tags(
    canvas: &mut Canvas,
    layout: &ScreenLayout,
    mut left: IVec2,
    tags: &[(String, Palette)],
) {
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
        canvas.boxed(
            art::PLATE.frame(0),
            Rect::new(left - ivec2(0, HEIGHT / 2), ivec2(width, HEIGHT)),
        );
        Font::Small.write(&mut canvas.with(*paint), text, left + ivec2(6, 0));
        left += if layout.beside {
            ivec2(0, HEIGHT + 2)
        } else {
            ivec2(width + 3, 0)
        };
    }
}
