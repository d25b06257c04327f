//! A crate is never solid: one that cannot give way breaks, and another comes.

use super::{Hooks, Twist};
use crate::rules::collision::PlannedMove;
use crate::rules::grid::Tile;
use crate::rules::{Cell, Crate, Direction, Event, World};

pub const HOOKS: Hooks = Hooks {
    moved,
    tend,
    stand_in,
    ..Hooks::NONE
};

/// How far from its mark a crate starts, and how far it may stray.
const SPREAD: i32 = 3;
const LEASH: i32 = 6;

fn stand_in(world: &mut World) -> bool {
    let dice = world.apple_dice(Twist::Crates);
    let Some(mark) = world.draw_roomy(dice.clone(), 0) else {
        return false;
    };
    // With a free cell on every side, so that a crowded board gets plain apples.
    let is_clear = |cell: Cell| {
        (Direction::ALL.iter()).all(|way| world.tile(cell + way.offset()) == Tile::Free)
    };
    let fits =
        |cell| is_clear(cell) && world.is_roomy(cell, 1) && first_push(world, cell, mark).is_some();
    let Some(cell) = world.draw_near(dice, mark, SPREAD, &fits) else {
        return false;
    };
    let push = Direction::Up;
    world.put(cell, Tile::Crate);
    world.food.crates.push(Crate { cell, push });
    world.food.marks.push(mark);
    reconsider(world, world.food.crates.len() - 1);
    true
}

fn moved(world: &mut World, plan: &PlannedMove) {
    let (from, to) = (plan.enters, plan.enters + plan.toward.offset());
    let is_pushed = |it: &Crate| plan.meets == Tile::Crate && it.cell == from;
    let Some(index) = world.food.crates.iter().position(is_pushed) else {
        return;
    };
    if world.tile(to) != Tile::Free {
        return remove(world, index);
    }
    world.food.crates[index].cell = to;
    world.grid.set(to, Tile::Crate);
    world.events.push(Event::ItemMoved { from, to });
    if to == world.food.marks[index] {
        remove(world, index);
        world.announce(Twist::Crates, to);
        world.serve(Some(to));
    } else {
        reconsider(world, index);
    }
}

/// A new obstacle may have cut a crate off.
fn tend(world: &mut World) {
    let is_new_item = |event: &Event| matches!(event, Event::ItemAppeared(_));
    if world.has_new_wreck() || world.events.iter().any(is_new_item) {
        for index in (0..world.food.crates.len()).rev() {
            reconsider(world, index);
        }
    }
}

fn reconsider(world: &mut World, index: usize) {
    let (cell, mark) = (world.food.crates[index].cell, world.food.marks[index]);
    match first_push(world, cell, mark) {
        Some(push) => world.food.crates[index].push = push,
        None => remove(world, index),
    }
}

fn remove(world: &mut World, index: usize) {
    let Crate { cell, .. } = world.food.crates.swap_remove(index);
    world.food.marks.swap_remove(index);
    world.grid.lift(cell, Tile::Crate);
    world.events.push(Event::ItemVanished(cell));
}

/// The start of a shortest way to the mark, found by pulling a crate away from it.
fn first_push(world: &World, start: Cell, mark: Cell) -> Option<Direction> {
    const SIDE: usize = 2 * LEASH as usize + 1;
    let mut seen = [[false; SIDE]; SIDE];
    let mut is_new = |cell: Cell| {
        let place = (cell - mark + LEASH).as_uvec2();
        let row = seen.get_mut(place.y as usize);
        (row.and_then(|row| row.get_mut(place.x as usize)))
            .is_some_and(|seen| !std::mem::replace(seen, true))
    };
    let mut queue = Vec::from_iter((is_new(mark) && world.is_ground(mark)).then_some(mark));
    for next in 0.. {
        let cell = *queue.get(next)?;
        for push in Direction::ALL {
            let from = cell - push.offset();
            let stand = world.board.neighbour(from, push.opposite());
            let can_stand = stand.is_some_and(|stand| world.is_ground(stand));
            let can_rest = world.is_ground(from) && world.burrow() != Some(from);
            if can_rest && can_stand && is_new(from) {
                if from == start {
                    return Some(push);
                }
                queue.push(from);
            }
        }
    }
    None
}
