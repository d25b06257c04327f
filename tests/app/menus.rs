//! Menus, modes and settings.

use glam::{IVec2, ivec2};
use grass_snake::app::{Input, Launch, PadButton, Pointer, Request};
use grass_snake::level::{self, MODES};
use grass_snake::rules::Twist;
use grass_snake::save::Save;
use grass_snake::view::{Rect, WindowMetrics, art, hud};

use crate::player::*;

pub const SIZES: [[i32; 2]; 4] = [[360, 640], [844, 390], [1280, 720], [3840, 2160]];

/// Each menu, and the items that lead to it from the main one.
pub const PAGES: &[(&str, &[&str])] = &[
    ("main", &[]),
    ("map", &["Campaign"]),
    ("modes", &["Modes"]),
    ("custom", &["Modes", "Custom"]),
    ("settings", &["Settings"]),
    ("look", &["Settings", "Look"]),
    ("keys", &["Settings", "Controls", "Keys"]),
    ("data", &["Settings", "Your data"]),
    ("twists", &["Twists"]),
    ("party", &["Party"]),
    ("rebind", &["Settings", "Controls", "Keys", "Up"]),
    ("records", &["Records"]),
    ("replays", &["Replays"]),
    ("demo", &["Demo"]),
    ("levels", &["Level editor"]),
    ("editor", &["Level editor", "New level"]),
];

pub fn open(player: &mut Player, path: &[&str]) {
    player.press("Backspace");
    path.iter().for_each(|item| player.choose(item));
}

#[test]
fn the_main_menu_is_one_input_from_the_board_a_pause_and_the_result() {
    let stages: [fn(&mut Player); 3] = [
        |_| {},
        |player| player.press("Up P"),
        |player| {
            player.press("Up");
            player.finish();
        },
    ];
    for reach in stages {
        for input in [key("Backspace"), Input::Pad(0, PadButton::Back)] {
            let mut player = Player::in_mode("garden");
            reach(&mut player);
            player.send(&[input]);
            player.expect("Menu: ");
        }
    }
    let mut player = Player::in_mode("garden");
    player.tap(
        Pointer::Finger(0),
        player.middle(hud::buttons(&player.layout())[0]),
    );
    player.expect("Menu: ");
}

#[test]
fn a_game_opens_on_the_last_mode_played_and_starts_with_one_input() {
    for mode in MODES {
        let level = level::mode(mode).unwrap();
        let mut player = Player::in_mode("garden");
        open(&mut player, &["Modes", &level.name]);
        player.expect("Ready");
        let mut next = Player::launch(Launch::default(), player.save());
        assert_eq!(*next.app.world().rules(), level.rules);
        next.press("Space");
        next.take_steps(2);
        assert!(next.is_alive());
    }
}

#[test]
fn every_mode_and_twist_has_a_picture() {
    for name in MODES.into_iter().chain(Twist::ALL.map(Twist::name)) {
        assert!(art::VIGNETTES.contains(&name), "add {name} to vignettes.rs");
    }
}

#[test]
fn a_paused_game_survives_a_walk_through_the_menus() {
    let mut player = Player::in_mode("garden");
    player.eat(2);
    let world = player.app.world().clone();
    player.press("P");
    open(&mut player, &["Modes"]);
    player.focus("Speed");
    player.press("Right Escape");
    player.choose("Resume");
    player.expect("Playing");
    assert_eq!(*player.app.world(), world);
}

#[test]
fn speeds_change_the_time_of_a_step() {
    let mut player = Player::in_mode("garden");
    open(&mut player, &["Modes"]);
    player.focus("Speed");
    player.press("Left");
    assert_eq!(player.app.world().step_ms(), 189);
    player.press("Right Right");
    player.expect("Speed: Fast");
    assert_eq!(player.app.world().step_ms(), 95);
}

#[test]
fn a_custom_game_has_the_chosen_size_and_rules() {
    let mut player = Player::in_mode("garden");
    open(&mut player, &["Modes", "Custom"]);
    player.press("Right Down Left Down Right Right Down Right Down Enter");
    player.choose("Play");
    let (world, rules) = (player.app.world(), player.app.world().rules());
    assert_eq!(
        (
            world.board().size(),
            world.apples().len(),
            rules.growth,
            rules.wrap
        ),
        (ivec2(25, 12), 3, 2, true)
    );
}

#[test]
fn pocket_is_cut_to_the_screen_until_it_starts() {
    let mut player = Player::in_mode("pocket");
    let board = |player: &Player| player.app.world().board().size();
    player.show_on(WindowMetrics::new(ivec2(844, 390), 1.0));
    assert!(board(&player).x > 2 * board(&player).y - 4);
    player.show_on(WindowMetrics::new(ivec2(360, 740), 1.0));
    assert_eq!(board(&player), ivec2(17, 26));
}

