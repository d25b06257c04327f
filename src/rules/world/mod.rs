//! The state of a game, how it starts, and what can be read from it.

mod bodies;
mod burrow;
mod outcome;
mod placement;
mod spawn;
mod step;

use std::borrow::Cow;

use super::collision::PlannedMove;
use super::food::Food;
use super::grid::{Grid, Tile};
use super::item::AppleState;
use super::{
    Board, BodyCell, Bonus, Cell, Crate, Event, Goal, Item, Layout, MAX_APPLES, Outcome, Placement,
    Rules, Snake, work,
};

/// One game, from its first step to its last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    pub(super) board: Board,
    pub(super) rules: Rules,
    pub(super) grid: Grid,
    pub(super) snakes: Vec<Snake>,
    pub(super) seats: usize,
    pub(super) food: Food,
    burrow: Option<Cell>,
    pub(super) steps: u64,
    /// The work of the steps, apart from that of a plain step and that of the grid.
    pub(super) extra_work: u64,
    /// Whether a blocked snake crashes. Otherwise it waits.
    pub(super) is_deadly: bool,
    /// Whether the game has no twists and the default goal.
    is_classic: bool,
    time_ms: u64,
    outcome: Outcome,
    winner: Option<usize>,
    // These two belong to one step, and are kept so that a step need not allocate.
    pub(super) plans: Vec<PlannedMove>,
    pub(super) events: Vec<Event>,
}

impl World {
    /// Starts a game. Any twist that [`Rules::check`] would refuse is left out, and so is a burrow
    /// that is not the goal.
    pub fn new(layout: &Layout, rules: Rules, seed: u64) -> Self {
        Self::with_placement(layout, rules, seed, Placement::AvoidDeadEnds)
    }

    /// Like [`Self::new`], for a recorded game that may have placed its food differently.
    pub fn with_placement(
        layout: &Layout,
        mut rules: Rules,
        seed: u64,
        placement: Placement,
    ) -> Self {
        let mut layout = Cow::Borrowed(layout);
        while let Some((_, later)) = rules.twists.conflict() {
            rules.twists = rules.twists.without(later);
        }
        for twist in rules.twists.iter() {
            if (twist.hooks().prepare)(layout.to_mut(), &mut rules).is_err() {
                rules.twists = rules.twists.without(twist);
            }
        }
        let board = layout.board(rules.wrap);
        let burrow = layout
            .burrow
            .filter(|_| matches!(rules.goal, Goal::Burrow(_)));
        let mut grid = Grid::new(&board, &layout, burrow);
        let mut world = Self {
            board,
            rules,
            food: Food::new(&layout.apples, seed, &mut grid),
            grid,
            snakes: layout.snakes.iter().map(|body| Snake::new(body)).collect(),
            seats: layout.snakes.len(),
            burrow,
            steps: 0,
            extra_work: 0,
            is_deadly: true,
            is_classic: rules.twists.is_empty() && rules.goal == Goal::Fill,
            time_ms: 0,
            outcome: Outcome::Playing,
            winner: None,
            plans: Vec::new(),
            events: Vec::new(),
        };
        world.start(placement);
        world
    }

