//! What all screens share: stored data, the state of the platform, and the outputs of this frame.

use std::mem;

use glam::IVec2;
use rand::{Rng, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::input::{Action, Device, Keymap};
use super::library::LevelLibrary;
use super::playthrough::{CurrentGame, Lobby};
use super::toasts::Toasts;
use super::{Launch, Request};
use crate::edit::EditableLevel;
use crate::level::{Day, Look};
use crate::save::{LevelStoreOp, LevelSummary, Run, RunHistory, Save, Settings, StoredLevel};
use crate::sound::{Cue, Volume};
use crate::view::{ScreenLayout, Style, Theme, WindowMetrics};

/// The size of the window until the platform has reported it.
const FIRST_WINDOW: IVec2 = IVec2::new(960, 720);

/// The state that outlives a screen.
pub struct Context {
    pub save: Save,
    pub runs: RunHistory,
    pub levels: LevelLibrary,
    pub keymap: Keymap,
    /// The ids of the levels whose latest change storage has refused.
    pub unstored_levels: Vec<u64>,
    /// Whether the browser may erase what is stored without being asked to.
    pub storage_is_temporary: bool,
    pub toasts: Toasts,
    /// The player's game as it was when a screen last covered it, for menus to refer to.
    pub current_game: CurrentGame,
    /// The choices for the next match, which last while the player visits other menus.
    pub lobby: Lobby,

    /// The layout of the window when no board is in it. Menus use this one.
    pub layout: ScreenLayout,
    pub unix_seconds: u64,
    pub has_focus: bool,
    /// What the player last pressed or touched, if anything.
    pub last_device: Option<Device>,
    pub prefers_touch: bool,
    pub prefers_reduced_motion: bool,
    /// The address of the page that shared links lead to.
    pub address: Option<String>,
    pub can_quit: bool,
    /// Whether the game is still the one that the address or the command line asked for, unplayed.
    /// It then needs no storing, as the same launch brings it back.
    pub is_game_from_launch: bool,

    pub cues: Vec<Cue>,
    pub requests: Vec<Request>,

    // Two generators, since a launch with a seed repeats its games but must not repeat its ids.
    seeds: Xoshiro256PlusPlus,
    ids: Xoshiro256PlusPlus,
}

impl Context {
    /// Takes the stored runs and levels out of `launch`.
    pub fn new(launch: &mut Launch, save: Save) -> Self {
        let mut toasts = Toasts::default();
        for notice in &launch.notices {
            toasts.notify(notice);
        }
        Self {
            keymap: Keymap::new(&save.settings),
            unstored_levels: Vec::new(),
            storage_is_temporary: false,
            save,
            runs: RunHistory::new(mem::take(&mut launch.runs)),
            levels: LevelLibrary::new(mem::take(&mut launch.levels)),
            toasts,
            current_game: CurrentGame::default(),
            lobby: Lobby::default(),
            layout: menu_layout(WindowMetrics::new(FIRST_WINDOW, 1.0)),
            unix_seconds: launch.unix_seconds,
            has_focus: true,
            last_device: None,
            prefers_touch: false,
            prefers_reduced_motion: false,
            address: launch.address.clone(),
            can_quit: launch.can_quit,
            is_game_from_launch: false,
            cues: Vec::new(),
            requests: Vec::new(),
            seeds: Xoshiro256PlusPlus::seed_from_u64(launch.seed.unwrap_or(launch.entropy)),
            ids: Xoshiro256PlusPlus::seed_from_u64(!launch.entropy),
        }
    }

    pub fn settings(&self) -> &Settings {
        &self.save.settings
    }

    pub fn today(&self) -> Day {
        Day::from_unix_seconds(self.unix_seconds)
    }

    pub fn window(&self) -> WindowMetrics {
        self.layout.window
    }

    pub fn set_window(&mut self, window: WindowMetrics) {
        self.layout = menu_layout(window);
    }

    /// The device that prompts should speak of.
    pub fn device(&self) -> Device {
        match self.last_device {
            Some(device) => device,
            None if self.prefers_touch => Device::Touch,
            None => Device::KeyboardMouse,
        }
    }

    pub fn reduced_motion(&self) -> bool {
        self.settings()
            .reduced_motion
            .unwrap_or(self.prefers_reduced_motion)
    }

    /// How to draw a level with this look. The settings fill in what the look leaves open, and high
    /// contrast overrides even a level's own theme.
    pub fn style(&self, look: &Look) -> Style {
        let settings = self.settings();
        let mut style = Style::of(look, settings.theme, settings.skin);
        style.reduced_motion = self.reduced_motion();
        if settings.high_contrast {
            style.theme = Theme::HIGH_CONTRAST;
        }
        style
    }

    /// Music waits for the player's first input, and stops while the window is in the background.
    pub fn volume(&self) -> Volume {
        let settings = self.settings();
        if settings.muted {
            return Volume::default();
        }
        let share = |volume: u8| f32::from(volume) / f32::from(*Settings::VOLUMES.end());
        let plays_music = self.last_device.is_some() && self.has_focus;
        Volume {
            effects: share(settings.effects),
            music: if plays_music {
                share(settings.music)
            } else {
                0.0
            },
        }
    }

    /// Carries out `action` if it is one of those that work on every screen.
    pub fn handle_global_action(&mut self, action: Action) {
        let settings = &mut self.save.settings;
        match action {
            Action::Mute => settings.muted = !settings.muted,
            Action::FullScreen => {
                settings.full_screen = !settings.full_screen;
                self.requests
                    .push(Request::FullScreen(settings.full_screen));
            }
            _ => {}
        }
    }

    pub fn play(&mut self, cue: Cue) {
        self.cues.push(cue);
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    /// Makes a reload return to what the player is doing now, rather than to what the launch asked for.
    pub fn forget_address(&mut self) {
        self.is_game_from_launch = false;
        self.request(Request::ForgetAddress);
    }

    /// A seed for a new game. It has 63 bits, the most that a file can hold.
    pub fn next_seed(&mut self) -> u64 {
        self.seeds.next_u64() >> 1
    }

    /// An id for a run or a level that is to be stored.
    pub fn next_id(&mut self) -> u64 {
        self.ids.next_u64()
    }

    /// Stores `run` in place of any with its id, and deletes the old runs that it pushes out.
    pub fn store_run(&mut self, run: Run) {
        let id = run.id;
        let dropped = self.runs.put(run);
        if let Some(kept) = self.runs.get(id) {
            self.request(Request::StoreRun(Box::new(kept.clone())));
        }
        self.requests
            .extend(dropped.into_iter().map(Request::DeleteRun));
    }

    pub fn delete_run(&mut self, id: u64) {
        self.runs.remove(id);
        self.request(Request::DeleteRun(id));
    }

    /// Stores `level` in My levels. `is_open` makes the next launch return to it in the editor.
    pub fn store_level(&mut self, id: u64, level: &EditableLevel, is_open: bool) {
        self.put_level(StoredLevel {
            id,
            unix_seconds: self.unix_seconds,
            is_open,
            // No list shows a level while it is edited, and checking a huge one takes time.
            summary: (!is_open).then(|| LevelSummary::of(level)),
            code: level.to_unvalidated().into_code(),
        });
    }

    /// Stores `level` as it is, in place of any with its id.
    pub fn put_level(&mut self, level: StoredLevel) {
        self.levels.put(level.clone());
        self.request(Request::Level(LevelStoreOp::Write(level)));
    }
}

fn menu_layout(window: WindowMetrics) -> ScreenLayout {
    ScreenLayout::new(window, IVec2::ONE, None)
}
