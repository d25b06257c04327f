//! Times, names and marks as the player reads them.

use crate::level::{RunFlags, Speed};
use crate::rules::World;

/// Like `4:07`, or `1:04:07`.
pub fn clock(ms: u64) -> String {
    let (hours, minutes, seconds) = (ms / 3_600_000, ms / 60_000 % 60, ms / 1000 % 60);
    if hours > 0 {
        format!("{hours}:{minutes:02}:{seconds:02}")
    } else {
        format!("{minutes}:{seconds:02}")
    }
}

/// Like `4:07.3`.
pub fn stopwatch(ms: u64) -> String {
    format!("{}.{}", clock(ms), ms / 100 % 10)
}

/// Like `25 in 0:41.2 (-1.3)`.
pub fn split(name: &str, ms: u64, to_beat: Option<u64>) -> String {
    let gap = to_beat.map_or(String::new(), |best| {
        let (sign, tenths) = (if ms < best { '-' } else { '+' }, ms.abs_diff(best) / 100);
        format!(" ({sign}{}.{})", tenths / 10, tenths % 10)
    });
    format!("{name} in {}{gap}", stopwatch(ms))
}

/// Like `Garden · fast · practice`.
pub fn describe(title: &str, speed: Speed, flags: RunFlags) -> String {
    let speed = if flags.stepwise { Speed::Step } else { speed };
    let speed = (speed != Speed::Normal).then(|| speed.name());
    let flags = RunFlags {
        stepwise: false,
        ..flags
    }
    .names();
    speed
        .into_iter()
        .chain(flags)
        .fold(title.into(), |text, word| format!("{text} · {word}"))
}

/// What is left to do in a game that ends in a burrow.
pub fn errand(world: &World) -> Option<String> {
    Some(match world.apples_to_go()? {
        0 => "The burrow is open".into(),
        count => format!("{count} more to eat"),
    })
}

pub fn streak(days: u32) -> String {
    format!("{days} day{} in a row", if days == 1 { "" } else { "s" })
}

pub fn theme_name(name: &str) -> String {
    if name == "lcd" {
        "LCD".into()
    } else {
        capitalised(name)
    }
}

pub fn capitalised(name: &str) -> String {
    let mut name = name.to_owned();
    if let Some(first) = name.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    name
}