    fn start(&mut self, placement: Placement) {
        if self.rules.goal == Goal::Duel {
            // More growth than any game has steps, even with gaps.
            let endless = 2 * self.board.area() as u32;
            for snake in &mut self.snakes {
                snake.growing = endless;
            }
        }
        for hooks in self.rules.twists.hooks() {
            (hooks.on_start)(self);
        }
        if placement == Placement::AvoidDeadEnds && self.dead_ends_matter() {
            self.grid.avoid_dead_ends(&self.board, self.burrow);
        }
        if !self.rules.twists.is_empty() {
            for slot in self.food.reachable_slots().take(MAX_APPLES as usize) {
                self.on_apple_spawn(slot);
            }
        }
        self.restock(self.apples_due(0));
        self.events.clear();
        self.extra_work = 0;
        self.grid.work = 0;
        self.update_outcome();
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The level's rules, as its twists have adapted them.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// Whether food is kept out of some dead end. If not, the game is the same as with
    /// [`Placement::Anywhere`].
    pub fn avoids_dead_ends(&self) -> bool {
        self.grid.avoids_dead_ends()
    }

    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// The cells of all apples, including locked ones, in no particular order.
    pub fn apples(&self) -> &[Cell] {
        &self.food.apples
    }

    #[inline]
    pub fn has_apple(&self, cell: Cell) -> bool {
        matches!(self.tile(cell), Tile::Apple { .. })
    }

    pub fn bonus(&self) -> Option<Bonus> {
        self.food.bonus
    }

    #[inline]
    pub fn item(&self, cell: Cell) -> Option<Item> {
        match self.tile(cell) {
            Tile::Poison => Some(Item::Poison),
            Tile::Key => Some(Item::Key),
            Tile::Stone => Some(Item::Stone),
            Tile::Crate => Some(Item::Crate),
            tile => self.apple_state(tile).map(AppleState::item),
        }
    }

    /// The other apple of a pair, where a head that eats the apple on `cell` comes out.
    pub fn partner(&self, cell: Cell) -> Option<Cell> {
        self.apple_state(self.tile(cell))?.partner
    }

    pub fn crates(&self) -> &[Crate] {
        &self.food.crates
    }

    /// For each of [`Self::crates`], the cell onto which it must be pushed.
    pub fn crate_marks(&self) -> &[Cell] {
        &self.food.crate_marks
    }

    /// The cells that a head should go for now. For an apple, that is its key if it is locked. For
    /// a crate, it is the cell to push from, or the crate itself once a head is on that cell.
    pub fn goals(&self) -> impl Iterator<Item = Cell> {
        let food = &self.food;
        let apples = food
            .reachable_slots()
            .map(|slot| food.apple_states[slot].key.unwrap_or(food.apples[slot]));
        apples.chain(food.crates.iter().filter_map(|&Crate { cell, push }| {
            let push_from = self.board.neighbour(cell, push.opposite())?;
            let has_head = matches!(self.occupant(push_from), Some((_, 0)));
            // An apple on that cell is already a goal, and has to be eaten first.
            (!self.has_apple(push_from)).then_some(if has_head { cell } else { push_from })
        }))
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// What the steps so far took to compute, in units of about a nanosecond. Every step adds some.
    #[inline]
    pub fn work(&self) -> u64 {
        let step = work::STEP + work::LOOK * self.board.portal_ends() as u64;
        self.steps * step + self.extra_work + self.grid.work
    }

    /// About the memory that a clone takes.
    pub fn bytes(&self) -> usize {
        let segments: usize = self.snakes.iter().map(Snake::len).sum();
        self.grid.bytes()
            + segments * (size_of::<BodyCell>() + size_of::<Tile>())
            + self.food.apples.len() * size_of::<(Cell, AppleState)>()
            + size_of_val(self.events())
    }

    /// The time that the next step takes.
    pub fn step_ms(&self) -> u32 {
        self.rules.step_ms_after(self.meals())
    }

    /// The total duration of the steps so far.
    pub fn time_ms(&self) -> u64 {
        self.time_ms
    }

    pub fn outcome(&self) -> Outcome {
        self.outcome
    }

    /// The seat that has won.
    pub fn winner(&self) -> Option<usize> {
        self.winner
    }

    /// What the latest step did.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    #[inline]
    pub(super) fn tile(&self, cell: Cell) -> Tile {
        if self.board.contains(cell) {
            self.grid.get(cell)
        } else {
            Tile::Closed
        }
    }

    pub(super) fn apple_state(&self, tile: Tile) -> Option<&AppleState> {
        Some(&self.food.apple_states[tile.slot()?])
    }

    pub(super) fn meals(&self) -> u32 {
        self.snakes.iter().map(Snake::meals).sum()
    }
}
