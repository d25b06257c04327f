//! Random inputs, resizes and frame times, under which the game must keep its promises.

use std::time::Duration;

use glam::{IVec2, ivec2, vec2};
use grass_snake::app::{Input, Key, Launch, PadButton, Pointer, PointerPhase};

use grass_snake::level::{self, CampaignLevel, Day};
use grass_snake::rules::{Outcome, World};
use grass_snake::view::WindowMetrics;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random};

use crate::campaign::save_after;
use crate::player::*;
use crate::replays::{link_of, played};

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

fn pick<T: Copy>(random: &mut Random, options: &[T]) -> T {
    options[random.random_range(0..options.len() as u32) as usize]
}

fn random_window(random: &mut Random) -> WindowMetrics {
    let longest = pick(random, &[3, 60, 500, 900, 900, 2500]);
    let size = ivec2(
        random.random_range(0..longest),
        random.random_range(0..longest),
    );
    let mut window = WindowMetrics::new(size, pick(random, &[0.5, 1.0, 1.25, 2.0, 3.0]));
    window.safe.min = IVec2::splat(pick(random, &[0, 0, 47])).min(size);
    window
}

fn random_input(random: &mut Random, window: &mut WindowMetrics, keys: &[&str]) -> Input {
    match random.random_range(0..200) {
        0 => {
            *window = random_window(random);
            Input::Window(*window)
        }
        1 => Input::FocusLost,
        2 => Input::RightClick,
        3 => Input::PrefersReducedMotion(random.random()),
        4 => Input::Wheel(pick(random, &[-1, 1])),
        5 => Input::Typed(pick(random, &['3', 'x', '+', '-', '蛇'])),
        6 => [Input::RightRelease, Input::Undo, Input::Redo][pick(random, &[0, 1, 2])].clone(),
        7 => Input::Repeat(Key::from_name(pick(random, keys)).unwrap()),
        8..25 => Input::Pad(pick(random, &[0, 0, 1]), pick(random, &PADS)),
        25..80 => Input::Pointer(
            pick(
                random,
                &[
                    Pointer::Mouse,
                    Pointer::Mouse,
                    Pointer::Finger(0),
                    Pointer::Finger(1),
                ],
            ),
            pick(
                random,
                &[PointerPhase::Down, PointerPhase::Move, PointerPhase::Up],
            ),
            vec2(
                random.random_range(-0.1..1.1),
                random.random_range(-0.1..1.1),
            ) * window.size.as_vec2(),
        ),
        _ => key(pick(random, keys)),
    }
}

/// Whether a menu, the editor, a replay or the demo is on top. Each has a colon or its name in the status.
fn is_covered(player: &Player) -> bool {
    let is_match = player.app.world().seats() > 1;
    let status =
        player
            .frame
            .status
            .replace("Next game: ", "")
            .replacen(". Twists: ", "", is_match.into());
    let is_replay = |word| {
        status
            .split(". ")
            .nth(2)
            .is_some_and(|third| third.starts_with(word))
    };
    status.contains(": ") || is_replay("Replay") || is_replay("Demo")
}

/// Whatever state it is in, a few presses of Escape or Enter lead to a game that can be played.
fn leave(player: &mut Player) {
    let is_on_board =
        |player: &Player| !is_covered(player) && (player.says("Ready") || player.says("Playing"));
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

fn mash(seed: u64, inputs: u32) {
    let mut random = Random::seed_from_u64(seed);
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
        let count = pick(&mut random, &[0, 0, 1, 3, 20, 150]);
        let batch: Vec<_> = (0..count)
            .map(|_| random_input(&mut random, &mut player.window, &keys))
            .collect();
        let micros = pick(
            &mut random,
            &[0, 7_000, 16_667, 99_000, 99_000, 99_000, 3_000_000],
        );
        player.tick(&batch, Duration::from_micros(micros));
        sent += count;
        has_seen_map |= player.says("Campaign: ");
        has_seen_burrow |= player.app.world().burrow().is_some();
        if random.random_ratio(1, 40) {
            leave(&mut player);
            // Left alone, the snake gets as far as a crash and its result.
            player.press("Space");
            (0..pick(&mut random, &[0, 0, 40]))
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
            scope.spawn(move || mash(seed, 250_000));
        }
    });
}

fn is_underway(world: &World) -> bool {
    let has_player = world.snakes()[0].alive() || (world.seats() > 1 && !world.has_rivals());
    world.steps() > 0 && world.outcome() == Outcome::Playing && has_player
}

fn new_game_key(player: &Player) -> Input {
    key(player
        .save()
        .settings
        .keys
        .get("new game")
        .map_or("R", String::as_str))
}

