//! What the editor's buttons do and say, and the keys that press them.

use super::{TRY_KEY, Workshop};
use crate::app::App;
use crate::app::choices::cycle;
use crate::app::pages::Page;
use crate::edit::{Brush, Mirror, Shape};
use crate::sound::Cue;
use crate::view::ScreenLayout;
use crate::view::editor::{Button, Camera, Face};

/// Each with its key, its name and its help. The help has to fit a phone.
#[rustfmt::skip]
const BUTTONS: [(Button, &str, &str, &str); 19] = [
    (Button::Brush(Brush::Wall), "Key1", "Wall", "Drag to build. Tap one to remove it."),
    (Button::Brush(Brush::Apple), "Key2", "Apple", "These are there from the start."),
    (Button::Brush(Brush::Portal), "Key3", "Portal", "Place two ends. Tap one for one-way."),
    (Button::Brush(Brush::Start), "Key4", "Start", "Tap to place it, and again to turn it."),
    (Button::Brush(Brush::Rival), "Key5", "Rival", "A snake that a bot steers."),
    (Button::Brush(Brush::Burrow), "Key6", "Burrow", "Eat, and then go home to win."),
    (Button::Brush(Brush::Eraser), "Key7", "Eraser", "Removes all but your start."),
    (Button::Shape(Shape::Freehand), "P", "Pencil", "Draws wherever you go."),
    (Button::Shape(Shape::Line), "L", "Line", "From one end to the other."),
    (Button::Shape(Shape::Frame), "R", "Rectangle", "From corner to corner."),
    (Button::Shape(Shape::Block), "B", "Block", "A filled rectangle."),
    (Button::Mirror, "X", "Mirror", ""),
    (Button::Pan, "H", "Move", "Drag the view about."),
    (Button::Zoom, "C", "Zoom", "Closer. A wheel or a pinch zooms too."),
    (Button::Undo, "Z", "Undo", ""),
    (Button::Redo, "Y", "Redo", ""),
    (Button::Setup, "Escape", "Level", "Name, size, rules and sharing."),
    (Button::Try, TRY_KEY, "Try it", "Play, and come back."),
    (Button::Leave, "Q", "Done", "Back to My levels. All is saved."),
];

pub fn for_key(key: &str) -> Option<Button> {
    let mut buttons = BUTTONS.iter();
    buttons
        .find(|button| button.1 == key)
        .map(|button| button.0)
}

impl Workshop {
    /// Like `Line [L]: From one end to the other.`
    pub(super) fn help(&self, button: Button, has_keys: bool) -> String {
        let found = BUTTONS.iter().find(|known| known.0 == button);
        let &(_, key, name, help) = found.expect("every button is listed");
        let help = match (button, self.tool.mirror) {
            (Button::Mirror, Mirror::Off) => "Off.",
            (Button::Mirror, Mirror::LeftRight) => "Left and right.",
            (Button::Mirror, Mirror::UpDown) => "Top and bottom.",
            (Button::Mirror, Mirror::Both) => "All four quarters.",
            (Button::Mirror, Mirror::Turn) => "Turned about the middle.",
            _ => help,
        };
        let mut text = name.to_owned();
        text.extend(has_keys.then(|| format!(" [{}]", crate::view::key_label(key))));
        text.extend((!help.is_empty()).then(|| format!(": {help}")));
        text
    }

    pub(super) fn face(&self, button: Button) -> Face {
        let (is_chosen, is_idle) = match button {
            Button::Brush(brush) => (brush == self.tool.brush && !self.pans, false),
            Button::Shape(shape) => (shape == self.tool.shape, !self.tool.brush.is_paint()),
            Button::Mirror => (self.tool.mirror != Mirror::Off, false),
            Button::Pan => (self.pans, false),
            Button::Undo => (false, !self.editor.can_undo()),
            Button::Redo => (false, !self.editor.can_redo()),
            _ => (false, false),
        };
        match (
            is_chosen,
            is_idle || self.pans && matches!(button, Button::Shape(_)),
        ) {
            (_, true) => Face::Idle,
            (true, _) => Face::Chosen,
            _ => Face::Plain,
        }
    }

    /// About the cursor if it shows, and else about the middle of the view.
    pub(super) fn zoom(&mut self, layout: &ScreenLayout, zoom: f32) {
        let viewport = self.viewport(layout);
        let pixel = if self.shows_cursor {
            (viewport.origin + self.cursor * viewport.pitch + viewport.pitch / 2).as_vec2()
        } else {
            viewport.middle()
        };
        self.camera = viewport.holding(viewport.locate(pixel), pixel, zoom);
    }
}

impl App {
    pub(super) fn press_button(&mut self, button: Button) {
        let layout = self.layout();
        let Some(shop) = &mut self.workshop else {
            return;
        };
        // Undoing a stroke that is under way is taking it back.
        if shop.editor.anchor().is_some() {
            (shop.hold, shop.topic) = (None, None);
            shop.editor.cancel();
            if matches!(button, Button::Undo | Button::Setup) {
                return self.out.cues.push(Cue::Back);
            }
        }
        shop.topic = Some(button);
        self.notices.drop_reply();
        match button {
            Button::Leave => return self.leave_workshop(),
            Button::Try => return self.try_level(),
            Button::Setup => {
                shop.topic = None;
                shop.editor.commit();
                self.open(Page::Level);
            }
            Button::Undo => shop.editor.undo(),
            Button::Redo => shop.editor.redo(),
            Button::Brush(brush) => (shop.tool.brush, shop.pans) = (brush, false),
            Button::Shape(shape) => {
                (shop.tool.shape, shop.pans) = (shape, false);
                if !shop.tool.brush.is_paint() {
                    shop.tool.brush = Brush::Wall;
                }
            }
            Button::Mirror => shop.tool.mirror = cycle(&Mirror::ALL, shop.tool.mirror, 1),
            Button::Pan => shop.pans ^= true,
            Button::Zoom if shop.viewport(&layout).is_closest() => {
                shop.camera = Camera::over(shop.cursor)
            }
            Button::Zoom => shop.zoom(&layout, 2.0),
        }
        self.out.cues.push(Cue::Tick);
    }
}
