//! Putting things on a sketch, and taking them off.

use super::{EditableLevel, Tile};
use crate::rules::{BodyCell, Cell, Direction, Goal, MAX_SNAKES, PortalPair};

const START_LENGTH: i32 = 3;

impl EditableLevel {
    /// Paint goes round things, so that a broad stroke destroys none.
    pub(in crate::edit) fn paint(&mut self, cell: Cell, tile: Tile) {
        if self.tile(cell).is_plain() {
            self.set(cell, tile);
        }
    }

    /// It spares the player's start, whose place a rival would take.
    pub(in crate::edit) fn erase(&mut self, cell: Cell) {
        // It may be far too long to search for each cell of a stroke.
        let mut rivals = self.snakes.iter().skip(1).flat_map(|body| body.iter());
        if self.tile(cell) != Tile::Snake || rivals.any(|link| link.cell == cell) {
            self.clear(cell);
        }
    }

    pub(super) fn clear(&mut self, cell: Cell) {
        if let Some(snake) = self.snake_at(cell) {
            self.lift_snake(snake);
        } else if self.tile(cell) == Tile::Burrow {
            self.burrow = None;
        } else if let Some(index) = (self.tile(cell) == Tile::Portal)
            .then(|| self.portal_at(cell))
            .flatten()
        {
            let portal = self.portals.remove(index);
            let other = portal.entrance + portal.exit - cell;
            if other != cell {
                self.portals.insert(index, lone_end(portal.pair, other));
            }
        }
        self.set(cell, Tile::Floor);
    }

    pub(in crate::edit) fn place_burrow(&mut self, cell: Cell) {
        if self.tile(cell).is_plain() {
            if let Some(old) = self.burrow.replace(cell) {
                self.set(old, Tile::Floor);
            }
            self.set(cell, Tile::Burrow);
        }
    }

    /// It pairs with an end that waits for one, or else waits itself.
    pub(in crate::edit) fn place_portal(&mut self, cell: Cell) -> Result<(), &'static str> {
        if !self.tile(cell).is_plain() {
            return Ok(());
        }
        if let Some(waiting) = self.portals.iter_mut().find(|pair| pair.is_unpaired()) {
            waiting.exit = cell;
        } else {
            let is_free = |&pair: &u8| self.portals.iter().all(|used| used.pair != pair);
            let pair = (PortalPair::names().find(is_free))
                .ok_or("A level holds 25 pairs of portals at most.")?;
            let place = self.portals.partition_point(|used| used.pair < pair);
            self.portals.insert(place, lone_end(pair, cell));
        }
        self.set(cell, Tile::Portal);
        Ok(())
    }

    /// Makes this end an exit alone, or the portal two-way again.
    pub(in crate::edit) fn switch_portal(&mut self, cell: Cell) {
        if let Some(index) = self.portal_at(cell) {
            let pair = &mut self.portals[index];
            (pair.entrance, pair.exit) = (pair.entrance + pair.exit - cell, cell);
            pair.is_two_way = !pair.is_two_way || pair.is_unpaired();
        }
    }

    /// In place of snake `number`, if there is one. It faces the first way from `heading` on that
    /// leaves room for a neck.
    pub(in crate::edit) fn place_snake(
        &mut self,
        number: usize,
        head: Cell,
        heading: Direction,
    ) -> Result<(), &'static str> {
        if number >= MAX_SNAKES {
            return Err("A level holds 6 snakes at most.");
        }
        if !self.tile(head).is_plain() && self.snake_at(head) != Some(number) {
            return Ok(());
        }
        let is_new = number == self.snakes.len();
        if !is_new {
            self.lift_snake(number);
        }
        let body = |entered: Direction| -> Vec<BodyCell> {
            let cells = (0..START_LENGTH).map(|behind| head - entered.offset() * behind);
            let free = cells.take_while(|&cell| cell == head || self.tile(cell) == Tile::Floor);
            free.map(|cell| BodyCell { cell, entered }).collect()
        };
        let ways = [heading, heading.right(), heading.opposite(), heading.left()];
        let with_neck = ways.into_iter().map(body).find(|body| body.len() > 1);
        let body = with_neck.unwrap_or_else(|| body(Direction::Right));
        body.iter()
            .for_each(|link| self.set(link.cell, Tile::Snake));
        // To fill the board, nobody would steer a second snake.
        for goal in [&mut self.level.rules.goal, &mut self.spare_goal] {
            if number > 0 && is_new && *goal == Goal::Fill {
                *goal = Goal::LastAlive;
            }
        }
        self.snakes.insert(number, body.into());
        Ok(())
    }

    fn lift_snake(&mut self, number: usize) {
        for link in &self.snakes.remove(number)[..] {
            self.set(link.cell, Tile::Floor);
        }
    }
}

fn lone_end(pair: u8, cell: Cell) -> PortalPair {
    PortalPair {
        pair,
        entrance: cell,
        exit: cell,
        is_two_way: true,
    }
}
