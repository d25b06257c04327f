//! The command line, through the real binary. Nothing here gets as far as a window.

use std::fs;
use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Command, Stdio};

use grass_snake::level::{Level, MODES};
use grass_snake::rules::Twist;
use serde_json::{Value, json};
use tempfile::TempDir;

const CORNER: &str = include_str!("fixtures/corner.toml");
const CODE: &str = include_str!("fixtures/corner.code");
const NSNAKE_LEVEL: &str = "name = Pen\nstart\n#####\n# @ #\n#   #\n#####\nend\n";

/// A scratch folder that holds `level.toml`.
struct Folder(TempDir);

impl Folder {
    fn with(level: impl AsRef<[u8]>) -> Self {
        let folder = Self(TempDir::new().unwrap());
        folder.add("level.toml", level);
        folder
    }

    fn add(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::write(self.0.path().join(name), contents).unwrap();
    }

    fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_grass-snake"));
        command.current_dir(&self.0).args(args.split_whitespace());
        command.env_remove("DISPLAY").env_remove("WAYLAND_DISPLAY");
        command
    }

    #[track_caller]
    fn prints(&self, args: &str) -> String {
        let output = self.command(args).output().unwrap();
        assert!(
            output.status.success() && output.stderr.is_empty(),
            "{output:?}"
        );
        String::from_utf8(output.stdout).unwrap()
    }

    #[track_caller]
    fn refuses(&self, args: &str, status: i32, cause: &str) {
        let output = self.command(args).output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            message.contains(cause) && output.stdout.is_empty(),
            "{args}: {output:?}"
        );
        assert_eq!(output.status.code(), Some(status), "{args}: {message}");
    }
}

/// A level of GNOME Nibbles that is floor but for the start of its first row.
fn nibbles(row: &str) -> String {
    format!("{row:.<92}\n") + &format!("{:.<92}\n", "").repeat(65)
}

fn parse(json: &str) -> Value {
    serde_json::from_str(json).unwrap()
}

#[test]
fn recordings_keep_their_placement_of_apples_and_the_bot_starts_with_the_new_one() {
    let map = "map = '''\n####.####\n#.......#\n#.>1....#\n#.......#\n#########'''";
    let folder = Folder::with(format!("{map}\nreplay = {{ seed = 22, moves = ['R 2U'] }}"));
    let first_apples = |file: &str| {
        let trace = folder.prints(&format!("verify {file} --trace"));
        serde_json::from_str::<Value>(trace.lines().next().unwrap()).unwrap()["apples"].clone()
    };
    assert_eq!(first_apples("level.toml"), json!([[4, 0]]));

    folder.prints("bot level.toml --record games");
    assert_ne!(first_apples("games/22.toml"), json!([[4, 0]]));

    let picture = |file: &str, name: &str| {
        folder.prints(&format!("render {file} --step 0 -o {name}"));
        fs::read(folder.0.path().join(name)).unwrap()
    };
    folder.add(
        "drawn.toml",
        format!(
            "{}\nreplay = {{ seed = 22, moves = ['R 2U'] }}",
            map.replacen('.', "*", 1)
        ),
    );
    assert_eq!(
        picture("level.toml", "old.png"),
        picture("drawn.toml", "drawn.png")
    );
}

#[test]
fn verify_reports_a_file_a_code_or_a_link() {
    let expected = json!({
        "outcome": "playing", "steps": 6, "time_ms": 810, "size": [10, 3],
        "walls": [[4, 2], [5, 2]], "apples": [],
        "snakes": [{"alive": true, "score": 1, "cells": [[6, 0], [7, 0], [8, 0], [8, 1]]}],
    });
    let folder = Folder::with(CORNER);
    for file in [
        "level.toml",
        CODE,
        &format!("https://example.org/snake/#{CODE}"),
    ] {
        assert_eq!(
            parse(&folder.prints(&format!("verify {file} --json"))),
            expected
        );
    }
}

#[test]
fn a_trace_has_the_start_and_every_step() {
    let trace = Folder::with(CORNER).prints("verify level.toml --trace");
    let lines: Vec<_> = trace.lines().map(parse).collect();
    assert_eq!(
        lines[0],
        json!({"step": 0, "heads": [[5, 1]], "apples": [[8, 1]]})
    );
    assert_eq!(
        lines[6..],
        [json!({"step": 6, "heads": [[6, 0]], "apples": []})]
    );
}

