//! A grid of inks, and operations on it such as outlining, shadowing and scaling.

use glam::{IVec2, Vec2, ivec2};

/// A colour slot, named by its character in `art/inks.txt`.
pub type Ink = char;
pub const CLEAR: Ink = '.';

/// Points to the light: up, and a little to the left.
pub const LIGHT: Vec2 = Vec2::new(-0.58, -0.81);

const SIDES: [IVec2; 4] = [IVec2::NEG_Y, IVec2::X, IVec2::Y, IVec2::NEG_X];

/// An image whose pixels are inks and not colours.
#[derive(Clone)]
pub struct Picture {
    pub size: IVec2,
    inks: Vec<Ink>,
}

pub fn points(size: IVec2) -> impl Iterator<Item = IVec2> {
    (0..size.y).flat_map(move |y| (0..size.x).map(move |x| ivec2(x, y)))
}

impl Picture {
    pub fn new(size: IVec2, ink_at: impl FnMut(IVec2) -> Ink) -> Self {
        let inks = points(size).map(ink_at).collect();
        Self { size, inks }
    }

    pub fn blank(size: IVec2) -> Self {
        Self::new(size, |_| CLEAR)
    }

    /// Asks for the ink at the centre of each pixel, measured from the centre of the picture.
    pub fn centred(size: IVec2, mut ink_at: impl FnMut(Vec2) -> Ink) -> Self {
        Self::new(size, |p| ink_at(p.as_vec2() + 0.5 - size.as_vec2() / 2.0))
    }

    fn index(&self, p: IVec2) -> Option<usize> {
        let inside = p.cmpge(IVec2::ZERO).all() && p.cmplt(self.size).all();
        inside.then(|| (p.y * self.size.x + p.x) as usize)
    }

    pub fn get(&self, p: IVec2) -> Ink {
        self.index(p).map_or(CLEAR, |index| self.inks[index])
    }

    pub fn has(&self, p: IVec2) -> bool {
        self.get(p) != CLEAR
    }

    pub fn set(&mut self, p: IVec2, ink: Ink) {
        if let Some(index) = self.index(p) {
            self.inks[index] = ink;
        }
    }

    /// Draws the opaque pixels of `other` over this picture.
    pub fn stamp(&mut self, other: &Self, corner: IVec2) {
        for p in points(other.size).filter(|&p| other.has(p)) {
            self.set(corner + p, other.get(p));
        }
    }

    /// Pads or crops evenly on all sides.
    pub fn framed(&self, size: IVec2) -> Self {
        Self::new(size, |p| self.get(p - (size - self.size) / 2))
    }

    /// Changes the ink of every pixel that has one.
    pub fn repainted(&self, mut ink_at: impl FnMut(IVec2) -> Ink) -> Self {
        Self::new(self.size, |p| if self.has(p) { ink_at(p) } else { CLEAR })
    }

    /// Turns the shape's outermost pixels into a line.
    pub fn edged(&self, ink: Ink) -> Self {
        let on_edge = |p| SIDES.iter().any(|&side| !self.has(p + side));
        self.repainted(|p| if on_edge(p) { ink } else { self.get(p) })
    }

    /// Draws a line round the shape, in a picture that is a pixel larger on each side.
    pub fn outlined(&self, ink: Ink) -> Self {
        let near = |p| SIDES.iter().any(|&side| self.has(p + side));
        let mut outlined = Self::new(self.size + 2, |p| if near(p - 1) { ink } else { CLEAR });
        outlined.stamp(self, IVec2::ONE);
        outlined
    }

    /// Lays the shape over its own shadow, keeping it centred.
    pub fn shadowed(&self, ink: Ink, offset: IVec2) -> Self {
        let mut shadowed = Self::blank(self.size + 2 * offset);
        shadowed.stamp(&self.repainted(|_| ink), 2 * offset);
        shadowed.stamp(self, offset);
        shadowed
    }

    pub fn enlarged(&self, times: i32) -> Self {
        Self::new(self.size * times, |p| self.get(p / times))
    }

    /// Scales about the centre, in a picture that is two pixels larger on each side.
    pub fn stretched(&self, by: Vec2) -> Self {
        let middle = self.size.as_vec2() / 2.0;
        Self::centred(self.size + 4, |p| {
            self.get((p / by + middle).floor().as_ivec2())
        })
    }

    /// Twice the size, with stair steps smoothed (the EPX rule).
    pub fn doubled(&self) -> Self {
        Self::new(self.size * 2, |p| {
            let source = p / 2;
            let toward = p % 2 * 2 - 1;
            let beside = |x, y| self.get(source + toward * ivec2(x, y));
            let across = beside(1, 0);
            let along = beside(0, 1);
            let on_diagonal = across == along && across != beside(0, -1) && along != beside(-1, 0);
            if on_diagonal {
                across
            } else {
                self.get(source)
            }
        })
    }
}

/// Picks from a ramp that runs dark to light, for a brightness from -1 to 1.
pub fn tone(ramp: &str, brightness: f32) -> Ink {
    let step = ((brightness + 1.0) / 2.0 * ramp.len() as f32) as usize;
    ramp.as_bytes()[step.min(ramp.len() - 1)].into()
}
