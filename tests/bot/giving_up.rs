//! When the bot says that it is stuck.

use grass_snake::rules::Twist;

use super::*;

const DEAD_END: &str = "rules.apples = 0\nmap = '''
    ......###
    .>>1....*
    ......###
    ......###'''";

/// Plays until the game ends or the bot is stuck.
fn play_until_stuck(world: &mut World) -> Bot {
    let mut bot = Bot::new(world, 0);
    while world.outcome() == Outcome::Playing && !bot.is_stuck() {
        world.step(&[bot.choose(world)]);
    }
    bot
}

#[test]
fn it_is_stuck_at_once_where_no_food_will_ever_be() {
    for twists in ["[]", "['stones']"] {
        let level = format!("size = '30x30'\nrules.apples = 0\nrules.twists = {twists}");
        let end = play(world(&level, 0));
        assert_eq!((end.outcome(), end.steps()), (Outcome::Playing, 1));
    }
}

#[test]
fn it_is_soon_stuck_if_the_only_apple_kills_and_then_stays_alive() {
    for twists in ["[]", "['night']", "['stones']", "['dotted']"] {
        let mut world = world(&format!("rules.twists = {twists}\n{DEAD_END}"), 0);
        let mut bot = play_until_stuck(&mut world);
        assert!(world.steps() < 500, "{twists}: {}", world.steps());
        for _ in 0..1000 {
            world.step(&[bot.choose(&world)]);
            assert!(bot.is_stuck(), "{twists}");
        }
        assert_eq!((world.outcome(), length(&world)), (Outcome::Playing, 3));
    }
}

#[test]
fn it_eats_nothing_more_once_it_is_stuck() {
    let mut stuck_games = 0;
    for twist in [None, Some(Twist::Keys), Some(Twist::Twin)] {
        for seed in 0..4 {
            let rules = Rules {
                twists: twist.into_iter().collect(),
                ..Rules::default()
            };
            let mut world = World::new(&boards::rooms(seed), rules, seed);
            let mut bot = play_until_stuck(&mut world);
            let meals = world.snakes()[0].meals();
            stuck_games += u32::from(world.outcome() == Outcome::Playing);
            for _ in 0..2000 {
                world.step(&[bot.choose(&world)]);
            }
            assert_eq!(world.snakes()[0].meals(), meals, "{twist:?}, seed {seed}");
        }
    }
    assert!(stuck_games >= 3, "{stuck_games}");
}

#[test]
fn it_does_not_give_up_while_a_player_ignores_it() {
    for twists in ["[]", "['stones']"] {
        let level = format!("rules.twists = {twists}\nmap = '''\n>1..#\n.....\n....*'''");
        let mut world = world(&level, 0);
        let mut bot = Bot::new(&world, 0);
        for _ in 0..1000 {
            bot.choose(&world);
            assert!(!bot.is_stuck(), "{twists}");
            world.step(&[world.snakes()[0].heading().right()]);
        }
        assert_eq!(world.outcome(), Outcome::Playing);
    }
}
