//! Turns drawing calls in art pixels into sprites in screen pixels.

use glam::{IVec2, Vec2};

use crate::view::{Palette, Rect, Sprite, Theme};

/// At a fractional scale some pixel centres fall exactly between two texels. This settles the tie
/// the same way on every GPU and in every frame.
const TIE_BREAK: f32 = 1.0 / 512.0;

/// Collects sprites. Methods such as `with`, `faded` and `clipped` return a canvas that draws to
/// the same list with one setting changed.
pub struct Canvas<'a> {
    sprites: &'a mut Vec<Sprite>,
    state: DrawState,
}

#[derive(Clone, Copy)]
struct DrawState {
    /// The screen pixel of art pixel `[0, 0]`.
    origin: Vec2,
    /// Screen pixels per art pixel.
    scale: f32,
    clip: Rect,
    theme_row: usize,
    palette: Palette,
    alpha: u8,
    stippled: bool,
}

impl<'a> Canvas<'a> {
    pub fn new(
        sprites: &'a mut Vec<Sprite>,
        window_size: IVec2,
        scale: f32,
        theme: &Theme,
    ) -> Self {
        let state = DrawState {
            origin: Vec2::ZERO,
            scale,
            clip: Rect::new(IVec2::ZERO, window_size),
            theme_row: theme.first_row(),
            palette: Palette::Plain,
            alpha: u8::MAX,
            stippled: false,
        };
        Self { sprites, state }
    }

    fn with_state(&mut self, state: DrawState) -> Canvas<'_> {
        Canvas {
            sprites: self.sprites,
            state,
        }
    }

    /// Draws in another palette of the same theme.
    pub fn with(&mut self, palette: Palette) -> Canvas<'_> {
        self.with_state(DrawState {
            palette,
            ..self.state
        })
    }

    pub fn themed(&mut self, theme: &Theme) -> Canvas<'_> {
        self.with_state(DrawState {
            theme_row: theme.first_row(),
            ..self.state
        })
    }

    pub fn faded(&mut self, opacity: f32) -> Canvas<'_> {
        let alpha = (f32::from(self.state.alpha) * opacity.clamp(0.0, 1.0)) as u8;
        self.with_state(DrawState {
            alpha,
            ..self.state
        })
    }

    /// Draws only every second screen pixel.
    pub fn stippled(&mut self) -> Canvas<'_> {
        self.with_state(DrawState {
            stippled: true,
            ..self.state
        })
    }

    pub fn clipped(&mut self, area: Rect) -> Canvas<'_> {
        let clip = self
            .state
            .clip
            .within(self.covered(self.to_screen(area.min.as_vec2()), area.size()));
        self.with_state(DrawState { clip, ..self.state })
    }

    /// Moves the origin by art pixels. The move is rounded to screen pixels, so nothing shimmers.
    #[inline]
    pub fn shifted(&mut self, by: Vec2) -> Canvas<'_> {
        let origin = self.state.origin - ceil(-0.5 - by * self.state.scale).as_vec2();
        self.with_state(DrawState {
            origin,
            ..self.state
        })
    }

    /// Sets the origin, in screen pixels, and the scale.
    pub fn placed(&mut self, origin: IVec2, scale: f32) -> Canvas<'_> {
        self.with_state(DrawState {
            origin: origin.as_vec2(),
            scale,
            ..self.state
        })
    }

    /// False if the canvas is clipped to nothing.
    pub fn is_in_view(&self) -> bool {
        !self.state.clip.is_empty()
    }

    /// The art pixels that can be seen.
    pub fn view(&self) -> Rect {
        let art = |corner: IVec2| (corner.as_vec2() - self.state.origin) / self.state.scale;
        let Rect { min, max } = self.state.clip;
        Rect {
            min: art(min).floor().as_ivec2(),
            max: art(max).ceil().as_ivec2(),
        }
    }

    /// Draws a frame with its top left at `corner`. Use it for things that stand still.
    pub fn put(&mut self, frame: Rect, corner: IVec2) {
        self.stretch(frame, Rect::new(corner, frame.size()));
    }

    /// Draws a frame centred on an art pixel.
    pub fn centre(&mut self, frame: Rect, centre: IVec2) {
        self.stretch(frame, Rect::around(centre, frame.size()));
    }

    /// Draws a frame centred on the nearest screen pixel. Use it for things that move.
    pub fn centre_smooth(&mut self, frame: Rect, centre: Vec2) {
        self.shifted(centre).centre(frame, IVec2::ZERO);
    }

    /// Draws a frame over an area. Along an axis where their sizes differ, the frame's first texel
    /// is repeated.
    pub fn stretch(&mut self, frame: Rect, over: Rect) {
        let corner = self.to_screen(over.min.as_vec2());
        let area = self.covered(corner, over.size()).within(self.state.clip);
        if area.is_empty() {
            return;
        }
        // A stretched axis stays on one texel, so it cannot run into the next frame.
        let stretched = frame.size().cmpne(over.size());
        let texels_per_pixel =
            Vec2::select(stretched, Vec2::ZERO, Vec2::splat(1.0 / self.state.scale));
        let start = Vec2::select(stretched, Vec2::splat(0.5), Vec2::splat(TIE_BREAK));
        self.sprites.push(Sprite {
            area,
            texel: frame.min.as_vec2() + start + (area.min.as_vec2() - corner) * texels_per_pixel,
            texels_per_pixel,
            palette: (self.state.theme_row + self.state.palette.row()) as u8,
            alpha: self.state.alpha,
            stippled: self.state.stippled,
        });
    }

    /// Draws a box of any size. The frame's corners keep their size, and its middle row and column
    /// are stretched.
    pub fn nine_slice(&mut self, frame: Rect, over: Rect) {
        let rim = (frame.size() - 1) / 2;
        let cuts = |rect: Rect| [rect.min, rect.min + rim, rect.max - rim, rect.max];
        let from = cuts(frame);
        let to = cuts(over);
        for part in Rect::new(IVec2::ZERO, IVec2::splat(3)).points() {
            let x = part.x as usize;
            let y = part.y as usize;
            let piece = |cuts: [IVec2; 4]| Rect {
                min: IVec2::new(cuts[x].x, cuts[y].y),
                max: IVec2::new(cuts[x + 1].x, cuts[y + 1].y),
            };
            self.stretch(piece(from), piece(to));
        }
    }

    fn to_screen(&self, art: Vec2) -> Vec2 {
        self.state.origin + art * self.state.scale
    }

    /// The screen pixels whose centres lie in a box of `size` art pixels.
    #[inline]
    fn covered(&self, corner: Vec2, size: IVec2) -> Rect {
        let edge = |at: Vec2| ceil(at - 0.5 - TIE_BREAK * self.state.scale);
        Rect {
            min: edge(corner),
            max: edge(corner + size.as_vec2() * self.state.scale),
        }
    }
}

/// A fast `ceil` to integers, exact within four million pixels of the screen. On baseline x86-64
/// the standard one is a function call and the cast checks its range, which together took a fifth
/// of a crowded frame.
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
