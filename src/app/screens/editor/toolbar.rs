//! The keys, names and help of the editor's buttons.

use super::workspace::Workspace;
use crate::app::input::Keymap;
use crate::app::input::{Action, Key, PLAYTEST_KEY};
use crate::edit::{Brush, Mirror, Shape};
use crate::tr;
use crate::view::editor::{Button, ButtonState};
use crate::view::key_label;

/// Each button with its key and the id of its name in the catalogue.
const BUTTONS: [(Button, Key, &str); 19] = [
    (Button::Brush(Brush::Wall), Key::Key1, "tool-wall"),
    (Button::Brush(Brush::Apple), Key::Key2, "tool-apple"),
    (Button::Brush(Brush::Portal), Key::Key3, "tool-portal"),
    (Button::Brush(Brush::Start), Key::Key4, "tool-start"),
    (Button::Brush(Brush::Rival), Key::Key5, "tool-rival"),
    (Button::Brush(Brush::Burrow), Key::Key6, "tool-burrow"),
    (Button::Brush(Brush::Eraser), Key::Key7, "tool-eraser"),
    (Button::Shape(Shape::Freehand), Key::P, "tool-pencil"),
    (Button::Shape(Shape::Line), Key::L, "tool-line"),
    (Button::Shape(Shape::Frame), Key::R, "tool-rectangle"),
    (Button::Shape(Shape::Block), Key::B, "tool-block"),
    (Button::Mirror, Key::X, "tool-mirror"),
    (Button::Pan, Key::H, "tool-move"),
    (Button::Zoom, Key::C, "tool-zoom"),
    (Button::Undo, Key::Z, "tool-undo"),
    (Button::Redo, Key::Y, "tool-redo"),
    (Button::Setup, Key::Escape, "tool-level"),
    (Button::Playtest, PLAYTEST_KEY, "tool-try"),
    (Button::Leave, Key::Q, "tool-done"),
];

/// The button that `key` presses, unless the player has bound it to something that works here too.
pub fn button_for(key: Key, keymap: &Keymap) -> Option<Button> {
    if let Some(Action::Steer(_) | Action::Mute | Action::FullScreen) = keymap.action_of_key(key) {
        return None;
    }
    BUTTONS
        .iter()
        .find(|known| known.1 == key)
        .map(|known| known.0)
}

/// Like `Line [L]: From one end to the other.` The key is named only if it works.
pub fn help(button: Button, mirror: Mirror, has_keys: bool, keymap: &Keymap) -> String {
    let &(_, key, id) = BUTTONS
        .iter()
        .find(|known| known.0 == button)
        .expect("every button is listed");
    let name = if has_keys && button_for(key, keymap).is_some() {
        tr!("tool-with-key", name = tr!(id), key = key_label(key.name()))
    } else {
        tr!(id)
    };
    let help = match (button, mirror) {
        (Button::Undo | Button::Redo, _) => return name,
        (Button::Mirror, Mirror::Off) => tr!("mirror-off"),
        (Button::Mirror, Mirror::LeftRight) => tr!("mirror-left-right"),
        (Button::Mirror, Mirror::UpDown) => tr!("mirror-up-down"),
        (Button::Mirror, Mirror::Both) => tr!("mirror-both"),
        (Button::Mirror, Mirror::Turn) => tr!("mirror-turn"),
        _ => tr!(&format!("{id}-about")),
    };
    tr!("tool-help", name = name, help = help)
}

/// Whether a button is drawn as selected, as unavailable or plain.
pub fn face(button: Button, workspace: &Workspace) -> ButtonState {
    let Workspace {
        tool,
        editor,
        is_panning,
        ..
    } = workspace;
    match button {
        Button::Shape(_) if *is_panning || !tool.brush.fills_shape() => ButtonState::Disabled,
        Button::Undo if !editor.can_undo() => ButtonState::Disabled,
        Button::Redo if !editor.can_redo() => ButtonState::Disabled,
        Button::Brush(brush) if brush == tool.brush && !is_panning => ButtonState::Selected,
        Button::Shape(shape) if shape == tool.shape => ButtonState::Selected,
        Button::Mirror if tool.mirror != Mirror::Off => ButtonState::Selected,
        Button::Pan if *is_panning => ButtonState::Selected,
        _ => ButtonState::Normal,
    }
}
