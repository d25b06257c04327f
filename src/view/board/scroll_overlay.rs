//! Draws the aids for a board that scrolls: a minimap, and an arrow to food that is out of view.

use glam::{IVec2, Vec2, ivec2};

use super::items;
use super::minimap::Minimap;
use crate::play::nearest;
use crate::rules::World;
use crate::view::{CELL, Canvas, Rect, ScreenLayout, Style, art};

/// The minimap's longer side, in art pixels.
const MINIMAP_SIDE: i32 = 64;

/// `view` is the visible part of the board, in art pixels. A scrolling board has the same scale as
/// the HUD.
pub fn draw(canvas: &mut Canvas, world: &World, layout: &ScreenLayout, style: Style, view: Rect) {
    draw_minimap(canvas, world, layout, view);
    draw_goal_arrow(canvas, world, layout, style, view);
}

fn draw_minimap(canvas: &mut Canvas, world: &World, layout: &ScreenLayout, view: Rect) {
    let board = world.board().size();
    let size = (board * MINIMAP_SIDE / board.max_element()).max(IVec2::splat(4));
    let area = Rect::new(
        ivec2(layout.field.max.x - size.x - 8, layout.field.min.y + 5),
        size,
    );
    // The minimap fades when the snake comes near, so that it does not hide the way ahead.
    let head = world.snakes()[0].head() * CELL - view.min;
    let is_near = area.grown(3 * CELL).contains(head);
    let mut canvas = canvas.faded(if is_near { 0.3 } else { 0.85 });
    canvas.nine_slice(art::PLATE.frame(0), area.grown(4));

    let mut canvas = canvas.clipped(area.grown(1));
    let minimap = Minimap::new(area, world);
    let visible = minimap.area_of(view.squares(CELL));
    canvas
        .faded(0.25)
        .stretch(art::FILL_WHITE.frame(0), visible);
    minimap.draw(&mut canvas);
}

/// Points to the nearest food or the open burrow from the edge of the screen, if it is out of view.
fn draw_goal_arrow(
    canvas: &mut Canvas,
    world: &World,
    layout: &ScreenLayout,
    style: Style,
    view: Rect,
) {
    let head = world.snakes()[0].head().as_vec2() + 0.5;
    let on_screen = |position: Vec2| position * CELL as f32 - view.min.as_vec2();
    let goal = items::nearest(world, head).map(on_screen);
    let Some(goal) = goal.filter(|goal| !layout.field.contains(goal.as_ivec2())) else {
        return;
    };
    // In a tiny window this rectangle is inside out, which `clamp` does not allow.
    let edge = layout.field.grown(-24);
    let position = goal.max(edge.min.as_vec2()).min(edge.max.as_vec2());
    let direction = nearest(goal - position);
    let mut canvas = canvas.shifted(position);
    let plate = Rect::around(direction.offset() * 5, 24 + direction.offset().abs() * 10);
    canvas.faded(0.85).nine_slice(art::PLATE.frame(0), plate);
    let icon = world.open_burrow().map_or(style.food, |_| art::BURROW);
    canvas.centre(icon.playing(1.0), IVec2::ZERO);
    canvas.centre(
        art::ARROW.frame(direction as usize),
        direction.offset() * 14,
    );
}
