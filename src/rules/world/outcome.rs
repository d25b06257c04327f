//! Decides when a game ends, and who has won it.

use crate::rules::{Event, Goal, Outcome, Snake, World};

impl World {
    #[inline(always)]
    pub(super) fn update_outcome(&mut self) {
        if self.burrow.is_some() {
            return self.update_burrow_outcome();
        }
        let seats = &self.snakes[..self.seats];
        let living = seats.iter().filter(|snake| snake.alive).count();
        let is_match = self.seats > 1 && self.rules.goal.is_contested();
        // This counts length rather than cells covered, because bodies may have gaps or overlap.
        let is_full = self.snakes.iter().map(Snake::len).sum::<usize>() >= self.grid.floor_in_play;
        if living == 0 {
            self.outcome = if is_match {
                Outcome::Draw
            } else {
                Outcome::Crashed
            };
        } else if let Goal::Apples(enough) = self.rules.goal
            && seats.iter().any(|snake| snake.meals >= enough)
        {
            self.decide_by(|snake| snake.meals as usize);
        } else if (living == 1 && (is_match || is_full)) || (is_full && !self.is_deadly) {
            self.decide_by(Snake::len);
        }
    }

    fn update_burrow_outcome(&mut self) {
        if !self.snakes[0].alive {
            self.outcome = Outcome::Crashed;
        } else if self.seat_snakes(0).any(|snake| self.is_home(snake)) {
            self.declare_winner(0);
        }
    }

    /// Ends the game. The living seat with the highest `measure` wins, and a tie is a draw.
    #[cold]
    fn decide_by(&mut self, measure: impl Fn(&Snake) -> usize) {
        let key = |seat: usize| (self.snakes[seat].alive, measure(&self.snakes[seat]));
        let highest = (0..self.seats).map(key).max();
        let mut leaders = (0..self.seats).filter(|&seat| Some(key(seat)) == highest);
        match (leaders.next(), leaders.next()) {
            (Some(seat), None) => self.declare_winner(seat),
            _ => self.outcome = Outcome::Draw,
        }
    }

    #[cold]
    fn declare_winner(&mut self, seat: usize) {
        self.outcome = Outcome::Won;
        self.winner = Some(seat);
        self.events.push(Event::Won { snake: seat });
    }
}
