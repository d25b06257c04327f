//! The interface between the rules and a twist.

use super::Twist;
use crate::rules::collision::PlannedMove;
use crate::rules::{Direction, Layout, Rules, RulesError, World};

/// The points at which a twist can change the game, in the order in which they are called.
pub struct Hooks {
    /// The twists, earlier in [`Twist::ALL`], that cannot be combined with this one.
    pub conflicts: &'static [Twist],
    /// Whether its apples have solid sides, and so must spawn where they block nothing.
    pub has_solid_apples: bool,
    /// Whether a meal gets a snake out of a dead end, so that apples may lie in one.
    pub meal_leaves_dead_end: bool,
    /// Adapts the level to the twist. If it cannot, it changes nothing and returns the reason.
    pub prepare: fn(&mut Layout, &mut Rules) -> Result<(), RulesError>,
    /// Called once, before the first apple spawns.
    pub on_start: fn(&mut World),
    /// Returns the direction that a seat's snake takes in place of the given one.
    pub steer: fn(&World, usize, Direction) -> Direction,
    /// Changes a planned move, before any snake has moved.
    pub adjust_move: fn(&World, &mut PlannedMove),
    /// Called for each move that was made, after all snakes have moved.
    pub on_move: fn(&mut World, &PlannedMove),
    /// Called once on each step, before new food spawns.
    pub update: fn(&mut World),
    /// May spawn something in place of an apple that is due. Returns whether it did.
    pub replace_apple: fn(&mut World) -> bool,
    /// Called for each new apple, with its slot.
    pub on_apple_spawn: fn(&mut World, usize),
}

impl Hooks {
    pub const NONE: Self = Self {
        conflicts: &[],
        has_solid_apples: false,
        meal_leaves_dead_end: false,
        prepare: |_, _| Ok(()),
        on_start: |_| {},
        steer: |_, _, direction| direction,
        adjust_move: |_, _| {},
        on_move: |_, _| {},
        update: |_| {},
        replace_apple: |_| false,
        on_apple_spawn: |_, _| {},
    };
}
