//! The editor's brushes, shapes and mirrors, and what a stroke does with them.

use super::{EditLimit, EditableLevel, Tile};
use crate::rules::{Cell, Direction};

/// What a stroke puts on the board.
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

    /// Whether the brush covers every cell of a shape. The others place one object.
    pub fn fills_shape(self) -> bool {
        matches!(self, Self::Wall | Self::Apple | Self::Eraser)
    }
}

/// Which cells a stroke covers.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Shape {
    #[default]
    Freehand,
    Line,
    /// The outline of a rectangle.
    Frame,
    /// A filled rectangle.
    Block,
}

impl Shape {
    pub const ALL: [Self; 4] = [Self::Freehand, Self::Line, Self::Frame, Self::Block];

    fn trace(self, path: &[Cell], visit: &mut impl FnMut(Cell)) {
        let from = path[0];
        let to = path[path.len() - 1];
        let min = from.min(to);
        let max = from.max(to);
        match self {
            Self::Freehand if path.len() > 1 => {
                for ends in path.windows(2) {
                    line(ends[0], ends[1], visit);
                }
            }
            Self::Freehand | Self::Line => line(from, to, visit),
            Self::Frame => {
                let corners = [min, min.with_x(max.x), max, max.with_x(min.x), min];
                Self::Freehand.trace(&corners, visit)
            }
            Self::Block => {
                for y in min.y..=max.y {
                    for x in min.x..=max.x {
                        visit(Cell::new(x, y));
                    }
                }
            }
        }
    }
}

fn line(from: Cell, to: Cell, visit: &mut impl FnMut(Cell)) {
    let span = to - from;
    let steps = span.abs().max_element().max(1);
    for step in 0..=steps {
        visit(from + (2 * span * step + steps * span.signum()) / (2 * steps));
    }
}

/// The symmetry with which a stroke is repeated.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mirror {
    #[default]
    Off,
    LeftRight,
    UpDown,
    Both,
    /// Rotation by 180 degrees about the middle of the board.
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

    /// The factors for x and y of each copy of a stroke. The stroke itself comes first.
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

fn mirrored(cell: Cell, flip: Cell, size: Cell) -> Cell {
    cell * flip + (1 - flip) / 2 * (size - 1)
}

/// Everything that decides what a stroke does.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Tool {
    pub brush: Brush,
    pub shape: Shape,
    pub mirror: Mirror,
}

impl Tool {
    /// `cell`, followed by its mirror images on a board of this size.
    pub fn images(self, cell: Cell, size: Cell) -> impl Iterator<Item = Cell> {
        self.flips().map(move |flip| mirrored(cell, flip, size))
    }

    /// A level has one start and one burrow, so those brushes are never mirrored.
    fn flips(self) -> impl Iterator<Item = Cell> {
        let is_single = matches!(self.brush, Brush::Start | Brush::Burrow);
        if is_single { Mirror::Off } else { self.mirror }.flips()
    }

    /// Draws a stroke along `path`.
    pub(super) fn apply(self, level: &mut EditableLevel, path: &[Cell]) -> Result<(), EditLimit> {
        let size = level.size();
        let from = path[0];
        let to = path[path.len() - 1];
        if let (Brush::Start | Brush::Rival, Some(snake)) = (self.brush, level.snake_at(from)) {
            let head = level.snakes()[snake][0];
            let moved = (head.cell + to - from).clamp(Cell::ZERO, size - 1);
            return if moved == head.cell {
                Ok(())
            } else {
                level.place_snake(snake, moved, head.entered)
            };
        }
        // A snake that is placed with a tap faces the middle of the board.
        let facing = if from == to {
            size - 1 - 2 * from
        } else {
            to - from
        };
        for flip in self.flips() {
            let mirrored = |cell| mirrored(cell, flip, size);
            let mut cover = |change: fn(&mut EditableLevel, Cell)| {
                self.shape
                    .trace(path, &mut |cell| change(level, mirrored(cell)))
            };
            match self.brush {
                Brush::Wall => cover(|level, cell| level.paint(cell, Tile::Wall)),
                Brush::Apple => cover(|level, cell| level.paint(cell, Tile::Apple)),
                Brush::Eraser => cover(EditableLevel::erase),
                Brush::Burrow => level.place_burrow(to),
                Brush::Portal => {
                    level.place_portal(mirrored(from))?;
                    level.place_portal(mirrored(to))?;
                }
                Brush::Start => level.place_snake(0, from, heading(facing))?,
                Brush::Rival => level.place_snake(
                    level.snakes().len(),
                    mirrored(from),
                    heading(facing * flip),
                )?,
            }
        }
        Ok(())
    }

    /// Handles a tap on what the brush has already placed: removes a wall, an apple or the burrow,
    /// makes a portal one-way or two-way, or turns a snake.
    pub(super) fn apply_repeat_tap(self, level: &mut EditableLevel, cell: Cell) {
        match (self.brush, level.tile(cell)) {
            (Brush::Wall, Tile::Wall) | (Brush::Apple, Tile::Apple) => {
                for cell in self.images(cell, level.size()) {
                    level.paint(cell, Tile::Floor);
                }
            }
            (Brush::Burrow, Tile::Burrow) => level.erase(cell),
            (Brush::Portal, Tile::Portal) => level.toggle_one_way(cell),
            (Brush::Start | Brush::Rival, _) => {
                if let Some(snake) = level.snake_at(cell) {
                    let head = level.snakes()[snake][0];
                    let _ = level.place_snake(snake, head.cell, head.entered.right());
                }
            }
            _ => {}
        }
    }
}

/// The direction nearest to `vector`. Left and right win a tie.
fn heading(vector: Cell) -> Direction {
    match vector.to_array() {
        [x, y] if y.abs() > x.abs() && y > 0 => Direction::Down,
        [x, y] if y.abs() > x.abs() => Direction::Up,
        [..0, _] => Direction::Left,
        _ => Direction::Right,
    }
}
