//! A game keeps its kind, its name and its records through menus, links and reloads.

use grass_snake::app::{Input, Launch, Request};
use grass_snake::bot::Bot;
use grass_snake::level::{self, CampaignLevel, Cursor, Day, Level, SkinId, Speed};
use grass_snake::rules::Twist;
use grass_snake::save::Save;

use crate::campaign::{follow, win};
use crate::menus::open;
use crate::player::*;
use crate::replays::{link_of, played, watching};

const MAZE: &str = "name = 'Maze'\nmap = '''
.........
.......#.
>>1......
.........
.........'''";

/// Takes two steps and pauses.
fn begin(player: &mut Player) {
    player.press("Space");
    player.take_steps(2);
    player.press("P");
}

/// Continues the first game under Replays.
fn continue_stored(player: &mut Player) {
    open(player, &["Replays"]);
    player.press("Down Down");
    player.expect("Continue");
    player.press("Enter");
}

fn race_against(link: &str) -> Player {
    let mut racer = watching(link);
    racer.press("Escape Down Enter");
    racer
}

/// Two people in a match of last alive, with the first on the arrows and the second on WASD.
fn match_of_two(save: Save) -> Player {
    let mut player = Player::launch(Launch::default(), save);
    open(&mut player, &["Party"]);
    player.press("Up W Enter");
    player
}

/// Has one seat of `match_of_two` run into the fence while the other plays well.
fn lose_round(player: &mut Player, loser: usize) {
    let mut bot = Bot::new(player.app.world(), 1 - loser);
    while player.app.world().winner().is_none() {
        let turn = bot.choose(player.app.world());
        let keys = [["W", "D", "S", "A"], ["Up", "Right", "Down", "Left"]][loser];
        player.press(keys[turn as usize]);
        player.take_steps(1);
    }
    player.wait(90);
}

#[test]
fn a_continued_game_is_played_again_as_itself_whatever_mode_is_current() {
    let daily = level::daily(Day::from_unix_seconds(NOW));
    let fast_rush = level::mode("rush").unwrap().at_speed(Speed::Fast);
    for (level, name) in [
        (fast_rush, "Rush · fast"),
        (daily, "Daily 2027-01-02"),
        (Level::parse(MAZE).unwrap(), "Maze"),
    ] {
        let mut player = Player::launch(
            Launch {
                level: Some(level),
                ..Launch::default()
            },
            Save::default(),
        );
        begin(&mut player);
        let paused = player.app.world().clone();
        open(&mut player, &["Modes", "Retro"]);
        player.reload();
        player.expect("Ready. Score 0. Best 0. Retro.");

        continue_stored(&mut player);
        assert_eq!(*player.app.world(), paused);
        player.press("P");
        player.crash();
        player.expect(&format!("Play again. {name} · "));
        player.press("Enter");
        player.expect(&format!(". {name}."));
        assert_eq!(player.app.world().rules(), paused.rules());
        assert_eq!(player.app.world().board(), paused.board());
    }
}

#[test]
fn a_paused_game_waits_while_another_is_played() {
    let link = link_of(&mut played(2));
    let leavings: [&dyn Fn(&mut Player); 5] = [
        &|player| open(player, &["Modes", "Retro"]),
        &|player| open(player, &["Party", "Start"]),
        &|player| player.send(&[Input::Opened(MAZE.into())]),
        &|player| player.send(&[Input::Opened(link.clone()), key("Down"), key("Enter")]),
        &|player| {
            open(player, &["Campaign"]);
            player.press("Enter");
        },
    ];
    for leave in leavings {
        let mut player = Player::in_mode("rush");
        begin(&mut player);
        let paused = player.app.world().clone();
        leave(&mut player);
        player.expect("waits under Replays");
        assert_ne!(*player.app.world(), paused);
        continue_stored(&mut player);
        assert_eq!(*player.app.world(), paused);
    }
}

#[test]
fn continuing_one_game_makes_the_other_wait() {
    let mut player = Player::in_mode("rush");
    begin(&mut player);
    let rush = player.app.world().clone();
    open(&mut player, &["Modes", "Retro"]);
    begin(&mut player);
    let retro = player.app.world().clone();
    for expected in [&rush, &retro, &rush] {
        continue_stored(&mut player);
        assert_eq!(player.app.world(), expected);
        assert_eq!(player.runs().len(), 2);
    }
    assert_eq!(player.save().totals.games, 2);
}

#[test]
fn twists_that_change_after_a_crash_are_named_and_played() {
    let mut player = played(1);
    open(&mut player, &["Twists", "Night"]);
    player.press("Escape Escape");
    player.expect("Play again. Garden · ");
    player.expect("Next game: Garden + night");
    player.press("Enter");
    player.expect("Garden + night.");
    assert!(player.app.world().rules().twists.contains(Twist::Night));
}

#[test]
fn twists_that_are_on_are_named_wherever_a_game_is_chosen() {
    let mut save = Save::default();
    save.settings.twists = [Twist::Twin, Twist::Night].into_iter().collect();
    for path in [
        &["Modes"][..],
        &["Modes", "Custom"],
        &["Party"],
        &["Party", "Start"],
    ] {
        let mut player = Player::launch(Launch::default(), save.clone());
        open(&mut player, path);
        player.expect("Twists: Twin, Night");
    }
}

#[test]
fn a_custom_game_like_garden_has_gardens_name_and_record() {
    let mut save = Save::default();
    save.settings.custom.width = 17;
    let mut player = Player::launch(Launch::default(), save);
    open(&mut player, &["Modes", "Custom", "Play"]);
    player.expect("Garden.");
    player.eat(2);
    player.press("R");
    let garden = "garden".parse().unwrap();
    assert_eq!(Vec::from_iter(player.save().best.into_keys()), [garden]);
    assert_eq!(player.runs()[0].key, Some(garden));
    assert_eq!(player.runs()[0].title, "Garden");
}

#[test]
fn a_link_with_several_starts_has_one_snake_however_it_is_opened() {
    let level = Level::parse("map = '''\n>>1....\n.......\n....2<<'''").unwrap();
    let launched = Player::on(level.clone());
    let mut pasted = Player::in_mode("garden");
    pasted.send(&[Input::Opened(level.to_code())]);
    for player in [launched, pasted] {
        assert_eq!(player.app.world().snakes().len(), 1);
    }
}

#[test]
fn the_address_is_forgotten_once_the_player_has_moved_or_moved_on() {
    let has_forgotten = |player: &Player| player.requests.contains(&Request::ForgetAddress);
    let mut player = Player::in_mode("rush");
    open(&mut player, &["Settings"]);
    assert!(!has_forgotten(&player));
    player.press("Escape Escape");
    begin(&mut player);
    assert!(has_forgotten(&player));

    let link = Level::from_code(&link_of(&mut played(1))).unwrap();
    for keys in ["Escape", "Down Enter"] {
        let mut viewer = Player::on(link.clone());
        assert!(!has_forgotten(&viewer));
        viewer.press(keys);
        assert!(has_forgotten(&viewer), "{keys}");
    }
}

#[test]
fn a_game_that_a_link_displaced_waits_and_does_not_spring_back() {
    let mut player = Player::in_mode("retro");
    begin(&mut player);
    let mut player = player.relaunch_with(Launch {
        level: level::mode("rush"),
        ..Launch::default()
    });
    player.press("Space");
    player.finish();
    player.reload();
    player.expect("Ready. Score 0. Best 0. Rush.");
    continue_stored(&mut player);
    player.expect("Paused");
}

#[test]
fn a_level_that_is_waiting_or_over_survives_a_reload_and_leaves_nothing_behind() {
    let mut player = Player::in_mode("garden");
    player.send(&[Input::Opened(MAZE.into())]);
    let waiting = player.app.world().clone();
    player.reload();
    assert_eq!(*player.app.world(), waiting);
    player.press("Space");
    player.finish();
    player.reload();
    player.expect("Ready. Score 0. Best 0. Maze.");
    open(&mut player, &["Modes", "Rush"]);
    player.reload();
    assert_eq!(
        Vec::from_iter(player.runs().iter().map(|run| run.unfinished)),
        [false]
    );
}

#[test]
fn a_race_survives_a_reload_with_its_ghost() {
    let mut racer = race_against(&link_of(&mut played(5)));
    racer.reload();
    racer.expect("Tied");
    for turn in ["Up", "Left", "Down", "Right"].repeat(8) {
        racer.press(turn);
        racer.take_steps(1);
    }
    racer.press("P");
    racer.expect(" behind");
    let status = racer.frame.status.clone();
    racer.reload();
    assert_eq!(racer.frame.status, status);
    assert!(racer.frame.sprites.iter().any(|sprite| sprite.stippled));
    racer.press("P");
    racer.finish();
    racer.expect("The ghost wins");
}

#[test]
fn a_recording_without_the_dead_end_marker_keeps_its_apples_in_a_race_and_a_rewind() {
    let notch = glam::ivec2(4, 0);
    let file = "map = '''\n####.####\n#.......#\n#.>1....#\n#.......#\n#########'''
        replay = { seed = 22, moves = ['2D'] }";
    let recording = Level::parse(file).unwrap();
    let mut racer = race_against(&recording.to_code());
    assert_eq!(racer.app.world().apples(), [notch]);
    racer.reload();
    assert_eq!(racer.app.world().apples(), [notch]);
    racer.press("Right");
    racer.take_steps(1);
    racer.press("P");
    racer.reload();
    assert_eq!(racer.steps(), 1);
    assert_eq!(racer.app.world().apples(), [notch]);
    racer.press("P");
    racer.finish();
    racer.press("Z");
    assert!(racer.is_alive());
    assert_eq!(racer.app.world().apples(), [notch]);
}

