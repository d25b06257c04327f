//! Where a thing can be put without spoiling the game.
//!
//! Whatever is solid goes only on a cell with floor all round it. A snake can then always go round,
//! so nothing is ever sealed off and no dead end appears, and it takes no search to know that.

use crate::rules::grid::Tile;
use crate::rules::random::Stream;
use crate::rules::{Cell, Event, World};

/// No solid apple comes within this many cells of a head.
pub const SOLID_BERTH: i32 = 2;
/// The draws after which a board counts as too crowded.
const TRIES: usize = 64;

impl World {
    /// Whether a snake could ever be on `cell`, as things stand.
    pub(in crate::rules) fn is_ground(&self, cell: Cell) -> bool {
        match self.tile(cell) {
            Tile::Closed | Tile::Stone => false,
            Tile::Body { snake, .. } => self.snakes[usize::from(snake)].alive,
            _ => true,
        }
    }

    /// Whether the eight cells round `cell` are ground, with no apple that might be solid.
    pub(in crate::rules) fn is_ringed_by_floor(&self, cell: Cell) -> bool {
        let ring = [0, 1, 2, 3, 5, 6, 7, 8].map(|place| Cell::new(place % 3, place / 3) - 1);
        ring.into_iter().all(|offset| {
            (self.board.wrapped(cell + offset))
                .is_some_and(|next| next != cell && self.is_ground(next) && !self.has_apple(next))
        })
    }

    /// Whether something solid fits on `cell`, more than `berth` cells from every head.
    pub(in crate::rules) fn is_roomy(&self, cell: Cell, berth: i32) -> bool {
        let is_apart = |other| self.tile(other) == Tile::Free && self.distance(cell, other) > 1;
        self.with_image(cell).all(|place| {
            (place == cell || is_apart(place))
                && self.is_ringed_by_floor(place)
                && !self.food.marks.contains(&place)
        }) && !self.is_near_head(cell, berth)
    }

    /// A map's apples are there from the start, so they take nobody by surprise.
    pub(in crate::rules) fn may_be_solid(&self, slot: usize) -> bool {
        let berth = if self.steps == 0 { 1 } else { SOLID_BERTH };
        self.is_roomy(self.food.apples[slot], berth)
    }

    pub(in crate::rules) fn is_near_head(&self, cell: Cell, berth: i32) -> bool {
        (self.snakes.iter()).any(|snake| snake.alive && self.distance(snake.head(), cell) <= berth)
    }

    /// A diagonal counts as one.
    fn distance(&self, from: Cell, to: Cell) -> i32 {
        let mut apart = (from - to).abs();
        if self.board.wraps() {
            apart = apart.min(self.board.size() - apart);
        }
        apart.max_element()
    }

    pub(super) fn needs_room(&self) -> bool {
        self.rules.twists.hooks().any(|hooks| hooks.needs_room)
    }

    /// A free cell: a roomy one, if the apple is to be solid and one can be found.
    pub(in crate::rules) fn draw_for_apple(&self, dice: Stream) -> Option<Cell> {
        let roomy = (self.needs_room()).then(|| self.draw_roomy(dice.clone(), SOLID_BERTH));
        roomy.flatten().or_else(|| self.grid.draw_free(dice))
    }

    pub(in crate::rules) fn draw_roomy(&self, mut dice: Stream, berth: i32) -> Option<Cell> {
        (0..TRIES)
            .map(|_| self.grid.draw(&mut dice))
            .find(|&cell| self.tile(cell) == Tile::Free && self.is_roomy(cell, berth))
    }

    /// A free cell that `fits`, at most `spread` cells from `centre`.
    pub(in crate::rules) fn draw_near(
        &self,
        mut dice: Stream,
        centre: Cell,
        spread: i32,
        fits: &dyn Fn(Cell) -> bool,
    ) -> Option<Cell> {
        let mut shift = || dice.below(2 * spread as usize + 1) as i32 - spread;
        (0..TRIES)
            .map(|_| centre + Cell::new(shift(), shift()))
            .find(|&cell| self.tile(cell) == Tile::Free && fits(cell))
    }

    /// Takes the floor that wrecks have cut off out of the game, or all apples would end up there.
    pub(super) fn close_pockets(&mut self) {
        let living = self.snakes.iter().filter(|snake| snake.alive);
        let starts = living.flat_map(|snake| snake.body().map(|link| link.cell));
        let reached = (self.board).flood(starts.collect(), &|cell| self.is_ground(cell));
        for (cell, is_reached) in self.board.cells().zip(reached) {
            if is_reached || !self.is_ground(cell) || self.food.is_sealed(self.tile(cell)) {
                continue;
            }
            match self.tile(cell) {
                Tile::Apple { .. } => {
                    self.events.push(Event::ItemVanished(cell));
                    self.remove_apple(cell);
                }
                Tile::Key | Tile::Poison => self.forget(cell),
                Tile::Bonus => self.food.expire_bonus(&mut self.grid, &mut self.events),
                _ => {}
            }
            self.grid.set(cell, Tile::Closed);
            self.grid.room -= 1;
        }
    }
}
