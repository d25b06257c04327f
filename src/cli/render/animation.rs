//! Renders a game as a GIF, with frames timed so that the file is short and small enough to post.

use std::error::Error;
use std::time::Duration;

use indicatif::{ProgressBar, ProgressDrawTarget, ProgressFinish, ProgressStyle};

use super::gif_encoder::GifEncoder;
use super::shot::Shot;
use crate::rules::{Outcome, World};
use crate::view::SoftwareRenderer;

const FRAMES_PER_STEP: u64 = 3;
/// A GIF counts in hundredths of a second, and browsers refuse to show a frame for only one.
const SHORTEST_FRAME_MS: u64 = 20;
const USUAL_FRAME_MS: u64 = 40;
/// A longer game is sped up to this, which leaves the whole GIF under 30 seconds.
const LONGEST_PLAY_MS: u64 = 27_000;
/// No GIF reaches this size, so that it can be posted.
const MAX_BYTES: u64 = 8_000_000;
const TOO_LARGE: &str = "the GIF would be over 8 MB; lower --scale, or render a PNG";
/// The part of the file's size budget that is available from the first frame.
const STARTING_BYTES: u64 = 1_500_000;
/// The rest of the budget, which becomes available evenly over the frames.
const SPREAD_BYTES: u64 = 5_000_000;
/// Quicker work needs no progress bar.
const PROGRESS_BAR_DELAY: Duration = Duration::from_millis(500);

/// Returns the bytes of the GIF. `end` is the world after the last step.
pub fn render_gif(mut shot: Shot, end: &World) -> Result<Vec<u8>, Box<dyn Error>> {
    let (frames, frame_ms) = frame_timing(end);
    let hold_ms = match end.outcome() {
        Outcome::Playing => 600,
        Outcome::Crashed | Outcome::Draw => 1600,
        Outcome::Won => 2800,
    };
    let play = slices(until_last_step(&shot, end), frames).map(|time| (time, frame_ms));
    let held = (0..hold_ms / USUAL_FRAME_MS)
        .map(|_| (Duration::from_millis(USUAL_FRAME_MS), USUAL_FRAME_MS));
    // Each frame has the game time that passes after it, and the milliseconds that it is shown for.
    let timeline: Vec<_> = play.chain(held).collect();

    let mut encoder = GifEncoder::new(shot.size());
    let mut renderer = SoftwareRenderer::new(shot.size());
    let total = timeline.len() as u64;
    for (number, (time, shown_ms)) in (1..).zip(with_progress(timeline)) {
        // Frames are dropped while the file is over its budget. The last one is always kept.
        let budget = STARTING_BYTES + SPREAD_BYTES * number / total;
        if number == total {
            encoder.add_last(renderer.show(&shot.sprites()), MAX_BYTES);
        } else if encoder.bytes() <= budget {
            encoder.add(renderer.show(&shot.sprites()));
        }
        // The first frame must leave room for a last one of its size.
        if number == 1 && encoder.bytes() > MAX_BYTES / 2 {
            return Err(TOO_LARGE.into());
        }
        encoder.wait(shown_ms);
        shot.advance(time);
    }
    if encoder.bytes() >= MAX_BYTES {
        return Err(TOO_LARGE.into());
    }
    Ok(encoder.finish()?)
}

/// Plays the game to its last step, and draws nothing.
pub fn skip_to_end(shot: &mut Shot, end: &World) {
    for time in with_progress(slices(until_last_step(shot, end), 100).collect()) {
        shot.advance(time);
    }
}

/// How many frames show the play, and the milliseconds for each.
fn frame_timing(end: &World) -> (u64, u64) {
    // A game only speeds up, so no step was quicker than the next would be.
    let step_ms = u64::from(end.step_ms());
    let game_ms = end.time_ms();
    // Steps too quick for their frames are slowed down.
    let slowed_ms = (game_ms * FRAMES_PER_STEP * SHORTEST_FRAME_MS).div_ceil(step_ms);
    let play_ms = game_ms.max(slowed_ms).min(LONGEST_PLAY_MS);
    let frame_ms = match step_ms * play_ms / game_ms.max(1) / FRAMES_PER_STEP {
        fitting @ SHORTEST_FRAME_MS..USUAL_FRAME_MS => fitting / 10 * 10,
        _ => USUAL_FRAME_MS,
    };
    (play_ms.div_ceil(frame_ms), frame_ms)
}

/// Snakes start in the middle of their cells, so the first step comes in half its time.
fn until_last_step(start: &Shot, end: &World) -> Duration {
    let first_step = Duration::from_millis(start.world().step_ms().into());
    Duration::from_millis(end.time_ms()).saturating_sub(first_step / 2)
}

/// Equal parts that add up to `time`, or to a few nanoseconds more.
fn slices(time: Duration, count: u64) -> impl Iterator<Item = Duration> {
    (0..count).map(move |_| time / count as u32 + Duration::from_nanos(1))
}

/// Iterates over `work` with a progress bar, which shows only on a terminal.
fn with_progress<T>(work: Vec<T>) -> impl Iterator<Item = T> {
    let style = ProgressStyle::with_template("Rendering {wide_bar} {percent:>3}%, {eta} left");
    let bar = ProgressBar::with_draw_target(Some(work.len() as u64), ProgressDrawTarget::hidden())
        .with_style(style.expect("the template is valid"))
        .with_finish(ProgressFinish::AndClear);
    let mut is_long = false;
    work.into_iter().inspect(move |_| {
        if !is_long && bar.elapsed() > PROGRESS_BAR_DELAY {
            is_long = true;
            bar.set_draw_target(ProgressDrawTarget::stderr());
        }
        bar.inc(1);
    })
}
