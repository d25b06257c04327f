//! The platform: a macroquad loop that feeds the app, in a window or on a page.

#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod events;
pub mod gamepad;
mod keyboard;
mod layout;
#[cfg(target_arch = "wasm32")]
pub mod page;
mod renderer;
pub mod speaker;
pub mod store;
mod wheel;

use std::time::Duration;

use glam::Vec2;
use macroquad::conf::{Conf, UpdateTrigger};
use macroquad::miniquad::{self, window};
use macroquad::window::next_frame;

use crate::app::{App, Frame, Input, Launch, Request};
use crate::save::StoreOp;
use crate::sound::Volume;
use crate::view::{Rect, WindowMetrics};
use events::Events;
use layout::Layout;
use renderer::{Atlas, GpuRenderer};
use speaker::Speaker;
use store::{FocusWatcher, Saver};

/// What differs between the desktop and the page.
trait Platform {
    fn upload_atlas(&mut self) -> Atlas;
    /// Whether the graphics context has been replaced since this was last asked.
    fn has_new_context(&mut self) -> bool {
        false
    }
    /// The time of this frame, on a monotonic clock.
    fn begin_frame(&mut self) -> Duration;
    fn surroundings(&self) -> Surroundings;
    /// The active keyboard layout. Without one, key codes pass through unchanged.
    fn layout(&mut self) -> Option<Layout> {
        None
    }
    /// How much wheel events add up to for one notch.
    fn wheel_notch(&self) -> f32 {
        1.0
    }
    /// Whether the window is known to have the focus, whatever its events say.
    fn keeps_focus(&self) -> bool {
        false
    }
    fn set_full_screen(&mut self, on: bool) {
        window::set_fullscreen(on);
    }
    /// The inputs that are not window events: gamepads, files and answers to requests.
    fn inputs(&mut self) -> Vec<Input>;
    /// What the clipboard holds, if that is known at once. If not, it comes with `inputs`.
    fn paste(&mut self) -> Option<Input>;
    /// Does what the frame asks for, apart from its picture and sound.
    fn present(&mut self, frame: &Frame);
    /// Called when no frame is wanted until the next input.
    fn rest(&mut self);
}

/// What the platform reports about the display and the device.
#[derive(Clone, Copy, Default)]
struct Surroundings {
    density: f32,
    /// What notches and bars cover at the top left and the bottom right, in physical pixels.
    insets: [Vec2; 2],
    reduced_motion: bool,
    has_touch: bool,
    /// A page must stay silent until its first gesture.
    may_sound: bool,
}

impl Surroundings {
    fn window_metrics(&self) -> WindowMetrics {
        let size = Vec2::from(window::screen_size()).as_ivec2();
        let [top_left, bottom_right] = self.insets.map(|inset| inset.ceil().as_ivec2());
        WindowMetrics {
            size,
            safe: Rect {
                min: top_left,
                max: (size - bottom_right).max(top_left),
            },
            density: self.density,
        }
    }
}

/// The frame loop. It passes inputs to the app, and carries out the frames that the app returns.
struct Shell<P: Platform> {
    platform: P,
    app: App,
    events: Events,
    renderer: GpuRenderer,
    /// The speaker starts after the first frame, so that it does not delay that frame.
    speaker: Option<Speaker>,
    saver: Saver,
    focus: FocusWatcher,
    /// The surroundings as the app knows them.
    last_surroundings: Vec<Input>,
    /// When the last frame began. It is `None` after a rest, whose time the app does not count.
    last_frame: Option<Duration>,
    is_done: bool,
}

impl<P: Platform> Shell<P> {
    fn new(mut platform: P, mut launch: Launch) -> Self {
        let (saver, loaded) = Saver::open();
        if let Some(notice) = loaded.notice {
            launch.notices.push(notice.to_string());
        }
        launch.runs = loaded.runs;
        launch.levels = loaded.levels;
        launch.entropy = miniquad::date::now().to_bits();
        launch.unix_seconds = unix_seconds();
        Self {
            app: App::new(launch, loaded.save),
            focus: FocusWatcher::default(),
            saver,
            events: Events::subscribe(),
            renderer: GpuRenderer::new(platform.upload_atlas()),
            speaker: None,
            last_surroundings: Vec::new(),
            last_frame: None,
            is_done: false,
            platform,
        }
    }

