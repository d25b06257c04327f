//! Finds what is wrong with a sketch, a part in each frame, so that a huge one delays none.

use std::fmt;

use super::{EditableLevel, Tile};
use crate::rules::{BodyCell, Cell, Direction, Goal};

/// The cells looked at in one frame. A board of 90 × 90 is done at once.
const BUDGET: usize = 16_384;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NoStart,
    UnpairedPortal(Cell),
    /// With the cell of the head.
    FacesWall(Cell),
    SealedBurrow(Cell),
    /// The twists do not go with the board or the goal.
    Misfit,
    /// To fill the board, only the first snake plays.
    IdleRivals,

    /// With the first cell of it.
    SealedFloor(Cell),
}

impl Fault {
    /// One with which the level cannot be played at all.
    pub fn fatal_in(sketch: &EditableLevel) -> Option<Self> {
        let first = Self::plain_in(sketch).into_iter().next();
        first.filter(|fault| matches!(fault, Self::NoStart | Self::UnpairedPortal(_)))
    }

    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::NoStart | Self::Misfit | Self::IdleRivals => None,
            Self::UnpairedPortal(cell)
            | Self::FacesWall(cell)
            | Self::SealedBurrow(cell)
            | Self::SealedFloor(cell) => Some(cell),
        }
    }

    /// Those that show without a search, the fatal ones first.
    fn plain_in(sketch: &EditableLevel) -> Vec<Self> {
        let mut faults = Vec::from_iter(sketch.snakes().is_empty().then_some(Self::NoStart));
        let unpaired = sketch.portals().iter().filter(|pair| pair.is_unpaired());
        faults.extend(unpaired.map(|pair| Self::UnpairedPortal(pair.entrance)));
        // A lone head may leave in any direction.
        for body in sketch.snakes().iter().filter(|body| body.len() > 1) {
            let BodyCell { cell, entered } = body[0];
            let ahead = sketch.board().neighbour(cell, entered);
            if ahead.is_none_or(|ahead| sketch.tile(ahead) == Tile::Wall) {
                faults.push(Self::FacesWall(cell));
            }
        }
        faults
    }
}

/// Short enough for a phone.
impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(match self {
            Self::NoStart => "The level needs a start.",
            Self::UnpairedPortal(_) => "A portal has no other end.",
            Self::FacesWall(_) => "A start faces a wall.",
            Self::SealedBurrow(_) => "The burrow is sealed off.",

            Self::Misfit => "A twist does not fit. Try it to see why.",
            Self::IdleRivals => "Rivals need a goal, under Rules.",
            Self::SealedFloor(_) => "Sealed floor: no snake can get there.",
        })
    }
}

#[derive(Default)]
pub struct Report {
    /// The worst first.
    pub faults: Vec<Fault>,
    size: Cell,
    /// Row by row. It is empty if there is no snake to reach anything.
    reached: Vec<bool>,
}

impl Report {
    /// Whether no snake could get there, if it is floor.
    pub fn is_out_of_reach(&self, cell: Cell) -> bool {
        cell.x < self.size.x && self.reached.get(self.index(cell)) == Some(&false)
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.y * self.size.x + cell.x) as usize
    }
}

/// A flood from the heads, and then a scan for the floor that it has missed.
pub struct Survey {
    report: Report,
    next_unfinished: Vec<Cell>,
    scanned: usize,
}

impl Survey {
    pub fn new(sketch: &EditableLevel) -> Self {
        let next_unfinished: Vec<_> = sketch.snakes().iter().map(|body| body[0].cell).collect();
        let mut report = Report {
            faults: Fault::plain_in(sketch),
            size: sketch.size(),
            reached: vec![false; sketch.board().area() * next_unfinished.len().min(1)],
        };
        for &head in &next_unfinished {
            let index = report.index(head);
            report.reached[index] = true;
        }
        Self {
            report,
            next_unfinished,
            scanned: 0,
        }
    }

    /// Gives the report once it is done.
    pub fn advance(&mut self, sketch: &EditableLevel) -> Option<Report> {
        let width = sketch.size().x as usize;
        for _ in 0..BUDGET {
            let next = Cell::new((self.scanned % width) as i32, (self.scanned / width) as i32);
            if let Some(cell) = self.next_unfinished.pop() {
                self.spread(sketch, cell);
            } else if self.scanned == self.report.reached.len() {
                return Some(self.finish(sketch, None));
            } else if !self.report.reached[self.scanned] && is_open(sketch.tile(next)) {
                return Some(self.finish(sketch, Some(next)));
            } else {
                self.scanned += 1;
            }
        }
        None
    }

    fn spread(&mut self, sketch: &EditableLevel, cell: Cell) {
        for way in Direction::ALL {
            if let Some(next) = sketch.board().neighbour(cell, way) {
                let index = self.report.index(next);
                if !self.report.reached[index] && is_open(sketch.tile(next)) {
                    self.report.reached[index] = true;
                    self.next_unfinished.push(next);
                }
            }
        }
    }

    fn finish(&mut self, sketch: &EditableLevel, sealed: Option<Cell>) -> Report {
        let mut report = std::mem::take(&mut self.report);
        let burrow = sketch.burrow().filter(|&cell| report.is_out_of_reach(cell));

        report.faults.extend(burrow.map(Fault::SealedBurrow));
        let may_misfit = !sketch.level.rules.twists.is_empty()
            && burrow.is_none()
            && Fault::fatal_in(sketch).is_none();
        report
            .faults
            .extend((may_misfit && sketch.finish().is_err()).then_some(Fault::Misfit));

        report.faults.extend(sealed.map(Fault::SealedFloor));
        let is_idle = sketch.snakes().len() > 1 && sketch.level.rules.goal == Goal::Fill;
        report.faults.extend(is_idle.then_some(Fault::IdleRivals));
        report
    }
}

fn is_open(tile: Tile) -> bool {
    !matches!(tile, Tile::Wall | Tile::Portal)
}
