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
    let mut level = ours("######\n#..#.#\n#>1..#\n######");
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
        let level = Level::from_text(&format!("start\n####\n#@ #\n####\nend\n{header}"));
        assert_eq!(level.unwrap().about, about);
    }
}

#[test]
fn the_last_start_counts_and_there_is_a_default() {
    let walled = |rows| format!("######\n{rows}\n######");
    assert_eq!(
        open(&walled("# @  #\n#  @ #")),
        ours(&walled("#....#\n#.>1.#"))
    );
    assert_eq!(open(&walled("#    #")), ours(&walled("#>1..#")));
}

#[test]
fn any_other_character_is_floor_and_the_border_is_solid() {
    let level = ours("######\n#>1..#\n#..#.#\n######");
    assert_eq!(open("+----+\n|.@x\t|\n|1*#é|\n+----+"), level);
    assert_eq!(open("  ##  ##\n    @  #\n  #  #  \n  ######"), level);
    assert_eq!(open("######\n    # @  #\n #  # #\n######"), level);
}

#[test]
fn no_row_is_dropped_or_changed_silently() {
    let read = |row| {
        let text = format!("start\n#####\n# @ #\n{row}\n#####\nend");
        let (level, remarks) = Level::open(&text).unwrap();
        (
            level,
            Vec::from_iter(remarks.iter().map(ToString::to_string)).concat(),
        )
    };
    let whole = ours("#####\n#>1.#\n#...#\n#####");
    assert_eq!(read("     "), (whole.clone(), String::new()));
    for (row, level, remark) in [
        ("", &ours("#####\n#>1.#\n#####"), "line 4: the empty line"),
        ("#", &whole, "line 4: the row has 1 cell,"),
        ("#     #", &whole, "line 4: the row has 7 cells"),
    ] {
        assert_eq!(&read(row).0, level);
        assert!(read(row).1.starts_with(remark), "{}", read(row).1);
    }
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
    let wide = |cells| {
        format!(
            "start\n{0:#<cells$}\n{1:#<cells$}\n{0:#<cells$}\nend",
            "", "#@"
        )
    };
    let high = |rows| format!("start\n{}end", "#.#\n".repeat(rows));
    assert_eq!(Level::from_text(&wide(1000)).unwrap().size().x, 1000);
    assert_eq!(Level::from_text(&high(1000)).unwrap().size().y, 1000);
    assert_refused(ForeignFormat::Nsnake, &wide(1001), 2, "at most 1000");
    assert_refused(ForeignFormat::Nsnake, &high(1001), 1002, "at most 1000");
}

#[test]
fn each_mistake_is_named_with_its_line() {
    let mistakes = [
        ("# @ ", "@   ", 11, "inside the border"),
        ("author=Ada", "by Ada", 4, "found `by Ada`"),
        ("\nstart", "\n", 13, "`start` before the map, found `end`"),
        ("end\n; Another\n", "", 12, "expected `end`"),
        ("end\n", "", 13, "expected `end`"),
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
