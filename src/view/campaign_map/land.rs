//! The scene of one world: its ground, path, plants, landmarks and stops.

use glam::{IVec2, ivec2};

use super::MapLayout;
use crate::level::{CAMPAIGN_LEVELS, CampaignLevel, LEVELS_PER_WORLD, WORLDS};
use crate::save::CampaignProgress;
use crate::view::art::{self, Strip};
use crate::view::text::Font;
use crate::view::{Canvas, Rect, Style, scenery, stars};

/// Each in a bay of the path: so many half stops along, and tenths across.
const LANDMARKS: [[(Strip, i8, i8); 2]; WORLDS.len()] = [
    [(art::POND, 3, 9), (art::COTTAGE, 7, 1)],
    [(art::PYRAMID, 3, 1), (art::POND, 7, 9)],
    [(art::TOADHALL, 5, 9), (art::POND, 8, 0)],
    [(art::POND, 1, 9), (art::COTTAGE, 5, 0)],
];
/// The path is a row of blots, this many from one stop to the next.
const BLOTS: i32 = 60;

pub fn draw_scenery(canvas: &mut Canvas, plan: &MapLayout, land: usize, style: Style, time: f32) {
    let (theme, first) = (style.theme.scenic(), (land * LEVELS_PER_WORLD) as i32);
    let last = (first + LEVELS_PER_WORLD as i32).min(CAMPAIGN_LEVELS as i32 - 1);
    let blots = (first - 1) * BLOTS..last * BLOTS;
    let path = Vec::from_iter(blots.map(|blot| plan.point(blot as f32 / BLOTS as f32).as_ivec2()));
    scenery::pave(canvas, theme.outside, &|_| true);
    for (strip, gap) in [
        (art::GLADE, 6),
        (art::VERGE, 1),
        (art::FOOTPATH, 1),
        (art::GRIT, 7),
    ] {
        for &blot in path.iter().step_by(gap) {
            canvas.centre(strip.frame(0), blot);
        }
    }
    let is_off_path = |area: Rect| !path.iter().step_by(5).any(|&blot| area.contains(blot));
    let landmarks = LANDMARKS[land].map(|(strip, halves, tenths)| {
        let centre = plan.locate(land as i32, f32::from(halves) / 2.0, tenths.into());
        (strip.frame(0), Rect::around(centre.as_ivec2(), strip.size))
    });
    for (frame, area) in landmarks {
        // A small screen has no room for them.
        if is_off_path(area.grown(4)) {
            canvas.put(frame, area.min);
        }
    }
    scenery::draw_plants(canvas, &theme, &|plant| {
        let is_apart = |&(_, area): &(Rect, Rect)| plant.within(area).is_empty();
        is_off_path(plant.grown(18)) && landmarks.iter().all(is_apart)
    });
    scenery::draw_critters(canvas, Rect::default(), style, time);
}

fn stops(plan: &MapLayout, land: usize) -> impl Iterator<Item = (CampaignLevel, IVec2)> {
    let stops = CampaignLevel::all().filter(move |stop| stop.world_index() == land);
    stops.map(|stop| (stop, plan.point(stop.index() as f32).as_ivec2()))
}

pub fn draw_stops(canvas: &mut Canvas, plan: &MapLayout, land: usize, progress: &CampaignProgress) {
    for (stop, centre) in stops(plan, land) {
        let is_open = progress.is_open(stop);
        let state = usize::from(is_open) + usize::from(progress.stars(stop) > 0);
        canvas.centre(art::PLINTH.frame(state), centre);
        if is_open {
            let number = stop.index() % LEVELS_PER_WORLD + 1;
            Font::Large.centre(canvas, &number.to_string(), centre - ivec2(0, 1));
        } else {
            canvas.centre(art::PADLOCK.frame(0), centre - ivec2(0, 3));
        }
    }
}

/// They go over the snake.
pub fn draw_stars(canvas: &mut Canvas, plan: &MapLayout, land: usize, progress: &CampaignProgress) {
    for (stop, centre) in stops(plan, land).filter(|&(stop, _)| progress.stars(stop) > 0) {
        let plate = Rect::around(centre + ivec2(0, 20), ivec2(3 * stars::PITCH + 8, 16));
        canvas.boxed(art::PLATE.frame(0), plate);
        stars::draw_row(canvas, progress.stars(stop), 3, plate.min + ivec2(4, 8));
    }
}
