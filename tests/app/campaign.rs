//! The campaign: its levels, its map, its stars and its place in the save.

use glam::{Vec2, ivec2, vec2};
use grass_snake::app::{Input, Launch, PadButton, Pointer, PointerPhase};
use grass_snake::level::{CAMPAIGN_LEVELS, CampaignLevel, Cursor, Level, Speed};
use grass_snake::rules::{Direction, Twist};
use grass_snake::save::Save;
use grass_snake::sound::Cue;
use grass_snake::view::WindowMetrics;

use crate::menus::open;
use crate::player::*;

/// The level with the moves that a program found for it; see `tests/bot/routes.rs`.
pub fn route(level: CampaignLevel) -> Level {
    let path = format!(
        "{}/tests/fixtures/campaign/{}.toml",
        env!("CARGO_MANIFEST_DIR"),
        level.key()
    );
    Level::parse(&std::fs::read_to_string(path).unwrap()).unwrap()
}

/// A save in which the first `levels` levels are finished, for one, two and three stars in turn.
pub fn save_after(levels: usize) -> Save {
    let mut save = Save::default();
    for level in CampaignLevel::all().take(levels) {
        let time = level.limit_ms(level.index() % 3 + 1).unwrap_or(99_000);
        save.campaign.finish(level, time);
    }
    save
}

pub fn on_map(save: Save) -> Player {
    let mut player = Player::launch(Launch::default(), save);
    open(&mut player, &["Campaign"]);
    player
}

/// Presses the keys of the route, from where the game is until `last_step`.
pub fn follow(player: &mut Player, level: CampaignLevel, last_step: usize) {
    let moves = route(level).replay.unwrap().moves.swap_remove(0);
    let mut cursor = Cursor::default();
    let turns = std::iter::from_fn(|| cursor.next(&moves)).take(last_step);
    for turn in turns.skip(player.steps() as usize) {
        player.press(&format!("{turn:?}"));
        player.take_steps(1);
    }
}

/// Wins the level, and waits until the result has shown all its stars and takes keys.
pub fn win(player: &mut Player, level: CampaignLevel) {
    follow(player, level, usize::MAX);
    player.wait(170);
    player.expect("You won");
}

fn first_level(speed: Speed) -> Player {
    let mut save = Save::default();
    save.settings.speed = speed;
    let mut player = on_map(save);
    player.press("Enter");
    player
}

#[test]
fn the_whole_campaign_can_be_played_for_three_stars_a_level_against_live_rivals() {
    let mut player = on_map(Save::default());
    player.press("Enter");
    for level in CampaignLevel::all() {
        player.heard.clear();
        win(&mut player, level);
        player.expect("All three stars!");
        let cues = [
            Cue::Burrow,
            Cue::Win,
            Cue::Star(0),
            Cue::Star(1),
            Cue::Star(2),
        ];
        player.heard.retain(|cue| cues.contains(cue));
        assert_eq!(player.heard, cues, "{}", level.key());
        assert_eq!(
            player.says("World cleared!"),
            level.ends_world() && level.next().is_some()
        );
        assert_eq!(player.says("Home at last!"), level.next().is_none());
        player.press("Enter");
        assert_eq!(player.says("Campaign: "), level.ends_world());
        if level.ends_world() && level.next().is_some() {
            player.press("Enter");
        }
    }
    assert_eq!(player.save().campaign.total_stars(), 3 * CAMPAIGN_LEVELS);
    assert_eq!(player.save().totals.wins, 0, "no board was filled");
    let mut next = player.relaunch();
    open(&mut next, &["Records"]);
    next.expect("Campaign stars 72/72");
}

#[test]
fn every_level_is_fair_and_leaves_slack_for_three_stars() {
    for level in CampaignLevel::all() {
        let (file, key) = (level.level(), level.key());
        let (solved, end) = Level::parse_and_play(&route(level).to_toml()).unwrap();
        assert_eq!(
            CampaignLevel::of(&solved, solved.seed()),
            Some((level, Speed::Normal))
        );
        assert!(level.limit_ms(3) >= Some(end.time_ms() * 5 / 4), "{key}");
        assert!(level.limit_ms(2) > level.limit_ms(3), "{key}");
        assert!(
            !grass_snake::text::campaign_level_about(level).is_empty()
                && file.size().cmple(ivec2(25, 19)).all(),
            "{key}"
        );

        let mut world = file.world(file.seed().unwrap());
        let board = world.board().clone();
        let is_dead_end = |&cell: &_| {
            let around = Direction::ALL
                .iter()
                .filter_map(|&direction| board.neighbour(cell, direction));
            around.filter(|&next| !board.is_wall(next)).count() < 2
        };
        let floor = board.reachable_from([world.snakes()[0].head()]);
        let trap = floor.into_iter().find(is_dead_end);
        assert!(
            trap.is_none() || file.rules.twists.contains(Twist::Twin),
            "{key}: {trap:?}"
        );
        for _ in 0..4 {
            world.step(&[]);
        }
        let snake = &world.snakes()[0];
        assert!(
            snake.alive() && snake.dizzy() == 0,
            "{key} starts too near harm"
        );
    }
}

#[test]
fn the_same_route_has_the_same_time_at_every_speed() {
    let (level, mut times) = (CampaignLevel::at(0), Vec::new());
    for speed in Speed::ALL {
        let mut player = first_level(speed);
        assert_eq!(
            *player.app.world().rules(),
            level.level().at_speed(speed).rules
        );
        win(&mut player, level);
        times.push(player.save().campaign.best_ms(level).unwrap());
    }
    assert_eq!(times, [times[0]; 4]);
}

