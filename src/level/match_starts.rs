//! Fair starts for a match. One start is chosen, and the others are its images under a symmetry of
//! the board, so that every snake has the same room.

use crate::rules::{Board, BodyCell, Cell, Direction, Layout};

const SNAKE_LENGTH: i32 = 3;
/// The numbers of steps that every snake should be able to take before it has to turn, best first.
const CLEAR_STEPS: [i32; 6] = [10, 8, 6, 5, 4, 3];
/// How opposite from the ideal start to look, in moves.
const SEARCH_RADIUS: i32 = 48;

/// The bodies of `seats` snakes, or `None` if the board has no fair starts for them.
pub fn find(layout: &Layout, wraps: bool, seats: usize) -> Option<Vec<Vec<BodyCell>>> {
    Arena::new(layout, wraps, seats).starts()
}

/// The board of a match, and what the search needs to know about it.
struct Arena {
    board: Board,
    /// For each cell, whether the level's first snake could get there.
    is_floor: Vec<bool>,
    seats: i32,
    /// Whether the board wraps and has no obstacles, so that all its cells are alike.
    is_torus: bool,
}

impl Arena {
    fn new(layout: &Layout, wraps: bool, seats: usize) -> Self {
        let board = layout.board(wraps);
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

    /// The fair starts with the most clear steps and, among those, the nearest to the ideal cell.
    fn starts(&self) -> Option<Vec<Vec<BodyCell>>> {
        use Direction::{Down, Left, Right, Up};
        let ideal = self.board.size() / 4;
        let nearest_first = (0..=SEARCH_RADIUS).flat_map(|distance| {
            (-distance..=distance).flat_map(move |x| {
                [-1, 1].map(|sign| ideal + Cell::new(x, sign * (distance - x.abs())))
            })
        });
        for clear_steps in CLEAR_STEPS {
            for cell in nearest_first.clone() {
                for entered in [Right, Down, Left, Up] {
                    let first = BodyCell { cell, entered };
                    let heads: Vec<_> = (0..self.seats)
                        .map(|seat| self.image(first, seat))
                        .collect();
                    if self.is_fair(&heads, clear_steps) {
                        return Some(heads.into_iter().map(body).collect());
                    }
                }
            }
        }
        None
    }

    /// The head of `seat`: the first seat's head, shifted, rotated or mirrored.
    fn image(&self, BodyCell { cell, entered }: BodyCell, seat: i32) -> BodyCell {
        let size = self.board.size();
        let opposite = size - 1 - cell;
        let is_vertical = entered.offset().x == 0;
        let flipped = |flips| if flips { entered.opposite() } else { entered };
        let (cell, entered) = match seat {
            _ if self.is_torus => (
                cell.with_y((cell.y + size.y * seat / self.seats) % size.y),
                entered,
            ),
            0 => (cell, entered),
            1 => (opposite, entered.opposite()),
            2 if size.x == size.y => (Cell::new(opposite.y, cell.x), entered.right()),
            _ if size.x == size.y => (Cell::new(cell.y, opposite.x), entered.left()),
            2 => (Cell::new(opposite.x, cell.y), flipped(!is_vertical)),
            _ => (Cell::new(cell.x, opposite.y), flipped(is_vertical)),
        };
        BodyCell { cell, entered }
    }

    /// Whether each snake has a lane of its own, with room to turn, and none faces another.
    fn is_fair(&self, heads: &[BodyCell], clear_steps: i32) -> bool {
        let is_floor = |cell| self.board.index(cell).is_some_and(|at| self.is_floor[at]);
        let lane = |head: BodyCell| {
            (1 - SNAKE_LENGTH..=clear_steps)
                .map(move |step| head.cell + head.entered.offset() * step)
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
    let body_cell = |behind| BodyCell {
        cell: head.cell - head.entered.offset() * behind,
        ..head
    };
    (0..SNAKE_LENGTH).map(body_cell).collect()
}
