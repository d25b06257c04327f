//! Scores the possible moves and picks the best.

use std::cmp::Reverse;

use super::lookahead::{FOREVER, Lookahead};
use super::noise;
use super::objective::Objective;
use super::terrain::{CandidateMove, Encounter, Terrain};
use super::voronoi::{MINE, Voronoi, VoronoiQuery};
use crate::bot::cell_map::CellMap;
use crate::bot::{StepContext, Strength};
use crate::rules::{BodyCell, Direction, Goal, Twist, World};

// The most cells in a flood fill and in a lookahead. A solo flood fill covers a level of GNOME
// Nibbles. The limits for a match are lower, because several bots share one frame.
const SOLO_FLOOD_CELLS: usize = 6100;
const MATCH_FLOOD_CELLS: usize = 700;
const SOLO_WALK_CELLS: usize = 1200;
const MATCH_WALK_CELLS: usize = 200;
const TICKS_PER_FLOODED: usize = 7;
const TICKS_PER_WALKED: usize = 25;
/// Rivals with less territory than this count as trapped.
const TRAP_CELLS: i32 = 8;
/// A wandering snake turns about once in this many steps.
const STRAIGHT_RUN: u32 = 6;

/// The score of a move. Scores compare field by field, so the earlier fields matter most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct MoveScore {
    /// How many steps the snake can survive.
    survival_time: u32,
    /// No other head can enter the same cell on this step.
    is_uncontested: bool,
    /// The snake can survive within its own territory.
    is_safe_in_territory: bool,
    /// The move meets no hazard that the snake wants to avoid.
    is_harmless: bool,
    /// The move traps the rivals.
    traps_rivals: bool,
    /// The cost of the cheapest route that starts with the move.
    route_cost: Reverse<u32>,
    /// The snake's territory minus the rivals'.
    territory_lead: i32,
    tie_break: u32,
}

/// Scores the moves of one step.
pub struct MoveScorer<'a> {
    pub objective: &'a Objective<'a>,
    pub strength: Strength,
    pub rivals: &'a [BodyCell],
    pub avoids_hazards: bool,
    pub owners: &'a mut CellMap,
    pub walked: &'a mut CellMap,
    /// The work done so far.
    pub ticks: usize,
}

