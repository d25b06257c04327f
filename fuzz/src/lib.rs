//! What must hold for whatever a reader makes of its input.

use grass_snake::level::{Error, Level, Moves, Remark, Replay};
use grass_snake::rules::{Direction, Outcome, World};

const STEPS: usize = 40;

/// Checks that an error is fit to show, or that a level can be written, read again and played.
pub fn check(text: &str, read: Result<Level, Error>) {
    match read {
        Ok(level) => {
            assert_eq!(Level::parse(&level.to_toml()).as_ref(), Ok(&level));
            grass_snake::text::level_title(&level);
            check_play(level.for_one_player(), text.len());
        }
        Err(error) => {
            check_message(&error.cause.to_string());
            let lines = 1..=text.split(['\n', '\r']).count();
            assert!(
                error.line.is_none_or(|line| lines.contains(&line)),
                "{error}"
            );
        }
    }
}

/// Like [`check`], for a level that comes with remarks.
pub fn check_opened(text: &str, read: Result<(Level, Vec<Remark>), Error>) {
    for remark in read.iter().flat_map(|(_, remarks)| remarks) {
        check_message(&remark.to_string());
    }
    check(text, read.map(|(level, _)| level));
}

/// Whether `text` may ask for a huge board or a long game, which is legal but starves the fuzzer.
pub fn is_costly(text: &str) -> bool {
    let mut words = text.split(|c: char| !c.is_alphanumeric() && c != '×');
    words.any(|word| {
        let mut numbers = word.split(|c: char| !c.is_ascii_digit());
        numbers.any(|number| number.len() > 2 && number != word)
    })
}

fn check_message(message: &str) {
    let is_plain = !message.is_empty() && !message.contains(char::is_control);
    assert!(is_plain && message.len() < 1000, "{message:?}");
}

/// Records a short game, and checks that its file ends in the same world.
fn check_play(mut level: Level, seed: usize) {
    let mut world = level.world(seed as u64);
    let mut moves = vec![Moves::default(); world.seats()];
    for step in 0..STEPS {
        if world.outcome() != Outcome::Playing {
            break;
        }
        let turns: Vec<_> = (0..world.seats())
            .map(|seat| safe_turn(&world, seat, seed + step / 3))
            .collect();
        for (seat, &turn) in turns.iter().enumerate() {
            if world.snakes()[seat].alive() {
                moves[seat].push(turn);
            }
        }
        world.step(&turns);
    }
    level.replay = Some(Replay {
        seed: seed as u64,
        moves,
        avoid_dead_ends: world.avoids_dead_ends(),
        ..Replay::default()
    });
    let file = level.to_toml();
    assert!(Level::parse_and_play(&file) == Ok((level, world)), "{file}");
}

fn safe_turn(world: &World, seat: usize, first: usize) -> Direction {
    let mut directions = (first..first + 4).map(|direction| Direction::ALL[direction % 4]);
    directions
        .find(|&direction| !world.would_crash(seat, direction))
        .unwrap_or(Direction::Up)
}
