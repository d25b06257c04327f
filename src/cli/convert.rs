//! `grass-snake convert`: converts between files, share codes and links.

use std::io::{self, Write};
use std::path::PathBuf;

use super::{output, source};
use crate::level::MAX_BYTES;

const EXAMPLES: &str = "\
Examples:
  grass-snake convert run.toml --code     Make a share code
  grass-snake convert LINK > run.toml     Keep a link as a file
  grass-snake convert a.gnl > a.toml      Convert a level of GNOME Nibbles or nSnake";

// The options of `convert`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct ConvertArgs {
    /// A level or a replay: a file, a share code or a link
    file: PathBuf,
    /// Print a share code
    #[arg(long)]
    code: bool,
}

pub fn run(args: &ConvertArgs) -> Result<(), String> {
    let (level, _) = source::open(&args.file)?;
    // Control characters can only be in the name and the description, which are in double quotes.
    let file: String = (level.to_toml().lines())
        .map(|line| output::escape_controls(line) + "\n")
        .collect();
    // Writing adds spaces between the moves, so a file that was within the limit may no longer be.
    if file.len() > MAX_BYTES {
        return Err(format!(
            "converted, the level would be over the limit of {} MiB, and could not be read again",
            MAX_BYTES >> 20
        ));
    }
    let text = if args.code {
        level.to_code() + "\n"
    } else {
        file
    };
    output::check_printed("the level", io::stdout().write_all(text.as_bytes()))
}
