//! Decides who crashes on a step. It is decided before any snake moves, so that none goes first.

use super::grid::Tile;
use super::{Cell, Direction, Twist, Twists, World};

/// What one living snake is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PlannedMove {
    pub snake: usize,
    pub toward: Direction,
    pub from: Cell,
    /// The cell that the head tries to enter. It is off the board if there is no such cell.
    pub enters: Cell,
    /// What is on `enters` before the step.
    pub meets: Tile,
    /// Where the head lands; `None` if it is stopped.
    pub target: Option<Cell>,
    /// The growth that the move earns.
    pub gain: u32,
    /// The twists to report with `Event::Twisted` if the move is made.
    pub triggers: Twists,
    requires: Requirement,
    is_growing: bool,
}

/// What the other snakes must do for a move to succeed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Requirement {
    Nothing,
    /// No other head may enter the cell. The next two variants require this as well.
    NoOtherHead,
    /// That snake's tail must leave the cell.
    TailToLeave(u8),
    /// That snake's head must leave the cell.
    HeadToLeave(u8),
}

impl PlannedMove {
    /// Plans a move against the board as it is now, before twists and other snakes' moves.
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
            triggers: Twists::default(),
            requires: Requirement::NoOtherHead,
            is_growing: mover.growing > 0,
        };
        match plan.meets {
            Tile::Free | Tile::Bonus | Tile::Key | Tile::Poison | Tile::Crate | Tile::Burrow => {}
            Tile::Apple { .. } => plan.gain = world.rules.growth,
            Tile::Body { snake, serial } if tail_may_leave(world, snake.into(), serial) => {
                plan.requires = Requirement::TailToLeave(snake);
            }
            Tile::Body { .. } | Tile::Closed | Tile::Stone => plan.target = None,
        }
        plan
    }

    /// The move as the active twists change it.
    #[must_use]
    pub fn with_twists(mut self, world: &World) -> Self {
        for hooks in world.rules.twists.hooks() {
            (hooks.adjust_move)(world, &mut self);
        }
        self
    }

    pub fn eats(&self) -> bool {
        self.target.is_some() && matches!(self.meets, Tile::Apple { .. })
    }

    pub fn trigger(&mut self, twist: Twist) {
        self.triggers = self.triggers.with(twist);
    }

    /// Lets the move enter the cell, provided that the head of `snake` leaves it.
    pub fn follow_head(&mut self, snake: usize) {
        self.target = Some(self.enters);
        self.requires = Requirement::HeadToLeave(snake as u8);
    }

    /// Lets the move enter the cell, whichever snakes are on it.
    pub fn pass_over(&mut self) {
        self.target = Some(self.enters);
        self.requires = Requirement::Nothing;
    }

    fn runs_into(&self, other: &Self) -> bool {
        let (Some(mine), Some(theirs)) = (self.target, other.target) else {
            return false;
        };
        let swaps = mine == other.from && theirs == self.from;
        self.requires != Requirement::Nothing && (mine == theirs || mine == other.enters || swaps)
    }

    fn is_held_up_by(&self, other: &Self) -> bool {
        let stays = other.target.is_none();
        match self.requires {
            Requirement::TailToLeave(snake) if usize::from(snake) == other.snake => {
                stays || other.is_growing || other.gain > 0
            }
            Requirement::HeadToLeave(snake) => usize::from(snake) == other.snake && stays,
            _ => false,
        }
    }
}

fn tail_may_leave(world: &World, snake: usize, serial: u32) -> bool {
    let snake = &world.snakes[snake];
    snake.alive && snake.growing == 0 && snake.index_of(serial) == snake.len() - 1
}

/// Stops the moves that collide. If `all_or_none` is set, stopping one stops them all.
pub fn resolve(plans: &mut [PlannedMove], all_or_none: bool) {
    // One bit for each move. Three heads may meet, so none is stopped until all are compared.
    let mut collided = 0_u32;
    for (index, plan) in plans.iter().enumerate() {
        if plans
            .iter()
            .any(|other| other.snake != plan.snake && plan.runs_into(other))
        {
            collided |= 1 << index;
        }
    }
    for (index, plan) in plans.iter_mut().enumerate() {
        if collided & (1 << index) != 0 {
            plan.target = None;
        }
    }
    // A crashed snake keeps its tail, which may stop the one that follows it, and so on.
    while let Some(stuck) = plans
        .iter()
        .position(|plan| is_stuck(plan, plans, all_or_none))
    {
        plans[stuck].target = None;
    }
}

fn is_stuck(plan: &PlannedMove, plans: &[PlannedMove], all_or_none: bool) -> bool {
    let blocks =
        |other: &PlannedMove| plan.is_held_up_by(other) || (all_or_none && other.target.is_none());
    plan.target.is_some() && plans.iter().any(blocks)
}