#[test]
fn meadow_scrolls_to_keep_the_head_in_view() {
    let mut player = Player::in_mode("meadow");
    assert!(player.layout().scrolls);
    player.press("Space");
    while player.is_alive() {
        let head = *snake_sprites(&player.frame.sprites).last().unwrap();
        assert!(
            Rect::new(IVec2::ZERO, player.window.size)
                .grown(-40)
                .contains(head.area.centre())
        );
        player.wait(1);
    }
    assert!(player.steps() > 24, "it left the first screenful");
}

#[test]
fn settings_reach_the_platform() {
    let mut player = Player::in_mode("garden");
    open(&mut player, &["Settings"]);
    player.press("Right Right Right Down Left Down Enter");
    assert_eq!(
        (player.frame.volume.effects, player.frame.volume.music),
        (1.0, 0.4)
    );
    assert!(player.requests.contains(&Request::FullScreen(true)));
    let next = Player::launch(Launch::default(), player.save());
    assert!(next.requests.contains(&Request::FullScreen(true)));
}

#[test]
fn reduced_motion_follows_the_system_unless_it_is_set() {
    for (setting, system, shakes) in [
        (None, false, true),
        (None, true, false),
        (Some(false), true, true),
        (Some(true), false, false),
    ] {
        let mut save = Save::default();
        save.settings.reduced_motion = setting;
        let mut player = Player::with_save(field(""), save);
        player.send(&[Input::PrefersReducedMotion(system), key("Space")]);
        let ground = player.frame.sprites[0];
        player.wait_until(|player| !player.is_alive());
        player.wait(1);
        assert_eq!(
            player.frame.sprites[0] != ground,
            shakes,
            "{setting:?}, {system}"
        );
    }
}

#[test]
fn every_menu_fits_the_safe_area_with_targets_that_a_finger_can_hit() {
    for (size, density) in SIZES
        .into_iter()
        .flat_map(|size| [(size, 1.0), (size, 2.625), (size, 3.0)])
        .filter(|&(size, density)| size[0] < 1000 || density == 1.0)
    {
        let mut window =
            WindowMetrics::new((IVec2::from(size).as_vec2() * density).as_ivec2(), density);
        if density == 3.0 {
            // A notch on the short side, and a home bar.
            window.safe.min += if size[0] > size[1] {
                ivec2(141, 0)
            } else {
                ivec2(0, 141)
            };
            window.safe.max.y -= 63;
        }
        for &(name, path) in PAGES {
            let mut player = Player::in_mode("garden");
            player.show_on(window);
            open(&mut player, path);
            check_targets(&player, name);
        }
        let mut player = Player::in_mode("pocket");
        player.show_on(window);
        check_targets(&player, "the board");
        player.press("Up P");
        check_targets(&player, "pause");
        player.press("P");
        player.finish();
        check_targets(&player, "result");
        for (keys, name) in [
            ("Right Enter", "offer"),
            ("Right Enter", "share"),
            ("Escape Left Enter", "replay"),
        ] {
            player.press(keys);
            check_targets(&player, name);
        }
    }
}

fn check_targets(player: &Player, name: &str) {
    let (targets, window) = (player.app.targets(), player.window);
    assert!(!targets.is_empty());
    for (index, &target) in targets.iter().enumerate() {
        let at = format!("{name} on {window:?}: {target:?}");
        assert!(
            target.size().min_element() as f32 >= (44.0 * window.density).floor(),
            "too small in {at}"
        );
        assert_eq!(target.within(window.safe), target, "cut off in {at}");
        assert!(
            targets[..index]
                .iter()
                .all(|other| other.within(target).is_empty()),
            "overlap in {at}"
        );
    }
}

#[test]
fn a_finger_can_reach_every_item_on_a_screen_so_small_that_it_needs_pages() {
    let mut player = Player::in_mode("garden");
    player.show_on(WindowMetrics::new(ivec2(720, 720), 2.0));
    open(&mut player, &["Modes"]);
    // The first two targets are the buttons to go back and to turn the page.
    player.tap(
        Pointer::Finger(0),
        player.app.targets()[1].centre().as_vec2(),
    );
    let is_in_focus = |mode| player.says(&format!("Modes: {}", level::mode(mode).unwrap().name));
    let first = MODES.into_iter().position(is_in_focus).unwrap();
    assert!(first > 0, "the page has not turned");
    player.tap(
        Pointer::Finger(0),
        player.app.targets()[3].centre().as_vec2(),
    );
    assert_eq!(player.save().settings.mode.name(), MODES[first + 1]);
}

#[test]
fn the_menu_key_works_in_mid_game_and_the_game_waits() {
    let mut player = Player::running("");
    player.press("Backspace");
    player.expect("Paused. Score 0. Best 0. Menu: Resume");
}

#[test]
fn enter_and_the_arrows_are_never_bound() {
    let mut player = Player::in_mode("garden");
    open(&mut player, &["Settings", "Controls", "Keys", "Up"]);
    player.press("Down");
    player.expect("The arrow keys always steer");
    player.press("Enter");
    player.expect("Keys: Up: W");
}
