//! `grass-snake verify`: the result of a replay, for people and for programs.

use std::collections::BTreeMap;
use std::io::{self, BufWriter, Write};
use std::path::PathBuf;

use serde::Serialize;

use super::{output, source};
use crate::level::{Level, Playback};
use crate::rules::{Cell, Item, Outcome, Snake, World};

const EXAMPLES: &str = "\
Examples:
  grass-snake verify run.toml                                 Print the result of a replay
  grass-snake verify run.toml --json | jq '.snakes[0].score'  Pick out its score
  grass-snake verify run.toml --trace | head                  See its first steps
  grass-snake verify arena.nsnake                             Check a level of nSnake

The exit status is 0 whatever became of the snake, 1 for a bad file and 2 for a bad command line.";

// The options of `verify`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct VerifyArgs {
    /// A level or a replay: a file, a share code or a link
    file: PathBuf,
    /// Print the final state as JSON
    #[arg(long, conflicts_with = "trace")]
    json: bool,
    /// Print a line of JSON for the start and for each step
    #[arg(long)]
    trace: bool,
}

/// A cell or a size in the JSON output, as `[x, y]`.
type Pair = [i32; 2];

/// What `--json` prints.
#[derive(Serialize)]
struct Report {
    outcome: &'static str,
    #[serde(skip_serializing_if = "Option::is_none")]
    winner: Option<usize>,
    steps: u64,
    time_ms: u64,
    size: Pair,
    walls: Vec<Pair>,
    apples: Vec<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bonus: Option<Pair>,
    #[serde(flatten)]
    items: Items,
    snakes: Vec<SnakeReport>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    #[serde(rename = "marks")]
    flags: Vec<&'static str>,
}

/// The cells of each kind of thing that twists have put on the board.
type Items = BTreeMap<&'static str, Vec<Pair>>;

#[derive(Serialize)]
struct SnakeReport {
    alive: bool,
    score: u64,
    cells: Vec<Pair>,
}

/// What `--trace` prints for each step.
#[derive(Serialize)]
struct TraceLine {
    step: u64,
    heads: Vec<Pair>,
    apples: Vec<Pair>,
    #[serde(skip_serializing_if = "Option::is_none")]
    bonus: Option<Pair>,
}

pub fn run(args: &VerifyArgs) -> Result<(), String> {
    let (level, end) = source::open(&args.file)?;
    let flags: Vec<_> = level.flags().names().collect();
    let mut out = BufWriter::new(io::stdout().lock());
    let printed = if args.trace {
        trace(&mut out, &level)
    } else if args.json {
        json_line(&mut out, &report(&end, flags))
    } else {
        summary(&mut out, &end, &flags)
    };
    output::check_printed("the result", printed.and_then(|()| out.flush()))
}

fn summary(out: &mut impl Write, world: &World, flags: &[&str]) -> io::Result<()> {
    let outcome = outcome(world);
    let steps = world.steps();
    let ms = world.time_ms();
    writeln!(
        out,
        "{outcome} at step {steps}, after {}.{:03} s",
        ms / 1000,
        ms % 1000
    )?;
    for (number, snake) in (1..).zip(world.snakes()) {
        let state = if snake.alive() { "alive" } else { "crashed" };
        let role = world.mirror_source(number - 1).map_or("", |_| " (mirror)");
        writeln!(
            out,
            "snake {number}{role}: score {}, length {}, {state}",
            snake.score(),
            snake.len()
        )?;
    }
    if let Some(winner) = winner(world) {
        writeln!(out, "winner: snake {}", winner + 1)?;
    }
    if !flags.is_empty() {
        writeln!(out, "marks: {}", flags.join(", "))?;
    }
    Ok(())
}

fn report(world: &World, flags: Vec<&'static str>) -> Report {
    let board = world.board();
    let snake = |snake: &Snake| SnakeReport {
        alive: snake.alive(),
        score: snake.score(),
        cells: snake.body().map(|segment| segment.cell.into()).collect(),
    };
    Report {
        outcome: outcome(world),
        winner: winner(world),
        steps: world.steps(),
        time_ms: world.time_ms(),
        size: board.size().into(),
        walls: board
            .cells()
            .filter(|&cell| board.is_wall(cell))
            .map(Pair::from)
            .collect(),
        apples: row_by_row(world.apples()),
        bonus: world.bonus().map(|bonus| bonus.cell.into()),
        items: items(world),
        snakes: world.snakes().iter().map(snake).collect(),
        flags,
    }
}

/// The index of the winning snake. It is reported only for a match.
fn winner(world: &World) -> Option<usize> {
    let is_match = world.rules().goal.is_contested() || !world.rules().twists.is_empty();
    world
        .winner()
        .filter(|_| is_match && world.seats() > 1 && !world.has_rivals())
}

fn items(world: &World) -> Items {
    let mut items = Items::new();
    for cell in world.board().cells() {
        let kind = match world.item(cell) {
            Some(Item::Apple { locked: true, .. }) => "locked",
            Some(Item::Poison) => "poison",
            Some(Item::Key) => "keys",
            Some(Item::Stone) => "stones",
            Some(Item::Crate) => "crates",
            Some(Item::Apple { .. }) | None => continue,
        };
        items.entry(kind).or_default().push(cell.into());
    }
    if let Some(cell) = world.burrow() {
        items.insert("burrow", vec![cell.into()]);
    }
    if !world.crate_marks().is_empty() {
        items.insert("crate_marks", row_by_row(world.crate_marks()));
    }
    items
}

/// Plays the moves a second time. The first time checked them, so a bad file prints no trace at all.
fn trace(out: &mut impl Write, level: &Level) -> io::Result<()> {
    let mut world = level.world(level.seed().unwrap_or(0));
    let mut playback = Playback::new(level.replay.as_ref().map_or(&[], |replay| &replay.moves));
    loop {
        let line = TraceLine {
            step: world.steps(),
            heads: world
                .snakes()
                .iter()
                .map(|snake| snake.head().into())
                .collect(),
            apples: row_by_row(world.apples()),
            bonus: world.bonus().map(|bonus| bonus.cell.into()),
        };
        json_line(out, &line)?;
        if !playback.step(&mut world) {
            return Ok(());
        }
    }
}

fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    serde_json::to_writer(&mut *out, value)?;
    writeln!(out)
}

fn outcome(world: &World) -> &'static str {
    match world.outcome() {
        Outcome::Playing => "playing",
        Outcome::Crashed => "crashed",
        Outcome::Won => "won",
        Outcome::Draw => "draw",
    }
}

fn row_by_row(cells: &[Cell]) -> Vec<Pair> {
    let mut pairs: Vec<Pair> = cells.iter().map(Cell::to_array).collect();
    pairs.sort_unstable_by_key(|&[x, y]| (y, x));
    pairs
}
