//! Food stays out of dead ends, and recordings keep the placement that they were made with.

use std::collections::HashSet;
use std::time::Duration;

use glam::ivec2;
use grass_snake::level::{self, CampaignLevel, Day, Level, MODES};
use grass_snake::play::{Game, Pace};
use grass_snake::rules::{Board, Cell, Direction, Placement, Rules, World};
use rand::rngs::Xoshiro256PlusPlus as Random;
use rand::{RngExt, SeedableRng};

use crate::against_model::{random_layout, random_rules};
use crate::{game, play};

const NOTCH_MAP: &str = "####.#### #.......# #.>1....# #.......# #########";
const NOTCH: Cell = ivec2(4, 0);
/// With this seed, version 0.2.0 puts the first apple in the notch.
const NOTCH_SEED: u64 = 22;

fn notch_level(replay: &str) -> Level {
    let map = NOTCH_MAP.replace(' ', "\n");
    let text = format!("map = '''{map}'''\n[replay]\nseed = {NOTCH_SEED}\n{replay}");
    Level::parse(&text).unwrap()
}

/// The cells on which the first apple appears, over many seeds.
fn first_apples(map: &str, rules: &str) -> HashSet<Cell> {
    let games = (0..400).map(|seed| game(map, rules, seed));
    games.flat_map(|world| world.apples().to_vec()).collect()
}

/// The level with the moves of `game` after one more step, read back from its link.
fn record_step(level: &Level, game: &mut Game) -> Level {
    let steps = game.world().steps();
    game.advance(Duration::from_millis(135), |_, _| {});
    assert_eq!(game.world().steps(), steps + 1);
    let mut recording = level.clone();
    recording.replay = Some(game.replay().clone());
    let (read, end) = Level::parse_and_play(&level::unpack(&recording.to_code()).unwrap()).unwrap();
    assert_eq!(&end, game.world());
    read
}

#[test]
fn apples_appear_everywhere_but_in_a_dead_end() {
    for (map, rules, cells) in [
        (NOTCH_MAP, "", 19),
        (NOTCH_MAP, "twists = ['portals']", 19),
        // A corridor that branches.
        (">1.##.# ....... ...##.#", "", 7),
        // A corridor whose ends meet over the edge.
        (">1.### ...... ...###", "", 7),
        (">1.### ...... ...###", "wrap = true", 10),
        // A corridor that leads through a portal, to a notch or back into the room.
        (">1.#### .....A# ...#### ####A.#", "", 7),
        ("a.1#### #....A# #..####", "", 7),
        // A corridor at whose end a one-way portal comes out.
        ("A.1#### #....a# #..####", "", 7),
    ] {
        let found = first_apples(map, rules);
        assert_eq!(found.len(), cells, "{map} {rules}: {found:?}");
    }
}

#[test]
fn dead_ends_get_apples_if_the_snake_survives_them() {
    for rules in [
        "twists = ['peaceful']",
        "twists = ['twin']",
        "twists = ['twin'], bonus_every = 1",
    ] {
        assert!(first_apples(NOTCH_MAP, rules).contains(&NOTCH), "{rules}");
    }
}

#[test]
fn a_bonus_stays_out_of_dead_ends() {
    for twists in ["[]", "['twin']"] {
        for seed in 0..200 {
            let rules = format!("bonus_every = 1, twists = {twists}");
            let mut world = game("##.## >1*.. .....", &rules, seed);
            play(&mut world, "R");
            assert_ne!(world.bonus().unwrap().cell, ivec2(2, 0));
        }
    }
}

#[test]
fn moving_apples_stay_out_of_dead_ends() {
    for twist in ["winged", "magnet"] {
        for seed in 0..100 {
            let rules = format!("twists = ['{twist}'], growth = 0, apples = 3");
            let mut world = game("#.#.#.# >1..... ....... .......", &rules, seed);
            for turn in ["R", "R"]
                .into_iter()
                .chain(["D", "L", "U", "R"].repeat(10))
            {
                play(&mut world, turn);
                assert!(world.apples().iter().all(|apple| apple.y > 0));
            }
        }
    }
}

#[test]
fn the_walls_that_a_mirror_adds_make_dead_ends_too() {
    let map = "....... >1..... ....... ....... ....#.#";
    let found = first_apples(map, "twists = ['mirror']");
    assert!(found.contains(&ivec2(3, 0)) && !found.contains(&ivec2(1, 0)));
}

