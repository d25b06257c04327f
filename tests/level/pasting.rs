//! Finding a level in pasted text.

use grass_snake::level::{self, Level, MAX_BYTES, UnvalidatedLevel};
use grass_snake::save::{Run, StoredLevel};

use crate::{CORNER, player};

const PAGE: &str = "https://someone.example.org/grass-snake/";

fn wrapped(text: &str, width: usize, gap: &str) -> String {
    let lines: Vec<_> = text
        .as_bytes()
        .chunks(width)
        .map(|line| str::from_utf8(line).unwrap())
        .collect();
    lines.join(gap)
}

#[track_caller]
fn assert_refused(text: &str, cause: &str) {
    let message = Level::from_text(text).unwrap_err().to_string();
    assert!(message.contains(cause) && message.len() <= 110, "{message}");
}

#[test]
fn a_level_is_found_in_whatever_was_pasted() {
    let mut level = Level::parse(CORNER).unwrap();
    // Codes of several lengths end at each place in a group of four characters.
    for _ in 0..8 {
        level.name.push_str("ab");
        let code = level.to_code();
        let link = format!("{PAGE}?mode=rush#{code}");
        let pasted = [
            format!("\u{feff}# From {PAGE}#top\r\n{}", level.to_toml()),
            format!("```toml\n{}```\n", level.to_toml()),
            format!(
                "# Mine\n\n```sh\ncargo run\n```\nThen:\n  ````TOML\n{}````\nEnjoy",
                level.to_toml()
            ),
            format!("~~~\n{}~~~", level.to_toml()),
            format!("`{code}`"),
            format!("```\ncargo run\n```\n{link}"),
            format!("Incomprehensibilities aside: {code}"),
            level.to_toml().replace(' ', "\u{a0}"),
            level
                .to_toml()
                .replace("= \"", "= “")
                .replace("\"\n", "”\n"),
            Run {
                code: code.clone(),
                ghost: Some(level::mode("rush").unwrap().to_code()),
                ..Run::default()
            }
            .to_string(),
            StoredLevel {
                code: code.clone(),
                ..StoredLevel::default()
            }
            .to_string(),
            format!("{code}=="),
            format!("Try this: {code} and tell me"),
            format!("({link})."),
            format!("[my run]({link}), or see {PAGE}#help"),
            format!("Daily #12 🐍 #snake\nscore = 40\n{link}\nCan you beat it"),
            format!("“{link}”"),
            wrapped(&code, 10, "\n"),
            wrapped(&link, 17, "\r\n"),
            wrapped(&link, 60, "\n> "),
            wrapped(&code, 60, "%20"),
        ];
        for text in pasted {
            assert_eq!(Level::from_text(&text).as_ref(), Ok(&level), "{text}");
        }
    }
}

#[test]
fn a_link_that_is_cut_anywhere_says_so() {
    let code = Level::parse(include_str!("../fixtures/replays/garden.toml"))
        .unwrap()
        .to_code();
    for length in 0..code.len() - 2 {
        for after in ["", "...", " and that is my best run so far"] {
            assert_refused(&format!("{PAGE}#{}{after}", &code[..length]), "cut off");
        }
    }
}

#[test]
fn other_refusals_are_short_and_name_their_cause() {
    for text in [
        "",
        "hello",
        "Dear diary, #blessed",
        "[package]\nedition = 2024",
        PAGE,
        "...",
        "[package]\nname = 'grass-snake'",
        "Our internationalization threw an ArrayIndexOutOfBoundsException.",
        "See https://example.org/guide#getting-started-quickly for more.",
        "https://example.org/guide#install",
        "9f86d081884c7d659a2feaa0c55ad015a3bf4f1b  notes.txt",
        "-----BEGIN DATA-----\nTWFueSBoYW5kcyBtYWtlIGxpZ2h0IHdvcmsu",
        "def greet\n  puts 1\nend",
        "\u{fffd}PNG\r\n\u{1a}\n\0\0\0\rIHDR AbCdEfGhIjKlMnOpQr",
        include_str!("../fixtures/export.toml"),
    ] {
        assert_refused(text, "no level");
    }
    assert_refused("format = 2\nshape = 'round'", "upgrade");
    assert_refused(
        "size = '9x9'\nrules.colour = 1",
        "line 2: unknown key `colour`",
    );
    assert_refused(
        "size = '9x9'\nname = “The “big” yard”",
        "line 2: curly quotes",
    );
    assert_refused(
        "Here:\n```toml\nsize = '9x9'\nwrap = true\n```",
        "line 4: unknown key",
    );
    assert_refused("\n#####\n#.1.#\n####", "line 4: expected 5 cells");
    let huge_export = format!("grass_snake_export = 1\n{}", " ".repeat(MAX_BYTES));
    assert_refused(&huge_export, "export");
    let code = Level::parse(CORNER).unwrap().to_code();
    assert_refused(&format!("Try this: {}", &code[..code.len() - 9]), "cut off");
    let mut huge = Level::parse(CORNER).unwrap();
    huge.name = "a".repeat(MAX_BYTES);
    assert_refused(&format!("{PAGE}#{}", huge.to_code()), "16 MiB");
}

#[test]
fn a_hundred_apples_fit_in_a_short_link() {
    let garden = level::mode("garden").unwrap();
    let runs: Vec<_> = (0..8)
        .filter_map(|attempt| player::play(&garden, 100, attempt))
        .collect();
    assert!(runs.len() >= 3);
    for run in runs {
        let turns = run.replay.as_ref().unwrap().moves[0]
            .to_string()
            .split(' ')
            .count();
        let link = format!("{PAGE}#{}", run.to_code());
        assert!(turns >= 550 && link.len() < 1000, "{turns} turns in {link}");
        assert_eq!(Level::from_text(&link), Ok(run));
    }
}

#[test]
fn valid_text_keeps_its_curly_quotes_and_fences() {
    let text = "name = '“A”\u{a0}b'\nabout = \"``` size = '2x2' ```\"\nsize = '9x9'";
    assert_eq!(Level::from_text(text).unwrap(), Level::parse(text).unwrap());
}

#[test]
fn a_bare_map_opens_and_takes_the_name_of_its_file() {
    let as_wide_as_nibbles = format!("{:.<92}\n{:.<92}", ">1", "");
    for map in ["#####\n#>1*#\n#####\n", ">1..", &as_wide_as_nibbles] {
        let mut level = Level::parse(&format!("map = '''{map}'''")).unwrap();
        assert_eq!(Level::from_text(map).as_ref(), Ok(&level));
        assert_eq!(
            Level::from_text(&format!("```\n{map}\n```")).as_ref(),
            Ok(&level)
        );
        level.name = "My yard".into();
        assert_eq!(
            Level::open_file("maps/My yard.txt", map),
            Ok((level, vec![]))
        );
    }
}

#[test]
fn an_unfinished_level_opens_for_the_editor_in_every_form() {
    let map = "####\n#A.#\n####\n";
    let file = UnvalidatedLevel::parse(&format!("map = '''{map}'''"))
        .unwrap()
        .into_toml();
    let code = UnvalidatedLevel::parse(&file).unwrap().into_code();
    let stored = StoredLevel {
        code: code.clone(),
        ..StoredLevel::default()
    };
    assert!(file.contains(map));
    for text in [
        map.into(),
        format!("```toml\n{file}```"),
        code,
        stored.to_string(),
    ] {
        assert!(Level::open(&text).is_err());
        assert_eq!(UnvalidatedLevel::parse(&text).unwrap().into_toml(), file);
    }
}
