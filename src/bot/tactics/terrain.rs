//! Move generation: where a move leads, what it meets, and when that cell is free.
//!
//! Most of what the bot knows about twists is here. The rest is in these places:
//!
//! - `lookahead.rs` knows that a meal under `twin` swaps head and tail.
//! - `scorer.rs` knows that nothing kills under `peaceful`.
//! - `night_memory.rs` and `objective.rs` hide unseen food under `night`, and so does the noise
//!   in `mod.rs`. `objective.rs` also counts food that the `mirror` snake reaches.
//! - `circuit/` knows which items are solid, and under which twists a circuit is safe.
//! - `BotDriver::route` in `play` follows the jumps of `portals` when it lists the planned cells.

use crate::bot::StepContext;
use crate::rules::{BodyCell, Cell, Direction, Goal, Item, Twist, World};

/// What a move meets. If a snake and its mirror snake meet different things, the later variant
/// counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Encounter {
    Nothing,
    /// Poison, or a crate that would be pushed in the wrong direction.
    Hazard,
    /// A key, a bonus, or a crate that would be pushed in the right direction.
    Subgoal,
    Meal,
}

/// A possible move of a head.
#[derive(Clone, Copy, Debug)]
pub struct CandidateMove {
    pub direction: Direction,
    pub enters: Cell,
    /// Where the head ends up. It differs from `enters` if that holds one of a pair of apples.
    pub lands: Cell,
    pub encounter: Encounter,
    /// The first step, counted from now, on which no body blocks the move.
    pub free_at: u32,
    /// Whether the move enters the snake's own body, which it could then follow forever.
    pub enters_own_body: bool,
}

/// The board as one seat's searches see it.
#[derive(Clone, Copy)]
pub struct Terrain<'a> {
    pub world: &'a World,
    seat: usize,
    is_mirrored: bool,
    /// The burrow, once this seat can win by entering it.
    pub burrow: Option<Cell>,
    /// The growth from the first move.
    pub gain: u32,
    /// Whether the first move swaps head and tail.
    is_reversed: bool,
}

impl<'a> Terrain<'a> {
    pub fn new(context: &StepContext<'a>) -> Self {
        let world = context.world;
        Self {
            world,
            seat: context.seat,
            is_mirrored: world.snakes().len() > world.seats(),
            burrow: world.open_burrow().filter(|_| context.seat == 0),
            gain: 0,
            is_reversed: false,
        }
    }

    pub fn has(&self, twist: Twist) -> bool {
        self.world.rules().twists.contains(twist)
    }

    /// The terrain and the head after the move `first`.
    pub fn after(mut self, first: CandidateMove) -> (Self, BodyCell) {
        let snake = &self.world.snakes()[self.seat];
        let mut head = first.head();
        if first.encounter == Encounter::Meal {
            self.gain = self.world.rules().growth;
            let tail_moves = usize::from(self.gain + snake.growing() == 0);
            if self.has(Twist::Twin)
                && let Some(tail) = (snake.len() - 1).checked_sub(tail_moves)
            {
                let onward = tail
                    .checked_sub(1)
                    .map_or(first.direction, |at| snake.body_cell(at).entered);
                head.cell = snake.body_cell(tail).cell;
                head.entered = onward.opposite();
                self.is_reversed = true;
            }
        }
        (self, head)
    }

    /// A cell's index in a list of all cells. Under `mirror`, opposite cells share one index.
    pub fn cell_index(&self, cell: Cell) -> usize {
        let board = self.world.board();
        let index = (cell.y * board.size().x + cell.x) as usize;
        if self.is_mirrored {
            index.min(board.area() - 1 - index)
        } else {
            index
        }
    }

    /// Where the mirror snake's head is when the snake's head is on `cell`.
    pub fn mirror_cell(&self, cell: Cell) -> Option<Cell> {
        self.is_mirrored
            .then(|| self.world.board().mirror_cell(cell))
    }

    /// Whether the move wins the game by entering the burrow.
    pub fn enters_burrow(&self, candidate: &CandidateMove) -> bool {
        self.burrow.is_some()
            && [Some(candidate.lands), self.mirror_cell(candidate.lands)].contains(&self.burrow)
    }

    /// The moves of a head, from right to left, without those that are blocked for good.
    pub fn moves_from(&self, head: BodyCell) -> impl Iterator<Item = CandidateMove> {
        let directions = [head.entered.right(), head.entered, head.entered.left()];
        directions
            .into_iter()
            .filter_map(move |direction| self.try_move(head.cell, direction))
    }

    #[inline]
    pub fn try_move(&self, from: Cell, direction: Direction) -> Option<CandidateMove> {
        let world = self.world;
        let enters = world.board().neighbour(from, direction)?;
        let mut encounter = self.encounter(enters, direction)?;
        if let Some(mirrored) = self.mirror_cell(enters) {
            encounter = encounter.max(self.encounter(mirrored, direction.opposite())?);
        }
        let partner = (encounter == Encounter::Meal).then(|| world.partner(enters));
        let (free_at, enters_own_body) = match world.occupant(enters) {
            Some((snake, segment)) if !self.has(Twist::Peaceful) => {
                self.segment_free_at(snake, segment)?
            }
            _ => (0, false),
        };
        Some(CandidateMove {
            direction,
            enters,
            lands: partner.flatten().unwrap_or(enters),
            encounter,
            free_at,
            enters_own_body,
        })
    }

    /// What a head meets on entering `cell`. `None` if the cell is solid from that side.
    fn encounter(&self, cell: Cell, direction: Direction) -> Option<Encounter> {
        let world = self.world;
        match world.item(cell) {
            None if world.board().is_wall(cell) => None,
            None if self.has_bonus(cell) => Some(Encounter::Subgoal),
            None => Some(Encounter::Nothing),
            Some(Item::Apple {
                locked, shielded, ..
            }) => (!locked && !shielded[direction.opposite() as usize]).then_some(Encounter::Meal),
            Some(Item::Key) => Some(Encounter::Subgoal),
            Some(Item::Crate) if self.is_good_push(cell, direction) => Some(Encounter::Subgoal),
            Some(Item::Crate | Item::Poison) => Some(Encounter::Hazard),
            Some(Item::Stone) => None,
        }
    }

    /// Whether `cell` holds a bonus that is worth taking. Points matter only for [`Goal::Fill`].
    fn has_bonus(&self, cell: Cell) -> bool {
        let bonus = self.world.bonus();
        bonus.is_some_and(|bonus| bonus.cell == cell) && self.world.rules().goal == Goal::Fill
    }

    fn is_good_push(&self, cell: Cell, direction: Direction) -> bool {
        self.world
            .crates()
            .iter()
            .any(|it| it.cell == cell && it.push == direction)
    }

    /// The step on which that body segment is gone, and whether it belongs to this seat. `None` for
    /// a crashed snake, which stays.
    fn segment_free_at(&self, snake: usize, segment: usize) -> Option<(u32, bool)> {
        let body = &self.world.snakes()[snake];
        let is_own = snake == self.seat || self.is_mirrored;
        let (moves_to_free, gain) = match (is_own, self.is_reversed) {
            (true, true) => (segment + 2, self.gain),
            (true, false) => (body.len() - segment, self.gain),
            // A rival may eat at any time.
            (false, _) => (body.len() - segment, self.world.rules().growth),
        };
        body.alive()
            .then(|| (moves_to_free as u32 + body.growing() + gain, is_own))
    }
}

impl CandidateMove {
    pub fn head(&self) -> BodyCell {
        BodyCell {
            cell: self.lands,
            entered: self.direction,
        }
    }
}
