//! Turns art pixels into sprites on the screen.

use glam::{IVec2, Vec2};

use super::{Palette, Rect, Sprite, Theme};

/// At a fractional scale some pixel centres fall exactly between two texels. This settles the tie
/// the same way on every GPU and in every frame.
const TIE_BREAK: f32 = 1.0 / 512.0;

/// Draws in art pixels. Each `with`-like method lends a changed pen for a while.
pub struct Canvas<'a> {
    sprites: &'a mut Vec<Sprite>,
    nib: Nib,
}

#[derive(Clone, Copy)]
struct Nib {
    /// The screen pixel of art pixel `[0, 0]`, and screen pixels to an art pixel.
    origin: Vec2,
    scale: f32,
    clip: Rect,
    theme_row: usize,
    paint: Palette,
    alpha: u8,
    stippled: bool,
}

impl<'a> Canvas<'a> {
    pub fn new(sprites: &'a mut Vec<Sprite>, screen: IVec2, scale: f32, theme: &Theme) -> Self {
        let nib = Nib {
            origin: Vec2::ZERO,
            scale,
            clip: Rect::new(IVec2::ZERO, screen),
            theme_row: theme.first_row(),
            paint: Palette::Plain,
            alpha: u8::MAX,
            stippled: false,
        };
        Self { sprites, nib }
    }

    fn lend(&mut self, nib: Nib) -> Canvas<'_> {
        Canvas {
            sprites: self.sprites,
            nib,
        }
    }

    pub fn with(&mut self, paint: Palette) -> Canvas<'_> {
        self.lend(Nib { paint, ..self.nib })
    }

    pub fn themed(&mut self, theme: &Theme) -> Canvas<'_> {
        self.lend(Nib {
            theme_row: theme.first_row(),
            ..self.nib
        })
    }

    pub fn faded(&mut self, opacity: f32) -> Canvas<'_> {
        let alpha = (f32::from(self.nib.alpha) * opacity.clamp(0.0, 1.0)) as u8;
        self.lend(Nib { alpha, ..self.nib })
    }

    pub fn stippled(&mut self) -> Canvas<'_> {
        self.lend(Nib {
            stippled: true,
            ..self.nib
        })
    }

    pub fn clipped(&mut self, area: Rect) -> Canvas<'_> {
        let clip = self
            .nib
            .clip
            .within(self.covered(self.to_screen(area.min.as_vec2()), area.size()));
        self.lend(Nib { clip, ..self.nib })
    }

    /// Moved by whole screen pixels, so nothing shimmers.
    #[inline]
    pub fn shifted(&mut self, by: Vec2) -> Canvas<'_> {
        let origin = self.nib.origin - ceil(-0.5 - by * self.nib.scale).as_vec2();
        self.lend(Nib { origin, ..self.nib })
    }

    pub fn placed(&mut self, origin: IVec2, scale: f32) -> Canvas<'_> {
        self.lend(Nib {
            origin: origin.as_vec2(),
            scale,
            ..self.nib
        })
    }

    /// False once it is clipped to nothing.
    pub fn is_in_view(&self) -> bool {
        !self.nib.clip.is_empty()
    }

    /// The art pixels that can be seen.
    pub fn view(&self) -> Rect {
        let art = |corner: IVec2| (corner.as_vec2() - self.nib.origin) / self.nib.scale;
        let Rect { min, max } = self.nib.clip;
        Rect {
            min: art(min).floor().as_ivec2(),
            max: art(max).ceil().as_ivec2(),
        }
    }

    /// On the grid of art pixels, for things that stand still.
    pub fn put(&mut self, frame: Rect, corner: IVec2) {
        self.stretch(frame, Rect::new(corner, frame.size()));
    }

    pub fn centre(&mut self, frame: Rect, centre: IVec2) {
        self.stretch(frame, Rect::around(centre, frame.size()));
    }

    /// On the nearest screen pixel, for things that move.
    pub fn float(&mut self, frame: Rect, centre: Vec2) {
        self.shifted(centre).centre(frame, IVec2::ZERO);
    }

    pub fn stretch(&mut self, frame: Rect, over: Rect) {
        let corner = self.to_screen(over.min.as_vec2());
        let area = self.covered(corner, over.size()).within(self.nib.clip);
        if area.is_empty() {
            return;
        }
        // One texel stretched has no need to advance, and then cannot run into its neighbour.
        let stretched = frame.size().cmpne(over.size());
        let texels_per_pixel =
            Vec2::select(stretched, Vec2::ZERO, Vec2::splat(1.0 / self.nib.scale));
        let start = Vec2::select(stretched, Vec2::splat(0.5), Vec2::splat(TIE_BREAK));
        self.sprites.push(Sprite {
            area,
            texel: frame.min.as_vec2() + start + (area.min.as_vec2() - corner) * texels_per_pixel,
            texels_per_pixel,
            palette: (self.nib.theme_row + self.nib.paint.row()) as u8,
            alpha: self.nib.alpha,
            stippled: self.nib.stippled,
        });
    }

    /// A box of any size: the frame's corners as they are, and its middle row and column stretched.
    pub fn boxed(&mut self, frame: Rect, over: Rect) {
        let rim = (frame.size() - 1) / 2;
        let cuts = |rect: Rect| [rect.min, rect.min + rim, rect.max - rim, rect.max];
        let (from, to) = (cuts(frame), cuts(over));
        for part in Rect::new(IVec2::ZERO, IVec2::splat(3)).points() {
            let (x, y) = (part.x as usize, part.y as usize);
            let piece = |cuts: [IVec2; 4]| Rect {
                min: IVec2::new(cuts[x].x, cuts[y].y),
                max: IVec2::new(cuts[x + 1].x, cuts[y + 1].y),
            };
            self.stretch(piece(from), piece(to));
        }
    }

    fn to_screen(&self, art: Vec2) -> Vec2 {
        self.nib.origin + art * self.nib.scale
    }

    /// The screen pixels whose centres lie in a box of `size` art pixels.
    #[inline]
    fn covered(&self, corner: Vec2, size: IVec2) -> Rect {
        let edge = |at: Vec2| ceil(at - 0.5 - TIE_BREAK * self.nib.scale);
        Rect {
            min: edge(corner),
            max: edge(corner + size.as_vec2() * self.nib.scale),
        }
    }
}

/// On plain x86-64 the standard library's is a call, and a cast checks its range. Together they
/// took a fifth of a crowded frame. This is exact within four million pixels of the screen.
#[inline]
fn ceil(point: Vec2) -> IVec2 {
    /// Floats near this one are a whole number apart, so adding it rounds.
    const ROUNDER: f32 = (3 << 22) as f32;
    let ceil = |x: f32| {
        let rounded = x + ROUNDER;
        let nearest = rounded.to_bits().wrapping_sub(ROUNDER.to_bits()) as i32;
        nearest.wrapping_add((rounded - ROUNDER < x).into())
    };
    IVec2::new(ceil(point.x), ceil(point.y))
}

#[test]
fn ceil_agrees_with_the_standard_library() {
    for eighths in (-2000..2000)
        .chain(-8_000_100..-8_000_000)
        .chain(8_000_000..8_000_100)
    {
        let point = Vec2::new(eighths as f32 / 8.0, eighths as f32 / 7.0);
        assert_eq!(ceil(point), point.ceil().as_ivec2());
    }
}
