//! Input while the player's game is on the screen, with no menu open.

use glam::Vec2;

use super::controls::{self, Action, Basic};
use super::party::Controller;
use super::round::Phase;
use super::{App, Input, PadButton, Pointer, PointerPhase};
use crate::play::{self, Pace, Swipe};
use crate::rules::Direction;
use crate::view::menu::Hit;
use crate::view::{Rect, dpad, hud};

/// What the mouse and the fingers are holding.
#[derive(Default)]
pub struct Grip {
    /// Where the mouse points while its button is down.
    mouse: Option<Vec2>,
    /// Each with the seat in whose part of the screen it began.
    swipes: Vec<(Pointer, usize, Swipe)>,
    pub dpad: Option<(Pointer, Direction)>,
    /// The track of a replay, while it is dragged.
    pub track: Option<(Pointer, Rect)>,
    /// The part of a menu that was pressed, and acts if it is released there too.
    pub pressed: Option<(Pointer, Hit)>,
}

impl App {
    pub(super) fn steer(&mut self, input: &Input) {
        let settings = &self.save.settings;
        if let Some((controller, way)) = Controller::steering(input, settings) {
            return self.press(controller, way, settings.two_buttons);
        }
        match (
            input,
            controls::action(input, settings),
            controls::basic(input),
        ) {
            (&Input::Pointer(pointer, stroke, position), ..) => {
                self.touch(pointer, stroke, position)
            }
            (&Input::Pad(pad, PadButton::LeftShoulder), ..) => {
                self.press(Controller::Gamepad(pad), Direction::Left, true)
            }
            (&Input::Pad(pad, PadButton::RightShoulder), ..) => {
                self.press(Controller::Gamepad(pad), Direction::Right, true)
            }
            (.., Some(Basic::Confirm)) if self.round.phase == Phase::Ready => {
                self.veer(0, Direction::Up)
            }
            // In a match, one slip of a finger must not end everyone's round.
            (_, Some(Action::Restart), _) if self.round.scene.game.is_match() => {}
            (_, Some(action), _) => self.act(action),
            (.., Some(Basic::Back)) => self.act(Action::Pause),
            _ => {}
        }
    }

    /// What still works just after a game has ended.
    pub(super) fn take_shortcut(&mut self, input: &Input) {
        match controls::action(input, &self.save.settings) {
            Some(Action::Restart) if self.round.scene.game.is_match() => {}
            Some(
                action @ (Action::Restart | Action::Rewind | Action::Mute | Action::FullScreen),
            ) => self.act(action),
            _ => {}
        }
    }

    /// Presses the HUD's button at `position`, if there is one.
    pub(super) fn press_hud(&mut self, position: Vec2) -> bool {
        let layout = self.layout();
        let mut buttons = hud::buttons(&layout)
            .into_iter()
            .zip([Action::Pause, Action::Mute]);
        let pressed = buttons.find(|(button, _)| button.contains(layout.locate(position)));
        pressed.map(|(_, action)| self.act(action)).is_some()
    }

    /// Steers toward a held mouse. One turn at a time, as the next depends on where it leads.
    pub(super) fn follow_pointer(&mut self) {
        let game = &self.round.scene.game;
        if let (Some(position), Some(seat)) = (self.grip.mouse, self.seat_of(Controller::Mouse))
            && game.queued(seat).is_none()
            && game.pace() == Pace::Timed
        {
            self.point(seat, position, true);
        }
    }

    /// Outside a match, everything steers the first snake.
    fn seat_of(&self, controller: Controller) -> Option<usize> {
        let Some(contest) = &self.course.contest else {
            return Some(0);
        };
        contest
            .seats
            .iter()
            .position(|&seated| seated == controller)
    }

    /// The seat whose part of the touch screen holds `position`, and the middle of that part.
    fn seat_at(&self, position: Vec2) -> Option<(usize, Vec2)> {
        let size = self.screen.size.as_vec2();
        let Some(contest) = &self.course.contest else {
            return Some((0, size / 2.0));
        };
        let parts = contest
            .touch_parts(self.screen.size)
            .map(|(seat, middle)| (seat, middle * size));
        parts.min_by_key(|(_, middle)| middle.distance(position) as u32)
    }

