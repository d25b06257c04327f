//! The image is turned half way round the middle of the board, so the two snakes can circle each
//! other and either can get anywhere.

use super::{Hooks, Twist};
use crate::rules::RulesError;
use crate::rules::collision::PlannedMove;
use crate::rules::{Board, BodyCell, Cell, Layout, Rules, World};

pub const HOOKS: Hooks = Hooks {
    // A jump would put the two out of step, and parts of the board out of reach.
    clashes: &[Twist::Portals],
    prepare,
    start: |world| world.seats = 1,
    aim,
    ..Hooks::NONE
};

/// The rows by which a snake may be moved to make room for its image.
const MOST_SLIDE: i32 = 3;

fn prepare(layout: &mut Layout, _: &mut Rules) -> Result<(), RulesError> {
    if layout.snakes.len() != 1 {
        return Err(RulesError::MirrorNeedsOneSnake);
    }
    let board = layout.board(false);
    let image = |cell| board.image(cell);
    let jumps = || layout.portals.iter().flat_map(|pair| pair.jumps());
    if !jumps().all(|ends| jumps().any(|other| other == ends.map(image))) {
        return Err(RulesError::MirrorNeedsOppositePortals);
    }
    let snake = starts(layout, &board)
        .find(|snake| is_clear_of_image(snake, &board))
        .ok_or(RulesError::MirrorNeedsRoom)?;
    let images = snake.iter().map(|link| BodyCell {
        cell: image(link.cell),
        entered: link.entered.opposite(),
    });
    let images = images.collect();
    let covered = cover(&snake, &board);
    layout.apples.retain(|&apple| {
        !is_barred(apple, &board) && !covered.is_wall(apple) && !covered.is_wall(image(apple))
    });
    layout.walls = board
        .cells()
        .filter(|&cell| is_barred(cell, &board))
        .collect();
    layout.snakes = vec![snake, images];
    Ok(())
}

/// A snake could enter neither the image of a wall nor the very middle, so both become walls.
fn is_barred(cell: Cell, board: &Board) -> bool {
    board.is_wall(cell) || board.is_wall(board.image(cell)) || board.image(cell) == cell
}

/// The snake slid up a row at a time, as far as there is floor.
fn starts(layout: &Layout, board: &Board) -> impl Iterator<Item = Vec<BodyCell>> {
    let snake = &layout.snakes[0];
    // On the middle row of a bare board, the two would start out head to head.
    let is_bare = layout.size.x >= 3 && *layout == Layout::empty(layout.size);
    let least = if is_bare {
        snake[0].cell.y - layout.size.y / 4
    } else {
        0
    };
    // A body that goes through a portal cannot be moved.
    let most = least + if board.has_portals() { 0 } else { MOST_SLIDE };
    let slid = |rows| {
        let slide = |link: &BodyCell| BodyCell {
            cell: link.cell - Cell::Y * rows,
            ..*link
        };
        snake.iter().map(slide).collect::<Vec<_>>()
    };
    let is_floor = |link: &BodyCell| board.contains(link.cell) && !board.is_wall(link.cell);
    (least..=most)
        .map(slid)
        .take_while(move |snake| snake.iter().all(is_floor))
}

fn is_clear_of_image(snake: &[BodyCell], board: &Board) -> bool {
    let covered = cover(snake, board);
    (snake.iter())
        .all(|link| !is_barred(link.cell, board) && !covered.is_wall(board.image(link.cell)))
}

/// A board with the snake's cells as its walls, to look them up quickly.
fn cover(snake: &[BodyCell], board: &Board) -> Board {
    let cells: Vec<_> = snake.iter().map(|link| link.cell).collect();
    Board::new(board.size(), false, &cells)
}

/// Both grow on either's meal, or they would not stay alike.
fn aim(world: &World, plan: &mut PlannedMove) {
    if world.has_apple(world.board.image(plan.enters)) {
        plan.gain += world.rules.growth;
    }
    if plan.eats() && world.original(plan.snake).is_some() {
        plan.show(Twist::Mirror);
    }
}
