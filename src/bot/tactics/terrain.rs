//! Where a move leads and what it meets. The searches know the twists only through this.

use crate::bot::Turn;
use crate::rules::{BodyCell, Cell, Direction, Goal, Item, Twist, World};

/// What a move comes upon. Of a snake's and its mirror's, the later one here counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Find {
    Nothing,
    /// Poison, or a crate that would go the wrong way.
    Nuisance,
    /// A key, a bonus, or a crate that would go the right way.
    Errand,
    Meal,
}

#[derive(Clone, Copy, Debug)]
pub struct Hop {
    pub way: Direction,
    pub enters: Cell,
    /// Not the cell that it enters, if that is one of a pair of apples.
    pub lands: Cell,
    pub find: Find,
    /// The first step from now on which no body is in the way.
    pub opens: u32,
    /// Whether it joins the snake's own trail, which it could then follow for ever.
    pub is_trail: bool,
}

#[derive(Clone, Copy)]
pub struct Terrain<'a> {
    pub world: &'a World,
    seat: usize,
    is_mirrored: bool,
    /// The burrow, once this seat can win by it.
    pub home: Option<Cell>,
    /// What the first move adds to the snake.
    pub gain: u32,
    /// Whether the first move swaps head and tail.
    is_reversed: bool,
}

impl<'a> Terrain<'a> {
    pub fn new(turn: &Turn<'a>) -> Self {
        let world = turn.world;
        Self {
            world,
            seat: turn.index,
            is_mirrored: world.snakes().len() > world.seats(),
            home: world.open_burrow().filter(|_| turn.index == 0),
            gain: 0,
            is_reversed: false,
        }
    }

    pub fn has(&self, twist: Twist) -> bool {
        self.world.rules().twists.contains(twist)
    }

    /// The terrain once `first` is made, and the head then.
    pub fn after(mut self, first: Hop) -> (Self, BodyCell) {
        let snake = &self.world.snakes()[self.seat];
        let (mut cell, mut entered) = (first.lands, first.way);
        if first.find == Find::Meal {
            self.gain = self.world.rules().growth;
            let tail_moves = usize::from(self.gain + snake.growing() == 0);
            if self.has(Twist::Twin)
                && let Some(tail) = (snake.len() - 1).checked_sub(tail_moves)
            {
                let onward =
                    (tail.checked_sub(1)).map_or(entered, |at| snake.body_cell(at).entered);
                (cell, entered) = (snake.body_cell(tail).cell, onward.opposite());
                self.is_reversed = true;
            }
        }
        (self, BodyCell { cell, entered })
    }

    /// A cell's place in a list of all cells. It shares that with its mirror image.
    pub fn place(&self, cell: Cell) -> usize {
        let board = self.world.board();
        let index = (cell.y * board.size().x + cell.x) as usize;
        if self.is_mirrored {
            index.min(board.area() - 1 - index)
        } else {
            index
        }
    }

    /// Where a mirror's head is when the snake's is on `cell`.
    pub fn image(&self, cell: Cell) -> Option<Cell> {
        (self.is_mirrored).then(|| self.world.board().image(cell))
    }

    /// Whether that move wins the game.
    pub fn leads_home(&self, hop: &Hop) -> bool {
        self.home.is_some() && [Some(hop.lands), self.image(hop.lands)].contains(&self.home)
    }

    /// The moves of a head, to the right first, but for those that will never be open.
    pub fn hops(&self, head: BodyCell) -> impl Iterator<Item = Hop> {
        let ways = [head.entered.right(), head.entered, head.entered.left()];
        (ways.into_iter()).filter_map(move |way| self.hop(head.cell, way))
    }

    #[inline]
    pub fn hop(&self, from: Cell, way: Direction) -> Option<Hop> {
        let world = self.world;
        let enters = world.board().neighbour(from, way)?;
        let mut find = self.find(enters, way)?;
        if let Some(image) = self.image(enters) {
            find = find.max(self.find(image, way.opposite())?);
        }
        let partner = (find == Find::Meal).then(|| world.partner(enters));
        let (opens, is_trail) = match world.occupant(enters) {
            Some((snake, link)) if !self.has(Twist::Peaceful) => self.clears(snake, link)?,
            _ => (0, false),
        };
        Some(Hop {
            way,
            enters,
            lands: partner.flatten().unwrap_or(enters),
            find,
            opens,
            is_trail,
        })
    }

    /// `None` for what is solid from that side.
    fn find(&self, cell: Cell, way: Direction) -> Option<Find> {
        let world = self.world;
        match world.item(cell) {
            None if world.board().is_wall(cell) => None,
            None if self.has_bonus(cell) => Some(Find::Errand),
            None => Some(Find::Nothing),
            Some(Item::Apple {
                locked, shielded, ..
            }) => (!locked && !shielded[way.opposite() as usize]).then_some(Find::Meal),
            Some(Item::Key) => Some(Find::Errand),
            Some(Item::Crate) if self.is_good_push(cell, way) => Some(Find::Errand),
            Some(Item::Crate | Item::Poison) => Some(Find::Nuisance),
            Some(Item::Stone) => None,
        }
    }

    /// Points count for nothing toward any other goal.
    fn has_bonus(&self, cell: Cell) -> bool {
        let bonus = self.world.bonus();
        bonus.is_some_and(|bonus| bonus.cell == cell) && self.world.rules().goal == Goal::Fill
    }

    fn is_good_push(&self, cell: Cell, way: Direction) -> bool {
        (self.world.crates().iter()).any(|it| it.cell == cell && it.push == way)
    }

    /// The step on which that link is gone, and whether it is the seat's own. A wreck stays.
    fn clears(&self, snake: usize, link: usize) -> Option<(u32, bool)> {
        let body = &self.world.snakes()[snake];
        let is_own = snake == self.seat || self.is_mirrored;
        let (rank, gain) = match (is_own, self.is_reversed) {
            (true, true) => (link + 2, self.gain),
            (true, false) => (body.len() - link, self.gain),
            // A rival may eat at any time.
            (false, _) => (body.len() - link, self.world.rules().growth),
        };
        (body.alive()).then(|| (rank as u32 + body.growing() + gain, is_own))
    }
}

impl Hop {
    pub fn head(&self) -> BodyCell {
        BodyCell {
            cell: self.lands,
            entered: self.way,
        }
    }
}
