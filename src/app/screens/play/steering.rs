//! Turns keys, gamepads, the mouse and fingers into turns of the right snake.

use glam::Vec2;

use super::layout;
use crate::app::context::Context;
use crate::app::input::{
    Controller, Input, NavInput, PadButton, Pointer, PointerPhase, PressTracker,
};
use crate::app::playthrough::{Phase, Playthrough};
use crate::play::{self, Pace, Swipe};
use crate::rules::Direction;
use crate::view::dpad;

/// With two-button steering at the step speed, a tap this near the middle goes straight on. It is
/// a share of the window's width.
const STRAIGHT_ON_ZONE: f32 = 0.15;

/// What the mouse and the fingers are holding.
#[derive(Default)]
pub struct Steering {
    /// Where the mouse points while its button is down.
    mouse: Option<Vec2>,
    swipes: Vec<FingerSwipe>,
    dpad: PressTracker<Direction>,
}

struct FingerSwipe {
    finger: Pointer,
    /// The seat in whose part of the screen the swipe began.
    seat: usize,
    swipe: Swipe,
}

/// One request to change course.
#[derive(Clone, Copy)]
enum Turn {
    Absolute(Direction),
    /// As the snake sees it: left, right, or up for straight on.
    Relative(Direction),
}

impl Turn {
    /// What a direction key or an arm of the D-pad means under the player's choice of steering.
    fn from_button(direction: Direction, context: &Context) -> Self {
        if context.settings().two_buttons {
            Self::Relative(direction)
        } else {
            Self::Absolute(direction)
        }
    }
}

const STRAIGHT_ON: Turn = Turn::Relative(Direction::Up);

impl Steering {
    pub fn held_arm(&self) -> Option<Direction> {
        self.dpad.held()
    }

    /// False if `input` has nothing to do with steering.
    pub fn handle_input(
        &mut self,
        input: &Input,
        playthrough: &mut Playthrough,
        context: &mut Context,
    ) -> bool {
        let (controller, turn) = match (input, Controller::steering(input, &context.keymap)) {
            (_, Some((controller, direction))) => {
                (controller, Turn::from_button(direction, context))
            }
            (&Input::Pad(pad, PadButton::LeftShoulder), _) => {
                (Controller::Gamepad(pad), Turn::Relative(Direction::Left))
            }
            (&Input::Pad(pad, PadButton::RightShoulder), _) => {
                (Controller::Gamepad(pad), Turn::Relative(Direction::Right))
            }
            (&Input::Pointer(pointer, phase, position), _) => {
                self.handle_pointer(pointer, phase, position, playthrough, context);
                return true;
            }
            _ => {
                let starts = playthrough.attempt.phase == Phase::Ready
                    && NavInput::fixed(input) == Some(NavInput::Confirm);
                if starts {
                    steer(0, STRAIGHT_ON, playthrough, context);
                }
                return starts;
            }
        };
        if let Some(seat) = seat_of(controller, playthrough) {
            steer(seat, turn, playthrough, context);
        }
        true
    }

    /// Steers toward a held mouse, one turn at a time, as the next turn depends on where this leads.
    pub fn follow_mouse(&self, playthrough: &mut Playthrough, context: &mut Context) {
        let game = &playthrough.scene().game;
        if let Some(position) = self.mouse
            && let Some(seat) = seat_of(Controller::Mouse, playthrough)
            && game.queued(seat).is_none()
            && game.pace() == Pace::Timed
        {
            steer_toward(seat, position, true, playthrough, context);
        }
    }

    fn handle_pointer(
        &mut self,
        pointer: Pointer,
        phase: PointerPhase,
        position: Vec2,
        playthrough: &mut Playthrough,
        context: &mut Context,
    ) {
        let arm = dpad::arm(&layout(playthrough.scene(), context), position);
        let held_arm = self.dpad.held_by(pointer);
        // A thumb may roll from one arm of the D-pad to the next.
        let has_rolled = phase == PointerPhase::Move && held_arm.is_some() && held_arm != arm;
        match arm {
            Some(arm) if phase == PointerPhase::Down || has_rolled => {
                self.dpad.press(pointer, arm);
                steer(0, Turn::from_button(arm, context), playthrough, context);
            }
            _ if phase == PointerPhase::Up && self.dpad.release(pointer).is_some() => {}
            _ if pointer == Pointer::Mouse => {
                self.handle_mouse(phase, position, playthrough, context)
            }
            _ => self.handle_finger(pointer, phase, position, playthrough, context),
        }
    }

