//! What keys and gamepad buttons mean in the editor.

use super::toolbar;
use super::workspace::Workspace;
use crate::app::input::Keymap;
use crate::app::input::{Action, Input, Key, NavInput, PadButton};
use crate::app::menu::cycle;
use crate::edit::{Brush, Shape, Tool};
use crate::rules::Cell;
use crate::view::editor::Button;

/// The number of cells that Home, End, Page Up and Page Down move the cursor by.
const PAGE_CELLS: i32 = 10;
const KEY_ZOOM: f32 = 1.5;

/// What a key asks of the editor.
pub enum KeyCommand {
    MoveCursor(Cell),
    Zoom(f32),
    /// Uses this tool at the cursor.
    Draw(Tool),
    Press(Button),
    Global(Action),
}

pub fn command(input: &Input, workspace: &Workspace, keymap: &Keymap) -> Option<KeyCommand> {
    let Input::Repeat(key) = *input else {
        return pressed(input, workspace, keymap);
    };
    // A held key only moves the cursor, undoes or redoes.
    match pressed(&Input::Key(key), workspace, keymap)? {
        command @ KeyCommand::MoveCursor(_) => Some(command),
        KeyCommand::Press(_) => match toolbar::button_for(key, keymap)? {
            button @ (Button::Undo | Button::Redo) => Some(KeyCommand::Press(button)),
            _ => None,
        },
        _ => None,
    }
}

fn pressed(input: &Input, workspace: &Workspace, keymap: &Keymap) -> Option<KeyCommand> {
    let next_brush = |step| Button::Brush(cycle(&Brush::ALL, workspace.tool.brush, step));
    Some(match (input, keymap.nav(input)) {
        (_, Some(NavInput::Move(direction))) => KeyCommand::MoveCursor(direction.offset()),
        (_, Some(NavInput::Confirm)) => KeyCommand::Draw(workspace.tool),
        (Input::Key(Key::Home), _) => KeyCommand::MoveCursor(Cell::NEG_X * PAGE_CELLS),
        (Input::Key(Key::End), _) => KeyCommand::MoveCursor(Cell::X * PAGE_CELLS),
        (Input::Key(Key::PageUp), _) => KeyCommand::MoveCursor(Cell::NEG_Y * PAGE_CELLS),
        (Input::Key(Key::PageDown), _) => KeyCommand::MoveCursor(Cell::Y * PAGE_CELLS),
        (Input::Key(Key::Delete | Key::Backspace), _) if workspace.is_drawing() => {
            KeyCommand::Press(Button::Undo)
        }
        (Input::Key(Key::Delete | Key::Backspace), _) => {
            KeyCommand::Draw(workspace.eraser(Shape::Freehand))
        }
        (&Input::Key(key), _) => match toolbar::button_for(key, keymap) {
            Some(button) => KeyCommand::Press(button),
            None => KeyCommand::Global(keymap.action_of_key(key)?),
        },
        (Input::Typed('+' | '='), _) => KeyCommand::Zoom(KEY_ZOOM),
        (Input::Typed('-'), _) => KeyCommand::Zoom(1.0 / KEY_ZOOM),
        (Input::Undo, _) => KeyCommand::Press(Button::Undo),
        (Input::Redo, _) => KeyCommand::Press(Button::Redo),
        (Input::Pad(_, PadButton::LeftShoulder), _) => KeyCommand::Press(next_brush(-1)),
        (Input::Pad(_, PadButton::RightShoulder), _) => KeyCommand::Press(next_brush(1)),
        (Input::Pad(_, PadButton::Back), _) => KeyCommand::Press(Button::Setup),
        (Input::Pad(_, PadButton::Start), _) => KeyCommand::Press(Button::Playtest),
        _ => return None,
    })
}
