//! What a stroke does to a sketch.

use super::{EditableLevel, Tile};
use crate::rules::{Cell, Direction};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Brush {
    #[default]
    Wall,
    Apple,
    Portal,
    Start,
    Rival,
    Burrow,
    Eraser,
}

impl Brush {
    pub const ALL: [Self; 7] = [
        Self::Wall,
        Self::Apple,
        Self::Portal,
        Self::Start,
        Self::Rival,
        Self::Burrow,
        Self::Eraser,
    ];

    /// Whether it covers the cells of a shape, rather than put down one thing.
    pub fn is_paint(self) -> bool {
        matches!(self, Self::Wall | Self::Apple | Self::Eraser)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    #[default]
    Freehand,
    Line,
    Frame,
    Block,
}

impl Shape {
    pub const ALL: [Self; 4] = [Self::Freehand, Self::Line, Self::Frame, Self::Block];

    fn trace(self, path: &[Cell], visit: &mut dyn FnMut(Cell)) {
        let (from, to) = (path[0], path[path.len() - 1]);
        let (min, max) = (from.min(to), from.max(to));
        match self {
            Self::Freehand if path.len() > 1 => {
                (path.windows(2)).for_each(|ends| line(ends[0], ends[1], visit))
            }
            Self::Freehand | Self::Line => line(from, to, visit),
            Self::Frame => {
                let corners = [min, min.with_x(max.x), max, max.with_x(min.x), min];
                Self::Freehand.trace(&corners, visit)
            }
            Self::Block => {
                for y in min.y..=max.y {
                    (min.x..=max.x).for_each(|x| visit(Cell::new(x, y)));
                }
            }
        }
    }
}

fn line(from: Cell, to: Cell, visit: &mut dyn FnMut(Cell)) {
    let span = to - from;
    let steps = span.abs().max_element().max(1);
    for step in 0..=steps {
        visit(from + (2 * span * step + steps * span.signum()) / (2 * steps));
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mirror {
    #[default]
    Off,
    LeftRight,
    UpDown,
    Both,
    /// Half a turn about the middle.
    Turn,
}

impl Mirror {
    pub const ALL: [Self; 5] = [
        Self::Off,
        Self::LeftRight,
        Self::UpDown,
        Self::Both,
        Self::Turn,
    ];

    /// What each image does to x and to y. The stroke itself comes first.
    fn flips(self) -> impl Iterator<Item = Cell> {
        let flips: &[[i32; 2]] = match self {
            Self::Off => &[[1, 1]],
            Self::LeftRight => &[[1, 1], [-1, 1]],
            Self::UpDown => &[[1, 1], [1, -1]],
            Self::Both => &[[1, 1], [-1, -1], [-1, 1], [1, -1]],
            Self::Turn => &[[1, 1], [-1, -1]],
        };
        flips.iter().map(|&flip| flip.into())
    }
}

fn image(cell: Cell, flip: Cell, size: Cell) -> Cell {
    cell * flip + (1 - flip) / 2 * (size - 1)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tool {
    pub brush: Brush,
    pub shape: Shape,
    pub mirror: Mirror,
}

impl Tool {
    /// `cell`, and the others that a touch there changes.
    pub fn images(self, cell: Cell, size: Cell) -> impl Iterator<Item = Cell> {
        self.flips().map(move |flip| image(cell, flip, size))
    }

    /// A level has one start and one burrow, so those have no images.
    fn flips(self) -> impl Iterator<Item = Cell> {
        let is_single = matches!(self.brush, Brush::Start | Brush::Burrow);
        if is_single { Mirror::Off } else { self.mirror }.flips()
    }

    /// Draws a stroke along `path`. The error names a limit that stopped it.
    pub(super) fn apply(
        self,
        sketch: &mut EditableLevel,
        path: &[Cell],
    ) -> Result<(), &'static str> {
        let size = sketch.size();
        let (from, to) = (path[0], path[path.len() - 1]);
        if let (Brush::Start | Brush::Rival, Some(snake)) = (self.brush, sketch.snake_at(from)) {
            let head = sketch.snakes()[snake][0];
            let moved = (head.cell + to - from).clamp(Cell::ZERO, size - 1);
            return if moved == head.cell {
                Ok(())
            } else {
                sketch.place_snake(snake, moved, head.entered)
            };
        }
        // A snake that is not dragged some way faces the middle.
        let facing = if from == to {
            size - 1 - 2 * from
        } else {
            to - from
        };
        for flip in self.flips() {
            let image = |cell| image(cell, flip, size);
            let mut cover = |change: fn(&mut EditableLevel, Cell)| {
                (self.shape).trace(path, &mut |cell| change(sketch, image(cell)))
            };
            match self.brush {
                Brush::Wall => cover(|sketch, cell| sketch.paint(cell, Tile::Wall)),
                Brush::Apple => cover(|sketch, cell| sketch.paint(cell, Tile::Apple)),
                Brush::Eraser => cover(EditableLevel::erase),
                Brush::Burrow => sketch.place_burrow(to),
                Brush::Portal => {
                    sketch.place_portal(image(from))?;
                    sketch.place_portal(image(to))?;
                }
                Brush::Start => sketch.place_snake(0, from, heading(facing))?,
                Brush::Rival => sketch.place_snake(
                    sketch.snakes().len(),
                    image(from),
                    heading(facing * flip),
                )?,
            }
        }
        Ok(())
    }

    /// A touch on what the brush has put there already takes it away, or gives its next form.
    pub(super) fn touch_again(self, sketch: &mut EditableLevel, cell: Cell) {
        match (self.brush, sketch.tile(cell)) {
            (Brush::Wall, Tile::Wall) | (Brush::Apple, Tile::Apple) => {
                (self.images(cell, sketch.size())).for_each(|cell| sketch.paint(cell, Tile::Floor))
            }
            (Brush::Burrow, Tile::Burrow) => sketch.erase(cell),
            (Brush::Portal, Tile::Portal) => sketch.switch_portal(cell),
            (Brush::Start | Brush::Rival, _) => {
                if let Some(snake) = sketch.snake_at(cell) {
                    let head = sketch.snakes()[snake][0];
                    let _ = sketch.place_snake(snake, head.cell, head.entered.right());
                }
            }
            _ => {}
        }
    }
}

/// The direction nearest to `way`. Sideways wins a tie.
fn heading(way: Cell) -> Direction {
    match way.to_array() {
        [x, y] if y.abs() > x.abs() && y > 0 => Direction::Down,
        [x, y] if y.abs() > x.abs() => Direction::Up,
        [..0, _] => Direction::Left,
        _ => Direction::Right,
    }
}
