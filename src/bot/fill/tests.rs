//! The invariant, checked at every meal by building the cycles that it promises.

use std::collections::HashSet;

use super::exit::Stage;
use super::*;
use crate::bot::Bot;
use crate::rules::{Layout, Outcome, Rules};

fn are_neighbours(a: Cell, b: Cell) -> bool {
    (a - b).abs().element_sum() == 1
}

/// The trail only suggests the cycle. Plain geometry then checks it.
fn assert_extends_to_cycle(streets: Streets, size: Cell, body: &[Cell]) {
    let mut trail = Trail::new(streets);
    let mut cycle = body.to_vec();
    body.iter().for_each(|&cell| trail.extend(cell));
    trail.trim(body.len());
    while cycle.len() < cycle_length(size)
        && let Some(to) = trail.open_exits(0).into_iter().flatten().next()
    {
        trail.extend(to);
        cycle.push(to);
    }
    assert_eq!(
        cycle.iter().collect::<HashSet<_>>().len(),
        cycle_length(size),
        "{size} {body:?}"
    );
    cycle.push(body[0]);
    assert!(
        cycle
            .windows(2)
            .all(|pair| are_neighbours(pair[0], pair[1]))
    );
    assert!(
        cycle
            .iter()
            .all(|&cell| cell.clamp(Cell::ZERO, size - 1) == cell)
    );
}

fn cycle_length(size: Cell) -> usize {
    size.element_product() as usize & !1
}

/// The body after `cells`, of which the last is a meal if it `eats`.
fn moved(body: &[Cell], cells: &[Cell], eats: bool) -> Vec<Cell> {
    let mut body = body.to_vec();
    for (step, &cell) in (1..).zip(cells) {
        assert!(!body.contains(&cell) && are_neighbours(body[body.len() - 1], cell));
        body.push(cell);
        if !(eats && step == cells.len()) {
            body.remove(0);
        }
    }
    body
}

fn assert_is_exit(streets: Streets, size: Cell, body: &[Cell], exit: &Exit) {
    let mut body = body.to_vec();
    for Stage { routes, lead } in &exit.stages {
        for route in routes {
            assert_extends_to_cycle(streets, size, &moved(&body, route, false));
        }
        let can_dodge = |cell| routes.iter().any(|route| !route.contains(cell));
        match lead.split_last() {
            Some((_, before_meal)) => assert!(before_meal.iter().all(can_dodge)),
            None => return assert!(routes[0].iter().all(can_dodge)),
        }
        body = moved(&body, lead, true);
    }
    panic!("the exit has no last stage");
}

/// Gives the number of meals that were taken in debt.
fn play_checked(size: Cell, seed: u64, effort: u32) -> usize {
    let mut world = World::new(&Layout::empty(size), Rules::default(), seed);
    let mut bot = Bot::with_search_effort(&world, 0, effort);
    let mut debts = 0;
    while world.outcome() == Outcome::Playing && !bot.is_stuck() {
        let meals = world.snakes()[0].meals();
        world.step(&[bot.choose(&world)]);
        let snake = &world.snakes()[0];
        if snake.meals() == meals || world.outcome() == Outcome::Won {
            continue;
        }
        let body: Vec<Cell> = snake.body().rev().map(|link| link.cell).collect();
        let filler = bot.filler.as_ref().unwrap();
        let (streets, exit) = (filler.trail.streets, &filler.exit);
        if exit.stages.is_empty() {
            assert_extends_to_cycle(streets, size, &body);
        } else {
            assert_is_exit(streets, size, &body, exit);
            debts += 1;
        }
    }
    assert_eq!(world.outcome(), Outcome::Won, "{size}, seed {seed}");
    debts
}

#[test]
fn after_every_meal_the_body_is_part_of_a_cycle_or_has_an_exit() {
    let mut debts = 0;
    for (seed, size) in (0..).zip((2..=9).flat_map(|x| (2..=9).map(move |y| Cell::new(x, y)))) {
        for effort in [0, 8, 2000] {
            debts += play_checked(size, seed, effort);
        }
    }
    debts += play_checked(Cell::new(17, 15), 0, 2000);
    assert!(debts > 100, "only {debts} exits were checked");
}
