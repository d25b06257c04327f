//! The level editor. Its menus open inside it, as they all change the level that it owns.

mod autosave;
mod caption;
mod keys;
mod menus;
mod pages;
mod pointer;
mod text_field;
mod toolbar;
mod workspace;

use std::time::Duration;

use crate::app::context::Context;
use crate::app::input::{Device, Input, PLAYTEST_KEY};
use crate::app::library::EditorSource;
use crate::app::opened_text::OpenedText;
use crate::app::playthrough::GameSetup;
use crate::app::route::Route;
use crate::app::screen::{Background, Return, Screen, Transition};
use crate::edit::{EditLimit, EditableLevel};
use crate::level::{Level, Look, NameKind, UnvalidatedLevel};
use crate::rules::{Cell, Rules};
use crate::sound::Cue;
use crate::tr;
use crate::view::editor::{Button, Toolbar};
use crate::view::{Canvas, Rect};
use autosave::Autosave;
use keys::KeyCommand;
use menus::{EditorMenus, MenuOutcome};
use pages::Page;
use pointer::PointerEditing;
use workspace::Workspace;

const NEW_LEVEL_SIZE: Cell = Cell::new(17, 15);

/// The screen of the editor.
pub struct EditorScreen {
    workspace: Workspace,
    pointer: PointerEditing,
    menus: EditorMenus,
    autosave: Autosave,
}

impl EditorScreen {
    /// `None` if a stored level is gone or cannot be read.
    pub fn open(source: EditorSource, context: &mut Context) -> Option<Self> {
        let (level, autosave) = match source {
            EditorSource::New => {
                let blank = UnvalidatedLevel::of(Level::empty(NEW_LEVEL_SIZE, Rules::default()));
                let level = named(EditableLevel::new(blank), context);
                (level.clone(), Autosave::new(level, None))
            }
            EditorSource::Stored(id) => {
                let level = context.levels.unpack(id)?;
                (
                    level.clone(),
                    Autosave::new(level, context.levels.get(id).cloned()),
                )
            }
            EditorSource::Copy(level) => (named(*level, context), Autosave::for_copy()),
        };
        Some(Self {
            workspace: Workspace::new(level),
            pointer: PointerEditing::default(),
            menus: EditorMenus::default(),
            autosave,
        })
    }

    fn level(&self) -> &EditableLevel {
        self.workspace.level()
    }

    /// The second line of the caption, and whether it is a warning.
    fn remark(&self, device: Device, context: &Context) -> (String, bool) {
        if self.autosave.has_failed(context) {
            return (tr!("editor-unstored"), true);
        }
        caption::remark(&self.workspace, &self.pointer, device, &context.keymap)
    }

    fn handle_board_input(
        &mut self,
        input: &Input,
        context: &mut Context,
    ) -> Result<Transition, EditLimit> {
        let workspace = &mut self.workspace;
        let layout = &context.layout;
        if let Some(button) = self.pointer.handle_input(input, workspace, layout)? {
            return Ok(self.press(button, context));
        }
        match keys::command(input, workspace, &context.keymap) {
            Some(KeyCommand::MoveCursor(offset)) => workspace.move_cursor(offset, layout)?,
            Some(KeyCommand::Zoom(factor)) => workspace.zoom(factor, layout),
            Some(KeyCommand::Draw(tool)) => workspace.draw_at_cursor(tool)?,
            Some(KeyCommand::Press(button)) => return Ok(self.press(button, context)),
            Some(KeyCommand::Global(action)) => context.handle_global_action(action),
            None => {}
        }
        Ok(Transition::Stay)
    }

    fn press(&mut self, button: Button, context: &mut Context) -> Transition {
        // Any button takes back a stroke that is under way, and for Undo and Escape that is all.
        if self.workspace.is_drawing() {
            self.pointer.cancel();
            self.workspace.cancel_stroke();
            if matches!(button, Button::Undo | Button::Setup) {
                context.play(Cue::Back);
                return Transition::Stay;
            }
        }
        context.toasts.clear_reply();
        match button {
            Button::Leave => return self.finish(context),
            Button::Playtest => return self.playtest(context),
            Button::Setup => {
                self.workspace.commit();
                self.menus
                    .open(Page::Level, self.workspace.level(), context);
            }
            _ => self.workspace.press(button, &context.layout),
        }
        context.play(Cue::Tick);
        Transition::Stay
    }

    /// Leaves the editor, unless the player must first be told that the level is not stored.
    fn finish(&mut self, context: &mut Context) -> Transition {
        if self.warn_if_unstored(context) {
            return Transition::Stay;
        }
        leave(context)
    }

    /// If storage has refused the level, opens the dialog that offers a file and returns true.
    fn warn_if_unstored(&mut self, context: &mut Context) -> bool {
        let has_failed = self.autosave.has_failed(context);
        if has_failed {
            self.menus = EditorMenus::default();
            self.menus
                .open(Page::Unstored, self.workspace.level(), context);
        }
        has_failed
    }

    fn playtest(&mut self, context: &mut Context) -> Transition {
        self.workspace.cancel_stroke();
        self.workspace.commit();
        self.pointer.cancel();
        let Some(level) = context.toasts.or_reply(self.level().finish()) else {
            return Transition::Stay;
        };
        self.menus = EditorMenus::default();
        Transition::Push(Route::play(GameSetup::playtest(level, context.settings())))
    }
}

