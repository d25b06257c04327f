//! What the items of the menus do.

use super::controls::{Action, Device};
use super::course::CUSTOM;
use super::pages::{self, Page};
use super::party::{Controller, Lobby};
use super::round::Phase;
use super::sharing::Parcel;
use super::show::Show;

use super::errands::Errand;
use super::workshop::Field;
use super::{App, Request};
use crate::level::{CampaignLevel, Level, MODES};
use crate::rules::{Cell, Twist, Twists};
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
    /// Sets up this level of the campaign, or goes on from it.
    CampaignLevel(CampaignLevel),
    After(CampaignLevel),
    Race,
    Quit,
    Demo,
    Share(Parcel),
    Paste,
    /// Sets up a game of the current mode with the chosen twists, or with random ones.
    PlayTwisted,
    Surprise,
    Twist(Twist),
    Seat(usize),
    /// Changes the lobby by a step of 1 or -1.
    Arrange(fn(&mut Lobby, i32)),
    StartMatch,
    /// Changes a setting by a step of 1 or -1.
    Adjust(fn(&mut Settings, i32)),
    NewLevel,
    /// Opens the level on the board in the editor.
    CopyLevel,
    /// With the id of a stored level.
    Errand(Errand, u64),
    // For the level in the editor.
    SendOff(Errand),
    Amend(fn(&mut Level, i32)),
    /// Along this axis.
    Resize(Cell),
    Ask(Field),
    Accept(Field),
    LeaveWorkshop,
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
                self.play_mode();
            }
            Choice::PlayTwisted | Choice::Surprise => {
                if let Choice::Surprise = choice {
                    let twists = Twists::surprise(self.draw_seed());
                    self.save.settings.set_twists(twists);
                }
                self.save.settings.mode = self.twistable_mode().into();
                self.play_mode();
            }
            Choice::Twist(twist) => self.switch_twist(twist),
            Choice::Seat(seat) => {
                match self.lobby.seats[seat] {
                    None if self.likely_device() == Device::Touch => {
                        self.lobby.seats[seat] = Some(Controller::Touch)
                    }
                    _ => self.lobby.cycle(seat, step),
                }
                self.out.cues.push(Cue::Tick);
            }
            Choice::Arrange(arrange) => {
                arrange(&mut self.lobby, step);
                self.out.cues.push(Cue::Tick);
            }
            Choice::StartMatch => self.start_match(match self.likely_device() {
                Device::KeyboardMouse => Controller::Arrows,
                Device::Touch => Controller::Touch,
                Device::Gamepad(pad) => Controller::Gamepad(pad),
            }),
            Choice::Run(id) => self.open_run(id),
            Choice::CampaignLevel(stop) => self.play_stop(stop),
            Choice::After(stop) => self.go_on_from(stop),
            Choice::Demo => {
                let scene = self.bot_scene();
                self.put_on(Show::of(scene));
            }
            Choice::NewLevel => self.edit_new_level(),
            Choice::CopyLevel => self.edit_copy(self.course.level().0.clone()),
            Choice::Errand(errand, id) => self.run_errand(errand, id),
            Choice::SendOff(errand) => self.send_off_sketch(errand),
            Choice::Amend(change) => {
                self.amend(&|editor| editor.amend(&|level| change(level, step)))
            }
            Choice::Resize(axis) => self.amend(&|editor| {
                let size = editor.level().size();
                editor.resize(size * (1 - axis) + axis * pages::next_side(size.dot(axis), step));
            }),
            Choice::Ask(field) => self.ask_for(field),
            Choice::Accept(field) => self.accept(field),
            Choice::LeaveWorkshop => self.leave_workshop(),
            Choice::Quit => self.out.requests.push(Request::Quit),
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

    /// The mode on the board, or else the last one played. The daily challenge has its own twists.
    pub(super) fn twistable_mode(&self) -> &'static str {
        let last = MODES
            .into_iter()
            .chain([CUSTOM])
            .find(|&mode| mode == self.save.settings.mode);
        self.course.mode_name().or(last).unwrap_or(MODES[0])
    }

    /// Switching one on switches off any that it does not go with.
    fn switch_twist(&mut self, twist: Twist) {
        let sketched = self
            .editing()
            .map(|shop| shop.editor.level().level.rules.twists);
        let chosen = sketched.unwrap_or(self.save.settings.twists());
        let mut twists = if chosen.contains(twist) {
            chosen.without(twist)
        } else {
            chosen.with(twist)
        };
        while let Some((one, other)) = twists.conflict() {
            twists = twists.without(if one == twist { other } else { one });
            self.notices.reply(&format!(
                "{} and {} do not go together.",
                one.name(),
                other.name()
            ));
        }
        if sketched.is_some() {
            return self.twist_sketch(twists);
        }
        self.save.settings.set_twists(twists);
        self.out.cues.push(if twists.contains(twist) {
            Cue::Twist(twist)
        } else {
            Cue::Tick
        });
        // A board that still waits takes the change at once.
        if self.round.phase == Phase::Ready && self.course.follows_settings() {
            self.save.settings.mode = self.twistable_mode().into();
            let pages = self.pages.clone();
            self.play_mode();
            (self.pages, self.backdrop) = (pages, None);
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
