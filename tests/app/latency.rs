//! A key shows on the very next frame, and no tap is lost.

use std::time::Duration;

use glam::ivec2;
use grass_snake::view::Screen;

use crate::player::*;

/// Running on the smallest scale, where a change is hardest to show, `millis` into its second step.
fn at_phase(millis: u64) -> Player {
    let mut player = Player::running("");
    player.show_on(Screen::new(ivec2(360, 360), 1.0));
    for part in [67_500, millis * 500, millis * 500] {
        player.tick(&[], Duration::from_micros(part));
    }
    player
}

#[test]
fn a_turn_changes_the_snakes_picture_on_the_next_frame_at_every_phase() {
    for millis in 0..135 {
        let mut straight = at_phase(millis);
        straight.tick(&[], FRAME);
        let straight = straight.snake_picture();
        for turn in ["Up", "Down"] {
            let mut turned = at_phase(millis);
            turned.tick(&[key(turn)], FRAME);
            let changed = turned
                .snake_picture()
                .pixels()
                .zip(straight.pixels())
                .filter(|(a, b)| a != b)
                .count();
            assert!(
                changed >= 60,
                "{turn} at {millis} ms changed {changed} pixels"
            );
        }
    }
}

#[test]
fn no_double_or_triple_tap_is_lost_at_any_phase_or_pace() {
    for millis in (0..135).step_by(5) {
        for gap in 0..8 {
            for taps in [
                &["Up", "Left"][..],
                &["Up", "Right", "Down"],
                &["Down", "Left", "Down"],
            ] {
                let mut player = at_phase(millis);
                for tap in taps {
                    player.press(tap);
                    player.wait(gap);
                }
                player.wait(25);
                let moves = player.visited.windows(2).map(|pair| {
                    match (pair[1][0] - pair[0][0], pair[1][1] - pair[0][1]) {
                        (1, 0) => "Right",
                        (-1, 0) => "Left",
                        (0, 1) => "Down",
                        _ => "Up",
                    }
                });
                let mut moves: Vec<_> = moves.collect();
                moves.dedup();
                assert_eq!(moves, taps, "at {millis} ms, {gap} frames apart");
            }
        }
    }
}
