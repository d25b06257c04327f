//! Who crashes on a step. It is all settled before anyone moves, so no snake goes first.

use super::grid::Tile;
use super::{Cell, Direction, Twist, Twists, World};

/// What one living snake is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlannedMove {
    pub snake: usize,
    pub toward: Direction,
    pub from: Cell,
    /// The next cell that way, which may be off the board, and what is on it before the step.
    pub enters: Cell,
    pub meets: Tile,
    /// Where the head lands; `None` if it is stopped.
    pub target: Option<Cell>,
    /// The growth that the move earns.
    pub gain: u32,
    /// The twists that the move shows off, if it is made.
    pub shows: Twists,
    needs: Needs,
    is_growing: bool,
}

/// What a move asks of the other snakes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Needs {
    Nothing,
    /// That no other head goes there. The next two need this as well.
    Room,
    TailToLeave(u8),
    HeadToLeave(u8),
}

impl PlannedMove {
    /// The plan as far as it does not depend on where the other snakes go.
    #[inline(always)]
    pub fn new(world: &World, snake: usize, toward: Direction) -> Self {
        let mover = &world.snakes[snake];
        let from = mover.head();
        let target = world.board.neighbour(from, toward);
        let mut plan = Self {
            snake,
            toward,
            from,
            enters: target.unwrap_or(Cell::NEG_ONE),
            meets: target.map_or(Tile::Closed, |cell| world.grid.get(cell)),
            target,
            gain: 0,
            shows: Twists::default(),
            needs: Needs::Room,
            is_growing: mover.growing > 0,
        };
        match plan.meets {
            Tile::Free | Tile::Bonus | Tile::Key | Tile::Poison | Tile::Crate | Tile::Burrow => {}
            Tile::Apple { .. } => plan.gain = world.rules.growth,
            Tile::Body { snake, stamp } if tail_may_leave(world, snake.into(), stamp) => {
                plan.needs = Needs::TailToLeave(snake);
            }
            Tile::Body { .. } | Tile::Closed | Tile::Stone => plan.target = None,
        }
        plan
    }

    #[must_use]
    pub fn twisted(mut self, world: &World) -> Self {
        for hooks in world.rules.twists.hooks() {
            (hooks.aim)(world, &mut self);
        }
        self
    }

    pub fn eats(&self) -> bool {
        self.target.is_some() && matches!(self.meets, Tile::Apple { .. })
    }

    pub fn show(&mut self, twist: Twist) {
        self.shows = self.shows.with(twist);
    }

    /// Enters the cell if that snake's head moves on.
    pub fn follow_head(&mut self, snake: usize) {
        (self.target, self.needs) = (Some(self.enters), Needs::HeadToLeave(snake as u8));
    }

    /// Enters the cell whoever else is there.
    pub fn pass_over(&mut self) {
        (self.target, self.needs) = (Some(self.enters), Needs::Nothing);
    }

    fn runs_into(&self, other: &Self) -> bool {
        let (Some(mine), Some(theirs)) = (self.target, other.target) else {
            return false;
        };
        let swaps = mine == other.from && theirs == self.from;
        self.needs != Needs::Nothing && (mine == theirs || mine == other.enters || swaps)
    }

    fn is_held_up_by(&self, other: &Self) -> bool {
        let stays = other.target.is_none();
        match self.needs {
            Needs::TailToLeave(snake) if usize::from(snake) == other.snake => {
                stays || other.is_growing || other.gain > 0
            }
            Needs::HeadToLeave(snake) => usize::from(snake) == other.snake && stays,
            _ => false,
        }
    }
}

fn tail_may_leave(world: &World, snake: usize, stamp: u32) -> bool {
    let snake = &world.snakes[snake];
    snake.alive && snake.growing == 0 && snake.index_of(stamp) == snake.len() - 1
}

/// Stops the plans that get in each other's way. If `as_one`, stopping one stops them all.
pub fn settle(plans: &mut [PlannedMove], as_one: bool) {
    // A bit for each plan: three heads may meet, so none is cancelled until all are compared.
    let mut met = 0_u32;
    for (index, plan) in plans.iter().enumerate() {
        if (plans.iter()).any(|other| other.snake != plan.snake && plan.runs_into(other)) {
            met |= 1 << index;
        }
    }
    for (index, plan) in plans.iter_mut().enumerate() {
        plan.target.take_if(|_| met & (1 << index) != 0);
    }
    // A crashed snake keeps its tail, which may stop the one that follows it, and so on.
    while let Some(stuck) = plans.iter().position(|plan| is_stuck(plan, plans, as_one)) {
        plans[stuck].target = None;
    }
}

fn is_stuck(plan: &PlannedMove, plans: &[PlannedMove], as_one: bool) -> bool {
    let blocks =
        |other: &PlannedMove| plan.is_held_up_by(other) || (as_one && other.target.is_none());
    plan.target.is_some() && plans.iter().any(blocks)
}
