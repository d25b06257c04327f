//! Sound on the desktop. A worker thread owns the device, and ends quietly if there is none.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvError, Sender, TryRecvError};
use std::{panic, thread};

use super::sound_bank::SoundBank;
use crate::sound::{Cue, Volume};

/// What a frame sends to the worker.
type Request = (Vec<Cue>, Volume);

static DEVICE_WORKS: AtomicBool = AtomicBool::new(true);

/// The sound device. Without one it is silent.
pub struct Speaker {
    worker: Sender<Request>,
    volume: Volume,
}

impl Speaker {
    pub fn new() -> Self {
        silence_device_panics();
        #[cfg(target_os = "linux")]
        silence_alsa();
        let (worker, requests) = mpsc::channel();
        thread::spawn(move || run_worker(&requests));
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
fn run_worker(requests: &Receiver<Request>) -> Result<(), RecvError> {
    let mut sounds = SoundBank::new(|_| true);
    let mut volume = Volume::default();
    while DEVICE_WORKS.load(Relaxed) {
        let (cues, new_volume) = match requests.try_recv() {
            Ok(request) => request,
            Err(TryRecvError::Empty) if sounds.is_rendering() => (Vec::new(), volume),
            Err(_) => requests.recv()?,
        };
        volume = new_volume;
        sounds.update(&cues, volume);
    }
    Ok(())
}

/// quad-snd's drivers (`alsa_snd.rs` and its like) report a missing or lost device by panicking.
/// That would end a release build, so the mixer's thread is parked for ever instead.
fn silence_device_panics() {
    let previous_hook = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if panic
            .location()
            .is_some_and(|location| location.file().ends_with("_snd.rs"))
        {
            DEVICE_WORKS.store(false, Relaxed);
            loop {
                thread::park();
            }
        }
        previous_hook(panic);
    }));
}

/// ALSA writes several lines to stderr for each device that it cannot open.
#[cfg(target_os = "linux")]
fn silence_alsa() {
    extern "C" fn ignore() {}
    unsafe extern "C" {
        fn snd_lib_error_set_handler(handler: extern "C" fn()) -> std::ffi::c_int;
    }
    // SAFETY: ALSA's handler is variadic, which stable Rust cannot define. The caller of a
    // variadic function cleans up its arguments, so one that reads none can stand in.
    unsafe { snd_lib_error_set_handler(ignore) };
}
