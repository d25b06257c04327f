//! Draws the snakes of the level being edited. Each gets a small game of its own, so that it looks
//! exactly as it will in play.

use std::rc::Rc;

use crate::edit::EditableLevel;
use crate::level::{Level, UnvalidatedLevel};
use crate::play::{Game, Pace};
use crate::rules::{BodyCell, Cell, Layout, Rules};
use crate::view::{BoardView, CELL, Canvas, Style};

/// The pictures of a level's snakes, which are kept until a snake changes.
#[derive(Default)]
pub struct SnakePreviews(Vec<SnakePreview>);

struct SnakePreview {
    body: Rc<[BodyCell]>,
    /// The position of this game's board on the level.
    corner: Cell,
    game: Game,
    view: BoardView,
}

impl SnakePreviews {
    /// Rebuilds the previews of the snakes that have changed.
    pub fn follow(&mut self, editable: &EditableLevel) {
        let mut old_previews = std::mem::take(&mut self.0);
        for body in editable.snakes() {
            let same = old_previews
                .iter()
                .position(|old| Rc::ptr_eq(&old.body, body));
            let preview = same.map(|index| old_previews.remove(index));
            self.0
                .extend(preview.or_else(|| SnakePreview::new(editable, body)));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, style: Style) {
        for (number, preview) in self.0.iter().enumerate() {
            let style = Style {
                skin: style.skin_of(number),
                ..style
            };
            let mut canvas = canvas.shifted((preview.corner * CELL).as_vec2());
            preview
                .view
                .draw_first_snake(&mut canvas, preview.game.world(), style);
        }
    }
}

impl SnakePreview {
    fn new(editable: &EditableLevel, body: &Rc<[BodyCell]>) -> Option<Self> {
        let jumps = body
            .windows(2)
            .any(|pair| pair[1].cell + pair[0].entered.offset() != pair[0].cell);
        let cells = || body.iter().map(|part| part.cell);
        let corner = cells().reduce(Cell::min)? - 1;
        let mut layout = Layout {
            size: cells().reduce(Cell::max)? + 2 - corner,
            ..Layout::default()
        };
        // A snake that crosses an edge or a portal needs the whole board and its portals.
        let corner = if jumps {
            layout.size = editable.size();
            layout.portals = editable.portals().into();
            layout.portals.retain(|pair| !pair.is_unpaired());
            Cell::ZERO
        } else {
            corner
        };
        let moved = |part: &BodyCell| BodyCell {
            cell: part.cell - corner,
            ..*part
        };
        layout.snakes.push(body.iter().map(moved).collect());
        let rules = Rules {
            wrap: jumps && editable.board().wraps(),
            apples: 0,
            ..Rules::default()
        };
        let level = Level::empty(Cell::ONE, rules);
        let game = Game::new(
            &UnvalidatedLevel { level, layout }.finish().ok()?,
            0,
            Pace::Timed,
        );
        let mut view = BoardView::new(&game);
        view.advance(&game, 0.0);
        Some(Self {
            body: Rc::clone(body),
            corner,
            game,
            view,
        })
    }
}
