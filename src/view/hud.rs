//! What lies over the board during play: scores, buttons, the D-pad, hints and notices.

use glam::{IVec2, Vec2, ivec2};

use super::text::{self, Font, LINE};
use super::widgets::{self, keycap, keycap_width};
use super::{Layout, Paint, Pen, Rect, Sight, Style, art};
use crate::play::{Game, nearest};
use crate::rules::{Direction, Goal};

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

/// The arm of the D-pad under a finger. Thumbs miss, so its corners and a rim count too.
pub fn dpad_arm(layout: &Layout, position: Vec2) -> Option<Direction> {
    let dpad = layout
        .dpad
        .filter(|dpad| dpad.grown(8).contains(layout.locate(position)))?;
    Some(nearest(position / layout.scale - dpad.centre().as_vec2()))
}

pub fn dpad_button(dpad: Rect, way: Direction) -> Rect {
    let arm = dpad.size() / 3;
    Rect::new(dpad.min + (way.offset() + 1) * arm, arm)
}

pub fn draw_dpad(pen: &mut Pen, dpad: Rect, pressed: Option<Direction>) {
    pen.boxed(
        art::PLATE.frame(0),
        Rect::around(dpad.centre(), dpad.size() / 3).grown(6),
    );
    for way in Direction::ALL {
        let (button, is_down) = (dpad_button(dpad, way), pressed == Some(way));
        pen.boxed(
            if is_down {
                art::BUTTON.frame(1)
            } else {
                art::DPAD.frame(0)
            },
            button,
        );
        pen.centre(
            art::LARGE_ARROW.frame(way as usize),
            button.centre() - IVec2::Y * i32::from(!is_down),
        );
    }
}

/// Stand for the two halves of the screen, which turn the snake left and right.
pub fn draw_sides(pen: &mut Pen, layout: &Layout) {
    let (side, safe) = (layout.finger.max(32), layout.safe.grown(-8));
    for (way, x) in [
        (Direction::Left, safe.min.x),
        (Direction::Right, safe.max.x - side),
    ] {
        let (button, mut pen) = (
            Rect::new(ivec2(x, safe.max.y - side), IVec2::splat(side)),
            pen.faded(0.75),
        );
        pen.boxed(art::DPAD.frame(0), button);
        pen.centre(art::LARGE_ARROW.frame(way as usize), button.centre());
    }
}

/// What a waiting game says.
pub struct Hint<'a> {
    pub title: &'a str,
    pub about: &'a [&'a str],
    /// Keys to show in front of the prompt.
    pub keys: &'a [&'a str],
    pub prompt: &'a str,
}

pub fn draw_hint(pen: &mut Pen, layout: &Layout, hint: &Hint, sights: &[Sight]) {
    let widest = (layout.field.size().x - 36).min(300);
    let (title, about) = (
        text::wrap(hint.title, widest, 1),
        Vec::from_iter(
            hint.about
                .iter()
                .flat_map(|line| text::wrap(line, widest, 2)),
        ),
    );
    let lines: Vec<_> = title
        .iter()
        .map(|line| (line, Paint::Accent))
        .chain(about.iter().map(|line| (line, Paint::Dim)))
        .collect();
    let caps: i32 = hint.keys.iter().map(|key| keycap_width(key) + 1).sum();
    let gap = if caps > 0 { 4 } else { 0 };
    let prompt = caps + gap + Font::Small.width(hint.prompt);
    let width = lines
        .iter()
        .map(|(line, _)| Font::Small.width(line))
        .fold(prompt, i32::max);
    let size = ivec2(width + 28, LINE * lines.len() as i32 + 38);
    let panel = widgets::clearest(layout.field.grown(-4), size, sights);
    pen.boxed(art::PANEL.frame(0), panel);

    let mut centre = ivec2(panel.centre().x, panel.min.y + 14);
    for (line, paint) in lines {
        Font::Small.centre(&mut pen.with(paint), line, centre);
        centre.y += LINE;
    }
    let mut left = centre + ivec2(-prompt / 2, 5);
    for key in hint.keys {
        keycap(pen, key, left);
        left.x += keycap_width(key) + 1;
    }
    Font::Small.write(pen, hint.prompt, left + ivec2(gap, 0));
}

/// The count before play resumes. It points at the head, which is what the player must find.
pub fn draw_count(pen: &mut Pen, layout: &Layout, count: u32, head: IVec2, heading: Direction) {
    let has_room_above = head.y - 50 > layout.safe.min.y;
    let has_room_below = head.y + 50 < layout.safe.max.y;
    let is_above = has_room_above && (heading != Direction::Up || !has_room_below);
    let toward = if is_above {
        Direction::Down
    } else {
        Direction::Up
    };
    draw_number(pen, count, head - toward.offset() * 36);
    pen.centre(
        art::POINTER.frame(usize::from(is_above)),
        head - toward.offset() * 17,
    );
}

pub fn draw_number(pen: &mut Pen, count: u32, centre: IVec2) {
    pen.boxed(art::PANEL.frame(0), Rect::around(centre, ivec2(30, 32)));
    Font::Large.centre(&mut pen.with(Paint::Accent), &count.to_string(), centre);
}

/// A label as near `centre` as the screen allows, perhaps with the head of a snake in that `skin`.
pub fn draw_name(pen: &mut Pen, layout: &Layout, name: &str, skin: Option<usize>, centre: IVec2) {
    let indent = if skin.is_some() { 24 } else { 0 };
    let size = ivec2(Font::Small.width(name) + 12 + indent, 20);
    let plate = Rect::new(
        (centre - size / 2)
            .min(layout.safe.max - size)
            .max(layout.safe.min),
        size,
    );
    let left = ivec2(plate.min.x, plate.centre().y);
    pen.boxed(art::PLATE.frame(0), plate);
    Font::Small.write(pen, name, left + ivec2(6 + indent, 0));
    if let Some(skin) = skin {
        pen.with(Paint::Skin(skin))
            .centre(art::PORTRAIT.frame(0), left + ivec2(15, 0));
    }
}

/// It stands on `bottom`.
pub fn draw_notice(pen: &mut Pen, layout: &Layout, notice: &str, bottom: i32) {
    let lines = text::wrap(notice, (layout.safe.size().x - 36).min(420), 4);
    let width = lines
        .iter()
        .map(|line| Font::Small.width(line))
        .max()
        .unwrap_or(0);
    let size = ivec2(width + 20, LINE * lines.len() as i32 + 12);
    let panel = Rect::around(ivec2(layout.safe.centre().x, bottom - size.y / 2 - 4), size);
    pen.boxed(art::BUTTON.frame(1), panel);
    for (row, line) in (0..).zip(&lines) {
        Font::Small.centre(
            pen,
            line,
            ivec2(panel.centre().x, panel.min.y + 13 + row * LINE),
        );
    }
}
