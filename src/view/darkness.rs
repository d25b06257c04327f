//! The night twist: darkness, with a pool of light round each head.

use glam::{Vec2, ivec2};

use super::{Canvas, Rect, art, scenery};
use crate::rules::Board;

/// The darkness is drawn in strips of this height, in art pixels.
const STRIP: i32 = 2;
/// Rings of gloom, each with its distance from the edge of the light and its opacity.
const RINGS: [(f32, f32); 3] = [(-12.0, 0.3), (-4.0, 0.5), (4.0, 1.0)];

/// `lights` are centres and radii in art pixels. `depth` runs from 0 by day to 1.
pub fn draw(canvas: &mut Canvas, board: &Board, lights: &[(Vec2, f32)], depth: f32) {
    let floor = scenery::floor(board);
    let laps = Rect::new(ivec2(0, 0), ivec2(1, 1)).grown(board.wraps().into());
    let lights: Vec<_> = laps
        .points()
        .flat_map(|lap| {
            lights
                .iter()
                .map(move |&(centre, radius)| (centre + (lap * floor.size()).as_vec2(), radius))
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
            .faded(0.7 * depth)
            .stretch(art::FILL_DARK.frame(0), area);
    }
    for (margin, opacity) in RINGS {
        shade(
            &mut canvas.faded(opacity * depth),
            floor.within(view),
            &lights,
            margin,
        );
    }
}

fn shade(canvas: &mut Canvas, area: Rect, lights: &[(Vec2, f32)], margin: f32) {
    let mut pools = Vec::new();
    let mut dark_since = area.min.y;
    let mut fill = |part: Rect| canvas.clipped(area).stretch(art::FILL_DARK.frame(0), part);
    for y in (area.min.y / STRIP * STRIP..area.max.y).step_by(STRIP as usize) {
        pools.clear();
        for &(centre, radius) in lights {
            let half = ((radius + margin).powi(2) - (y as f32 + 1.0 - centre.y).powi(2)).sqrt();
            if half > 0.0 {
                let pool = [-half, half].map(|side| (centre.x + side).round() as i32);
                pools.insert(pools.partition_point(|&other| other < pool), pool);
            }
        }
        if pools.is_empty() {
            continue;
        }
        fill(Rect {
            min: ivec2(area.min.x, dark_since),
            max: ivec2(area.max.x, y),
        });
        dark_since = y + STRIP;
        pools.push([area.max.x; 2]);
        pools.iter().fold(area.min.x, |x, &[start, end]| {
            fill(Rect {
                min: ivec2(x, y),
                max: ivec2(start, y + STRIP),
            });
            x.max(end)
        });
    }
    fill(Rect {
        min: ivec2(area.min.x, dark_since),
        ..area
    });
}