    async fn run(mut self) {
        while !self.is_done {
            self.frame();
            next_frame().await;
            self.speaker.get_or_insert_default();
        }
    }

    fn frame(&mut self) {
        let now = self.platform.begin_frame();
        let elapsed = now.saturating_sub(self.last_frame.replace(now).unwrap_or(now));
        let surroundings = self.platform.surroundings();
        let inputs = self.inputs(&surroundings);
        let frame = self.app.frame(&inputs, elapsed);

        if self.platform.has_new_context() {
            self.renderer.restart(self.platform.upload_atlas());
        }
        self.renderer.draw(&frame.sprites);
        match &mut self.speaker {
            Some(speaker) if surroundings.may_sound => speaker.update(&frame.cues, frame.volume),
            Some(speaker) => speaker.update(&[], Volume::default()),
            None => {}
        }
        self.present(&frame);

        // The window carries out requests at the start of the next frame, so there must be one.
        let is_busy = !inputs.is_empty() || !frame.requests.is_empty() || self.saver.is_busy();
        // On X11, miniquad holds back an event that comes in the last frame before a rest until
        // another follows. No event may follow a button's release, so a drag prevents resting.
        if frame.still && !is_busy && !self.events.is_dragging() {
            self.last_frame = None;
            self.platform.rest();
        } else {
            window::schedule_update();
        }
    }

    fn present(&mut self, frame: &Frame) {
        for request in &frame.requests {
            match request {
                Request::FullScreen(on) => self.platform.set_full_screen(*on),
                Request::Quit => self.is_done = true,
                Request::Save(save) => self.saver.submit(save),
                Request::StoreRun(run) => self.saver.change((**run).clone()),
                Request::DeleteRun(id) => self.saver.change(StoreOp::DiscardRun(*id)),
                Request::Level(op) => self.saver.change(op.clone()),
                _ => {}
            }
        }
        self.platform.present(frame);
    }

    fn inputs(&mut self, surroundings: &Surroundings) -> Vec<Input> {
        // The store's lists come first. After any other input they could undo what that input did.
        let mut inputs: Vec<Input> = self.saver.poll().into_iter().map(Input::from).collect();
        inputs.extend(self.changed_surroundings(surroundings));

        let mut player_inputs = self.platform.inputs();
        player_inputs.extend(self.events.take(&mut self.platform));
        if self
            .focus
            .has_returned(&player_inputs, self.events.focused())
        {
            self.saver.on_player_return();
        }
        inputs.extend(player_inputs);
        inputs
    }

    /// An input for each part of the surroundings that differs from the last frame's.
    fn changed_surroundings(&mut self, surroundings: &Surroundings) -> Vec<Input> {
        let current = vec![
            Input::Window(surroundings.window_metrics()),
            Input::PrefersReducedMotion(surroundings.reduced_motion),
            Input::PrefersTouch(surroundings.has_touch),
            Input::Clock(unix_seconds()),
        ];
        let mut changed = current.clone();
        changed.retain(|input| !self.last_surroundings.contains(input));
        self.last_surroundings = current;
        changed
    }
}

/// Gives the app a last frame to save in. A window that closes during a rest gets no other.
impl<P: Platform> Drop for Shell<P> {
    fn drop(&mut self) {
        if !std::thread::panicking() {
            let frame = self.app.frame(&[Input::Closing], Duration::ZERO);
            self.present(&frame);
        }
    }
}

/// Frames are drawn only on request and on input, so that a still game can rest.
fn configure(mut window: miniquad::conf::Conf) -> Conf {
    window.high_dpi = true;
    window.platform.blocking_event_loop = true;
    Conf {
        miniquad_conf: window,
        update_on: Some(UpdateTrigger {
            key_down: true,
            mouse_down: true,
            mouse_up: true,
            mouse_motion: true,
            mouse_wheel: true,
            touch: true,
            ..UpdateTrigger::default()
        }),
        default_filter_mode: miniquad::FilterMode::Nearest,
        draw_call_vertex_capacity: renderer::VERTEX_CAPACITY,
        draw_call_index_capacity: renderer::INDEX_CAPACITY,
    }
}

fn unix_seconds() -> u64 {
    miniquad::date::now() as u64
}
