//! The fixed portals of a map.

use grass_snake::rules::{Cell, Event, Outcome, Portal};

use crate::{cells, game, play};

#[test]
fn a_head_lands_beyond_the_other_end_with_its_heading() {
    let mut world = game(">1A.. ...A.", "apples = 0", 0);
    let from = Cell::new(2, 0);
    let to = Cell::new(4, 1);
    assert!(play(&mut world, "R").contains(&Event::Warped { snake: 0, from, to }));
    assert_eq!(cells(&world, 0), [[4, 1], [1, 0]]);
    play(&mut world, "U L D");
    assert_eq!(cells(&world, 0), [[2, 1], [3, 0]]);
}

#[test]
fn the_exit_of_a_one_way_portal_is_solid() {
    let mut world = game("1B#.b. ###...", "apples = 0", 0);
    let exit = Portal {
        pair: 1,
        is_entrance: false,
    };
    assert_eq!(world.board().portal(Cell::new(4, 0)), Some(exit));
    play(&mut world, "R");
    assert_eq!(cells(&world, 0), [[5, 0]]);
    play(&mut world, "L");
    assert_eq!(world.outcome(), Outcome::Crashed);
}

#[test]
fn floor_beyond_a_portal_counts_and_the_portal_does_not() {
    let mut world = game("1A#A.", "apples = 9", 0);
    assert_eq!(world.apples(), [Cell::new(4, 0)]);
    play(&mut world, "R");
    assert_eq!(world.outcome(), Outcome::Won);
}

#[test]
fn a_body_may_start_through_a_portal() {
    assert_eq!(cells(&game(">A.A1.", "", 0), 0), [[4, 0], [0, 0]]);
}
