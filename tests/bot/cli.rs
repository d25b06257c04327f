//! `grass-snake bot`, through the real binary.

use std::fs;
use std::process::{Command, Output};

use serde_json::Value;
use tempfile::TempDir;

use super::*;

fn bot(folder: &TempDir, args: &str) -> Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_grass-snake"));
    command.current_dir(folder).arg("bot").args(args.split(' '));
    command.output().unwrap()
}

/// The JSON output, without the CPU time.
fn result(folder: &TempDir, args: &str) -> Value {
    let output = bot(folder, &format!("{args} --json"));
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
    let mut json: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert!(json["cpu_ms_per_game"].take().is_f64());
    json
}

fn replayed(folder: &TempDir, file: &str) -> (Level, World) {
    Level::parse_and_play(&fs::read_to_string(folder.path().join(file)).unwrap()).unwrap()
}

#[test]
fn any_number_of_threads_gives_one_result() {
    let folder = TempDir::new().unwrap();
    let [one, three] = [1, 3].map(|n| result(&folder, &format!("--size 7x6 --threads {n}")));
    assert_eq!(one, three);
    assert_eq!([&one["games"], &one["won"]], [100, 100]);
}

#[test]
fn the_figures_are_those_of_the_recorded_games() {
    let folder = TempDir::new().unwrap();
    let json = result(&folder, "--size 6x5 --games 2 --seed 8 --record a/b");
    let [first, second] = [8, 9].map(|seed| {
        let (level, end) = replayed(&folder, &format!("a/b/{seed}.toml"));
        assert_eq!((level.seed(), length(&level.world(seed))), (Some(seed), 1));
        assert_eq!(end.outcome(), Outcome::Won);
        end.steps() as f64
    });
    assert_eq!(json["mean_steps"], (first + second) / 2.0);
    assert_eq!(json["standard_error"], (first - second).abs() / 2.0);
}

#[test]
fn with_no_file_it_plays_garden() {
    let folder = TempDir::new().unwrap();
    let text = String::from_utf8(bot(&folder, "--games 1 --record .").stdout).unwrap();
    let (level, end) = replayed(&folder, "0.toml");
    assert_eq!(level.name, "Garden");
    let start = format!("won 1 of 1\nmean steps {}.0\nCPU time ", end.steps());
    assert!(text.starts_with(&start), "{text}");
}

#[test]
fn it_ends_on_a_level_that_cannot_be_won() {
    let folder = TempDir::new().unwrap();
    let level = "rules.apples = 0\nmap = '''\n>1...#*\n.....##\n######2'''";
    fs::write(folder.path().join("level.toml"), level).unwrap();
    let json = result(&folder, "level.toml --games 2 --record .");
    assert_eq!([&json["won"], &json["gave_up"]], [0, 2]);
    assert_eq!(
        json["mean_steps"],
        replayed(&folder, "1.toml").1.steps() as f64
    );
}

#[test]
fn it_plays_and_records_twists_and_matches() {
    let mirror = Level::parse("size = '8x8'\nrules.twists = ['mirror', 'peaceful']").unwrap();
    let garden = level::mode("garden").unwrap();
    let duel = garden.party(4, grass_snake::rules::Goal::Duel).unwrap();
    for level in [mirror, duel] {
        let folder = TempDir::new().unwrap();
        fs::write(folder.path().join("level.toml"), level.to_toml()).unwrap();
        let json = result(&folder, "level.toml --games 8 --record .");
        let ends = (0..8).map(|seed| replayed(&folder, &format!("{seed}.toml")).1);
        let won = ends.filter(|end| end.outcome() == Outcome::Won).count();
        assert_eq!([&json["won"], &json["drawn"]], [won, 8 - won]);
    }
}

#[test]
fn bad_input_is_refused_with_its_cause() {
    let folder = TempDir::new().unwrap();
    let level = folder.path().join("3.toml");
    fs::write(&level, "size = '4x4'").unwrap();
    for (args, status, cause) in [
        ("--size 30", 2, "like 30x30"),
        ("--size 1x9", 2, "from 2 to 1000"),
        ("--size 9x1001", 2, "from 2 to 1000"),
        ("--games 0", 2, "--games"),
        ("--threads 0", 2, "--threads"),
        ("--seed -1", 2, "--seed"),
        (
            "--seed 9223372036854775807 --games 2",
            2,
            "last game's seed",
        ),
        ("3.toml --size 4x4", 2, "cannot be used with"),
        ("3.toml --record .", 2, "overwrite the level"),
        ("missing.toml", 1, "cannot read missing.toml"),
        ("--record 3.toml", 1, "cannot write 3.toml"),
    ] {
        let output = bot(&folder, args);
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            message.contains(cause) && output.stdout.is_empty(),
            "{args}: {message}"
        );
        assert_eq!(output.status.code(), Some(status), "{args}");
    }
    assert_eq!(fs::read_to_string(level).unwrap(), "size = '4x4'");
}

#[test]
fn a_mode_is_played_by_its_name() {
    let folder = TempDir::new().unwrap();
    result(&folder, "--mode Retro --games 1 --record runs");
    assert_eq!(
        grass_snake::text::level_title(&replayed(&folder, "runs/0.toml").0),
        "Retro"
    );
}
