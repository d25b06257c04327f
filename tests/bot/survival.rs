//! Walls and rivals, where the bot plays to survive.

use super::*;

#[test]
fn it_eats_on_meadow_without_wasting_steps() {
    let end = play_for(mode("meadow", 1), 4000);
    assert_eq!(end.outcome(), Outcome::Playing);
    assert!(end.snakes()[0].meals() > 250);
}

#[test]
fn it_fills_most_of_a_room_with_pillars() {
    let room = "map = '''
        ............
        .>>1....#...
        ............
        ...##.......
        ...##...#...
        ........#...
        ............
        ............'''";
    let total: usize = (0..10).map(|seed| length(&play(world(room, seed)))).sum();
    assert!(total > 10 * 75, "{total}");
}

#[test]
fn it_leaves_an_apple_in_a_dead_end_and_gives_up_alive() {
    let trap = "rules.apples = 0\nmap = '''
        .....###
        .>>1...*
        .....###'''";
    let end = play(world(trap, 0));
    assert_eq!((end.outcome(), length(&end)), (Outcome::Playing, 3));
}

#[test]
fn it_gives_up_where_it_cannot_grow() {
    for rules in ["apples = 0", "growth = 0"] {
        let end = play(world(&format!("size = '8x8'\nrules.{rules}"), 0));
        assert_eq!(end.outcome(), Outcome::Playing, "{rules}");
    }
}

#[test]
fn it_fills_a_ring_one_cell_wide() {
    let end = play(world("size = '12x1'\nrules.wrap = true", 0));
    assert_eq!(end.outcome(), Outcome::Won);
}

#[test]
fn two_bots_share_a_board() {
    let duel = "rules.apples = 2\nmap = '''
        ..............
        .>>1..........
        ..............
        ..............
        ..............
        ..............
        ..............
        ..........2<<.
        ..............'''";
    let mut meals = 0;
    let mut survivors = 0;
    for seed in 0..10 {
        let mut world = world(duel, seed);
        let mut bots = [0, 1].map(|snake| Bot::new(&world, snake));
        for _ in 0..60 {
            let turns = bots.each_mut().map(|bot| bot.choose(&world));
            world.step(&turns);
        }
        survivors += world.snakes().iter().filter(|snake| snake.alive()).count();
        meals += world
            .snakes()
            .iter()
            .map(|snake| snake.meals())
            .sum::<u32>();
    }
    assert!(meals > 100 && survivors >= 17, "{meals}, {survivors}");
}
