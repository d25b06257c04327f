//! Adds tiles and objects to a level, and removes them.

use super::{EditableLevel, Tile};
use crate::edit::EditLimit;
use crate::rules::{BodyCell, Cell, Direction, Goal, MAX_SNAKES, PortalPair};

const START_LENGTH: i32 = 3;

impl EditableLevel {
    /// Sets a tile unless the cell holds an object, so that a broad stroke destroys none.
    pub(in crate::edit) fn paint(&mut self, cell: Cell, tile: Tile) {
        if self.tile(cell).is_plain() {
            self.set(cell, tile);
        }
    }

    /// Clears a cell, but never the player's snake, because a rival would take its place.
    pub(in crate::edit) fn erase(&mut self, cell: Cell) {
        // Only the rivals are searched. The player's snake may be too long to search for each cell.
        let mut rivals = self.snakes.iter().skip(1).flat_map(|body| body.iter());
        if self.tile(cell) != Tile::Snake || rivals.any(|part| part.cell == cell) {
            self.clear(cell);
        }
    }

    pub(super) fn clear(&mut self, cell: Cell) {
        if let Some(snake) = self.snake_at(cell) {
            self.remove_snake(snake);
        } else if self.tile(cell) == Tile::Burrow {
            self.burrow = None;
        } else if self.tile(cell) == Tile::Portal
            && let Some(index) = self.portal_at(cell)
        {
            let portal = self.portals.remove(index);
            let other = portal.entrance + portal.exit - cell;
            if other != cell {
                self.portals
                    .insert(index, unpaired_portal(portal.pair, other));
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

    /// Adds a portal end. It completes an unpaired portal if there is one, or else starts a new
    /// pair.
    pub(in crate::edit) fn place_portal(&mut self, cell: Cell) -> Result<(), EditLimit> {
        if !self.tile(cell).is_plain() {
            return Ok(());
        }
        if let Some(unpaired) = self.portals.iter_mut().find(|pair| pair.is_unpaired()) {
            unpaired.exit = cell;
        } else {
            let is_free = |&pair: &u8| self.portals.iter().all(|used| used.pair != pair);
            let pair = (PortalPair::names().find(is_free)).ok_or(EditLimit::Portals)?;
            let place = self.portals.partition_point(|used| used.pair < pair);
            self.portals.insert(place, unpaired_portal(pair, cell));
        }
        self.set(cell, Tile::Portal);
        Ok(())
    }

    /// Makes the portal one-way with its exit at `cell`, or makes it two-way again.
    pub(in crate::edit) fn toggle_one_way(&mut self, cell: Cell) {
        if let Some(index) = self.portal_at(cell) {
            let pair = &mut self.portals[index];
            pair.entrance = pair.entrance + pair.exit - cell;
            pair.exit = cell;
            pair.is_two_way = !pair.is_two_way || pair.is_unpaired();
        }
    }

    /// Adds snake `number`, or moves it if it exists. The snake faces the first direction,
    /// clockwise from `heading`, that leaves room for a neck.
    pub(in crate::edit) fn place_snake(
        &mut self,
        number: usize,
        head: Cell,
        heading: Direction,
    ) -> Result<(), EditLimit> {
        if number >= MAX_SNAKES {
            return Err(EditLimit::Snakes);
        }
        if !self.tile(head).is_plain() && self.snake_at(head) != Some(number) {
            return Ok(());
        }
        let is_new = number == self.snakes.len();
        if !is_new {
            self.remove_snake(number);
        }
        let body = |entered: Direction| -> Vec<BodyCell> {
            let cells = (0..START_LENGTH).map(|behind| head - entered.offset() * behind);
            let free = cells.take_while(|&cell| cell == head || self.tile(cell) == Tile::Floor);
            free.map(|cell| BodyCell { cell, entered }).collect()
        };
        let headings = [heading, heading.right(), heading.opposite(), heading.left()];
        let with_neck = headings.into_iter().map(body).find(|body| body.len() > 1);
        let body = with_neck.unwrap_or_else(|| body(Direction::Right));
        for part in body.iter() {
            self.set(part.cell, Tile::Snake);
        }
        // Only one snake plays when the goal is to fill the board, so a rival changes the goal.
        for goal in [&mut self.level.rules.goal, &mut self.spare_goal] {
            if number > 0 && is_new && *goal == Goal::Fill {
                *goal = Goal::LastAlive;
            }
        }
        self.snakes.insert(number, body.into());
        Ok(())
    }

    fn remove_snake(&mut self, number: usize) {
        for part in &self.snakes.remove(number)[..] {
            self.set(part.cell, Tile::Floor);
        }
    }
}

fn unpaired_portal(pair: u8, cell: Cell) -> PortalPair {
    PortalPair {
        pair,
        entrance: cell,
        exit: cell,
        is_two_way: true,
    }
}
