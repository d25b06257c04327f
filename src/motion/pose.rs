//! A snake at one instant.
//!
//! A place on it is given by its depth: the distance in cells from the middle of the head.

use glam::Vec2;

use super::Glide;
use super::curve::cross;
use crate::rules::{BodyCell, Cell, Direction, Snake, Twist, World};

/// One cell's length of snake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    /// Its centre.
    pub position: Vec2,
    /// A unit vector along the body, toward the head.
    pub direction: Vec2,
    /// How far it has crossed its cell.
    pub phase: f32,
    /// That cell's place in the body: 0 for the head's.
    pub index: usize,
}

/// The way that the body takes through a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crossing {
    pub cell: Cell,
    pub enter: Direction,
    pub exit: Direction,
}

/// A side of a cell through which the body goes on somewhere else.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gate {
    pub cell: Cell,
    pub side: Direction,
    /// From the cell on that side to the one in which the body goes on.
    pub jump: Cell,
}

#[derive(Clone, Copy)]
pub struct Pose<'a> {
    world: &'a World,
    number: usize,
    snake: &'a Snake,
    glide: &'a Glide,
    can_jump: bool,
}

impl<'a> Pose<'a> {
    pub fn new(world: &'a World, number: usize, glide: &'a Glide) -> Self {
        Self {
            world,
            number,
            snake: &world.snakes()[number],
            glide,
            can_jump: world.board().has_portals() || world.rules().twists.contains(Twist::Portals),
        }
    }

    pub fn head(&self) -> Segment {
        self.at(0.0)
    }

    /// Where the head points, which leads its track into a turn.
    pub fn facing(&self) -> Vec2 {
        self.glide.facing
    }

    /// The steps taken, and the head's phase in the latest.
    pub fn odometer(&self) -> (u64, f32) {
        (self.glide.steps, self.glide.phase)
    }

    /// The depth of the last segment's centre. It rises smoothly while the tail waits.
    pub fn length(&self) -> f32 {
        let Glide { phase, grew, .. } = *self.glide;
        let to_come = [1.0 - phase.clamp(0.0, 1.0), (-phase).clamp(0.0, 1.0)];
        let owed: f32 = (0..2)
            .filter(|&step| grew[step])
            .map(|step| to_come[step])
            .sum();
        (self.snake.len() - 1) as f32 - owed
    }

    /// The segments whose cells lie from `min` up to `max`, tail first. They include the cells
    /// that the tail is still slipping out of. The cost follows the smaller of snake and view.
    pub fn segments(&self, min: Cell, max: Cell) -> Vec<Segment> {
        let (len, size) = (self.snake.len(), max - min);
        let mut indices: Vec<usize> = if len <= (size.x * size.y) as usize {
            (0..len).collect()
        } else {
            let cells = (min.y..max.y).flat_map(|y| (min.x..max.x).map(move |x| Cell::new(x, y)));
            let occupants = cells.filter_map(|cell| self.world.occupant(cell));
            occupants
                .filter(|&(snake, _)| snake == self.number)
                .map(|(_, index)| index)
                .collect()
        };
        indices.sort_unstable();
        indices.extend(len..self.body());
        let in_view = |&index: &usize| {
            let cell = self.body_cell(index).cell;
            cell.cmpge(min).all() && cell.cmplt(max).all()
        };
        let visible = indices.into_iter().rev().filter(in_view);
        visible
            .map(|index| self.along(index, self.glide.phase))
            .collect()
    }

    pub fn at(&self, depth: f32) -> Segment {
        let whole = depth.floor();
        self.along(whole as usize, self.glide.phase - (depth - whole))
    }

    pub fn depth(&self, segment: &Segment) -> f32 {
        segment.index as f32 + (self.glide.phase - segment.phase)
    }

    /// The point at `phase` of the cell at `index`. A phase below 0 lies in the cells behind.
    pub fn along(&self, index: usize, phase: f32) -> Segment {
        let last = self.body() - 1;
        let behind = if phase < 0.0 {
            (-phase).ceil() as usize
        } else {
            0
        };
        let within = (index + behind).min(last);
        let phase = phase + (within as i64 - index as i64) as f32;
        let Crossing { cell, enter, exit } = self.crossing(within);
        let (offset, direction) = cross(enter.offset().as_vec2(), exit.offset().as_vec2(), phase);
        let mut segment = Segment {
            position: cell.as_vec2() + 0.5 + offset,
            direction,
            phase,
            index: within,
        };
        // The neck shares in the head's swerve, less and less over one cell.
        segment.position +=
            self.glide.swerve * (1.0 - self.depth(&segment)).clamp(0.0, 1.0).powi(2);
        segment
    }

    #[inline]
    pub fn crossing(&self, index: usize) -> Crossing {
        let BodyCell { cell, entered } = self.body_cell(index);
        let exit = index
            .checked_sub(1)
            .map_or(self.glide.exit, |ahead| self.body_cell(ahead).entered);
        Crossing {
            cell,
            enter: entered,
            exit,
        }
    }

    /// Whether the game has portals of any kind.
    pub fn can_jump(&self) -> bool {
        self.can_jump
    }

    /// The portal by which the body leaves the cell at `index` toward the head, if it does.
    pub fn gate(&self, index: usize) -> Option<Gate> {
        if !self.can_jump {
            return None;
        }
        let Crossing { cell, exit, .. } = self.crossing(index);
        let next = index
            .checked_sub(1)
            .map_or(self.glide.landing, |ahead| Some(self.body_cell(ahead).cell))?;
        let jump = next - cell - exit.offset();
        (jump != Cell::ZERO && self.world.board().beside(cell, exit) != Some(next)).then_some(
            Gate {
                cell,
                side: exit,
                jump,
            },
        )
    }

    /// The portal at either end of a segment's cell, the nearer first.
    pub fn gate_beside(&self, at: &Segment) -> Option<Gate> {
        let behind = || {
            let Gate { cell, side, jump } =
                (at.index + 1 < self.body()).then(|| self.gate(at.index + 1))??;
            Some(Gate {
                cell: cell + side.offset() + jump,
                side: side.opposite(),
                jump: -jump,
            })
        };
        if at.phase < 0.5 {
            behind().or_else(|| self.gate(at.index))
        } else {
            self.gate(at.index).or_else(behind)
        }
    }

    /// Whether that cell is one of a dotted snake's gaps, or will be when the head has left it.
    pub fn is_gap(&self, index: usize) -> Option<bool> {
        let is_dotted = self.world.rules().twists.contains(Twist::Dotted) && self.snake.len() > 1;
        is_dotted.then(|| self.world.is_gap(self.number, 1) == (index % 2 == 1))
    }

    fn body(&self) -> usize {
        self.snake.len() + self.glide.trail.len()
    }

    #[inline]
    fn body_cell(&self, index: usize) -> BodyCell {
        match index.checked_sub(self.snake.len()) {
            Some(behind) => self.glide.trail[behind],
            None => self.snake.body_cell(index),
        }
    }
}
