//! Nothing is lost to a crash, a full store or another device.

use grass_snake::app::{Input, Launch, Request};
use grass_snake::level::{self, Level, Speed};
use grass_snake::rules::{Cell, Rules};
use grass_snake::save::{Save, StoredLevel};

use crate::editor::{YARD, editing};
use crate::menus::open;
use crate::player::*;
use crate::replays::played;

fn recordings(player: &Player) -> usize {
    player
        .requests
        .iter()
        .filter(|request| matches!(request, Request::Record(_)))
        .count()
}

fn export(player: &mut Player) -> Input {
    open(player, &["Settings", "Your data", "Export"]);
    let download = player
        .requests
        .iter()
        .rev()
        .find_map(|request| match request {
            Request::Download { name, text } => Some(Input::OpenedFile {
                name: name.clone(),
                text: text.clone(),
            }),
            _ => None,
        });
    player.press("Escape Escape Escape");
    download.unwrap()
}

#[test]
fn a_game_that_is_killed_at_any_moment_loses_at_most_five_seconds() {
    let mut player = Player::running("wrap = true");
    for _ in 0..60 {
        player.wait(23);
        let lost_ms = player.app.world().time_ms() - player.relaunch().app.world().time_ms();
        assert!(lost_ms <= 5000, "{lost_ms} ms");
    }
    assert_eq!(player.runs().len(), 1);
    assert_eq!(player.save().totals.games, 1);
}

#[test]
fn a_launch_without_a_move_records_nothing() {
    let mut player = Player::in_mode("garden");
    player.send(&[Input::Closing]);
    assert_eq!(recordings(&player), 0);

    player.eat(1);
    player.reload();
    player.expect("Paused. Score 1");
    player.send(&[Input::Closing]);
    assert_eq!(recordings(&player), 0, "the continued game has no new move");
}

#[test]
fn three_games_after_the_clock_is_set_back_are_three_runs() {
    let mut player = Player::in_mode("garden");
    let mut play = |games: usize, now: u64| {
        player.send(&[Input::Clock(now)]);
        for _ in 0..games {
            player.press("Up");
            player.take_steps(1);
            player.press("R");
        }
        player.runs()
    };
    play(20, NOW);
    let runs = play(3, NOW - 86_400);
    assert_eq!(runs.iter().filter(|run| run.unix_seconds < NOW).count(), 3);
}

#[test]
fn done_says_that_a_level_is_not_stored_and_offers_a_file() {
    let mut player = editing(YARD);
    player.press("Up Space");
    player.send(&[Input::UnstoredLevels(vec![player.levels()[0].id])]);
    player.expect("Not stored!");
    player.press("Q");
    player.expect("Not stored: Save as a file");
    player.press("Enter");
    assert!(
        matches!(player.requests.last(), Some(Request::Download { text, .. }) if text.contains('#'))
    );
    player.choose("Leave anyway");
    player.focus("Yard");
    player.expect("not stored");
}

#[test]
fn a_pasted_level_does_not_silently_replace_one_that_is_not_stored() {
    let mut player = editing(YARD);
    player.press("Up Space");
    player.send(&[Input::UnstoredLevels(vec![player.levels()[0].id])]);
    player.send(&[Input::Opened("size = \"9x9\"".into())]);
    player.expect("Not stored: Save as a file");
    assert_eq!(player.levels().len(), 1);
}

