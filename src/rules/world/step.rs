//! One step: plan every move, settle who is stopped, move, and then tend the board.

use crate::rules::collision::{self, Plan};
use crate::rules::grid::Tile;
use crate::rules::{Cell, Direction, Event, Link, Outcome, Twist, World};

impl World {
    /// Moves every living snake at once, seat `i` toward `turns[i]`. One with no turn, or with
    /// a turn into its neck, goes straight on. Once the game has ended, nothing happens.
    pub fn step(&mut self, turns: &[Direction]) -> &[Event] {
        self.events.clear();
        if self.outcome == Outcome::Playing {
            self.plan(turns);
            self.steps += 1;
            self.time_ms += u64::from(self.step_ms());
            for index in 0..self.plans.len() {
                self.carry_out(index);
            }
            if !self.is_classic {
                self.follow_up();
            }
            self.tend_food();
            self.judge();
        }
        &self.events
    }

    /// The way that a snake really goes on the next step if its seat asks for `wanted`.
    #[inline]
    pub fn steer(&self, snake: usize, wanted: Direction) -> Direction {
        let seat = self.seat(snake);
        let mut way = self.snakes[seat].steer(wanted);
        for hooks in self.rules.twists.hooks() {
            way = (hooks.steer)(self, seat, way);
        }
        if seat == snake { way } else { way.opposite() }
    }

    /// Where the head lands if the snake tries to go `direction`; `None` if it crashes or waits
    /// whatever the other seats do.
    pub fn destination(&self, snake: usize, direction: Direction) -> Option<Cell> {
        let wanted = match self.original(snake) {
            Some(_) => direction.opposite(),
            None => direction,
        };
        self.landing(snake, self.steer(snake, wanted))
    }

    /// Whether that move is fatal whatever the other seats do.
    pub fn would_crash(&self, snake: usize, direction: Direction) -> bool {
        self.is_deadly && self.destination(snake, direction).is_none()
    }

    /// Like [`Self::destination`], for a way that is already decided.
    pub(in crate::rules) fn landing(&self, snake: usize, way: Direction) -> Option<Cell> {
        let plan = |snake, way| Plan::new(self, snake, way).twisted(self);
        if !self.is_mirrored() {
            return plan(snake, way).target;
        }
        let mut plans = [plan(snake, way), plan(1 - snake, way.opposite())];
        collision::settle(&mut plans, true);
        plans[0].target
    }

    fn plan(&mut self, turns: &[Direction]) {
        self.plans.clear();
        for (index, snake) in self.snakes.iter().enumerate() {
            if snake.alive {
                let seat = self.seat(index);
                let turn = turns.get(seat).copied();
                let turn = turn.unwrap_or_else(|| self.snakes[seat].heading());
                (self.plans).push(Plan::new(self, index, self.steer(index, turn)));
            }
        }
        if !self.rules.twists.is_empty() {
            self.twist_plans();
        }
        if self.plans.len() > 1 {
            let as_one = self.is_mirrored();
            collision::settle(&mut self.plans, as_one);
        }
    }

    /// Twists take the moves one by one, so those go by their cells and never by their seats.
    fn twist_plans(&mut self) {
        let place = |plan: &Plan| (plan.enters.to_array(), plan.toward as u8);
        for last in 0..self.plans.len() {
            self.plans[last] = self.plans[last].twisted(self);
            let own = place(&self.plans[last]);
            let rank = self.plans[..last].partition_point(|plan| place(plan) <= own);
            (rank..last).for_each(|index| self.plans.swap(index, last));
        }
    }

    fn carry_out(&mut self, index: usize) {
        let plan = &self.plans[index];
        let (snake, toward, from, enters) = (plan.snake, plan.toward, plan.from, plan.enters);
        let mover = &mut self.snakes[snake];
        mover.steps += 1;
        let Some(cell) = plan.target else {
            return self.stop(snake, toward);
        };
        mover.growing = mover.growing.saturating_add(plan.gain);
        let has_food = matches!(plan.meets, Tile::Apple { .. } | Tile::Bonus);
        let vacated = mover.advance(Link {
            cell,
            entered: toward,
        });
        let (stamp, len) = (mover.stamp, mover.len() as u32);
        self.events.push(Event::Moved { snake, vacated });
        if has_food {
            self.feed(snake, enters);
        }
        if let Some(tail) = vacated {
            (self.grid).lift(tail.cell, Tile::body(snake, stamp.wrapping_sub(len)));
        }
        self.grid.lay(cell, Tile::body(snake, stamp));
        if cell != from + toward.offset() {
            self.note_warp(index, cell);
        }
    }

    fn stop(&mut self, snake: usize, toward: Direction) {
        if self.is_deadly {
            self.snakes[snake].alive = false;
            self.events.push(Event::Crashed { snake, toward });
        } else {
            self.events.push(Event::Waited { snake });
        }
    }

    /// Going over an edge is no warp.
    fn note_warp(&mut self, index: usize, to: Cell) {
        let plan = self.plans[index];
        if let Some(from) = self.board.beside(plan.from, plan.toward)
            && from != to
        {
            let snake = plan.snake;
            self.events.push(Event::Warped { snake, from, to });
        }
    }

    /// What twists and matches add to a step.
    fn follow_up(&mut self) {
        for twist in self.rules.twists.iter() {
            for index in 0..self.plans.len() {
                let plan = self.plans[index];
                if plan.target.is_some() {
                    if plan.shows.contains(twist) {
                        self.announce(twist, plan.enters);
                    }
                    (twist.hooks().moved)(self, &plan);
                }
            }
        }
        if self.has_new_wreck() {
            self.close_pockets();
        }
        for hooks in self.rules.twists.hooks() {
            (hooks.tend)(self);
        }
    }

    pub(in crate::rules) fn announce(&mut self, twist: Twist, cell: Cell) {
        self.events.push(Event::Twisted { twist, cell });
    }

    /// Whether a snake crashed on this step, and the others have to live with it.
    pub(in crate::rules) fn has_new_wreck(&self) -> bool {
        let has_crashed = |plan: &Plan| !self.snakes[plan.snake].alive;
        self.plans.iter().any(has_crashed) && !self.plans.iter().all(has_crashed)
    }
}
