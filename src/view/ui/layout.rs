//! Divides the window between the board, the HUD and the touch controls.

use glam::{IVec2, Vec2, ivec2};

use crate::rules::Cell;
use crate::view::{CELL, Rect, WindowMetrics};

/// The size of the Garden board. The scale is chosen so that this board just fills the window.
const REFERENCE_BOARD: Cell = ivec2(17, 15);
/// The minimum width of hedge that shows on each side, in art pixels.
const MARGIN: i32 = 8;
const HUD_HEIGHT: i32 = 30;
const BAR_HEIGHT: i32 = 28;
/// The room that the HUD needs on each side to stand beside the board.
const HUD_WIDTH: i32 = 100;
/// The minimum size of a tap target, in CSS pixels.
const MIN_TAP_SIZE: f32 = 44.0;
/// A board that would have to shrink below this share of the usual scale scrolls instead.
const MIN_BOARD_SCALE: f32 = 0.45;

/// The side of the screen that has the D-pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Hand {
    Left,
    Right,
}

/// Controls that take room from the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tray {
    Dpad(Hand),
    /// The bar under a replay.
    Bar,
}

/// Where the parts of a game screen go. Rectangles are in art pixels at `scale`, from the top left
/// of the window.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ScreenLayout {
    pub window: WindowMetrics,
    /// Screen pixels per art pixel.
    pub scale: f32,
    /// The scale of the board. It is less than `scale` only if the board would not fit otherwise.
    pub board_scale: f32,
    /// Whether the board is too large to be shown whole.
    pub scrolls: bool,
    /// The area that no notch or system bar covers.
    pub safe: Rect,
    /// The minimum size of a tap target.
    pub finger: i32,
    pub hud: Rect,
    /// Whether the HUD runs down the sides of the board.
    pub beside: bool,
    pub dpad: Option<Rect>,
    /// Where the playback bar goes, if there is one.
    pub bar: Rect,
    /// The area that is left for the board.
    pub field: Rect,
}

impl ScreenLayout {
    pub fn new(window: WindowMetrics, board: Cell, tray: Option<Tray>) -> Self {
        let fits = |scale: f32| {
            let field = |beside| Self::at(window, scale, None, beside).field;
            [false, true]
                .into_iter()
                .any(|beside| fit_ratio(field(beside), REFERENCE_BOARD) >= 1.0)
        };
        let max_scale = (window.safe.size() / REFERENCE_BOARD).min_element().max(1);
        let largest = (1..=max_scale)
            .rev()
            .map(cell_scale)
            .find(|&scale| fits(scale));
        let scale = crisp_scale(largest.unwrap_or(cell_scale(1)));

        let [top, beside] = [false, true].map(|beside| Self::at(window, scale, tray, beside));
        let share = |layout: &Self| fit_ratio(layout.field, board).min(1.0);
        let scrolls = share(&top).max(share(&beside)) < MIN_BOARD_SCALE;
        let mut layout = if share(&beside) > share(&top) && !scrolls {
            beside
        } else {
            top
        };
        layout.scrolls = scrolls;
        if share(&layout) < 1.0 && !scrolls {
            layout.board_scale = crisp_scale(scale * share(&layout));
        }
        layout
    }

