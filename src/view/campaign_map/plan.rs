//! Where the parts of the map go. The path runs along the screen's longer side, a screen a world.

use std::f32::consts::{PI, TAU};

use glam::{IVec2, Vec2, ivec2, vec2};

use crate::level::{CAMPAIGN_LEVELS, CampaignLevel, LEVELS_PER_WORLD, WORLDS};
use crate::view::{Rect, ScreenLayout};

/// How far across the field each stop lies, in tenths.
const BENDS: [[u8; LEVELS_PER_WORLD]; WORLDS.len()] = [
    [8, 1, 3, 10, 8, 2],
    [2, 9, 10, 2, 0, 7],
    [9, 6, 0, 2, 10, 5],
    [2, 0, 8, 10, 1, 6],
];
const TITLE_WIDTH: i32 = 176;
/// The card has its lines side by side if it can be this wide.
pub const WIDE_CARD: i32 = 560;
/// From the middle of a stop to the edge of the snake round it.
const REACH: i32 = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Back,
    /// The world before or after.
    Land(i32),
    CampaignLevel(CampaignLevel),
    Play,
}

/// In art pixels.
pub struct MapLayout {
    pub screen: IVec2,
    /// From one world to the next.
    pub pitch: IVec2,
    pub back: Rect,
    pub title: Rect,
    pub arrows: [Rect; 2],
    pub card: Rect,
    pub play: Rect,
    /// Holds the middles of the first world's stops.
    field: Rect,
    /// The right end of the top row.
    pub corner: IVec2,
    finger: i32,
}

impl MapLayout {
    pub fn new(layout: &ScreenLayout) -> Self {
        let (safe, side) = (layout.safe.grown(-2), layout.finger.max(36));
        let screen = (layout.screen.size.as_vec2() / layout.scale)
            .ceil()
            .as_ivec2();
        let is_upright = screen.y > screen.x;
        let back = Rect::new(safe.min, IVec2::splat(side));
        let middle = ivec2(safe.centre().x, back.centre().y);
        let middle = middle.max(back.centre() + ivec2(TITLE_WIDTH / 2 + 3 * side / 2, 0));
        let arrow = |way| {
            Rect::around(
                middle + ivec2(way * (TITLE_WIDTH + side) / 2, 0),
                back.size(),
            )
        };
        let size = match safe.size().x {
            WIDE_CARD.. => ivec2(WIDE_CARD, layout.finger.max(42) + 16),
            width => ivec2(width.min(400), 88),
        };
        let card = Rect::around(ivec2(safe.centre().x, safe.max.y - size.y / 2), size);
        let button = IVec2::splat(layout.finger).max(ivec2(52, 42));
        let field = Rect {
            min: ivec2(safe.min.x, back.max.y),
            max: ivec2(safe.max.x, card.min.y),
        };
        Self {
            screen,
            pitch: screen * if is_upright { IVec2::Y } else { IVec2::X },
            back,
            title: Rect::around(middle, ivec2(TITLE_WIDTH, 34)),
            arrows: [arrow(-1), arrow(1)],
            card,
            play: Rect::new(card.max - button - 8, button),
            field: field.grown(-REACH),
            corner: ivec2(safe.max.x - 2, middle.y),
            finger: layout.finger,
        }
    }

    /// The unit step along the path's main direction.
    pub fn onward(&self) -> IVec2 {
        self.pitch.signum()
    }

    /// The point of a world's field at so many stops along and tenths across.
    pub(super) fn locate(&self, land: i32, stops: f32, tenths: f32) -> Vec2 {
        let share = vec2((stops + 0.15) / 5.3, tenths / 10.0);
        let share = if self.pitch.x == 0 {
            vec2(0.1 + 0.8 * share.y, share.x)
        } else {
            share
        };
        (self.field.min + self.pitch * land).as_vec2() + share * self.field.size().as_vec2()
    }

    /// The point of the path that is so many stops along it. It comes in from before the first.
    pub(super) fn point(&self, stops: f32) -> Vec2 {
        let spot = |index: i32| {
            let (land, place) = (
                index.div_euclid(LEVELS_PER_WORLD as i32),
                index.rem_euclid(LEVELS_PER_WORLD as i32),
            );
            let bend = BENDS.as_flattened()[index.clamp(0, CAMPAIGN_LEVELS as i32 - 1) as usize];
            self.locate(land, place as f32, bend.into())
        };
        let (from, share) = (stops.floor() as i32, stops - stops.floor());
        // It hurries along at the stops and across between them, which makes the bends round.
        let eased = 0.5 - 0.5 * (PI * share).cos();
        let share = share + 0.13 * (TAU * share).sin();
        let shares = if self.pitch.x == 0 {
            vec2(eased, share)
        } else {
            vec2(share, eased)
        };
        spot(from) + (spot(from + 1) - spot(from)) * shares
    }

    /// What can be tapped while `land` is in view.
    pub fn targets(&self, land: usize) -> Vec<(Target, Rect)> {
        let mut targets = vec![(Target::Back, self.back), (Target::Play, self.play)];
        targets.extend((land > 0).then_some((Target::Land(-1), self.arrows[0])));
        targets.extend((land + 1 < WORLDS.len()).then_some((Target::Land(1), self.arrows[1])));
        for stop in CampaignLevel::all().filter(|stop| stop.world_index() == land) {
            let centre = self.point(stop.index() as f32).as_ivec2() - self.pitch * land as i32;
            let size = IVec2::splat(self.finger.max(48));
            targets.push((Target::CampaignLevel(stop), Rect::around(centre, size)));
        }
        targets
    }
}