    fn handle_mouse(
        &mut self,
        phase: PointerPhase,
        position: Vec2,
        playthrough: &mut Playthrough,
        context: &mut Context,
    ) {
        self.mouse = match phase {
            PointerPhase::Down => Some(position),
            PointerPhase::Move => self.mouse.and(Some(position)),
            PointerPhase::Up => None,
        };
        if phase == PointerPhase::Down
            && let Some(seat) = seat_of(Controller::Mouse, playthrough)
        {
            steer_toward(seat, position, false, playthrough, context);
            playthrough.attempt.start();
        }
    }

    fn handle_finger(
        &mut self,
        finger: Pointer,
        phase: PointerPhase,
        position: Vec2,
        playthrough: &mut Playthrough,
        context: &mut Context,
    ) {
        let css_position = position / context.window().density;
        let index = self.swipes.iter().position(|held| held.finger == finger);
        let held = index.map(|index| self.swipes.swap_remove(index));
        if phase == PointerPhase::Down {
            let Some((seat, middle)) = touch_zone(position, playthrough, context) else {
                return;
            };
            if context.settings().two_buttons {
                let offset = (position.x - middle.x) / context.window().size.x as f32;
                steer(seat, tapped_side(offset, playthrough), playthrough, context);
            } else {
                let swipe = Swipe::new(css_position);
                self.swipes.push(FingerSwipe {
                    finger,
                    seat,
                    swipe,
                });
            }
        } else if let Some(mut held) = held {
            if let Some(direction) = held.swipe.drag(css_position) {
                steer(held.seat, Turn::Absolute(direction), playthrough, context);
            }
            if phase == PointerPhase::Move {
                self.swipes.push(held);
            } else if held.swipe.is_tap() {
                // A tap starts a waiting game, and at the step speed it is a move.
                steer(held.seat, STRAIGHT_ON, playthrough, context);
            }
        }
    }
}

/// The turn for a tap at `offset` from the middle, as a share of the window's width.
fn tapped_side(offset: f32, playthrough: &Playthrough) -> Turn {
    if playthrough.scene().game.pace() == Pace::Stepwise && offset.abs() < STRAIGHT_ON_ZONE {
        STRAIGHT_ON
    } else if offset < 0.0 {
        Turn::Relative(Direction::Left)
    } else {
        Turn::Relative(Direction::Right)
    }
}

/// Outside a match, every controller steers the first snake.
fn seat_of(controller: Controller, playthrough: &Playthrough) -> Option<usize> {
    match playthrough.setup.kind.standings() {
        Some(standings) => standings
            .seats
            .iter()
            .position(|&seated| seated == controller),
        None => Some(0),
    }
}

/// The seat whose part of the touch screen holds `position`, and the middle of that part.
fn touch_zone(
    position: Vec2,
    playthrough: &Playthrough,
    context: &Context,
) -> Option<(usize, Vec2)> {
    let window = context.window().size;
    let Some(standings) = playthrough.setup.kind.standings() else {
        return Some((0, window.as_vec2() / 2.0));
    };
    let zones = standings
        .touch_zones(window)
        .map(|(seat, middle)| (seat, middle * window.as_vec2()));
    zones.min_by(|(_, one), (_, other)| one.distance(position).total_cmp(&other.distance(position)))
}

fn steer(seat: usize, turn: Turn, playthrough: &mut Playthrough, context: &mut Context) {
    let heading = playthrough.scene().game.queued_heading(seat);
    let direction = match turn {
        Turn::Absolute(direction) => direction,
        Turn::Relative(Direction::Left) => heading.left(),
        Turn::Relative(Direction::Right) => heading.right(),
        Turn::Relative(Direction::Up) => heading,
        Turn::Relative(Direction::Down) => return,
    };
    playthrough.attempt.turn(seat, direction, &mut context.cues);
}

fn steer_toward(
    seat: usize,
    position: Vec2,
    is_held: bool,
    playthrough: &mut Playthrough,
    context: &mut Context,
) {
    let scene = playthrough.scene();
    let vector = scene
        .view
        .vector_to(scene.world(), &layout(scene, context), seat, position);
    if let Some(direction) = play::point(&scene.game, seat, vector, is_held) {
        steer(seat, Turn::Absolute(direction), playthrough, context);
    }
}
