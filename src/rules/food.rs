use super::grid::{Grid, Tile};
use super::random::{Purpose, Stream};
use super::{Cell, Event, MAX_APPLES, Rules};

/// Points for a quick snake. It makes nobody grow.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Bonus {
    pub cell: Cell,
    /// On how many more steps it can be eaten.
    pub steps_left: u32,
    /// What it gives on the next step.
    pub value: u32,
}

/// The apples and the bonus: where they are, and when more come.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Food {
    pub apples: Vec<Cell>,
    pub bonus: Option<Bonus>,
    /// A map's apples that no snake can reach. They lead the list, and count for nothing.
    sealed: usize,
    seed: u64,
    apples_drawn: u64,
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
            bonus: None,
            sealed: sealed.len(),
            seed,
            apples_drawn: 0,
            bonuses_due: 0,
            luck: Stream::new(seed, Purpose::ExtraApple, 0),
        };
        for cell in sealed.into_iter().chain(open) {
            food.put_apple(cell, grid);
        }
        food
    }

    pub fn is_gone(&self) -> bool {
        self.apples_in_reach() == 0 && self.bonus.is_none()
    }

    /// Takes an apple off the list, and leaves its tile for the head that ate it.
    pub fn take_apple(&mut self, slot: u32, grid: &mut Grid) {
        self.apples.swap_remove(slot as usize);
        if let Some(&moved) = self.apples.get(slot as usize) {
            grid.set(moved, Tile::Apple { slot });
        }
    }

    /// Adds apples until there are `wanted`, or no cell is free.
    pub fn restock(&mut self, wanted: usize, grid: &mut Grid, events: &mut Vec<Event>) {
        while self.apples_in_reach() < wanted && !grid.is_full() {
            let stream = Stream::new(self.seed, Purpose::Apple, self.apples_drawn);
            self.apples_drawn += 1;
            if let Some(cell) = grid.draw_free(stream) {
                self.put_apple(cell, grid);
                events.push(Event::AppleAppeared(cell));
            }
        }
    }

    pub fn try_luck(&mut self, percent: u32, grid: &mut Grid, events: &mut Vec<Event>) {
        if percent > 0 && self.luck.below(100) < percent as usize {
            let wanted = (self.apples_in_reach() + 1).min(MAX_APPLES as usize);
            self.restock(wanted, grid, events);
        }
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

    fn expire_bonus(&mut self, grid: &mut Grid, events: &mut Vec<Event>) {
        if let Some(Bonus { cell, .. }) = self.bonus.take() {
            grid.set(cell, Tile::Free);
            events.push(Event::BonusExpired(cell));
        }
    }

    fn put_apple(&mut self, cell: Cell, grid: &mut Grid) {
        grid.set(
            cell,
            Tile::Apple {
                slot: self.apples.len() as u32,
            },
        );
        self.apples.push(cell);
    }

    fn apples_in_reach(&self) -> usize {
        self.apples.len() - self.sealed
    }
}
