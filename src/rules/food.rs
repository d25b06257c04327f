use std::ops::Range;

use super::grid::{Grid, Tile};
use super::item::AppleState;
use super::random::{Purpose, Stream};
use super::{Cell, Crate, Event, Rules};

/// Points for a quick snake. It makes nobody grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bonus {
    pub cell: Cell,
    /// On how many more steps it can be eaten.
    pub steps_left: u32,
    /// What it gives on the next step.
    pub value: u32,
}

/// The lists of the apples, the crates and the bonus.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Food {
    pub apples: Vec<Cell>,
    /// One for each apple.
    pub fruits: Vec<AppleState>,
    pub pairs: usize,
    pub crates: Vec<Crate>,
    /// One for each crate.
    pub marks: Vec<Cell>,
    pub bonus: Option<Bonus>,
    pub seed: u64,
    /// Numbers the apples, each of which has its own random streams.
    pub served: u64,
    /// A map's apples that no snake can reach. They lead the list, and count for nothing.
    sealed: usize,
    bonuses_due: u32,
    luck: Stream,
}

impl Food {
    pub fn new(apples: &[Cell], seed: u64, grid: &mut Grid) -> Self {
        let (sealed, open): (Vec<Cell>, Vec<Cell>) = apples
            .iter()
            .partition(|&&cell| grid.get(cell) == Tile::Closed);
        let mut food = Self {
            apples: Vec::new(),
            fruits: Vec::new(),
            pairs: 0,
            crates: Vec::new(),
            marks: Vec::new(),
            bonus: None,
            sealed: sealed.len(),
            seed,
            served: 0,
            bonuses_due: 0,
            luck: Stream::new(seed, Purpose::ExtraApple, 0),
        };
        for cell in sealed.into_iter().chain(open) {
            food.put_apple(cell, 0, grid);
        }
        food
    }

    /// The slots of the apples that count.
    pub fn in_reach(&self) -> Range<usize> {
        self.sealed..self.apples.len()
    }

    pub fn is_sealed(&self, tile: Tile) -> bool {
        tile.slot().is_some_and(|slot| slot < self.sealed)
    }

    /// The meals on the board: a pair of apples is one, and so is a crate.
    pub fn servings(&self) -> usize {
        self.apples.len() - self.sealed - self.pairs + self.crates.len()
    }

    /// Returns its slot.
    pub fn put_apple(&mut self, cell: Cell, step: u64, grid: &mut Grid) -> usize {
        let slot = self.apples.len();
        self.apples.push(cell);
        self.fruits.push(AppleState {
            stirred: step,
            ..AppleState::default()
        });
        self.place(slot, cell, grid);
        slot
    }

    pub fn place(&mut self, slot: usize, cell: Cell, grid: &mut Grid) {
        self.apples[slot] = cell;
        grid.set(cell, Tile::Apple { slot: slot as u32 });
        if let Some(other) = self.fruits[slot].partner.and_then(|at| grid.get(at).slot()) {
            self.fruits[other].partner = Some(cell);
        }
    }

    pub fn take_apple(&mut self, cell: Cell, grid: &mut Grid) -> Option<AppleState> {
        let slot = grid.get(cell).slot()?;
        grid.set(cell, Tile::Free);
        self.apples.swap_remove(slot);
        if let Some(&moved) = self.apples.get(slot) {
            grid.set(moved, Tile::Apple { slot: slot as u32 });
        }
        Some(self.fruits.swap_remove(slot))
    }

    pub fn pair(&mut self, first: usize, second: usize, number: u8) {
        for (slot, other) in [(first, second), (second, first)] {
            self.fruits[slot].partner = Some(self.apples[other]);
            self.fruits[slot].pair = number;
        }
        self.pairs += 1;
    }

    /// The slots of an apple that is being dressed and of its partner, which is the newest.
    pub fn with_partner(&self, slot: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let partner = self.fruits[slot].partner.map(|_| self.apples.len() - 1);
        std::iter::once(slot).chain(partner)
    }

    pub fn is_lucky(&mut self, percent: u32) -> bool {
        percent > 0 && self.luck.below(100) < percent as usize
    }

    pub fn age_bonus(&mut self, rules: &Rules, grid: &mut Grid, events: &mut Vec<Event>) {
        let Some(bonus) = &mut self.bonus else { return };
        bonus.steps_left -= 1;
        bonus.value = rules.bonus_value(bonus.steps_left);
        if bonus.steps_left == 0 {
            self.expire_bonus(grid, events);
        }
    }

    /// Puts out the bonus that `meals` apples have earned, if any, in place of the last one.
    pub fn offer_bonus(
        &mut self,
        meals: u32,
        rules: &Rules,
        grid: &mut Grid,
        events: &mut Vec<Event>,
    ) {
        let due = meals.checked_div(rules.bonus_every).unwrap_or(0);
        if std::mem::replace(&mut self.bonuses_due, due) == due {
            return;
        }
        self.expire_bonus(grid, events);
        if let Some(cell) = grid.draw_free(Stream::new(self.seed, Purpose::Bonus, due.into())) {
            let (steps_left, value) = (rules.bonus_steps, rules.bonus_points);
            self.bonus = Some(Bonus {
                cell,
                steps_left,
                value,
            });
            grid.set(cell, Tile::Bonus);
            events.push(Event::BonusAppeared(cell));
        }
    }

    pub fn expire_bonus(&mut self, grid: &mut Grid, events: &mut Vec<Event>) {
        if let Some(Bonus { cell, .. }) = self.bonus.take() {
            grid.set(cell, Tile::Free);
            events.push(Event::BonusExpired(cell));
        }
    }
}
