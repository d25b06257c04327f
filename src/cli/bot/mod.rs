//! `grass-snake bot`: the bot plays many games in parallel.

mod game;
mod stats;

use std::fs;
use std::io::{self, Write};
use std::ops::Range;
use std::path::{Path, PathBuf};

use clap::value_parser;
use cpu_time::ProcessTime;
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;

use super::args::exit_with_conflict;
use super::{output, source};
use crate::files;
use crate::level::{self, MAX_SEED, MODES};
use crate::rules::{Cell, MAX_SIDE};
use game::BotSetup;
use stats::BotStats;

const EXAMPLES: &str = "\
Examples:
  grass-snake bot                                    Play Garden 100 times
  grass-snake bot --size 30x30 --games 200 --json    Run the public benchmark
  grass-snake bot maze.toml --games 1 --record runs  Keep a game as runs/0.toml";

// The options of `bot`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct BotArgs {
    /// The level to play: a file, a share code or a link [default: Garden]
    file: Option<PathBuf>,
    /// Play a built-in mode
    #[arg(long, value_name = "NAME", value_parser = MODES, ignore_case = true, conflicts_with_all = ["file", "size"])]
    mode: Option<String>,
    /// Play the public benchmark: an empty board, and a snake of length 1 on a random cell
    #[arg(long, value_name = "WxH", value_parser = parse_size, conflicts_with = "file")]
    size: Option<Cell>,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(1..), allow_negative_numbers = true)]
    games: u32,
    /// The seed of the first game; each next game adds 1 [default: the level's, or 0]
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..=MAX_SEED), allow_negative_numbers = true)]
    seed: Option<u64>,
    /// How many games to play at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = value_parser!(u16).range(1..=1024), allow_negative_numbers = true)]
    threads: Option<u16>,
    /// Write each game to DIR/SEED.toml, which must not exist yet
    #[arg(long, value_name = "DIR")]
    record: Option<PathBuf>,
    /// Print the result as JSON
    #[arg(long)]
    json: bool,
}

pub fn run(args: &BotArgs) -> Result<(), String> {
    let setup = match (&args.file, args.size) {
        (Some(file), _) => BotSetup::Level(source::open(file)?.0),
        (None, Some(size)) => BotSetup::Benchmark(size),
        (None, None) => BotSetup::Level(
            level::mode(args.mode.as_deref().unwrap_or(MODES[0])).expect("a mode is built in"),
        ),
    };
    let first = args.seed.or(setup.seed()).unwrap_or(0);
    let seeds = first..first + u64::from(args.games);
    if seeds.end - 1 > MAX_SEED {
        exit_with_conflict(&format!(
            "the last game's seed would be over {MAX_SEED}; lower --seed or --games"
        ));
    }
    if let Some(folder) = &args.record {
        prepare_folder(folder, args.file.as_deref(), seeds.clone())?;
    }
    let threads = rayon::ThreadPoolBuilder::new()
        .num_threads(args.threads.map_or(0, usize::from))
        .build()
        .map_err(|error| format!("cannot start the threads: {error}"))?;
    let bar = progress_bar(args.games);
    let start = ProcessTime::now();
    let play = |seed| {
        let stats = setup.play(seed, args.record.as_deref());
        bar.inc(1);
        stats
    };
    let games = seeds.into_par_iter().map(play);
    let stats = threads.install(|| games.try_reduce(BotStats::default, |a, b| Ok(a + b)))?;
    drop(bar);
    let report = stats.report(start.elapsed());
    let text = if args.json {
        serde_json::to_string(&report).expect("a report is plain data")
    } else {
        report.to_string()
    };
    output::check_printed("the result", writeln!(io::stdout(), "{text}"))
}

fn parse_size(text: &str) -> Result<Cell, String> {
    let side = |side: &str| {
        side.parse()
            .ok()
            .filter(|side| (2..=MAX_SIDE).contains(side))
    };
    text.split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some(Cell::new(side(width)?, side(height)?)))
        .ok_or(format!(
            "expected a size like 30x30, with sides from 2 to {MAX_SIDE}"
        ))
}

/// Creates the folder for `--record`, and checks before any game that its replays can be written
/// there and would replace nothing.
fn prepare_folder(folder: &Path, level: Option<&Path>, seeds: Range<u64>) -> Result<(), String> {
    let first = game::replay_path(folder, seeds.start);
    let cannot_write = |error| format!("cannot write {}: {error}", first.display());
    fs::create_dir_all(folder).map_err(cannot_write)?;
    let taken = existing_replays(folder, &seeds).map_err(cannot_write)?;
    if level.is_some_and(|level| taken.iter().any(|path| output::is_same_file(level, path))) {
        exit_with_conflict("--record would overwrite the level being played; name another folder");
    }
    if let Some(path) = taken.iter().min() {
        return Err(format!(
            "--record would overwrite {}, which already exists; name another folder or another --seed",
            path.display()
        ));
    }
    files::check_writable(&first).map_err(cannot_write)
}

/// The files that games with these seeds would replace. There may be far more seeds than files.
fn existing_replays(folder: &Path, seeds: &Range<u64>) -> io::Result<Vec<PathBuf>> {
    let mut paths = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let seed = path
            .file_stem()
            .and_then(|stem| stem.to_str()?.parse().ok());
        if let Some(seed) = seed.filter(|seed| seeds.contains(seed)) {
            paths.push(game::replay_path(folder, seed));
        }
    }
    paths.retain(|path| path.symlink_metadata().is_ok());
    Ok(paths)
}

/// The bar shows only on a terminal.
fn progress_bar(games: u32) -> ProgressBar {
    let style = ProgressStyle::with_template("Playing {wide_bar} {pos}/{len} games, {eta} left");
    let bar = ProgressBar::new(games.into())
        .with_style(style.expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear);
    bar.tick();
    bar
}
