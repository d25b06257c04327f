//! Writing files.

use grass_snake::level::{
    Food, Level, Look, MAX_SEED, Moves, Replay, RunFlags, SkinId, ThemeId, UnvalidatedLevel,
};
use grass_snake::rules::Direction::{Down, Left, Up};
use grass_snake::rules::{Cell, Goal, Rules, Twists};

use crate::CORNER;

#[test]
fn a_tidy_file_is_written_back_as_it_was() {
    assert_eq!(Level::parse(CORNER).unwrap().to_toml(), CORNER);
}

#[test]
fn every_key_survives_a_round_trip() {
    let rules = Rules {
        wrap: true,
        apples: 2,
        growth: 3,
        points: 4,
        step_ms: 50,
        extra_apple_points: 6,
        extra_apple_percent: 7,
        speedup_ms: 8,
        min_step_ms: 19,
        bonus_every: 10,
        bonus_steps: 11,
        bonus_points: 12,
        goal: Goal::Apples(7),
        twists: Twists::surprise(1),
    };
    let mut level = Level::empty(Cell::new(2, 7), rules);
    level.look = Look {
        food: Food::Heart,
        theme: Some(ThemeId::Night),
        skin: Some(SkinId::Tiger),
        dpad: true,
        fit: true,
    };
    level.replay = Some(Replay {
        seed: MAX_SEED,
        moves: Vec::new(),
        flags: RunFlags {
            practice: true,
            assisted: true,
            stepwise: true,
        },
        avoid_dead_ends: true,
    });
    assert_eq!(Level::parse(&level.to_toml()), Ok(level));
}

#[test]
fn a_name_stays_text() {
    let names = [
        "\"\n[rules]\nwrap = true\n#",
        "'''\"\"\"",
        "a\\",
        "\0\u{1b}\u{7f}\r\n\r\t",
        "\u{feff}蛇 🐍",
    ];
    for name in names {
        let mut level = Level::parse(CORNER).unwrap();
        level.name = name.into();
        level.about = name.into();
        assert_eq!(Level::parse(&level.to_toml()), Ok(level));
    }
}

#[test]
fn moves_can_be_cut_back_to_any_step() {
    let steps = [Up, Up, Left, Down, Down, Down];
    for len in 0..8 {
        let mut moves = Moves::from_iter(steps);
        moves.truncate(len);
        assert_eq!(moves, steps.into_iter().take(len).collect());
    }
}

#[test]
fn every_theme_and_skin_is_read_in_any_case_and_written_in_lower_case() {
    let check = |key: &str, name: &str| {
        let file = |name| format!("format = 1\nsize = \"9x9\"\n\n[look]\n{key} = \"{name}\"\n");
        let level = Level::parse(&file(name.to_uppercase())).unwrap();
        assert_eq!(level.to_toml(), file(name.into()));
        level.look
    };
    for theme in ThemeId::ALL {
        assert_eq!(check("theme", theme.name()).theme, Some(theme));
    }
    for skin in SkinId::ALL {
        assert_eq!(check("skin", skin.name()).skin, Some(skin));
    }
}

#[test]
fn the_editor_drops_the_skin_and_ignores_even_a_broken_replay() {
    let text = "size = '9x9'\nlook.skin = 'plum'\nreplay.moves = 5";
    let level = UnvalidatedLevel::parse(text).unwrap().finish();
    assert_eq!(level, Level::parse("size = '9x9'"));
}
