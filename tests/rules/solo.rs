//! One snake: moving, growing, crashing and winning.

use grass_snake::level::Level;
use grass_snake::rules::{BodyCell, Cell, Direction, Event, Outcome, Rules};

use crate::{cells, game, play};

#[test]
fn directions_turn_clockwise() {
    assert_eq!(Direction::Up.offset(), Cell::new(0, -1));
    for direction in Direction::ALL {
        assert_eq!(direction.right().offset(), direction.offset().perp());
        assert_eq!(direction.left().offset(), -direction.offset().perp());
        assert_eq!(direction.opposite().offset(), -direction.offset());
    }
}

#[test]
fn two_quick_turns_make_a_u_turn() {
    let mut world = game("..... .>>1.", "apples = 0", 0);
    play(&mut world, "U L");
    assert_eq!(cells(&world, 0), [[2, 0], [3, 0], [3, 1]]);
    assert_eq!(world.outcome(), Outcome::Playing);
}

#[test]
fn a_move_into_the_neck_goes_straight_on() {
    for map in [">>1..", ".>1.."] {
        let mut world = game(map, "apples = 0", 0);
        assert!(!world.snakes()[0].can_turn(Direction::Left));
        play(&mut world, "L");
        assert_eq!(cells(&world, 0)[0], [3, 0]);
    }
}

#[test]
fn a_lone_head_may_go_any_way() {
    let mut world = game("..1..", "apples = 0", 0);
    play(&mut world, "L R R");
    assert_eq!(cells(&world, 0), [[3, 0]]);
}

#[test]
fn a_snake_of_four_circles_in_a_square() {
    let mut world = game(">v. 1<.", "apples = 0", 0);
    play(&mut world, &"U R D L ".repeat(10));
    assert_eq!((world.outcome(), world.steps()), (Outcome::Playing, 40));
}

#[test]
fn a_growing_snake_crashes_into_its_tail() {
    let mut world = game(">v. *1.", "apples = 0, growth = 2", 0);
    play(&mut world, "L");
    assert!(world.would_crash(0, Direction::Up));
    assert_eq!(
        play(&mut world, "U"),
        [Event::Crashed {
            snake: 0,
            toward: Direction::Up
        }]
    );
}

#[test]
fn growth_starts_on_the_step_that_eats() {
    let mut world = game("1*....", "apples = 0, growth = 2, points = 7", 0);
    let snake = 0;
    let cell = Cell::new(1, 0);
    let waits = Event::Moved {
        snake,
        vacated: None,
    };
    let tail = BodyCell {
        cell: Cell::ZERO,
        entered: Direction::Right,
    };
    let ate = Event::Ate {
        snake,
        cell,
        points: 7,
        bonus: false,
    };
    assert_eq!(
        play(&mut world, "R R R"),
        [
            waits,
            ate,
            waits,
            Event::Moved {
                snake,
                vacated: Some(tail)
            }
        ]
    );
    assert_eq!((world.snakes()[0].score(), world.snakes()[0].len()), (7, 3));
}

#[test]
fn a_crash_counts_as_a_step_and_leaves_the_snake_whole() {
    for map in [">>1# ....", ">>1 ..."] {
        let mut world = game(map, "", 0);
        play(&mut world, "R");
        assert_eq!(cells(&world, 0), [[2, 0], [1, 0], [0, 0]]);
        assert_eq!(play(&mut world, "D"), []);
        assert_eq!(
            (world.outcome(), world.steps(), world.time_ms()),
            (Outcome::Crashed, 1, 135)
        );
    }
}

#[test]
fn turns_work_across_a_wrapping_edge() {
    let map = format!("...1<<.... {}", ".......... ".repeat(9));
    let mut world = game(&map, "wrap = true, apples = 0", 0);
    play(&mut world, "U R");
    assert_eq!(cells(&world, 0), [[4, 9], [3, 9], [3, 0]]);
}

#[test]
fn eating_the_last_free_cell_wins_whatever_is_sealed_off() {
    let mut world = game(">1.#..", "", 0);
    assert_eq!(play(&mut world, "R").last(), Some(&Event::Won { snake: 0 }));
    assert_eq!((world.outcome(), world.apples()), (Outcome::Won, &[][..]));
}

#[test]
fn meals_speed_the_snake_up_to_a_floor() {
    let rules = "apples = 0, step_ms = 100, speedup_ms = 15, min_step_ms = 60";
    let mut world = game("1****..", rules, 0);
    for expected in [100, 85, 70, 60, 60] {
        assert_eq!(world.step_ms(), expected);
        play(&mut world, "R");
    }
    assert_eq!(world.time_ms(), 375);
    assert_eq!(
        game("1.", "step_ms = 50, min_step_ms = 60", 0).step_ms(),
        50
    );
}

#[test]
fn a_bare_board_of_any_size_has_a_whole_snake() {
    let bare = |x, y| Level::empty(Cell::new(x, y), Rules::default()).world(0);
    assert_eq!(cells(&bare(17, 15), 0), [[4, 7], [3, 7], [2, 7]]);
    assert_eq!(bare(1, 1).outcome(), Outcome::Won);
    for size in bare(6, 6).board().cells().skip(1).map(|cell| cell + 1) {
        let world = bare(size.x, size.y);
        let segments: Vec<_> = world.snakes()[0].body().collect();
        assert_eq!(
            segments.len() as i32,
            (size.x * size.y - 1).min(3),
            "{size}"
        );
        assert_eq!(world.apples().len(), 1, "{size}");
        for pair in segments.windows(2) {
            assert_eq!(
                world.board().neighbour(pair[1].cell, pair[0].entered),
                Some(pair[0].cell)
            );
        }
    }
}