#[test]
fn a_crash_is_no_failure() {
    let summary = Folder::with(CORNER.replace("3R U 2L", "D")).prints("verify level.toml");
    assert_eq!(
        summary,
        "crashed at step 1, after 0.135 s\nsnake 1: score 0, length 3, crashed\n"
    );
}

#[test]
fn a_missing_seed_is_zero() {
    let result = |text| Folder::with(text).prints("verify level.toml --json");
    assert_eq!(
        result("size = '30x30'"),
        result("size = '30x30'\nreplay.seed = 0")
    );
    assert_ne!(
        result("size = '30x30'"),
        result("size = '30x30'\nreplay.seed = 1")
    );
}

/// If this fails, replays that players have stored no longer give their results.
#[test]
fn stored_replays_keep_their_results() {
    let fixtures = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/replays");
    let others = ["daily", "twisted", "portal-map", "match"];
    let twists = Twist::ALL.map(Twist::name);
    for mode in MODES.into_iter().chain(others).chain(twists) {
        let read = |extension| {
            fs::read_to_string(fixtures.join(mode).with_extension(extension))
                .unwrap_or_else(|_| panic!("no replay {mode}.{extension}: see docs/adding.md"))
        };
        let result = Folder::with(read("toml")).prints("verify level.toml --json");
        assert_eq!(parse(&result), parse(&read("json")), "{mode}");
    }
}

#[test]
fn a_match_names_its_winner_or_is_a_draw() {
    let duel = |moves| {
        Folder::with(format!(
            "map = '1.2'\nrules.goal = 'duel'\nreplay.moves = {moves}"
        ))
    };
    let won = duel("['U', 'L']");
    assert!(
        won.prints("verify level.toml")
            .ends_with("winner: snake 2\n")
    );
    assert_eq!(parse(&won.prints("verify level.toml --json"))["winner"], 1);
    assert!(
        duel("['R', 'L']")
            .prints("verify level.toml")
            .starts_with("draw at step 1")
    );
}

