//! The textbook method, as a measure for the bot: take the shortest path to the nearest apple if
//! the tail stays in reach afterward, and else follow the tail by a long path.
//!
//! It is for one snake and a growth of 1. It breaks ties at random, so that it does not repeat one
//! lap forever, and it looks for the apple again after every step.

use std::collections::VecDeque;

use grass_snake::rules::{Cell, Direction, Outcome, World};
use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

/// The player stops after this many laps without a meal, which is more than the bot allows itself.
const PATIENCE: usize = 30;

/// Plays until the game ends or the method gets no further.
pub fn play(mut world: World) -> World {
    let mut player = Textbook::new(&world);
    let crossing = world.board().size().element_sum() as usize;
    let mut hungry_steps = 0;
    while world.outcome() == Outcome::Playing
        && hungry_steps < PATIENCE * (player.body.len() + crossing)
    {
        let length = player.body.len();
        player.step(&mut world);
        hungry_steps = if player.body.len() > length {
            0
        } else {
            hungry_steps + 1
        };
    }
    world
}

/// The player. It names cells by their index on the board.
struct Textbook {
    /// For each cell, where each of the four moves leads, if not into a wall.
    exits: Vec<[Option<usize>; 4]>,
    /// For each cell, the cells from which a move leads to it.
    entrances: Vec<Vec<usize>>,
    /// Marks all the free cells from which an apple is in reach, and maybe others. It only saves
    /// the searches that could not succeed.
    leads_to_apple: Option<Vec<bool>>,
    floor: usize,
    /// Head first.
    body: VecDeque<usize>,
    is_blocked: Vec<bool>,
    /// The path that is being followed.
    path: VecDeque<usize>,
    path_has_apple: bool,
    /// For each cell, the number of the last search that reached it, and from which cell.
    reached: Vec<(u64, usize)>,
    searches: u64,
    random: Xoshiro256PlusPlus,
}

impl Textbook {
    fn new(world: &World) -> Self {
        let board = world.board();
        let exit = |cell: Cell, direction| {
            let next = board.neighbour(cell, direction)?;
            board.index(next).filter(|_| !board.is_wall(next))
        };
        let exits = |cell| Direction::ALL.map(|direction| exit(cell, direction));
        let body = world.snakes()[0].body();
        let exits: Vec<[Option<usize>; 4]> = board.cells().map(exits).collect();
        let mut entrances = vec![Vec::new(); board.area()];
        for (from, cell) in board.cells().enumerate() {
            if !board.is_wall(cell) && board.portal(cell).is_none() {
                for to in exits[from].into_iter().flatten() {
                    entrances[to].push(from);
                }
            }
        }
        Self {
            exits,
            entrances,
            leads_to_apple: None,
            floor: board.reachable_from([world.snakes()[0].head()]).len(),
            body: body.filter_map(|it| board.index(it.cell)).collect(),
            is_blocked: board
                .cells()
                .map(|it| world.occupant(it).is_some())
                .collect(),
            path: VecDeque::new(),
            path_has_apple: false,
            reached: vec![(0, 0); board.area()],
            searches: 0,
            random: Xoshiro256PlusPlus::seed_from_u64(0),
        }
    }

    fn step(&mut self, world: &mut World) {
        if self.path.is_empty() || !self.path_has_apple {
            self.plan(world);
        }
        let exits = self.exits[self.body[0]];
        let is_free = |&cell: &usize| !self.is_blocked[cell];
        let next = self.path.pop_front();
        let next = next.or_else(|| exits.into_iter().flatten().find(is_free));
        let turn = exits.iter().position(|&exit| exit == next).unwrap_or(0);
        world.step(&[Direction::ALL[turn]]);
        if let Some(next) = next {
            let eats = world.snakes()[0].len() > self.body.len();
            let tail = self.advance(next, eats);
            if eats {
                self.path.clear();
                self.leads_to_apple = None;
            } else if let Some(tail) = tail.filter(|&tail| self.may_reach_apple(tail)) {
                self.mark_leads(vec![tail]);
            }
        }
    }

    fn plan(&mut self, world: &World) {
        let board = world.board();
        let apples = world.apples().iter();
        let apples: Vec<usize> = apples.filter_map(|&it| board.index(it)).collect();
        let mut to_apple = None;
        if self.may_reach_apple(self.body[0]) {
            to_apple = self.shortest_path(&apples);
            if to_apple.is_none() {
                self.leads_to_apple = Some(vec![false; board.area()]);
                self.mark_leads(apples.clone());
            }
        }
        let to_apple = to_apple.filter(|path| {
            let wins = self.body.len() + 1 == self.floor;
            wins || self.keeps_tail_in_reach(path)
        });
        self.path_has_apple = to_apple.is_some();
        if let Some(path) = to_apple {
            self.path = path.into();
        } else if self.path.is_empty()
            && let Some(path) = self.path_to_tail()
        {
            self.path = self.lengthen(path, &apples).into();
        }
    }

