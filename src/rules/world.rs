use super::collision::{self, Plan};
use super::food::Food;
use super::grid::{Grid, Tile};
use super::{Board, Bonus, Cell, Direction, Event, Layout, Link, Outcome, Rules, Snake};

/// One game, from its first step to its last.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct World {
    board: Board,
    rules: Rules,
    grid: Grid,
    snakes: Vec<Snake>,
    food: Food,
    steps: u64,
    time_ms: u64,
    outcome: Outcome,
    // These two belong to one step, and are kept so that a step need not allocate.
    plans: Vec<Plan>,
    events: Vec<Event>,
}

impl World {
    pub fn new(layout: &Layout, rules: Rules, seed: u64) -> Self {
        let board = Board::new(layout.size, rules.wrap, &layout.walls);
        let mut grid = Grid::new(&board, layout);
        let mut food = Food::new(&layout.apples, seed, &mut grid);
        food.restock(rules.apples_kept_at(0), &mut grid, &mut Vec::new());
        let mut world = Self {
            board,
            rules,
            grid,
            snakes: layout.snakes.iter().map(|body| Snake::new(body)).collect(),
            food,
            steps: 0,
            time_ms: 0,
            outcome: Outcome::Playing,
            plans: Vec::new(),
            events: Vec::new(),
        };
        world.judge();
        world
    }

    pub fn board(&self) -> &Board {
        &self.board
    }

    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    pub fn snakes(&self) -> &[Snake] {
        &self.snakes
    }

    /// In no particular order.
    pub fn apples(&self) -> &[Cell] {
        &self.food.apples
    }

    pub fn has_apple(&self, cell: Cell) -> bool {
        matches!(self.tile(cell), Tile::Apple { .. })
    }

    pub fn bonus(&self) -> Option<Bonus> {
        self.food.bonus
    }

    /// The snake on `cell`, and the index of its link there.
    pub fn occupant(&self, cell: Cell) -> Option<(usize, usize)> {
        let Tile::Body { snake, stamp } = self.tile(cell) else {
            return None;
        };
        let snake = usize::from(snake);
        Some((snake, self.snakes[snake].index_of(stamp)))
    }

    /// Whether that move is fatal whatever the other snakes do.
    pub fn would_crash(&self, snake: usize, direction: Direction) -> bool {
        Plan::new(self, snake, direction).target.is_none()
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

    /// Moves every living snake at once, snake `i` toward `turns[i]`. One with no turn, or with
    /// a turn into its neck, goes straight on. Once the game has ended, nothing happens.
    pub fn step(&mut self, turns: &[Direction]) -> &[Event] {
        self.events.clear();
        if self.outcome == Outcome::Playing {
            self.steps += 1;
            self.time_ms += u64::from(self.step_ms());
            self.plan(turns);
            for index in 0..self.plans.len() {
                self.carry_out(self.plans[index]);
            }
            self.tend_food();
            self.judge();
        }
        &self.events
    }

    /// What the latest step did.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    pub(super) fn tile(&self, cell: Cell) -> Tile {
        if self.board.contains(cell) {
            self.grid.get(cell)
        } else {
            Tile::Closed
        }
    }

    fn meals(&self) -> u32 {
        self.snakes.iter().map(Snake::meals).sum()
    }

    fn plan(&mut self, turns: &[Direction]) {
        self.plans.clear();
        for (index, snake) in self
            .snakes
            .iter()
            .enumerate()
            .filter(|(_, snake)| snake.alive)
        {
            let turn = turns.get(index).copied().unwrap_or(snake.heading());
            self.plans.push(Plan::new(self, index, turn));
        }
        if self.plans.len() > 1 {
            collision::settle(&mut self.plans);
        }
    }

    fn carry_out(
        &mut self,
        Plan {
            snake,
            toward,
            target,
            ..
        }: Plan,
    ) {
        self.snakes[snake].steps += 1;
        let Some(cell) = target else {
            self.snakes[snake].alive = false;
            self.events.push(Event::Crashed { snake, toward });
            return;
        };
        let meal = self.feed(snake, cell);
        let vacated = self.snakes[snake].advance(Link {
            cell,
            entered: toward,
        });
        // Another snake's head may have taken the tail's cell already.
        if let Some(tail) = vacated
            && self
                .occupant(tail.cell)
                .is_some_and(|(owner, _)| owner == snake)
        {
            self.grid.set(tail.cell, Tile::Free);
        }
        let stamp = self.snakes[snake].stamp;
        self.grid.set(
            cell,
            Tile::Body {
                snake: snake as u8,
                stamp,
            },
        );
        self.events.push(Event::Moved { snake, vacated });
        self.events.extend(meal);
    }

    /// Gives the snake whatever food lies on `cell`.
    fn feed(&mut self, snake: usize, cell: Cell) -> Option<Event> {
        let eater = &mut self.snakes[snake];
        let (points, bonus) = match self.grid.get(cell) {
            Tile::Apple { slot } => {
                self.food.take_apple(slot, &mut self.grid);
                eater.growing += self.rules.growth;
                eater.meals += 1;
                (self.rules.points, false)
            }
            Tile::Bonus => (self.food.bonus.take()?.value, true),
            _ => return None,
        };
        eater.score += u64::from(points);
        Some(Event::Ate {
            snake,
            cell,
            points,
            bonus,
        })
    }

    fn tend_food(&mut self) {
        let meals = self.meals();
        let score = self.snakes.iter().map(Snake::score).sum();
        let Self {
            food,
            grid,
            rules,
            events,
            ..
        } = self;
        food.age_bonus(rules, grid, events);
        food.restock(rules.apples_kept_at(score), grid, events);
        food.offer_bonus(meals, rules, grid, events);
        food.try_luck(rules.extra_apple_percent, grid, events);
    }

    fn judge(&mut self) {
        let mut living = (0..self.snakes.len()).filter(|&snake| self.snakes[snake].alive);
        match living.next() {
            None => self.outcome = Outcome::Crashed,
            Some(snake) if self.grid.is_full() && self.food.is_gone() && living.count() == 0 => {
                self.outcome = Outcome::Won;
                self.events.push(Event::Won { snake });
            }
            Some(_) => {}
        }
    }
}