    fn at(window: WindowMetrics, scale: f32, tray: Option<Tray>, beside: bool) -> Self {
        let safe = Rect {
            min: (window.safe.min.as_vec2() / scale).ceil().as_ivec2(),
            max: (window.safe.max.as_vec2() / scale).floor().as_ivec2(),
        };
        let finger = (MIN_TAP_SIZE * window.density / scale).ceil() as i32;
        let hud = Rect::new(safe.min, ivec2(safe.size().x, finger.max(HUD_HEIGHT)));
        let mut field = safe;
        if beside {
            field.min.x += HUD_WIDTH;
            field.max.x -= HUD_WIDTH;
        } else {
            field.min.y = hud.max.y;
        }
        let bar = Rect {
            min: ivec2(safe.min.x, safe.max.y - finger.max(BAR_HEIGHT)),
            max: safe.max,
        };
        let mut dpad = None;
        match tray {
            Some(Tray::Dpad(hand)) => {
                dpad = Some(place_dpad(
                    &mut field,
                    safe,
                    3 * (finger * 9 / 8).max(28),
                    hand,
                ))
            }
            // The bar and the HUD may cover the hedge, so that the board keeps its size.
            Some(Tray::Bar) => {
                field.min.y -= MARGIN - 1;
                field.max.y = bar.min.y + MARGIN - 1;
            }
            None => {}
        }
        Self {
            window,
            scale,
            board_scale: scale,
            scrolls: false,
            safe,
            finger,
            hud,
            beside,
            dpad,
            bar,
            field,
        }
    }

    /// The largest board that fits at the usual size of pixel.
    pub fn cells_that_fit(&self) -> Cell {
        (self.field.size() - 2 * MARGIN) / CELL
    }

    /// Converts an area from art pixels to screen pixels.
    pub fn on_screen(&self, area: Rect) -> Rect {
        let pixel = |corner: IVec2| (corner.as_vec2() * self.scale).round().as_ivec2();
        Rect {
            min: pixel(area.min),
            max: pixel(area.max),
        }
    }

    /// The art pixel under a screen pixel.
    pub fn locate(&self, position: Vec2) -> IVec2 {
        (position / self.scale).floor().as_ivec2()
    }

    /// The screen pixel for the board's corner. A board that scrolls has `focus`, in its own art
    /// pixels, as near the middle as its edges allow.
    pub fn board_origin(&self, board: Cell, focus: Vec2) -> IVec2 {
        let size = (board * CELL).as_vec2();
        let field = self.field.size().as_vec2() * self.scale;
        let slack = ((size - field / self.board_scale) / 2.0 + 1.5 * CELL as f32).max(Vec2::ZERO);
        let slack = if self.scrolls { slack } else { Vec2::ZERO };
        let focus = focus.clamp(size / 2.0 - slack, size / 2.0 + slack);
        let middle = self.field.min.as_vec2() * self.scale + field / 2.0;
        (middle - focus * self.board_scale).round().as_ivec2()
    }
}

/// Puts a D-pad in a bottom corner, and takes its room from the field.
fn place_dpad(field: &mut Rect, safe: Rect, side: i32, hand: Hand) -> Rect {
    let reach = side + MARGIN;
    let left = if hand == Hand::Left {
        safe.min.x + MARGIN
    } else {
        safe.max.x - reach
    };
    if safe.size().y > safe.size().x {
        field.max.y -= reach;
    } else if hand == Hand::Left {
        field.min.x = field.min.x.max(safe.min.x + reach);
    } else {
        field.max.x = field.max.x.min(left);
    }
    Rect::new(ivec2(left, safe.max.y - reach), IVec2::splat(side))
}

/// How many times `board` and its margin fit across `field`.
fn fit_ratio(field: Rect, board: Cell) -> f32 {
    (field.size().as_vec2() / (board * CELL + 2 * MARGIN).as_vec2()).min_element()
}

/// The scale at which a cell takes this many screen pixels.
fn cell_scale(pixels: i32) -> f32 {
    pixels.max(1) as f32 / CELL as f32
}

/// Rounds a scale down so that pixel art stays sharp: to a whole number if that wastes little room,
/// or else to a half. Failing that, a cell still takes whole screen pixels, so that every tile is
/// sampled alike.
pub fn crisp_scale(max_scale: f32) -> f32 {
    let even = [max_scale.floor(), (max_scale * 2.0).floor() / 2.0];
    let fills_well = even.into_iter().find(|&scale| scale >= 0.8 * max_scale);
    fills_well.unwrap_or(cell_scale((max_scale * CELL as f32 + 0.001) as i32))
}
