use grass_snake::level::{self, Level, MODES, ModeId};
use grass_snake::rules::{Cell, Direction, Rules};
use grass_snake::text::mode_about;

#[test]
fn every_mode_fits_the_menu_and_can_be_shared() {
    for name in MODES {
        let mode = level::mode(name).unwrap();
        assert_eq!(mode.name.to_lowercase(), name);
        assert!(
            (1..=44).contains(&mode_about(ModeId::from_name(name).unwrap()).len()),
            "{name}"
        );
        assert_eq!(Level::from_code(&mode.to_code()), Ok(mode));
    }
    assert_eq!(level::mode("tetris"), None);
}

#[test]
fn garden_is_the_classic_game() {
    let garden = level::mode("garden").unwrap();
    assert_eq!(
        (garden.size(), garden.rules),
        (Cell::new(17, 15), Rules::default())
    );
}

#[test]
fn the_meadow_has_no_traps_and_a_clear_run() {
    let mut world = level::mode("meadow").unwrap().world(0);
    let board = world.board().clone();
    let floor: Vec<_> = board.cells().filter(|&cell| !board.is_wall(cell)).collect();
    assert_eq!(board.reachable_from([world.snakes()[0].head()]), floor);
    for cell in floor {
        let around = Direction::ALL
            .into_iter()
            .filter_map(|way| board.neighbour(cell, way));
        assert!(
            around.filter(|&next| !board.is_wall(next)).count() >= 2,
            "dead end on {cell}"
        );
    }
    for _ in 0..30 {
        world.step(&[Direction::Right]);
    }
    assert!(world.snakes()[0].alive() && world.snakes()[0].len() >= 24);
}
