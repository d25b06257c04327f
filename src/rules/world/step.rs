//! One step: plan every move, resolve collisions, move the snakes, and then update the board.

use crate::rules::collision::{self, PlannedMove};
use crate::rules::grid::Tile;
use crate::rules::{BodyCell, Cell, Direction, Event, Outcome, Twist, World};

impl World {
    /// Moves every living snake at once, seat `i` toward `turns[i]`. One with no turn, or with
    /// a turn into its neck, goes straight on. Once the game has ended, nothing happens.
    pub fn step(&mut self, turns: &[Direction]) -> &[Event] {
        self.events.clear();
        if self.outcome == Outcome::Playing {
            // A fast path: one snake without twists has no collisions to resolve and no hooks.
            if self.is_classic && self.snakes.len() == 1 {
                let plan = PlannedMove::new(self, 0, self.snakes[0].steer(self.turn(0, turns)));
                self.count_step();
                self.apply_move(plan);
            } else {
                self.move_all(turns);
            }
            self.update_food();
            self.update_outcome();
        }
        &self.events
    }

    /// The direction that a snake really takes on the next step if its seat asks for `wanted`.
    pub fn steer(&self, snake: usize, wanted: Direction) -> Direction {
        let seat = self.seat(snake);
        let mut direction = self.snakes[seat].steer(wanted);
        for hooks in self.rules.twists.hooks() {
            direction = (hooks.steer)(self, seat, direction);
        }
        if seat == snake {
            direction
        } else {
            direction.opposite()
        }
    }

    /// Where the head lands if the snake tries to go `direction`; `None` if it crashes or waits
    /// whatever the other seats do.
    pub fn destination(&self, snake: usize, direction: Direction) -> Option<Cell> {
        let wanted = match self.mirror_source(snake) {
            Some(_) => direction.opposite(),
            None => direction,
        };
        self.landing(snake, self.steer(snake, wanted))
    }

    /// Whether that move is fatal whatever the other seats do.
    pub fn would_crash(&self, snake: usize, direction: Direction) -> bool {
        self.is_deadly && self.destination(snake, direction).is_none()
    }

    /// Like [`Self::destination`], for a direction that [`Self::steer`] has already decided.
    pub(in crate::rules) fn landing(&self, snake: usize, direction: Direction) -> Option<Cell> {
        let plan = |snake, direction| PlannedMove::new(self, snake, direction).with_twists(self);
        if !self.is_mirrored() {
            return plan(snake, direction).target;
        }
        let mut plans = [
            plan(snake, direction),
            plan(1 - snake, direction.opposite()),
        ];
        collision::resolve(&mut plans, true);
        plans[0].target
    }

    #[inline]
    fn turn(&self, seat: usize, turns: &[Direction]) -> Direction {
        turns
            .get(seat)
            .copied()
            .unwrap_or_else(|| self.snakes[seat].heading())
    }

    #[inline]
    fn count_step(&mut self) {
        self.steps += 1;
        self.time_ms += u64::from(self.step_ms());
    }

    #[inline(never)]
    fn move_all(&mut self, turns: &[Direction]) {
        self.extra_work += self.snakes.len() as u64 * self.rules.move_work();
        self.plans.clear();
        for snake in (0..self.snakes.len()).filter(|&snake| self.snakes[snake].alive) {
            let toward = self.steer(snake, self.turn(self.seat(snake), turns));
            self.plans.push(PlannedMove::new(self, snake, toward));
        }
        if !self.rules.twists.is_empty() {
            self.apply_twists();
        }
        let all_or_none = self.is_mirrored();
        collision::resolve(&mut self.plans, all_or_none);
        self.count_step();
        for index in 0..self.plans.len() {
            self.apply_move(self.plans[index]);
        }
        if !self.is_classic {
            self.after_moves();
        }
    }

    /// Applies the twists to the planned moves. Hooks see the moves one by one, so the moves are
    /// sorted by cell, which gives no seat an advantage.
    fn apply_twists(&mut self) {
        for index in 0..self.plans.len() {
            self.plans[index] = self.plans[index].with_twists(self);
        }
        self.plans
            .sort_by_key(|plan| (plan.enters.to_array(), plan.toward as u8));
    }

    #[inline(always)]
    fn apply_move(&mut self, plan: PlannedMove) {
        let PlannedMove { snake, toward, .. } = plan;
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
        let serial = mover.head_serial;
        let len = mover.len() as u32;
        self.events.push(Event::Moved { snake, vacated });
        if has_food {
            self.feed(snake, plan.enters);
        }
        if let Some(tail) = vacated {
            self.grid
                .remove(tail.cell, Tile::body(snake, serial.wrapping_sub(len)));
        }
        self.grid.put_segment(cell, Tile::body(snake, serial));
        if cell != plan.from + toward.offset() {
            self.report_warp(snake, self.board.beside(plan.from, toward), cell);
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

    /// Reports a jump through a portal. Wrapping over an edge is not one.
    #[cold]
    fn report_warp(&mut self, snake: usize, entered: Option<Cell>, to: Cell) {
        if let Some(from) = entered.filter(|&from| from != to) {
            self.events.push(Event::Warped { snake, from, to });
        }
    }

    /// The part of a step that only twists and goals other than the default need.
    fn after_moves(&mut self) {
        for twist in self.rules.twists.iter() {
            for index in 0..self.plans.len() {
                let plan = self.plans[index];
                if plan.target.is_some() {
                    if plan.triggers.contains(twist) {
                        self.announce(twist, plan.enters);
                    }
                    (twist.hooks().on_move)(self, &plan);
                }
            }
        }
        if self.burrow().is_some() {
            self.update_burrow();
        }
        if self.has_new_crashed_body() {
            self.close_unreachable_floor();
        }
        for hooks in self.rules.twists.hooks() {
            (hooks.update)(self);
        }
    }

    /// Reports that a twist took effect on `cell`.
    pub(in crate::rules) fn announce(&mut self, twist: Twist, cell: Cell) {
        self.events.push(Event::Twisted { twist, cell });
    }

    /// Whether some snake crashed on this step while another survived.
    pub(in crate::rules) fn has_new_crashed_body(&self) -> bool {
        let has_crashed = |plan: &PlannedMove| !self.snakes[plan.snake].alive;
        self.plans.iter().any(has_crashed) && !self.plans.iter().all(has_crashed)
    }
}
