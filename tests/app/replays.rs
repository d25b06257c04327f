//! Watching, racing, rewinding, sharing and continuing.

use glam::{ivec2, vec2};
use grass_snake::app::{Input, Launch, Pointer, PointerPhase, Request};
use grass_snake::level::{self, Day, Level, ScoreKey};
use grass_snake::rules::World;
use grass_snake::save::{Save, Speed};

use crate::menus::open;
use crate::player::*;

/// A Garden game in which `meals` apples were eaten, at its result.
pub fn played(meals: u32) -> Player {
    let mut player = Player::in_mode("garden");
    player.eat(meals);
    player.finish();
    player
}

pub fn link_of(player: &mut Player) -> String {
    player.press("Right Enter Right Enter");
    player.choose("Copy a link to the run");
    player.copied()
}

pub fn watching(link: &str) -> Player {
    let mut viewer = Player::in_mode("rush");
    viewer.send(&[Input::Opened(link.into())]);
    viewer.press("Enter");
    viewer
}

fn world_at(link: &str, step: u64) -> World {
    let level = Level::from_code(link).unwrap();
    let mut world = level.world(level.seed().unwrap());
    let mut playback = level::Playback::new(&level.replay.as_ref().unwrap().moves);
    while world.steps() < step && playback.step(&mut world) {}
    world
}

#[test]
fn a_link_offers_its_run_with_the_score_that_its_moves_earn() {
    let mut player = played(6);
    let end = player.app.world().clone();
    let link = link_of(&mut player);
    assert!(link.starts_with(&format!("{ADDRESS}#")));
    let (first, second) = link.split_at(60);
    let mut viewer = Player::in_mode("rush");
    viewer.send(&[Input::Opened(format!("Beat this: {first}\n{second}."))]);
    viewer.expect("Watch. Garden");
    viewer.wait(30);
    viewer.press("Enter");
    assert_eq!(viewer.steps(), 0);
    viewer.wait_until(|viewer| viewer.says("Game over"));
    assert_eq!(*viewer.app.world(), end);
    assert_eq!(viewer.save(), Save::default(), "watching sets no record");
}

#[test]
fn the_viewer_pauses_steps_scrubs_and_hurries() {
    let mut player = Player::in_mode("garden");
    player.play_until(|player| player.says("Score 20"));
    player.crash();
    let link = link_of(&mut player);
    let mut viewer = watching(&link);
    viewer.take_steps(10);
    viewer.press("Space");
    viewer.wait_until(|viewer| viewer.frame.still);
    assert_eq!(viewer.steps(), 10);
    viewer.press("Right Right");
    viewer.wait(60);
    viewer.press("Left");
    assert_eq!(*viewer.app.world(), world_at(&link, 11));

    let (track, total) = (viewer.app.targets()[3], world_at(&link, u64::MAX).steps());
    let drag = |stroke, x: i32| {
        Input::Pointer(
            Pointer::Mouse,
            stroke,
            vec2(x as f32, track.centre().y as f32),
        )
    };
    viewer.send(&[drag(PointerPhase::Down, track.max.x - 1)]);
    assert_eq!(viewer.steps(), total);
    viewer.send(&[drag(PointerPhase::Up, track.centre().x)]);
    assert!(viewer.steps().abs_diff(total / 2) <= 1);
    assert_eq!(*viewer.app.world(), world_at(&link, viewer.steps()));

    let before = viewer.steps();
    viewer.press("Up Up Up Up Up Up Up Up Space");
    viewer.wait(8);
    assert!(
        (63..=65).contains(&(viewer.steps() - before)),
        "64 times as fast"
    );
}

