//! The campaign's map, on which the player picks a level.

use std::time::Duration;

use glam::{IVec2, Vec2};

use crate::app::context::Context;
use crate::app::input::{Action, Input, NavInput, Pointer, PointerPhase, PressTracker};
use crate::app::playthrough::GameKind;
use crate::app::route::Route;
use crate::app::screen::{Background, Screen, Transition};
use crate::level::{CAMPAIGN_LEVELS, CampaignLevel, LEVELS_PER_WORLD, Look, WORLDS};
use crate::rules::Direction;
use crate::sound::Cue;
use crate::view::campaign_map::{CampaignMap, Card, MapLayout, Target};
use crate::view::{Canvas, Rect};
use crate::{text, tr};

/// A drag of this many art pixels along the path turns to another world.
const SWIPE_DISTANCE: i32 = 50;

/// The screen of the map.
pub struct CampaignMapScreen {
    map: CampaignMap,
    focus: CampaignLevel,
    /// The art pixel at which a pointer went down.
    press: PressTracker<IVec2>,
    /// Each world brings its own theme, so the map has no look to add.
    look: Look,
}

impl CampaignMapScreen {
    /// Opens on the level that is being played, or else on the first that is not finished.
    pub fn new(context: &Context) -> Self {
        Self::at(match context.current_game.setup.kind {
            GameKind::Campaign(level) => level,
            _ => (context.save.campaign.next_unfinished())
                .unwrap_or(CampaignLevel::at(CAMPAIGN_LEVELS - 1)),
        })
    }

    /// Opens on `finished` with confetti, and travels on to the next level.
    pub fn celebrating(finished: CampaignLevel, context: &mut Context) -> Self {
        let mut screen = Self::at(finished);
        screen.map.celebrate();
        let next = finished
            .next()
            .filter(|&next| context.save.campaign.is_open(next));
        screen.focus = next.unwrap_or(finished);
        context.play(Cue::Record);
        screen
    }

    fn at(focus: CampaignLevel) -> Self {
        Self {
            map: CampaignMap::new(focus),
            focus,
            press: PressTracker::default(),
            look: Look::default(),
        }
    }

    fn card(&self, context: &Context) -> Card {
        let level = self.focus;
        let progress = &context.save.campaign;
        Card {
            level,
            goal: text::goal_name(level.level().rules.goal),
            limits: [2, 3].map(|stars| text::clock(level.limit_ms(stars).unwrap_or(0))),
            record: match progress.best_ms(level) {
                Some(best) => tr!("map-best", time = text::finish_time(best)),
                None if progress.is_open(level) => tr!("map-no-time"),
                None => tr!("map-not-reached"),
            },
        }
    }

    fn set_focus(&mut self, level: CampaignLevel, context: &mut Context) {
        if level != self.focus {
            self.focus = level;
            context.play(Cue::Tick);
        }
    }

    /// Moves by one level along the path, and by one world across it.
    fn move_focus(&mut self, direction: Direction, context: &mut Context) {
        match direction
            .offset()
            .dot(MapLayout::new(&context.layout).onward())
        {
            0 => self.change_world(direction.offset().element_sum(), context),
            step => {
                let index = self.focus.index().saturating_add_signed(step as isize);
                self.set_focus(CampaignLevel::at(index), context);
            }
        }
    }

    /// Goes to the previous (-1) or next (1) world: to the level to play next, or else its first.
    fn change_world(&mut self, step: i32, context: &mut Context) {
        let world = self.focus.world_index().checked_add_signed(step as isize);
        if let Some(world) = world.filter(|&world| world < WORLDS.len()) {
            let next = context
                .save
                .campaign
                .next_unfinished()
                .filter(|level| level.world_index() == world);
            self.set_focus(
                next.unwrap_or(CampaignLevel::at(world * LEVELS_PER_WORLD)),
                context,
            );
        }
    }

    fn play(&self, context: &mut Context) -> Transition {
        if context.save.campaign.is_open(self.focus) {
            Route::from_level(self.focus.level().clone(), context).into_transition()
        } else {
            context.play(Cue::Back);
            Transition::Stay
        }
    }

    /// A tap focuses a level, and a second tap plays it.
    fn handle_pointer(
        &mut self,
        pointer: Pointer,
        phase: PointerPhase,
        position: Vec2,
        context: &mut Context,
    ) -> Transition {
        let point = context.layout.locate(position);
        if phase == PointerPhase::Down {
            self.press.press(pointer, point);
        }
        if phase != PointerPhase::Up {
            return Transition::Stay;
        }
        let Some(start) = self.press.release(pointer) else {
            return Transition::Stay;
        };
        let layout = MapLayout::new(&context.layout);
        let drag = (start - point).dot(layout.onward());
        let mut targets = layout.targets(self.focus.world_index()).into_iter();
        match targets.find(|(_, area)| area.contains(start) && area.contains(point)) {
            Some((Target::Back, _)) => return Transition::Pop,
            Some((Target::World(step), _)) => self.change_world(step, context),
            Some((Target::CampaignLevel(level), _)) if level != self.focus => {
                self.set_focus(level, context)
            }
            Some(_) => return self.play(context),
            None if drag.abs() >= SWIPE_DISTANCE => self.change_world(drag.signum(), context),
            None => {}
        }
        Transition::Stay
    }
}

impl Screen for CampaignMapScreen {
    fn handle_input(&mut self, input: &Input, context: &mut Context) -> Transition {
        match (
            input,
            context.keymap.nav(input),
            context.keymap.action(input),
        ) {
            (&Input::Pointer(pointer, phase, position), ..) => {
                return self.handle_pointer(pointer, phase, position, context);
            }
            (_, Some(NavInput::Move(direction)), _) => self.move_focus(direction, context),
            (_, Some(NavInput::Confirm), _) => return self.play(context),
            (_, Some(NavInput::Back), _) | (_, None, Some(Action::Menu)) => return Transition::Pop,
            (_, None, Some(action)) => context.handle_global_action(action),
            (_, None, None) => {}
        }
        Transition::Stay
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Transition {
        let is_still = self.is_idle(context);
        self.map
            .advance(&context.layout, self.focus, is_still, elapsed.as_secs_f32());
        Transition::Stay
    }

    /// The background is all there is.
    fn draw(&self, _canvas: &mut Canvas, _context: &Context) {}

    fn describe(&self, context: &Context) -> String {
        let card = self.card(context);
        let [two_stars, three_stars] = card.limits;
        tr!(
            "map-status",
            name = text::campaign_level_name(self.focus),
            number = self.focus.index() + 1,
            total = CAMPAIGN_LEVELS,
            world = text::world_name(self.focus.world_index()),
            record = card.record,
            stars = context.save.campaign.stars(self.focus),
            goal = card.goal,
            two_stars = two_stars,
            three_stars = three_stars,
        )
    }

    fn is_idle(&self, context: &Context) -> bool {
        !context.has_focus || context.reduced_motion()
    }

    fn targets(&self, context: &Context) -> Vec<Rect> {
        let targets = MapLayout::new(&context.layout).targets(self.focus.world_index());
        targets.into_iter().map(|(_, area)| area).collect()
    }

    fn background(&self) -> Option<&dyn Background> {
        Some(self)
    }
}

impl Background for CampaignMapScreen {
    fn look(&self) -> &Look {
        &self.look
    }

    fn draw_background(&self, canvas: &mut Canvas, _is_covered: bool, context: &Context) {
        let style = context.style(&self.look);
        self.map.draw(
            canvas,
            &context.layout,
            style,
            &context.save.campaign,
            &self.card(context),
        );
    }
}
