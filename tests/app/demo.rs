//! The bot in the game.

use grass_snake::level::Level;
use grass_snake::save::{Save, Speed};

use crate::menus::open;
use crate::player::*;

#[test]
fn a_demo_fills_the_board_in_seconds_and_the_paused_game_comes_back() {
    let mut player = Player::in_mode("garden");
    player.eat(3);
    player.press("P");
    let (world, save) = (player.app.world().clone(), player.save());
    open(&mut player, &["Demo"]);
    player.press("Up Up Up Up Up Up Up Up");
    player.wait(300);
    player.expect("Won. Score 252. Demo");
    player.press("Escape");
    player.expect("Paused. Score 3");
    assert_eq!((player.app.world(), player.save()), (&world, save));
}

#[test]
fn the_bots_moves_do_not_depend_on_the_frame_rate() {
    let [slow, fast] = [FRAME * 5, FRAME / 3].map(|frame| {
        let mut player = Player::in_mode("garden");
        open(&mut player, &["Demo"]);
        player.press("Up Up Up Up Up Up Up Up");
        while !player.says("Won.") {
            player.tick(&[], frame);
        }
        player.app.world().clone()
    });
    assert_eq!(slow, fast);
}

#[test]
fn the_bot_plays_behind_the_menu_unless_a_game_is_paused() {
    for (keys, moves) in [("Backspace", true), ("Space P Backspace", false)] {
        let mut player = Player::in_mode("garden");
        player.press(keys);
        let before = player.picture();
        player.wait(20);
        assert_eq!(
            (player.picture() != before, !player.frame.still),
            (moves, moves)
        );
        assert_eq!(player.steps(), 0);
    }
}

#[test]
fn the_snake_changes_hands_one_cell_at_a_time_with_no_jump() {
    for speed in [Speed::Normal, Speed::Step] {
        let mut save = Save::default();
        save.settings.speed = speed;
        let mut player = Player::with_save(grass_snake::level::mode("garden").unwrap(), save);
        let eye = |player: &Player| {
            snake_sprites(&player.frame.sprites)
                .last()
                .unwrap()
                .area
                .centre()
        };
        for turn in 0..60 {
            let (mut inputs, frames) = (
                vec![key("B")],
                if turn % 2 == 0 {
                    9 + turn
                } else {
                    1 + turn * 7 % 63
                },
            );
            for _ in 0..frames {
                let before = eye(&player);
                player.tick(&std::mem::take(&mut inputs), FRAME);
                assert!(
                    (eye(&player) - before).as_vec2().length() <= 20.0,
                    "{speed:?}, turn {turn}"
                );
            }
        }
        let is_next = |pair: &[[i32; 2]]| {
            (pair[0][0] - pair[1][0]).abs() + (pair[0][1] - pair[1][1]).abs() == 1
        };
        assert!(
            player.is_alive()
                && player.visited.len() > 100
                && player.visited.windows(2).all(is_next)
        );
    }
}

#[test]
fn help_sets_no_record_and_leaves_the_honest_part_standing() {
    for help in ["B", "H"] {
        let mut player = Player::in_mode("garden");
        player.eat(2);
        let plain = player.frame.sprites.len();
        player.press(help);
        assert!(player.frame.sprites.len() > plain);
        player.play_until(|player| player.says("Score 6"));
        player.press("R");
        assert_eq!(
            player.save().best("garden".parse().unwrap(), Speed::Normal),
            2
        );
        let marked = player.runs().into_iter().map(|run| {
            (
                run.score,
                Level::from_code(&run.code).unwrap().flags().assisted,
            )
        });
        assert_eq!(marked.collect::<Vec<_>>(), [(2, false), (6, true)]);
    }
}
