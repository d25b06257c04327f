//! The switches for twists, which the Twists menu and the editor both show.

use super::Entry;
use crate::app::toasts::Toasts;
use crate::rules::{Twist, Twists};
use crate::{text, tr};

pub fn twist_switches<C>(
    chosen: Twists,
    command: fn(Twist) -> C,
) -> impl Iterator<Item = Entry<C>> {
    Twist::ALL.into_iter().map(move |twist| {
        Entry::switch(
            text::twist_name(twist),
            chosen.contains(twist),
            command(twist),
        )
        .picture(twist.name())
        .detail(text::twist_about(twist))
    })
}

/// Switches `twist` on or off. Any twist that conflicts with it goes off, and a toast says so.
pub fn toggle_twist(chosen: Twists, twist: Twist, toasts: &mut Toasts) -> Twists {
    if chosen.contains(twist) {
        return chosen.without(twist);
    }
    let mut twists = chosen.with(twist);
    while let Some((one, other)) = twists.conflict() {
        twists = twists.without(if one == twist { other } else { one });
        let other = text::twist_name(other).to_lowercase();
        toasts.reply(tr!(
            "twists-conflict",
            one = text::twist_name(one),
            other = other
        ));
    }
    twists
}
