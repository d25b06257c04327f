//! Which move is best.

use std::cmp::Reverse;

use super::aim::Aim;
use super::escape::{Escape, FOR_EVER};
use super::notes::Notes;
use super::survey::{MINE, Quest, Survey};
use super::terrain::{Find, Hop, Terrain};
use super::whim;
use crate::bot::Strength;
use crate::rules::{BodyCell, Direction, Goal, Twist, World};

/// The most cells in a flood and in a walk: alone, and in a match, where bots share a frame.
/// Alone, a flood covers a level of GNOME Nibbles.
const FLOOD_CELLS: [usize; 2] = [6100, 700];
const WALK_CELLS: [usize; 2] = [1200, 200];
const TICKS_PER_FLOODED: usize = 7;
const TICKS_PER_WALKED: usize = 25;
/// Rivals with less territory than this are as good as trapped.
const TRAP_CELLS: i32 = 8;
/// A snake with nothing to go for turns on about one step in so many.
const STRAIGHT_RUN: u32 = 6;

/// The earlier fields count first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// How long the snake can last.
    life: u32,
    /// No other head can get there on this step.
    is_uncontested: bool,
    /// It has a way out that no rival can get to first.
    is_secure: bool,
    is_harmless: bool,
    /// It shuts the rivals in.
    is_squeeze: bool,
    price: Reverse<u32>,
    /// How much more of the board is the snake's than the rivals'.
    lead: i32,
    style: u32,
}

pub struct MoveScorer<'a> {
    pub aim: &'a Aim<'a>,
    pub strength: Strength,
    pub rivals: &'a [BodyCell],
    pub is_fussy: bool,
    pub owners: &'a mut Notes,
    pub walked: &'a mut Notes,
    /// The work done.
    pub ticks: usize,
}

