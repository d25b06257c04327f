//! Finding a level in pasted text.

use grass_snake::level::{self, Level, MAX_BYTES};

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
    ] {
        assert_refused(text, "no level");
    }
    assert_refused("format = 2\nshape = 'round'", "upgrade");
    assert_refused(
        "size = '9x9'\nrules.colour = 1",
        "line 2: unknown key `colour`",
    );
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
