//! The rules, through the levels that set them up.

mod against_model;
mod burrow;
mod combined;
mod food;
mod matches;
mod model;
mod party;
mod portals;
mod solo;
mod twists;

use grass_snake::level::Level;
use grass_snake::rules::{Direction, Event, World};

/// A game on `map`, whose rows are parted by spaces, under `rules` parted by commas.
fn game(map: &str, rules: &str, seed: u64) -> World {
    let (map, rules) = (map.replace(' ', "\n"), rules.replace(',', "\n"));
    Level::parse(&format!("map = '''{map}'''\n[rules]\n{rules}"))
        .unwrap()
        .world(seed)
}

/// Plays a step for each word of `steps`, which has a letter a snake. Returns all that happened.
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
        .map(|link| link.cell.into())
        .collect()
}
