//! Turning a level into a match.

use grass_snake::level::{self, Day, Level, MODES, ScoreKey, daily};
use grass_snake::rules::{Cell, Goal, Rules, Snake, Twist, Twists};
use grass_snake::text::level_title;

#[test]
fn every_mode_seats_a_party_that_can_run_straight_on_for_a_while() {
    let days = (0..200).map(|day| daily(Day::from_unix_seconds(day * 86_400)));
    let days = days.map(|level| level.with_twists(Twists::default()).unwrap());
    for level in MODES
        .iter()
        .filter_map(|name| level::mode(name))
        .chain(days)
    {
        for seats in 2..=4 {
            let party = level.party(seats, Goal::Duel).expect(&level.name);
            assert_eq!(Level::parse(&party.to_toml()).as_ref(), Ok(&party));
            assert_eq!(ScoreKey::of(&party), None);
            assert_eq!(level_title(&party), format!("{} party", level.name));
            let mut world = party.world(0);
            for _ in 0..3 {
                world.step(&[]);
            }
            assert_eq!(world.snakes().iter().filter(|it| it.alive()).count(), seats);
        }
    }
}

#[test]
fn on_a_bare_board_every_seat_has_the_same_view() {
    for size in [Cell::new(17, 15), Cell::splat(20), Cell::new(11, 15)] {
        let party = Level::empty(size, Rules::default()).party(4, Goal::LastAlive);
        let world = party.unwrap().world(0);
        let view = |snake: &Snake| {
            let room = |offset: Cell| {
                (1..)
                    .take_while(|&distance| {
                        world.board().contains(snake.head() + offset * distance)
                    })
                    .count()
            };
            let ahead = snake.heading().offset();
            let side = snake.heading().left().offset();
            let mut others: Vec<_> = (world.snakes().iter())
                .map(|other| (other.head() - snake.head()).length_squared())
                .collect();
            others.sort_unstable();
            (room(ahead), room(side).min(room(-side)), others)
        };
        assert!(
            world
                .snakes()
                .iter()
                .all(|snake| view(snake) == view(&world.snakes()[0]))
        );
    }
}

#[test]
fn a_party_that_cannot_be_is_refused() {
    let garden = level::mode("garden").unwrap();
    let with = |twist| garden.with_twists(Twists::default().with(twist)).unwrap();
    let refusals = [
        (garden.party(5, Goal::Duel), "2 to 4"),
        (garden.party(2, Goal::Apples(0)), "a goal of 1"),
        (
            garden.resized(Cell::splat(4)).party(2, Goal::Duel),
            "no fair room",
        ),
        (with(Twist::Mirror).party(2, Goal::Duel), "`mirror`"),
        (
            with(Twist::Peaceful).party(2, Goal::LastAlive),
            "`peaceful`",
        ),
    ];
    for (party, cause) in refusals {
        assert!(party.unwrap_err().cause.to_string().contains(cause));
    }
}