/// `level`, with a name like `Level 3` if it has none.
fn named(mut level: EditableLevel, context: &Context) -> EditableLevel {
    if level.level.name_kind() == NameKind::Blank {
        level.level.name = context.levels.name_for_new_level();
    }
    level
}

fn leave(context: &mut Context) -> Transition {
    context.play(Cue::Back);
    Transition::Return(Return::LevelsChanged)
}

impl Screen for EditorScreen {
    fn handle_input(&mut self, input: &Input, context: &mut Context) -> Transition {
        if input.device().is_some()
            || self.pointer.is_dragging()
            || matches!(input, Input::Repeat(_))
        {
            self.autosave.postpone();
        }
        let is_playtest_key =
            *input == Input::Key(PLAYTEST_KEY) && context.keymap.action(input).is_none();
        if is_playtest_key && !self.menus.is_typing() {
            return self.playtest(context);
        }
        if self.menus.is_open() {
            return match self
                .menus
                .handle_input(input, &mut self.workspace.editor, context)
            {
                MenuOutcome::Stay => Transition::Stay,
                MenuOutcome::Finish => self.finish(context),
                MenuOutcome::Leave => leave(context),
            };
        }

        let before = self.level().clone();
        let cues_before = context.cues.len();
        let result = self.handle_board_input(input, context);
        if result.is_ok() && *self.level() != before && context.cues.len() == cues_before {
            context.toasts.clear_reply();
            context.play(Cue::Tick);
        }
        context.toasts.or_reply(result).unwrap_or(Transition::Stay)
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Transition {
        self.workspace.update();
        self.menus.update(self.workspace.level());
        if self.autosave.is_due_after(elapsed, self.workspace.level())
            && !self.workspace.is_drawing()
        {
            self.store(context);
        }
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        if self.menus.is_open() {
            return self.menus.draw(canvas, context);
        }
        let layout = &context.layout;
        let workspace = &self.workspace;
        let toolbar = Toolbar::new(layout);
        let viewport = workspace.viewport(layout);
        workspace
            .board(true)
            .draw_faults(canvas, viewport, layout.scale);
        toolbar.draw_map(canvas, viewport, self.level());
        toolbar.draw_frame(canvas, layout);
        let face = |button| toolbar::face(button, workspace);
        toolbar.draw_buttons(
            canvas,
            context.style(self.look()),
            workspace.tool.mirror,
            &face,
        );
        let (remark, is_warning) = self.remark(context.device(), context);
        toolbar.draw_caption(canvas, [&caption::title(workspace), &remark], is_warning);
    }

    fn describe(&self, context: &Context) -> String {
        let describe_board = || {
            caption::describe(
                &self.workspace,
                self.remark(Device::KeyboardMouse, context).0,
            )
        };
        self.menus.describe().unwrap_or_else(describe_board)
    }

    fn is_idle(&self, _context: &Context) -> bool {
        let has_nothing_to_store = self.autosave.holds(self.level()) || self.workspace.is_drawing();
        self.workspace.editor.is_checked() && has_nothing_to_store
    }

    /// It has nothing that moves, and it may still have a level to check or to store.
    fn may_sleep(&self) -> bool {
        false
    }

    fn targets(&self, context: &Context) -> Vec<Rect> {
        self.menus.targets(context).unwrap_or_else(|| {
            let buttons = Toolbar::new(&context.layout).buttons.into_iter();
            buttons.map(|(_, area)| area).collect()
        })
    }

    fn background(&self) -> Option<&dyn Background> {
        Some(self)
    }

    fn toast_bottom(&self, context: &Context) -> i32 {
        if self.menus.is_open() {
            context.layout.safe.max.y
        } else {
            Toolbar::new(&context.layout).field.max.y
        }
    }

    /// Pasted text goes into a text field if one is open. Otherwise it is the next level to edit.
    fn open_text(&mut self, text: OpenedText, context: &mut Context) -> Option<Transition> {
        if text.file_name.is_empty() && self.menus.paste(text.text) {
            return Some(Transition::Stay);
        }
        // Storing first keeps the two levels from getting the same name.
        self.store(context);
        if self.warn_if_unstored(context) {
            return Some(Transition::Stay);
        }
        Some(Route::editing_text(text, context).map_or(Transition::Stay, Transition::Replace))
    }

    fn pause(&mut self, context: &mut Context) {
        self.pointer.let_go(&mut self.workspace);
        self.store(context);
    }

    fn store(&mut self, context: &mut Context) {
        if !self.autosave.holds(self.workspace.level()) {
            self.autosave.store(self.workspace.level(), true, context);
        }
    }

    fn close(&mut self, context: &mut Context) {
        self.autosave.close(self.workspace.level(), context);
    }
}

impl Background for EditorScreen {
    fn look(&self) -> &Look {
        &self.level().level.look
    }

    fn draw_background(&self, canvas: &mut Canvas, _is_covered: bool, context: &Context) {
        let board = self.workspace.board(!self.menus.is_open());
        board.draw(
            canvas,
            self.workspace.viewport(&context.layout),
            context.style(self.look()),
        );
    }
}
