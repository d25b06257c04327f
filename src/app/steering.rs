//! Input while no menu is open.

use glam::Vec2;

use super::controls::{self, Action, Basic};
use super::round::Phase;
use super::{App, Input, Pad, Pointer, Stroke};
use crate::play::{self, Pace, Swipe};
use crate::rules::Direction;
use crate::view::menu::Hit;
use crate::view::{Rect, hud};

/// What the mouse and the fingers are holding.
#[derive(Default)]
pub struct Grip {
    /// Where the mouse points while its button is down.
    mouse: Option<Vec2>,
    swipes: Vec<(Pointer, Swipe)>,
    pub dpad: Option<(Pointer, Direction)>,
    /// The track of a replay, while it is dragged.
    pub track: Option<(Pointer, Rect)>,
    /// The part of a menu that was pressed, and acts if it is released there too.
    pub pressed: Option<(Pointer, Hit)>,
}

impl App {
    pub(super) fn steer(&mut self, input: &Input) {
        let (action, basic) = (
            controls::action(input, &self.save.settings),
            controls::basic(input),
        );
        match (input, action, basic) {
            (&Input::Pointer(pointer, stroke, position), ..) => {
                self.touch(pointer, stroke, position)
            }
            (Input::Pad(Pad::LeftShoulder), ..) => self.veer(Direction::Left),
            (Input::Pad(Pad::RightShoulder), ..) => self.veer(Direction::Right),
            (_, Some(Action::Go(way)), _) | (.., Some(Basic::Go(way))) => self.press(way),
            (.., Some(Basic::Confirm)) if self.round.phase == Phase::Ready => self.start(),
            (_, Some(action), _) => self.act(action),
            (.., Some(Basic::Back)) => self.act(Action::Pause),
            _ => {}
        }
    }

    /// What still works just after a game has ended.
    pub(super) fn take_shortcut(&mut self, input: &Input) {
        let action = controls::action(input, &self.save.settings);
        if let Some(
            action @ (Action::Restart | Action::Rewind | Action::Mute | Action::FullScreen),
        ) = action
        {
            self.act(action);
        }
    }

    /// Presses the HUD's button at `position`, if there is one.
    pub(super) fn press_hud(&mut self, position: Vec2) -> bool {
        let layout = self.layout();
        let buttons = hud::buttons(&layout)
            .into_iter()
            .zip([Action::Pause, Action::Mute]);
        let pressed = buttons
            .into_iter()
            .find(|(button, _)| button.contains(layout.locate(position)));
        pressed.map(|(_, action)| self.act(action)).is_some()
    }

    /// Steers toward a held mouse. One turn at a time, as the next depends on where it leads.
    pub(super) fn follow_pointer(&mut self) {
        let game = &self.round.scene.game;
        if let Some(position) = self
            .grip
            .mouse
            .filter(|_| game.queued().is_none() && game.pace() == Pace::Timed)
        {
            self.point(position, true);
        }
    }

    /// Straight on, which at the step speed is also a move.
    fn start(&mut self) {
        self.turn(self.round.scene.game.course());
    }

    fn turn(&mut self, way: Direction) {
        self.round.turn(way, &mut self.out.cues);
    }

    /// A direction key or button.
    fn press(&mut self, way: Direction) {
        if self.save.settings.two_buttons {
            self.veer(way)
        } else {
            self.turn(way)
        }
    }

    /// Turns as the snake sees it: left, right, or up for straight on.
    fn veer(&mut self, side: Direction) {
        let course = self.round.scene.game.course();
        match side {
            Direction::Left => self.turn(course.left()),
            Direction::Right => self.turn(course.right()),
            Direction::Up => self.turn(course),
            Direction::Down => {}
        }
    }

    fn point(&mut self, position: Vec2, held: bool) {
        let (layout, scene) = (self.layout(), &self.round.scene);
        let vector = scene.stage.vector_to(self.world(), &layout, position);
        if let Some(way) = play::point(&scene.game, vector, held) {
            self.turn(way);
        }
    }

    fn touch(&mut self, pointer: Pointer, stroke: Stroke, position: Vec2) {
        let arm = hud::dpad_arm(&self.layout(), position);
        let on_dpad = self.grip.dpad.is_some_and(|(held, _)| held == pointer);
        match (stroke, arm) {
            (Stroke::Down, _) if self.press_hud(position) => {}
            // A thumb may roll from one arm to the next.
            (Stroke::Down, Some(arm)) => self.hold_dpad(pointer, arm),
            (Stroke::Move, Some(arm)) if on_dpad && self.grip.dpad != Some((pointer, arm)) => {
                self.hold_dpad(pointer, arm)
            }
            (Stroke::Up, _) if on_dpad => self.grip.dpad = None,
            _ if pointer == Pointer::Mouse => self.use_mouse(stroke, position),
            _ => self.use_finger(pointer, stroke, position),
        }
    }

    fn hold_dpad(&mut self, pointer: Pointer, arm: Direction) {
        self.grip.dpad = Some((pointer, arm));
        self.press(arm);
    }

    fn use_mouse(&mut self, stroke: Stroke, position: Vec2) {
        let is_held =
            stroke == Stroke::Down || (stroke == Stroke::Move && self.grip.mouse.is_some());
        self.grip.mouse = is_held.then_some(position);
        if stroke == Stroke::Down {
            self.point(position, false);
            self.round.start();
        }
    }

    fn use_finger(&mut self, finger: Pointer, stroke: Stroke, position: Vec2) {
        let at = position / self.screen.density;
        let index = self
            .grip
            .swipes
            .iter()
            .position(|&(held, _)| held == finger);
        let swipe = index.map(|index| self.grip.swipes.swap_remove(index).1);
        match (stroke, swipe) {
            (Stroke::Down, _) if self.save.settings.two_buttons => {
                let is_left = position.x < self.screen.size.x as f32 / 2.0;
                self.veer(if is_left {
                    Direction::Left
                } else {
                    Direction::Right
                });
            }
            (Stroke::Down, _) => self.grip.swipes.push((finger, Swipe::new(at))),
            (_, Some(mut swipe)) => {
                if let Some(way) = swipe.drag(at) {
                    self.turn(way);
                }
                if stroke == Stroke::Move {
                    self.grip.swipes.push((finger, swipe));
                } else if swipe.is_tap() {
                    self.start();
                }
            }
            (_, None) => {}
        }
    }
}
