//! Best scores, totals and notices.

use grass_snake::app::Input;
use grass_snake::level;
use grass_snake::save::{Save, Speed};
use grass_snake::sound::Cue;

use crate::player::*;

#[test]
fn a_best_is_saved_with_the_meal_that_sets_it_for_that_mode_and_speed() {
    let mut save = Save::default();
    save.settings.speed = Speed::Slow;
    save.raise_best("garden".parse().unwrap(), Speed::Slow, 2);
    let mut player = Player::with_save(level::mode("garden").unwrap(), save);
    player.eat(2);
    assert!(!player.heard.contains(&Cue::Record));
    player.eat(2);
    assert_eq!(
        player
            .heard
            .iter()
            .filter(|&&cue| cue == Cue::Record)
            .count(),
        1
    );
    assert_eq!(
        [Speed::Slow, Speed::Normal]
            .map(|speed| player.save().best("garden".parse().unwrap(), speed)),
        [4, 0]
    );
}

#[test]
fn totals_count_each_game_once_however_it_ends() {
    let mut player = Player::in_mode("garden");
    player.eat(3);
    let mut steps = player.steps();
    player.press("P P P R R");
    player.eat(1);
    player.finish();
    steps += player.steps();
    player.send(&[Input::Closing]);
    let totals = player.save().totals;
    assert_eq!(
        (totals.games, totals.apples, totals.longest, totals.wins),
        (2, 4, 6, 0)
    );
    assert_eq!((totals.steps, totals.play_ms), (steps, 135 * steps));
}

#[test]
fn a_level_that_only_calls_itself_garden_sets_no_record_there() {
    let mut level = level::mode("garden").unwrap();
    level.rules.points = 1000;
    let mut player = Player::on(level);
    player.eat(1);
    player.press("R");
    player.expect("Score 0. Best 1000");
    assert!(player.save().best.is_empty());
}

#[test]
fn without_storage_play_goes_on_and_the_best_holds() {
    let mut player = Player::in_mode("garden");
    player.eat(2);
    player.send(&[
        Input::Stored(Box::default()),
        Input::Notice("Storage is full.".into()),
    ]);
    player.expect("Playing. Score 2. Best 2. Storage is full.");
    player.press("R");
    player.wait(500);
    assert_eq!(player.frame.status, "Ready. Score 0. Best 2. Garden.");
}

#[test]
fn another_windows_best_shows_in_this_one() {
    let mut other = Save::default();
    other.raise_best("garden".parse().unwrap(), Speed::Normal, 40);
    let mut player = Player::in_mode("garden");
    player.send(&[Input::Stored(Box::new(other))]);
    player.expect("Best 40");
}