#[test]
fn a_slow_win_says_what_the_next_star_needs_and_a_quicker_one_beats_it() {
    let (level, mut player) = (CampaignLevel::at(0), first_level(Speed::Normal));
    for _ in 0..8 {
        for turn in ["Right", "Down", "Left", "Up"] {
            player.press(turn);
            player.take_steps(1);
        }
    }
    player.play_until(|player| player.says("You won"));
    player.wait(170);
    player.expect("Two stars. The third needs 0:");
    player.press("R");
    win(&mut player, level);
    player.expect("New best!");
    assert_eq!(player.save().campaign.stars(level), 3);
}

#[test]
fn help_and_rewinds_earn_no_stars_and_open_no_level() {
    let mut helped = first_level(Speed::Normal);
    helped.press("B");
    let mut rewound = first_level(Speed::Normal);
    rewound.press("Right");
    rewound.wait_until(|player| player.says("Retry"));
    rewound.press("Z");
    rewound.play_until(|player| player.says("You won"));
    for mut player in [helped, rewound] {
        player.wait_until(|player| player.says("earn no stars"));
        assert_eq!(
            player.save().campaign.next_unfinished(),
            Some(CampaignLevel::at(0))
        );
    }
}

#[test]
fn a_level_left_half_played_continues_against_its_rival() {
    let level = CampaignLevel::all()
        .find(|level| level.key() == "poacher")
        .unwrap();
    let mut player = on_map(save_after(level.index()));
    player.press("Enter");
    follow(&mut player, level, 40);
    player.send(&[Input::Closing]);
    let mut next = player.relaunch();
    next.expect("Paused");
    next.press("Enter");
    next.play_until(|player| player.says("You won"));
    next.wait(170);
    assert!(next.save().campaign.stars(level) > 0);
    assert!(next.app.world().snakes()[1].meals() > player.app.world().snakes()[1].meals());
    next.press("R");
    assert_eq!(
        *next.app.world(),
        level.level().world(level.level().seed().unwrap())
    );
}

#[test]
fn a_link_to_a_level_is_that_level_unless_it_has_other_apples() {
    let level = CampaignLevel::at(1);
    let mut player = Player::in_mode("garden");
    player.send(&[Input::Opened(level.level().to_code())]);
    win(&mut player, level);
    let progress = player.save().campaign;
    assert!(progress.is_open(level) && !progress.is_open(CampaignLevel::at(2)));
    assert_eq!(
        CampaignLevel::of(level.level(), level.level().seed().map(|seed| seed + 1)),
        None
    );
}

#[test]
fn keys_and_gamepads_walk_the_map_and_a_locked_level_stays_shut() {
    let mut player = on_map(save_after(7));
    player.expect("Campaign: Four Tombs, level 8 of 24, in Amber Dunes. No time yet");
    player.press("Right Enter");
    player.expect("level 9 of 24, in Amber Dunes. Not reached yet");
    player.press("Up");
    player.expect("level 1 of 24, in Clover Lawn. Best 1:39.0, 1 of 3 stars");
    player.send(
        &[
            PadButton::Left,
            PadButton::Down,
            PadButton::Left,
            PadButton::Confirm,
        ]
        .map(|button| Input::Pad(0, button)),
    );
    assert_eq!(
        *player.app.world().rules(),
        CampaignLevel::at(6).level().rules
    );
    player.expect("Ready. Score 0. 20 more to eat.");
}

#[test]
fn on_a_phone_a_swipe_turns_the_world_and_two_taps_play_a_level() {
    let mut player = on_map(save_after(7));
    player.show_on(WindowMetrics::new(ivec2(360, 640), 1.0));
    let finger = Pointer::Finger(0);
    let stroke = |stroke, at: Vec2| Input::Pointer(finger, stroke, at);
    player.send(&[
        stroke(PointerPhase::Down, vec2(20.0, 200.0)),
        stroke(PointerPhase::Up, vec2(30.0, 400.0)),
    ]);
    player.expect("level 1 of 24");
    let sixth = player.app.targets().pop().unwrap().centre().as_vec2();
    player.tap(finger, sixth);
    player.expect("level 6 of 24");
    player.tap(finger, sixth);
    assert_eq!(
        *player.app.world().rules(),
        CampaignLevel::at(5).level().rules
    );
}

#[test]
fn a_rival_that_crashes_fades_away_and_the_game_goes_on() {
    let file = Level::parse("map = '>1.......@#2#'\nrules.goal = '0 apples, then burrow'").unwrap();
    let mut player = Player::on(file);
    player.press("Space");
    player.wait_until(|player| player.heard.contains(&Cue::Vanish));
    assert!(player.snake_shows_at(11.5, 0.5));
    player.wait(35);
    assert!(!player.snake_shows_at(11.5, 0.5) && !player.heard.contains(&Cue::Crash));
    player.wait_until(|player| player.says("You won"));
}

#[test]
fn the_snake_is_all_the_way_down_the_burrow_when_the_result_comes() {
    let level = CampaignLevel::at(4);
    let mut player = on_map(save_after(4));
    player.press("Enter");
    follow(&mut player, level, usize::MAX);
    let shown = |player: &Player| {
        let picture = player.snake_picture();
        picture
            .pixels()
            .filter(|pixel| pixel.0 != [0, 0, 0, 255])
            .count()
    };
    let whole = shown(&player);
    player.wait(40);
    assert!((whole / 4..whole * 9 / 10).contains(&shown(&player)));
    player.wait_until(|player| player.says("Next"));
    assert_eq!(shown(&player), 0);
}
