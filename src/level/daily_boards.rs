//! The boards of the daily challenge: a figure of rocks in the middle and a frame of rocks round
//! it, both mirrored.
//!
//! A stored run is recognised by making its day's board again, so no board may ever change.

use crate::rules::{Cell, Layout};

/// The rows of one quarter of a pattern, separated by spaces, with `#` for a rock.
type Quarter = &'static str;

/// The figures with their names. Each is drawn from the middle of the board outward.
pub const FIGURES: [(&str, Quarter); 13] = [
    ("Crossroads", "### #.. #.."),
    ("Pillars", "... ... ..#"),
    ("Island", "## ##"),
    ("Courtyard", "... ..# .##"),
    ("Fence", "###"),
    ("Dice", "#.. ... ..#"),
    ("Diamond", "### ##. #.."),
    ("Avenue", "... ... ###"),
    ("Compass", "..# ... #.."),
    ("Boulders", "... .## .##"),
    ("Well", "#"),
    ("Harbour", "### ..# ..#"),
    ("Gateway", "... #.. #.. #.."),
];

/// The frames. Each is drawn from a corner inward.
pub const FRAMES: [Quarter; 9] = [
    "### ##. #..",
    ". . ..#",
    "#### # # #",
    ". . ..## ..#",
    "",
    "....# ....#",
    ". . ..## ..##",
    "## ##",
    ". . ..###",
];

/// The steps that the snake can take before it has to turn, at the least.
const CLEAR_STEPS: i32 = 8;

/// Both sides of `size` must be odd. `transposed` swaps the patterns' rows and columns.
pub fn layout(size: Cell, figure: Quarter, frame: Quarter, transposed: bool) -> Layout {
    let middle = size / 2;
    let has_rock = |quarter: Quarter, Cell { x, y }| {
        let (x, y) = if transposed { (y, x) } else { (x, y) };
        let row = quarter.split(' ').nth(y as usize).unwrap_or_default();
        row.as_bytes().get(x as usize) == Some(&b'#')
    };
    let is_rock = |cell: Cell| {
        let outward = (cell - middle).abs();
        has_rock(figure, outward) || has_rock(frame, middle - outward)
    };
    let mut layout = Layout::empty(size);
    layout.walls = (0..size.x * size.y)
        .map(|index| Cell::new(index % size.x, index / size.x))
        .filter(|&cell| is_rock(cell))
        .collect();

    // The snake moves down from its usual place to the first row that is clear.
    let snake = &mut layout.snakes[0];
    let head = snake[0].cell;
    let behind = snake.len() as i32 - 1;
    let is_clear = |&y: &i32| (-behind..=CLEAR_STEPS).all(|x| !is_rock(Cell::new(head.x + x, y)));
    let row = (head.y..size.y).find(is_clear);
    for body_cell in snake {
        body_cell.cell.y = row.expect("every pattern leaves a row clear");
    }
    layout
}
