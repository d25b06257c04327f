//! The snakes of a sketch, each acted by the game itself on a board just large enough for it.

use std::rc::Rc;

use crate::edit::EditableLevel;
use crate::level::{Level, UnvalidatedLevel};
use crate::play::{Game, Pace};
use crate::rules::{BodyCell, Cell, Layout, Rules};
use crate::view::{BoardView, CELL, Canvas, Style};

#[derive(Default)]
pub struct Figures(Vec<Figure>);

struct Figure {
    body: Rc<[BodyCell]>,
    /// Where its own board lies on the sketch.
    corner: Cell,
    game: Game,
    stage: BoardView,
}

impl Figures {
    pub fn follow(&mut self, sketch: &EditableLevel) {
        let mut known = std::mem::take(&mut self.0);
        for body in sketch.snakes() {
            let same = known.iter().position(|old| Rc::ptr_eq(&old.body, body));
            let figure = same.map(|index| known.remove(index));
            self.0.extend(figure.or_else(|| Figure::new(sketch, body)));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, style: Style) {
        for (number, figure) in self.0.iter().enumerate() {
            let style = Style {
                skin: style.skin_of(number),
                ..style
            };
            let mut canvas = canvas.shifted((figure.corner * CELL).as_vec2());
            (figure.stage).draw_first_snake(&mut canvas, figure.game.world(), style);
        }
    }
}

impl Figure {
    fn new(sketch: &EditableLevel, body: &Rc<[BodyCell]>) -> Option<Self> {
        let jumps =
            (body.windows(2)).any(|pair| pair[1].cell + pair[0].entered.offset() != pair[0].cell);
        let cells = || body.iter().map(|link| link.cell);
        let (corner, mut layout) = (cells().reduce(Cell::min)? - 1, Layout::default());
        layout.size = cells().reduce(Cell::max)? + 2 - corner;
        // One that runs over an edge or through a portal needs those too.
        let corner = if jumps {
            layout.size = sketch.size();
            layout.portals = sketch.portals().into();
            layout.portals.retain(|pair| !pair.is_unpaired());
            Cell::ZERO
        } else {
            corner
        };
        let moved = |link: &BodyCell| BodyCell {
            cell: link.cell - corner,
            ..*link
        };
        layout.snakes.push(body.iter().map(moved).collect());
        let rules = Rules {
            wrap: jumps && sketch.board().wraps(),
            apples: 0,
            ..Rules::default()
        };
        let level = Level::empty(Cell::ONE, rules);
        let game = Game::new(
            &UnvalidatedLevel { level, layout }.finish().ok()?,
            0,
            Pace::Timed,
        );
        let mut stage = BoardView::new(&game);
        stage.advance(&game, 0.0);
        Some(Self {
            body: Rc::clone(body),
            corner,
            game,
            stage,
        })
    }
}
