//! The two lines under the editor's board, and the same for screen readers.

use super::pointer::PointerEditing;
use super::toolbar;
use super::workspace::Workspace;
use crate::app::input::Device;
use crate::app::input::Keymap;
use crate::edit::{Shape, Tile};
use crate::view::editor::Button;
use crate::{text, tr};

/// The name, the size and the cursor, like `Level 1 · 17×15 · 4, 7`.
pub fn title(workspace: &Workspace) -> String {
    let Workspace { tool, cursor, .. } = workspace;
    let level = workspace.level();
    let mut parts = vec![level.level.name.clone(), text::size(level.size())];
    match workspace.editor.anchor() {
        Some(anchor) if tool.brush.fills_shape() && tool.shape != Shape::Freehand => {
            let span = (*cursor - anchor).abs() + 1;
            parts.push(tr!("editor-span", width = span.x, height = span.y));
        }
        _ if workspace.shows_cursor => parts.push(format!("{}, {}", cursor.x, cursor.y)),
        _ => {}
    }
    text::details(parts)
}

/// A line of help or a warning about the level, and whether it is a warning.
pub fn remark(
    workspace: &Workspace,
    pointer: &PointerEditing,
    device: Device,
    keymap: &Keymap,
) -> (String, bool) {
    let has_keys = device == Device::KeyboardMouse;
    let help = |button| toolbar::help(button, workspace.tool.mirror, has_keys, keymap);
    let line = if let Some(button) = workspace.explained_button {
        help(button)
    } else if workspace.is_drawing() && !pointer.is_dragging() {
        tr!("editor-other-end")
    } else if let Some(fault) = workspace.editor.report().faults.first() {
        return (fault.to_string(), true);
    } else if workspace.shows_cursor && has_keys && !pointer.has_mouse() {
        tr!("editor-keys")
    } else if workspace.is_panning {
        help(Button::Pan)
    } else {
        help(Button::Brush(workspace.tool.brush))
    };
    (line, false)
}

pub fn describe(workspace: &Workspace, remark: String) -> String {
    let title = title(workspace);
    if !workspace.shows_cursor {
        return tr!("editor-status", title = title, remark = remark);
    }
    let tile = match workspace.level().tile(workspace.cursor) {
        Tile::Floor => tr!("tile-floor"),
        Tile::Wall => tr!("tile-wall"),
        Tile::Apple => tr!("tile-apple"),
        Tile::Portal => tr!("tile-portal"),
        Tile::Snake => tr!("tile-snake"),
        Tile::Burrow => tr!("tile-burrow"),
    };
    tr!(
        "editor-status-at-cursor",
        title = title,
        tile = tile,
        remark = remark
    )
}
