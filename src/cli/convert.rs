//! `grass-snake convert`: between files, share codes and links.

use std::io::{self, Write};
use std::path::PathBuf;

use super::source;
use crate::level::MAX_BYTES;

const EXAMPLES: &str = "\
Examples:
  grass-snake convert run.toml --code     Make a share code
  grass-snake convert LINK > run.toml     Keep a link as a file
  grass-snake convert a.gnl > a.toml      Convert a level of GNOME Nibbles or nSnake";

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
    let file = level.to_toml();
    // Moves gain spaces, so a file that was within the limit may no longer be.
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
    match io::stdout().write_all(text.as_bytes()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(format!("cannot print the level: {error}"))
        }
        _ => Ok(()),
    }
}
