//! Input while a menu is open.

use glam::Vec2;

use super::controls::{self, Action, BINDINGS, Basic};
use super::pages::Page;
use super::party::Controller;
use super::{App, Input, PadButton, Pointer, PointerPhase};
use crate::rules::Direction;
use crate::sound::Cue;
use crate::view::menu::{Hit, MenuLayout};

impl App {
    pub(super) fn browse(&mut self, input: &Input) {
        let Some(&(page, focus)) = self.pages.last() else {
            return;
        };
        let (action, basic) = (
            controls::action(input, &self.save.settings),
            controls::basic(input),
        );
        if let (Page::Rebind(binding), Input::Key(key), false) =
            (page, input, basic == Some(Basic::Back))
        {
            return self.rebind(binding, key, basic);
        }
        if let (Page::Party, Some((controller, _))) =
            (page, Controller::steering(input, &self.save.settings))
        {
            if self.lobby.join(controller) {
                return self.out.cues.push(Cue::Confirm);
            }
            // Guests may try their keys without changing the match.
            if basic.is_none() {
                return;
            }
        }
        match (input, basic, action) {
            (&Input::Pointer(pointer, stroke, position), ..) => {
                self.point_at(page, focus, pointer, stroke, position)
            }
            // A gamepad has Start for resuming, so its other button can reach the menu.
            (Input::Pad(_, PadButton::Back), ..) if page.is_dialog() => self.act(Action::Menu),
            (_, Some(Basic::Go(way)), _) | (_, None, Some(Action::Go(way))) => {
                self.walk(page, focus, way)
            }
            (_, Some(Basic::Confirm), _) => self.choose(page, focus, 1),
            (_, Some(Basic::Back), _) => self.back(),
            (.., Some(Action::Menu)) if !page.is_dialog() => self.back(),
            (Input::Pad(_, PadButton::Start), ..) if page == Page::Result => {
                self.act(Action::Restart)
            }
            (.., Some(action)) => self.act(action),
            _ => {}
        }
    }

    pub(super) fn back(&mut self) {
        match self.pages.last() {
            Some((Page::Pause, _)) => self.resume(),
            Some((Page::Offer, _)) => self.leave_show(),
            Some((Page::Result, _)) => self.open_main_menu(),
            _ => {
                self.pages.pop();
                self.out.cues.push(Cue::Back);
            }
        }
    }

    fn rebind(&mut self, binding: usize, key: &str, basic: Option<Basic>) {
        if key.ends_with("Enter") {
            return self.back();
        }
        if let Some(Basic::Go(_)) = basic {
            return self
                .notices
                .reply("The arrow keys always steer. Choose another key.");
        }
        BINDINGS[binding].rebind(&mut self.save.settings, key);
        self.notices.drop_reply();
        self.pages.pop();
        self.out.cues.push(Cue::Confirm);
    }

    fn walk(&mut self, page: Page, focus: usize, way: Direction) {
        if let Some(stop) = self.map_focus() {
            return self.walk_map(stop, way);
        }
        let menu = self.menu(page);
        let (count, step) = (menu.items.len() as i32, way.offset());
        let Some(item) = menu.items.get(focus) else {
            return;
        };
        let per_column = MenuLayout::new(&menu, focus, &self.layout()).per_column as i32;
        if step.x != 0 && item.is_adjustable() {
            self.choose(page, focus, step.x);
        } else if step.x == 0 {
            self.focus((focus as i32 + step.y).rem_euclid(count) as usize);
        } else {
            let beside = focus as i32 + step.x * per_column;
            if beside >= 0 && beside / per_column <= (count - 1) / per_column {
                self.focus(beside.min(count - 1) as usize);
            }
        }
    }

    pub(super) fn focus(&mut self, item: usize) {
        if let Some((_, focus)) = self.pages.last_mut().filter(|(_, focus)| *focus != item) {
            *focus = item;
            self.out.cues.push(Cue::Tick);
        }
    }

    fn point_at(
        &mut self,
        page: Page,
        focus: usize,
        pointer: Pointer,
        stroke: PointerPhase,
        position: Vec2,
    ) {
        if let Some(stop) = self.map_focus() {
            return self.point_at_map(stop, pointer, stroke, position);
        }
        let (menu, layout) = (self.menu(page), self.layout());
        let hit = MenuLayout::new(&menu, focus, &layout).hit(&menu, layout.locate(position));
        if let Hit::Item(item, _) = hit {
            self.focus(item);
        }
        match stroke {
            PointerPhase::Down
                if hit == Hit::Outside && page.is_dialog() && self.press_hud(position) => {}
            PointerPhase::Down => self.grip.pressed = Some((pointer, hit)),
            PointerPhase::Up if self.grip.pressed.take() == Some((pointer, hit)) => match hit {
                Hit::Item(item, step) => self.choose(page, item, step),
                Hit::Page(first) => self.focus(first),
                Hit::Outside if page == Page::Result => self.act(Action::Restart),
                Hit::Outside if page == Page::Offer => self.act(Action::Pause),
                Hit::Back | Hit::Outside => self.back(),
                Hit::Panel => {}
            },
            PointerPhase::Up | PointerPhase::Move => {}
        }
    }
}
