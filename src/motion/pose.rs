//! The shape of a snake at one instant.
//!
//! A point on the snake is given by its depth: its distance in cells from the middle of the head.

use glam::Vec2;

use super::SnakeMotion;
use super::curve::cross;
use crate::rules::{BodyCell, Cell, Direction, Snake, Twist, World};

/// One cell's length of snake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Segment {
    /// The centre of the segment, in cells.
    pub position: Vec2,
    /// A unit vector along the body, toward the head.
    pub direction: Vec2,
    /// How far the segment has crossed its cell, from 0 to 1.
    pub phase: f32,
    /// The index of the segment's cell in the body. The head's cell is 0.
    pub index: usize,
}

/// The body's path through one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Crossing {
    pub cell: Cell,
    pub enter: Direction,
    pub exit: Direction,
}

/// A side of a cell at which the body passes through a portal.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct PortalEdge {
    pub cell: Cell,
    pub side: Direction,
    /// The offset from the adjacent cell on that side to the cell where the body continues.
    pub jump: Cell,
}

/// One snake's position and shape in the current frame.
#[derive(Clone, Copy)]
pub struct Pose<'a> {
    world: &'a World,
    number: usize,
    snake: &'a Snake,
    motion: &'a SnakeMotion,
    has_portals: bool,
}

impl<'a> Pose<'a> {
    pub fn new(world: &'a World, number: usize, motion: &'a SnakeMotion) -> Self {
        Self {
            world,
            number,
            snake: &world.snakes()[number],
            motion,
            has_portals: world.board().has_portals()
                || world.rules().twists.contains(Twist::Portals),
        }
    }

    pub fn head(&self) -> Segment {
        self.at(0.0)
    }

    /// The direction in which the head points. It turns a little ahead of the path.
    pub fn facing(&self) -> Vec2 {
        self.motion.facing
    }

    /// The number of steps taken, and the head's phase in the latest one.
    pub fn steps_and_phase(&self) -> (u64, f32) {
        (self.motion.steps, self.motion.phase)
    }

    /// The depth of the last segment's centre. It rises smoothly while the tail waits.
    pub fn length(&self) -> f32 {
        let SnakeMotion { phase, grew, .. } = *self.motion;
        let to_come = [1.0 - phase.clamp(0.0, 1.0), (-phase).clamp(0.0, 1.0)];
        let unfinished_growth: f32 = (0..2)
            .filter(|&step| grew[step])
            .map(|step| to_come[step])
            .sum();
        (self.snake.len() - 1) as f32 - unfinished_growth
    }

    /// The segments whose cells lie from `min` up to `max`, tail first. They include the cells
    /// that the tail is still slipping out of. The cost follows the smaller of snake and view.
    pub fn segments(&self, min: Cell, max: Cell) -> Vec<Segment> {
        let len = self.snake.len();
        let size = max - min;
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
        indices.extend(len..self.cell_count());
        let in_view = |&index: &usize| {
            let cell = self.body_cell(index).cell;
            cell.cmpge(min).all() && cell.cmplt(max).all()
        };
        let visible = indices.into_iter().rev().filter(in_view);
        visible
            .map(|index| self.along(index, self.motion.phase))
            .collect()
    }

    /// The point of the body at `depth`.
    pub fn at(&self, depth: f32) -> Segment {
        let whole = depth.floor();
        self.along(whole as usize, self.motion.phase - (depth - whole))
    }

    pub fn depth(&self, segment: &Segment) -> f32 {
        segment.index as f32 + (self.motion.phase - segment.phase)
    }

    /// The point at `phase` of the cell at `index`. A phase below 0 lies in the cells behind.
    pub fn along(&self, index: usize, phase: f32) -> Segment {
        let last = self.cell_count() - 1;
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
            self.motion.swerve * (1.0 - self.depth(&segment)).clamp(0.0, 1.0).powi(2);
        segment
    }

    #[inline]
    pub fn crossing(&self, index: usize) -> Crossing {
        let BodyCell { cell, entered } = self.body_cell(index);
        let exit = index
            .checked_sub(1)
            .map_or(self.motion.exit, |ahead| self.body_cell(ahead).entered);
        Crossing {
            cell,
            enter: entered,
            exit,
        }
    }

    /// Whether the game has portals of any kind.
    pub fn has_portals(&self) -> bool {
        self.has_portals
    }

    /// The portal by which the body leaves the cell at `index` toward the head, if it does.
    pub fn portal_edge(&self, index: usize) -> Option<PortalEdge> {
        if !self.has_portals {
            return None;
        }
        let Crossing { cell, exit, .. } = self.crossing(index);
        let next = index.checked_sub(1).map_or(self.motion.landing, |ahead| {
            Some(self.body_cell(ahead).cell)
        })?;
        let jump = next - cell - exit.offset();
        if jump == Cell::ZERO || self.world.board().beside(cell, exit) == Some(next) {
            return None;
        }
        Some(PortalEdge {
            cell,
            side: exit,
            jump,
        })
    }

    /// The portal at either end of a segment's cell. If both ends have one, the nearer is returned.
    pub fn portal_edge_beside(&self, at: &Segment) -> Option<PortalEdge> {
        let behind = || {
            if at.index + 1 >= self.cell_count() {
                return None;
            }
            let PortalEdge { cell, side, jump } = self.portal_edge(at.index + 1)?;
            Some(PortalEdge {
                cell: cell + side.offset() + jump,
                side: side.opposite(),
                jump: -jump,
            })
        };
        if at.phase < 0.5 {
            behind().or_else(|| self.portal_edge(at.index))
        } else {
            self.portal_edge(at.index).or_else(behind)
        }
    }

    /// Whether the cell at `index` is a gap in a dotted snake, or will be once the head has left
    /// it. `None` if the snake is not dotted.
    pub fn is_gap(&self, index: usize) -> Option<bool> {
        let is_dotted = self.world.rules().twists.contains(Twist::Dotted) && self.snake.len() > 1;
        is_dotted.then(|| self.world.is_gap(self.number, 1) == (index % 2 == 1))
    }

    /// The number of cells in the body, with those that the tail is still leaving.
    fn cell_count(&self) -> usize {
        self.snake.len() + self.motion.trail.len()
    }

    #[inline]
    fn body_cell(&self, index: usize) -> BodyCell {
        match index.checked_sub(self.snake.len()) {
            Some(behind) => self.motion.trail[behind],
            None => self.snake.body_cell(index),
        }
    }
}
