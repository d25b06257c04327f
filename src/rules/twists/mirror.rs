//! The image is turned half way round the middle of the board, so the two snakes can circle each
//! other and either can get anywhere.

use super::{Hooks, Twist};
use crate::rules::collision::Plan;
use crate::rules::{Board, Cell, Layout, Link, Rules, World};

pub const HOOKS: Hooks = Hooks {
    about: "A second snake mirrors your every move.",
    // A jump would put the two out of step, and parts of the board out of reach.
    clashes: &[Twist::Portals],
    prepare,
    start: |world| world.seats = 1,
    aim,
    ..Hooks::NONE
};

fn prepare(layout: &mut Layout, _: &mut Rules) -> Result<(), &'static str> {
    let [snake] = &layout.snakes[..] else {
        return Err("needs a level with one snake");
    };
    let (size, mut snake) = (layout.size, snake.clone());
    let image = |cell: Cell| size - 1 - cell;
    // On the middle row the two would start out head to head.
    if size.x >= 3 && *layout == Layout::empty(size) {
        (snake.iter_mut()).for_each(|link| link.cell.y = size.y / 4);
    }

    // A snake could enter neither the image of a wall nor the very middle, so both become walls.
    let plain = Board::new(size, false, &layout.walls);
    let is_wall = |cell| plain.is_wall(cell) || plain.is_wall(image(cell)) || image(cell) == cell;
    let walls: Vec<_> = plain.cells().filter(|&cell| is_wall(cell)).collect();
    let images = snake.iter().map(|link| Link {
        cell: image(link.cell),
        entered: link.entered.opposite(),
    });
    let images: Vec<_> = images.collect();
    let taken = (images.iter().map(|link| link.cell)).chain(walls.iter().copied());
    let taken = Board::new(size, false, &taken.collect::<Vec<_>>());
    if snake.iter().any(|link| taken.is_wall(link.cell)) {
        return Err("needs room for a second snake, opposite the first across the middle");
    }
    let jumps = || layout.portals.iter().flat_map(|pair| pair.jumps());
    if !jumps().all(|ends| jumps().any(|other| other == ends.map(image))) {
        return Err("needs portals that are opposite each other across the middle");
    }

    layout.apples.retain(|&apple| !taken.is_wall(apple));
    (layout.walls, layout.snakes) = (walls, vec![snake, images]);
    Ok(())
}

/// Both grow on either's meal, or they would not stay alike.
fn aim(world: &World, plan: &mut Plan) {
    if world.has_apple(world.image(plan.enters)) {
        plan.gain += world.rules.growth;
    }
    if plan.eats() && world.original(plan.snake).is_some() {
        plan.show(Twist::Mirror);
    }
}
