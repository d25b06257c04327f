//! A turn shows on the very next frame, whatever asks for it, and no tap is lost.

use std::time::Duration;

use glam::{Vec2, ivec2, vec2};
use grass_snake::app::{Input, PadButton, Pointer, PointerPhase};
use grass_snake::level::{self, DAILY, Day, Level, MODES};
use grass_snake::rules::Direction;
use grass_snake::save::{Dpad, Save};
use grass_snake::view::{Hand, ScreenLayout, Tray, WindowMetrics, dpad};
use image::RgbaImage;
use serde_json::json;

use crate::player::*;

/// The number of changed pixels of the snake that counts as a visible change.
const VISIBLE_PIXELS: usize = 60;

fn changed_pixels(a: &RgbaImage, b: &RgbaImage) -> usize {
    a.pixels().zip(b.pixels()).filter(|(a, b)| a != b).count()
}

/// A game that is `millis` into its second step, at the smallest scale, where a change shows least.
fn at_phase(millis: u64) -> Player {
    let mut player = Player::running("");
    player.show_on(WindowMetrics::new(ivec2(360, 360), 1.0));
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
            let changed = changed_pixels(&turned.snake_picture(), &straight);
            assert!(
                changed >= VISIBLE_PIXELS,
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

#[derive(Clone, Copy, Debug, PartialEq)]
enum Controller {
    Keys,
    Mouse,
    Swipe,
    Dpad,
    Gamepad,
    Shoulders,
    TwoKeys,
    TwoHalves,
}

impl Controller {
    const ALL: [Self; 8] = [
        Self::Keys,
        Self::Mouse,
        Self::Swipe,
        Self::Dpad,
        Self::Gamepad,
        Self::Shoulders,
        Self::TwoKeys,
        Self::TwoHalves,
    ];

    /// A game on `level` that is `share` of the way through its second step.
    fn player(self, level: &Level, share: f32) -> Player {
        let mut save = Save::default();
        save.settings.two_buttons = matches!(self, Self::TwoKeys | Self::TwoHalves);
        if self == Self::Dpad {
            save.settings.dpad = Dpad::Right;
        }
        let mut player = Player::with_save(level.clone(), save);
        player.show_on(WindowMetrics::new(ivec2(400, 640), 1.0));
        player.press("Space");
        let step = Duration::from_millis(player.app.world().step_ms().into());
        for part in [1.0, share, share] {
            player.tick(&[], step.mul_f32(part / 2.0));
        }
        player
    }

    /// The inputs that turn the snake to its left or to its right.
    fn turn(self, player: &Player, side: Direction) -> Vec<Input> {
        let (world, is_left) = (player.app.world(), side == Direction::Left);
        let heading = heading(player);
        let direction = if is_left {
            heading.left()
        } else {
            heading.right()
        };
        let (middle, toward) = (
            player.window.size.as_vec2() / 2.0,
            direction.offset().as_vec2(),
        );
        let finger = |stroke, at| Input::Pointer(Pointer::Finger(1), stroke, at);
        match self {
            Self::Keys => vec![key(&format!("{direction:?}"))],
            Self::Mouse => {
                let at = snake_centre(player) + toward * 100.0;
                vec![Input::Pointer(Pointer::Mouse, PointerPhase::Down, at)]
            }
            Self::Swipe => vec![
                finger(PointerPhase::Down, middle),
                finger(PointerPhase::Move, middle + toward * 20.0),
            ],
            Self::Dpad => {
                let tray = Some(Tray::Dpad(Hand::Right));
                let layout = ScreenLayout::new(player.window, world.board().size(), tray);
                let arm = dpad::button(layout.dpad.unwrap(), direction);
                vec![finger(PointerPhase::Down, player.middle(arm))]
            }
            Self::Gamepad => {
                let arrows = [
                    PadButton::Up,
                    PadButton::Right,
                    PadButton::Down,
                    PadButton::Left,
                ];
                vec![Input::Pad(0, arrows[direction as usize])]
            }
            Self::Shoulders if is_left => vec![Input::Pad(0, PadButton::LeftShoulder)],
            Self::Shoulders => vec![Input::Pad(0, PadButton::RightShoulder)],
            Self::TwoKeys => vec![key(&format!("{side:?}"))],
            Self::TwoHalves => {
                let at = middle + vec2(side.offset().x as f32 * 100.0, 0.0);
                vec![finger(PointerPhase::Down, at)]
            }
        }
    }

    /// Counts the frames until the snake looks different from one that was left alone.
    fn frames_to_show(self, level: &Level, share: f32, side: Direction) -> u32 {
        let (mut straight, mut turned) = (self.player(level, share), self.player(level, share));
        let mut inputs = self.turn(&turned, side);
        let shows = |_: &u32| {
            straight.tick(&[], FRAME);
            turned.tick(&std::mem::take(&mut inputs), FRAME);
            changed_pixels(&straight.snake_picture(), &turned.snake_picture()) >= VISIBLE_PIXELS
        };
        let frames = (1..30).find(shows).expect("the snake changes");
        turned.wait_until(|player| heading(player) != heading(&straight));
        frames
    }
}

fn heading(player: &Player) -> Direction {
    player.app.world().snakes()[0].heading()
}

fn snake_centre(player: &Player) -> Vec2 {
    let sprites = snake_sprites(&player.frame.sprites);
    let centres = sprites.iter().map(|sprite| sprite.area.centre().as_vec2());
    centres.sum::<Vec2>() / sprites.len() as f32
}

/// The benchmarks read what this prints.
#[test]
fn every_controller_shows_on_the_next_frame_in_every_mode() {
    let mut slow = Vec::new();
    for mode in MODES.into_iter().chain([DAILY]) {
        let mut level = level::mode_on(mode, Day::from_unix_seconds(NOW)).unwrap();
        // The snake is picked out by its colours in the first theme.
        level.look.theme = None;
        for controller in Controller::ALL {
            let turns = [0.0, 0.3, 0.6, 0.9]
                .into_iter()
                .flat_map(|share| [Direction::Left, Direction::Right].map(|side| (share, side)));
            let waits = turns.map(|(share, side)| controller.frames_to_show(&level, share, side));
            let (frames, controller) = (waits.max().unwrap(), format!("{controller:?}"));
            let record = json!({ "mode": mode, "controller": controller, "frames": frames });
            println!("{record}");
            slow.extend((frames > 1).then_some(record));
        }
    }
    assert!(slow.is_empty(), "{slow:?}");
}
