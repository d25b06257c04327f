//! Chooses cells for new items, such that the game stays winnable.
//!
//! A solid item goes only on a cell with floor all around it. A snake can then always go around
//! it, so nothing is sealed off and no dead end appears, and no search is needed to know that.
//! Apples and bonuses are kept out of the dead ends that the board has from the start.

use crate::rules::grid::Tile;
use crate::rules::random::RandomStream;
use crate::rules::{Cell, Event, World};

/// No solid apple comes within this many cells of a head.
pub const SOLID_CLEARANCE: i32 = 2;
/// The number of random cells to try before the board counts as too crowded.
const TRIES: usize = 64;

impl World {
    /// Whether `cell` is free of permanent obstacles: walls, stones and crashed snakes.
    pub(in crate::rules) fn is_passable(&self, cell: Cell) -> bool {
        match self.tile(cell) {
            Tile::Closed | Tile::Stone => false,
            Tile::Body { snake, .. } => self.snakes[usize::from(snake)].alive,
            _ => true,
        }
    }

    /// Whether the eight cells around `cell` are passable, and hold no apple that might be solid.
    pub(in crate::rules) fn is_surrounded_by_floor(&self, cell: Cell) -> bool {
        let ring = [0, 1, 2, 3, 5, 6, 7, 8].map(|place| Cell::new(place % 3, place / 3) - 1);
        ring.into_iter().all(|offset| {
            self.board
                .wrapped(cell + offset)
                .is_some_and(|next| next != cell && self.is_passable(next) && !self.has_apple(next))
        })
    }

    /// Whether something solid fits on `cell`, more than `clearance` cells from every head.
    pub(in crate::rules) fn fits_solid(&self, cell: Cell, clearance: i32) -> bool {
        let is_apart = |other| self.tile(other) == Tile::Free && self.distance(cell, other) > 1;
        self.with_mirror_cell(cell).all(|place| {
            (place == cell || is_apart(place))
                && self.is_surrounded_by_floor(place)
                && !self.food.crate_marks.contains(&place)
        }) && !self.is_near_head(cell, clearance)
    }

    /// Whether that apple may be locked or shielded. A map's own apples are visible from the start,
    /// so they may be nearer to a head.
    pub(in crate::rules) fn may_be_solid(&self, slot: usize) -> bool {
        let clearance = if self.steps == 0 { 1 } else { SOLID_CLEARANCE };
        self.fits_solid(self.food.apples[slot], clearance)
    }

    pub(in crate::rules) fn is_near_head(&self, cell: Cell, clearance: i32) -> bool {
        self.snakes
            .iter()
            .any(|snake| snake.alive && self.distance(snake.head(), cell) <= clearance)
    }

    /// The Chebyshev distance, in which a diagonal step counts as one.
    fn distance(&self, from: Cell, to: Cell) -> i32 {
        let mut apart = (from - to).abs();
        if self.board.wraps() {
            apart = apart.min(self.board.size() - apart);
        }
        apart.max_element()
    }

    pub(super) fn has_solid_apples(&self) -> bool {
        self.rules
            .twists
            .hooks()
            .any(|hooks| hooks.has_solid_apples)
    }

    /// Whether any food might be put in a dead end, and kill there.
    pub(super) fn dead_ends_matter(&self) -> bool {
        let has_fatal_apples = self.rules.places_apples() && !self.meal_leaves_dead_end();
        self.is_deadly && (has_fatal_apples || self.rules.bonus_every > 0)
    }

    /// Whether an apple that moves between these cells would enter a dead end that it must avoid.
    pub(super) fn enters_dead_end(&self, from: Cell, to: Cell) -> bool {
        self.grid.is_avoided(to) && !self.grid.is_avoided(from) && !self.meal_leaves_dead_end()
    }

    fn meal_leaves_dead_end(&self) -> bool {
        let mut hooks = self.rules.twists.hooks();
        hooks.any(|hooks| hooks.meal_leaves_dead_end)
    }

    /// A random free cell for an apple. If apples are solid, it prefers a cell that fits one.
    pub(in crate::rules) fn random_apple_cell(&mut self, random: RandomStream) -> Option<Cell> {
        if self.has_solid_apples()
            && let Some(cell) = self.random_solid_cell(random.clone(), SOLID_CLEARANCE)
        {
            return Some(cell);
        }
        if self.meal_leaves_dead_end() {
            self.grid.random_free_cell(random)
        } else {
            self.grid.random_safe_cell(random)
        }
    }

    /// A random free cell on which a solid item fits, more than `clearance` cells from every head.
    pub(in crate::rules) fn random_solid_cell(
        &self,
        mut random: RandomStream,
        clearance: i32,
    ) -> Option<Cell> {
        (0..TRIES)
            .map(|_| self.grid.random_floor_cell(&mut random))
            .find(|&cell| self.tile(cell) == Tile::Free && self.fits_solid(cell, clearance))
    }

    /// A random free cell that `fits`, at most `radius` cells from `centre`.
    pub(in crate::rules) fn random_cell_near(
        &self,
        mut random: RandomStream,
        centre: Cell,
        radius: i32,
        fits: impl Fn(Cell) -> bool,
    ) -> Option<Cell> {
        let mut shift = || random.below(2 * radius as usize + 1) as i32 - radius;
        (0..TRIES)
            .map(|_| centre + Cell::new(shift(), shift()))
            .find(|&cell| self.tile(cell) == Tile::Free && fits(cell))
    }

    /// Removes the floor that crashed snakes have cut off. Otherwise all apples would end up there.
    pub(super) fn close_unreachable_floor(&mut self) {
        let living = self.snakes.iter().filter(|snake| snake.alive);
        let starts = living.flat_map(|snake| snake.body().map(|segment| segment.cell));
        let reached = self
            .board
            .flood_fill(starts.collect(), |cell| self.is_passable(cell));
        for (cell, is_reached) in self.board.cells().zip(reached) {
            if is_reached || !self.is_passable(cell) || self.food.is_sealed(self.tile(cell)) {
                continue;
            }
            match self.tile(cell) {
                Tile::Apple { .. } => {
                    self.events.push(Event::ItemVanished(cell));
                    self.remove_apple(cell);
                }
                Tile::Key | Tile::Poison => self.events.push(Event::ItemVanished(cell)),
                Tile::Bonus => self.food.expire_bonus(&mut self.grid, &mut self.events),
                _ => {}
            }
            self.grid.set(cell, Tile::Closed);
            self.grid.floor_in_play -= 1;
        }
        let is_closed = |cell: &mut Cell| self.grid.get(*cell) == Tile::Closed;
        for state in &mut self.food.apple_states {
            state.key.take_if(is_closed);
            state.poison.take_if(is_closed);
        }
    }
}
