//! One snake among walls, where the bot has to fill more than the textbook method does.

use std::fs;

use grass_snake::level::Day;
use grass_snake::rules::{Goal, Twist};
use rayon::prelude::*;

use super::*;

/// The bot's constants were chosen on lower seeds.
const FIRST_SEED: u64 = 1000;

const TWO_ROOMS: &str = "map = '''
    .....#.....
    .>1..#.....
    ...........
    .....#.....
    .....#.....'''";

/// The percentage of the floor that the snake covers.
fn fill(world: &World) -> f64 {
    let floor = world.board().reachable_from([world.snakes()[0].head()]);
    100.0 * length(world) as f64 / floor.len() as f64
}

/// Lets both play each game, prints the results, and fails unless the bot's mean fill is higher.
fn assert_beats_textbook(name: &str, games: Vec<World>) {
    let both = |game: &World| [play(game.clone()), textbook::play(game.clone())];
    let ends: Vec<[World; 2]> = games.par_iter().map(both).collect();
    let [bot, textbook] = [0, 1].map(|player| {
        let ends = || ends.iter().map(|ends| &ends[player]);
        let mean = ends().map(fill).sum::<f64>() / games.len() as f64;
        let won = ends().filter(|end| end.outcome() == Outcome::Won).count();
        let count = games.len();
        let who = ["bot", "textbook"][player];
        println!("{name}, {who}: {mean:.1}% filled, {won} of {count} won");
        mean
    });
    let ahead = ends.iter().filter(|[a, b]| length(a) > length(b)).count();
    let behind = ends.iter().filter(|[a, b]| length(a) < length(b)).count();
    println!("{name}: the bot is ahead in {ahead} games and behind in {behind}");
    assert!(bot > textbook && ahead > behind, "{name}");
}

fn games(board: fn(u64) -> Layout, rules: Rules, count: u64) -> Vec<World> {
    let seeds = FIRST_SEED..FIRST_SEED + count;
    let game = |seed| World::new(&board(seed), rules, seed);
    seeds.map(game).collect()
}

fn debian_games(folder: &str, count: usize) -> Vec<World> {
    let game = |file: std::io::Result<fs::DirEntry>| {
        let text = fs::read_to_string(file.unwrap().path()).unwrap();
        let (level, _) = Level::open(&text).unwrap();
        level.for_one_player().world(FIRST_SEED)
    };
    let games: Vec<World> = fs::read_dir(folder).expect(folder).map(game).collect();
    assert_eq!(games.len(), count);
    games
}

#[test]
fn it_beats_the_textbook_in_rooms() {
    assert_beats_textbook("rooms", games(boards::rooms, Rules::default(), 40));
}

#[test]
fn it_beats_the_textbook_in_mazes() {
    assert_beats_textbook("mazes", games(boards::maze, Rules::default(), 40));
}

#[test]
#[ignore = "prints the figures of docs/bot.md"]
fn it_beats_the_textbook_on_a_thousand_generated_boards() {
    assert_beats_textbook("rooms", games(boards::rooms, Rules::default(), 500));
    assert_beats_textbook("mazes", games(boards::maze, Rules::default(), 500));
}

#[test]
#[ignore = "needs Debian's nsnake"]
fn it_beats_the_textbook_on_debian_nsnake() {
    assert_beats_textbook("nSnake", debian_games("/usr/share/games/nsnake/levels", 31));
}

#[test]
#[ignore = "needs Debian's gnome-nibbles, and takes minutes"]
fn it_beats_the_textbook_on_debian_nibbles() {
    assert_beats_textbook(
        "Nibbles",
        debian_games("/usr/share/gnome-nibbles/levels", 26),
    );
}

/// To turn round, the snake has to fit into one room, whose longest cycle has 24 cells.
#[test]
fn it_goes_through_a_single_door_until_it_fills_a_room() {
    for seed in 0..20 {
        let length = length(&play(world(TWO_ROOMS, seed)));
        assert!(length >= 23, "seed {seed}: {length}");
    }
}

#[test]
fn it_eats_an_apple_in_the_only_door() {
    let door = TWO_ROOMS.replace("...........", ".....*.....");
    let end = play(world(&format!("rules.apples = 0\n{door}"), 0));
    assert_eq!((end.outcome(), length(&end)), (Outcome::Playing, 3));
}

#[test]
fn a_short_snake_stops_only_at_an_apple_in_a_dead_end() {
    let level = "map = '''
        ##################
        #.......#........#
        #.......#........#
        #.......#..#######
        #.>1....#........#
        #.......#..#.....#
        #..........#.....#
        #########..#.....#
        #..........#.....#
        ##################'''";
    for seed in 0..20 {
        let end = play(world(level, seed));
        let is_in_dead_end = |apple: &Cell| apple.y == 8 && apple.x < 9;
        assert!(
            length(&end) >= 20 || end.apples().iter().all(is_in_dead_end),
            "seed {seed}"
        );
    }
}

/// The shortest path cuts the corners, and so blocks the way out.
#[test]
fn it_leaves_itself_a_way_out_of_a_winding_corridor() {
    let corridor = "rules.apples = 0\nmap = '''
        >>>>>>>v#.....
        ^......v#.....
        ^......v#..#..
        ^......1...#..
        ^..........#.*
        ^<<<<<<.######'''";
    let start = world(corridor, 0);
    let end = play_for(start.clone(), 100);
    assert_eq!(end.outcome(), Outcome::Playing);
    assert_eq!(length(&end), length(&start) + 1);
}

#[test]
fn it_fills_the_daily_challenge_of_2027_01_02() {
    let level = level::daily(Day::from_unix_seconds(1_798_848_000));
    assert_eq!(level.name, "Daily 2027-01-02");
    let fill = fill(&play(level.world(level.seed().unwrap())));
    assert!(fill > 93.0, "{fill}");
}

#[test]
fn it_reaches_a_goal_in_mazes_with_and_without_twists() {
    use Twist::*;
    for twist in [None, Some(Stones), Some(Keys), Some(Shield), Some(Night)] {
        let rules = Rules {
            goal: Goal::Apples(40),
            twists: twist.into_iter().collect(),
            ..Rules::default()
        };
        let ends = games(boards::maze, rules, 10).into_iter().map(play);
        let won = ends.filter(|end| end.outcome() == Outcome::Won).count();
        assert!(
            won >= if twist.is_none() { 10 } else { 8 },
            "{twist:?}: {won}"
        );
    }
}

#[test]
fn it_finds_the_way_round_a_long_wall_on_a_huge_board() {
    let walls = (0..290).map(|y| Cell::new(150, y)).collect();
    let layout = Layout {
        apples: vec![Cell::new(152, 1)],
        ..boards::start(Cell::splat(300), walls)
    };
    let end = play_for(World::new(&layout, Rules::default(), 1), 1200);
    assert!(length(&end) > 2);
}

#[test]
fn it_carries_on_among_walls_when_its_advice_is_ignored() {
    for mut world in games(boards::maze, Rules::default(), 5) {
        let mut bot = Bot::new(&world, 0);
        while world.outcome() == Outcome::Playing && !bot.is_stuck() {
            let advice = bot.choose(&world);
            let strays = length(&world) < 4 && world.steps().is_multiple_of(7);
            let obeys = !strays || world.would_crash(0, advice.left());
            world.step(&[if obeys { advice } else { advice.left() }]);
        }
        assert!(fill(&world) > 90.0);
    }
}
