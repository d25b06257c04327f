//! The editor as a part of the game: going in and out, and where its inputs go.

mod buttons;
mod keys;
mod picture;
mod pointing;
mod storing;
mod trial;
mod typing;

use std::time::Duration;

use glam::Vec2;

use super::controls::{self, Basic};

use super::errands::Errand;
use super::pages::Page;
use super::{App, Input};
use crate::edit::{EditableLevel, Editor, Tool};

use crate::rules::{Cell, Twists};
use crate::save::StoredLevel;
use crate::sound::Cue;
use crate::view::ScreenLayout;
use crate::view::editor::{Button, Camera, Figures, Toolbar, Viewport};

use pointing::Hold;
use storing::Ledger;
use trial::Aside;
pub use trial::TRY_KEY;
pub use typing::Field;

pub struct Workshop {
    pub editor: Editor,
    /// There is one while the level is being tried.
    aside: Option<Aside>,
    /// What has been typed on the page that asks for text.
    pub typed: String,
    tool: Tool,
    /// Whether a drag moves the view rather than draws.
    pans: bool,
    camera: Camera,
    figures: Figures,
    cursor: Cell,
    shows_cursor: bool,
    /// Where the mouse is, in screen pixels.
    mouse: Option<Vec2>,
    hold: Option<Hold>,
    /// The button that the caption explains.
    topic: Option<Button>,
    ledger: Ledger,
}

impl Workshop {
    fn level(&self) -> &EditableLevel {
        self.editor.level()
    }

    fn viewport(&self, layout: &ScreenLayout) -> Viewport {
        (self.camera).viewport(layout, Toolbar::new(layout).field, self.level().size())
    }

    fn is_stored(&self) -> bool {
        self.ledger.holds(self.level())
    }

    /// Whether nothing is left to do until the next input.
    pub fn is_settled(&self) -> bool {
        self.editor.is_checked() && (self.is_stored() || self.editor.anchor().is_some())
    }

    pub fn let_go(&mut self) {
        self.hold = None;
        if self.editor.anchor().is_some() {
            self.editor.commit();
        }
    }
}

impl App {
    /// The editor, if it is on the screen.
    pub(super) fn editing(&self) -> Option<&Workshop> {
        (self.workshop.as_ref()).filter(|shop| shop.aside.is_none())
    }

    pub(super) fn enter_workshop(&mut self, sketch: EditableLevel, origin: Option<StoredLevel>) {
        self.close_workshop();
        self.leave_show();
        self.pause();
        let start = sketch.snakes().first().map(|body| body[0].cell);
        let cursor = start.unwrap_or(sketch.size() / 2);
        self.workshop = Some(Workshop {
            editor: Editor::new(sketch.clone()),
            aside: None,
            typed: String::new(),
            tool: Tool::default(),
            pans: false,
            camera: Camera::over(cursor),
            figures: Figures::default(),
            cursor,
            shows_cursor: false,
            mouse: None,
            hold: None,
            topic: None,
            ledger: Ledger::new(sketch, origin),
        });
        self.pages.clear();
        self.out.cues.push(Cue::Confirm);
    }

    pub(super) fn close_workshop(&mut self) {
        self.end_trial();
        if (self.workshop.as_ref())
            .is_some_and(|shop| shop.ledger.is_marked_open() || !shop.is_stored())
        {
            self.store_sketch(false);
        }
        self.workshop = None;
    }

    /// Back to My levels.
    pub(super) fn leave_workshop(&mut self) {
        self.close_workshop();
        self.pages.clear();
        if self.round.is_underway() {
            self.open(Page::Pause);
        }
        self.open(Page::Main);
        self.open(Page::Levels);
        self.out.cues.push(Cue::Back);
    }

    pub(super) fn tend_workshop(&mut self, elapsed: Duration) {
        let Some(shop) = &mut self.workshop else {
            return;
        };
        shop.editor.check();
        shop.figures.follow(shop.editor.level());
        shop.cursor = shop.cursor.min(shop.level().size() - 1);
        shop.ledger.rested += elapsed;
        if shop.ledger.is_due() && shop.editor.anchor().is_none() {
            self.store_work();
        }
    }

    /// Takes `input` if it is meant for the editor.
    pub(super) fn work(&mut self, input: &Input) -> bool {
        let Some(shop) = &mut self.workshop else {
            return false;
        };
        if input.device().is_some() || shop.hold.is_some() || matches!(input, Input::Repeat(_)) {
            shop.ledger.rested = Duration::ZERO;
        }
        let is_free = controls::action(input, &self.save.settings).is_none();
        match (input, self.pages.last()) {
            (_, Some(&(Page::Type(field), _))) => return self.type_in(field, input),
            (Input::Key(key), _) if key == TRY_KEY && is_free && shop.aside.is_some() => {
                self.end_trial()
            }
            _ if shop.aside.is_some() => return false,
            (Input::Key(key), _) if key == TRY_KEY && is_free => self.try_level(),
            // A held key turns a dial, or runs down a list.
            (Input::Repeat(key), Some(_)) => {
                let press = Input::Key(key.clone());
                if let Some(Basic::Go(_)) = controls::basic(&press) {
                    self.browse(&press);
                }
            }
            (_, Some(_)) => return false,
            (Input::Pointer(..) | Input::RightClick | Input::RightRelease | Input::Wheel(_), _) => {
                self.point_in_workshop(input)
            }
            _ => self.press_in_workshop(input),
        }
        true
    }

    /// For the editor's menus.
    pub(super) fn amend(&mut self, change: &dyn Fn(&mut Editor)) {
        self.handle(&mut |shop, _| {
            change(&mut shop.editor);
            Ok(())
        });
    }

    /// Twists that do not fit are taken all the same, as the board may yet be made to suit them.
    pub(super) fn twist_sketch(&mut self, twists: Twists) {
        self.amend(&|editor| editor.amend(&|level| level.rules.twists = twists));
        if let Some(Err(why)) = self.editing().map(|shop| shop.level().finish()) {
            self.notices.reply(&why);
        }
    }

    pub(super) fn send_off_sketch(&mut self, errand: Errand) {
        if let Some(sketch) = self.editing().map(|shop| shop.level().clone()) {
            self.send_off(errand, &sketch);
        }
    }

    /// Changes the workshop, and tells the player of any limit that was met.
    fn handle(
        &mut self,
        change: &mut dyn FnMut(&mut Workshop, &ScreenLayout) -> Result<(), &'static str>,
    ) {
        let layout = self.layout();
        let Some(shop) = &mut self.workshop else {
            return;
        };
        let before = shop.level().clone();
        match change(shop, &layout) {
            Err(limit) => self.notices.reply(limit),
            Ok(()) if *shop.level() != before => {
                self.notices.drop_reply();
                self.out.cues.push(Cue::Tick)
            }
            Ok(()) => {}
        }
    }
}