/// Sends `input`, and checks that it ends no game unless it asks for a new one.
fn send_checked(player: &mut Player, input: Input) {
    let before = player.app.own_world().clone();
    let status = player.frame.status.clone();
    let is_confirm = [key("Enter"), key("Space")].contains(&input)
        || matches!(input, Input::Pad(_, PadButton::Confirm));
    let is_click = matches!(input, Input::Pointer(_, PointerPhase::Up, _));
    let is_on_button = player.says(" New game.") || player.says(" Retry.");
    let asks_for_new_game = !is_covered(player)
        && (input == new_game_key(player)
            || (player.says("Paused") && (is_click || (is_confirm && is_on_button))));

    player.send(std::slice::from_ref(&input));
    // A saving turn takes its step at once.
    let after = player.app.own_world();
    let goes_on = *after == before || after.steps() == before.steps() + 1;
    if is_underway(&before) && !goes_on && !asks_for_new_game {
        let waits = player.runs().iter().any(|run| {
            let file = || level::unpack(&run.code).unwrap();
            run.parked
                && run.time_ms == before.time_ms()
                && level::Level::parse_and_play(&file()).unwrap().1 == before
        });
        assert!(waits, "{input:?} ended the game at: {status}");
    }
}

/// On a result, checks that playing again starts the game that it names. False on any other screen.
fn check_play_again(player: &mut Player) -> bool {
    if !player.says("Game over") || is_covered(player) || player.app.world().seats() > 1 {
        return false;
    }
    // The result has to appear and take keys, and any toast has to go.
    (0..150).for_each(|_| player.tick(&[], Duration::from_millis(100)));
    let result = format!("{} ", player.frame.status);
    let before = player.app.world().clone();
    player.send(&[new_game_key(player)]);
    player.expect("Ready");

    let name = player
        .frame
        .status
        .rsplit(". ")
        .next()
        .unwrap()
        .trim_end_matches('.');
    if result.contains("Next game: ") {
        assert!(
            result.contains(&format!("Next game: {name} ")),
            "{name} follows: {result}"
        );
    } else {
        let (_, rest) = result
            .split_once(&format!(". {name} "))
            .unwrap_or_else(|| panic!("{name} follows: {result}"));
        assert!(
            !rest.starts_with('+')
                && !rest
                    .trim_start_matches("· ")
                    .starts_with(char::is_lowercase),
            "{name} follows: {result}"
        );
        assert_eq!(player.app.world().rules(), before.rules(), "{result}");
    }
    true
}

/// Reloads, and checks that the same game comes back: whole if it was under way, and else anew.
fn check_reload(player: &mut Player) {
    let before = player.app.own_world().clone();
    let status = player.frame.status.clone();
    let was_editing = player.says("Editor: ") && player.levels().iter().any(|level| level.is_open);
    player.reload();
    let after = player.app.own_world();
    if is_underway(&before) {
        assert!(
            *after == before,
            "{status} came back as {}",
            player.frame.status
        );
    } else if before.steps() == 0 && before.seats() == 1 {
        assert_eq!(after.rules(), before.rules(), "{status}");
        assert_eq!(after.board(), before.board(), "{status}");
    } else {
        // The player may have changed the speed or the twists of the next game.
        let same_rules = |world: &World| (world.rules().goal, world.rules().wrap, world.seats());
        assert_eq!(same_rules(after), same_rules(&before), "{status}");
    }
    assert!(!was_editing || player.says("Editor: "));
}

fn keep_promises(seed: u64, inputs: u32) {
    let mut random = Random::seed_from_u64(seed);
    let keys: Vec<_> = KEYS.split(' ').collect();
    let links = [
        link_of(&mut played(3)),
        level::mode("rush").unwrap().to_code(),
        level::daily(Day::from_unix_seconds(NOW).previous()).to_code(),
        CampaignLevel::at(seed as usize * 5).level().to_code(),
        level_with_row(">>1..#..*.", "wrap = true").to_code(),
    ];
    let launch = Launch {
        entropy: seed,
        ..Launch::default()
    };
    let mut player = Player::launch(launch, save_after(seed as usize % 2 * 23));
    let mut results_checked = 0;
    for _ in 0..inputs {
        let input = match random.random_range(0..150) {
            0 => Input::Opened(links[random.random_range(0..links.len())].clone()),
            _ => random_input(&mut random, &mut player.window, &keys),
        };
        send_checked(&mut player, input);
        for _ in 0..pick(&mut random, &[0, 0, 0, 1, 1, 8]) {
            player.tick(&[], Duration::from_millis(99));
        }
        match random.random_range(0..120) {
            0 => check_reload(&mut player),
            1..30 => results_checked += u32::from(check_play_again(&mut player)),
            _ => {}
        }
    }
    assert!(results_checked > 10, "only {results_checked} results");
}

#[test]
fn no_game_is_lost_or_swapped_and_every_one_survives_a_reload() {
    std::thread::scope(|scope| {
        for seed in 0..4 {
            scope.spawn(move || keep_promises(seed, 12_000));
        }
    });
}
