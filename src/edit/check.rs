//! Finds the faults in a level. The work is spread over frames, so a huge board delays none.

use super::{EditableLevel, Tile};
use crate::rules::{BodyCell, Cell, Direction, Goal};

/// The cells looked at in one frame. A board of 90 × 90 is done at once.
const CELLS_PER_FRAME: usize = 16_384;

/// A problem with a level, which the editor warns about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    NoStart,
    UnpairedPortal(Cell),
    /// The snake whose head is in this cell would crash on its first step.
    FacesWall(Cell),
    SealedBurrow(Cell),
    /// The twists do not go with the board or the goal.
    TwistsDoNotFit,
    /// There are rivals, but the goal is to fill the board, which only the first snake plays.
    IdleRivals,
    /// No snake can reach some of the floor. The cell is the first such one, in reading order.
    SealedFloor(Cell),
}

impl Fault {
    /// The first fault that makes the level unplayable, if it has one.
    pub fn fatal_in(level: &EditableLevel) -> Option<Self> {
        let first = Self::find_without_search(level).into_iter().next();
        first.filter(|fault| matches!(fault, Self::NoStart | Self::UnpairedPortal(_)))
    }

    /// The cell at which to show a warning sign.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::NoStart | Self::TwistsDoNotFit | Self::IdleRivals => None,
            Self::UnpairedPortal(cell)
            | Self::FacesWall(cell)
            | Self::SealedBurrow(cell)
            | Self::SealedFloor(cell) => Some(cell),
        }
    }

    /// The faults that need no flood fill, with the fatal ones first.
    fn find_without_search(level: &EditableLevel) -> Vec<Self> {
        let mut faults = Vec::new();
        if level.snakes().is_empty() {
            faults.push(Self::NoStart);
        }
        let unpaired = level.portals().iter().filter(|pair| pair.is_unpaired());
        faults.extend(unpaired.map(|pair| Self::UnpairedPortal(pair.entrance)));
        // A lone head may leave in any direction.
        for body in level.snakes().iter().filter(|body| body.len() > 1) {
            let BodyCell { cell, entered } = body[0];
            let ahead = level.board().neighbour(cell, entered);
            if ahead.is_none_or(|ahead| level.tile(ahead) == Tile::Wall) {
                faults.push(Self::FacesWall(cell));
            }
        }
        faults
    }
}

/// The result of checking a level.
#[derive(Default)]
pub struct Report {
    /// The worst fault comes first.
    pub faults: Vec<Fault>,
    size: Cell,
    /// Whether a snake can reach each cell, row by row. Empty if the level has no snake.
    reached: Vec<bool>,
}

impl Report {
    /// Whether no snake can reach `cell`. The answer is only meaningful for an open cell.
    pub fn is_out_of_reach(&self, cell: Cell) -> bool {
        cell.x < self.size.x && self.reached.get(self.index(cell)) == Some(&false)
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.y * self.size.x + cell.x) as usize
    }
}

/// A check in progress: a flood fill from the heads, then a scan for floor that the fill missed.
pub struct Checker {
    report: Report,
    frontier: Vec<Cell>,
    scanned: usize,
}

impl Checker {
    pub fn new(level: &EditableLevel) -> Self {
        let frontier: Vec<_> = level.snakes().iter().map(|body| body[0].cell).collect();
        let area = if frontier.is_empty() {
            0
        } else {
            level.board().area()
        };
        let mut report = Report {
            faults: Fault::find_without_search(level),
            size: level.size(),
            reached: vec![false; area],
        };
        for &head in &frontier {
            let index = report.index(head);
            report.reached[index] = true;
        }
        Self {
            report,
            frontier,
            scanned: 0,
        }
    }

    /// Does one frame's work, and returns the report once the check is complete.
    pub fn advance(&mut self, level: &EditableLevel) -> Option<Report> {
        let width = level.size().x as usize;
        for _ in 0..CELLS_PER_FRAME {
            let next = Cell::new((self.scanned % width) as i32, (self.scanned / width) as i32);
            if let Some(cell) = self.frontier.pop() {
                self.visit_neighbours(level, cell);
            } else if self.scanned == self.report.reached.len() {
                return Some(self.finish(level, None));
            } else if !self.report.reached[self.scanned] && is_open(level.tile(next)) {
                return Some(self.finish(level, Some(next)));
            } else {
                self.scanned += 1;
            }
        }
        None
    }

    fn visit_neighbours(&mut self, level: &EditableLevel, cell: Cell) {
        for direction in Direction::ALL {
            if let Some(next) = level.board().neighbour(cell, direction) {
                let index = self.report.index(next);
                if !self.report.reached[index] && is_open(level.tile(next)) {
                    self.report.reached[index] = true;
                    self.frontier.push(next);
                }
            }
        }
    }

    fn finish(&mut self, level: &EditableLevel, sealed: Option<Cell>) -> Report {
        let mut report = std::mem::take(&mut self.report);
        let burrow = level.burrow().filter(|&cell| report.is_out_of_reach(cell));

        report.faults.extend(burrow.map(Fault::SealedBurrow));
        let should_check_twists = !level.level.rules.twists.is_empty()
            && burrow.is_none()
            && Fault::fatal_in(level).is_none();
        if should_check_twists && level.finish().is_err() {
            report.faults.push(Fault::TwistsDoNotFit);
        }

        report.faults.extend(sealed.map(Fault::SealedFloor));
        if level.snakes().len() > 1 && level.level.rules.goal == Goal::Fill {
            report.faults.push(Fault::IdleRivals);
        }
        report
    }
}

fn is_open(tile: Tile) -> bool {
    !matches!(tile, Tile::Wall | Tile::Portal)
}
