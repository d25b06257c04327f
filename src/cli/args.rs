//! The top-level arguments. Each subcommand declares its own in its module.
//!
//! Clap prints doc comments as help, so types that it derives have plain comments.

use std::env;
use std::path::PathBuf;

use clap::error::ErrorKind;
use clap::{CommandFactory, Parser, Subcommand, value_parser};

use super::output::escape_controls;
use crate::level::{DAILY, MAX_SEED, MODES};

const EXAMPLES: &str = "\
Examples:
  grass-snake                              Play
  grass-snake --mode retro --seed 7        Play a mode, with the same apples every time
  grass-snake maze.toml --record run.toml  Play a level and keep the replay
  grass-snake level7.gnl                   Play a level of GNOME Nibbles
  grass-snake run.toml                     Watch the replay
  grass-snake verify run.toml              Print its result
  grass-snake render run.toml -o run.gif   Make a GIF of it
  grass-snake help render                  See a command's options and examples

In every command, FILE can also hold a share code, a link, a stored run, a bare map, a level in a
Markdown fence, a GNOME Nibbles level (.gnl) or an nSnake level (.nsnake).";

// The whole command line: a subcommand, or else the options for playing.
#[derive(Parser)]
#[command(version, about, after_help = EXAMPLES, args_conflicts_with_subcommands = true)]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub play: PlayArgs,
}

// The commands that need no window.
#[derive(Subcommand)]
pub enum Command {
    /// Check a level, play its moves through the rules and print the result
    Verify(super::verify::VerifyArgs),
    /// Print a level or a replay as a tidy file, or as a share code
    Convert(super::convert::ConvertArgs),
    /// Draw a step of a game as a PNG, or all of it as a GIF
    Render(super::render::RenderArgs),
    /// Let the bot play many games, and print how it did
    Bot(super::bot::BotArgs),
}

// The options for playing in a window.
#[derive(clap::Args)]
pub struct PlayArgs {
    /// A level to play or a replay to watch: a file, a share code or a link
    pub file: Option<PathBuf>,
    /// Play a built-in mode, or today's challenge
    #[arg(long, value_name = "NAME", value_parser = [&MODES[..], &[DAILY]].concat(), ignore_case = true, conflicts_with = "file")]
    pub mode: Option<String>,
    /// Fix where the apples appear
    #[arg(long, value_name = "N", value_parser = value_parser!(u64).range(..=MAX_SEED), allow_negative_numbers = true)]
    pub seed: Option<u64>,
    /// Write the replay of the last game in which a move was made to this file
    #[arg(long, value_name = "OUT")]
    pub record: Option<PathBuf>,
}

/// Parses the program's arguments, or prints help or a usage error and exits.
pub fn parse() -> Args {
    Args::try_parse().unwrap_or_else(|error| {
        // Clap quotes a bad argument as it is, so the message is made from escaped arguments.
        let escaped = env::args_os().map(|word| escape_controls(&word.to_string_lossy()));
        Args::try_parse_from(escaped).err().unwrap_or(error).exit()
    })
}

/// Prints a usage error and exits with status 2, as clap does for conflicting arguments.
pub fn exit_with_conflict(message: &str) -> ! {
    Args::command()
        .error(ErrorKind::ArgumentConflict, message)
        .exit()
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The words of each example in the help, up to its description or to a pipe or redirection.
    fn examples(command: &clap::Command) -> Vec<Vec<String>> {
        let help = command.clone().render_long_help().to_string();
        let lines = help.lines().skip_while(|line| *line != "Examples:");
        let calls = lines.filter_map(|line| line.strip_prefix("  ")?.split("  ").next());
        let words = |call: &str| {
            let words = call
                .split(' ')
                .take_while(|word| !["|", ">"].contains(word));
            words.map(String::from).collect()
        };
        calls.map(words).collect()
    }

    #[test]
    fn every_command_has_examples_that_parse() {
        let program = Args::command();
        for command in program.get_subcommands().chain([&program]) {
            let (name, examples) = (command.get_name(), examples(command));
            assert!(examples.len() >= 2, "{name} lacks examples");
            for example in examples {
                assert!(example.iter().any(|word| word == name), "{example:?}");
                if let Err(error) = Args::try_parse_from(&example) {
                    assert_eq!(error.kind(), ErrorKind::DisplayHelp, "{example:?}: {error}");
                }
            }
        }
    }
}
