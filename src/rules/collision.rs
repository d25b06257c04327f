//! Who crashes on a step. It is all settled before anyone moves, so no snake goes first.

use super::grid::Tile;
use super::{Cell, Direction, World};

/// What one living snake is about to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Plan {
    pub snake: usize,
    pub toward: Direction,
    /// The cell that the head enters; `None` for a crash.
    pub target: Option<Cell>,
    /// The snake whose tail has to leave that cell.
    follows: Option<usize>,
    from: Cell,
    grows: bool,
}

impl Plan {
    /// The plan as far as it does not depend on where the other snakes go.
    #[inline]
    pub fn new(world: &World, snake: usize, turn: Direction) -> Self {
        let mover = &world.snakes()[snake];
        let (from, toward) = (mover.head(), mover.steer(turn));
        let target = world.board().neighbour(from, toward);
        let grows = mover.growing > 0;
        let mut plan = Self {
            snake,
            toward,
            target,
            follows: None,
            from,
            grows,
        };
        match target.map_or(Tile::Closed, |cell| world.tile(cell)) {
            Tile::Free | Tile::Bonus => {}
            Tile::Apple { .. } => plan.grows |= world.rules().growth > 0,
            Tile::Body { snake, stamp } if tail_may_leave(world, snake.into(), stamp) => {
                plan.follows = Some(snake.into());
            }
            Tile::Body { .. } | Tile::Closed => plan.target = None,
        }
        plan
    }

    fn meets(&self, other: &Self) -> bool {
        let swaps = self.target == Some(other.from) && other.target == Some(self.from);
        self.target == other.target || swaps
    }

    fn keeps_tail(&self) -> bool {
        self.grows || self.target.is_none()
    }
}

fn tail_may_leave(world: &World, snake: usize, stamp: u32) -> bool {
    let snake = &world.snakes()[snake];
    snake.alive && snake.growing == 0 && snake.index_of(stamp) == snake.len() - 1
}

/// Turns the plans that get in each other's way into crashes.
pub fn settle(plans: &mut [Plan]) {
    // A bit for each plan: three heads may meet, so none is cancelled until all are compared.
    let mut met = 0_u32;
    for (index, plan) in plans.iter().enumerate() {
        if plans
            .iter()
            .any(|other| other.snake != plan.snake && plan.meets(other))
        {
            met |= 1 << index;
        }
    }
    for (index, plan) in plans.iter_mut().enumerate() {
        plan.target.take_if(|_| met & (1 << index) != 0);
    }
    // A crashed snake keeps its tail, which may stop the one that follows it, and so on.
    while let Some(stuck) = plans.iter().position(|plan| is_stuck(plan, plans)) {
        plans[stuck].target = None;
    }
}

fn is_stuck(plan: &Plan, plans: &[Plan]) -> bool {
    let blocks = |other: &Plan| plan.follows == Some(other.snake) && other.keeps_tail();
    plan.target.is_some() && plans.iter().any(blocks)
}