#[test]
fn a_ghost_runs_on_the_same_seed_and_the_lead_is_shown() {
    let mut rival = played(5);
    let mut racer = watching(&link_of(&mut rival));
    racer.press("Escape Down Enter");
    racer.expect("Ready. Score 0. Best 0. Tied");
    racer.eat(2);
    racer.wait(1);
    racer.expect("Tied");
    assert_eq!(
        racer.visited[racer.visited.len() - 5..],
        rival.visited[racer.steps() as usize - 5..][..5]
    );
    assert!(racer.frame.sprites.iter().any(|sprite| sprite.stippled));

    // The player circles while the ghost goes on eating.
    let turns = ["Up", "Left", "Down", "Right"];
    racer.press("R");
    for turn in turns.repeat(rival.visited.len() / 4 + 1) {
        racer.press(turn);
        racer.take_steps(1);
    }
    racer.expect(&format!(
        "{} behind",
        world_at(&rival.copied(), u64::MAX).snakes()[0].score()
    ));
}

#[test]
fn a_rewound_game_goes_on_as_practice_and_sets_no_record() {
    let mut player = played(3);
    let (crash, save) = (player.steps(), player.save());
    player.press("Z");
    assert!(player.is_alive() && player.steps() == crash - 23);
    player.eat(5);
    player.finish();
    player.expect("sets no record");
    assert_eq!(player.save(), save);
    assert_eq!(player.runs().len(), 2, "the crashed run stands as well");
    assert!(
        Level::from_code(&link_of(&mut player))
            .unwrap()
            .flags()
            .practice
    );
}

#[test]
fn a_game_that_was_open_comes_back_paused_and_counts_once() {
    for leaving in [Input::Closing, Input::FocusLost] {
        let mut player = Player::in_mode("retro");
        player.eat(4);
        player.send(&[leaving]);
        let mut next = player.relaunch();
        next.expect("Paused. Score 4");
        assert_eq!(next.app.world(), player.app.world());
        next.press("P");
        next.eat(1);
        next.press("R");
        assert_eq!(
            (next.save().totals.games, next.save().totals.apples),
            (1, 5)
        );
        assert_eq!(next.save().best("retro".parse().unwrap(), Speed::Normal), 5);
        next.relaunch().expect("Ready");
    }
}

#[test]
fn the_last_twenty_runs_are_kept_and_the_best_is_never_dropped() {
    let mut player = played(4);
    let best = player.app.world().snakes()[0].score();
    for _ in 0..25 {
        player.press("R Up");
        player.take_steps(2);
    }
    player.press("R");
    assert_eq!(player.runs().len(), 21);
    let mut next = player.relaunch();
    open(&mut next, &["Replays"]);
    next.press("Down Down");
    next.expect(&format!("Garden, best {best}"));
    next.press("Enter Enter");
    next.wait_until(|viewer| viewer.says(&format!("Game over. Score {best}")));
}

#[test]
fn a_bad_link_names_its_cause_and_touches_nothing() {
    let link = link_of(&mut played(3));
    let cases = [
        (&link[..link.len() - 30], "cut off"),
        ("format = 9\nsize = '5x5'", "format 9"),
        ("Dear diary", "level"),
    ];
    for (text, cause) in cases {
        let mut player = Player::in_mode("garden");
        player.eat(1);
        player.press("P");
        let (world, save, runs) = (player.app.world().clone(), player.save(), player.runs());
        player.send(&[Input::Opened(text.into())]);
        player.expect(cause);
        assert_eq!(
            (player.app.world(), player.save(), player.runs()),
            (&world, save, runs)
        );
    }
}

#[test]
fn an_error_about_one_link_does_not_outlast_the_next() {
    let link = link_of(&mut played(1));
    let mut player = Player::in_mode("garden");
    player.send(&[
        Input::Opened(link[..link.len() - 30].into()),
        Input::Opened("format = 9".into()),
    ]);
    player.expect("format 9");
    player.send(&[Input::Opened(link)]);
    assert!(player.frame.status.ends_with("Watch. Garden"));
}

#[test]
fn a_race_ends_with_the_ghosts_score() {
    let mut rival = played(2);
    let score = rival.app.world().snakes()[0].score();
    let mut racer = watching(&link_of(&mut rival));
    racer.press("Escape Down Enter Up");
    racer.finish();
    racer.expect(&format!("The ghost scored {score}."));
}

