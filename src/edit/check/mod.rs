//! Finds the faults in a level. The work is spread over frames, so a huge board delays none.

mod goal;
mod search;

use search::{Found, Search, is_open};

use super::{EditableLevel, Tile};
use crate::rules::{Board, BodyCell, Cell, Goal, Twist};

/// The cells looked at in one frame. A board of 90 × 90 with one snake is done at once.
const CELLS_PER_FRAME: usize = 32_768;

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
    /// The burrow is connected to the start, but only by a way that needs a turn into the neck.
    NoWayToBurrow(Cell),
    /// The map and the rules never supply the apples that the goal needs.
    TooFewApples,
    /// The snake would outgrow the floor before the burrow opens.
    NoRoomForApples,
    /// The goal is to fill the board, but the snake never grows.
    NoGrowth,
    /// There are rivals, but the goal is to fill the board, which only the first snake plays.
    IdleRivals,
    /// No snake can reach some of the floor. The cell is the first such one, in reading order.
    SealedFloor(Cell),
}

impl Fault {
    /// The first fault that makes the level unplayable, if it has one.
    pub fn fatal_in(level: &EditableLevel) -> Option<Self> {
        let faults = Self::find_without_search(level, level.board());
        let first = faults.into_iter().next();
        first.filter(|fault| matches!(fault, Self::NoStart | Self::UnpairedPortal(_)))
    }

    /// The cell at which to show a warning sign.
    pub fn cell(self) -> Option<Cell> {
        match self {
            Self::NoStart
            | Self::TwistsDoNotFit
            | Self::TooFewApples
            | Self::NoRoomForApples
            | Self::NoGrowth
            | Self::IdleRivals => None,
            Self::UnpairedPortal(cell)
            | Self::FacesWall(cell)
            | Self::SealedBurrow(cell)
            | Self::NoWayToBurrow(cell)
            | Self::SealedFloor(cell) => Some(cell),
        }
    }

    /// The faults that need no flood fill, with the fatal ones first.
    fn find_without_search(level: &EditableLevel, board: &Board) -> Vec<Self> {
        let mut faults = Vec::new();
        if level.snakes().is_empty() {
            faults.push(Self::NoStart);
        }
        let unpaired = level.portals().iter().filter(|pair| pair.is_unpaired());
        faults.extend(unpaired.map(|pair| Self::UnpairedPortal(pair.entrance)));
        // A lone head may leave in any direction.
        for body in level.snakes().iter().filter(|body| body.len() > 1) {
            let BodyCell { cell, entered } = body[0];
            let ahead = board.neighbour(cell, entered);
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
    /// The search from all heads. It covers no cell if the level has no snake.
    floor: Search,
}

impl Report {
    /// Whether no snake can reach `cell`. The answer is only meaningful for an open cell.
    pub fn is_out_of_reach(&self, cell: Cell) -> bool {
        self.floor.has_missed(cell)
    }
}

/// A check in progress. It follows the first snake's possible moves, flood-fills from its head and
/// then from the other heads, and scans for floor that the fill missed.
pub struct Checker {
    board: Board,
    /// The cells to which the first snake can steer.
    moves: Search,
    floor: Search,
    /// What `floor` had found before the other heads were added to it.
    connected: Option<Found>,
    scanned: usize,
}

impl Checker {
    pub fn new(level: &EditableLevel) -> Self {
        let board = if level.level.rules.twists.contains(Twist::Peaceful) {
            // That twist makes the edges wrap.
            Board::new(level.size(), true, &[]).with_portals(level.portals())
        } else {
            level.board().clone()
        };
        let mut moves = Search::default();
        let mut floor = Search::default();
        if let Some(body) = level.snakes().first() {
            moves = Search::new(&board, goal::can_turn_back(level));
            moves.enter(level, body[0].cell, body[0].entered);
            floor = Search::new(&board, true);
            floor.enter(level, body[0].cell, body[0].entered);
        }
        Self {
            board,
            moves,
            floor,
            connected: None,
            scanned: 0,
        }
    }

    /// Does one frame's work, and returns the report once the check is complete.
    pub fn advance(&mut self, level: &EditableLevel) -> Option<Report> {
        let width = level.size().x as usize;
        for _ in 0..CELLS_PER_FRAME {
            if self.moves.advance(level, &self.board) || self.floor.advance(level, &self.board) {
                continue;
            }
            let Some(connected) = self.connected else {
                self.add_other_heads(level);
                continue;
            };
            let next = Cell::new((self.scanned % width) as i32, (self.scanned / width) as i32);
            if self.scanned == self.board.area() || level.snakes().is_empty() {
                return Some(self.finish(level, connected, None));
            } else if self.floor.has_missed(next) && is_open(level.tile(next)) {
                return Some(self.finish(level, connected, Some(next)));
            }
            self.scanned += 1;
        }
        None
    }

    fn add_other_heads(&mut self, level: &EditableLevel) {
        self.connected = Some(self.floor.found);
        for body in level.snakes().iter().skip(1) {
            self.floor.enter(level, body[0].cell, body[0].entered);
        }
    }

    fn finish(&mut self, level: &EditableLevel, connected: Found, sealed: Option<Cell>) -> Report {
        let mut faults = Fault::find_without_search(level, &self.board);
        let is_complete = Fault::fatal_in(level).is_none();
        let has_twists = !level.level.rules.twists.is_empty();
        if let Some(burrow) = level.burrow()
            && !level.snakes().is_empty()
            && !connected.has_burrow
        {
            faults.push(Fault::SealedBurrow(burrow));
        } else if is_complete && has_twists && level.finish().is_err() {
            faults.push(Fault::TwistsDoNotFit);
        } else if is_complete {
            faults.extend(goal::find_fault(level, connected, self.moves.found));
        }

        faults.extend(sealed.map(Fault::SealedFloor));
        if level.snakes().len() > 1 && level.level.rules.goal == Goal::Fill {
            faults.push(Fault::IdleRivals);
        }
        Report {
            faults,
            floor: std::mem::take(&mut self.floor),
        }
    }
}
