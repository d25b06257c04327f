//! Lays out and draws the editor's buttons, caption and minimap.

use glam::{IVec2, Vec2, ivec2};

use super::Viewport;
use crate::edit::{Brush, EditableLevel, Mirror, Shape};
use crate::rules::Cell;
use crate::view::board::minimap::{self, Minimap};
use crate::view::board::terrain;
use crate::view::gfx::font::{self, Font};
use crate::view::{Canvas, Palette, Rect, ScreenLayout, Style, art};

/// The drawing tools stand in two lanes of this many buttons.
const BUTTONS_PER_LANE: i32 = 7;
const CAPTION_HEIGHT: i32 = 30;
/// With less room than this between the buttons, the caption has a row of its own.
const CAPTION_WIDTH: i32 = 300;
const MAP_SIDE: i32 = 56;

/// A button of the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Leave,
    Undo,
    Redo,
    /// Opens the level's settings.
    Setup,
    Playtest,
    Brush(Brush),
    Shape(Shape),
    Mirror,
    Pan,
    Zoom,
}

/// How a button is drawn.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ButtonState {
    Normal,
    Selected,
    Disabled,
}

/// Where the editor's controls go, in art pixels.
pub struct Toolbar {
    pub buttons: Vec<(Button, Rect)>,
    /// The area that is left for the board.
    pub field: Rect,
    caption: Rect,
}

impl Toolbar {
    pub fn new(layout: &ScreenLayout) -> Self {
        let safe = layout.safe;
        let side = layout.hud.size().y;
        let is_wide = safe.size().x > safe.size().y;
        let square = |corner: IVec2| Rect::new(corner, IVec2::splat(side));
        let actions = [Button::Playtest, Button::Setup, Button::Redo, Button::Undo];
        let mut buttons = vec![(Button::Leave, square(safe.min))];
        for (place, button) in (1..).zip(actions) {
            buttons.push((button, square(safe.min.with_x(safe.max.x - place * side))));
        }
        let mut field = safe;
        field.min.y += side;
        let mut caption = Rect::new(
            safe.min + ivec2(side, 0),
            ivec2(safe.size().x - 5 * side, side),
        );
        if caption.size().x < CAPTION_WIDTH && !is_wide {
            caption = Rect::new(field.min, ivec2(safe.size().x, CAPTION_HEIGHT));
            field.min.y += CAPTION_HEIGHT;
        }

        // The drawing tools run down the left of a wide screen, and along the bottom of a tall one.
        let along = if is_wide { IVec2::Y } else { IVec2::X };
        let length = (field.size().dot(along) / BUTTONS_PER_LANE)
            .min(side * 4 / 3)
            .max(1);
        let pitch = along * length + (1 - along) * length.max(side);
        let size = pitch * (along * (BUTTONS_PER_LANE - 2) + 2);
        let centred = Rect::around(field.centre(), size).min;
        let corner = if is_wide {
            field.min.x += size.x + 2;
            centred.with_x(safe.min.x + 1)
        } else {
            field.max.y -= size.y + 2;
            centred.with_y(safe.max.y - size.y - 1)
        };
        let shapes = Shape::ALL.map(Button::Shape).into_iter();
        let aids = shapes.chain([Button::Mirror, Button::Pan, Button::Zoom]);
        for (index, button) in (0..).zip(Brush::ALL.map(Button::Brush).into_iter().chain(aids)) {
            let place =
                along * (index % BUTTONS_PER_LANE) + (1 - along) * (index / BUTTONS_PER_LANE);
            buttons.push((button, Rect::new(corner + place * pitch, pitch)));
        }
        Self {
            buttons,
            field,
            caption,
        }
    }

    pub fn button_at(&self, point: IVec2) -> Option<Button> {
        let mut buttons = self.buttons.iter();
        buttons
            .find(|(_, area)| area.contains(point))
            .map(|&(button, _)| button)
    }

    /// The area of the minimap, which is shown only while part of the board is out of view.
    pub fn map(&self, viewport: Viewport, board: Cell) -> Option<Rect> {
        let size = minimap::thumbnail_size(IVec2::splat(MAP_SIDE), board);
        (!viewport.shows_all()).then(|| Rect::new(self.field.max - size - 6, size))
    }

    /// The position in cells that a point of the `map` stands for.
    pub fn position_on(map: Rect, point: IVec2, board: Cell) -> Vec2 {
        ((point - map.min).as_vec2() + 0.5) / map.size().as_vec2() * board.as_vec2()
    }

