//! One step: plan every move, settle who is stopped, move, and then tend the board.

use crate::rules::collision::{self, PlannedMove};
use crate::rules::grid::Tile;
use crate::rules::{BodyCell, Cell, Direction, Event, Outcome, Twist, World};

impl World {
    /// Moves every living snake at once, seat `i` toward `turns[i]`. One with no turn, or with
    /// a turn into its neck, goes straight on. Once the game has ended, nothing happens.
    pub fn step(&mut self, turns: &[Direction]) -> &[Event] {
        self.events.clear();
        if self.outcome == Outcome::Playing {
            // The usual game has nothing to settle and no hooks to call, and should not pay for them.
            if self.is_classic && self.snakes.len() == 1 {
                let plan = PlannedMove::new(self, 0, self.snakes[0].steer(self.turn(0, turns)));
                self.count_step();
                self.carry_out(plan);
            } else {
                self.move_all(turns);
            }
            self.tend_food();
            self.judge();
        }
        &self.events
    }

    /// The way that a snake really goes on the next step if its seat asks for `wanted`.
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
        let plan = |snake, way| PlannedMove::new(self, snake, way).twisted(self);
        if !self.is_mirrored() {
            return plan(snake, way).target;
        }
        let mut plans = [plan(snake, way), plan(1 - snake, way.opposite())];
        collision::settle(&mut plans, true);
        plans[0].target
    }

    #[inline]
    fn turn(&self, seat: usize, turns: &[Direction]) -> Direction {
        (turns.get(seat).copied()).unwrap_or_else(|| self.snakes[seat].heading())
    }

    #[inline]
    fn count_step(&mut self) {
        self.steps += 1;
        self.time_ms += u64::from(self.step_ms());
    }

    #[inline(never)]
    fn move_all(&mut self, turns: &[Direction]) {
        self.plans.clear();
        for snake in (0..self.snakes.len()).filter(|&snake| self.snakes[snake].alive) {
            let toward = self.steer(snake, self.turn(self.seat(snake), turns));
            self.plans.push(PlannedMove::new(self, snake, toward));
        }
        if !self.rules.twists.is_empty() {
            self.twist_plans();
        }
        let as_one = self.is_mirrored();
        collision::settle(&mut self.plans, as_one);
        self.count_step();
        for index in 0..self.plans.len() {
            self.carry_out(self.plans[index]);
        }
        if !self.is_classic {
            self.follow_up();
        }
    }

    /// Twists take the moves one by one, so those go by their cells and never by their seats.
    fn twist_plans(&mut self) {
        let place = |plan: &PlannedMove| (plan.enters.to_array(), plan.toward as u8);
        for last in 0..self.plans.len() {
            self.plans[last] = self.plans[last].twisted(self);
            let own = place(&self.plans[last]);
            let rank = self.plans[..last].partition_point(|plan| place(plan) <= own);
            (rank..last).for_each(|index| self.plans.swap(index, last));
        }
    }

    #[inline(always)]
    fn carry_out(&mut self, plan: PlannedMove) {
        let (snake, toward) = (plan.snake, plan.toward);
        let mover = &mut self.snakes[snake];
        mover.steps += 1;
        let Some(cell) = plan.target else {
            return self.stop(snake, toward);
        };
        mover.growing = mover.growing.saturating_add(plan.gain);
        let has_food = matches!(plan.meets, Tile::Apple { .. } | Tile::Bonus);
        let vacated = mover.advance(BodyCell {
            cell,
            entered: toward,
        });
        let (stamp, len) = (mover.stamp, mover.len() as u32);
        self.events.push(Event::Moved { snake, vacated });
        if has_food {
            self.feed(snake, plan.enters);
        }
        if let Some(tail) = vacated {
            (self.grid).lift(tail.cell, Tile::body(snake, stamp.wrapping_sub(len)));
        }
        self.grid.lay(cell, Tile::body(snake, stamp));
        if cell != plan.from + toward.offset() {
            self.note_warp(snake, self.board.beside(plan.from, toward), cell);
        }
    }

    #[cold]
    fn stop(&mut self, snake: usize, toward: Direction) {
        if self.is_deadly {
            self.snakes[snake].alive = false;
            self.events.push(Event::Crashed { snake, toward });
        } else {
            self.events.push(Event::Waited { snake });
        }
    }

    /// Going over an edge is no warp.
    #[cold]
    fn note_warp(&mut self, snake: usize, entered: Option<Cell>, to: Cell) {
        if let Some(from) = entered.filter(|&from| from != to) {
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
        if self.burrow().is_some() {
            self.tend_burrow();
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
        let has_crashed = |plan: &PlannedMove| !self.snakes[plan.snake].alive;
        self.plans.iter().any(has_crashed) && !self.plans.iter().all(has_crashed)
    }
}
