use super::Twist;
use crate::rules::collision::PlannedMove;
use crate::rules::{Direction, Layout, Rules, RulesError, World};

/// Where a twist can step in, in the order in which a game calls them.
pub struct Hooks {
    /// The earlier twists with which this one makes no sense.
    pub clashes: &'static [Twist],
    /// Its apples have solid sides, so they appear where they are in nobody's way.
    pub needs_room: bool,
    /// Adapts the level, or leaves it as it is and says what it needs.
    pub prepare: fn(&mut Layout, &mut Rules) -> Result<(), RulesError>,
    /// Before the first apple appears.
    pub start: fn(&mut World),
    /// The way that a seat's snake goes in place of the given one.
    pub steer: fn(&World, usize, Direction) -> Direction,
    /// Amends a move, before anyone has moved.
    pub aim: fn(&World, &mut PlannedMove),
    /// For each move that was made, once all have been.
    pub moved: fn(&mut World, &PlannedMove),
    /// Once a step, before new food comes.
    pub tend: fn(&mut World),
    /// Puts out something in place of an apple that is due, and tells whether it did.
    pub stand_in: fn(&mut World) -> bool,
    /// For a new apple, given by its slot.
    pub on_apple_spawn: fn(&mut World, usize),
}

impl Hooks {
    pub const NONE: Self = Self {
        clashes: &[],
        needs_room: false,
        prepare: |_, _| Ok(()),
        start: |_| {},
        steer: |_, _, way| way,
        aim: |_, _| {},
        moved: |_, _| {},
        tend: |_| {},
        stand_in: |_| false,
        on_apple_spawn: |_, _| {},
    };
}
