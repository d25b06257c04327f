//! Several players at one screen.

use glam::{Vec2, vec2};
use grass_snake::app::{Input, PadButton, Pointer, PointerPhase};
use grass_snake::level::Level;
use grass_snake::rules::{Direction, Outcome};

use crate::menus::open;
use crate::player::*;

fn lobby() -> Player {
    let mut player = Player::in_mode("garden");
    open(&mut player, &["Party"]);
    player
}

fn headings(player: &Player) -> Vec<Direction> {
    player
        .app
        .world()
        .snakes()
        .iter()
        .map(|snake| snake.heading())
        .collect()
}

/// The rows of the lobby follow the button to go back.
fn row(player: &Player, index: usize) -> Vec2 {
    player.app.targets()[1 + index].centre().as_vec2()
}

#[test]
fn players_join_by_pressing_a_direction_and_each_steers_their_own_snake() {
    let mut player = lobby();
    player.send(&[
        key("D"),
        key("A"),
        key("K"),
        Input::Pad(2, PadButton::Left),
        key("Up"),
        key("Kp8"),
    ]);
    player.press("Enter");
    player.expect("Playing");
    assert_eq!(player.app.world().seats(), 4);
    player.wait(130);
    assert_eq!(player.steps(), 0, "the countdown comes first");

    let before = headings(&player);
    let turns: Vec<_> = before.iter().map(|heading| heading.left()).collect();
    let pads = [
        PadButton::Up,
        PadButton::Right,
        PadButton::Down,
        PadButton::Left,
    ];
    player.send(&[
        key(["W", "D", "S", "A"][turns[0] as usize]),
        Input::Pad(2, pads[turns[2] as usize]),
        Input::Pad(0, pads[turns[1] as usize]),
    ]);
    player.take_steps(1);
    assert_eq!(
        headings(&player),
        [turns[0], before[1], turns[2], before[3]]
    );
    player.send(&[
        key(["I", "L", "K", "J"][turns[1] as usize]),
        key(&format!("{:?}", turns[3])),
        key("R"),
    ]);
    player.take_steps(1);
    assert_eq!(headings(&player), turns);
}

#[test]
fn two_fingers_share_the_screen() {
    let mut player = lobby();
    for index in [4, 5, 0] {
        player.tap(Pointer::Finger(0), row(&player, index));
    }
    let turns = [0, 1].map(|seat| headings(&player)[seat].right());
    let swipes = |stroke, reach: f32| {
        let starts = [vec2(200.0, 400.0), vec2(700.0, 400.0)];
        [0, 1].map(|seat| {
            Input::Pointer(
                Pointer::Finger(seat as u64),
                stroke,
                starts[seat] + turns[seat].offset().as_vec2() * reach,
            )
        })
    };
    player.send(
        &[
            swipes(PointerPhase::Down, 0.0),
            swipes(PointerPhase::Move, 40.0),
        ]
        .concat(),
    );
    player.take_steps(1);
    assert_eq!(headings(&player), turns);
}

#[test]
fn rounds_add_up_to_a_match_that_sets_no_record_and_replays() {
    let mut player = lobby();
    // Alone, and never steering, against the bot that fills the second seat.
    player.press("Enter");
    for verdict in [
        "Round to Tiger. Next round",
        "Round to Tiger. Next round",
        "Tiger wins! Rematch",
        "Round to Tiger",
    ] {
        player.wait_until(|player| player.says("Game over") && player.says("Tiger"));
        player.wait(40);
        player.expect(verdict);
        let (_, end) = Level::parse_and_play(
            &grass_snake::level::unpack(&player.last_finished_run().code).unwrap(),
        )
        .unwrap();
        assert_eq!(end, *player.app.world());
        player.press("Enter");
    }
    assert!(player.save().best.is_empty() && player.save().totals.games == 0);
}

#[test]
fn people_who_crash_together_draw() {
    let mut player = lobby();
    player.press("W I Enter");
    player.wait_until(|player| player.says("A draw"));
    assert_eq!(player.app.world().outcome(), Outcome::Draw);
}

#[test]
fn each_game_ends_with_bots_alone() {
    for goal in 0..4 {
        let mut player = lobby();
        for index in [4, 5, 5, 6, 6, 6]
            .into_iter()
            .chain([1].repeat(goal))
            .chain([0])
        {
            player.tap(Pointer::Mouse, row(&player, index));
        }
        assert_eq!(player.app.world().seats(), 3);
        while !player.says("Next round") {
            player.tick(&[], 6 * FRAME);
        }
        assert!(player.steps() > 10);
    }
}

#[test]
fn a_snake_keeps_the_skin_that_the_lobby_showed() {
    let mut player = lobby();
    player.press("W");
    player.tap(Pointer::Mouse, row(&player, 6));
    player.expect("Tiger: Easy bot");
    player.tap(Pointer::Mouse, row(&player, 0));
    player.wait_until(|player| player.says("Round to Tiger"));
}