    fn may_reach_apple(&self, from: usize) -> bool {
        let mut exits = self.exits[from].into_iter().flatten();
        let leads = self.leads_to_apple.as_ref();
        leads.is_none_or(|leads| exits.any(|cell| leads[cell]))
    }

    /// Marks `cells`, and the free cells that lead to them.
    fn mark_leads(&mut self, mut cells: Vec<usize>) {
        while let Some((leads, cell)) = self.leads_to_apple.as_mut().zip(cells.pop()) {
            if !self.is_blocked[cell] && !std::mem::replace(&mut leads[cell], true) {
                cells.extend(&self.entrances[cell]);
            }
        }
    }

    /// Moves the head to `cell`, and returns the cell that the tail left.
    fn advance(&mut self, cell: usize, eats: bool) -> Option<usize> {
        let tail = if eats { None } else { self.body.pop_back() };
        if let Some(tail) = tail {
            self.is_blocked[tail] = false;
        }
        self.body.push_front(cell);
        self.is_blocked[cell] = true;
        tail
    }

    /// Sends the snake along `path`, looks for its tail, and takes the moves back.
    fn keeps_tail_in_reach(&mut self, path: &[usize]) -> bool {
        let advance = |&cell| self.advance(cell, Some(&cell) == path.last());
        let tails: Vec<Option<usize>> = path.iter().map(advance).collect();
        let is_in_reach = self.path_to_tail().is_some();
        for tail in tails.into_iter().rev() {
            self.is_blocked[self.body.pop_front().unwrap()] = false;
            if let Some(tail) = tail {
                self.body.push_back(tail);
                self.is_blocked[tail] = true;
            }
        }
        is_in_reach
    }

    fn path_to_tail(&mut self) -> Option<Vec<usize>> {
        self.shortest_path(&[self.body[self.body.len() - 1]])
    }

    /// The shortest path from the head to any of `targets`, which may be blocked.
    fn shortest_path(&mut self, targets: &[usize]) -> Option<Vec<usize>> {
        let head = self.body[0];
        let neck = self.body.get(1).copied();
        let mut order = [0, 1, 2, 3];
        order.shuffle(&mut self.random);
        self.searches += 1;
        let mut queue = VecDeque::from([head]);
        while let Some(from) = queue.pop_front() {
            for turn in order {
                let Some(to) = self.exits[from][turn] else {
                    continue;
                };
                if targets.contains(&to) && (from != head || Some(to) != neck) {
                    let back = |&cell: &usize| Some(self.reached[cell].1);
                    let cells = std::iter::successors(Some(from), back);
                    let mut path: Vec<usize> = cells.take_while(|&cell| cell != head).collect();
                    path.reverse();
                    path.push(to);
                    return Some(path);
                }
                if !self.is_blocked[to] && self.reached[to].0 != self.searches {
                    self.reached[to] = (self.searches, from);
                    queue.push_back(to);
                }
            }
        }
        None
    }

    /// Replaces moves of `path` by detours through two free cells, for as long as any fits.
    fn lengthen(&mut self, mut path: Vec<usize>, apples: &[usize]) -> Vec<usize> {
        self.searches += 1;
        for &cell in path.iter().chain(apples) {
            self.reached[cell].0 = self.searches;
        }
        path.reverse();
        let mut long = Vec::new();
        while let Some(&to) = path.last() {
            let from = long.last().copied().unwrap_or(self.body[0]);
            let first_turn = self.random.random_range(0..4);
            let is_free = |&it: &usize| !self.is_blocked[it] && self.reached[it].0 != self.searches;
            let detour = (first_turn..first_turn + 4).find_map(|turn| {
                let first = self.exits[from][turn % 4].filter(is_free)?;
                let second = self.exits[to][turn % 4].filter(is_free)?;
                let leads = |from: usize, to| self.exits[from].contains(&Some(to));
                (leads(first, second) && leads(second, to)).then_some([second, first])
            });
            if let Some(pair) = detour {
                for cell in pair {
                    self.reached[cell].0 = self.searches;
                }
                path.extend(pair);
            } else {
                path.pop();
                long.push(to);
            }
        }
        long
    }
}
