//! Steering keys go by position, and a key that the screen names is the key with that label.

use grass_snake::app::{Input, Key};
use grass_snake::rules::Direction;

use crate::menus::open;
use crate::player::*;

/// Pairs of a US position and its label.
const GERMAN: &str = "Y Z, Z Y";
const FRENCH: &str = "Q A, W Z, A Q, Z W, Semicolon M, M Comma";
const COLEMAK: &str =
    "E F, R P, T G, Y J, U L, I U, O Y, P Semicolon, S R, D S, F T, G D, J N, K E, L I, N K";

fn with_layout(layout: &str) -> Player {
    let mut player = Player::in_mode("garden");
    for pair in layout.split(", ") {
        let [position, label] =
            [0, 1].map(|index| Key::from_name(pair.split(' ').nth(index).unwrap()).unwrap());
        player.send(&[Input::KeyLabel { position, label }]);
    }
    player
}

/// The key that the Keys menu names for each action.
fn named_keys(player: &mut Player) -> Vec<String> {
    open(player, &["Settings", "Controls", "Keys"]);
    let mut keys = Vec::new();
    for _ in 0..12 {
        keys.push(
            player
                .frame
                .status
                .rsplit(": ")
                .next()
                .unwrap()
                .trim_end_matches('.')
                .into(),
        );
        player.press("Down");
    }
    player.press("Escape Escape Escape Escape");
    keys
}

#[test]
fn the_keys_in_the_wasd_positions_steer_and_every_named_key_works() {
    for (layout, steering) in [(GERMAN, "WASD"), (FRENCH, "ZQSD"), (COLEMAK, "WARS")] {
        let mut player = with_layout(layout);
        let keys = named_keys(&mut player);
        assert_eq!(keys[..4].concat(), steering);
        assert!(
            (1..12).all(|index| !keys[..index].contains(&keys[index])),
            "{keys:?}"
        );

        for (key, direction) in keys.iter().zip([
            Direction::Up,
            Direction::Left,
            Direction::Down,
            Direction::Right,
        ]) {
            player.press(key);
            player.take_steps(1);
            assert_eq!(player.app.world().snakes()[0].heading(), direction);
        }
        player.finish();
        player.press(&keys[6]);
        assert!(player.is_alive(), "{} rewinds", keys[6]);
        player.press(&keys[5]);
        player.expect("Ready");
    }
}

#[test]
fn a_guest_steers_with_the_keys_in_the_ijkl_positions() {
    let mut player = with_layout(COLEMAK);
    open(&mut player, &["Party"]);
    player.press("U Down");
    player.focus("River");
    player.expect("River: UNEI");
}