    pub fn draw_map(&self, canvas: &mut Canvas, viewport: Viewport, level: &EditableLevel) {
        let Some(map) = self.map(viewport, level.size()) else {
            return;
        };
        canvas.nine_slice(art::PLATE.frame(0), map.grown(4));
        minimap::draw_thumbnail(
            canvas,
            level,
            Rect::around(map.centre(), IVec2::splat(MAP_SIDE)),
        );
        let visible = Minimap::new(map, level).area_of(viewport.cells());
        canvas.nine_slice(art::OUTLINE.frame(0), visible.grown(1));
    }

    /// Draws the toolbar's background, which covers everything but the field.
    pub fn draw_frame(&self, canvas: &mut Canvas, layout: &ScreenLayout) {
        let view = canvas.view();
        let tools = if self.field.min.x > layout.safe.min.x {
            (
                view.min.with_y(self.field.min.y),
                view.max.with_x(self.field.min.x),
            )
        } else {
            (view.min.with_y(self.field.max.y), view.max)
        };
        let bars = [tools, (view.min, view.max.with_y(self.field.min.y))];
        for (fill, rim) in [(art::FILL_DARK, 1), (art::FILL_PANEL, 0)] {
            for (min, max) in bars {
                canvas.stretch(fill.frame(0), Rect { min, max }.grown(rim));
            }
        }
    }

    pub fn draw_buttons(
        &self,
        canvas: &mut Canvas,
        style: Style,
        mirror: Mirror,
        state: &dyn Fn(Button) -> ButtonState,
    ) {
        for &(button, area) in &self.buttons {
            let state = state(button);
            let canvas = &mut canvas.faded(if state == ButtonState::Disabled {
                0.4
            } else {
                1.0
            });
            canvas.nine_slice(
                art::BUTTON.frame((state == ButtonState::Selected).into()),
                area.grown(-1),
            );
            let (icon, palette) = icon(button, style, mirror);
            canvas.with(palette).centre(icon, area.centre());
        }
    }

    /// Draws the two lines of the caption. A `warning` gets a sign in front of the second line.
    pub fn draw_caption(&self, canvas: &mut Canvas, [title, message]: [&str; 2], warning: bool) {
        let width = self.caption.size().x - 12;
        let left = self.caption.min.x + 6;
        let left = ivec2(left, self.caption.centre().y - 6);
        let indent = if warning { 15 } else { 0 };
        let line = |text, width| font::wrap(text, width, 1).concat();
        Font::Small.write(canvas, &line(title, width), left);
        let palette = if warning {
            Palette::Accent
        } else {
            Palette::Dim
        };
        let message = line(message, width - indent);
        Font::Small.write(
            &mut canvas.with(palette),
            &message,
            left + ivec2(indent, 13),
        );
        if warning {
            canvas.centre(art::WARNING.frame(0), left + ivec2(6, 12));
        }
    }
}

fn icon(button: Button, style: Style, mirror: Mirror) -> (Rect, Palette) {
    let snake = |number| (art::PORTRAIT.frame(0), Palette::Skin(style.skin_of(number)));
    let frame = match button {
        Button::Brush(Brush::Start) => return snake(0),
        Button::Brush(Brush::Rival) => return snake(1),
        Button::Brush(Brush::Portal) => {
            return (art::PORTAL.frame(0), Palette::Skin(terrain::portal_skin(0)));
        }
        Button::Playtest => return (art::PLAY.frame(0), Palette::Accent),
        Button::Brush(Brush::Wall) => style.theme.wall.frame(0),
        Button::Brush(Brush::Apple) => style.food.playing(1.0),
        Button::Brush(Brush::Burrow) => art::BURROW.playing(1.0),
        Button::Brush(Brush::Eraser) => art::ERASER.frame(0),
        Button::Shape(shape) => art::SHAPE.frame(shape as usize),
        Button::Mirror => art::MIRROR.frame(mirror as usize),
        Button::Leave => art::CHEVRON.frame(0),
        Button::Undo => art::UNDO.frame(0),
        Button::Redo => art::UNDO.frame(1),
        Button::Setup => art::GEAR.frame(0),
        Button::Pan => art::PAN.frame(0),
        Button::Zoom => art::LENS.frame(0),
    };
    (frame, Palette::Plain)
}
