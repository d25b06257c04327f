//! What each twist does by itself.

use grass_snake::rules::{Cell, Crate, Direction, Event, Item, Outcome, Twist, Twists, World};

use crate::{cells, game, play};

/// A lone head in a corner of an open field, with an apple in the middle.
fn field(twist: &str, seed: u64) -> World {
    let empty = "......... ".repeat(3);
    let map = format!("1........ {empty}....*.... {empty}.........");
    game(&map, &format!("growth = 0, twists = ['{twist}']"), seed)
}

fn find(world: &World, item: Item) -> Vec<Cell> {
    let cells = world.board().cells();
    cells
        .filter(|&cell| world.item(cell) == Some(item))
        .collect()
}

/// Moves a lone head to `goal` by a shortest path around all items.
fn walk(world: &mut World, goal: Cell) {
    let is_clear = |cell| world.board().contains(cell) && world.item(cell).is_none();
    let mut found = vec![(goal, Direction::Up)];
    let mut next = 0;
    while let Some(&(cell, _)) = found.get(next) {
        for direction in Direction::ALL {
            let from = cell - direction.offset();
            if is_clear(from) && found.iter().all(|&(seen, _)| seen != from) {
                found.push((from, direction));
            }
        }
        next += 1;
    }
    while world.snakes()[0].head() != goal && world.outcome() == Outcome::Playing {
        let head = world.snakes()[0].head();
        world.step(&[found.iter().find(|&&(cell, _)| cell == head).unwrap().1]);
    }
}

fn triggers(events: &[Event], wanted: Twist) -> bool {
    events
        .iter()
        .any(|event| matches!(event, Event::Twisted { twist, .. } if *twist == wanted))
}

#[test]
fn every_second_apple_drops_a_stone_away_from_the_head() {
    for seed in 0..20 {
        let mut world = field("stones", seed);
        for meals in 1..=4 {
            let before = find(&world, Item::Stone);
            let apple = world.apples()[0];
            walk(&mut world, apple);
            let mut new = find(&world, Item::Stone);
            new.retain(|stone| !before.contains(stone));
            assert!(new.len() <= 1 - meals % 2);
            assert!(
                new.iter()
                    .all(|&stone| (stone - apple).abs().max_element() > 3)
            );
        }
    }
    let map = format!("1**.......... {}", "............. ".repeat(5));
    let mut world = game(&map, "twists = ['stones']", 0);
    assert!(triggers(&play(&mut world, "R R"), Twist::Stones));
    assert_eq!(find(&world, Item::Stone).len(), 1);
}

#[test]
fn the_head_that_eats_one_of_a_pair_comes_out_of_the_other() {
    let mut world = game(">1*.. ..... .....", "apples = 0, twists = ['portals']", 0);
    let from = Cell::new(2, 0);
    let to = world.partner(from).unwrap();
    assert_eq!(world.destination(0, Direction::Right), Some(to));
    assert!(play(&mut world, "R").contains(&Event::Warped { snake: 0, from, to }));
    assert_eq!(cells(&world, 0), [to.into(), [1, 0], [0, 0]]);
    assert_eq!((world.snakes()[0].meals(), world.apples()), (1, &[][..]));
}

#[test]
fn a_dotted_snake_passes_through_its_gaps_only() {
    let dotted = |map| game(map, "apples = 0, twists = ['dotted']", 0);
    let mut world = dotted("..... >>>>v ...1< .....");
    assert!(world.is_gap(0, 1) && !world.is_gap(0, 2));
    assert!(triggers(&play(&mut world, "U U"), Twist::Dotted));
    assert_eq!(world.snakes()[0].head(), Cell::new(3, 0));
    let mut world = dotted("..... >>>>v ...1< .....");
    play(&mut world, "U R");
    assert_eq!(world.outcome(), Outcome::Crashed);
}

#[test]
fn a_meal_swaps_head_and_tail_under_twin() {
    let mut world = game("..... .v... .>1*.", "apples = 0, twists = ['twin']", 0);
    let events = play(&mut world, "R");
    assert!(matches!(
        events[..],
        [
            Event::Moved { .. },
            Event::Ate { .. },
            Event::Swapped { snake: 0 },
            _
        ]
    ));
    assert_eq!(cells(&world, 0), [[1, 1], [1, 2], [2, 2], [3, 2]]);
    let entered = world.snakes()[0].body().map(|segment| segment.entered);
    assert!(entered.eq([
        Direction::Up,
        Direction::Left,
        Direction::Left,
        Direction::Left
    ]));
}

#[test]
fn a_mirror_snake_shares_meals_and_crashes() {
    let mut world = game(">1.... ...... ...*..", "apples = 0, twists = ['mirror']", 0);
    assert_eq!((world.seats(), world.mirror_source(1)), (1, Some(0)));
    assert!(triggers(&play(&mut world, "R"), Twist::Mirror));
    assert_eq!(cells(&world, 1), [[3, 2], [4, 2], [5, 2]]);
    assert_eq!((world.snakes()[0].score(), world.snakes()[0].len()), (1, 3));
    play(&mut world, "D R");
    assert!(world.snakes().iter().all(|snake| !snake.alive()));
}

