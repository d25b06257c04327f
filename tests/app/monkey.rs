//! A million random inputs, resizes and frame times.

use std::time::Duration;

use glam::{IVec2, ivec2, vec2};
use grass_snake::app::{Input, Launch, PadButton, Pointer, PointerPhase};

use grass_snake::view::WindowMetrics;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Dice};

use crate::campaign::save_after;
use crate::player::*;

const KEYS: &str = "Up Down Down Down Left Right Enter Enter Enter Space Escape Backspace W A S D P R M F Z B H I J Kp8 Key1 Key3 Key5 Key6 Key7 T X L C";
const PADS: [PadButton; 9] = [
    PadButton::Up,
    PadButton::Right,
    PadButton::Down,
    PadButton::Left,
    PadButton::Confirm,
    PadButton::Back,
    PadButton::Start,
    PadButton::LeftShoulder,
    PadButton::RightShoulder,
];

fn pick<T: Copy>(dice: &mut Dice, options: &[T]) -> T {
    options[dice.random_range(0..options.len() as u32) as usize]
}

fn random_screen(dice: &mut Dice) -> WindowMetrics {
    let longest = pick(dice, &[3, 60, 500, 900, 900, 2500]);
    let size = ivec2(dice.random_range(0..longest), dice.random_range(0..longest));
    let mut screen = WindowMetrics::new(size, pick(dice, &[0.5, 1.0, 1.25, 2.0, 3.0]));
    screen.safe.min = IVec2::splat(pick(dice, &[0, 0, 47])).min(size);
    screen
}

fn random_input(dice: &mut Dice, screen: &mut WindowMetrics, keys: &[&str]) -> Input {
    match dice.random_range(0..200) {
        0 => {
            *screen = random_screen(dice);
            Input::Window(*screen)
        }
        1 => Input::FocusLost,
        2 => Input::RightClick,
        3 => Input::PrefersReducedMotion(dice.random()),
        4 => Input::Wheel(pick(dice, &[-1, 1])),
        5 => Input::Typed(pick(dice, &['3', 'x', '+', '-', '蛇'])),
        6 => [Input::RightRelease, Input::Undo, Input::Redo][pick(dice, &[0, 1, 2])].clone(),
        7 => Input::Repeat(pick(dice, keys).into()),
        8..25 => Input::Pad(pick(dice, &[0, 0, 1]), pick(dice, &PADS)),
        25..80 => Input::Pointer(
            pick(
                dice,
                &[
                    Pointer::Mouse,
                    Pointer::Mouse,
                    Pointer::Finger(0),
                    Pointer::Finger(1),
                ],
            ),
            pick(
                dice,
                &[PointerPhase::Down, PointerPhase::Move, PointerPhase::Up],
            ),
            vec2(dice.random_range(-0.1..1.1), dice.random_range(-0.1..1.1))
                * screen.size.as_vec2(),
        ),
        _ => key(pick(dice, keys)),
    }
}

/// Whatever state it is in, a few presses of Escape or Enter lead to a game that can be played.
fn leave(player: &mut Player) {
    let is_on_board = |player: &Player| {
        ![": ", "Replay", "Demo"]
            .iter()
            .any(|word| player.says(word))
            && (player.says("Ready") || player.says("Playing"))
    };
    for _ in 0..60 {
        if is_on_board(player) {
            return;
        }
        let is_offered_a_game = [" again", "Retry", "! Next", "Next round", "Rematch"]
            .iter()
            .any(|offer| player.says(offer))
            || player.says("Menu: New game");
        let next = if player.says("Editor: ") {
            "Q"
        } else if is_offered_a_game {
            "Enter"
        } else if player.says("Menu: ") && !player.says("Ready") && !player.says("Paused") {
            "Up"
        } else {
            "Escape"
        };
        player.tick(&[key(next)], Duration::from_millis(100));
    }
    panic!("stuck at: {}", player.frame.status);
}

fn rampage(seed: u64, inputs: u32) {
    let mut dice = Dice::seed_from_u64(seed);
    let keys: Vec<_> = KEYS.split(' ').collect();
    let mut player = Player::launch(
        Launch {
            entropy: seed,
            ..Launch::default()
        },
        // Half of them find the campaign open, with all its twists and rivals.
        save_after(seed as usize % 2 * 23),
    );
    let (mut sent, mut has_seen_map, mut has_seen_burrow) = (0, false, false);
    while sent < inputs {
        let count = pick(&mut dice, &[0, 0, 1, 3, 20, 150]);
        let batch: Vec<_> = (0..count)
            .map(|_| random_input(&mut dice, &mut player.screen, &keys))
            .collect();
        let micros = pick(
            &mut dice,
            &[0, 7_000, 16_667, 99_000, 99_000, 99_000, 3_000_000],
        );
        player.tick(&batch, Duration::from_micros(micros));
        sent += count;
        has_seen_map |= player.says("Campaign: ");
        has_seen_burrow |= player.app.world().burrow().is_some();
        if dice.random_ratio(1, 40) {
            leave(&mut player);
            // Left alone, the snake gets as far as a crash and its result.
            player.press("Space");
            (0..pick(&mut dice, &[0, 0, 40]))
                .for_each(|_| player.tick(&[], Duration::from_millis(99)));
            player.requests.clear();
        }
    }
    assert!(has_seen_map && has_seen_burrow);
}

#[test]
fn nothing_panics_and_every_screen_can_be_left() {
    std::thread::scope(|scope| {
        for seed in 0..4 {
            scope.spawn(move || rampage(seed, 250_000));
        }
    });
}
