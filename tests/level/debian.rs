//! The real levels of both other games, whose licence keeps them out of this repository.

use std::fs;

use grass_snake::level::Level;

/// Compares each level in `folder` with the rows that a naive reading finds.
fn check(folder: &str, count: usize, rows: fn(&str) -> Vec<&str>) {
    let files: Vec<_> = fs::read_dir(folder).expect(folder).collect();
    assert_eq!(files.len(), count);
    for path in files.into_iter().map(|file| file.unwrap().path()) {
        println!("{}", path.display());
        let text = fs::read_to_string(path).unwrap();
        let (level, remarks) = Level::open(&text).unwrap();
        assert_eq!(remarks, []);
        check_board(&level, &rows(&text));
        assert_eq!(Level::parse(&level.to_toml()).as_ref(), Ok(&level));
        assert_eq!(Level::from_code(&level.to_code()).as_ref(), Ok(&level));
        assert_eq!(level.for_one_player().world(0).snakes().len(), 1);
    }
}

fn check_board(level: &Level, rows: &[&str]) {
    let world = level.world(0);
    let board = world.board();
    let mut snakes = world.snakes().iter();
    let size = [rows[0].chars().count() as i32, rows.len() as i32];
    assert_eq!(board.size().to_array(), size);
    for (cell, symbol) in board.cells().zip(rows.concat().chars()) {
        assert_eq!(board.is_wall(cell), "#━┃┏┓┗┛┣┫┳┻╋".contains(symbol));
        assert_eq!(board.portal(cell).is_some(), symbol.is_ascii_alphabetic());
        if let Some(direction) = ["▲", "▶@", "▼", "◀"]
            .iter()
            .position(|set| set.contains(symbol))
        {
            let snake = snakes.next().unwrap();
            assert_eq!((snake.heading() as usize, snake.len()), (direction, 2));
            assert!(snake.body().any(|body_cell| body_cell.cell == cell));
        }
    }
    assert!(snakes.next().is_none());
}

#[test]
#[ignore = "needs Debian's gnome-nibbles"]
fn every_level_of_nibbles_carries_over() {
    check("/usr/share/gnome-nibbles/levels", 26, |text| {
        text.lines().collect()
    });
}

#[test]
#[ignore = "needs Debian's nsnake"]
fn every_level_of_nsnake_carries_over() {
    check("/usr/share/games/nsnake/levels", 31, |text| {
        let map = text.lines().skip_while(|&line| line != "start").skip(1);
        map.take_while(|&line| line != "end").collect()
    });
}