#[test]
fn a_match_survives_a_reload_within_a_round_and_between_rounds() {
    let mut player = match_of_two(Save::default());
    lose_round(&mut player, 1);
    player.expect("Round to River");
    player.reload();
    player.press("P");
    player.take_steps(2);
    let world = player.app.world().clone();
    player.reload();
    assert_eq!(*player.app.world(), world);
    player.press("P");
    lose_round(&mut player, 1);
    player.press("Enter");
    lose_round(&mut player, 1);
    player.expect("River wins! Rematch");
}

#[test]
fn a_match_that_waits_under_replays_shows_its_standings() {
    let mut player = match_of_two(Save::default());
    lose_round(&mut player, 1);
    player.send(&[Input::Opened(MAZE.into())]);
    open(&mut player, &["Replays"]);
    player.focus("Party");
    player.expect("Continue · 1-0");
}

#[test]
fn eating_the_apples_of_a_goal_does_not_count_as_filling_the_board() {
    let mut player = Player::on(level_with_row(">>1.*.....", "apples = 0\ngoal = '1 apple'"));
    player.press("Right");
    player.finish();
    player.expect("You won");
    let totals = player.save().totals;
    assert_eq!((totals.games, totals.wins), (1, 0));
}

#[test]
fn a_new_game_in_a_match_clears_the_standings() {
    let mut player = match_of_two(Save::default());
    let stored_wins = |player: &mut Player| {
        player.send(&[Input::FocusLost]);
        player.runs().pop().unwrap().standings.unwrap().wins
    };
    lose_round(&mut player, 0);
    player.press("Enter");
    lose_round(&mut player, 1);
    open(&mut player, &["Next round"]);
    assert_eq!(stored_wins(&mut player), [1, 1]);
    player.press("R");
    assert_eq!(stored_wins(&mut player), [0, 0]);
}

