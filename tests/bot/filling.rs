//! Open boards, where the bot always wins.

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::*;

/// Where a test puts each apple.
#[derive(Clone, Copy, Debug)]
enum Apples {
    Random,
    /// Next to the head, so that the tail waits for as long as possible.
    Nearest,
    Farthest,
    /// On the bot's planned path, where a meal can spoil a repair route.
    OnThePlan,
    /// On the corner of an odd board or its diagonal neighbour, where possible.
    Cornered,
}

impl Apples {
    const ALL: [Self; 5] = [
        Self::Random,
        Self::Nearest,
        Self::Farthest,
        Self::OnThePlan,
        Self::Cornered,
    ];

    /// The same game with the apple moved to the cell that this strategy picks.
    fn place(self, world: World, bot: &Bot, random: &mut Xoshiro256PlusPlus) -> World {
        let board = world.board();
        let head = world.snakes()[0].head();
        let target = match self {
            Self::Random => return world,
            Self::Nearest | Self::Farthest => head,
            Self::Cornered => board.size() - random.random_range(1..=2),
            Self::OnThePlan => {
                let mut copy = bot.clone();
                copy.choose(&world);
                let ahead = copy.path().take(random.random_range(1..=4));
                ahead.fold(head, |cell, direction| cell + direction.offset())
            }
        };
        let sign = if matches!(self, Self::Farthest) {
            -1
        } else {
            1
        };
        let free = board.cells().filter(|&cell| world.occupant(cell).is_none());
        let mut key = |cell: Cell| (sign * cell.distance_squared(target), random.random::<u8>());
        let layout = Layout {
            size: board.size(),
            apples: free.min_by_key(|&cell| key(cell)).into_iter().collect(),
            snakes: vec![world.snakes()[0].body().collect()],
            ..Layout::default()
        };
        World::new(&layout, Rules::default(), random.random())
    }
}

/// Plays one game whose size, start, apple placement and search effort all depend on the seed.
fn assert_wins_mixed_game(seed: u64, longest_side: i32) {
    let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
    let size = Cell::from([(); 2].map(|()| random.random_range(2..=longest_side)));
    let apples = Apples::ALL[random.random_range(0..Apples::ALL.len())];
    let effort = [0, 2, 5, 15, 50, 2000][random.random_range(0..6)];
    let mut world = if random.random() {
        benchmark(size, random.random::<u16>().into())
    } else {
        Level::empty(size, Rules::default()).world(seed)
    };
    let mut bot = Bot::with_search_effort(&world, 0, effort);
    let mut fed = 0;
    while world.outcome() == Outcome::Playing && !bot.is_stuck() {
        if std::mem::replace(&mut fed, length(&world)) != fed {
            world = apples.place(world, &bot, &mut random);
        }
        let turn = bot.choose(&world);
        let target = world.snakes()[0].head() + turn.offset();
        let may_follow_tail = world.board().area() % 2 == 1 && fed + 1 == world.board().area();
        assert!(
            world.occupant(target).is_none() || may_follow_tail,
            "seed {seed}: {size}"
        );
        world.step(&[turn]);
    }
    assert_eq!(
        world.outcome(),
        Outcome::Won,
        "seed {seed}: {size}, {apples:?}, effort {effort}"
    );
}

#[test]
fn it_wins_with_hostile_apples_and_a_search_cut_short() {
    for seed in 0..400 {
        assert_wins_mixed_game(seed, 9);
    }
}

#[test]
#[ignore = "takes minutes: cargo test --release --test bot -- --ignored"]
fn it_wins_100_000_mixed_games() {
    for seed in 0..100_000 {
        assert_wins_mixed_game(seed, if seed % 100 == 0 { 24 } else { 11 });
    }
}

#[test]
fn it_wins_garden() {
    for seed in 0..3 {
        assert_eq!(play(mode("garden", seed)).outcome(), Outcome::Won);
    }
}

/// The starting snake may run against the one-way grid, so the first meal is the risky one.
#[test]
fn it_wins_from_the_usual_start_wherever_the_first_apple_is() {
    let small = (2..=5).flat_map(|x| (2..=5).map(move |y| Cell::new(x, y)));
    for size in small.chain([Cell::new(2, 9), Cell::new(9, 2), Cell::new(9, 3)]) {
        let start = Level::empty(size, Rules::default()).world(0);
        for apple in start
            .board()
            .cells()
            .filter(|&cell| start.occupant(cell).is_none())
        {
            let layout = Layout {
                apples: vec![apple],
                ..Layout::empty(size)
            };
            let end = play(World::new(&layout, Rules::default(), 1));
            assert_eq!(end.outcome(), Outcome::Won, "{size}, apple on {apple}");
        }
    }
}

#[test]
fn it_fills_ten_by_ten_in_under_900_steps() {
    let games = 100;
    let steps = |seed| play(benchmark(Cell::splat(10), seed)).steps();
    let mean = (0..games).map(steps).sum::<u64>() / games;
    assert!(mean < 900, "{mean}");
}

#[test]
fn it_fills_the_modes_with_fast_growth_many_apples_and_no_edges() {
    for name in ["arcade", "orchard", "retro"] {
        assert_eq!(play(mode(name, 1)).outcome(), Outcome::Won, "{name}");
    }
}

#[test]
fn it_goes_for_the_bonus() {
    let end = play_for(mode("retro", 1), 600);
    let snake = &end.snakes()[0];
    assert!(snake.score() > u64::from(snake.meals()) + 20);
}

#[test]
fn it_fills_a_board_too_large_for_one_search() {
    let end = play(world("size = '301x9'\nrules.growth = 40", 1));
    assert!(length(&end) >= 301 * 9 - 1);
}

#[test]
fn it_heads_for_the_apple_on_the_largest_board() {
    let end = play_for(benchmark(Cell::splat(1000), 1), 10_000);
    assert!(length(&end) > 10);
}

#[test]
fn a_board_always_gets_the_same_moves() {
    assert_eq!(play(mode("pocket", 7)), play(mode("pocket", 7)));
}
