//! The menu of twists.

use super::Entry;
use super::modes::illustrated;
use crate::app::choices::Choice;
use crate::app::words::capitalised;
use crate::rules::{Twist, Twists};
use crate::view::menu::Value;

/// `mode` is what they would be played in.
pub fn entries(chosen: Twists, mode: &str) -> Vec<Entry> {
    let count = match chosen.iter().count() {
        0 => "with no twist".into(),
        1 => "with 1 twist".into(),
        count => format!("with {count} twists"),
    };
    let play = Entry::new("Play", Value::None, Choice::PlayTwisted);
    let surprise = Entry::new("Surprise me", Value::None, Choice::Surprise);
    let first = [
        illustrated(play, mode, None, &format!("{} {count}.", capitalised(mode))),
        illustrated(
            surprise,
            "surprise",
            None,
            "Play with two or three at random.",
        ),
    ];
    first.into_iter().chain(switches(chosen)).collect()
}

pub fn switches(chosen: Twists) -> impl Iterator<Item = Entry> {
    Twist::ALL.into_iter().map(move |twist| {
        let switch = Entry::new(
            &capitalised(twist.name()),
            Value::Switch(chosen.contains(twist)),
            Choice::Twist(twist),
        );
        illustrated(switch, twist.name(), None, &crate::text::twist_about(twist))
    })
}
