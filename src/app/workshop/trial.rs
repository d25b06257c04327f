//! Playing the level that is being edited. The player's own game waits, and the records take no notice.

use std::mem::replace;

use crate::app::App;
use crate::app::course::Course;
use crate::app::round::Round;

/// Tries the level, and comes back from it.
pub const TRY_KEY: &str = "T";

/// What the trial has taken the place of.
pub struct Aside(Course, Round);

impl App {
    pub(in crate::app) fn is_on_trial(&self) -> bool {
        self.workshop
            .as_ref()
            .is_some_and(|shop| shop.aside.is_some())
    }

    pub(super) fn try_level(&mut self) {
        let Some(shop) = &mut self.workshop else {
            return;
        };
        shop.editor.cancel();
        shop.editor.commit();
        (shop.topic, shop.hold) = (None, None);
        let sketch = shop.level().clone();
        self.store_work();
        if let Some(level) = self.playable(&sketch) {
            let (course, seed) = (Course::trial(level.for_one_player()), self.draw_seed());
            let round = course.round(&self.save.settings, self.screen, seed);
            let aside = Aside(
                replace(&mut self.course, course),
                replace(&mut self.round, round),
            );
            if let Some(shop) = &mut self.workshop {
                shop.aside = Some(aside);
            }
            self.change_scene();
        }
    }

    pub(in crate::app) fn end_trial(&mut self) {
        if let Some(Aside(course, round)) =
            self.workshop.as_mut().and_then(|shop| shop.aside.take())
        {
            (self.course, self.round) = (course, round);
            self.change_scene();
        }
    }
}
