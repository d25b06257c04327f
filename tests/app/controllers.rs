//! Mouse, touch, gamepad and rebound keys.

use std::time::Duration;

use glam::{Vec2, ivec2, vec2};
use grass_snake::app::{Input, PadButton, Pointer, PointerPhase};
use grass_snake::save::{Dpad, Save, Settings, Speed};
use grass_snake::view::{Hand, ScreenLayout, Tray};

use crate::player::*;

const FINGER: Pointer = Pointer::Finger(7);

fn with_settings(change: impl Fn(&mut Settings)) -> Player {
    let mut save = Save::default();
    change(&mut save.settings);
    Player::with_save(field(""), save)
}

/// A drag through `corners`, a few pixels at a time.
fn drag(player: &mut Player, corners: &[Vec2]) {
    let mut inputs = vec![Input::Pointer(FINGER, PointerPhase::Down, corners[0])];
    for leg in corners.windows(2) {
        let points = (1..=10).map(|i| leg[0].lerp(leg[1], i as f32 / 10.0));
        inputs.extend(points.map(|point| Input::Pointer(FINGER, PointerPhase::Move, point)));
    }
    player.send(&inputs);
}

#[test]
fn a_click_steers_by_the_longer_axis_and_behind_makes_a_u_turn() {
    for (x, y, visited) in [
        (9.0, 4.0, [6, 5]),
        (6.5, 1.0, [5, 4]),
        (5.0, 8.0, [5, 6]),
        (1.0, 4.5, [5, 4]),
        (5.6, 5.4, [6, 5]),
    ] {
        let mut player = Player::on(field(""));
        player.tap(Pointer::Mouse, player.pixel(x, y));
        player.take_steps(1);
        assert_eq!(player.visited, [visited], "pointing at {x}, {y}");
    }
}

#[test]
fn a_held_pointer_leads_the_head_to_its_cell_from_any_side() {
    for (x, y) in [(8, 1), (1, 1), (1, 5), (6, 9), (0, 8), (9, 9), (5, 0)] {
        let mut player = Player::on(field(""));
        player.send(&[Input::Pointer(
            Pointer::Mouse,
            PointerPhase::Down,
            player.pixel(x as f32 + 0.5, y as f32 + 0.5),
        )]);
        player.wait_until(|player| player.head() == ivec2(x, y) || !player.is_alive());
        let shortest = (ivec2(x, y) - 5).abs().element_sum() as u64;
        assert!(
            player.is_alive() && player.steps() <= shortest + 2,
            "to {x}, {y}: {:?}",
            player.visited
        );
    }
}

#[test]
fn a_released_mouse_does_not_steer() {
    let mut player = Player::on(field(""));
    player.tap(Pointer::Mouse, player.pixel(9.0, 5.5));
    player.send(&[Input::Pointer(
        Pointer::Mouse,
        PointerPhase::Move,
        player.pixel(5.5, 0.0),
    )]);
    player.take_steps(2);
    assert_eq!(player.visited, [[6, 5], [7, 5]]);
}

#[test]
fn one_drag_chains_turns_before_the_finger_lifts() {
    let mut player = Player::on(field(""));
    drag(
        &mut player,
        &[
            vec2(400.0, 400.0),
            vec2(404.0, 350.0),
            vec2(350.0, 345.0),
            vec2(353.0, 300.0),
        ],
    );
    player.take_steps(3);
    assert_eq!(player.visited, [[5, 4], [4, 4], [4, 3]]);
}

#[test]
fn a_long_slanted_swipe_is_one_turn_and_a_wobbly_tap_is_none() {
    let mut player = Player::running("");
    drag(&mut player, &[vec2(400.0, 400.0), vec2(405.0, 394.0)]);
    player.take_steps(1);
    drag(
        &mut player,
        &[vec2(400.0, 400.0), vec2(430.0, 360.0), vec2(480.0, 320.0)],
    );
    player.take_steps(3);
    assert_eq!(player.visited, [[6, 5], [6, 4], [6, 3], [6, 2]]);
}