#[test]
fn a_modes_name_is_shown_only_for_its_own_board_and_rules() {
    let mut forged = Level::from_code(&link_of(&mut played(1))).unwrap();
    forged.rules.points = 99;
    let mut viewer = Player::in_mode("garden");
    viewer.send(&[Input::Opened(forged.to_code())]);
    viewer.expect("Watch. Custom level");
}

#[test]
fn a_paused_game_waits_under_a_replay() {
    let link = link_of(&mut played(2));
    let mut player = Player::in_mode("rush");
    player.eat(2);
    let world = player.app.world().clone();
    player.send(&[Input::Opened(link)]);
    player.wait(100);
    player.press("Escape");
    player.expect("Paused. Score 2");
    assert_eq!(*player.app.world(), world);
}

#[test]
fn the_daily_follows_the_date_and_gives_a_result_with_the_streak() {
    let (today, mut save) = (Day::from_unix_seconds(NOW), Save::default());
    save.raise_best(ScoreKey::Daily(today.previous()), Speed::Normal, 3);
    save.settings.speed = Speed::Fast;
    let mut player = Player::with_save(level::mode("garden").unwrap(), save);
    open(&mut player, &["Modes", "Daily"]);
    let daily = level::daily(today);
    assert_eq!(*player.app.world(), daily.world(daily.seed().unwrap()));
    player.play_until(|player| player.app.world().snakes()[0].score() > 0);
    player.crash();
    player.expect("2 days in a row");
    player.press("Down Enter Enter");
    let (result, score) = (player.copied(), player.app.world().snakes()[0].score());
    assert!(
        result.contains("Daily 2027-01-02")
            && result.contains(&format!("🍎 {score} in"))
            && result.contains("2 days")
    );
    assert!(result.ends_with("?mode=daily") && result.len() < 140);
}

#[test]
fn splits_are_timed_against_the_best() {
    let mut save = Save::default();
    save.settings.timer = true;
    let mut player = Player::with_save(level::mode("garden").unwrap(), save);
    let mut times = Vec::new();
    for detour in [0, 2] {
        player.press("R");
        for turn in ["Up", "Left", "Down", "Right"].repeat(detour) {
            player.press(turn);
            player.take_steps(1);
        }
        player.play_until(|player| player.app.world().snakes()[0].meals() == 25);
        times.push(player.app.world().time_ms());
        player.crash();
    }
    let gap = times[1].abs_diff(times[0]) / 100;
    player.expect(&format!(
        "({}{}.{})",
        if times[1] < times[0] { '-' } else { '+' },
        gap / 10,
        gap % 10
    ));
}

#[test]
fn a_level_link_has_no_moves_and_a_file_has_a_safe_name() {
    let mut level = field("");
    level.name = "../<b>Mine</b>".into();
    let mut player = Player::launch(
        Launch {
            level: Some(level),
            ..Launch::default()
        },
        Save::default(),
    );
    player.press("Space");
    player.finish();
    link_of(&mut player);
    player.choose("Copy a link to the level");
    let shared = Level::from_code(&player.copied()).unwrap();
    assert_eq!(
        (shared.name.as_str(), shared.size(), &shared.replay),
        ("../<b>Mine</b>", ivec2(10, 10), &None)
    );
    player.choose("Save the run");
    assert!(
        matches!(player.requests.last(), Some(Request::Download { name, .. }) if name == "snake-b-mine-b.toml")
    );
}

#[test]
fn a_best_that_was_left_unfinished_is_not_dropped_either() {
    let mut player = Player::in_mode("garden");
    player.eat(3);
    player.send(&[Input::Closing]);
    for entropy in 1..25 {
        let launch = Launch {
            level: level::mode("garden"),
            runs: player.runs(),
            entropy,
            ..Launch::default()
        };
        player = Player::launch(launch, player.save());
        player.press("Up");
        player.take_steps(1);
        player.send(&[Input::Closing]);
    }
    assert_eq!(player.runs().len(), 21);
    assert!(player.runs().iter().any(|run| run.score == 3));
}
