//! What players of snake games complain about, and the right result of each.

use std::time::Duration;

use glam::ivec2;
use grass_snake::app::{Input, Pointer, Request};
use grass_snake::level::Level;
use grass_snake::sound::Cue;
use grass_snake::view::{Rect, WindowMetrics, hud};

use crate::player::*;

#[test]
fn garden_waits_for_any_direction_but_backward() {
    for (start, visited) in [
        ("Up", [4, 6]),
        ("S", [4, 8]),
        ("Right", [5, 7]),
        ("Space", [5, 7]),
    ] {
        let mut player = Player::in_mode("garden");
        player.press("Left");
        player.wait(60);
        player.expect("Ready. Score 0");
        assert_eq!(player.head(), ivec2(4, 7));
        player.press(start);
        player.take_steps(1);
        assert_eq!(player.visited, [visited]);
    }
}

#[test]
fn a_u_turn_within_one_step_is_no_suicide() {
    let mut player = Player::running("");
    player.press("Up");
    player.wait(1);
    player.press("Left");
    player.take_steps(2);
    assert_eq!(player.visited, [[5, 4], [4, 4]]);
    assert!(player.is_alive());
}

#[test]
fn two_turns_in_one_frame_keep_their_order() {
    let mut player = Player::running("");
    player.press("Up Right");
    player.take_steps(2);
    assert_eq!(player.visited, [[5, 4], [6, 4]]);
}

#[test]
fn a_reversal_is_ignored_and_takes_no_place_in_the_queue() {
    for row in ["...>>1....", "....>1...."] {
        let mut player = Player::on(level_with_row(row, "apples = 0"));
        player.press("Space Left Left Left Up Right Down");
        player.take_steps(3);
        assert_eq!(player.visited, [[5, 4], [6, 4], [6, 5]]);
    }
}

#[test]
fn of_ten_turns_in_one_step_three_are_made() {
    let mut player = Player::running("");
    player.press("Up Right Up Right Down Right Up Left Down Left");
    player.take_steps(5);
    assert_eq!(player.visited, [[5, 4], [6, 4], [6, 3], [6, 2], [6, 1]]);
}

#[test]
fn a_key_pressed_again_and_again_changes_nothing() {
    let (mut idle, mut busy) = (
        Player::running("wrap = true"),
        Player::running("wrap = true"),
    );
    for _ in 0..300 {
        idle.tick(&[], FRAME);
        busy.tick(&[key("Right")], FRAME);
    }
    assert_eq!(idle.visited, busy.visited);
    busy.press("Up");
    busy.take_steps(1);
    assert_eq!(busy.head().y, 4);
}

#[test]
fn keys_during_a_pause_do_not_steer() {
    let mut player = Player::running("");
    player.press("P Up Left Down W");
    player.expect("Paused");
    player.press("P");
    player.take_steps(1);
    assert_eq!(player.visited, [[6, 5]]);
}

#[test]
fn twenty_pauses_leave_the_speed_alone() {
    let mut player = Player::running("wrap = true");
    for pause in ["P", "Escape"].repeat(10) {
        player.press(pause);
        player.wait(5);
        player.press(pause);
        player.take_steps(1);
    }
    let before = player.steps();
    player.wait(810);
    assert!((99..=101).contains(&(player.steps() - before)));
}

#[test]
fn resuming_gives_time_to_find_the_snake() {
    let mut player = Player::running("");
    player.press("P P");
    player.wait(55);
    assert_eq!(player.steps(), 0);
    player.take_steps(1);
    assert!(
        player
            .heard
            .ends_with(&[Cue::Count, Cue::Count, Cue::Count, Cue::Go])
    );
}

#[test]
fn speed_does_not_depend_on_the_frame_rate() {
    for rate in [30, 60, 144] {
        let mut player = Player::running("wrap = true");
        (0..rate * 27 / 2).for_each(|_| player.tick(&[], Duration::from_secs(1) / rate));
        assert!(
            (99..=101).contains(&player.steps()),
            "{} steps at {rate} Hz",
            player.steps()
        );
    }
}

#[test]
fn a_stall_or_lost_focus_pauses_before_anything_moves() {
    let stall = Duration::from_secs(1);
    for (inputs, elapsed) in [
        (vec![], stall),
        (vec![key("Space")], stall),
        (vec![Input::FocusLost], 5 * FRAME),
    ] {
        let mut player = Player::running("");
        player.wait(2);
        let snake = player.snake_picture();
        player.tick(&inputs, elapsed);
        player.wait(30);
        player.expect("Paused");
        assert!(player.frame.still && player.snake_picture() == snake);
    }
}

#[test]
fn the_huds_button_and_a_right_click_pause_and_a_click_on_the_board_resumes() {
    let mut player = Player::running("");
    player.tap(
        Pointer::Mouse,
        player.middle(hud::buttons(&player.layout())[0]),
    );
    player.expect("Paused");
    player.tap(Pointer::Mouse, player.pixel(4.5, 5.5));
    player.expect("Playing");
    player.send(&[Input::RightClick]);
    player.expect("Paused");
}

#[test]
fn a_turn_just_too_late_still_saves_the_snake() {
    // The fifth step, which would be fatal, falls 607.5 ms after the start.
    for (late_ms, lives) in [(0, true), (70, true), (90, false)] {
        let mut player = Player::running("");
        (0..608 + late_ms).for_each(|_| player.tick(&[], Duration::from_millis(1)));
        player.press("Up");
        player.wait(3);
        assert_eq!(player.is_alive(), lives, "{late_ms} ms late");
    }
}

