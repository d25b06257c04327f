//! Decides whether the first snake's goal is out of reach.
//!
//! Every estimate here errs in the player's favour, so that no warning is false.

use super::Fault;
use super::search::Found;
use crate::edit::EditableLevel;
use crate::rules::{Goal, Twist};

/// The twists that can turn a snake around, or put it somewhere else.
const TURNING_TWISTS: [Twist; 4] = [Twist::Twin, Twist::Peaceful, Twist::Portals, Twist::Mirror];

/// Whether the first snake might get to cells that are behind it without room to turn.
pub fn can_turn_back(level: &EditableLevel) -> bool {
    level.snakes()[0].len() == 1 || has_any(level, &TURNING_TWISTS)
}

/// The reason why the level cannot be won, if one is certain. `connected` is the floor that is
/// connected to the first snake, and `reachable` the part of it to which that snake can steer.
pub fn find_fault(level: &EditableLevel, connected: Found, reachable: Found) -> Option<Fault> {
    let rules = &level.level.rules;
    let meals = most_meals(level, connected, reachable);
    let is_short_of = |needed: u32| meals.is_some_and(|meals| meals < needed.into());
    let can_fill = can_fill(level, connected.cells, meals);
    match rules.goal {
        Goal::Burrow(_) if !reachable.has_burrow => level.burrow().map(Fault::NoWayToBurrow),
        Goal::Burrow(needed) if is_short_of(needed) => Some(Fault::TooFewApples),
        Goal::Burrow(needed) if !has_room(level, connected.cells, needed) => {
            Some(Fault::NoRoomForApples)
        }
        // Outliving a rival wins too, and so does filling the board.
        Goal::Apples(needed) if is_short_of(needed) && level.snakes().len() == 1 && !can_fill => {
            Some(Fault::TooFewApples)
        }
        Goal::Fill if !can_fill && rules.growth == 0 => Some(Fault::NoGrowth),
        Goal::Fill if !can_fill => Some(Fault::TooFewApples),
        _ => None,
    }
}

/// The most apples that the first snake can eat; `None` if new ones may keep coming.
fn most_meals(level: &EditableLevel, connected: Found, reachable: Found) -> Option<u64> {
    let rules = &level.level.rules;
    let has_burrow = level.burrow().is_some();
    let has_rivals = level.snakes().len() > 1 && rules.goal != Goal::Fill;
    let apples_move = has_any(level, &[Twist::Winged, Twist::Magnet]);
    let edible = if has_rivals || apples_move || has_any(level, &TURNING_TWISTS) {
        connected.apples
    } else {
        reachable.apples_with_way_out
    };
    // An apple that is never eaten keeps a new one from appearing.
    let stuck = connected.apples - edible;

    let bonuses = edible.checked_div(rules.bonus_every.into()).unwrap_or(0);
    let score = edible * u64::from(rules.points) + bonuses * u64::from(rules.bonus_points);
    let kept = rules.apples_kept_at(score).max(has_burrow.into());
    if kept as u64 > stuck || rules.extra_apple_percent > 0 {
        return None;
    }
    // An apple with no way out can still be the last of a game, unless the burrow must follow it.
    Some(edible + u64::from(stuck > 0 && !has_burrow))
}

/// Whether the snake might become as long as the floor has cells.
fn can_fill(level: &EditableLevel, floor: u64, meals: Option<u64>) -> bool {
    let rules = &level.level.rules;
    // The mirror adds walls, which the search does not know.
    if rules.twists.contains(Twist::Mirror) {
        return true;
    }
    let meals = meals.unwrap_or(u32::MAX.into());
    let stones = if rules.twists.contains(Twist::Stones) {
        // No two stones touch, even at a corner.
        (meals / 2).min(floor / 4)
    } else {
        0
    };
    level.snakes()[0].len() as u64 + meals * u64::from(rules.growth) + stones >= floor
}

/// Whether the snake might fit on the floor after that many meals. Each adds one cell at once, and
/// the rest of its growth later.
fn has_room(level: &EditableLevel, floor: u64, meals: u32) -> bool {
    // A jump or a mirror can lead to further floor, and the other two let the body overlap.
    let twists = [
        Twist::Portals,
        Twist::Mirror,
        Twist::Dotted,
        Twist::Peaceful,
    ];
    level.level.rules.growth == 0
        || has_any(level, &twists)
        || level.snakes()[0].len() as u64 + u64::from(meals) <= floor
}

fn has_any(level: &EditableLevel, twists: &[Twist]) -> bool {
    let chosen = level.level.rules.twists;
    twists.iter().any(|&twist| chosen.contains(twist))
}