#[test]
fn the_flags_of_a_replay_are_part_of_its_result() {
    let folder = Folder::with(format!("{CORNER}practice = true\nstepwise = true"));
    assert!(
        folder
            .prints("verify level.toml")
            .ends_with("marks: practice, stepwise\n")
    );
    assert!(
        folder
            .prints("verify level.toml --json")
            .contains(r#""marks":["practice","stepwise"]"#)
    );
}

#[test]
fn a_bad_file_gives_status_1_with_its_name_and_line() {
    let folder = Folder::with(CORNER.replace("3R U 2L", "2D"));
    for args in [
        "level.toml",
        "verify level.toml",
        "verify level.toml --trace",
    ] {
        folder.refuses(args, 1, "level.toml: line 15: ");
    }
    folder.refuses("verify missing.toml", 1, "cannot read missing.toml");
    folder.refuses("verify .", 1, "cannot read .");
    folder.refuses(&format!("verify {}", &CODE[..50]), 1, "cut off");
    Folder::with(include_bytes!("../assets/icon-32.png")).refuses(
        "verify level.toml",
        1,
        "this is no level",
    );
    let export = include_str!("fixtures/export.toml");
    for text in [export, &format!("```toml\n{export}```")] {
        for command in ["verify", "convert", "bot", ""] {
            let arguments = format!("{command} level.toml");
            Folder::with(text).refuses(arguments.trim(), 1, "an export of all");
        }
    }
}

#[test]
fn another_games_level_agrees_with_its_conversion() {
    let folder = Folder::with("");
    for (name, text, snakes) in [
        ("a.gnl", nibbles(".▶.Q.b.Q.◀."), 2),
        ("B.GNL", nibbles(".▶."), 1),
        ("nibbles.txt", nibbles(".▶."), 1),
        ("a.NSnake", NSNAKE_LEVEL.into(), 1),
        ("pen", NSNAKE_LEVEL.into(), 1),
    ] {
        folder.add(name, text);
        folder.add("level.toml", folder.prints(&format!("convert {name}")));
        let report = folder.prints(&format!("verify {name} --json"));
        assert_eq!(report, folder.prints("verify level.toml --json"));
        assert_eq!(parse(&report)["snakes"].as_array().unwrap().len(), snakes);
    }
    assert_eq!(
        parse(&folder.prints("bot pen --games 1 --json"))["games"],
        1
    );
    folder.prints("render pen -o pen.png");
    assert!(image::open(folder.0.path().join("pen.png")).is_ok());
}

#[test]
fn what_an_import_leaves_out_is_a_warning() {
    let folder = Folder::with("");
    folder.add("a.gnl", nibbles(".▶.Q"));
    let output = folder.command("convert a.gnl").output().unwrap();
    assert!(output.status.success() && output.stdout.starts_with(b"format = 1"));
    assert_eq!(
        String::from_utf8_lossy(&output.stderr),
        "warning: a.gnl: line 1: the warp on [3, 0] is left out: it leads to a random cell\n"
    );
}

#[test]
fn the_extension_counts_only_when_the_contents_say_nothing() {
    let folder = Folder::with(NSNAKE_LEVEL);
    folder.add("a.gnl", CORNER);
    folder.add("a.nsnake", "");
    assert!(folder.prints("convert level.toml").contains("Pen"));
    assert!(
        folder
            .prints("verify a.gnl")
            .starts_with("playing at step 6")
    );
    folder.refuses("convert a.nsnake", 1, "a.nsnake: line 1: expected a map");
}

#[test]
fn a_file_opens_in_whatever_form_it_was_kept() {
    let folder = Folder::with(CORNER);
    let file = folder.prints("convert level.toml");
    let code = folder.prints("convert level.toml --code");
    let utf16 = |text| {
        format!("\u{feff}{text}")
            .encode_utf16()
            .flat_map(u16::to_le_bytes)
            .collect()
    };
    let forms: [Vec<u8>; 6] = [
        code.clone().into(),
        utf16(&code),
        utf16(&file),
        format!("[InternetShortcut]\r\nURL=https://example.org/#{code}").into(),
        format!("Look:\n```toml\n{file}```\n").into(),
        format!("format = 1\nscore = 1\ncode = \"{}\"", code.trim()).into(),
    ];
    for form in forms {
        folder.add("a.txt", form);
        assert_eq!(folder.prints("convert a.txt"), file);
    }
    folder.add("yard.txt", "#####\n#>1.#\n#####");
    assert!(
        folder
            .prints("convert yard.txt")
            .contains("name = \"yard\"")
    );
}

#[test]
fn no_command_prints_a_control_character() {
    let level = r#"name = "\u001b[2J\u009b31m\u202e\\"
about = "a\nb\u007f\u2028"
size = "9x9""#;
    let folder = Folder::with(level);
    let converted = folder.prints("convert level.toml");
    assert_eq!(
        Level::parse(&converted).unwrap(),
        Level::parse(level).unwrap()
    );
    folder.add("a\u{9b}.gnl", nibbles(".▶.Q"));
    for args in [
        "convert level.toml",
        "verify level.toml --json",
        "convert a\u{9b}.gnl",
        "verify \u{1b}[2J\u{202e}.toml",
        "render level.toml -o \u{9b}/a.png",
        "render level.toml -o \u{9b}.jpg",
        "--mode \u{9b}\u{202e}",
    ] {
        let output = folder.command(args).output().unwrap();
        let printed = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        let is_raw = |c: char| (c.is_control() && c != '\n') || "\u{202e}\u{2028}".contains(c);
        assert!(
            !printed.is_empty() && !printed.contains(is_raw),
            "{printed:?}"
        );
    }
}

#[test]
fn the_bot_records_over_no_earlier_game() {
    let folder = Folder::with("");
    folder.prints("bot --size 4x4 --games 1 --seed 2 --record .");
    let earlier = fs::read(folder.0.path().join("2.toml")).unwrap();
    folder.refuses(
        "bot --size 6x6 --games 3 --record .",
        1,
        "2.toml, which already exists",
    );
    assert!(!folder.0.path().join("0.toml").exists());
    folder.prints("bot --size 6x6 --games 2 --record .");
    assert_eq!(fs::read(folder.0.path().join("2.toml")).unwrap(), earlier);
}

#[test]
fn a_huge_or_endless_file_is_refused() {
    let folder = Folder::with(vec![b' '; (16 << 20) + 1]);
    folder.refuses("verify level.toml", 1, "16 MiB");
    let utf16 = [&b"\xff\xfe"[..], &b" \0".repeat(8 << 20)].concat();
    Folder::with(utf16).refuses("verify level.toml", 1, "16 MiB");
    if cfg!(unix) {
        folder.refuses("verify /dev/zero", 1, "16 MiB");
    }
}

#[test]
fn a_file_may_reach_each_limit_but_not_pass_it() {
    let check = |limit, cause, file: fn(usize) -> String| {
        Folder::with(file(limit)).prints("verify level.toml");
        Folder::with(file(limit + 1)).refuses("verify level.toml", 1, cause);
    };
    check(1000, "1 to 1000", |n| format!("size = '{n}x2'"));
    check(1000, "1000 cells", |n| format!("map = '{:.<n$}'", 1));
    check(1000, "1000 rows", |n| {
        format!("map = '''1{}'''", "\n.".repeat(n - 1))
    });
    check(16 << 20, "16 MiB", |n| {
        format!("size='2x2'#{}", "-".repeat(n - 11))
    });
    check(1_000_000, "1000000 apples", |n| {
        format!("size = '2x2'\nrules.goal = '{n} apples'")
    });
    check(807, "from 0 to", |n| {
        format!("size = '2x2'\nreplay.seed = 9223372036854775{n}")
    });
}

#[test]
fn every_command_refuses_a_replay_that_is_too_much_work() {
    let rules = "rules = { apples = 1000, twists = ['winged', 'keys', 'peaceful'] }";
    let folder = Folder::with(format!(
        "size = '100x100'\n{rules}\nreplay.moves = ['100000000R']"
    ));
    for command in ["", "verify", "convert", "render -o out.png", "bot"] {
        folder.refuses(&format!("{command} level.toml"), 1, "too much work");
    }
}

#[test]
fn the_longest_replay_is_played_but_a_longer_one_is_not() {
    // A crash spares the test the rest of the steps.
    let replay = |steps| Folder::with(format!("map = '1.'\nreplay.moves = ['{steps}U']"));
    replay(100_000_000).refuses("verify level.toml", 1, "ends on step 1");
    replay(100_000_001).refuses("verify level.toml", 1, "at most 100000000 steps");
}

#[test]
fn a_bad_command_line_gives_status_2() {
    let folder = Folder::with(CORNER);
    folder.refuses("--mode tetris", 2, "garden, arcade");
    folder.refuses("level.toml --mode rush", 2, "cannot be used with");
    folder.refuses("--seed 9223372036854775808", 2, "9223372036854775807");
    folder.refuses("--seed -1", 2, "--seed");
    folder.refuses("level.toml --seed 1", 2, "replay");
    folder.refuses("verify", 2, "FILE");
    folder.refuses("verify level.toml --json --trace", 2, "cannot be used with");
}

#[test]
fn recording_is_refused_before_play_if_it_would_fail_or_destroy_the_level() {
    let folder = Folder::with(CORNER);
    let level = folder.0.path().join("level.toml");
    fs::hard_link(&level, folder.0.path().join("alias.toml")).unwrap();
    folder.refuses(
        "--record missing/run.toml",
        1,
        "cannot write missing/run.toml",
    );
    folder.refuses("--record .", 1, "cannot write .");
    folder.refuses("level.toml --record ./level.toml", 2, "overwrite");
    folder.refuses("level.toml --record alias.toml", 2, "overwrite");
    assert_eq!(fs::read_to_string(level).unwrap(), CORNER);
}

#[test]
fn a_closed_pipe_ends_a_trace_quietly() {
    let folder = Folder::with(CORNER.replace("3R U 2L", "100000R"));
    let mut command = folder.command("verify level.toml --trace");
    let mut child = command
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    BufReader::new(child.stdout.take().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    let output = child.wait_with_output().unwrap();
    assert!(
        output.status.success() && output.stderr.is_empty(),
        "{output:?}"
    );
}

#[test]
fn help_has_examples() {
    for args in ["--help", "verify --help"] {
        assert!(
            Folder::with("")
                .prints(args)
                .contains("Examples:\n  grass-snake")
        );
    }
}
