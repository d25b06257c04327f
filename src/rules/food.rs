//! The apples, crates and bonus that are on the board.

use std::ops::Range;

use super::grid::{Grid, Tile};
use super::item::AppleState;
use super::random::{Purpose, RandomStream};
use super::{Cell, Crate, Event, Rules};

const PAIR_NUMBERS: usize = 64;

/// Food that gives points and no growth. It loses value on every step until it expires.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bonus {
    pub cell: Cell,
    /// The number of steps on which it can still be eaten.
    pub steps_left: u32,
    /// The points that it gives on the next step.
    pub value: u32,
}

/// The lists of apples and crates, and the bonus. An apple's *slot* is its index in `apples`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Food {
    pub apples: Vec<Cell>,
    /// The state of each apple, by slot.
    pub apple_states: Vec<AppleState>,
    /// The number of pairs of apples, under the `portals` twist.
    pairs: usize,
    /// How many pairs have each number. Once all numbers are in use, a pair counts as number 0.
    pairs_by_number: [u16; PAIR_NUMBERS],
    pub crates: Vec<Crate>,
    /// For each crate, the cell onto which it must be pushed.
    pub crate_marks: Vec<Cell>,
    pub bonus: Option<Bonus>,
    pub seed: u64,
    /// The number of apples spawned so far. It selects the random streams of the next apple.
    pub spawned: u64,
    /// The number of a map's apples that no snake can reach. They take the first slots, and do not
    /// count as food.
    sealed: usize,
    /// The number of bonuses earned so far.
    bonuses_earned: u32,
    extra_apple_random: RandomStream,
}

impl Food {
    pub fn new(apples: &[Cell], seed: u64, grid: &mut Grid) -> Self {
        let (sealed, open): (Vec<Cell>, Vec<Cell>) = apples
            .iter()
            .partition(|&&cell| grid.get(cell) == Tile::Closed);
        let mut food = Self {
            apples: Vec::new(),
            apple_states: Vec::new(),
            pairs: 0,
            pairs_by_number: [0; PAIR_NUMBERS],
            crates: Vec::new(),
            crate_marks: Vec::new(),
            bonus: None,
            sealed: sealed.len(),
            seed,
            spawned: 0,
            bonuses_earned: 0,
            extra_apple_random: RandomStream::new(seed, Purpose::ExtraApple, 0),
        };
        for cell in sealed.into_iter().chain(open) {
            food.put_apple(cell, 0, grid);
        }
        food
    }

    /// The slots of the apples that a snake can reach.
    pub fn reachable_slots(&self) -> Range<usize> {
        self.sealed..self.apples.len()
    }

    pub fn is_sealed(&self, tile: Tile) -> bool {
        tile.slot().is_some_and(|slot| slot < self.sealed)
    }

    /// The number of meals on the board. A pair of apples counts as one, and so does a crate.
    pub fn meal_count(&self) -> usize {
        self.apples.len() - self.sealed - self.pairs + self.crates.len()
    }

    /// Adds an apple on `cell`, and returns its slot.
    pub fn put_apple(&mut self, cell: Cell, step: u64, grid: &mut Grid) -> usize {
        let slot = self.apples.len();
        self.apples.push(cell);
        self.apple_states.push(AppleState {
            last_moved: step,
            ..AppleState::default()
        });
        self.place(slot, cell, grid);
        slot
    }

    /// Sets an apple's cell. The caller must have freed its previous one.
    pub fn place(&mut self, slot: usize, cell: Cell, grid: &mut Grid) {
        self.apples[slot] = cell;
        grid.set(cell, Tile::Apple { slot: slot as u32 });
        if let Some(other) = self.apple_states[slot]
            .partner
            .and_then(|at| grid.get(at).slot())
        {
            self.apple_states[other].partner = Some(cell);
        }
    }

    pub fn take_apple(&mut self, cell: Cell, grid: &mut Grid) -> Option<AppleState> {
        let slot = grid.get(cell).slot()?;
        grid.set(cell, Tile::Free);
        self.apples.swap_remove(slot);
        if let Some(&moved) = self.apples.get(slot) {
            grid.set(moved, Tile::Apple { slot: slot as u32 });
        }
        Some(self.apple_states.swap_remove(slot))
    }

    /// Gives the pair the lowest number not in use, so that a few colours tell the pairs apart.
    pub fn pair(&mut self, first: usize, second: usize) {
        let unused = self.pairs_by_number.iter().position(|&pairs| pairs == 0);
        let number = unused.unwrap_or(PAIR_NUMBERS);
        for (slot, other) in [(first, second), (second, first)] {
            self.apple_states[slot].partner = Some(self.apples[other]);
            self.apple_states[slot].pair = number as u8;
        }
        self.pairs += 1;
        self.pairs_by_number[number % PAIR_NUMBERS] += 1;
    }

    /// Call this when the pair with that number has been taken.
    pub fn forget_pair(&mut self, number: u8) {
        self.pairs -= 1;
        self.pairs_by_number[usize::from(number) % PAIR_NUMBERS] -= 1;
    }

    /// The slot of an apple that is being spawned and, if it has a partner, the partner's slot,
    /// which is the last.
    pub fn with_partner(&self, slot: usize) -> impl Iterator<Item = usize> + Clone + use<> {
        let partner = self.apple_states[slot]
            .partner
            .map(|_| self.apples.len() - 1);
        std::iter::once(slot).chain(partner)
    }

    pub fn roll_extra_apple(&mut self, percent: u32) -> bool {
        percent > 0 && self.extra_apple_random.below(100) < percent as usize
    }

    pub fn age_bonus(&mut self, rules: &Rules, grid: &mut Grid, events: &mut Vec<Event>) {
        let Some(bonus) = &mut self.bonus else { return };
        bonus.steps_left -= 1;
        bonus.value = rules.bonus_value(bonus.steps_left);
        if bonus.steps_left == 0 {
            self.expire_bonus(grid, events);
        }
    }

    /// Spawns a bonus if `meals` has earned a new one. It replaces any bonus on the board.
    pub fn spawn_earned_bonus(
        &mut self,
        meals: u32,
        rules: &Rules,
        grid: &mut Grid,
        events: &mut Vec<Event>,
    ) {
        let due = meals.checked_div(rules.bonus_every).unwrap_or(0);
        if std::mem::replace(&mut self.bonuses_earned, due) == due {
            return;
        }
        self.expire_bonus(grid, events);
        if let Some(cell) =
            grid.random_safe_cell(RandomStream::new(self.seed, Purpose::Bonus, due.into()))
        {
            self.bonus = Some(Bonus {
                cell,
                steps_left: rules.bonus_steps,
                value: rules.bonus_points,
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
