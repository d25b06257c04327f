//! Importing the levels of GNOME Nibbles.

use grass_snake::edit::{EditableLevel, Editor};
use grass_snake::level::{ForeignFormat, Level, UnvalidatedLevel};

use crate::importing::assert_refused;

/// `corner` at the top left of a board of Nibbles' size.
pub fn padded(corner: &str) -> String {
    let rows = corner.lines().chain([""; 66]).take(66);
    rows.map(|row| format!("{row:.<92}\n")).collect()
}

#[track_caller]
fn assert_becomes(corner: &str, map: &str, remarks: &[&str]) {
    let (level, found) = Level::open(&padded(corner)).unwrap();
    let map = padded(map);
    let ours = format!("name = 'Nibbles level'\nmap = '''{map}'''\nrules.wrap = true");
    assert_eq!(level, Level::parse(&ours).unwrap(), "{}", level.to_toml());
    let found: Vec<_> = found.iter().map(ToString::to_string).collect();
    assert_eq!(found, remarks);
}

#[test]
fn both_spellings_of_walls_and_starts_carry_over() {
    let map = "###########\n.1.2<.v.>3\n.^....4";
    assert_becomes("┏━┓┗┛┣┫┳┻╋│\n.▲.◀.....▶\n......▼", map, &[]);
    assert_becomes("bcdefghijkl\nam+n.....p\n......o", map, &[]);
}

#[test]
fn a_start_with_no_room_behind_it_is_the_neck() {
    assert_becomes("┃▶.", "#>1", &[]);
    assert_becomes(".◀▶.", "1<>2", &[]);
    assert_becomes("◀.▶.", "1<>2", &[]);
    assert_becomes("Q▶.Q", "Q>1Q", &[]);
}

#[test]
fn a_neck_may_lie_over_the_edge() {
    assert_becomes("▶", &format!("1{:.>91}", ">"), &[]);
}

#[test]
fn a_start_with_no_room_at_all_is_a_lone_head() {
    let remark = "line 2: the start on [1, 1] loses its heading: no room for a neck";
    assert_becomes(".━\n.▲\n.━", ".#\n.1\n.#", &[remark]);
}

#[test]
fn a_seventh_start_is_reported() {
    let remark = "line 1: the start on [13, 0] is left out: a level has at most 6";
    assert_becomes(&".▶".repeat(7), ">1>2>3>4>5>6", &[remark]);
}

#[test]
fn warps_become_portals() {
    assert_becomes(
        "++.++.z.++\n+Q.+Q...+Z\n.▶.V.V.R.r",
        "......z...\n.Q..Q....Z\n>1.A.A.R.r",
        &[],
    );
    assert_becomes(".▶.v.V", ">1.a.A", &[]);
}

#[test]
fn a_warp_with_one_end_is_reported() {
    let remarks = [
        "line 2: the warp on [1, 1] is left out: it leads to a random cell",
        "line 1: the exit on [3, 0] is left out: no warp leads to it",
    ];
    assert_becomes(".▶.s\n.Q", ">1", &remarks);
}

#[test]
fn each_mistake_is_named_with_its_line() {
    let good = padded(".▶");
    let mistakes = [
        (padded(".▶\n..#"), 2, "unexpected `#` on [2, 1]"),
        (format!("\n\n{}", padded(".▶ .")), 3, "` ` on [2, 0]"),
        (padded(".▶QQ\nQ"), 2, "`Q` on [0, 1]; expected a warp's"),
        (padded(".▶Qq\nQ"), 2, "`Q` on [0, 1]"),
        (padded(".▶QQ\nq"), 2, "`q` on [0, 1]"),
        (padded(".▶q\nq"), 2, "`q` on [0, 1]"),
        (padded("┃"), 1, "expected a start"),
        (
            good.replacen("\n.", "\n", 1),
            2,
            "92 cells in a row of Nibbles, found 91",
        ),
        (good.replacen("\n.", "\n..", 1), 2, "found 93"),
        (
            good[..good.len() - 93].into(),
            65,
            "66 rows in a Nibbles level, found 65",
        ),
        (good.repeat(2), 67, "66 rows in a Nibbles level, found more"),
    ];
    for (text, line, cause) in mistakes {
        assert_refused(ForeignFormat::Nibbles, &text, line, cause);
    }
}

#[test]
fn the_editor_gets_only_the_start_that_is_played_and_finds_no_fault() {
    let (level, _) = Level::open_to_edit("", &padded(".▶..▶..▶")).unwrap();
    assert_eq!(Level::from_text(&padded(".▶")).as_ref(), Ok(&level));
    let mut editor = Editor::new(EditableLevel::new(UnvalidatedLevel::of(level)));
    while !editor.is_checked() {
        editor.check();
    }
    assert_eq!(editor.report().faults, []);
    let (ours, _) = Level::open_to_edit("", "map = '>1..2<'").unwrap();
    assert_eq!(ours.snakes(), 2);
}