#[test]
fn eating_the_last_free_cell_wins() {
    let mut player = Player::on(Level::parse("map = '>1*'").unwrap());
    player.press("Right");
    player.finish();
    player.expect("You won. Score 1");
    assert!(player.heard.contains(&Cue::Win));
}

#[test]
fn turns_carry_across_a_wrapping_edge() {
    let map = format!("...1<<....\n{}", "..........\n".repeat(9));
    let mut player =
        Player::on(Level::parse(&format!("map = '''{map}'''\nrules.wrap = true")).unwrap());
    player.press("Up Right");
    player.take_steps(2);
    assert_eq!(player.visited, [[3, 9], [4, 9]]);
}

#[test]
fn a_head_halfway_across_a_wrapping_edge_shows_on_both_sides() {
    let mut player = Player::running("wrap = true");
    (0..607).for_each(|_| player.tick(&[], Duration::from_millis(1)));
    assert!(player.snake_shows_at(9.7, 5.5) && player.snake_shows_at(0.3, 5.5));
    assert!(!player.snake_shows_at(0.8, 5.5) && !player.snake_shows_at(10.3, 5.5));
}

#[test]
fn a_crashed_snake_keeps_its_length_and_stays_in_view() {
    let mut player = Player::running("");
    player.finish();
    let (snake, whole) = (player.snake_picture(), player.picture());
    assert!(
        [7.2, 8.5, 9.8]
            .iter()
            .all(|&x| player.snake_shows_at(x, 5.5))
    );
    let drawn: Vec<_> = snake
        .pixels()
        .zip(whole.pixels())
        .filter(|(own, _)| own.0 != [0, 0, 0, 255])
        .collect();
    let hidden = drawn.iter().filter(|(own, seen)| own != seen).count();
    assert!(
        hidden < drawn.len() / 20,
        "only the circling stars may cover it"
    );
}

#[test]
fn a_cell_that_would_kill_never_looks_empty() {
    let mut player = Player::on(level_with_row(".>>1*.......", "apples = 0\ngrowth = 5"));
    player.press("Right");
    player.take_steps(1);
    while player.app.world().snakes()[0].growing() > 0 {
        assert!(player.snake_shows_at(1.7, 5.5));
        player.wait(1);
    }
}

#[test]
fn mashed_keys_leave_the_result_up_long_enough_to_read() {
    let mut player = Player::running("");
    player.wait_until(|player| !player.is_alive());
    let mut shown = 0;
    while player.says("Game over") {
        shown += u32::from(player.says("Play again"));
        player.tick(&["Space", "Enter", "Up", "Down"].map(key), FRAME);
    }
    assert!(shown >= 30, "shown for {shown} frames");
}

#[test]
fn a_new_game_after_a_fast_one_is_as_new() {
    let (mut fresh, mut used) = (Player::in_mode("rush"), Player::in_mode("rush"));
    used.eat(6);
    assert!(used.app.world().step_ms() < fresh.app.world().step_ms());
    used.press("Up Left Down R");
    used.expect("Ready. Score 0");
    for player in [&mut fresh, &mut used] {
        player.press("Space");
        player.wait(30);
    }
    assert_eq!(used.app.world(), fresh.app.world());
    // All but the best score in the HUD.
    let on_board = |player: &Player| {
        let sprites = player
            .frame
            .sprites
            .iter()
            .filter(|sprite| sprite.area.max.y > 120);
        sprites.copied().collect::<Vec<_>>()
    };
    assert!(on_board(&used) == on_board(&fresh));
}

#[test]
fn a_resized_game_goes_on_and_is_all_in_view() {
    for mode in ["garden", "pocket", "rush"] {
        let mut player = Player::in_mode(mode);
        player.show_on(WindowMetrics::new(ivec2(2000, 1080), 3.0));
        player.eat(2);
        let world = player.app.world().clone();
        for (size, density) in [([1920, 1080], 3.0), ([500, 400], 1.0), ([3840, 2160], 1.0)] {
            player.show_on(WindowMetrics::new(size.into(), density));
            player.expect("Playing");
            assert_eq!(*player.app.world(), world);
            let (window, board) = (
                Rect::new(ivec2(0, 0), size.into()),
                world.board().size().as_vec2(),
            );
            assert!(!player.layout().scrolls, "{mode} at {size:?}");
            assert!(window.contains(player.pixel(0.0, 0.0).as_ivec2()));
            assert!(window.contains(player.pixel(board.x, board.y).as_ivec2()));
        }
    }
}

#[test]
fn one_seed_and_the_same_inputs_give_the_same_pictures() {
    let [first, second] = [0, 1].map(|_| {
        let mut player = Player::in_mode("orchard");
        player.eat(3);
        player.frame
    });
    assert_eq!(first, second);
}

#[test]
fn a_recording_plays_back_to_the_same_end() {
    let mut player = Player::in_mode("retro");
    player.eat(7);
    player.send(&[Input::Closing]);
    let recorded = player
        .requests
        .iter()
        .rev()
        .find_map(|request| match request {
            Request::Record(text) => Level::parse(text).ok(),
            _ => None,
        });
    let mut viewer = Player::on(recorded.unwrap());
    viewer.take_steps(player.steps());
    viewer.wait(60);
    assert_eq!(viewer.app.world(), player.app.world());
}

#[test]
fn bites_climb_in_a_quick_run_and_m_mutes() {
    let mut player = Player::on(level_with_row(">>1***....", "apples = 0"));
    player.press("Right");
    player.take_steps(3);
    assert_eq!(player.heard, [Cue::Bite(0), Cue::Bite(1), Cue::Bite(2)]);
    assert!(player.frame.volume.effects > 0.0 && player.frame.volume.music > 0.0);
    player.press("M");
    assert_eq!(player.frame.volume, Default::default());
}
