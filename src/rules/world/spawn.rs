//! Spawns, moves and removes apples and the items that belong to them.

use super::placement::SOLID_CLEARANCE;
use crate::rules::grid::Tile;
use crate::rules::random::{Purpose, RandomStream};
use crate::rules::{Cell, Event, MAX_APPLES, Snake, Twist, World, work};

impl World {
    /// Gives the snake's seat the food on `cell`.
    #[cold]
    pub(super) fn feed(&mut self, snake: usize, cell: Cell) {
        let seat = self.seat(snake);
        let bonus = self.food.bonus.take_if(|bonus| bonus.cell == cell);
        let points = bonus.map_or(self.rules.points, |bonus| bonus.value);
        self.snakes[seat].score += u64::from(points);
        self.events.push(Event::Ate {
            snake,
            cell,
            points,
            bonus: bonus.is_some(),
        });
        if bonus.is_none() {
            self.snakes[seat].meals += 1;
            self.remove_apple(cell);
        }
    }

    pub(super) fn update_food(&mut self) {
        let meals = self.meals();
        let score = self.snakes.iter().map(Snake::score).sum();
        self.food
            .age_bonus(&self.rules, &mut self.grid, &mut self.events);
        self.restock(self.apples_due(score));
        self.food
            .spawn_earned_bonus(meals, &self.rules, &mut self.grid, &mut self.events);
        if self.food.roll_extra_apple(self.rules.extra_apple_percent)
            && self.open_burrow().is_none()
        {
            self.restock((self.food.meal_count() + 1).min(MAX_APPLES as usize));
        }
    }

    /// The number of apples to keep on the board. While a burrow is closed it is at least one,
    /// because rivals could eat the last. Once the burrow is open, no more apples spawn.
    #[inline]
    pub(super) fn apples_due(&self, score: u64) -> usize {
        let kept = self.rules.apples_kept_at(score);
        match self.apples_to_go() {
            None => kept,
            Some(0) => 0,
            Some(_) => kept.max(1),
        }
    }

    /// Spawns apples until there are `wanted`, or until no cell is free.
    #[inline]
    pub(super) fn restock(&mut self, wanted: usize) {
        while self.food.meal_count() < wanted && !self.grid.is_full() {
            self.spawn_next();
        }
    }

    #[cold]
    fn spawn_next(&mut self) {
        let marks = self.food.crate_marks.len() as u64;
        self.extra_work += (work::SPAWN + marks) * (1 + self.rules.twists.count());
        if self
            .rules
            .twists
            .hooks()
            .any(|hooks| (hooks.replace_apple)(self))
        {
            self.food.spawned += 1;
        } else {
            self.spawn_apple(None);
        }
    }

    /// Spawns the next apple on the free cell `preferred` if it fits there, and else at random.
    pub(in crate::rules) fn spawn_apple(&mut self, preferred: Option<Cell>) {
        let random = RandomStream::new(self.food.seed, Purpose::Apple, self.food.spawned);
        let preferred = preferred
            .filter(|&cell| !self.has_solid_apples() || self.fits_solid(cell, SOLID_CLEARANCE));
        if let Some(cell) = preferred.or_else(|| self.random_apple_cell(random)) {
            let slot = self.put_apple(cell);
            self.on_apple_spawn(slot);
        }
    }

    pub(super) fn on_apple_spawn(&mut self, slot: usize) {
        for hooks in self.rules.twists.hooks() {
            (hooks.on_apple_spawn)(self, slot);
        }
        self.food.spawned += 1;
    }

    /// Adds an apple without calling any hooks, and returns its slot.
    pub(in crate::rules) fn put_apple(&mut self, cell: Cell) -> usize {
        self.events.push(Event::AppleAppeared(cell));
        self.food.put_apple(cell, self.steps, &mut self.grid)
    }

    pub(in crate::rules) fn put(&mut self, cell: Cell, item: Tile) {
        self.grid.set(cell, item);
        self.events.push(Event::ItemAppeared(cell));
    }

    /// Moves an apple if it fits on `to` and has not moved on this step. Returns whether it moved.
    pub(in crate::rules) fn move_apple(&mut self, slot: usize, to: Cell) -> bool {
        let from = self.food.apples[slot];
        let state = self.food.apple_states[slot];
        if self.tile(to) != Tile::Free || state.last_moved == self.steps {
            return false;
        }
        if self.enters_dead_end(from, to) {
            return false;
        }
        if state.is_solid() {
            self.extra_work += work::SOLID_FIT + self.food.crate_marks.len() as u64;
        }
        // Free the old cell first, or the apple would count as its own obstacle.
        self.grid.set(from, Tile::Free);
        let can_go = !state.is_solid() || self.fits_solid(to, SOLID_CLEARANCE);
        self.food
            .place(slot, if can_go { to } else { from }, &mut self.grid);
        if can_go {
            self.food.apple_states[slot].last_moved = self.steps;
            self.events.push(Event::ItemMoved { from, to });
        }
        can_go
    }

    /// Removes the apple on `cell`, with its partner, its key and its poison.
    pub(super) fn remove_apple(&mut self, cell: Cell) {
        let Some(state) = self.food.take_apple(cell, &mut self.grid) else {
            return;
        };
        if let Some(partner) = state.partner {
            self.food.take_apple(partner, &mut self.grid);
            self.food.forget_pair(state.pair);
            self.events.push(Event::ItemVanished(partner));
        }
        for (place, tile) in [(state.key, Tile::Key), (state.poison, Tile::Poison)] {
            // A head may be about to take it on this very step.
            let is_taken = |&cell: &Cell| self.plans.iter().any(|plan| plan.target == Some(cell));
            if let Some(cell) =
                place.filter(|cell| !is_taken(cell) && self.tile(*cell) != Tile::Closed)
            {
                self.grid.remove(cell, tile);
                self.events.push(Event::ItemVanished(cell));
            }
        }
    }

    /// Reports that the key or poison on `cell` is gone, and detaches it from its apples.
    pub(in crate::rules) fn detach_item(&mut self, cell: Cell) {
        self.count_apple_scan();
        for state in &mut self.food.apple_states {
            state.key.take_if(|key| *key == cell);
            state.poison.take_if(|poison| *poison == cell);
        }
        self.events.push(Event::ItemVanished(cell));
    }

    /// Counts the work of looking at every apple.
    pub(in crate::rules) fn count_apple_scan(&mut self) {
        self.extra_work += work::LOOK * self.food.apples.len() as u64;
    }

    /// The `number`th random stream of that twist.
    pub(in crate::rules) fn twist_random(&self, twist: Twist, number: u64) -> RandomStream {
        RandomStream::new(self.food.seed, Purpose::Twist, number << 8 | twist as u64)
    }

    /// A twist's random stream for the apple that is being spawned.
    pub(in crate::rules) fn apple_random(&self, twist: Twist) -> RandomStream {
        self.twist_random(twist, self.food.spawned)
    }
}
