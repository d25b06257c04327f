mod bodies;
mod burrow;
mod judge;
mod room;
mod serving;
mod step;

use std::borrow::Cow;

use super::collision::PlannedMove;
use super::food::Food;
use super::grid::{Grid, Tile};
use super::item::AppleState;
use super::{
    Board, Bonus, Cell, Crate, Event, Goal, Item, Layout, MAX_APPLES, Outcome, Rules, Snake,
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
    /// Whether a snake that is stopped crashes, rather than waits.
    pub(super) is_deadly: bool,
    /// No twists, and the default goal.
    is_classic: bool,
    time_ms: u64,
    outcome: Outcome,
    winner: Option<usize>,
    // These two belong to one step, and are kept so that a step need not allocate.
    pub(super) plans: Vec<PlannedMove>,
    pub(super) events: Vec<Event>,
}

impl World {
    /// A twist that does not fit the level, as [`Rules::check`] tells, is left out, and so is a
    /// burrow that is not the goal.
    pub fn new(layout: &Layout, mut rules: Rules, seed: u64) -> Self {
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
        let burrow = (layout.burrow).filter(|_| matches!(rules.goal, Goal::Burrow(_)));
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
            is_deadly: true,
            is_classic: rules.twists.is_empty() && rules.goal == Goal::Fill,
            time_ms: 0,
            outcome: Outcome::Playing,
            winner: None,
            plans: Vec::new(),
            events: Vec::new(),
        };
        world.start();
        world
    }

    fn start(&mut self) {
        if self.rules.goal == Goal::Duel {
            // More than any game has steps for, even with gaps.
            let for_ever = 2 * self.board.area() as u32;
            (self.snakes.iter_mut()).for_each(|snake| snake.growing = for_ever);
        }
        for hooks in self.rules.twists.hooks() {
            (hooks.start)(self);
        }
        if !self.rules.twists.is_empty() {
            for slot in self.food.in_reach().take(MAX_APPLES as usize) {
                self.on_apple_spawn(slot);
            }
        }
        self.restock(self.apples_due(0));
        self.events.clear();
        self.judge();
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    /// The level's rules, as its twists have adapted them.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// In no particular order, and locked ones too.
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
            tile => self.fruit(tile).map(AppleState::item),
        }
    }

    /// Where a head that eats the apple on `cell` comes out.
    pub fn partner(&self, cell: Cell) -> Option<Cell> {
        self.fruit(self.tile(cell))?.partner
    }

    pub fn crates(&self) -> &[Crate] {
        &self.food.crates
    }

    /// One for each of [`Self::crates`], in their order.
    pub fn marks(&self) -> &[Cell] {
        &self.food.marks
    }

    /// What a head should go for now: each apple or else its key, and the cell from which to push
    /// each crate, or the crate itself once a head is there.
    pub fn goals(&self) -> impl Iterator<Item = Cell> {
        let food = &self.food;
        let apples =
            (food.in_reach()).map(|slot| food.fruits[slot].key.unwrap_or(food.apples[slot]));
        apples.chain(food.crates.iter().filter_map(|&Crate { cell, push }| {
            let stand = self.board.neighbour(cell, push.opposite())?;
            let is_manned = matches!(self.occupant(stand), Some((_, 0)));
            // An apple there is a goal already, and has to go first.
            (!self.has_apple(stand)).then_some(if is_manned { cell } else { stand })
        }))
    }

    pub fn steps(&self) -> u64 {
        self.steps
    }

    /// The time that the next step takes.
    pub fn step_ms(&self) -> u32 {
        self.rules.step_ms_after(self.meals())
    }

    /// The sum of the steps' times.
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

    pub(super) fn fruit(&self, tile: Tile) -> Option<&AppleState> {
        Some(&self.food.fruits[tile.slot()?])
    }

    pub(super) fn meals(&self) -> u32 {
        self.snakes.iter().map(Snake::meals).sum()
    }
}
