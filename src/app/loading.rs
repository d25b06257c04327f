//! Replays that have to be played before a screen can use them.

use super::context::Context;
use super::screen::Transition;
use crate::level::{self, Timeline};
use crate::tr;

/// Uses a loaded replay. It answers in the name of the screen that asked for the replay.
type Then = Box<dyn FnOnce(Timeline, &mut Context) -> Transition>;

/// A replay to load, and what to do with it.
pub struct Loading {
    /// `None` once it has been handed on.
    job: Option<(Timeline, Then)>,
    is_stored_run: bool,
}

impl Loading {
    pub fn of(
        timeline: Timeline,
        then: impl FnOnce(Timeline, &mut Context) -> Transition + 'static,
    ) -> Self {
        Self {
            job: Some((timeline, Box::new(then))),
            is_stored_run: false,
        }
    }

    /// Has an error say that it is about a stored run.
    pub fn of_stored_run(mut self) -> Self {
        self.is_stored_run = true;
        self
    }

    pub fn start(self) -> Transition {
        Transition::Load(Box::new(self))
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f32 {
        let job = self.job.as_ref();
        job.map_or(1.0, |(timeline, _)| timeline.progress())
    }

    /// Loads one slice of the replay, which is [`level::FRAME_WORK`] units of work. After the last
    /// slice it returns the next transition. An error is shown as a toast.
    pub fn update(&mut self, context: &mut Context) -> Option<Transition> {
        let (timeline, _) = self.job.as_mut()?;
        match timeline.load() {
            Ok(false) => None,
            Ok(true) => self.job.take().map(|(loaded, then)| then(loaded, context)),
            Err(error) if self.is_stored_run => {
                context.toasts.reply(unreadable_run(error));
                Some(Transition::Stay)
            }
            Err(error) => {
                context.toasts.reply(error.brief());
                Some(Transition::Stay)
            }
        }
    }
}

pub fn unreadable_run(error: level::Error) -> String {
    tr!("run-unreadable", cause = error.to_string())
}
