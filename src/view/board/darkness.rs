//! Draws the night twist: darkness, with a circle of light around each head.

use glam::{Vec2, ivec2};

use super::geometry;
use crate::rules::Board;
use crate::view::{Canvas, Rect, art};

/// The darkness is drawn in strips of this height, in art pixels.
const STRIP_HEIGHT: i32 = 2;
/// The layers of darkness. Each has a distance from the edge of the light, and an opacity.
const RINGS: [(f32, f32); 3] = [(-12.0, 0.3), (-4.0, 0.5), (4.0, 1.0)];

/// `lights` holds centres and radii in art pixels. `strength` runs from 0 for daylight to 1.
pub fn draw(canvas: &mut Canvas, board: &Board, lights: &[(Vec2, f32)], strength: f32) {
    let floor = geometry::floor(board);
    let copies = Rect::new(ivec2(0, 0), ivec2(1, 1)).grown(board.wraps().into());
    let lights: Vec<_> = copies
        .points()
        .flat_map(|copy| {
            lights
                .iter()
                .map(move |&(centre, radius)| (centre + (copy * floor.size()).as_vec2(), radius))
        })
        .collect();
    let view = canvas.view();
    // The hedge stays just visible, to tell where the board ends.
    let outside = [
        Rect {
            max: ivec2(view.max.x, floor.min.y),
            ..view
        },
        Rect {
            min: ivec2(view.min.x, floor.max.y),
            ..view
        },
        Rect {
            min: ivec2(view.min.x, floor.min.y),
            max: ivec2(floor.min.x, floor.max.y),
        },
        Rect {
            min: ivec2(floor.max.x, floor.min.y),
            max: ivec2(view.max.x, floor.max.y),
        },
    ];
    for area in outside.into_iter().filter(|area| !area.is_empty()) {
        canvas
            .faded(0.7 * strength)
            .stretch(art::FILL_DARK.frame(0), area);
    }
    for (margin, opacity) in RINGS {
        shade(
            &mut canvas.faded(opacity * strength),
            floor.within(view),
            &lights,
            margin,
        );
    }
}

/// Darkens `area`, except within `margin` of the lights.
fn shade(canvas: &mut Canvas, area: Rect, lights: &[(Vec2, f32)], margin: f32) {
    let mut lit_spans = Vec::new();
    let mut dark_since = area.min.y;
    let mut fill = |part: Rect| canvas.clipped(area).stretch(art::FILL_DARK.frame(0), part);
    for y in (area.min.y / STRIP_HEIGHT * STRIP_HEIGHT..area.max.y).step_by(STRIP_HEIGHT as usize) {
        lit_spans.clear();
        for &(centre, radius) in lights {
            let half = ((radius + margin).powi(2) - (y as f32 + 1.0 - centre.y).powi(2)).sqrt();
            if half > 0.0 {
                let span = [-half, half].map(|side| (centre.x + side).round() as i32);
                lit_spans.push(span);
            }
        }
        if lit_spans.is_empty() {
            continue;
        }
        fill(Rect {
            min: ivec2(area.min.x, dark_since),
            max: ivec2(area.max.x, y),
        });
        dark_since = y + STRIP_HEIGHT;
        lit_spans.sort_unstable();
        lit_spans.push([area.max.x; 2]);
        let mut x = area.min.x;
        for &[start, end] in &lit_spans {
            fill(Rect {
                min: ivec2(x, y),
                max: ivec2(start, y + STRIP_HEIGHT),
            });
            x = x.max(end);
        }
    }
    fill(Rect {
        min: ivec2(area.min.x, dark_since),
        ..area
    });
}
