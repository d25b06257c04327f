//! Reading files and playing their moves.

use grass_snake::level::{Cursor, Level, MAX_BYTES, Moves};
use grass_snake::rules::{Cell, Direction, Outcome, Rules};

use crate::CORNER;

#[test]
fn a_replay_is_played_to_its_end() {
    let (level, end) = Level::parse_and_play(CORNER).unwrap();
    assert_eq!((level.name.as_str(), level.seed()), ("Corner", Some(7)));
    assert_eq!((end.steps(), end.snakes()[0].head()), (6, Cell::new(6, 0)));
}

#[test]
fn a_size_is_all_that_a_file_needs() {
    let level = Level::parse("size = '17x15'").unwrap();
    assert_eq!(level, Level::empty(Cell::new(17, 15), Rules::default()));
}

#[test]
fn a_seed_with_no_moves_is_a_level_to_play() {
    for moves in ["", "moves = []", "moves = ['']"] {
        let level = Level::parse(&format!("size = '9x9'\n[replay]\nseed = 5\n{moves}")).unwrap();
        assert_eq!((level.seed(), level.has_moves()), (Some(5), false));
    }
}

#[test]
fn how_a_file_was_typed_and_saved_changes_nothing() {
    let untidy = [
        CORNER.replace('\n', "\r\n"),
        CORNER.replace('\n', "\r"),
        format!("\u{feff}{CORNER}"),
        CORNER.replace("\n.", "\n \t  ."),
        CORNER.replace('\n', "  \n"),
        CORNER.replace('\n', "\n\n"),
        CORNER
            .replace("\"\"\"\n", "\n\n\"\"\"\n\n")
            .replace("map = \n\n", "map = "),
        CORNER.replace("3R U 2L", "r2ru  Ll"),
        CORNER.replace("format = 1", "# no format"),
        CORNER.replace("apples = 0", "apples = 0\ntwists = []"),
        CORNER.trim_end().into(),
    ];
    for text in untidy {
        assert_eq!(
            Level::parse(&text).unwrap(),
            Level::parse(CORNER).unwrap(),
            "{text}"
        );
    }
}

#[test]
fn a_body_may_bend_and_cross_a_wrapping_edge() {
    let level = Level::parse("map = '''\n..v\n1.>\n'''\nrules.wrap = true");
    let world = level.unwrap().world(0);
    let body: Vec<_> = world.snakes()[0]
        .body()
        .map(|body_cell| (body_cell.cell.into(), body_cell.entered))
        .collect();
    assert_eq!(
        body,
        [
            ([0, 1], Direction::Right),
            ([2, 1], Direction::Down),
            ([2, 0], Direction::Down)
        ]
    );
}

#[test]
fn a_crashed_snakes_moves_end_while_the_others_go_on() {
    let text = "map = '1..2'\n[rules]\napples = 0\n[replay]\nmoves = ['3R', 'U']";
    let (_, end) = Level::parse_and_play(text).unwrap();
    assert_eq!((end.outcome(), end.steps()), (Outcome::Crashed, 3));
}

#[test]
fn a_cursor_reads_moves_even_as_they_are_added() {
    let mut moves = Moves::default();
    let mut cursor = Cursor::default();
    for direction in [Direction::Up, Direction::Up, Direction::Left, Direction::Up] {
        assert_eq!(cursor.next(&moves), None);
        moves.push(direction);
        assert_eq!(
            (cursor.peek(&moves), cursor.next(&moves)),
            (Some(direction), Some(direction))
        );
    }
    assert_eq!((moves.len(), moves.to_string()), (4, "2U L U".into()));
}

#[test]
fn the_largest_map_holds_the_longest_snake() {
    let right = ">".repeat(999) + "v\n";
    let left = "v".to_owned() + &"<".repeat(999) + "\n";
    let rows = (right + &left).repeat(500);
    let map = format!("{}.1{}", &rows[..999 * 1001], "<".repeat(998));
    let world = Level::parse(&format!("map = '''{map}'''"))
        .unwrap()
        .world(0);
    assert_eq!(world.occupant(Cell::ZERO), Some((0, 999_998)));
    assert_eq!(world.apples(), [Cell::new(0, 999)]);
}

#[test]
fn a_file_may_reach_the_limit_but_not_pass_it() {
    let full = format!("{CORNER}#{}", "-".repeat(MAX_BYTES - CORNER.len() - 1));
    assert_eq!(Level::parse(&full), Level::parse(CORNER));
    assert!(
        Level::parse(&(full + "-"))
            .unwrap_err()
            .cause
            .to_string()
            .contains("16 MiB")
    );
}

#[test]
fn only_a_bare_board_with_no_moves_is_resized() {
    let size = Cell::new(8, 20);
    let resized = |text| Level::parse(text).unwrap().resized(size).size();
    assert_eq!(resized("size = '9x9'"), size);
    assert_eq!(
        resized("size = '9x9'\nreplay.moves = ['R']"),
        Cell::new(9, 9)
    );
    assert_eq!(resized("map = '1.#'"), Cell::new(3, 1));
}
