//! Checks the invariant at every meal, by building the Hamiltonian cycles that it promises.

use std::collections::HashSet;

use super::repair::RepairStage;
use super::*;
use crate::bot::Bot;
use crate::rules::{Layout, Outcome, Rules};

fn are_neighbours(a: Cell, b: Cell) -> bool {
    (a - b).abs().element_sum() == 1
}

/// The visit log only proposes the cycle. It is then checked by geometry alone.
fn assert_extends_to_cycle(grid: OneWayGrid, size: Cell, body: &[Cell]) {
    let mut visits = VisitLog::new(grid);
    let mut cycle = body.to_vec();
    for &cell in body {
        visits.extend(cell);
    }
    visits.trim(body.len());
    while cycle.len() < cycle_length(size)
        && let Some(to) = visits.open_successors(0).into_iter().flatten().next()
    {
        visits.extend(to);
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

/// The body after moving through `cells`. If `eats`, the last of them is a meal.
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

fn assert_repairs(grid: OneWayGrid, size: Cell, body: &[Cell], repair: &RepairPlan) {
    let mut body = body.to_vec();
    for RepairStage { routes, prefix } in &repair.stages {
        for route in routes {
            assert_extends_to_cycle(grid, size, &moved(&body, route, false));
        }
        let can_avoid = |cell| routes.iter().any(|route| !route.contains(cell));
        match prefix.split_last() {
            Some((_, before_meal)) => assert!(before_meal.iter().all(can_avoid)),
            None => return assert!(routes[0].iter().all(can_avoid)),
        }
        body = moved(&body, prefix, true);
    }
    panic!("the repair plan has no last stage");
}

/// Plays a whole game, and returns the number of meals after which the body was unaligned.
fn play_checked(size: Cell, seed: u64, effort: u32) -> usize {
    let mut world = World::new(&Layout::empty(size), Rules::default(), seed);
    let mut bot = Bot::with_search_effort(&world, 0, effort);
    let mut repair_plans = 0;
    while world.outcome() == Outcome::Playing && !bot.is_stuck() {
        let meals = world.snakes()[0].meals();
        world.step(&[bot.choose(&world)]);
        let snake = &world.snakes()[0];
        if snake.meals() == meals || world.outcome() == Outcome::Won {
            continue;
        }
        let body: Vec<Cell> = snake.body().rev().map(|segment| segment.cell).collect();
        let hamilton = bot.hamilton.as_ref().unwrap();
        let grid = hamilton.visits.grid;
        let repair = &hamilton.repair;
        if repair.stages.is_empty() {
            assert_extends_to_cycle(grid, size, &body);
        } else {
            assert_repairs(grid, size, &body, repair);
            repair_plans += 1;
        }
    }
    assert_eq!(world.outcome(), Outcome::Won, "{size}, seed {seed}");
    repair_plans
}

#[test]
fn after_every_meal_the_body_is_aligned_or_has_a_repair_plan() {
    let mut repair_plans = 0;
    for (seed, size) in (0..).zip((2..=9).flat_map(|x| (2..=9).map(move |y| Cell::new(x, y)))) {
        for effort in [0, 8, 2000] {
            repair_plans += play_checked(size, seed, effort);
        }
    }
    repair_plans += play_checked(Cell::new(17, 15), 0, 2000);
    assert!(
        repair_plans > 100,
        "only {repair_plans} repair plans were checked"
    );
}
