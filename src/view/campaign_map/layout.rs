//! Lays out the campaign map. The path runs along the window's longer side, and each world fills
//! one window.

use std::f32::consts::{PI, TAU};

use glam::{IVec2, Vec2, ivec2, vec2};

use crate::level::{CAMPAIGN_LEVELS, CampaignLevel, LEVELS_PER_WORLD, WORLDS};
use crate::view::{Rect, ScreenLayout};

/// How far across the field each level lies, in tenths.
const LEVEL_OFFSETS: [[u8; LEVELS_PER_WORLD]; WORLDS.len()] = [
    [8, 1, 3, 10, 8, 2],
    [2, 9, 10, 2, 0, 7],
    [9, 6, 0, 2, 10, 5],
    [2, 0, 8, 10, 1, 6],
];
const TITLE_WIDTH: i32 = 176;
/// The card has its lines side by side if it can be this wide.
pub const WIDE_CARD_WIDTH: i32 = 560;
/// The distance from the middle of a level node to the outside of the snake around it.
const SNAKE_REACH: i32 = 36;

/// Something on the map that can be tapped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Back,
    /// The arrow to the previous world (-1) or the next one (1).
    World(i32),
    CampaignLevel(CampaignLevel),
    Play,
}

/// Where the parts of the campaign map go, in art pixels.
pub struct MapLayout {
    /// The size of the window, and so of one world.
    pub size: IVec2,
    /// The offset from one world to the next.
    pub pitch: IVec2,
    pub back: Rect,
    pub title: Rect,
    pub arrows: [Rect; 2],
    pub card: Rect,
    pub play: Rect,
    /// The area that holds the centres of the first world's level nodes.
    field: Rect,
    /// The right end of the top row.
    pub corner: IVec2,
    finger: i32,
}

impl MapLayout {
    pub fn new(layout: &ScreenLayout) -> Self {
        let safe = layout.safe.grown(-2);
        let side = layout.finger.max(36);
        let window_size = (layout.window.size.as_vec2() / layout.scale)
            .ceil()
            .as_ivec2();
        let is_upright = window_size.y > window_size.x;
        let back = Rect::new(safe.min, IVec2::splat(side));
        let middle = ivec2(safe.centre().x, back.centre().y);
        let middle = middle.max(back.centre() + ivec2(TITLE_WIDTH / 2 + 3 * side / 2, 0));
        let arrow = |step| {
            Rect::around(
                middle + ivec2(step * (TITLE_WIDTH + side) / 2, 0),
                back.size(),
            )
        };
        let size = match safe.size().x {
            WIDE_CARD_WIDTH.. => ivec2(WIDE_CARD_WIDTH, layout.finger.max(42) + 16),
            width => ivec2(width.min(400), 88),
        };
        let card = Rect::around(ivec2(safe.centre().x, safe.max.y - size.y / 2), size);
        let button = IVec2::splat(layout.finger).max(ivec2(52, 42));
        let field = Rect {
            min: ivec2(safe.min.x, back.max.y),
            max: ivec2(safe.max.x, card.min.y),
        };
        Self {
            size: window_size,
            pitch: window_size * if is_upright { IVec2::Y } else { IVec2::X },
            back,
            title: Rect::around(middle, ivec2(TITLE_WIDTH, 34)),
            arrows: [arrow(-1), arrow(1)],
            card,
            play: Rect::new(card.max - button - 8, button),
            field: field.grown(-SNAKE_REACH),
            corner: ivec2(safe.max.x - 2, middle.y),
            finger: layout.finger,
        }
    }

    /// The unit step along the path's main direction.
    pub fn onward(&self) -> IVec2 {
        self.pitch.signum()
    }

    /// The point of a world's field that is `levels` along the path and `tenths` across it.
    pub(super) fn locate(&self, world: i32, levels: f32, tenths: f32) -> Vec2 {
        let share = vec2((levels + 0.15) / 5.3, tenths / 10.0);
        let share = if self.pitch.x == 0 {
            vec2(0.1 + 0.8 * share.y, share.x)
        } else {
            share
        };
        (self.field.min + self.pitch * world).as_vec2() + share * self.field.size().as_vec2()
    }

    /// The point that is `levels` along the whole path. The path begins before the first level, at
    /// -1.
    pub(super) fn point(&self, levels: f32) -> Vec2 {
        let node = |index: i32| {
            let world = index.div_euclid(LEVELS_PER_WORLD as i32);
            let place = index.rem_euclid(LEVELS_PER_WORLD as i32);
            let bend =
                LEVEL_OFFSETS.as_flattened()[index.clamp(0, CAMPAIGN_LEVELS as i32 - 1) as usize];
            self.locate(world, place as f32, bend.into())
        };
        let from = levels.floor() as i32;
        let share = levels - levels.floor();
        // The path runs mostly forward at a level and mostly sideways between levels, which rounds
        // its bends.
        let eased = 0.5 - 0.5 * (PI * share).cos();
        let share = share + 0.13 * (TAU * share).sin();
        let shares = if self.pitch.x == 0 {
            vec2(eased, share)
        } else {
            vec2(share, eased)
        };
        node(from) + (node(from + 1) - node(from)) * shares
    }

    /// What can be tapped while `world` is in view.
    pub fn targets(&self, world: usize) -> Vec<(Target, Rect)> {
        let mut targets = vec![(Target::Back, self.back), (Target::Play, self.play)];
        if world > 0 {
            targets.push((Target::World(-1), self.arrows[0]));
        }
        if world + 1 < WORLDS.len() {
            targets.push((Target::World(1), self.arrows[1]));
        }
        for level in CampaignLevel::all().filter(|level| level.world_index() == world) {
            let centre = self.point(level.index() as f32).as_ivec2() - self.pitch * world as i32;
            let size = IVec2::splat(self.finger.max(48));
            targets.push((Target::CampaignLevel(level), Rect::around(centre, size)));
        }
        targets
    }
}
