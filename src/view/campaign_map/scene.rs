//! Draws the scene of one world: its ground, path, plants, landmarks and level nodes.

use glam::{IVec2, ivec2};

use super::MapLayout;
use crate::level::{CAMPAIGN_LEVELS, CampaignLevel, LEVELS_PER_WORLD, WORLDS};
use crate::save::CampaignProgress;
use crate::view::board::{creatures, ground};
use crate::view::gfx::art::Strip;
use crate::view::gfx::font::Font;
use crate::view::ui::stars;
use crate::view::{Canvas, Rect, Style, art};

/// The landmarks of each world, which stand in the bends of the path. Each has its position along
/// the path in half levels, and across it in tenths.
const LANDMARKS: [[(Strip, i8, i8); 2]; WORLDS.len()] = [
    [(art::POND, 3, 9), (art::COTTAGE, 7, 1)],
    [(art::PYRAMID, 3, 1), (art::POND, 7, 9)],
    [(art::MUSHROOM_HOUSE, 5, 9), (art::POND, 8, 0)],
    [(art::POND, 1, 9), (art::COTTAGE, 5, 0)],
];
/// The path is drawn as a row of overlapping discs, with this many from one level to the next.
const DISCS_PER_LEVEL: i32 = 60;

pub fn draw_scenery(
    canvas: &mut Canvas,
    layout: &MapLayout,
    world: usize,
    style: Style,
    time: f32,
) {
    let theme = style.theme.for_campaign_map();
    let first = (world * LEVELS_PER_WORLD) as i32;
    let last = (first + LEVELS_PER_WORLD as i32).min(CAMPAIGN_LEVELS as i32 - 1);
    let discs = (first - 1) * DISCS_PER_LEVEL..last * DISCS_PER_LEVEL;
    let path = Vec::from_iter(discs.map(|disc| {
        layout
            .point(disc as f32 / DISCS_PER_LEVEL as f32)
            .as_ivec2()
    }));
    ground::tile_ground(canvas, theme.outside, |_| true);
    for (strip, gap) in [
        (art::GLADE, 6),
        (art::VERGE, 1),
        (art::FOOTPATH, 1),
        (art::GRIT, 7),
    ] {
        for &disc in path.iter().step_by(gap) {
            canvas.centre(strip.frame(0), disc);
        }
    }
    let is_off_path = |area: Rect| !path.iter().step_by(5).any(|&disc| area.contains(disc));
    let landmarks = LANDMARKS[world].map(|(strip, halves, tenths)| {
        let centre = layout.locate(world as i32, f32::from(halves) / 2.0, tenths.into());
        (strip.frame(0), Rect::around(centre.as_ivec2(), strip.size))
    });
    for (frame, area) in landmarks {
        // On a small screen a landmark may overlap the path, and is then left out.
        if is_off_path(area.grown(4)) {
            canvas.put(frame, area.min);
        }
    }
    ground::draw_plants(canvas, &theme, |plant| {
        let is_apart = |&(_, area): &(Rect, Rect)| plant.within(area).is_empty();
        is_off_path(plant.grown(18)) && landmarks.iter().all(is_apart)
    });
    creatures::draw_creatures(canvas, Rect::default(), style, time);
}

fn level_nodes(layout: &MapLayout, world: usize) -> impl Iterator<Item = (CampaignLevel, IVec2)> {
    let levels = CampaignLevel::all().filter(move |level| level.world_index() == world);
    levels.map(|level| (level, layout.point(level.index() as f32).as_ivec2()))
}

pub fn draw_level_nodes(
    canvas: &mut Canvas,
    layout: &MapLayout,
    world: usize,
    progress: &CampaignProgress,
) {
    for (level, centre) in level_nodes(layout, world) {
        let is_open = progress.is_open(level);
        let state = usize::from(is_open) + usize::from(progress.stars(level) > 0);
        canvas.centre(art::LEVEL_NODE.frame(state), centre);
        if is_open {
            let number = level.index() % LEVELS_PER_WORLD + 1;
            Font::Large.centre(canvas, &number.to_string(), centre - ivec2(0, 1));
        } else {
            canvas.centre(art::PADLOCK.frame(0), centre - ivec2(0, 3));
        }
    }
}

/// Draws the stars that each level has earned. Call this after drawing the snake.
pub fn draw_stars(
    canvas: &mut Canvas,
    layout: &MapLayout,
    world: usize,
    progress: &CampaignProgress,
) {
    for (level, centre) in
        level_nodes(layout, world).filter(|&(level, _)| progress.stars(level) > 0)
    {
        let plate = Rect::around(centre + ivec2(0, 20), ivec2(3 * stars::PITCH + 8, 16));
        canvas.nine_slice(art::PLATE.frame(0), plate);
        stars::draw_row(canvas, progress.stars(level), 3, plate.min + ivec2(4, 8));
    }
}
