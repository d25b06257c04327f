//! What the items of the menus do.

use super::controls::Action;
use super::course::Course;
use super::pages::Page;
use super::sharing::Parcel;
use super::show::Show;
use super::{App, Request};
use crate::save::Settings;
use crate::sound::Cue;

#[derive(Clone, Copy)]
pub enum Choice {
    Open(Page),
    Back,
    Resume,
    Act(Action),
    /// Sets up a game of this mode.
    Play(&'static str),
    /// Opens the stored run with this id.
    Run(u64),
    Race,
    Demo,
    Share(Parcel),
    Paste,
    /// Changes a setting by a step of 1 or -1.
    Adjust(fn(&mut Settings, i32)),
}

impl App {
    pub(super) fn choose(&mut self, page: Page, item: usize, step: i32) {
        // A page with nothing to choose is dismissed.
        let choice = self
            .entries(page)
            .get(item)
            .map_or(Choice::Back, |entry| entry.choice);
        match choice {
            Choice::Open(page) => {
                self.open(page);
                self.out.cues.push(Cue::Confirm);
            }
            Choice::Back => self.back(),
            Choice::Resume => self.resume(),
            Choice::Act(action) => self.act(action),
            Choice::Play(mode) => {
                self.save.settings.mode = mode.into();
                self.take_up(Course::mode(&self.save.settings, self.today()));
            }
            Choice::Run(id) => self.open_run(id),
            Choice::Demo => {
                let scene = self.bot_scene();
                self.put_on(Show::of(scene));
            }
            Choice::Race => self.race(),
            Choice::Share(parcel) => self.share(parcel),
            Choice::Paste => self.out.requests.push(Request::Paste),
            Choice::Adjust(adjust) => {
                adjust(&mut self.save.settings, step);
                self.refresh();
                self.out.cues.push(Cue::Tick);
            }
        }
    }
}

/// The option `step` places from `current`, going round. An unknown one counts as the first.
pub fn cycle<T: Copy + PartialEq>(options: &[T], current: T, step: i32) -> T {
    let index = options
        .iter()
        .position(|&option| option == current)
        .unwrap_or(0);
    options[(index as i32 + step).rem_euclid(options.len() as i32) as usize]
}

/// The next rung above or below `current`, which stays if there is none.
pub fn climb(rungs: &[u32], current: u32, step: i32) -> u32 {
    let mut rungs = rungs.iter().copied();
    let next = if step > 0 {
        rungs.find(|&rung| rung > current)
    } else {
        rungs.rfind(|&rung| rung < current)
    };
    next.unwrap_or(current)
}