    fn turn(&mut self, seat: usize, way: Direction) {
        self.round.turn(seat, way, &mut self.out.cues);
    }

    fn press(&mut self, controller: Controller, way: Direction, is_relative: bool) {
        match self.seat_of(controller) {
            Some(seat) if is_relative => self.veer(seat, way),
            Some(seat) => self.turn(seat, way),
            None => {}
        }
    }

    /// Turns as the snake sees it: left, right, or up for straight on.
    fn veer(&mut self, seat: usize, side: Direction) {
        let course = self.round.scene.game.queued_heading(seat);
        match side {
            Direction::Left => self.turn(seat, course.left()),
            Direction::Right => self.turn(seat, course.right()),
            Direction::Up => self.turn(seat, course),
            Direction::Down => {}
        }
    }

    fn point(&mut self, seat: usize, position: Vec2, held: bool) {
        let (layout, scene) = (self.layout(), &self.round.scene);
        let vector = scene
            .stage
            .vector_to(scene.world(), &layout, seat, position);
        if let Some(way) = play::point(&scene.game, seat, vector, held) {
            self.turn(seat, way);
        }
    }

    fn touch(&mut self, pointer: Pointer, stroke: PointerPhase, position: Vec2) {
        let arm = dpad::arm(&self.layout(), position);
        let on_dpad = self.grip.dpad.is_some_and(|(held, _)| held == pointer);
        match (stroke, arm) {
            (PointerPhase::Down, _) if self.press_hud(position) => {}
            (PointerPhase::Down, Some(arm)) => self.hold_dpad(pointer, arm),
            // A thumb may roll from one arm to the next.
            (PointerPhase::Move, Some(arm))
                if on_dpad && self.grip.dpad != Some((pointer, arm)) =>
            {
                self.hold_dpad(pointer, arm)
            }
            (PointerPhase::Up, _) if on_dpad => self.grip.dpad = None,
            _ if pointer == Pointer::Mouse => self.use_mouse(stroke, position),
            _ => self.use_finger(pointer, stroke, position),
        }
    }

    fn hold_dpad(&mut self, pointer: Pointer, arm: Direction) {
        self.grip.dpad = Some((pointer, arm));
        self.press(Controller::Touch, arm, self.save.settings.two_buttons);
    }

    fn use_mouse(&mut self, stroke: PointerPhase, position: Vec2) {
        let is_held = stroke == PointerPhase::Down
            || (stroke == PointerPhase::Move && self.grip.mouse.is_some());
        self.grip.mouse = is_held.then_some(position);
        if let (PointerPhase::Down, Some(seat)) = (stroke, self.seat_of(Controller::Mouse)) {
            self.point(seat, position, false);
            self.round.start();
        }
    }

    fn use_finger(&mut self, finger: Pointer, stroke: PointerPhase, position: Vec2) {
        let at = position / self.screen.density;
        let index = self
            .grip
            .swipes
            .iter()
            .position(|&(held, ..)| held == finger);
        let swipe = index.map(|index| self.grip.swipes.swap_remove(index));
        match (stroke, self.seat_at(position), swipe) {
            (PointerPhase::Down, Some((seat, middle)), _) if self.save.settings.two_buttons => {
                // At the step speed, going straight on needs a place too.
                let is_stepwise = self.round.scene.game.pace() == Pace::Stepwise;
                let side = match (position.x - middle.x) / self.screen.size.x as f32 {
                    -0.15..0.15 if is_stepwise => Direction::Up,
                    ..0.0 => Direction::Left,
                    _ => Direction::Right,
                };
                self.veer(seat, side);
            }
            (PointerPhase::Down, Some((seat, _)), _) => {
                self.grip.swipes.push((finger, seat, Swipe::new(at)))
            }
            (.., Some((_, seat, mut swipe))) => {
                if let Some(way) = swipe.drag(at) {
                    self.turn(seat, way);
                }
                if stroke == PointerPhase::Move {
                    self.grip.swipes.push((finger, seat, swipe));
                } else if swipe.is_tap() {
                    // Straight on, which starts a game, and at the step speed is a move.
                    self.veer(seat, Direction::Up);
                }
            }
            _ => {}
        }
    }
}
