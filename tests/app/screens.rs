//! Only the top screen gets input, and every screen does what it says.

use glam::ivec2;
use grass_snake::app::{Input, Launch};
use grass_snake::save::Save;
use grass_snake::view::WindowMetrics;

use crate::editor::{YARD, editing};
use crate::menus::{PAGES, open};
use crate::player::*;
use crate::replays::{link_of, played, watching};

fn with_keys(bindings: &[(&str, &str)]) -> Player {
    let mut save = Save::default();
    for &(action, key) in bindings {
        save.settings.keys.insert(action.into(), key.into());
    }
    Player::launch(Launch::default(), save)
}

fn level_names(player: &Player) -> Vec<String> {
    let name = |code: &str| grass_snake::level::Level::from_code(code).unwrap().name;
    player
        .levels()
        .iter()
        .map(|level| name(&level.code))
        .collect()
}

#[test]
fn game_keys_do_not_reach_a_game_under_a_menu() {
    for &(name, path) in PAGES {
        let mut player = Player::in_mode("garden");
        player.eat(2);
        open(&mut player, path);
        let world = player.app.own_world().clone();
        player.press("R H B Z P");
        player.wait(120);
        player.send(&[Input::Closing]);
        assert_eq!(*player.app.own_world(), world, "{name}");
        let runs = player.runs();
        assert!(
            runs.len() == 1 && runs[0].unfinished && !runs[0].flags.assisted,
            "{name}"
        );
    }
}

#[test]
fn the_pause_panel_takes_only_the_keys_that_it_shows() {
    let mut player = Player::in_mode("garden");
    player.eat(1);
    player.press("P H");
    player.send(&[Input::Closing]);
    assert!(!player.runs()[0].flags.assisted);
}

#[test]
fn a_key_on_a_button_presses_that_button_even_if_it_is_space() {
    let mut player = with_keys(&[("rewind", "Space")]);
    player.eat(2);
    player.finish();
    player.press("Space");
    player.expect("Playing");
    assert!(player.steps() > 0);

    let mut player = with_keys(&[("menu", "Space")]);
    player.eat(1);
    player.press("P Space");
    player.expect("Menu: Resume");
}

#[test]
fn the_editor_names_a_key_only_if_it_works() {
    let mut player = with_keys(&[("up", "L"), ("mute", "T")]);
    open(&mut player, &["Level editor", "New level"]);
    player.press("R");
    player.expect("Rectangle [R]");
    let line = player
        .app
        .targets()
        .into_iter()
        .map(|target| target.centre().as_vec2())
        .find(|&at| {
            player.send(&[Input::Pointer(
                grass_snake::app::Pointer::Mouse,
                grass_snake::app::PointerPhase::Move,
                at,
            )]);
            player.says("Line")
        });
    assert!(line.is_some() && !player.says("[L]"));
}

#[test]
fn turning_the_phone_pauses_but_a_browser_bar_does_not() {
    let mut player = Player::in_mode("garden");
    player.show_on(WindowMetrics::new(ivec2(390, 844), 1.0));
    player.eat(1);
    player.show_on(WindowMetrics::new(ivec2(390, 790), 1.0));
    player.expect("Playing");
    player.show_on(WindowMetrics::new(ivec2(844, 390), 1.0));
    player.expect("Paused");
}

#[test]
fn left_at_the_end_of_a_replay_goes_one_step_back_and_stays() {
    let mut viewer = watching(&link_of(&mut played(4)));
    viewer.wait_until(|viewer| viewer.says("Game over"));
    let last = viewer.steps();
    viewer.press("Left");
    viewer.wait(120);
    viewer.expect("Paused");
    assert_eq!(viewer.steps(), last - 1);
}

#[test]
fn a_level_named_like_a_mode_keeps_its_name_and_is_marked_as_custom() {
    let mut player = editing(&YARD.replace("Yard", "Orchard"));
    player.press("Q");
    player.choose("Orchard");
    player.choose("Play");
    player.expect("Custom level \"Orchard\".");
}

#[test]
fn a_duplicate_gets_a_number_after_its_whole_name() {
    for (name, duplicate) in [
        ("2048", "2048 2"),
        ("Area51", "Area51 2"),
        ("Maze 2", "Maze 3"),
        ("Year 2048", "Year 2048 2"),
    ] {
        let mut player = editing(&YARD.replace("Yard", name));
        player.press("Q");
        player.choose(name);
        player.choose("Duplicate");
        assert_eq!(level_names(&player), [name, duplicate]);
    }
}

#[test]
fn an_unchanged_copy_of_a_friends_level_is_in_my_levels() {
    let mut player = Player::in_mode("garden");
    player.send(&[Input::Opened(YARD.into())]);
    open(&mut player, &["Level editor", "Edit a copy"]);
    player.press("Q");
    player.focus("Yard");
    assert_eq!(level_names(&player), ["Yard"]);
}

#[test]
fn what_another_window_stores_or_deletes_shows_at_once() {
    let mut player = editing(YARD);
    player.press("Q");
    player.choose("Yard");
    player.send(&[Input::StoredLevels(Vec::new())]);
    player.expect("My levels: New level");
    player.press("Down");
    player.expect("Edit a copy");

    player.press("Escape");
    player.choose("Replays");
    player.send(&[
        Input::StoredRuns(played(2).runs()),
        key("Down"),
        key("Down"),
    ]);
    player.expect("Garden, best 2");
}

#[test]
fn a_screen_that_only_waits_goes_to_sleep_and_wakes_on_input() {
    let ready = Player::in_mode("garden");
    let mut menu = Player::in_mode("garden");
    open(&mut menu, &[]);
    let mut map = Player::in_mode("garden");
    open(&mut map, &["Campaign"]);
    let mut ended_replay = watching(&link_of(&mut played(1)));
    ended_replay.wait_until(|viewer| viewer.says("Game over"));
    for mut player in [ready, played(1), menu, map, ended_replay] {
        player.press("Tab");
        player.wait(19 * 60);
        player.send(&[Input::Clock(NOW + 19)]);
        assert!(!player.frame.still, "{}", player.frame.status);
        player.wait(4 * 60);
        let picture = player.frame.sprites.clone();
        player.wait(30);
        assert!(
            player.frame.still && player.frame.sprites == picture,
            "{}",
            player.frame.status
        );
        player.press("Tab");
        assert!(!player.frame.still);
    }
}

#[test]
fn a_game_and_a_demo_never_sleep() {
    let mut demo = Player::in_mode("garden");
    open(&mut demo, &["Demo"]);
    for mut player in [Player::running("wrap = true"), demo] {
        player.wait(30 * 60);
        player.take_steps(10);
        assert!(!player.frame.still);
    }
}

#[test]
fn a_demo_that_can_get_no_further_ends_and_says_so() {
    let walled_off = "rules.apples = 0\nmap = '''\n......###\n>>1...#*#\n......###'''";
    let mut player = Player::on(grass_snake::level::Level::parse(walled_off).unwrap());
    open(&mut player, &["Demo"]);
    player.wait_until(|player| player.frame.still);
    player.expect("no further");
}
