//! Turns the window's events into inputs for the app.

use glam::vec2;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{get_keys_pressed, is_mouse_button_down, simulate_mouse_with_touch};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, date, window};

use super::Platform;
use super::keyboard::{self, Keyboard, Press};
use super::wheel::Wheel;
use crate::app::{Input, Pointer, PointerPhase};

/// Collects the inputs between two frames, in the order that they happened.
#[derive(Default)]
pub struct Events {
    subscriber: usize,
    inputs: Vec<Input>,
    keyboard: Keyboard,
    has_read_layout: bool,
    wheel: Wheel,
    wheel_notch: f32,
    dragging: bool,
    focused: bool,
    /// Whether the platform knows that the window has the focus, whatever the events say.
    keeps_focus: bool,
    /// Where in `inputs` Ctrl+V or Cmd+V was pressed. On the page the browser handles those keys.
    paste_index: Option<usize>,
}

impl Events {
    pub fn subscribe() -> Self {
        simulate_mouse_with_touch(false);
        window::set_ime_enabled(false);
        Self {
            subscriber: register_input_subscriber(),
            ..Self::default()
        }
    }

    /// The inputs since the last call.
    pub fn take(&mut self, platform: &mut impl Platform) -> Vec<Input> {
        // Not every system says when the layout changes, so it is read again before each press.
        let needs_layout = !self.has_read_layout || !get_keys_pressed().is_empty();
        self.has_read_layout = true;
        if needs_layout && let Some(layout) = platform.layout() {
            self.inputs.extend(self.keyboard.set_layout(layout));
        }
        self.wheel_notch = platform.wheel_notch();
        self.keeps_focus = platform.keeps_focus();
        repeat_all_miniquad_input(self, self.subscriber);
        // Macroquad queues characters until somebody asks for them.
        macroquad::input::clear_input_queue();
        if let Some(index) = self.paste_index.take()
            && let Some(pasted) = platform.paste()
        {
            self.inputs.insert(index, pasted);
        }
        self.undo_false_release();
        std::mem::take(&mut self.inputs)
    }

    pub fn focused(&self) -> bool {
        self.focused
    }

    pub fn is_dragging(&self) -> bool {
        self.dragging
    }

    /// Removes the false release that macroquad reports when a drag comes back into the window.
    fn undo_false_release(&mut self) {
        let is_release =
            |input: &_| matches!(input, Input::Pointer(Pointer::Mouse, PointerPhase::Up, _));
        if !self.dragging
            && is_mouse_button_down(MouseButton::Left)
            && let Some(release) = self.inputs.iter().rposition(is_release)
        {
            self.inputs.remove(release);
            self.dragging = true;
        }
    }

    fn push_press(&mut self, press: Option<Press>) {
        match press {
            Some(Press::Input(input)) => self.inputs.push(input),
            Some(Press::Paste) => self.paste_index = Some(self.inputs.len()),
            None => {}
        }
    }

    fn push_pointer(&mut self, pointer: Pointer, phase: PointerPhase, x: f32, y: f32) {
        self.inputs.push(Input::Pointer(pointer, phase, vec2(x, y)));
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, repeat: bool) {
        // Not every system says when the focus comes back.
        self.focused = true;
        let press = self.keyboard.press(key, modifiers, repeat);
        self.push_press(press);
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, repeat: bool) {
        let press = self.keyboard.character(character, modifiers, repeat);
        self.push_press(press);
        self.inputs.extend(keyboard::typed(character, modifiers));
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.push_pointer(Pointer::Mouse, PointerPhase::Move, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.focused = true;
        if button == MouseButton::Left {
            self.dragging = true;
            self.push_pointer(Pointer::Mouse, PointerPhase::Down, x, y);
        } else if button == MouseButton::Right {
            self.inputs.push(Input::RightClick);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left && std::mem::take(&mut self.dragging) {
            self.push_pointer(Pointer::Mouse, PointerPhase::Up, x, y);
        } else if button == MouseButton::Right {
            self.inputs.push(Input::RightRelease);
        }
    }

    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        let notch = self.wheel.turn(y / self.wheel_notch, date::now());
        self.inputs.extend(notch.map(Input::Wheel));
    }

    fn touch_event(&mut self, touch: TouchPhase, id: u64, x: f32, y: f32) {
        let phase = match touch {
            TouchPhase::Started => PointerPhase::Down,
            TouchPhase::Moved => PointerPhase::Move,
            TouchPhase::Ended | TouchPhase::Cancelled => PointerPhase::Up,
        };
        self.push_pointer(Pointer::Finger(id), phase, x, y);
    }

    fn window_minimized_event(&mut self) {
        if self.keeps_focus {
            return;
        }
        self.focused = false;
        self.dragging = false;
        self.keyboard.lose_focus();
        self.inputs.push(Input::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.focused = true;
    }
}
