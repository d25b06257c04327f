//! The window's events as inputs, in the order they happened.

use glam::vec2;
use macroquad::input::utils::{register_input_subscriber, repeat_all_miniquad_input};
use macroquad::input::{is_mouse_button_down, simulate_mouse_with_touch};
use macroquad::miniquad::{EventHandler, KeyCode, KeyMods, MouseButton, TouchPhase, window};

use super::keyboard::{self, Keyboard};
use crate::app::{Input, Pointer, PointerPhase};

#[derive(Default)]
pub struct Events {
    subscriber: usize,
    inputs: Vec<Input>,
    keyboard: Keyboard,
    dragging: bool,
    focused: bool,
    /// The place in `inputs` of Ctrl+V or Cmd+V. On a page the browser takes those.
    paste: Option<usize>,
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

    pub fn take(&mut self, paste: impl FnOnce() -> Option<Input>) -> Vec<Input> {
        repeat_all_miniquad_input(self, self.subscriber);
        // Macroquad queues characters until somebody asks for them.
        macroquad::input::clear_input_queue();
        if let Some(place) = self.paste.take()
            && let Some(pasted) = paste()
        {
            self.inputs.insert(place, pasted);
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

    /// Macroquad reports a release when a drag comes back into the window.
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

    fn point(&mut self, pointer: Pointer, stroke: PointerPhase, x: f32, y: f32) {
        self.inputs
            .push(Input::Pointer(pointer, stroke, vec2(x, y)));
    }
}

impl EventHandler for Events {
    fn update(&mut self) {}

    fn draw(&mut self) {}

    fn key_down_event(&mut self, key: KeyCode, modifiers: KeyMods, repeat: bool) {
        // Not every system says when the focus comes back.
        self.focused = true;
        if keyboard::is_paste(key, modifiers) {
            self.paste = Some(self.inputs.len());
        }
        // A page holds no key down, but there the flag can be trusted.
        if repeat && cfg!(target_arch = "wasm32") {
            self.keyboard.press(key, modifiers);
        }
        self.inputs.extend(self.keyboard.press(key, modifiers));
    }

    fn char_event(&mut self, character: char, modifiers: KeyMods, _repeat: bool) {
        let input = self.keyboard.place_character(character, modifiers);
        self.inputs.extend(input);
        if !keyboard::is_command(modifiers) && !character.is_control() {
            self.inputs.push(Input::Typed(character));
        }
    }

    fn key_up_event(&mut self, key: KeyCode, _modifiers: KeyMods) {
        self.keyboard.release(key);
    }

    fn mouse_motion_event(&mut self, x: f32, y: f32) {
        self.point(Pointer::Mouse, PointerPhase::Move, x, y);
    }

    fn mouse_button_down_event(&mut self, button: MouseButton, x: f32, y: f32) {
        self.focused = true;
        if button == MouseButton::Left {
            self.dragging = true;
            self.point(Pointer::Mouse, PointerPhase::Down, x, y);
        } else if button == MouseButton::Right {
            self.inputs.push(Input::RightClick);
        }
    }

    fn mouse_button_up_event(&mut self, button: MouseButton, x: f32, y: f32) {
        if button == MouseButton::Left && std::mem::take(&mut self.dragging) {
            self.point(Pointer::Mouse, PointerPhase::Up, x, y);
        } else if button == MouseButton::Right {
            self.inputs.push(Input::RightRelease);
        }
    }

    /// Systems disagree about the size of a notch.
    fn mouse_wheel_event(&mut self, _x: f32, y: f32) {
        if y != 0.0 {
            self.inputs.push(Input::Wheel(y.signum() as i32));
        }
    }

    fn touch_event(&mut self, phase: TouchPhase, id: u64, x: f32, y: f32) {
        let stroke = match phase {
            TouchPhase::Started => PointerPhase::Down,
            TouchPhase::Moved => PointerPhase::Move,
            TouchPhase::Ended | TouchPhase::Cancelled => PointerPhase::Up,
        };
        self.point(Pointer::Finger(id), stroke, x, y);
    }

    fn window_minimized_event(&mut self) {
        (self.focused, self.dragging) = (false, false);
        self.keyboard.release_all();
        self.inputs.push(Input::FocusLost);
    }

    fn window_restored_event(&mut self) {
        self.focused = true;
    }
}
