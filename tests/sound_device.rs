//! The speaker with no sound device. ALSA and the panic hook belong to a whole process, so the
//! test runs a second copy of itself and reads what that prints.
#![cfg(target_os = "linux")]

use std::process::Command;
use std::time::Duration;
use std::{env, fs, thread};

use grass_snake::shell::speaker::Speaker;
use grass_snake::sound::{Cue, Volume};

const IN_CHILD: &str = "GRASS_SNAKE_TEST_CHILD";
const TEST: &str = "a_missing_device_prints_nothing_but_other_panics_do";

fn thread_count() -> usize {
    fs::read_dir("/proc/self/task").unwrap().count()
}

fn play_until_the_speaker_gives_up() {
    let threads_before = thread_count();
    let mut speaker = Speaker::new();

    let volume = Volume {
        effects: 1.0,
        music: 1.0,
    };
    let mut frames = (0..6000).map(|_| {
        speaker.update(&[Cue::TurnUp], volume);
        thread::sleep(Duration::from_millis(10));
        thread_count()
    });
    // The worker ends, and only the mixer's thread is left, asleep.
    assert!(frames.any(|threads| threads == threads_before + 1));
    speaker.update(&[Cue::Crash], volume);
}

#[test]
fn a_missing_device_prints_nothing_but_other_panics_do() {
    if env::var_os(IN_CHILD).is_some() {
        print!("<");
        play_until_the_speaker_gives_up();
        print!(">");
        let _ = thread::spawn(|| panic!("a real bug")).join();
        // The test harness would wait for ever to take the hook back from the mixer.
        std::process::exit(0);
    }
    let child = Command::new(env::current_exe().unwrap())
        .args([TEST, "--nocapture"])
        .env(IN_CHILD, "1")
        .env("ALSA_CONFIG_PATH", "/dev/null")
        .env("RUST_BACKTRACE", "0")
        .output()
        .unwrap();
    let [stdout, stderr] = [&child.stdout, &child.stderr].map(|text| String::from_utf8_lossy(text));
    assert!(stdout.contains("<>"), "{stdout}");
    assert_eq!(stderr.trim().lines().nth(1), Some("a real bug"), "{stderr}");
}
