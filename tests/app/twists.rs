//! Twists and portals as they are chosen, seen and heard.

use grass_snake::level::{self, Level, Speed};
use grass_snake::rules::{Twist, Twists};
use grass_snake::sound::Cue;
use grass_snake::view::blit;

use crate::menus::open;
use crate::player::*;

pub fn twisted(twist: Twist) -> Player {
    Player::on(
        level::mode("garden")
            .unwrap()
            .with_twists(Twists::default().with(twist))
            .unwrap(),
    )
}

#[test]
fn chosen_twists_combine_are_saved_and_have_their_own_best() {
    let mut player = Player::in_mode("rush");
    open(&mut player, &["Twists", "Night", "Keys", "Play"]);
    assert_eq!(
        Vec::from_iter(player.app.world().rules().twists.iter()),
        [Twist::Keys, Twist::Night]
    );
    player.play_until(|player| player.says("Score 1."));
    player.press("R");
    assert_eq!(
        ["rush", "rush+keys+night"]
            .map(|key| player.save().best(key.parse().unwrap(), Speed::Normal)),
        [0, 1]
    );
    let next = player.relaunch();
    next.expect("Best 1");
    assert_eq!(next.app.world().rules(), player.app.world().rules());
}

#[test]
fn a_twist_switches_off_one_that_it_does_not_go_with_and_says_so() {
    let pairs = Twist::ALL
        .iter()
        .flat_map(|&one| Twist::ALL.map(|other| Twists::from_iter([one, other])));
    let (one, other) = pairs.filter_map(Twists::conflict).next().unwrap();
    let mut player = Player::in_mode("garden");
    open(
        &mut player,
        &["Twists", &format!("{one:?}"), &format!("{other:?}")],
    );
    player.expect("do not go together");
    assert_eq!(player.save().settings.twists, Twists::default().with(other));
}

#[test]
fn a_surprise_is_a_different_set_each_time() {
    let mut player = Player::in_mode("garden");
    let mut sets = Vec::new();
    for _ in 0..5 {
        open(&mut player, &["Twists", "Surprise me"]);
        player.expect("Ready");
        sets.push(player.app.world().rules().twists);
    }
    sets.dedup();
    assert!(sets.len() >= 4 && sets.iter().all(|set| set.iter().count() >= 2));
}

#[test]
fn the_body_slides_into_one_portal_and_out_of_the_other() {
    let mut player = Player::on(level_with_row(">>>1.A..A......", "apples = 0"));
    let area = |player: &Player| {
        player
            .snake_picture()
            .pixels()
            .filter(|pixel| pixel.0 != [0, 0, 0, 255])
            .count() as f32
    };
    let whole = area(&player);
    player.press("Right");
    let mut on_both_sides = 0;
    while player.steps() < 7 {
        player.wait(3);
        on_both_sides +=
            u32::from(player.snake_shows_at(4.9, 5.5) && player.snake_shows_at(9.1, 5.5));
        // The portals are painted in a skin, so they are in the picture too.
        let portals = 2.0 * 380.0 * 4.0;
        assert!(
            (area(&player) - whole).abs() < 0.08 * (whole - portals),
            "at step {}",
            player.steps()
        );
    }
    assert!(on_both_sides >= 8 && player.heard.contains(&Cue::Twist(Twist::Portals)));
}

#[test]
fn after_a_swap_the_snake_covers_the_same_ground_and_waits_a_moment() {
    let mut player = Player::on(level_with_row(
        "..>>>1.*..",
        "apples = 0\ntwists = ['twin']",
    ));
    player.press("Right");
    player.take_steps(2);
    assert!(player.snake_shows_at(3.8, 5.5) && player.snake_shows_at(7.2, 5.5));
    player.wait(20);
    assert_eq!(player.steps(), 2);
    player.take_steps(1);
    assert_eq!(player.head().to_array(), [2, 5]);
}

#[test]
fn at_night_an_apple_far_from_the_head_cannot_be_seen_until_the_game_is_over() {
    let red = |player: &Player| {
        let at = player.pixel(15.5, 5.5).as_uvec2();
        blit(&player.frame.sprites, player.window.size).get_pixel(at.x, at.y)[0]
    };
    let mut player = Player::on(level_with_row(
        ">>1............*",
        "apples = 0\ntwists = ['night']",
    ));
    player.press("Up");
    assert!(red(&player) < 40);
    player.wait_until(|player| !player.is_alive());
    player.wait(30);
    assert!(red(&player) > 150);
}

#[test]
fn a_peaceful_snake_rests_at_a_wall_and_goes_on_when_turned() {
    let mut player = Player::on(
        Level::parse("map = '''\n.....\n>>1.#\n.....'''\nrules.twists = ['peaceful']").unwrap(),
    );
    player.press("Right");
    player.wait(80);
    let head = |player: &Player| {
        snake_sprites(&player.frame.sprites)
            .last()
            .unwrap()
            .area
            .centre()
    };
    let resting = head(&player);
    for _ in 0..20 {
        player.wait(1);
        assert!((head(&player) - resting).abs().max_element() <= 4);
    }
    player.press("Up");
    player.wait_until(|player| player.head().to_array() == [3, 0]);
}

#[test]
fn the_autopilot_scores_under_every_twist() {
    for twist in Twist::ALL {
        let mut player = twisted(twist);
        player.press("B");
        player.wait_until(|player| player.says("Score 5."));
    }
}