impl MoveScorer<'_> {
    /// The route that starts with the best move, and its cost. `None` if every move is fatal.
    pub fn best(&mut self) -> Option<(Vec<BodyCell>, u32)> {
        let Objective {
            context, terrain, ..
        } = *self.objective;
        let StepContext { world, seat, .. } = *context;
        let is_open = |&direction: &Direction| {
            world.steer(seat, direction) == direction
                && world.destination(seat, direction).is_some()
        };
        let directions = Direction::ALL.into_iter().filter(is_open);
        let moves =
            directions.filter_map(|direction| terrain.try_move(context.snake.head(), direction));
        let scored = moves.map(|first| (first, self.evaluate(first)));
        let (first, (score, voronoi)) = scored.max_by_key(|(_, (score, _))| *score)?;
        let mut route = vec![first.head()];
        if score.route_cost.0 > 1 {
            route.extend(voronoi.route());
        }
        Some((route, score.route_cost.0))
    }

    fn evaluate(&mut self, first: CandidateMove) -> (MoveScore, Voronoi) {
        let (terrain, head) = self.objective.terrain.after(first);
        let route_cost = self.objective.cost(&first, 1).map(|cost| cost + 1);
        let voronoi = self.voronoi(&terrain, head, route_cost == Some(1));
        let route_cost = route_cost.into_iter().chain(voronoi.route_cost).min();
        let mut score = MoveScore {
            survival_time: FOREVER,
            is_uncontested: !self.is_contested(first),
            is_safe_in_territory: true,
            is_harmless: self.is_harmless(first),
            traps_rivals: false,
            route_cost: Reverse(route_cost.unwrap_or(u32::MAX)),
            territory_lead: 0,
            tie_break: self.tie_break(first),
        };
        let is_deadly = !terrain.has(Twist::Peaceful) && !terrain.enters_burrow(&first);
        if !self.uses_territory() {
            if is_deadly {
                score.survival_time = self.survival_time(&terrain, head, false);
            }
        } else if terrain.world.rules().goal == Goal::Duel {
            // In a duel every snake is trapped in the end, so only the remaining space counts.
            score.survival_time = u32::from(voronoi.mine > 0);
            score.territory_lead = self.usable_space(&terrain, head, &voronoi) - voronoi.theirs;
        } else {
            score.territory_lead = voronoi.mine - voronoi.theirs;
            score.traps_rivals = voronoi.theirs < TRAP_CELLS && terrain.world.burrow().is_none();
            if is_deadly && self.survival_time(&terrain, head, true) != FOREVER {
                score.survival_time = self.survival_time(&terrain, head, false);
                score.is_safe_in_territory = false;
            }
        }
        (score, voronoi)
    }

    fn is_harmless(&self, first: CandidateMove) -> bool {
        match first.encounter {
            Encounter::Hazard => !self.avoids_hazards,
            Encounter::Meal => !self.objective.context.has_given_up,
            Encounter::Nothing | Encounter::Subgoal => true,
        }
    }

    /// Whether the bot takes into account which cells the rivals can reach first.
    fn uses_territory(&self) -> bool {
        self.strength == Strength::Hard && !self.rivals.is_empty()
    }

    fn voronoi(&mut self, terrain: &Terrain, head: BodyCell, reaches_goal: bool) -> Voronoi {
        let objective = self.objective;
        let uses_territory = self.uses_territory();
        let needs_route = !reaches_goal && !objective.is_empty();
        let max_cells = if uses_territory || needs_route {
            self.limit(SOLO_FLOOD_CELLS, MATCH_FLOOD_CELLS)
        } else {
            0
        };
        let query = VoronoiQuery {
            rivals: if uses_territory { self.rivals } else { &[] },
            // In a race, contesting a cell is worth it, because the rival may give way.
            claims_ties: matches!(
                terrain.world.rules().goal,
                Goal::Apples(_) | Goal::Burrow(_)
            ),
            objective,
            avoids_hazards: self.avoids_hazards,
            max_cells,
        };
        let voronoi = Voronoi::new(terrain, head, &query, self.owners);
        self.ticks += self.owners.count() * TICKS_PER_FLOODED;
        voronoi
    }

    /// The size of the snake's territory or, once it is walled off, of the part that it can fill.
    fn usable_space(&mut self, terrain: &Terrain, head: BodyCell, voronoi: &Voronoi) -> i32 {
        if voronoi.touches_rival {
            return voronoi.mine;
        }
        (self.survival_time(terrain, head, false) - 1).min(voronoi.mine as u32) as i32
    }

    /// The steps that the snake can survive after a first move to `head`.
    fn survival_time(
        &mut self,
        terrain: &Terrain,
        head: BodyCell,
        stays_in_territory: bool,
    ) -> u32 {
        let snake = self.objective.context.snake;
        let owners = &*self.owners;
        let lookahead = Lookahead {
            terrain,
            length: snake.len() as u32 + snake.growing(),
            max_depth: self.strength.max_depth(terrain.world.rules().goal),
            max_cells: self.limit(SOLO_WALK_CELLS, MATCH_WALK_CELLS),
            may_enter: |index| !stays_in_territory || owners.get(index) <= MINE,
        };
        let survival_time = lookahead.survival_time(head, self.walked);
        self.ticks += self.walked.count() * TICKS_PER_WALKED;
        survival_time
    }

    /// Whether a rival's next move could stop this one.
    fn is_contested(&self, first: CandidateMove) -> bool {
        let terrain = &self.objective.terrain;
        let mut theirs = self
            .rivals
            .iter()
            .flat_map(|&head| terrain.moves_from(head));
        let meets = theirs.any(|candidate| [first.enters, first.lands].contains(&candidate.lands));
        let rival_may_stay = first.free_at > 1 && !first.enters_own_body;
        let can_share_cell = terrain.has(Twist::Peaceful) && first.encounter == Encounter::Nothing;
        (meets || rival_may_stay) && !can_share_cell
    }

    /// Decides between moves that are otherwise equal. A bot that saves space hugs the walls, and
    /// any other mostly goes straight. Noise settles the rest.
    fn tie_break(&self, first: CandidateMove) -> u32 {
        let context = self.objective.context;
        let hugs = match context.world.rules().goal {
            Goal::Duel => self.strength != Strength::Easy,
            _ => self.strength == Strength::Hard && self.objective.wants_food,
        };
        let preference = if hugs {
            let onward = self.objective.terrain.moves_from(first.head());
            3 - onward.filter(|candidate| candidate.free_at <= 2).count() as u32
        } else {
            let wants_turn = noise(context, 1).is_multiple_of(STRAIGHT_RUN);
            u32::from((first.direction == context.snake.heading()) != wants_turn)
        };
        preference << 16 | noise(context, 2 + first.direction as u32) >> 16
    }

    fn limit(&self, solo: usize, in_match: usize) -> usize {
        if self.objective.context.world.seats() > 1 {
            in_match
        } else {
            solo
        }
    }
}

/// Whether the board is so large that a flood fill in a match may not reach the food.
pub fn exceeds_flood_limit(world: &World) -> bool {
    world.board().area() > MATCH_FLOOD_CELLS
}
