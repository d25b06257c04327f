//! Tests of the rules, with games set up from level files.

mod against_model;
mod burrow;
mod combined;
mod dead_ends;
mod food;
mod matches;
mod model;
mod party;
mod portals;
mod solo;
mod twists;

use grass_snake::level::Level;
use grass_snake::rules::{Direction, Event, World};

/// A game on `map`, whose rows are separated by spaces, under `rules` separated by commas.
fn game(map: &str, rules: &str, seed: u64) -> World {
    let map = map.replace(' ', "\n");
    let rules = rules.replace(',', "\n");
    Level::parse(&format!("map = '''{map}'''\n[rules]\n{rules}"))
        .unwrap()
        .world(seed)
}

/// Plays one step for each word of `steps`, with one letter for each snake. Returns all the events.
fn play(world: &mut World, steps: &str) -> Vec<Event> {
    let mut events = Vec::new();
    for word in steps.split_whitespace() {
        let turn = |letter| Direction::ALL["URDL".find(letter).unwrap()];
        events.extend(world.step(&word.chars().map(turn).collect::<Vec<_>>()));
    }
    events
}

fn cells(world: &World, snake: usize) -> Vec<[i32; 2]> {
    world.snakes()[snake]
        .body()
        .map(|segment| segment.cell.into())
        .collect()
}
