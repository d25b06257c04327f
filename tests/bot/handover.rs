//! Handing a snake from a player to the bot and back.

use super::*;

#[test]
fn the_path_is_what_the_snake_then_does() {
    let mut world = mode("garden", 3);
    let mut bot = Bot::new(&world, 0);
    let first = bot.choose(&world);
    let path: Vec<Direction> = bot.path().collect();
    assert_eq!(path[0], first);
    for direction in path {
        assert_eq!(bot.choose(&world), direction);
        world.step(&[direction]);
    }
    assert_eq!(length(&world), 4);
}

#[test]
fn it_plans_anew_when_its_advice_is_ignored() {
    for seed in 0..5 {
        let mut world = mode("pocket", seed);
        let mut bot = Bot::new(&world, 0);
        while world.outcome() == Outcome::Playing && !bot.is_stuck() {
            let advice = bot.choose(&world);
            let strays = length(&world) < 15 && world.steps().is_multiple_of(7);
            let obeys = !strays || world.would_crash(0, advice.left());
            world.step(&[if obeys { advice } else { advice.left() }]);
        }
        assert_eq!(world.outcome(), Outcome::Won, "seed {seed}");
    }
}

#[test]
fn it_carries_on_after_a_rewind() {
    let earlier = play_for(mode("pocket", 2), 40);
    let mut world = earlier.clone();
    let mut bot = Bot::new(&world, 0);
    for _ in 0..200 {
        world.step(&[bot.choose(&world)]);
    }
    world = earlier;
    while world.outcome() == Outcome::Playing && !bot.is_stuck() {
        world.step(&[bot.choose(&world)]);
    }
    assert_eq!(world.outcome(), Outcome::Won);
}

#[test]
fn it_untangles_a_snake_and_wins() {
    let tangle = "map = '''
        ..........
        .>>>>>>v..
        .^v<<<.v..
        .^v..^<<..
        .^>>>v....
        .^<<.v....
        ...^.>>1..
        .>>^......
        ..........
        ..........'''";
    for seed in 0..10 {
        assert_eq!(
            play(world(tangle, seed)).outcome(),
            Outcome::Won,
            "seed {seed}"
        );
    }
}

#[test]
fn it_takes_over_a_huge_snake_a_little_at_a_time() {
    let mut segment = BodyCell {
        cell: Cell::ZERO,
        entered: Direction::Right,
    };
    let mut body = vec![segment];
    while body.len() < 500_000 {
        let along = [Direction::Right, Direction::Left][segment.cell.y as usize % 2];
        let is_last = body.len() % 1000 == 0;
        segment.entered = if is_last { Direction::Down } else { along };
        segment.cell += segment.entered.offset();
        body.push(segment);
    }
    body.reverse();
    let layout = Layout {
        size: Cell::splat(1000),
        snakes: vec![body],
        ..Layout::default()
    };
    let end = play_for(World::new(&layout, Rules::default(), 1), 2000);
    assert_eq!(end.outcome(), Outcome::Playing);
    assert!(length(&end) > 500_000);
}
