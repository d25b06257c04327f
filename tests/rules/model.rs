//! The rules as `docs/format.md` states them, with lists and searches and no thought for speed.
//!
//! It draws no random numbers: it is told where food appeared, and checks that it could.

use grass_snake::rules::{Cell, Direction, Layout, Outcome, PortalPair, Rules};

/// A snake of the model.
#[derive(Clone, Default)]
pub struct Snake {
    pub body: Vec<Cell>,
    pub heading: Cell,
    pub growing: u32,
    pub crashed: bool,
    pub score: u64,
}

/// A game without twists, implemented independently of `World`.
pub struct Model {
    pub snakes: Vec<Snake>,
    pub apples: Vec<Cell>,
    /// Its cell and its steps left.
    pub bonus: Option<(Cell, u32)>,
    pub time_ms: u64,
    rules: Rules,
    size: Cell,
    portals: Vec<PortalPair>,
    floor: Vec<Cell>,
    meals: u32,
    bonus_due: bool,
}

impl Model {
    pub fn new(layout: &Layout, rules: Rules) -> Self {
        let snakes = layout.snakes.iter().map(|segments| Snake {
            body: segments.iter().map(|segment| segment.cell).collect(),
            heading: segments[0].entered.offset(),
            ..Snake::default()
        });
        let mut model = Self {
            snakes: snakes.collect(),
            apples: layout.apples.clone(),
            bonus: None,
            time_ms: 0,
            rules,
            size: layout.size,
            portals: layout.portals.clone(),
            floor: Vec::new(),
            meals: 0,
            bonus_due: false,
        };
        for segments in &layout.snakes {
            model.flood(segments[0].cell, &layout.walls);
        }
        model
    }

    fn flood(&mut self, cell: Cell, walls: &[Cell]) {
        if cell == cell.rem_euclid(self.size)
            && !walls.contains(&cell)
            && self.portals.iter().all(|portal| portal.exit != cell)
            && !self.floor.contains(&cell)
        {
            self.floor.push(cell);
            for direction in Direction::ALL {
                self.flood(self.next(cell, direction.offset()), walls);
            }
        }
    }

    fn next(&self, cell: Cell, heading: Cell) -> Cell {
        let next = self.wrapped(cell + heading);
        for portal in &self.portals {
            if portal.entrance == next {
                return self.next(portal.exit, heading);
            } else if portal.exit == next && portal.is_two_way {
                return self.next(portal.entrance, heading);
            }
        }
        next
    }

    fn wrapped(&self, cell: Cell) -> Cell {
        if self.rules.wrap {
            cell.rem_euclid(self.size)
        } else {
            cell
        }
    }

    /// Moves everyone, then puts back whoever collides and tries again, until nobody does.
    pub fn step(&mut self, turns: &[Direction]) {
        let speedup = self.meals * self.rules.speedup_ms;
        self.time_ms += u64::from(
            self.rules
                .step_ms
                .saturating_sub(speedup)
                .max(self.rules.min_step_ms),
        );
        let moved = loop {
            let moved: Vec<_> = self
                .snakes
                .iter()
                .zip(turns)
                .map(|(snake, turn)| self.moved(snake, *turn))
                .collect();
            let colliding: Vec<_> = (0..moved.len())
                .filter(|&index| self.collides(index, &moved))
                .collect();
            if colliding.is_empty() {
                break moved;
            }
            for index in colliding {
                self.snakes[index].crashed = true;
            }
        };
        self.snakes = moved;
        self.clear_eaten();
    }

    fn moved(&self, snake: &Snake, turn: Direction) -> Snake {
        let mut snake = snake.clone();
        if snake.crashed {
            return snake;
        }
        if snake.body.len() == 1 || turn.offset() != -snake.heading {
            snake.heading = turn.offset();
        }
        let head = self.next(snake.body[0], snake.heading);
        snake.body.insert(0, head);
        if self.apples.contains(&head) {
            snake.growing += self.rules.growth;
            snake.score += u64::from(self.rules.points);
        }
        if let Some((_, left)) = self.bonus.filter(|&(cell, _)| cell == head) {
            let share =
                f64::from(self.rules.bonus_points * left) / f64::from(self.rules.bonus_steps);
            snake.score += share.ceil() as u64;
        }
        match snake.growing {
            0 => drop(snake.body.pop()),
            _ => snake.growing -= 1,
        }
        snake
    }

    fn collides(&self, index: usize, moved: &[Snake]) -> bool {
        let from = self.snakes[index].body[0];
        let head = moved[index].body[0];
        let on_cell = moved
            .iter()
            .flat_map(|snake| &snake.body)
            .filter(|&&cell| cell == head);
        let swaps = (0..moved.len()).any(|other| {
            other != index && self.snakes[other].body[0] == head && moved[other].body[0] == from
        });
        !moved[index].crashed && (!self.floor.contains(&head) || on_cell.count() > 1 || swaps)
    }

    fn clear_eaten(&mut self) {
        let heads: Vec<_> = self.snakes.iter().map(|snake| snake.body[0]).collect();
        self.bonus_due = false;
        for _ in self.apples.extract_if(.., |apple| heads.contains(apple)) {
            self.meals += 1;
            self.bonus_due |= self.meals.is_multiple_of(self.rules.bonus_every);
        }
        let aged = self.bonus.map(|(cell, left)| (cell, left - 1));
        self.bonus = aged.filter(|(cell, left)| *left > 0 && !heads.contains(cell));
    }

    /// Takes the food that appeared, which must be just what was due and all on free cells.
    pub fn supply(&mut self, apples: &[Cell], bonus: Option<Cell>) {
        let score: u64 = self.snakes.iter().map(|snake| snake.score).sum();
        let earned = score
            .checked_div(self.rules.extra_apple_points.into())
            .unwrap_or(0);
        let in_reach = self
            .apples
            .iter()
            .filter(|apple| self.floor.contains(apple))
            .count();
        let missing = (self.rules.apples as usize + earned as usize).saturating_sub(in_reach);
        assert_eq!(apples.len(), missing.min(self.free().len()));
        for apple in apples {
            assert!(self.free().contains(apple));
            self.apples.push(*apple);
        }
        if self.bonus_due {
            self.bonus = None;
        }
        assert_eq!(bonus.is_some(), self.bonus_due && !self.free().is_empty());
        if let Some(cell) = bonus {
            assert!(self.free().contains(&cell));
            self.bonus = Some((cell, self.rules.bonus_steps));
        }
    }

    fn is_covered(&self, cell: &Cell) -> bool {
        self.snakes.iter().any(|snake| snake.body.contains(cell))
    }

    fn free(&self) -> Vec<Cell> {
        let has_food = |cell: &Cell| {
            self.apples.contains(cell) || self.bonus.is_some_and(|(at, _)| at == *cell)
        };
        self.floor
            .iter()
            .copied()
            .filter(|cell| !self.is_covered(cell) && !has_food(cell))
            .collect()
    }

    pub fn outcome(&self) -> Outcome {
        match self.snakes.iter().filter(|snake| !snake.crashed).count() {
            0 => Outcome::Crashed,
            1 if self.floor.iter().all(|cell| self.is_covered(cell)) => Outcome::Won,
            _ => Outcome::Playing,
        }
    }
}
