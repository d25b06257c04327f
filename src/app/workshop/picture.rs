//! What the editor shows, in sprites and in words.

use super::Workshop;
use crate::app::controls::Device;
use crate::edit::Tile;
use crate::view::editor::{Button, EditorBoard, Toolbar};
use crate::view::{Canvas, ScreenLayout, Style};

impl Workshop {
    /// Under a menu there are no buttons, and no `device` for them to speak to.
    pub fn draw(
        &self,
        canvas: &mut Canvas,
        layout: &ScreenLayout,
        style: Style,
        device: Option<Device>,
    ) {
        let (toolbar, viewport) = (Toolbar::new(layout), self.viewport(layout));
        let board = EditorBoard {
            editor: &self.editor,
            figures: &self.figures,
            tool: self.tool,
            cursor: (self.shows_cursor && device.is_some()).then_some(self.cursor),
        };
        board.draw(canvas, viewport, style);
        let Some(device) = device else { return };
        board.draw_faults(canvas, viewport, layout.scale);
        toolbar.draw_map(canvas, viewport, self.level());
        toolbar.draw_frame(canvas, layout);
        toolbar.draw_buttons(canvas, style, self.tool.mirror, &|button| self.face(button));
        let (remark, is_warning) = self.remark(device);
        toolbar.draw_caption(canvas, [&self.title(), &remark], is_warning);
    }

    /// Like `Level 1 · 17×15 · 4, 7`.
    fn title(&self) -> String {
        let (sketch, size) = (self.level(), self.level().size());
        let place = match self.editor.anchor() {
            Some(anchor) if self.tool.brush.is_paint() && self.tool.shape != Default::default() => {
                let span = (self.cursor - anchor).abs() + 1;
                format!(" · {} by {}", span.x, span.y)
            }
            _ if self.shows_cursor => format!(" · {}, {}", self.cursor.x, self.cursor.y),
            _ => String::new(),
        };
        format!("{} · {}×{}{place}", sketch.level.name, size.x, size.y)
    }

    /// Help or else a fault, and whether it is a fault.
    fn remark(&self, device: Device) -> (String, bool) {
        let help = |button| (self.help(button, device == Device::KeyboardMouse), false);
        match (self.topic, self.editor.report().faults.first()) {
            (Some(button), _) => help(button),
            _ if self.editor.anchor().is_some() && self.hold.is_none() => {
                ("Move to the other end, and press again.".into(), false)
            }
            (_, Some(fault)) => (fault.to_string(), true),
            _ if self.shows_cursor && self.mouse.is_none() && device == Device::KeyboardMouse => (
                "Space draws, Delete erases, 1 to 7 pick a brush.".into(),
                false,
            ),
            _ if self.pans => help(Button::Pan),
            _ => help(Button::Brush(self.tool.brush)),
        }
    }

    pub fn spoken(&self) -> String {
        let tile = match self.level().tile(self.cursor) {
            _ if !self.shows_cursor => "",
            Tile::Floor => ": floor",
            Tile::Wall => ": wall",
            Tile::Apple => ": apple",
            Tile::Portal => ": portal",
            Tile::Snake => ": snake",
            Tile::Burrow => ": burrow",
        };
        format!(
            "Editor: {}{tile}. {}",
            self.title(),
            self.remark(Device::KeyboardMouse).0
        )
    }
}
