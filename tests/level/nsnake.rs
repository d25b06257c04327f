//! Importing the levels of nSnake.

use grass_snake::level::{ForeignFormat, Level};

use crate::importing::assert_refused;

pub const YARD: &str = "\
# A comment
; start = here
name    = The \"Yard\"
author=Ada
date = May 2014
comment = 1 + 1 = 2; #sums

start
######
#  # #
# @  #
### ##
end
; Another
";

fn open(map: &str) -> Level {
    Level::from_text(&format!("start\n{map}\nend")).unwrap()
}

fn ours(map: &str) -> Level {
    Level::parse(&format!("map = '''{map}'''")).unwrap()
}

#[test]
fn the_map_and_its_texts_carry_over() {
    let mut level = ours("######\n#..#.#\n#>1..#\n###.##");
    level.name = "The \"Yard\"".into();
    level.about = "1 + 1 = 2; #sums (Ada, May 2014)".into();
    assert_eq!(Level::open(YARD), Ok((level, vec![])));
}

#[test]
fn about_has_whichever_parts_there_are() {
    for (header, about) in [
        ("comment = Hi", "Hi"),
        ("author = Ada", "Ada"),
        ("date = 2014\ncomment = Hi", "Hi (2014)"),
    ] {
        let level = Level::from_text(&format!("start\n@ #\nend\n{header}"));
        assert_eq!(level.unwrap().about, about);
    }
}

#[test]
fn the_last_start_counts_and_there_is_a_default() {
    assert_eq!(open("# @ #\n#  @#"), ours("#...#\n#.>1#"));
    assert_eq!(open("#####\n#   #"), ours("#####\n#>1.#"));
    assert_eq!(open("@  #"), ours(">1.#"));
}

#[test]
fn an_unknown_key_is_reported_but_not_without_end() {
    let (_, remarks) = Level::open(&("speed = 9\n".repeat(1000) + YARD)).unwrap();
    let remarks: Vec<_> = remarks.iter().map(ToString::to_string).collect();
    assert_eq!(remarks[1], "line 2: the unknown key `speed` is left out");
    assert_eq!(remarks[20..], ["more did not carry over"]);
}

#[test]
fn a_side_may_reach_the_limit_but_not_pass_it() {
    let wide = |cells: usize| format!("start\n@{}\nend", "#".repeat(cells - 1));
    let high = |rows| format!("start\n{}end", "@\n".repeat(rows));
    assert_eq!(Level::from_text(&wide(1000)).unwrap().size().x, 1000);
    assert_eq!(Level::from_text(&high(1000)).unwrap().size().y, 1000);
    assert_refused(ForeignFormat::Nsnake, &wide(1001), 2, "at most 1000");
    assert_refused(ForeignFormat::Nsnake, &high(1001), 1002, "at most 1000");
}

#[test]
fn each_mistake_is_named_with_its_line() {
    let mistakes = [
        ("# @ ", "# @x", 11, "unexpected `x` on [3, 2]"),
        ("# @ ", "#\t@ ", 11, "unexpected `\\t` on [1, 2]"),
        ("# @ ", "  @ ", 11, "6 cells as in the first row, found 4"),
        ("author=Ada", "by Ada", 4, "found `by Ada`"),
        ("\nstart", "\n", 13, "`start` before the map, found `end`"),
        ("end\n; Another\n", "", 12, "expected `end`"),
        ("end\n", "", 13, "or the line `end`"),
        ("; Another", "start", 14, "after the map, found `start`"),
        ("#  # #\n# @", "## # #\n#  ", 8, "expected `@`"),
        ("\nstart", "\nstart\nend", 8, "expected `@`"),
    ];
    for (good, bad, line, cause) in mistakes {
        assert_refused(ForeignFormat::Nsnake, &YARD.replace(good, bad), line, cause);
    }
}

#[test]
fn backticks_are_a_fence_only_if_one_opens_the_text() {
    let map = "start\n####\n# @#\n####\nend";
    let named = Level::from_text(&format!("{map}\nname = `Yard`")).unwrap();
    assert_eq!(named.name, "`Yard`");
    assert_eq!(
        Level::from_text(&format!("```\n{map}\n```")),
        Level::from_text(map)
    );
}
