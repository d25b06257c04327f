//! Measures, wraps and draws text in the bitmap font.

use glam::{IVec2, ivec2};

use super::art;
use crate::view::Canvas;

/// The distance between lines of small text.
pub const LINE: i32 = 14;

/// A size of the bitmap font.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Font {
    /// Covers Latin-1.
    Small,
    /// Covers ASCII, and is outlined so that it is legible on any background.
    Large,
}

impl Font {
    fn glyph(self, c: char) -> usize {
        match c {
            ' '..='~' => c as usize - 0x20,
            '\u{a0}'..='ÿ' if self == Self::Small => c as usize - 0x41,
            '‘' | '’' => self.glyph('\''),
            '“' | '”' => self.glyph('"'),
            '…' => self.glyph('.'),
            '–' | '—' => self.glyph('-'),
            _ if c.is_whitespace() => self.glyph(' '),
            _ => self.glyph('?'),
        }
    }

    fn advance(self, c: char) -> i32 {
        let width = i32::from(art::GLYPH_WIDTHS[self.glyph(c)]) + 1;
        if self == Self::Small {
            width
        } else {
            2 * width
        }
    }

    pub fn width(self, text: &str) -> i32 {
        (text.chars().map(|c| self.advance(c)).sum::<i32>() - 1).max(0)
    }

    /// Draws left-aligned text. `left` is level with the middle of a capital letter.
    pub fn write(self, canvas: &mut Canvas, text: &str, mut left: IVec2) {
        let (strip, corner) = match self {
            Self::Small => (art::GLYPH, ivec2(0, -9)),
            Self::Large => (art::LARGE_GLYPH, ivec2(-1, -18)),
        };
        for c in text.chars() {
            if c != ' ' {
                canvas.put(strip.frame(self.glyph(c)), left + corner);
            }
            left.x += self.advance(c);
        }
    }

    pub fn centre(self, canvas: &mut Canvas, text: &str, centre: IVec2) {
        self.write(canvas, text, centre - ivec2(self.width(text) / 2, 0));
    }

    pub fn right(self, canvas: &mut Canvas, text: &str, right: IVec2) {
        self.write(canvas, text, right - ivec2(self.width(text), 0));
    }
}

/// Breaks small text into at most `max_lines` lines of `width`. Dots end a text that does not fit.
pub fn wrap(text: &str, width: i32, max_lines: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() && lines.len() < max_lines {
        let end = fitting_bytes(rest, width);
        if end < rest.len() && lines.len() + 1 == max_lines {
            let end = fitting_bytes(rest, width - Font::Small.width(" ..."));
            lines.push(format!("{}...", rest[..end].trim_end()));
        } else {
            let space = rest[..end]
                .rfind(' ')
                .filter(|_| end < rest.len() && !rest[end..].starts_with(' '));
            let (line, after) = rest.split_at(space.unwrap_or(end));
            lines.push(line.to_owned());
            rest = after.trim_start();
        }
    }
    lines
}

/// The length in bytes of the longest start of `text` that fits in `width`.
fn fitting_bytes(text: &str, mut width: i32) -> usize {
    let overflows = |&(_, c): &(usize, char)| {
        width -= Font::Small.advance(c);
        width < -1
    };
    text.char_indices()
        .find(overflows)
        .map_or(text.len(), |(index, _)| index)
}
