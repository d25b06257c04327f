//! A sketch with its past, its future and the change that is under way.

use super::survey::Survey;
use super::{EditableLevel, Report, Tool};
use crate::level::Level;
use crate::rules::Cell;

const MOST_UNDOS: usize = 1000;
/// Limits the undos of a huge board, since each of them might have changed every row.
const MOST_CELLS_KEPT: usize = 32_000_000;

pub struct Editor {
    sketch: EditableLevel,
    /// The sketch before the change that is under way.
    base: Option<EditableLevel>,
    /// If that change is a stroke, its tool and the cells that it has passed.
    stroke: Option<(Tool, Vec<Cell>)>,
    past: Vec<EditableLevel>,
    future: Vec<EditableLevel>,
    survey: Option<Survey>,
    is_checked: bool,
    report: Report,
}

impl Editor {
    pub fn new(sketch: EditableLevel) -> Self {
        Self {
            sketch,
            base: None,
            stroke: None,
            past: Vec::new(),
            future: Vec::new(),
            survey: None,
            is_checked: false,
            report: Report::default(),
        }
    }

    pub fn level(&self) -> &EditableLevel {
        &self.sketch
    }

    /// On a huge board it is a moment out of date after a change.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// Where the stroke that is under way began.
    pub fn anchor(&self) -> Option<Cell> {
        self.stroke.as_ref().map(|(_, path)| path[0])
    }

    pub fn begin_stroke(&mut self, tool: Tool, cell: Cell) -> Result<(), &'static str> {
        self.commit();
        self.stroke = Some((tool, Vec::new()));
        self.drag(cell)
    }

    /// Draws the whole stroke anew, as far as `cell`. The error names a limit that stopped it.
    pub fn drag(&mut self, cell: Cell) -> Result<(), &'static str> {
        let cell = cell.clamp(Cell::ZERO, self.sketch.size() - 1);
        let stroke = self.stroke.as_mut();
        let Some((tool, path)) = stroke.filter(|(_, path)| path.last() != Some(&cell)) else {
            return Ok(());
        };
        path.push(cell);
        let mut sketch = self.base.as_ref().unwrap_or(&self.sketch).clone();
        let outcome = tool.apply(&mut sketch, path);
        self.propose(sketch);
        outcome
    }

    pub fn end_stroke(&mut self) {
        if let Some((tool, path)) = self.stroke.take()
            && let [cell] = path[..]
            && self.base.as_ref() == Some(&self.sketch)
        {
            let mut sketch = self.sketch.clone();
            tool.touch_again(&mut sketch, cell);
            self.propose(sketch);
        }
        self.commit();
    }

    /// Changes the name, the rules or the look. One undo takes back all such changes in a row.
    pub fn amend(&mut self, change: &dyn Fn(&mut Level)) {
        let mut sketch = self.sketch.clone();
        change(&mut sketch.level);
        self.propose(sketch);
    }

    /// Like [`Self::amend`]. Until the next commit, growing again brings back what was cut off.
    pub fn resize(&mut self, size: Cell) {
        let base = self.base.as_ref().unwrap_or(&self.sketch);
        let mut sketch = base.clone();
        sketch.take_settings(&self.sketch);
        sketch.resize(size);
        self.propose(sketch);
    }

    fn propose(&mut self, mut sketch: EditableLevel) {
        sketch.mend();
        let old = self.show(sketch);
        self.base.get_or_insert(old);
    }

    /// Gives the sketch that this one replaces.
    fn show(&mut self, sketch: EditableLevel) -> EditableLevel {
        (self.survey, self.is_checked) = (None, false);
        std::mem::replace(&mut self.sketch, sketch)
    }

    /// Makes the change that is under way a step of the history.
    pub fn commit(&mut self) {
        self.stroke = None;
        if let Some(base) = self.base.take().filter(|base| *base != self.sketch) {
            self.past.push(base);
            self.future.clear();
            let kept = (MOST_CELLS_KEPT / self.sketch.board().area()).min(MOST_UNDOS);
            self.past.drain(..self.past.len().saturating_sub(kept));
        }
    }

    /// Takes back a stroke that is under way.
    pub fn cancel(&mut self) {
        if let Some(base) = self.stroke.take().and_then(|_| self.base.take()) {
            self.show(base);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.past.is_empty() || self.base.as_ref().is_some_and(|base| *base != self.sketch)
    }

    pub fn can_redo(&self) -> bool {
        !self.future.is_empty()
    }

    pub fn undo(&mut self) {
        self.commit();
        if let Some(earlier) = self.past.pop() {
            let undone = self.show(earlier);
            self.future.push(undone);
        }
    }

    pub fn redo(&mut self) {
        self.commit();
        if let Some(later) = self.future.pop() {
            let undone = self.show(later);
            self.past.push(undone);
        }
    }

    pub fn is_checked(&self) -> bool {
        self.is_checked
    }

    /// Works on the report for one frame.
    pub fn check(&mut self) {
        if !self.is_checked {
            let survey = self.survey.get_or_insert_with(|| Survey::new(&self.sketch));
            if let Some(report) = survey.advance(&self.sketch) {
                (self.report, self.survey, self.is_checked) = (report, None, true);
            }
        }
    }
}
