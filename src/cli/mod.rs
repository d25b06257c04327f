//! The command line. It needs no window and no sound device: playing is left to the caller.

mod args;
mod bot;
mod convert;
mod output;
mod render;
mod source;
mod verify;

use std::path::PathBuf;
use std::process::ExitCode;
use std::time::UNIX_EPOCH;

use crate::files;
use crate::level::{self, Day, Level};
use args::{Command, PlayArgs};

/// What to play in the window, after the arguments have been checked.
#[derive(Clone, Debug, Default)]
pub struct PlayOptions {
    /// `None` leaves the choice to the game.
    pub level: Option<Level>,
    /// The seed from `--seed`, or else from the level.
    pub seed: Option<u64>,
    /// Where to write the replay. The path is known to be writable.
    pub record: Option<PathBuf>,
}

/// Does what the program's arguments say. An error from `play` is printed, and gives status 1.
pub fn run(play: impl FnOnce(PlayOptions) -> Result<(), String>) -> ExitCode {
    let args = args::parse();
    let result = match args.command {
        Some(Command::Verify(args)) => verify::run(&args),
        Some(Command::Convert(args)) => convert::run(&args),
        Some(Command::Render(args)) => render::run(&args),
        Some(Command::Bot(args)) => bot::run(&args),
        None => prepare(args.play).and_then(play),
    };
    let Err(message) = result else {
        return ExitCode::SUCCESS;
    };
    output::report(&format!("error: {message}"));
    ExitCode::FAILURE
}

/// Loads the level, and checks that the options go together.
fn prepare(args: PlayArgs) -> Result<PlayOptions, String> {
    let level = match &args.file {
        Some(file) => Some(source::open_for_window(file)?.for_one_player()),
        None => args.mode.and_then(|name| level::mode_on(&name, today())),
    };
    if args.seed.is_some() && level.as_ref().is_some_and(Level::has_moves) {
        args::exit_with_conflict(
            "--seed cannot be used with a replay, whose moves fit only its own seed",
        );
    }
    if let Some(out) = &args.record {
        if args
            .file
            .is_some_and(|file| output::is_same_file(&file, out))
        {
            args::exit_with_conflict(
                "--record would overwrite the level being played; name another file",
            );
        }
        files::check_writable(out)
            .map_err(|error| format!("cannot write {}: {error}", out.display()))?;
    }
    let seed = args.seed.or_else(|| level.as_ref()?.seed());
    Ok(PlayOptions {
        level,
        seed,
        record: args.record,
    })
}

fn today() -> Day {
    Day::from_unix_seconds(UNIX_EPOCH.elapsed().unwrap_or_default().as_secs())
}

#[cfg(test)]
mod tests {
    use std::fs;

    use clap::Parser;

    use super::args::Args;
    use super::*;

    fn prepared(args: &[&str]) -> PlayOptions {
        prepare(Args::parse_from([&["grass-snake"], args].concat()).play).unwrap()
    }

    #[test]
    fn a_mode_is_found_in_any_case() {
        assert_eq!(prepared(&["--mode", "Rush"]).level, level::mode("rush"));
        assert_eq!(prepared(&[]).level, None);
    }

    #[test]
    fn the_daily_challenge_comes_with_its_seed() {
        let PlayOptions { level, seed, .. } = prepared(&["--mode", "Daily"]);
        let level = level.unwrap();
        assert!(matches!(
            level::ScoreKey::of(&level),
            Some((level::ScoreKey::Daily(_), _))
        ));
        assert_eq!(seed, level.seed());
    }

    #[test]
    fn the_seed_option_overrides_the_seed_of_a_level() {
        let code = Level::parse("size = '9x9'\nreplay.seed = 5")
            .unwrap()
            .to_code();
        assert_eq!(prepared(&[&code]).seed, Some(5));
        assert_eq!(prepared(&[&code, "--seed", "6"]).seed, Some(6));
    }

    #[test]
    fn a_level_with_several_starts_is_played_with_one_snake() {
        let code = Level::parse("map = '>1..2<'").unwrap().to_code();
        assert_eq!(
            prepared(&[&code]).level,
            Level::parse("map = '>1....'").ok()
        );
    }

    #[test]
    fn checking_where_to_record_changes_nothing_there() {
        let folder = tempfile::tempdir().unwrap();
        let out = folder.path().join("run.toml");
        let args = ["--record", out.to_str().unwrap()];
        assert_eq!(prepared(&args).record.as_ref(), Some(&out));
        assert!(!out.exists());
        fs::write(&out, "an earlier run").unwrap();
        prepared(&args);
        assert_eq!(fs::read_to_string(&out).unwrap(), "an earlier run");
    }
}