#[test]
fn a_change_of_speed_for_the_next_game_survives_a_reload() {
    let mut player = Player::in_mode("garden");
    begin(&mut player);
    open(&mut player, &["Modes", "Speed"]);
    player.reload();
    player.expect("Next game: Garden · fast");
    player.press("R");
    player.expect("Ready. Score 0. Best 0. Garden · fast.");
}

#[test]
fn a_level_from_the_address_that_was_never_played_is_not_stored() {
    let mut player = Player::in_mode("rush");
    player.send(&[Input::Closing]);
    assert_eq!(player.runs(), []);
}

#[test]
fn a_decided_match_is_not_offered_to_be_continued() {
    let mut player = match_of_two(Save::default());
    for _ in 0..2 {
        lose_round(&mut player, 1);
        player.press("Enter");
    }
    lose_round(&mut player, 1);
    player.expect("Rematch");
    player.send(&[Input::Closing]);
    assert!(!player.runs().iter().any(|run| run.can_be_continued()));
}

#[test]
fn a_shared_round_names_the_same_winner_whatever_skin_the_viewer_wears() {
    let wearing = |skin| {
        let mut save = Save::default();
        save.settings.skin = skin;
        save
    };
    for (skin, name) in [(SkinId::River, "River"), (SkinId::Coral, "Coral")] {
        let mut player = match_of_two(wearing(skin));
        lose_round(&mut player, 1);
        player.expect(&format!("Round to {name}"));
        let mut friend = Player::launch(Launch::default(), wearing(SkinId::Tiger));
        friend.send(&[Input::Opened(player.last_finished_run().code)]);
        friend.expect(&format!("Won by {name}"));
    }
}

