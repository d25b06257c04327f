//! Reads gamepads from the kernel's event devices, which needs no library. They can be plugged in
//! at any time.

use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard};
use std::{fs, io, thread};

use evdev::{AbsInfo, AbsoluteAxisCode as Axis, Device, EventSummary, KeyCode};
use glam::Vec2;
use inotify::{Inotify, WatchMask};

use crate::app::{Input, PadButton};
use crate::shell::desktop::inbox::Inbox;
use crate::shell::gamepad::Gamepad;

const DEVICES: &str = "/dev/input";

const BUTTONS: [(KeyCode, PadButton); 18] = [
    (KeyCode::BTN_SOUTH, PadButton::Confirm),
    (KeyCode::BTN_EAST, PadButton::Back),
    (KeyCode::BTN_TL, PadButton::LeftShoulder),
    (KeyCode::BTN_TR, PadButton::RightShoulder),
    (KeyCode::BTN_START, PadButton::Start),
    (KeyCode::BTN_DPAD_UP, PadButton::Up),
    (KeyCode::BTN_DPAD_DOWN, PadButton::Down),
    (KeyCode::BTN_DPAD_LEFT, PadButton::Left),
    (KeyCode::BTN_DPAD_RIGHT, PadButton::Right),
    // The D-pad of a wireless Xbox 360 pad.
    (KeyCode::BTN_TRIGGER_HAPPY1, PadButton::Left),
    (KeyCode::BTN_TRIGGER_HAPPY2, PadButton::Right),
    (KeyCode::BTN_TRIGGER_HAPPY3, PadButton::Up),
    (KeyCode::BTN_TRIGGER_HAPPY4, PadButton::Down),
    // Buttons 1, 2, 5, 6 and 10 of a pad that has no driver of its own and counts as a joystick.
    (KeyCode::BTN_TRIGGER, PadButton::Confirm),
    (KeyCode::BTN_THUMB, PadButton::Back),
    (KeyCode::BTN_TOP2, PadButton::LeftShoulder),
    (KeyCode::BTN_PINKIE, PadButton::RightShoulder),
    (KeyCode::BTN_BASE4, PadButton::Start),
];

/// Starts a thread that finds gamepads. Each gets a thread that posts its presses to `inbox`.
pub fn watch(inbox: Inbox) {
    thread::spawn(move || find_gamepads(&inbox));
}

fn find_gamepads(inbox: &Inbox) -> io::Result<()> {
    let numbers = Numbers::default();
    let mut changes = Inotify::init()?;
    // A new device becomes readable only when its permissions are set.
    let mask = WatchMask::CREATE | WatchMask::ATTRIB;
    changes.watches().add(DEVICES, mask)?;
    for entry in fs::read_dir(DEVICES)? {
        connect(&entry?.path(), &numbers, inbox);
    }
    let mut buffer = [0; 1024];
    loop {
        let events = changes.read_events_blocking(&mut buffer)?;
        for name in events.filter_map(|event| event.name) {
            connect(&Path::new(DEVICES).join(name), &numbers, inbox);
        }
    }
}

/// Starts reading a device, if it is a gamepad that is not yet being read.
fn connect(path: &Path, numbers: &Numbers, inbox: &Inbox) -> Option<()> {
    let is_event_device = path.file_name()?.to_str()?.starts_with("event");
    if !is_event_device || numbers.is_connected(path) {
        return None;
    }
    let device = Device::open(path).ok()?;
    let keys = device.supported_keys()?;
    if !keys.contains(KeyCode::BTN_SOUTH) && !keys.contains(KeyCode::BTN_TRIGGER) {
        return None;
    }
    let number = numbers.assign(path);
    let numbers = numbers.clone();
    let inbox = inbox.clone();
    thread::spawn(move || {
        let _unplugged = relay(device, number, &inbox);
        numbers.release(number);
    });
    Some(())
}

fn relay(mut device: Device, number: usize, inbox: &Inbox) -> io::Result<()> {
    let mut controls = Controls {
        ranges: device.get_absinfo()?.collect(),
        ..Controls::default()
    };
    let mut pad = Gamepad::default();
    loop {
        for event in device.fetch_events()? {
            match event.destructure() {
                EventSummary::Key(_, key, value) => controls.set_key(key, value != 0),
                EventSummary::AbsoluteAxis(_, axis, value) => controls.set_axis(axis, value),
                EventSummary::Synchronization(..) => {
                    for button in pad.update(controls.held(), controls.stick) {
                        inbox.post([Input::Pad(number, button)]);
                    }
                }
                _ => {}
            }
        }
    }
}

