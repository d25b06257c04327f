//! `grass-snake render`: a step as a PNG or a game as a GIF, drawn as the window would draw it.

mod animation;
mod camera;
mod gif_encoder;
mod shot;

use std::error::Error;
use std::path::PathBuf;

use clap::builder::{PathBufValueParser, TypedValueParser};
use clap::value_parser;
use image::codecs::png::{CompressionType, FilterType, PngEncoder};
use image::{ImageFormat, RgbImage, buffer::ConvertBuffer};

use super::{args, output, source};
use crate::files;
use crate::level::{Level, Playback};
use crate::rules::World;
use camera::Camera;
use shot::Shot;

const EXAMPLES: &str = "\
Examples:
  grass-snake render run.toml -o run.gif             The whole game
  grass-snake render run.toml -o end.png             Its last step
  grass-snake render run.toml -o start.png --step 0  Its start";

// The options of `render`.
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct RenderArgs {
    /// A level or a replay: a file, a share code or a link
    file: PathBuf,
    /// The picture to write: a name that ends in .png or .gif
    #[arg(short, long, value_name = "OUT", value_parser = PathBufValueParser::new().try_map(Output::new))]
    output: Output,
    /// Stop at this step, counting the start as 0 [default: the last]
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    step: Option<u64>,
    /// Pixels to a pixel of the art [default: 2, or 1 for a large board]
    #[arg(long, value_name = "N", value_parser = value_parser!(i32).range(1..=8), allow_negative_numbers = true)]
    scale: Option<i32>,
}

/// The file to write, and the format that its extension names.
#[derive(Clone)]
struct Output {
    path: PathBuf,
    format: ImageFormat,
}

impl Output {
    fn new(path: PathBuf) -> Result<Self, &'static str> {
        match ImageFormat::from_path(&path) {
            Ok(format @ (ImageFormat::Png | ImageFormat::Gif)) => Ok(Self { path, format }),
            _ => Err("expected a name that ends in .png or .gif"),
        }
    }
}

pub fn run(args: &RenderArgs) -> Result<(), String> {
    let Output { path, format } = &args.output;
    if output::is_same_file(&args.file, path) {
        args::exit_with_conflict("the picture would overwrite the level; name another file");
    }
    let (mut level, mut end) = source::open(&args.file)?;
    if let Some(step) = args.step {
        end = truncate_replay(&mut level, step, end.steps())?;
    }
    let shot = Shot::new(&level, Camera::new(level.size(), args.scale)?);
    let write = || -> Result<(), Box<dyn Error>> {
        files::check_writable(path)?;
        let bytes = match format {
            ImageFormat::Gif => animation::render_gif(shot, &end)?,
            _ => render_png(shot, &end)?,
        };
        Ok(files::replace(path, &bytes)?)
    };
    write().map_err(|error| format!("cannot write {}: {error}", path.display()))
}

/// Drops the moves after `step`, so that the snakes come to rest there, and returns that world.
fn truncate_replay(level: &mut Level, step: u64, last: u64) -> Result<World, String> {
    if step > last {
        return Err(format!(
            "there is no step {step}: the game ends at step {last}"
        ));
    }
    let mut world = level.world(level.seed().unwrap_or(0));
    if let Some(replay) = &mut level.replay {
        for moves in &mut replay.moves {
            moves.truncate(step as usize);
        }
        let mut playback = Playback::new(&replay.moves);
        while playback.step(&mut world) {}
    }
    Ok(world)
}

fn render_png(mut shot: Shot, end: &World) -> image::ImageResult<Vec<u8>> {
    animation::skip_to_end(&mut shot, end);
    let picture: RgbImage = shot.still().convert();
    let mut png = Vec::new();
    // Pixel art repeats itself, which filters would only hide from the compressor.
    let encoder =
        PngEncoder::new_with_quality(&mut png, CompressionType::Best, FilterType::NoFilter);
    picture.write_with_encoder(encoder)?;
    Ok(png)
}
