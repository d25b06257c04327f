//! The game's name in lettering, and its icon.

use glam::{IVec2, Vec2, ivec2, vec2};

use crate::font::Font;
use crate::picture::{CLEAR, Picture};
use crate::sheet::Sheet;
use crate::{head, pixel_art, snake};

pub const ICON_SIDE: i32 = 32;

pub fn add(sheet: &mut Sheet) {
    let font = Font::load();
    sheet.add(
        "logo",
        [
            word(&font, "Grass", ['g', 'h', 'i']),
            word(&font, "Snake", ['Z', 'Y', 'y']),
        ],
    );
}

/// Letters three times the usual size that bob along a wave, lit from above.
fn word(font: &Font, text: &str, [light, body, shade]: [char; 3]) -> Picture {
    let mut line = Picture::blank(ivec2(112, 34));
    let mut x = 0;
    for (c, bob) in text.chars().zip([2, 4, 2, 0, 2]) {
        let smooth = font.glyph(c).doubled().doubled();
        let letter = Picture::new(smooth.size * 3 / 4, |p| smooth.get((p * 4 + 2) / 3));
        let lit = letter.repainted(|p| {
            if !letter.has(p - IVec2::Y) || !letter.has(p - IVec2::X) {
                light
            } else if p.y + (p.x + p.y) % 2 > 28 {
                shade
            } else {
                body
            }
        });
        line.stamp(&lit, ivec2(x, bob - 8));
        x += letter.size.x + 2;
    }
    let line = Picture::new(ivec2(x - 2, line.size.y), |p| line.get(p));
    line.outlined('N').outlined('N').shadowed('N', ivec2(0, 2))
}

/// The icon: the snake's head on a square of lawn.
pub fn icon() -> Picture {
    let size = IVec2::splat(ICON_SIDE);
    let mut snake = Picture::centred(size + 2, |p| {
        if p.y > 0.0 {
            snake::body_ink(vec2(p.x, 0.0), 6.0)
        } else {
            CLEAR
        }
    });
    let head = head::head(Vec2::NEG_Y, 0.0);
    snake.stamp(
        &head.repainted(|p| if head.get(p) == 'o' { 'm' } else { head.get(p) }),
        ivec2(3, 6),
    );
    let mut icon = Picture::new(size, |p| {
        if (p.x / 8 + p.y / 8) % 2 == 0 {
            '1'
        } else {
            '2'
        }
    });
    icon.stamp(&head::tongue(Vec2::NEG_Y, 4.0), ivec2(6, -1));
    icon.stamp(&snake.edged('o').shadowed('s', ivec2(2, 2)), ivec2(-3, -3));
    for x in [6, 16] {
        icon.stamp(&pixel_art::sprite("eye"), ivec2(x, 15));
        icon.stamp(&pixel_art::sprite("pupil"), ivec2(x + 3, 17));
    }
    icon
}