/// The connected gamepads, by number. A new one takes the lowest free number, so a pad that is
/// plugged in again keeps its seat.
#[derive(Clone, Default)]
struct Numbers(Arc<Mutex<Vec<Option<PathBuf>>>>);

impl Numbers {
    fn is_connected(&self, device: &Path) -> bool {
        self.devices().iter().flatten().any(|path| path == device)
    }

    fn assign(&self, device: &Path) -> usize {
        let mut devices = self.devices();
        let free = devices.iter().position(Option::is_none);
        let number = free.unwrap_or(devices.len());
        if free.is_none() {
            devices.push(None);
        }
        devices[number] = Some(device.into());
        number
    }

    fn release(&self, number: usize) {
        self.devices()[number] = None;
    }

    fn devices(&self) -> MutexGuard<'_, Vec<Option<PathBuf>>> {
        self.0
            .lock()
            .expect("no thread panics while it holds the lock")
    }
}

/// The buttons and axes of one device, as its events have left them.
#[derive(Default)]
struct Controls {
    ranges: Vec<(Axis, AbsInfo)>,
    keys: HashSet<KeyCode>,
    stick: Vec2,
    /// Most D-pads are a pair of axes.
    hat: Vec2,
}

impl Controls {
    fn set_key(&mut self, key: KeyCode, is_down: bool) {
        if is_down {
            self.keys.insert(key);
        } else {
            self.keys.remove(&key);
        }
    }

    fn set_axis(&mut self, axis: Axis, value: i32) {
        let Some((_, range)) = self.ranges.iter().find(|(known, _)| *known == axis) else {
            return;
        };
        let [value, min, max] = [value, range.minimum(), range.maximum()].map(|n| n as f32);
        let tilt = (2.0 * value - min - max) / (max - min).max(1.0);
        match axis {
            Axis::ABS_X => self.stick.x = tilt,
            Axis::ABS_Y => self.stick.y = tilt,
            Axis::ABS_HAT0X => self.hat.x = tilt,
            Axis::ABS_HAT0Y => self.hat.y = tilt,
            _ => {}
        }
    }

    fn held(&self) -> Vec<PadButton> {
        let keys = BUTTONS.map(|(key, button)| (self.keys.contains(&key), button));
        let hat = [
            (self.hat.x < -0.5, PadButton::Left),
            (self.hat.x > 0.5, PadButton::Right),
            (self.hat.y < -0.5, PadButton::Up),
            (self.hat.y > 0.5, PadButton::Down),
        ];
        // Some drivers report the D-pad both as buttons and as axes.
        let mut held = Vec::new();
        for (is_down, button) in keys.into_iter().chain(hat) {
            if is_down && !held.contains(&button) {
                held.push(button);
            }
        }
        held
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_pad_that_is_plugged_in_takes_the_lowest_free_number() {
        let numbers = Numbers::default();
        let assign = |name| numbers.assign(Path::new(name));
        assert_eq!([assign("event7"), assign("event8")], [0, 1]);
        numbers.release(0);
        assert!(!numbers.is_connected(Path::new("event7")));
        assert_eq!([assign("event9"), assign("event7")], [0, 2]);
    }

    #[test]
    fn axes_of_any_range_are_centred_and_a_doubled_d_pad_counts_once() {
        let range = |min, max| AbsInfo::new(0, min, max, 0, 0, 0);
        let mut controls = Controls {
            ranges: vec![
                (Axis::ABS_X, range(0, 200)),
                (Axis::ABS_HAT0Y, range(-1, 1)),
            ],
            ..Controls::default()
        };
        controls.set_axis(Axis::ABS_X, 50);
        controls.set_axis(Axis::ABS_HAT0Y, -1);
        controls.set_key(KeyCode::BTN_TRIGGER_HAPPY3, true);
        assert_eq!(controls.stick, Vec2::new(-0.5, 0.0));
        assert_eq!(controls.held(), [PadButton::Up]);
    }
}