#[test]
fn a_tie_is_no_new_best_after_a_reload_but_a_record_still_is() {
    for (best, title) in [
        (2, "Game over. Score 2. Best 2. Play again"),
        (1, "New best!"),
    ] {
        let mut save = Save::default();
        save.raise_best("garden".parse().unwrap(), Speed::Normal, best);
        let mut player = Player::with_save(level::mode("garden").unwrap(), save);
        player.eat(2);
        player.reload();
        player.press("P");
        player.finish();
        player.expect(title);
    }
}

#[test]
fn a_race_says_who_won_with_both_scores() {
    let link = link_of(&mut played(6));
    for (apples, verdict) in [(2, "The ghost wins."), (6, "A tie."), (7, "You win!")] {
        let mut racer = race_against(&link);
        racer.eat(apples);
        racer.finish();
        racer.expect(verdict);
        racer.expect(&format!("You scored {apples}. The ghost scored 6."));
        assert!(!racer.says("New best") && !racer.says("ahead"));
    }
}

/// Wins First Bites after going round in a circle `laps` times, each of four steps.
fn win_first_bites_after(player: &mut Player, laps: usize) {
    let level = CampaignLevel::at(0);
    for turn in ["Up", "Left", "Down", "Right"].repeat(laps) {
        player.press(turn);
        player.take_steps(1);
    }
    let moves = crate::campaign::route(level)
        .replay
        .unwrap()
        .moves
        .swap_remove(0);
    let mut cursor = Cursor::default();
    while let Some(turn) = cursor.next(&moves) {
        player.press(&format!("{turn:?}"));
        player.take_steps(1);
    }
    player.wait(170);
}

#[test]
fn a_campaign_race_says_who_won_with_both_times() {
    let level = CampaignLevel::at(0);
    let mut rival = Player::launch(
        Launch {
            level: Some(level.level().clone()),
            ..Launch::default()
        },
        Save::default(),
    );
    win(&mut rival, level);
    let link = rival.runs().pop().unwrap().code;
    let ghost_ms = level.time_ms(rival.app.world());

    let mut racer = race_against(&link);
    win_first_bites_after(&mut racer, 2);
    let [own, ghost] =
        [level.time_ms(racer.app.world()), ghost_ms].map(grass_snake::text::finish_time);
    racer.expect("The ghost wins.");
    racer.expect(&format!("You took {own}. The ghost took {ghost}."));
    assert!(!racer.says("You won") && !racer.says("Tied") && !racer.says("Splendid"));

    racer.press("R");
    follow(&mut racer, level, 3);
    racer.finish();
    racer.expect("did not finish");
}

#[test]
fn a_time_just_over_a_limit_reads_as_over_it() {
    assert_eq!(
        [28_990, 29_000, 29_070].map(grass_snake::text::finish_time),
        ["0:29.0", "0:29.0", "0:29.1"]
    );
    let level = CampaignLevel::at(0);
    let mut player = Player::launch(
        Launch {
            level: Some(level.level().clone()),
            ..Launch::default()
        },
        Save::default(),
    );
    win_first_bites_after(&mut player, 1);
    let time = level.time_ms(player.app.world());
    assert_ne!(time % 100, 0);
    player.expect(&format!(
        "First Bites · 0:{}.{}",
        time / 1000,
        time / 100 % 10 + 1
    ));
}

#[test]
fn many_rewinds_keep_one_practice_run() {
    let mut player = played(1);
    for _ in 0..25 {
        player.press("Z");
        player.finish();
    }
    let practice = Vec::from_iter(player.runs().iter().map(|run| run.flags.practice));
    assert_eq!(practice, [false, true]);
}

#[test]
fn after_midnight_a_daily_is_played_again_as_named_and_offers_the_new_one() {
    let mut player = Player::launch(Launch::default(), Save::default());
    open(&mut player, &["Modes", "Daily"]);
    player.send(&[Input::Clock(NOW + 86_400)]);
    player.crash();
    player.press("Enter");
    player.expect("Daily 2027-01-02.");
    player.crash();
    player.press("Right Enter");
    player.expect("Daily 2027-01-03.");
}
