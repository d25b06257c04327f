//! How apples and what belongs to them come, move and go.

use super::room::SOLID_BERTH;
use crate::rules::grid::Tile;
use crate::rules::random::{Purpose, Stream};
use crate::rules::{Cell, Event, MAX_APPLES, Snake, Twist, World};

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

    pub(super) fn tend_food(&mut self) {
        let meals = self.meals();
        let score = self.snakes.iter().map(Snake::score).sum();
        (self.food).age_bonus(&self.rules, &mut self.grid, &mut self.events);
        self.restock(self.apples_due(score));
        (self.food).offer_bonus(meals, &self.rules, &mut self.grid, &mut self.events);
        if self.food.is_lucky(self.rules.extra_apple_percent) && self.open_burrow().is_none() {
            self.restock((self.food.servings() + 1).min(MAX_APPLES as usize));
        }
    }

    /// A shut burrow keeps one coming, or rivals could eat the last. An open one ends the supply.
    #[inline]
    pub(super) fn apples_due(&self, score: u64) -> usize {
        let kept = self.rules.apples_kept_at(score);
        match self.apples_to_go() {
            None => kept,
            Some(0) => 0,
            Some(_) => kept.max(1),
        }
    }

    /// Serves until there are `wanted`, or no cell is free.
    #[inline]
    pub(super) fn restock(&mut self, wanted: usize) {
        while self.food.servings() < wanted && !self.grid.is_full() {
            self.serve_next();
        }
    }

    #[cold]
    fn serve_next(&mut self) {
        if (self.rules.twists.hooks()).any(|hooks| (hooks.stand_in)(self)) {
            self.food.served += 1;
        } else {
            self.serve(None);
        }
    }

    /// Puts out the next apple: on the free cell `wish`, if that will do.
    pub(in crate::rules) fn serve(&mut self, wish: Option<Cell>) {
        let dice = Stream::new(self.food.seed, Purpose::Apple, self.food.served);
        let wish = wish.filter(|&cell| !self.needs_room() || self.is_roomy(cell, SOLID_BERTH));
        if let Some(cell) = wish.or_else(|| self.draw_for_apple(dice)) {
            let slot = self.put_apple(cell);
            self.on_apple_spawn(slot);
        }
    }

    pub(super) fn on_apple_spawn(&mut self, slot: usize) {
        for hooks in self.rules.twists.hooks() {
            (hooks.on_apple_spawn)(self, slot);
        }
        self.food.served += 1;
    }

    /// Returns its slot.
    pub(in crate::rules) fn put_apple(&mut self, cell: Cell) -> usize {
        self.events.push(Event::AppleAppeared(cell));
        self.food.put_apple(cell, self.steps, &mut self.grid)
    }

    pub(in crate::rules) fn put(&mut self, cell: Cell, item: Tile) {
        self.grid.set(cell, item);
        self.events.push(Event::ItemAppeared(cell));
    }

    /// Moves an apple if it can go there and has not moved on this step, and tells whether it did.
    pub(in crate::rules) fn move_apple(&mut self, slot: usize, to: Cell) -> bool {
        let (from, fruit) = (self.food.apples[slot], self.food.fruits[slot]);
        if self.tile(to) != Tile::Free || fruit.stirred == self.steps {
            return false;
        }
        // Lifted first, or it would be in its own way.
        self.grid.set(from, Tile::Free);
        let can_go = !fruit.is_solid() || self.is_roomy(to, SOLID_BERTH);
        (self.food).place(slot, if can_go { to } else { from }, &mut self.grid);
        if can_go {
            self.food.fruits[slot].stirred = self.steps;
            self.events.push(Event::ItemMoved { from, to });
        }
        can_go
    }

    /// Takes the apple on `cell` away, with all that belongs to it.
    pub(super) fn remove_apple(&mut self, cell: Cell) {
        let Some(fruit) = self.food.take_apple(cell, &mut self.grid) else {
            return;
        };
        if let Some(partner) = fruit.partner {
            self.food.take_apple(partner, &mut self.grid);
            self.food.pairs -= 1;
            self.events.push(Event::ItemVanished(partner));
        }
        for (place, tile) in [(fruit.key, Tile::Key), (fruit.double, Tile::Poison)] {
            // A head may be about to take it on this very step.
            let is_taken = |&cell: &Cell| self.plans.iter().any(|plan| plan.target == Some(cell));
            if let Some(cell) = place.filter(|cell| !is_taken(cell)) {
                self.grid.lift(cell, tile);
                self.events.push(Event::ItemVanished(cell));
            }
        }
    }

    /// The key or the bad double on `cell` is gone.
    pub(in crate::rules) fn forget(&mut self, cell: Cell) {
        for fruit in &mut self.food.fruits {
            fruit.key.take_if(|key| *key == cell);
            fruit.double.take_if(|double| *double == cell);
        }
        self.events.push(Event::ItemVanished(cell));
    }

    /// The `number`th stream of a twist's own.
    pub(in crate::rules) fn dice(&self, twist: Twist, number: u64) -> Stream {
        Stream::new(self.food.seed, Purpose::Twist, number << 8 | twist as u64)
    }

    /// A twist's stream for the apple that is being served.
    pub(in crate::rules) fn apple_dice(&self, twist: Twist) -> Stream {
        self.dice(twist, self.food.served)
    }
}
