//! The progress of a long replay that is being loaded. A short one is done before this is drawn.

use std::time::Duration;

use crate::app::context::Context;
use crate::app::input::{Action, Input};
use crate::app::loading::Loading;
use crate::app::menu::{Entry, MenuContent, MenuEvent, OpenMenu};
use crate::app::open;
use crate::app::opened_text::OpenedText;
use crate::app::screen::{Screen, Transition};
use crate::tr;
use crate::view::menu::Banner;
use crate::view::{Canvas, Rect, art};

/// A frame loads one slice of the replay for each of these periods that the last frame took. Slow
/// drawing then does not slow the loading down.
const TIME_PER_SLICE: Duration = Duration::from_micros(8_333);
/// The most slices in one frame, so that Cancel still responds on a slow device.
const MAX_SLICES: u32 = 8;

/// A panel with a progress bar and a button that cancels.
pub struct LoadingScreen {
    loading: Loading,
    panel: OpenMenu<()>,
}

impl LoadingScreen {
    pub fn new(loading: Loading) -> Self {
        Self {
            panel: OpenMenu::new(content(0.0)),
            loading,
        }
    }
}

fn content(progress: f32) -> MenuContent<()> {
    let cancel = Entry::new(tr!("loading-cancel"), ()).icon(art::CROSS);
    MenuContent::new(tr!("loading-title"), vec![cancel])
        .banner(Banner::Progress(progress))
        .dialog(Vec::new())
}

impl Screen for LoadingScreen {
    fn handle_input(&mut self, input: &Input, context: &mut Context) -> Transition {
        match self.panel.handle_input(input, context) {
            Some(MenuEvent::Action(Action::Pause | Action::Menu)) => Transition::Pop,
            Some(MenuEvent::Action(_)) | None => Transition::Stay,
            Some(_) => Transition::Pop,
        }
    }

    fn update(&mut self, elapsed: Duration, context: &mut Context) -> Transition {
        let slices = (elapsed.div_duration_f32(TIME_PER_SLICE) as u32).clamp(1, MAX_SLICES);
        if let Some(next) = (0..slices).find_map(|_| self.loading.update(context)) {
            return Transition::PopThen(Box::new(next));
        }
        self.panel.set_content(content(self.loading.progress()));
        Transition::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.panel.draw(canvas, context);
    }

    /// The progress is told in tenths, so that a screen reader can keep up.
    fn describe(&self, _context: &Context) -> String {
        let percent = (self.loading.progress() * 10.0) as u32 * 10;
        tr!("loading-status", percent = percent)
    }

    fn is_idle(&self, _context: &Context) -> bool {
        false
    }

    fn may_sleep(&self) -> bool {
        false
    }

    fn is_loading(&self) -> bool {
        true
    }

    fn targets(&self, context: &Context) -> Vec<Rect> {
        self.panel.targets(context)
    }

    /// Whatever is opened meanwhile takes the place of this replay.
    fn open_text(&mut self, text: OpenedText, context: &mut Context) -> Option<Transition> {
        Some(match open::text(text, Transition::Push, context) {
            Transition::Stay => Transition::Stay,
            next => Transition::PopThen(Box::new(next)),
        })
    }
}
