//! The board as it will be after a path, and a bounded flood over it.

use crate::bot::Turn;
use crate::bot::budget::Budget;
use crate::rules::{Board, Cell, Direction, Snake, World};

/// The wait for a cell that may never be free.
pub const NEVER: u32 = u32::MAX / 2;
/// The most cells in one flood, which bounds the work on a large board.
pub const FLOOD_LIMIT: usize = 6000;
pub const TICKS_PER_CELL: usize = 6;

/// Notes on every cell. Whoever makes one takes it off again, so no step pays for the whole board.
#[derive(Clone, Debug)]
pub struct Marks {
    width: i32,
    taken: Vec<bool>,
    /// The step on which a path on trial enters the cell, or 0.
    laid: Vec<u16>,
}

impl Marks {
    pub fn new(board: &Board) -> Self {
        Self {
            width: board.size().x,
            taken: vec![false; board.area()],
            laid: vec![0; board.area()],
        }
    }

    pub fn is_taken(&self, cell: Cell) -> bool {
        self.taken[self.index(cell)]
    }

    pub fn set_taken(&mut self, cell: Cell, taken: bool) {
        let index = self.index(cell);
        self.taken[index] = taken;
    }

    pub fn lay(&mut self, cell: Cell, step: u16) {
        let index = self.index(cell);
        self.laid[index] = step;
    }

    fn index(&self, cell: Cell) -> usize {
        (cell.y * self.width + cell.x) as usize
    }
}

pub struct Ground<'a> {
    pub world: &'a World,
    index: usize,
    snake: &'a Snake,
    /// Moves taken as made. They have to be laid in the marks.
    path: &'a [Cell],
    /// What the meal at the end of the path adds.
    growth: u32,
}

impl<'a> Ground<'a> {
    pub fn new(turn: &Turn<'a>) -> Self {
        Self::after(&[], turn)
    }

    pub fn after(path: &'a [Cell], turn: &Turn<'a>) -> Self {
        let world = turn.world;
        let eats = path.last().is_some_and(|&end| world.has_apple(end));
        Self {
            world,
            index: turn.index,
            snake: turn.snake,
            path,
            growth: if eats { world.rules().growth } else { 0 },
        }
    }

    pub fn head(&self) -> Cell {
        self.path.last().copied().unwrap_or(self.snake.head())
    }

    pub fn neighbours(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        let ways = Direction::ALL.into_iter();
        ways.filter_map(move |way| self.world.board().neighbour(cell, way))
    }

    /// The steps until the tail has left `cell`, for a head that would get there at `time`.
    #[inline(always)]
    pub fn wait(&self, cell: Cell, time: u32, marks: &Marks) -> u32 {
        let length = self.snake.len() as u32;
        let rank = match (marks.laid[marks.index(cell)], self.world.occupant(cell)) {
            (0, Some((snake, link))) if snake == self.index => length - link as u32,
            (0, Some(_)) => return NEVER,
            (0, None) if self.world.board().is_wall(cell) => return NEVER,
            (0, None) if time == 1 && self.is_contested(cell) => return NEVER,
            (0, None) => return 0,
            (step, _) => length + u32::from(step),
        };
        let (leaves_at, steps) = (rank + self.snake.growing(), self.path.len() as u32);
        if leaves_at < steps {
            0
        } else {
            leaves_at - steps + self.growth
        }
    }

    /// Whether another head could take `cell` on the very next step.
    fn is_contested(&self, cell: Cell) -> bool {
        let is_rival = |(snake, link): (usize, usize)| {
            snake != self.index && link == 0 && self.world.snakes()[snake].alive()
        };
        let mut beside = (self.neighbours(cell)).filter_map(|cell| self.world.occupant(cell));
        self.path.is_empty() && beside.any(is_rival)
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Spot {
    pub cell: Cell,
    pub time: u32,
    /// What the apples on the way here add to the snake.
    pub growth: u32,
    parent: usize,
}

/// A breadth-first search. It yields each spot with its place, and the caller enters the next.
pub struct Flood {
    spots: Vec<Spot>,
    done: usize,
}

impl Flood {
    pub fn new(cell: Cell) -> Self {
        let start = Spot {
            cell,
            time: 0,
            growth: 0,
            parent: 0,
        };
        Self {
            spots: vec![start],
            done: 0,
        }
    }

    /// Goes on to `cell` from the spot last yielded, unless the flood has been there.
    #[inline]
    pub fn enter(&mut self, cell: Cell, ground: &Ground, marks: &mut Marks) {
        if marks.is_taken(cell) || self.is_cut_short() {
            return;
        }
        marks.set_taken(cell, true);
        let (parent, world) = (self.done - 1, ground.world);
        let meal = u32::from(world.has_apple(cell)) * world.rules().growth;
        self.spots.push(Spot {
            cell,
            time: self.spots[parent].time + 1,
            growth: self.spots[parent].growth + meal,
            parent,
        });
    }

    pub fn finish(&self, marks: &mut Marks, budget: &mut Budget) {
        for spot in &self.spots {
            marks.set_taken(spot.cell, false);
        }
        budget.spend(self.spots.len() * TICKS_PER_CELL);
    }

    pub fn is_cut_short(&self) -> bool {
        self.spots.len() >= FLOOD_LIMIT
    }

    /// The place of the first spot with the least `key`.
    pub fn best_by(&self, key: impl Fn(&Spot) -> u32) -> usize {
        let places = 0..self.spots.len();
        places.min_by_key(|&at| key(&self.spots[at])).unwrap_or(0)
    }

    /// Without the cell that the flood started on.
    pub fn path_to(&self, mut place: usize) -> Vec<Cell> {
        let mut path = Vec::new();
        while place > 0 {
            path.push(self.spots[place].cell);
            place = self.spots[place].parent;
        }
        path.reverse();
        path
    }
}

impl Iterator for Flood {
    type Item = (usize, Spot);

    fn next(&mut self) -> Option<Self::Item> {
        let spot = *self.spots.get(self.done)?;
        self.done += 1;
        Some((self.done - 1, spot))
    }
}
