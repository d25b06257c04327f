//! When a game ends, and who has won it.

use crate::rules::{Event, Goal, Outcome, Snake, World};

impl World {
    #[inline(always)]
    pub(super) fn judge(&mut self) {
        if self.burrow.is_some() {
            return self.judge_homecoming();
        }
        let seats = &self.snakes[..self.seats];
        let living = seats.iter().filter(|snake| snake.alive).count();
        let is_match = self.seats > 1 && self.rules.goal.is_contested();
        // By length rather than by cells covered, as a body may have gaps or lie on another.
        let is_full = self.snakes.iter().map(Snake::len).sum::<usize>() >= self.grid.room;
        if living == 0 {
            self.outcome = if is_match {
                Outcome::Draw
            } else {
                Outcome::Crashed
            };
        } else if let Goal::Apples(enough) = self.rules.goal
            && seats.iter().any(|snake| snake.meals >= enough)
        {
            self.crown(|snake| snake.meals as usize);
        } else if (living == 1 && (is_match || is_full)) || (is_full && !self.is_deadly) {
            self.crown(Snake::len);
        }
    }

    fn judge_homecoming(&mut self) {
        if !self.snakes[0].alive {
            self.outcome = Outcome::Crashed;
        } else if self.team(0).any(|snake| self.is_home(snake)) {
            (self.outcome, self.winner) = (Outcome::Won, Some(0));
            self.events.push(Event::Won { snake: 0 });
        }
    }

    /// Ends the game in favour of the living seat with the most `merit`, if there is just one.
    #[cold]
    fn crown(&mut self, merit: fn(&Snake) -> usize) {
        let merit = |seat: &usize| (self.snakes[*seat].alive, merit(&self.snakes[*seat]));
        let most = (0..self.seats).map(|seat| merit(&seat)).max();
        let mut best = (0..self.seats).filter(|seat| Some(merit(seat)) == most);
        self.winner = best.next().filter(|_| best.next().is_none());
        self.outcome = self.winner.map_or(Outcome::Draw, |_| Outcome::Won);
        (self.events).extend(self.winner.map(|snake| Event::Won { snake }));
    }
}
