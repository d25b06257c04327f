//! Seats for a match. One start is chosen, and the others are its images under a symmetry of the
//! board, so that each has the same room.

use std::sync::Arc;

use super::rule_keys::GOAL_APPLES;
use super::{Error, Level};
use crate::rules::{Board, BodyCell, Cell, Direction, Goal, Layout};

const LENGTH: i32 = 3;
/// The steps that every snake can take before it has to turn: as many as there is room for.
const RUNS: [i32; 6] = [10, 8, 6, 5, 4, 3];
/// How far from the ideal start to look, in moves.
const SEARCH: i32 = 48;

impl Level {
    /// This level with `seats` snakes in place of its own, from 2 to 4, playing for `goal`.
    pub fn party(&self, seats: usize, goal: Goal) -> Result<Self, Error> {
        if !(2..=4).contains(&seats) {
            return Err(Error::new(format!("expected 2 to 4 snakes, found {seats}")));
        }
        if matches!(goal, Goal::Apples(count) if !GOAL_APPLES.contains(&count)) {
            return Err(Error::new("expected a goal of 1 to 1000000 apples"));
        }
        let snakes = Arena::new(self, seats)
            .starts()
            .ok_or_else(|| Error::new(format!("this board has no fair room for {seats} snakes")))?;
        let mut level = self.clone();
        level.layout = Arc::new(Layout {
            snakes,
            // The map's own would be nearer to some seat.
            apples: Vec::new(),
            burrow: None,
            ..Layout::clone(&self.layout)
        });
        level.rules.apples = self.rules.apples.max(seats as u32 - 1);
        level.rules.goal = goal;
        level
            .rules
            .check(&level.layout)
            .map_err(|error| Error::new(error.to_string()))?;
        level.name = match self.name.trim_end_matches(" party") {
            "" | "Party" => "Party".into(),
            name => format!("{name} party"),
        };
        level.replay = None;
        Ok(level)
    }
}

struct Arena {
    board: Board,
    /// By cell: whether the level's first snake could get there.
    is_floor: Vec<bool>,
    seats: i32,
    is_torus: bool,
}

impl Arena {
    fn new(level: &Level, seats: usize) -> Self {
        let layout = &level.layout;
        let board = layout.board(level.rules.wrap);
        let mut is_floor = vec![false; board.area()];
        let floor = board.reachable_from([layout.snakes[0][0].cell]);
        for index in floor.iter().filter_map(|&cell| board.index(cell)) {
            is_floor[index] = true;
        }
        Self {
            is_torus: board.wraps() && floor.len() == board.area(),
            board,
            is_floor,
            seats: seats as i32,
        }
    }

    /// The fair start with the longest run, and then the nearest to the ideal one.
    fn starts(&self) -> Option<Vec<Vec<BodyCell>>> {
        use Direction::{Down, Left, Right, Up};
        let ideal = self.board.size() / 4;
        let heads = (0..=SEARCH).flat_map(|far| {
            (-far..=far)
                .flat_map(move |x| [-1, 1].map(|y| ideal + Cell::new(x, y * (far - x.abs()))))
        });
        for run in RUNS {
            for cell in heads.clone() {
                for entered in [Right, Down, Left, Up] {
                    let heads =
                        (0..self.seats).map(|seat| self.image(BodyCell { cell, entered }, seat));
                    let heads: Vec<_> = heads.collect();
                    if self.is_fair(&heads, run) {
                        return Some(heads.into_iter().map(body).collect());
                    }
                }
            }
        }
        None
    }

    fn image(&self, BodyCell { cell, entered }: BodyCell, seat: i32) -> BodyCell {
        let size = self.board.size();
        let far = size - 1 - cell;
        let is_upright = entered.offset().x == 0;
        let flipped = |flips| if flips { entered.opposite() } else { entered };
        let (cell, entered) = match seat {
            _ if self.is_torus => (
                cell.with_y((cell.y + size.y * seat / self.seats) % size.y),
                entered,
            ),
            0 => (cell, entered),
            1 => (far, entered.opposite()),
            2 if size.x == size.y => (Cell::new(far.y, cell.x), entered.right()),
            _ if size.x == size.y => (Cell::new(cell.y, far.x), entered.left()),
            2 => (Cell::new(far.x, cell.y), flipped(!is_upright)),
            _ => (Cell::new(cell.x, far.y), flipped(is_upright)),
        };
        BodyCell { cell, entered }
    }

    /// Whether each snake has a lane of its own, with room to turn, and none faces another.
    fn is_fair(&self, heads: &[BodyCell], run: i32) -> bool {
        let is_floor = |cell| self.board.index(cell).is_some_and(|at| self.is_floor[at]);
        let lane = |head: BodyCell| {
            (1 - LENGTH..=run).map(move |far| head.cell + head.entered.offset() * far)
        };
        let has_room = |&head: &BodyCell| {
            let side = head.entered.right().offset();
            lane(head).all(is_floor) && is_floor(head.cell + side) && is_floor(head.cell - side)
        };
        let is_apart = |one: BodyCell, other: BodyCell| {
            let faces = one.entered == other.entered.opposite()
                && (other.cell - one.cell).signum() == one.entered.offset();
            !faces && lane(one).all(|cell| lane(other).all(|theirs| theirs != cell))
        };
        heads.iter().all(has_room)
            && (0..heads.len()).all(|one| (0..one).all(|other| is_apart(heads[one], heads[other])))
    }
}

fn body(head: BodyCell) -> Vec<BodyCell> {
    let link = |behind| BodyCell {
        cell: head.cell - head.entered.offset() * behind,
        ..head
    };
    (0..LENGTH).map(link).collect()
}