#[test]
fn a_winged_apple_flies_diagonally_and_bounces() {
    let mut world = field("winged", 0);
    let events = play(&mut world, &"R L ".repeat(15));
    let flights = events.iter().filter_map(|event| match *event {
        Event::ItemMoved { from, to } => Some((to - from).abs()),
        _ => None,
    });
    assert_eq!(flights.take(3).collect::<Vec<_>>(), [Cell::ONE; 3]);
    let mut world = game("1.#...# ..#.*.# ......#", "twists = ['winged']", 0);
    assert!(triggers(
        &play(&mut world, &"D U ".repeat(3)),
        Twist::Winged
    ));
}

#[test]
fn a_magnet_draws_near_apples_into_the_snakes_path() {
    let mut world = game(">1....... ......... ....*...*", "twists = ['magnet']", 0);
    assert!(triggers(&play(&mut world, "R R R"), Twist::Magnet));
    assert_eq!(
        (world.snakes()[0].meals(), world.apples()),
        (1, &[Cell::new(8, 2)][..])
    );
}

#[test]
fn an_apple_is_solid_until_its_key_is_eaten() {
    let mut world = field("keys", 0);
    let apple = Cell::splat(4);
    let key = find(&world, Item::Key)[0];
    assert!(world.goals().eq([key]));
    let mut hasty = world.clone();
    walk(&mut hasty, apple);
    assert_eq!(hasty.outcome(), Outcome::Crashed);
    walk(&mut world, key);
    assert!(triggers(world.events(), Twist::Keys));
    walk(&mut world, apple);
    assert_eq!(world.snakes()[0].meals(), 1);
}

#[test]
fn poison_steers_the_snake_safely_for_five_steps() {
    for seed in 0..50 {
        let mut world = field("poison", seed);
        let poison = find(&world, Item::Poison)[0];
        walk(&mut world, poison);
        assert_eq!(
            (world.snakes()[0].dizzy(), world.snakes()[0].score()),
            (5, 0)
        );
        let mut other = world.clone();
        play(&mut world, "U U U U U");
        play(&mut other, "L D R D L");
        assert!(world == other && world.snakes()[0].alive());
        assert!(world.snakes()[0].dizzy() == 0 || world.snakes()[0].meals() > 0);
    }
}

#[test]
fn a_shield_is_solid_and_an_open_side_is_not() {
    for (seed, side) in (0..10).flat_map(|seed| Direction::ALL.map(|side| (seed, side))) {
        let mut world = field("shield", seed);
        let apple = Cell::splat(4);
        let Some(Item::Apple { shielded, .. }) = world.item(apple) else {
            panic!("no apple");
        };
        assert!(shielded.contains(&true) && shielded.contains(&false));
        walk(&mut world, apple + side.offset());
        world.step(&[side.opposite()]);
        assert_eq!(world.snakes()[0].alive(), !shielded[side as usize]);
    }
}

#[test]
fn a_crate_opens_on_its_mark_and_breaks_when_it_cannot_get_there() {
    for seed in 0..20 {
        let mut world = field("crates", seed);
        walk(&mut world, Cell::splat(4));
        let mark = world.crate_marks()[0];
        let mut astray = world.clone();
        while world.apples().is_empty() {
            let goal = world.goals().next().unwrap();
            walk(&mut world, goal);
        }
        assert_eq!(world.apples(), [mark]);

        let Crate { cell, push } = astray.crates()[0];
        walk(&mut astray, cell + push.offset());
        let is_gone = |event: &Event| matches!(event, Event::ItemVanished(_));
        while !astray.step(&[push.opposite()]).iter().any(is_gone) {
            assert!(astray.snakes()[0].alive());
        }
        assert_eq!(astray.crates().len(), 1);
    }
}

#[test]
fn the_light_wanes_and_a_meal_widens_it() {
    assert_eq!(field("twin", 0).light(0), None);
    let mut world = field("night", 0);
    play(&mut world, &"R L ".repeat(40));
    assert_eq!(world.light(0), Some(30));
    walk(&mut world, Cell::splat(4));
    assert!(world.light(0) > Some(40));
}

#[test]
fn a_peaceful_snake_wraps_waits_and_crosses_itself() {
    let mut world = game(
        "..... >>>v# ..1<. .....",
        "apples = 0, twists = ['peaceful']",
        0,
    );
    assert!(triggers(&play(&mut world, "U U U"), Twist::Peaceful));
    assert_eq!(world.snakes()[0].head(), Cell::new(2, 3));
    play(&mut world, "R R U");
    assert_eq!(play(&mut world, "U"), [Event::Waited { snake: 0 }]);
    assert!(!world.would_crash(0, Direction::Up));
}

#[test]
fn a_peaceful_snake_backs_out_of_a_dead_end() {
    let mut world = game("###### #*>1*# ######", "twists = ['peaceful']", 0);
    play(&mut world, "R R L L");
    assert_eq!(world.outcome(), Outcome::Won);
}

#[test]
fn a_surprise_is_two_or_three_that_go_together() {
    for twists in (0..500).map(Twists::surprise) {
        assert!((2..=3).contains(&twists.iter().count()) && twists.conflict().is_none());
    }
    assert!(
        Twist::ALL
            .iter()
            .all(|twist| (1..=40).contains(&grass_snake::text::twist_about(*twist).len()))
    );
}