#[test]
fn dead_ends_are_used_when_nothing_else_is_free() {
    for seed in 0..50 {
        assert!(!game(NOTCH_MAP, "apples = 19", seed).has_apple(NOTCH));
        assert!(game(NOTCH_MAP, "apples = 20", seed).has_apple(NOTCH));
    }
}

/// The cells on a walk without end or beginning that never goes back to the cell before.
fn safe_cells(board: &Board, floor: &[Cell]) -> HashSet<Cell> {
    let moves_from = |&from: &Cell| {
        let targets = Direction::ALL.map(|direction| board.neighbour(from, direction));
        targets.into_iter().flatten().map(move |to| (from, to))
    };
    let moves = floor.iter().flat_map(moves_from);
    let mut moves: Vec<_> = moves
        .filter(|(from, to)| from != to && floor.contains(to))
        .collect();
    loop {
        let before = moves.clone();
        let follows =
            |first: (Cell, Cell), next: (Cell, Cell)| first.1 == next.0 && first.0 != next.1;
        moves.retain(|&it| {
            before.iter().any(|&next| follows(it, next))
                && before.iter().any(|&first| follows(first, it))
        });
        if moves == before {
            return moves.into_iter().map(|(from, _)| from).collect();
        }
    }
}

#[test]
fn random_boards_agree_with_a_naive_search() {
    let mut with_dead_ends = 0;
    for seed in 0..2000 {
        let mut random = Random::seed_from_u64(seed);
        let wrap = random.random();
        let mut layout = random_layout(&mut random, wrap);
        layout.apples.clear();
        let board = layout.board(wrap);
        let floor = board.reachable_from(layout.snakes.iter().map(|body| body[0].cell));
        let mut safe = safe_cells(&board, &floor);
        let has_dead_ends = !safe.is_empty() && safe.len() < floor.len();
        for segment in layout.snakes.iter().flatten() {
            safe.remove(&segment.cell);
        }
        let rules = Rules {
            wrap,
            apples: safe.len().max(1) as u32,
            ..random_rules(&mut random)
        };
        let world = World::new(&layout, rules, seed);
        assert_eq!(world.avoids_dead_ends(), has_dead_ends, "{layout:?}");
        assert!(safe.iter().all(|&cell| world.has_apple(cell)), "{layout:?}");
        if has_dead_ends {
            with_dead_ends += 1;
        } else {
            let old = World::with_placement(&layout, rules, seed, Placement::Anywhere);
            assert_eq!(world, old);
        }
    }
    assert!(with_dead_ends > 300, "{with_dead_ends}");
}

#[test]
fn the_built_in_levels_play_as_in_the_first_release() {
    let modes = MODES.map(|mode| level::mode(mode).unwrap());
    let campaign = CampaignLevel::all().map(|level| level.level().clone());
    // The figures, frames, sizes and edges come round together after this many days.
    let dailies = (0..13 * 9 * 8 * 7).map(|day| level::daily(Day::from_unix_seconds(day * 86_400)));
    for level in modes.into_iter().chain(campaign).chain(dailies) {
        assert!(!level.world(0).avoids_dead_ends(), "{}", level.name);
    }
}

#[test]
fn a_new_recording_has_the_marker_only_where_it_matters() {
    let level = notch_level("");
    let mut game = Game::new(&level, NOTCH_SEED, Pace::Timed);
    assert!(!game.world().has_apple(NOTCH));
    let recording = record_step(&level, &mut game);
    assert!(recording.to_toml().contains("\navoid_dead_ends = true\n"));

    for text in [
        "size = '9x5'",
        "size = '9x1'",
        "map = \"\"\"\n#.#.\n>1.*\n...#\"\"\"\nrules.apples = 0",
    ] {
        let level = Level::parse(text).unwrap();
        let recording = record_step(&level, &mut Game::new(&level, 0, Pace::Timed));
        assert!(!recording.to_toml().contains("dead_ends"), "{text}");
    }
}

#[test]
fn a_recording_without_the_marker_keeps_its_placement() {
    let old = notch_level("moves = ['R']");
    let mut game = Game::new(&old, NOTCH_SEED, Pace::Timed);
    game.advance(
        Duration::from_millis(game.world().step_ms().into()),
        |_, _| {},
    );
    game.take_over();
    let continued = record_step(&old, &mut game);
    assert_eq!(continued, notch_level("moves = ['2R']"));
    assert_eq!(game.world().apples(), [NOTCH]);

    let mut restarted = old.clone();
    restarted.replay = old.replay.as_ref().map(|replay| replay.restarted());
    assert!(!restarted.has_moves());
    assert_eq!(restarted.world(NOTCH_SEED).apples(), [NOTCH]);
}
