//! On the desktop a worker thread owns the device, and ends without a word if there is none.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvError, Sender, TryRecvError};
use std::{panic, thread};

use super::player::Player;
use crate::sound::{Cue, Volume};

type Request = (Vec<Cue>, Volume);

static DEVICE_WORKS: AtomicBool = AtomicBool::new(true);

/// The sound device. Without one it is silent.
pub struct Speaker {
    worker: Sender<Request>,
    volume: Volume,
}

impl Speaker {
    pub fn new() -> Self {
        hush_device_panics();
        #[cfg(target_os = "linux")]
        hush_alsa();
        let (worker, requests) = mpsc::channel();
        thread::spawn(move || work(&requests));
        let volume = Volume::default();
        Self { worker, volume }
    }

    /// Call once a frame.
    pub fn update(&mut self, cues: &[Cue], volume: Volume) {
        if !cues.is_empty() || volume != self.volume {
            self.volume = volume;
            // This fails only when there is no device to play on.
            let _ = self.worker.send((cues.to_vec(), volume));
        }
    }
}

/// Serves requests until the speaker or the device is gone.
fn work(requests: &Receiver<Request>) -> Result<(), RecvError> {
    let mut player = Player::new(|_| true);
    let mut volume = Volume::default();
    while DEVICE_WORKS.load(Relaxed) {
        let cues;
        (cues, volume) = match requests.try_recv() {
            Ok(request) => request,
            Err(TryRecvError::Empty) if player.is_rendering() => (Vec::new(), volume),
            Err(_) => requests.recv()?,
        };
        player.update(&cues, volume);
    }
    Ok(())
}

/// quad-snd's drivers (`alsa_snd.rs` and its like) report a missing or lost device by panicking.
/// That would end a release build, so the mixer's thread is put to sleep for good instead.
fn hush_device_panics() {
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        let place = panic.location();
        if place.is_some_and(|place| place.file().ends_with("_snd.rs")) {
            DEVICE_WORKS.store(false, Relaxed);
            loop {
                thread::park();
            }
        }
        report(panic);
    }));
}

/// ALSA writes several lines to stderr for each device that it cannot open.
#[cfg(target_os = "linux")]
fn hush_alsa() {
    extern "C" fn ignore() {}
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: extern "C" fn()) -> std::ffi::c_int;
    }
    // SAFETY: ALSA's handler is variadic, which stable Rust cannot define. The caller of a
    // variadic function cleans up its arguments, so one that reads none can stand in.
    unsafe { snd_lib_error_set_handler(ignore) };
}