#[test]
fn the_dpad_stands_on_either_side_and_a_thumb_may_roll_over_it() {
    for (dpad, hand) in [(Dpad::Left, Hand::Left), (Dpad::Right, Hand::Right)] {
        let mut player = with_settings(|settings| settings.dpad = dpad);
        let centre = player.middle(
            ScreenLayout::new(player.window, ivec2(10, 10), Some(Tray::Dpad(hand)))
                .dpad
                .unwrap(),
        );
        assert_eq!(centre.x < 480.0, hand == Hand::Left);
        drag(
            &mut player,
            &[centre + vec2(0.0, -56.0), centre + vec2(-56.0, 0.0)],
        );
        player.take_steps(2);
        assert_eq!(player.visited, [[5, 4], [4, 4]]);
    }
}

#[test]
fn two_buttons_turn_left_and_right_of_the_heading() {
    let tap = |x| Input::Pointer(FINGER, PointerPhase::Down, vec2(x, 400.0));
    let pads = [PadButton::LeftShoulder, PadButton::RightShoulder].map(|pad| Input::Pad(0, pad));
    for [left, right] in [[key("Left"), key("D")], [tap(100.0), tap(800.0)], pads] {
        let mut player = with_settings(|settings| settings.two_buttons = true);
        player.send(&[left.clone(), left, right]);
        player.take_steps(3);
        assert_eq!(player.visited, [[5, 4], [4, 4], [4, 3]]);
    }
}

#[test]
fn a_gamepad_plays_pauses_and_starts_again() {
    let mut player = Player::on(field(""));
    player.send(&[PadButton::Up, PadButton::Left, PadButton::Start].map(|pad| Input::Pad(0, pad)));
    player.expect("Paused");
    player.send(&[Input::Pad(0, PadButton::Confirm)]);
    player.finish();
    assert_eq!(player.visited[..2], [[5, 4], [4, 4]]);
    player.send(&[Input::Pad(0, PadButton::Confirm)]);
    player.expect("Ready");
}

#[test]
fn at_the_step_speed_each_press_moves_one_cell() {
    let mut player = with_settings(|settings| settings.speed = Speed::Step);
    player.press("Right Right Up");
    player.wait(200);
    assert_eq!(player.visited, [[6, 5], [7, 5], [7, 4]]);
    assert!(
        player.snake_shows_at(7.5, 4.1) && !player.snake_shows_at(7.5, 3.8),
        "it rests in the middle"
    );
    player.press("P");
    assert_eq!(
        (player.save().totals.steps, player.save().totals.play_ms),
        (3, 0)
    );
}

#[test]
fn at_the_step_speed_no_press_is_lost_when_they_come_faster_than_steps() {
    let mut save = Save::default();
    save.settings.speed = Speed::Step;
    let mut player = Player::with_save(field("wrap = true"), save);
    for _ in 0..30 {
        player.press("Right");
        player.tick(&[], Duration::from_millis(35));
        player.tick(&[], Duration::from_millis(35));
    }
    player.wait(200);
    assert_eq!(player.steps(), 30);
}

#[test]
fn keys_can_be_rebound_for_a_french_layout() {
    let mut player = Player::on(field(""));
    player.press("Escape");
    player.choose("Settings");
    player.choose("Controls");
    player.choose("Keys");
    for (action, new) in [("Up", "Z"), ("Left", "Q"), ("Mute", "P")] {
        player.choose(action);
        player.press(new);
        player.expect(&format!("{action}: {new}"));
    }
    let mut player = Player::with_save(field(""), player.save());
    player.press("W");
    player.expect("Ready");
    player.press("Z Q");
    player.take_steps(2);
    assert_eq!(player.visited, [[5, 4], [4, 4]]);
    player.press("M");
    player.expect("Paused");
}
