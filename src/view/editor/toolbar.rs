//! The editor's buttons and caption: where they go, and how they look.

use glam::{IVec2, Vec2, ivec2};

use super::Viewport;

use crate::edit::{Brush, EditableLevel, Mirror, Shape};
use crate::rules::Cell;
use crate::view::text::{self, Font};
use crate::view::{Canvas, Palette, Rect, ScreenLayout, Style, art, miniature, scenery};

/// The buttons in each of the palette's two lanes.
const LANE: i32 = 7;
const CAPTION_HEIGHT: i32 = 30;
/// With less room than this between the buttons, the caption has a row of its own.
const CAPTION_WIDTH: i32 = 300;
const MAP_SIDE: i32 = 56;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Leave,
    Undo,
    Redo,
    Setup,
    Try,
    Brush(Brush),
    Shape(Shape),
    Mirror,
    Pan,
    Zoom,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Face {
    Plain,
    Chosen,
    Idle,
}

/// In art pixels.
pub struct Toolbar {
    pub buttons: Vec<(Button, Rect)>,
    /// What is left for the board.
    pub field: Rect,
    caption: Rect,
}

impl Toolbar {
    pub fn new(layout: &ScreenLayout) -> Self {
        let (safe, side) = (layout.safe, layout.hud.size().y);
        let is_wide = safe.size().x > safe.size().y;
        let square = |corner: IVec2| Rect::new(corner, IVec2::splat(side));
        let actions = [Button::Try, Button::Setup, Button::Redo, Button::Undo];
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

        // The palette runs down the left of a wide screen, and along the bottom of a tall one.
        let along = if is_wide { IVec2::Y } else { IVec2::X };
        let length = (field.size().dot(along) / LANE).min(side * 4 / 3).max(1);
        let pitch = along * length + (1 - along) * length.max(side);
        let size = pitch * (along * (LANE - 2) + 2);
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
            let place = along * (index % LANE) + (1 - along) * (index / LANE);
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
        (buttons.find(|(_, area)| area.contains(point))).map(|&(button, _)| button)
    }

    /// The map in the corner, if the board is not all in view.
    pub fn map(&self, viewport: Viewport, board: Cell) -> Option<Rect> {
        let size = miniature::fitted(Rect::new(IVec2::ZERO, IVec2::splat(MAP_SIDE)), board).size();
        (!viewport.shows_all()).then(|| Rect::new(self.field.max - size - 6, size))
    }

    /// The position in cells that a point of the `map` stands for.
    pub fn position_on(map: Rect, point: IVec2, board: Cell) -> Vec2 {
        ((point - map.min).as_vec2() + 0.5) / map.size().as_vec2() * board.as_vec2()
    }

    pub fn draw_map(&self, canvas: &mut Canvas, viewport: Viewport, sketch: &EditableLevel) {
        let Some(map) = self.map(viewport, sketch.size()) else {
            return;
        };
        canvas.boxed(art::PLATE.frame(0), map.grown(4));
        miniature::draw(
            canvas,
            sketch,
            Rect::around(map.centre(), IVec2::splat(MAP_SIDE)),
        );
        let place = |cell: Cell| map.min + cell * map.size() / sketch.size();
        let seen = Rect {
            min: place(viewport.cells().min),
            max: place(viewport.cells().max) + 1,
        };
        canvas.boxed(art::OUTLINE.frame(0), seen.within(map).grown(1));
    }

    /// Covers all but the field.
    pub fn draw_frame(&self, canvas: &mut Canvas, layout: &ScreenLayout) {
        let view = canvas.view();
        let palette = if self.field.min.x > layout.safe.min.x {
            (
                view.min.with_y(self.field.min.y),
                view.max.with_x(self.field.min.x),
            )
        } else {
            (view.min.with_y(self.field.max.y), view.max)
        };
        let bars = [palette, (view.min, view.max.with_y(self.field.min.y))];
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
        face: &dyn Fn(Button) -> Face,
    ) {
        for &(button, area) in &self.buttons {
            let face = face(button);
            let canvas = &mut canvas.faded(if face == Face::Idle { 0.4 } else { 1.0 });
            canvas.boxed(
                art::BUTTON.frame((face == Face::Chosen).into()),
                area.grown(-1),
            );
            let (icon, paint) = icon(button, style, mirror);
            canvas.with(paint).centre(icon, area.centre());
        }
    }

    /// A `warning` sign stands before the second line.
    pub fn draw_caption(&self, canvas: &mut Canvas, [title, remark]: [&str; 2], warning: bool) {
        let (width, left) = (self.caption.size().x - 12, self.caption.min.x + 6);
        let left = ivec2(left, self.caption.centre().y - 6);
        let indent = if warning { 15 } else { 0 };
        let line = |text, width| text::wrap(text, width, 1).concat();
        Font::Small.write(canvas, &line(title, width), left);
        let paint = if warning {
            Palette::Accent
        } else {
            Palette::Dim
        };
        let remark = line(remark, width - indent);
        Font::Small.write(&mut canvas.with(paint), &remark, left + ivec2(indent, 13));
        if warning {
            canvas.centre(art::WARNING.frame(0), left + ivec2(6, 12));
        }
    }
}

fn icon(button: Button, style: Style, mirror: Mirror) -> (Rect, Palette) {
    let snake = |number| (art::PORTRAIT.frame(0), Palette::Skin(style.skin_of(number)));
    let plain = match button {
        Button::Brush(Brush::Start) => return snake(0),
        Button::Brush(Brush::Rival) => return snake(1),
        Button::Brush(Brush::Portal) => {
            return (art::PORTAL.frame(0), Palette::Skin(scenery::portal_skin(0)));
        }
        Button::Try => return (art::PLAY.frame(0), Palette::Accent),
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
    (plain, Palette::Plain)
}