impl MoveScorer<'_> {
    /// The route that starts with the best move, and its price. `None` if all moves are fatal.
    pub fn best(&mut self) -> Option<(Vec<BodyCell>, u32)> {
        let Aim { turn, terrain, .. } = *self.aim;
        let (world, seat) = (turn.world, turn.index);
        let is_open = |&way: &Direction| {
            world.steer(seat, way) == way && world.destination(seat, way).is_some()
        };
        let ways = Direction::ALL.into_iter().filter(is_open);
        let moves = ways.filter_map(|way| terrain.hop(turn.snake.head(), way));
        let weighed = moves.map(|first| (first, self.weigh(first)));
        let (first, (merit, survey)) = weighed.max_by_key(|(_, (merit, _))| *merit)?;
        let mut route = vec![first.head()];
        if merit.price.0 > 1 {
            route.extend(survey.route());
        }
        Some((route, merit.price.0))
    }

    fn weigh(&mut self, first: Hop) -> (Merit, Survey) {
        let (terrain, head) = self.aim.terrain.after(first);
        let price = self.aim.cost(&first, 1).map(|cost| cost + 1);
        let survey = self.survey(&terrain, head, price == Some(1));
        let price = price.into_iter().chain(survey.price).min();
        let mut merit = Merit {
            life: FOR_EVER,
            is_uncontested: !self.is_contested(first),
            is_secure: true,
            is_harmless: first.find != Find::Nuisance || !self.is_fussy,
            is_squeeze: false,
            price: Reverse(price.unwrap_or(u32::MAX)),
            lead: 0,
            style: self.style(first),
        };
        let is_deadly = !terrain.has(Twist::Peaceful) && !terrain.leads_home(&first);
        if !self.is_cunning() {
            if is_deadly {
                merit.life = self.life(&terrain, head, false);
            }
        } else if terrain.world.rules().goal == Goal::Duel {
            // Every snake is trapped in the end, so all that counts is who is last.
            merit.life = u32::from(survey.mine > 0);
            merit.lead = self.room(&terrain, head, &survey) - survey.theirs;
        } else {
            merit.lead = survey.mine - survey.theirs;
            merit.is_squeeze = survey.theirs < TRAP_CELLS && terrain.world.burrow().is_none();
            if is_deadly && self.life(&terrain, head, true) != FOR_EVER {
                (merit.life, merit.is_secure) = (self.life(&terrain, head, false), false);
            }
        }
        (merit, survey)
    }

    /// Whether it reckons with where the rivals can get to.
    fn is_cunning(&self) -> bool {
        self.strength == Strength::Hard && !self.rivals.is_empty()
    }

    fn survey(&mut self, terrain: &Terrain, head: BodyCell, has_prize: bool) -> Survey {
        let aim = self.aim;
        let (rivals, most_cells) = match self.is_cunning() {
            true => (self.rivals, self.limit(FLOOD_CELLS)),
            false if has_prize || aim.is_aimless() => (&[][..], 0),
            false => (&[][..], self.limit(FLOOD_CELLS)),
        };
        let quest = Quest {
            rivals,
            // In a race it pays to be bold, as the rival may be the one to give way.
            claims_ties: matches!(
                terrain.world.rules().goal,
                Goal::Apples(_) | Goal::Burrow(_)
            ),
            cost: &|hop, time| aim.cost(hop, time),
            is_fussy: self.is_fussy,
            most_cells,
        };
        let survey = Survey::new(terrain, head, &quest, self.owners);
        self.ticks += self.owners.count() * TICKS_PER_FLOODED;
        survey
    }

    /// The snake's territory or, once it is walled off, as much of that as it can fill.
    fn room(&mut self, terrain: &Terrain, head: BodyCell, survey: &Survey) -> i32 {
        if survey.has_front {
            return survey.mine;
        }
        (self.life(terrain, head, false) - 1).min(survey.mine as u32) as i32
    }

    fn life(&mut self, terrain: &Terrain, head: BodyCell, stays_home: bool) -> u32 {
        let (snake, owners) = (self.aim.turn.snake, &*self.owners);
        let escape = Escape {
            terrain,
            length: snake.len() as u32 + snake.growing(),
            foresight: self.strength.foresight(terrain.world.rules().goal),
            most_cells: self.limit(WALK_CELLS),
            may_enter: &|place| !stays_home || owners.get(place) <= MINE,
        };
        let life = escape.life(head, self.walked);
        self.ticks += self.walked.count() * TICKS_PER_WALKED;
        life
    }

    /// Whether a rival's next move could stop this one.
    fn is_contested(&self, first: Hop) -> bool {
        let terrain = &self.aim.terrain;
        let mut theirs = self.rivals.iter().flat_map(|&head| terrain.hops(head));
        let meets = theirs.any(|hop| [first.enters, first.lands].contains(&hop.lands));
        let may_linger = first.opens > 1 && !first.is_trail;
        let is_meeting_free = terrain.has(Twist::Peaceful) && first.find == Find::Nothing;
        (meets || may_linger) && !is_meeting_free
    }

    /// Between moves that are as good, one that saves room hugs walls, and others go straight on.
    fn style(&self, first: Hop) -> u32 {
        let turn = self.aim.turn;
        let hugs = match turn.world.rules().goal {
            Goal::Duel => self.strength != Strength::Easy,
            _ => self.strength == Strength::Hard && self.aim.wants_food,
        };
        let liking = if hugs {
            let onward = self.aim.terrain.hops(first.head());
            3 - onward.filter(|hop| hop.opens <= 2).count() as u32
        } else {
            let is_restless = whim(turn, 1).is_multiple_of(STRAIGHT_RUN);
            u32::from((first.way == turn.snake.heading()) != is_restless)
        };
        liking << 16 | whim(turn, 2 + first.way as u32) >> 16
    }

    fn limit(&self, cells: [usize; 2]) -> usize {
        cells[usize::from(self.aim.turn.world.seats() > 1)]
    }
}

/// Whether a flood in a match may not get as far as the food.
pub fn is_vast(world: &World) -> bool {
    world.board().area() > FLOOD_CELLS[1]
}
