//! Which move is best.

use std::cmp::Reverse;

use super::aim::Aim;
use super::escape::Escape;
use super::notes::Notes;
use super::survey::{MINE, Quest, Survey};
use super::terrain::{Find, Hop, Terrain};
use super::whim;
use crate::bot::Strength;
use crate::rules::{Goal, Link, Twist, World};

/// The most cells in a flood and in a walk: alone, and in a match, where bots share a frame.
const FLOOD_CELLS: [usize; 2] = [4000, 900];
const WALK_CELLS: [usize; 2] = [1200, 300];
const TICKS_PER_FLOODED: usize = 7;
const TICKS_PER_WALKED: usize = 25;
/// A snake with nothing to go for turns on about one step in so many.
const STRAIGHT_RUN: u32 = 6;

/// The earlier fields count first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// How long the snake can last, and `u32::MAX` if it is not trapped.
    life: u32,
    /// No other head can get there on this step.
    is_uncontested: bool,
    /// It has a way out that no rival can get to first.
    is_secure: bool,
    is_harmless: bool,
    /// The rivals are left with less room than the snake is long.
    is_squeeze: bool,
    price: Reverse<u32>,
    /// How much more of the board is the snake's than the rivals'.
    lead: i32,
    style: u32,
}

pub struct Scales<'a> {
    pub aim: &'a Aim<'a>,
    pub strength: Strength,
    pub rivals: &'a [Link],
    pub is_fussy: bool,
    pub owners: &'a mut Notes,
    pub walked: &'a mut Notes,
    /// The work done.
    pub ticks: usize,
}

impl Scales<'_> {
    /// The route that starts with the best of `moves`, and its price.
    pub fn best(&mut self, moves: impl Iterator<Item = Hop>) -> Option<(Vec<Link>, Option<u32>)> {
        let weighed = moves.map(|first| (first, self.weigh(first)));
        let (first, (merit, survey)) = weighed.max_by_key(|(_, (merit, _))| *merit)?;
        let mut route = vec![first.head()];
        if merit.price.0 > 1 {
            route.extend(survey.route());
        }
        Some((route, Some(merit.price.0)))
    }

    fn weigh(&mut self, first: Hop) -> (Merit, Survey) {
        let aim = self.aim;
        let (terrain, head) = aim.terrain.after(first);
        let is_cunning = self.strength == Strength::Hard && !self.rivals.is_empty();
        let quest = Quest {
            rivals: if is_cunning { self.rivals } else { &[] },
            cost: &|hop, time| aim.cost(hop, time),
            is_fussy: self.is_fussy,
            most_cells: self.limit(FLOOD_CELLS),
        };
        let price_here = aim.cost(&first, 1).map(|cost| cost + 1);
        let is_needless = !is_cunning && (price_here == Some(1) || aim.is_aimless());
        let most_cells = if is_needless { 0 } else { quest.most_cells };
        let survey = Survey::new(
            &terrain,
            head,
            &Quest {
                most_cells,
                ..quest
            },
            self.owners,
        );
        self.ticks += self.owners.count() * TICKS_PER_FLOODED;
        let price = price_here.into_iter().chain(survey.price).min();
        let mut merit = Merit {
            life: u32::MAX,
            is_uncontested: !self.is_contested(first),
            is_secure: true,
            is_harmless: first.find != Find::Nuisance || !self.is_fussy,
            is_squeeze: false,
            price: Reverse(price.unwrap_or(u32::MAX)),
            lead: 0,
            style: self.style(first),
        };
        if terrain.has(Twist::Peaceful) {
        } else if !is_cunning {
            merit.life = self.doom(&terrain, head, false).unwrap_or(u32::MAX);
        } else if terrain.world.rules().goal == Goal::Duel {
            // Every snake is trapped in the end, so all that counts is who is last.
            let room = if survey.has_front {
                None
            } else {
                self.doom(&terrain, head, false)
            };
            merit.lead = room.map_or(survey.mine, |steps| steps as i32 - 1) - survey.theirs;
            merit.is_uncontested |= false;
            merit.life = u32::from(survey.mine > 0);
        } else {
            merit.is_secure = self.doom(&terrain, head, true).is_none();
            if !merit.is_secure {
                merit.life = self.doom(&terrain, head, false).unwrap_or(u32::MAX);
            }
            merit.lead = survey.mine - survey.theirs;
            merit.is_squeeze = survey.theirs < 8;
        }
        (merit, survey)
    }

    fn doom(&mut self, terrain: &Terrain, head: Link, stays_home: bool) -> Option<u32> {
        let (snake, owners) = (self.aim.turn.snake, &*self.owners);
        let escape = Escape {
            terrain,
            length: snake.len() as u32 + snake.growing(),
            foresight: self.strength.foresight(),
            most_cells: self.limit(WALK_CELLS),
            may_enter: &|place| !stays_home || owners.get(place) <= MINE,
        };
        let doom = escape.doom(head, self.walked);
        self.ticks += self.walked.count() * TICKS_PER_WALKED;
        doom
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

    /// Between moves that are as good, the hard bot hugs walls, and the others go straight on.
    fn style(&self, first: Hop) -> u32 {
        let turn = self.aim.turn;
        let liking = if self.strength == Strength::Hard && turn.world.rules().goal == Goal::Duel
            || self.strength == Strength::Hard && self.aim.wants_food
        {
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
