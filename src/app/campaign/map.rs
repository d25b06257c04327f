//! The map as a page. Its items are the stops.

use std::time::Duration;

use glam::{IVec2, Vec2};

use crate::app::choices::Choice;
use crate::app::pages::{Entry, Page};
use crate::app::party::goal_name;
use crate::app::{App, Pointer, PointerPhase, words};
use crate::level::{CAMPAIGN_LEVELS, CampaignLevel, LEVELS_PER_WORLD, WORLDS};
use crate::rules::Direction;
use crate::view::campaign_map::{CampaignMap, Card, MapLayout, Target};
use crate::view::menu::Value;
use crate::view::{Canvas, Rect, ScreenLayout};

/// A drag of this many art pixels along the path turns to another world.
const SWIPE: i32 = 50;

pub struct Map {
    pub(super) chart: CampaignMap,
    /// Where a pointer went down.
    pressed: Option<(Pointer, IVec2)>,
}

impl Map {
    pub fn at(stop: CampaignLevel) -> Self {
        Self {
            chart: CampaignMap::new(stop),
            pressed: None,
        }
    }
}

impl App {
    /// The stop in focus, while the map is the page in view.
    pub(in crate::app) fn map_focus(&self) -> Option<CampaignLevel> {
        let &(page, focus) = self.pages.last()?;
        (page == Page::Map).then(|| CampaignLevel::at(focus))
    }

    /// The level on the board, or else the first that is not finished.
    pub(in crate::app) fn current_stop(&self) -> CampaignLevel {
        let stop = self
            .round
            .scene
            .stop
            .or(self.save.campaign.next_unfinished());
        stop.unwrap_or(CampaignLevel::at(CAMPAIGN_LEVELS - 1))
    }

    /// The map is the same whatever board and D-pad lie under it.
    fn map_layout(&self) -> ScreenLayout {
        ScreenLayout::new(self.screen, IVec2::ONE, None)
    }

    pub(in crate::app) fn is_map_alive(&self) -> bool {
        self.map_focus().is_some() && self.in_focus && !self.style().reduced_motion
    }

    pub(in crate::app) fn tend_map(&mut self, elapsed: Duration) {
        if let Some(focus) = self.map_focus() {
            let (layout, is_still) = (self.map_layout(), !self.is_map_alive());
            (self.map.chart).advance(&layout, focus, is_still, elapsed.as_secs_f32());
        }
    }

    pub(in crate::app) fn draw_map(&self, canvas: &mut Canvas, focus: CampaignLevel) {
        let (layout, card) = (self.map_layout(), self.card(focus));
        (self.map.chart).draw(canvas, &layout, self.style(), &self.save.campaign, &card);
    }

    fn card(&self, stop: CampaignLevel) -> Card {
        let progress = &self.save.campaign;
        Card {
            stop,
            goal: goal_name(stop.level().rules.goal),
            limits: [2, 3].map(|stars| words::clock(stop.limit_ms(stars).unwrap_or(0))),
            record: match progress.best_ms(stop) {
                Some(best) => format!("Best {}", words::stopwatch(best)),
                None if progress.is_open(stop) => "No time yet".into(),
                None => "Not reached yet".into(),
            },
        }
    }

    /// They are never drawn, so their labels are what a screen reader says.
    pub(in crate::app) fn map_entries(&self) -> Vec<Entry> {
        let entry = |stop: CampaignLevel| {
            let Card {
                goal,
                limits: [two, three],
                record,
                ..
            } = self.card(stop);
            let (name, land) = (&stop.level().name, WORLDS[stop.world_index()]);
            let (number, stars) = (stop.index() + 1, self.save.campaign.stars(stop));
            let label = format!(
                "{name}, level {number} of {CAMPAIGN_LEVELS}, in {land}. {record}, {stars} of 3 stars. {goal}. Two stars for {two}, three for {three}"
            );
            Entry::new(&label, Value::None, Choice::CampaignLevel(stop))
        };
        CampaignLevel::all().map(entry).collect()
    }

    pub(in crate::app) fn map_targets(&self, focus: CampaignLevel) -> impl Iterator<Item = Rect> {
        let targets = MapLayout::new(&self.map_layout()).targets(focus.world_index());
        targets.into_iter().map(|(_, area)| area)
    }

    /// Along the path is a stop at a time, and across it a world.
    pub(in crate::app) fn walk_map(&mut self, focus: CampaignLevel, way: Direction) {
        match way
            .offset()
            .dot(MapLayout::new(&self.map_layout()).onward())
        {
            0 => self.turn_map(focus, way.offset().element_sum()),
            step => self.focus(
                CampaignLevel::at(focus.index().saturating_add_signed(step as isize)).index(),
            ),
        }
    }

    /// To the world before or after: to its level that is next to play, or else its first.
    fn turn_map(&mut self, focus: CampaignLevel, step: i32) {
        let land = focus.world_index().wrapping_add_signed(step as isize);
        if land < WORLDS.len() {
            let next = self
                .save
                .campaign
                .next_unfinished()
                .filter(|stop| stop.world_index() == land);
            self.focus(next.map_or(land * LEVELS_PER_WORLD, CampaignLevel::index));
        }
    }

    /// A tap chooses a stop, and a second one plays it.
    pub(in crate::app) fn point_at_map(
        &mut self,
        focus: CampaignLevel,
        pointer: Pointer,
        stroke: PointerPhase,
        position: Vec2,
    ) {
        let layout = self.map_layout();
        let (plan, point) = (MapLayout::new(&layout), layout.locate(position));
        if stroke == PointerPhase::Down {
            self.map.pressed = Some((pointer, point));
        }
        let is_released = |&mut (held, _): &mut _| held == pointer && stroke == PointerPhase::Up;
        let Some((_, start)) = self.map.pressed.take_if(is_released) else {
            return;
        };
        let (drag, targets) = (
            (start - point).dot(plan.onward()),
            plan.targets(focus.world_index()),
        );
        match targets
            .iter()
            .find(|(_, area)| area.contains(start) && area.contains(point))
        {
            Some((Target::Back, _)) => self.back(),
            Some(&(Target::Land(step), _)) => self.turn_map(focus, step),
            Some(&(Target::CampaignLevel(stop), _)) if stop != focus => self.focus(stop.index()),
            Some(_) => self.play_stop(focus),
            None if drag.abs() >= SWIPE => self.turn_map(focus, drag.signum()),
            None => {}
        }
    }
}
