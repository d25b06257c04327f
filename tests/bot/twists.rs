//! One bot under twists, and among portals.

use grass_snake::rules::{Event, Twist};

use super::*;

/// `None` for twists that do not go together.
fn twisted(level: &str, twists: &[Twist], seed: u64) -> Option<World> {
    let level = Level::parse(level).unwrap();
    let level = level.with_twists(twists.iter().copied().collect()).ok()?;
    Some(level.world(seed))
}

fn garden(twists: &[Twist], seed: u64) -> Option<World> {
    twisted(include_str!("../../assets/modes/garden.toml"), twists, seed)
}

fn meals(world: World, steps: u64) -> u32 {
    play_for(world, steps).snakes()[0].meals()
}

#[test]
fn it_eats_well_under_each_twist() {
    for twist in Twist::ALL {
        let floor = match twist {
            Twist::Keys | Twist::Crates => 30,
            _ => 45,
        };
        let games = (0..3).map(|seed| meals(garden(&[twist], seed).unwrap(), 1000));
        let mean = games.sum::<u32>() / 3;
        assert!(mean >= floor, "{twist:?}: {mean}");
    }
}

#[test]
fn it_eats_under_every_pair() {
    for (seed, one) in (0..).zip(Twist::ALL) {
        for other in Twist::ALL.into_iter().filter(|&other| one < other) {
            if let Some(world) = garden(&[one, other], seed) {
                let meals = meals(world, 400);
                assert!(meals >= 5, "{one:?} and {other:?}: {meals}");
            }
        }
    }
}

#[test]
fn it_finishes_a_peaceful_game_with_any_other_twist() {
    for twist in Twist::ALL {
        if let Some(world) = twisted("size = '10x8'", &[Twist::Peaceful, twist], 1) {
            assert_eq!(play(world).outcome(), Outcome::Won, "{twist:?}");
        }
    }
}

/// How often the twist takes effect in the first 600 steps of a game.
fn triggers(twist: Twist) -> usize {
    let mut world = garden(&[twist], 0).unwrap();
    let mut bot = Bot::new(&world, 0);
    let is_trigger = |event: &&Event| matches!(event, Event::Twisted { .. });
    let step = |_| {
        let turn = bot.choose(&world);
        world.step(&[turn]).iter().filter(is_trigger).count()
    };
    (0..600).map(step).sum()
}

#[test]
fn it_goes_round_poison_and_through_gaps() {
    assert!(triggers(Twist::Poison) <= 1);
    assert!(triggers(Twist::Dotted) >= 10);
}

#[test]
fn at_night_it_does_not_know_where_a_far_apple_is() {
    let first_moves = |x: usize, twists: &[Twist]| {
        let mut rows = vec![".".repeat(31); 31];
        rows[15].replace_range(15..16, "1");
        rows[0].replace_range(x..=x, "*");
        let mut world = twisted(&format!("map = '''\n{}'''", rows.join("\n")), twists, 0).unwrap();
        let mut bot = Bot::new(&world, 0);
        for _ in 0..18 {
            world.step(&[bot.choose(&world)]);
        }
        world.snakes()[0].head()
    };
    let differ = |twist| first_moves(0, &[twist]) != first_moves(30, &[twist]);
    assert!(differ(Twist::Stones) && !differ(Twist::Night));
}

#[test]
fn it_searches_a_large_board_at_night() {
    let world = twisted("size = '45x30'", &[Twist::Night], 0).unwrap();
    assert!(meals(world, 2000) >= 6);
}

#[test]
fn it_goes_between_rooms_that_only_portals_join() {
    let rooms = "map = '''
        .......#.......
        .>>1...#.......
        .......#...A...
        ...A...#.......
        .......#.......
        .......#.......'''";
    let total: u32 = (0..5).map(|seed| meals(world(rooms, seed), 1000)).sum();
    assert!(total >= 5 * 30, "{total}");
}

#[test]
fn a_huge_board_takes_no_more_work_for_a_step() {
    let twists = [Twist::Mirror, Twist::Keys];
    assert!(meals(twisted("size = '200x200'", &twists, 0).unwrap(), 500) >= 1);
}