#[test]
fn an_import_adds_everything_once_and_lowers_nothing() {
    let mut laptop = editing(YARD);
    laptop.press("Q Escape Escape");
    laptop.eat(2);
    laptop.press("R");
    laptop.eat(1);
    let paused = laptop.app.world().clone();
    let file = export(&mut laptop);

    let mut phone = Player::launch(
        Launch {
            entropy: 77,
            ..Launch::default()
        },
        Save::default(),
    );
    phone.eat(5);
    phone.press("R");
    phone.send(std::slice::from_ref(&file));
    phone.expect("2 replays and 1 level.");
    let after_one = (phone.save(), phone.runs(), phone.levels());
    phone.send(&[file]);
    phone.expect("0 replays and 0 levels.");
    assert_eq!((phone.save(), phone.runs(), phone.levels()), after_one);
    assert_eq!(
        phone.save().best("garden".parse().unwrap(), Speed::Normal),
        5
    );

    phone.reload();
    phone.expect("Ready");
    open(&mut phone, &["Replays", "Garden"]);
    assert_eq!(*phone.app.world(), paused);

    laptop.send(&[export(&mut phone)]);
    laptop.expect("1 replay and 0 levels.");
    assert_eq!(
        laptop.save().best("garden".parse().unwrap(), Speed::Normal),
        5
    );
}

#[test]
fn an_export_that_is_cut_short_is_refused_and_changes_nothing() {
    let Input::OpenedFile { text, .. } = export(&mut played(2).relaunch()) else {
        unreachable!()
    };
    let mut player = Player::in_mode("garden");
    player.send(&[Input::Opened(text[..text.len() - 40].into())]);
    assert!(!player.says("Imported"));
    assert_eq!(
        (player.save(), player.runs()),
        (Save::default(), Vec::new())
    );
}

#[test]
fn only_a_player_with_progress_in_storage_that_may_be_erased_is_reminded_once() {
    for (games, is_temporary, is_reminded) in
        [(12, true, true), (3, true, false), (12, false, false)]
    {
        let mut save = Save::default();
        save.totals.games = games;
        let mut player = Player::launch(Launch::default(), save);
        player.send(&[Input::StorageIsTemporary(is_temporary)]);
        assert_eq!(player.says("export it"), is_reminded);
        player.reload();
        player.send(&[Input::StorageIsTemporary(is_temporary)]);
        assert!(!player.says("export it"));
    }
}

#[test]
fn a_file_can_be_picked_wherever_one_can_be_pasted() {
    for path in [
        &["Replays", "Open a file"][..],
        &["Level editor", "Open a file"],
        &["Settings", "Your data", "Import"],
    ] {
        let mut player = Player::in_mode("garden");
        open(&mut player, path);
        assert_eq!(player.requests.last(), Some(&Request::PickFile));
    }
    let mut player = Player::in_mode("garden");
    open(&mut player, &["Level editor"]);
    player.send(&[Input::OpenedFile {
        name: "Pond.txt".into(),
        text: ".#....\n>>1...\n......".into(),
    }]);
    player.expect("Editor: Pond");
}

#[test]
fn my_levels_lists_from_summaries_and_adds_those_that_older_levels_lack() {
    let mut level = Level::empty(Cell::new(1000, 600), Rules::default());
    level.name = "Steppe".into();
    let old = StoredLevel {
        id: 1,
        code: level.to_code(),
        ..StoredLevel::default()
    };
    let newer = StoredLevel {
        id: 2,
        code: "from a newer version".into(),
        ..StoredLevel::default()
    };
    let mut player = Player::launch(
        Launch {
            levels: vec![old, newer.clone()],
            ..Launch::default()
        },
        Save::default(),
    );
    open(&mut player, &["Level editor"]);
    player.focus("Steppe. 1000×600");
    assert_eq!(player.levels()[0], newer);

    // With a summary, the list does not look at the code at all.
    let mut summarised = player.levels().pop().unwrap();
    summarised.code = level::mode("garden").unwrap().to_code();
    let summarised = StoredLevel::parse(1, summarised.to_string().as_bytes()).unwrap();
    let mut player = Player::launch(
        Launch {
            levels: vec![summarised],
            ..Launch::default()
        },
        Save::default(),
    );
    open(&mut player, &["Level editor"]);
    player.focus("Steppe. 1000×600");
}

#[test]
fn an_import_does_not_revive_a_game_that_has_been_finished_since() {
    let mut player = Player::in_mode("garden");
    player.eat(1);
    let file = export(&mut player);
    player.reload();
    player.press("P");
    player.finish();
    player.send(&[file]);
    player.expect("added 0 replays");
}
