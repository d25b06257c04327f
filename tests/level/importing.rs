//! What holds for the levels of both other games.

use grass_snake::level::{ForeignFormat, Level, MAX_BYTES};

use crate::nibbles::padded;
use crate::nsnake::YARD;

/// Asserts that `text` is refused, both when its format is known and when it has to be recognised.
#[track_caller]
pub fn assert_refused(format: ForeignFormat, text: &str, line: usize, cause: &str) {
    for error in [format.read(text), Level::open(text)].map(Result::unwrap_err) {
        let fits = error.line == Some(line) && error.cause.to_string().contains(cause);
        assert!(fits, "{error}");
    }
}

fn samples() -> [String; 2] {
    [padded("┏━┓.V\n.▶.◀.v"), YARD.into()]
}

#[test]
fn how_a_file_was_saved_changes_nothing() {
    for clean in samples() {
        let level = Level::from_text(&clean).unwrap();
        for text in [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            format!("\u{feff}{clean}"),
            clean.replace('\n', " \t \n"),
            format!("\n \n{clean}\n \n"),
            clean.trim_end().into(),
            format!("```\n{clean}```"),
            level.to_toml(),
        ] {
            assert_eq!(Level::open(&text), Ok((level.clone(), vec![])), "{text}");
        }
    }
}

#[test]
fn a_file_past_the_limit_is_refused() {
    for clean in samples() {
        let format = ForeignFormat::recognise(&clean).unwrap();
        let error = format.read(&(clean + &" ".repeat(MAX_BYTES))).unwrap_err();
        assert!(error.cause.to_string().contains("16 MiB"));
    }
}

#[test]
fn what_is_ours_is_not_taken_for_another_games() {
    let wordy = "size = '9x9'\nabout = '''\nstart\n#@#\nend\n'''";
    let broken = format!("map = '''\n{}", padded(">1"));
    assert_eq!(ForeignFormat::recognise(wordy), None);
    assert_eq!(Level::from_text(&broken).unwrap_err().line, Some(67));
    let level = Level::parse(wordy).unwrap();
    let message = format!("start\n{}\nend", level.to_code());
    assert_eq!(Level::from_text(&message), Ok(level));
}

#[test]
fn alone_a_level_keeps_only_snakes_that_someone_steers() {
    let level = |map, rest| Level::parse(&format!("map = '{map}'\n{rest}")).unwrap();
    assert_eq!(level(">1..2<", "").for_one_player(), level(">1....", ""));
    let seeded = level(">1..2<", "replay = { seed = 4, moves = ['', ''] }");
    assert_eq!(seeded.for_one_player(), level(">1....", "replay.seed = 4"));
    for rest in ["rules.goal = 'duel'", "replay.moves = ['R', 'U']"] {
        assert_eq!(
            level(">1..2<", rest).for_one_player(),
            level(">1..2<", rest)
        );
    }
}

#[test]
fn a_level_without_a_name_takes_that_of_its_file() {
    let name = |file, text: &str| Level::open_file(file, text).unwrap().0.name;
    assert_eq!(name("C:\\levels\\level007.gnl", &padded(".▶")), "level007");
    assert_eq!(name("pen.nsnake", &YARD.replace("name ", "; name")), "pen");
    assert_eq!(name("pen.nsnake", YARD), "The \"Yard\"");
    assert_eq!(name("pen.toml", "size = '9x9'"), "");
}
