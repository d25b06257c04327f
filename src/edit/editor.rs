//! The level being edited, with its undo history and the change in progress.

use super::check::Checker;
use super::{EditLimit, EditableLevel, Report, Tool};
use crate::level::Level;
use crate::rules::Cell;

const MAX_UNDO_STEPS: usize = 1000;
/// Shortens the history of a huge board, where each step might have changed every row.
const MAX_UNDO_CELLS: usize = 32_000_000;

/// Edits one level. A change stays in progress until it is committed as one undo step.
pub struct Editor {
    level: EditableLevel,
    /// The level as it was before the change in progress.
    before_change: Option<EditableLevel>,
    /// The tool of the stroke in progress, and the cells that the stroke has passed.
    stroke: Option<(Tool, Vec<Cell>)>,
    undo_stack: Vec<EditableLevel>,
    redo_stack: Vec<EditableLevel>,
    checker: Option<Checker>,
    is_checked: bool,
    report: Report,
}

impl Editor {
    pub fn new(level: EditableLevel) -> Self {
        Self {
            level,
            before_change: None,
            stroke: None,
            undo_stack: Vec::new(),
            redo_stack: Vec::new(),
            checker: None,
            is_checked: false,
            report: Report::default(),
        }
    }

    pub fn level(&self) -> &EditableLevel {
        &self.level
    }

    /// The result of the last finished check. On a huge board it lags a few frames behind a change.
    pub fn report(&self) -> &Report {
        &self.report
    }

    /// The cell where the stroke in progress began.
    pub fn anchor(&self) -> Option<Cell> {
        self.stroke.as_ref().map(|(_, path)| path[0])
    }

    pub fn begin_stroke(&mut self, tool: Tool, cell: Cell) -> Result<(), EditLimit> {
        self.commit();
        self.stroke = Some((tool, Vec::new()));
        self.drag(cell)
    }

    /// Extends the stroke in progress to `cell`, and draws all of it again.
    pub fn drag(&mut self, cell: Cell) -> Result<(), EditLimit> {
        let cell = cell.clamp(Cell::ZERO, self.level.size() - 1);
        let stroke = self.stroke.as_mut();
        let Some((tool, path)) = stroke.filter(|(_, path)| path.last() != Some(&cell)) else {
            return Ok(());
        };
        path.push(cell);
        let mut level = self.before_change.as_ref().unwrap_or(&self.level).clone();
        let outcome = tool.apply(&mut level, path);
        self.apply_change(level);
        outcome
    }

    /// Commits the stroke. A tap that changed nothing removes or alters what is in its cell.
    pub fn end_stroke(&mut self) {
        if let Some((tool, path)) = self.stroke.take()
            && let [cell] = path[..]
            && self.before_change.as_ref() == Some(&self.level)
        {
            let mut level = self.level.clone();
            tool.apply_repeat_tap(&mut level, cell);
            self.apply_change(level);
        }
        self.commit();
    }

    /// Changes the name, the rules or the look. One undo takes back all such changes in a row.
    pub fn amend(&mut self, change: impl FnOnce(&mut Level)) {
        let mut level = self.level.clone();
        change(&mut level.level);
        self.apply_change(level);
    }

    /// Resizes the board. Until the next commit, growing it again restores what was cut off.
    pub fn resize(&mut self, size: Cell) {
        let before_change = self.before_change.as_ref().unwrap_or(&self.level);
        let mut level = before_change.clone();
        level.copy_settings(&self.level);
        level.resize(size);
        self.apply_change(level);
    }

    fn apply_change(&mut self, mut level: EditableLevel) {
        level.normalise();
        let old = self.replace_level(level);
        self.before_change.get_or_insert(old);
    }

    /// Returns the old level, and restarts the check.
    fn replace_level(&mut self, level: EditableLevel) -> EditableLevel {
        self.checker = None;
        self.is_checked = false;
        std::mem::replace(&mut self.level, level)
    }

    /// Turns the change in progress into an undo step.
    pub fn commit(&mut self) {
        self.stroke = None;
        if let Some(before_change) = self
            .before_change
            .take()
            .filter(|before_change| *before_change != self.level)
        {
            self.undo_stack.push(before_change);
            self.redo_stack.clear();
            let kept = (MAX_UNDO_CELLS / self.level.board().area()).min(MAX_UNDO_STEPS);
            self.undo_stack
                .drain(..self.undo_stack.len().saturating_sub(kept));
        }
    }

    /// Discards the stroke in progress.
    pub fn cancel(&mut self) {
        if let Some(before_change) = self.stroke.take().and_then(|_| self.before_change.take()) {
            self.replace_level(before_change);
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.undo_stack.is_empty()
            || self
                .before_change
                .as_ref()
                .is_some_and(|before_change| *before_change != self.level)
    }

    pub fn can_redo(&self) -> bool {
        !self.redo_stack.is_empty()
    }

    pub fn undo(&mut self) {
        self.commit();
        if let Some(earlier) = self.undo_stack.pop() {
            let current = self.replace_level(earlier);
            self.redo_stack.push(current);
        }
    }

    pub fn redo(&mut self) {
        self.commit();
        if let Some(later) = self.redo_stack.pop() {
            let current = self.replace_level(later);
            self.undo_stack.push(current);
        }
    }

    /// Whether the report describes the level as it is now.
    pub fn is_checked(&self) -> bool {
        self.is_checked
    }

    /// Does one frame's share of checking the level.
    pub fn check(&mut self) {
        if !self.is_checked {
            let checker = self
                .checker
                .get_or_insert_with(|| Checker::new(&self.level));
            if let Some(report) = checker.advance(&self.level) {
                self.report = report;
                self.checker = None;
                self.is_checked = true;
            }
        }
    }
}
