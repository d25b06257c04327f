//! `mirror`: a second snake does the opposite of each move.
//!
//! It is the first snake rotated by 180° about the centre of the board, so the two can circle each
//! other and either can reach any cell.

use super::{Hooks, Twist};
use crate::rules::RulesError;
use crate::rules::collision::PlannedMove;
use crate::rules::{Board, BodyCell, Cell, Layout, Rules, World};

pub const HOOKS: Hooks = Hooks {
    // A jump would put the two out of step, and parts of the board out of reach.
    conflicts: &[Twist::Portals],
    prepare,
    on_start: |world| world.seats = 1,
    adjust_move,
    ..Hooks::NONE
};

/// The most rows by which a snake is moved up to make space for the mirror snake.
const MAX_SHIFT: i32 = 3;

fn prepare(layout: &mut Layout, _: &mut Rules) -> Result<(), RulesError> {
    if layout.snakes.len() != 1 {
        return Err(RulesError::MirrorNeedsOneSnake);
    }
    let board = layout.board(false);
    let opposite = |cell| board.mirror_cell(cell);
    let jumps = || layout.portals.iter().flat_map(|pair| pair.jumps());
    if !jumps().all(|ends| jumps().any(|other| other == ends.map(opposite))) {
        return Err(RulesError::MirrorNeedsOppositePortals);
    }
    let snake = starts(layout, &board)
        .find(|snake| is_clear_of_mirror(snake, &board))
        .ok_or(RulesError::MirrorNeedsRoom)?;
    let mirror_snake = snake.iter().map(|segment| BodyCell {
        cell: opposite(segment.cell),
        entered: segment.entered.opposite(),
    });
    let mirror_snake = mirror_snake.collect();
    let covered = cover(&snake, &board);
    layout.apples.retain(|&apple| {
        !becomes_wall(apple, &board) && !covered.is_wall(apple) && !covered.is_wall(opposite(apple))
    });
    layout.walls = board
        .cells()
        .filter(|&cell| becomes_wall(cell, &board))
        .collect();
    layout.snakes = vec![snake, mirror_snake];
    Ok(())
}

/// Whether `cell` becomes a wall. No snake could enter the centre or the cell opposite a wall.
fn becomes_wall(cell: Cell, board: &Board) -> bool {
    board.is_wall(cell) || board.is_wall(board.mirror_cell(cell)) || board.mirror_cell(cell) == cell
}

/// The starting positions to try: the snake moved up one row at a time, while there is floor.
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
    let most = least + if board.has_portals() { 0 } else { MAX_SHIFT };
    let slid = |rows| {
        let slide = |segment: &BodyCell| BodyCell {
            cell: segment.cell - Cell::Y * rows,
            ..*segment
        };
        snake.iter().map(slide).collect::<Vec<_>>()
    };
    let is_floor =
        |segment: &BodyCell| board.contains(segment.cell) && !board.is_wall(segment.cell);
    (least..=most)
        .map(slid)
        .take_while(move |snake| snake.iter().all(is_floor))
}

fn is_clear_of_mirror(snake: &[BodyCell], board: &Board) -> bool {
    let covered = cover(snake, board);
    snake.iter().all(|segment| {
        !becomes_wall(segment.cell, board) && !covered.is_wall(board.mirror_cell(segment.cell))
    })
}

/// A board with the snake's cells as its walls, used as a fast set of cells.
fn cover(snake: &[BodyCell], board: &Board) -> Board {
    let cells: Vec<_> = snake.iter().map(|segment| segment.cell).collect();
    Board::new(board.size(), false, &cells)
}

/// Both snakes grow when either eats, so that they stay the same length.
fn adjust_move(world: &World, plan: &mut PlannedMove) {
    if world.has_apple(world.board.mirror_cell(plan.enters)) {
        plan.gain += world.rules.growth;
    }
    if plan.eats() && world.mirror_source(plan.snake).is_some() {
        plan.trigger(Twist::Mirror);
    }
}
