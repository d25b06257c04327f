//! Measures the samples of the effects and the music, and tests the recipe parser.

use std::f32::consts::TAU;

use grass_snake::sound::{self, Cue, MIXER_BUFFER, Recipes, SAMPLE_RATE, Sequence, WavRenderer};

const SECOND: usize = SAMPLE_RATE as usize;
const TURNS: [Cue; 4] = [Cue::TurnDown, Cue::TurnLeft, Cue::TurnRight, Cue::TurnUp];

fn samples(sequence: &Sequence) -> Vec<f32> {
    sequence.render(0..sequence.length())
}

fn effect(cue: Cue) -> Vec<f32> {
    let mut effects = sound::effects().into_iter();
    let found = effects.find(|(known, _)| *known == cue.clamped());
    samples(&found.expect("the cue has a sound").1)
}

fn all_sounds() -> impl Iterator<Item = (String, Vec<f32>)> {
    let effects = sound::effects().into_iter();
    let effects = effects.map(|(cue, sequence)| (format!("{cue:?}"), samples(&sequence)));
    effects.chain([("the tune".into(), samples(&sound::music()))])
}

fn peak(samples: &[f32]) -> f32 {
    samples.iter().map(|x| x.abs()).fold(0.0, f32::max)
}

fn energy(samples: &[f32]) -> f32 {
    samples.iter().map(|x| x * x).sum()
}

/// A crude high-pass filter, which keeps clicks and hiss.
fn treble(samples: &[f32]) -> Vec<f32> {
    let curvature = |near: &[f32]| (near[0] - 2.0 * near[1] + near[2]) / 4.0;
    samples.windows(3).map(curvature).collect()
}

/// The strongest pitch, in semitones above middle C.
fn pitch(samples: &[f32]) -> i32 {
    let strength = |semitones: &i32| {
        let step = TAU * 261.63 * (*semitones as f32 / 12.0).exp2() / SECOND as f32;
        let waves = samples.iter().enumerate();
        let waves = waves.map(|(at, x)| *x * glam::Vec2::from_angle(step * at as f32));
        waves.sum::<glam::Vec2>().length_squared() as u32
    };
    (-12..36).max_by_key(strength).unwrap()
}

#[test]
fn overlapping_sounds_never_clip_whatever_their_timing() {
    use Cue::*;
    let loudest = |cues: &[Cue]| {
        let peaks = cues.iter().map(|cue| peak(&effect(*cue)));
        peaks.fold(0.0, f32::max)
    };
    let turn = loudest(&TURNS);
    let bite = loudest(&(0..8).map(Bite).collect::<Vec<_>>());
    let meal = bite.max(loudest(&[Bonus]));
    let menu = loudest(&[Pause, Count, Go, Tick, Confirm, Back]);
    let [record, win, crash, appears] = [Record, Win, Crash, BonusAppears].map(|c| loudest(&[c]));
    let music = peak(&samples(&sound::music()));
    for (situation, sum) in [
        ("a triple tap at a meal", 3.0 * turn + meal + appears),
        ("a record meal", turn + meal + record + appears),
        ("a record crash", 2.0 * turn + crash + record),
        ("a record win", bite + win + record),
        ("a hasty restart", crash + record + menu),
    ] {
        assert!(music + sum <= 1.0, "{situation} reaches {}", music + sum);
    }
}

#[test]
fn nothing_pops() {
    for (name, samples) in all_sounds() {
        let ends = [samples[0], samples[samples.len() - 1]];
        assert!(peak(&ends) < 0.001, "{name} begins or ends on {ends:?}");
        let click = peak(&treble(&samples));
        assert!(click < 0.02, "{name} has a click of {click}");
    }
}

#[test]
fn nothing_is_harsh_or_off_centre() {
    for (name, samples) in all_sounds() {
        let hiss = energy(&treble(&samples)) / energy(&samples);
        assert!(
            hiss < 0.001,
            "{name} has {hiss} of its energy in the treble"
        );
        let offset = samples.iter().sum::<f32>() / samples.len() as f32;
        assert!(offset.abs() < 0.001, "{name} has an offset of {offset}");
    }
}

#[test]
fn every_effect_is_heard_within_three_milliseconds() {
    for (cue, sequence) in sound::effects() {
        let onset = peak(&sequence.render(0..3 * SECOND / 1000));
        assert!(onset > 0.04, "{cue:?} begins at {onset}");
    }
}

#[test]
fn turns_are_short_and_soft_with_a_note_each() {
    let turns = TURNS.map(effect);
    for turn in &turns {
        assert!(turn.len() < SECOND / 10);
        assert!(peak(turn) < peak(&effect(Cue::Bite(0))) / 2.0);
    }
    assert!(turns.map(|turn| pitch(&turn)).is_sorted_by(|a, b| a < b));
}

#[test]
fn bites_climb_a_pentatonic_scale_and_stay_at_its_top() {
    let streaks = [0, 1, 2, 3, 4, 5, 6, 7, 8, u8::MAX];
    let pitches = streaks.map(|streak| pitch(&effect(Cue::Bite(streak))[SECOND / 15..]));
    assert_eq!(pitches, [12, 14, 16, 19, 21, 24, 26, 28, 28, 28]);
}

#[test]
fn the_tune_loops_through_a_moment_of_silence() {
    let tune = samples(&sound::music());
    assert!((30..=45).contains(&(tune.len() / SECOND)));
    assert_eq!(tune.len() % MIXER_BUFFER, 0);
    // On Windows the mixer misplaces up to a buffer of the beginning at the seam.
    assert_eq!(peak(&tune[..MIXER_BUFFER]), 0.0);
    assert_eq!(peak(&tune[tune.len() - MIXER_BUFFER..]), 0.0);
    assert!(tune.chunks_exact(SECOND).all(|second| peak(second) > 0.01));
    assert!(peak(&tune) < peak(&effect(Cue::Bite(0))));
}

#[test]
fn all_sounds_fit_in_thirteen_mebibytes_of_the_native_mixer() {
    let frames: usize = all_sounds().map(|(_, samples)| samples.len()).sum();
    assert!(
        frames * size_of::<[f32; 2]>() <= 13 << 20,
        "{frames} frames"
    );
}

#[test]
fn any_stretch_renders_as_it_does_in_the_whole() {
    let tune = sound::music();
    let whole = tune.render(0..2 * SECOND);
    assert_eq!(tune.render(50_001..60_007), whole[50_001..60_007]);
}

#[test]
fn a_wav_file_rendered_in_slices_holds_the_whole_sequence() {
    let expected = samples(&sound::music());
    let mut wav = WavRenderer::new(sound::music());
    assert!(wav.advance().is_none());
    while wav.advance().is_none() {}
    let file = hound::WavReader::new(wav.advance().unwrap()).unwrap();
    let spec = file.spec();
    assert_eq!((spec.channels, spec.sample_rate), (1, SAMPLE_RATE));
    assert_eq!(file.len() as usize, expected.len());
    for (read, expected) in file.into_samples::<i16>().zip(expected) {
        assert!((f32::from(read.unwrap()) / 32768.0 - expected).abs() < 1e-4);
    }
}

#[test]
fn a_recipe_holds_rests_and_moves_on() {
    let text = "voice v sine release=5 # plain\nsound s step=250\nv C4 - | .\nthen\nv F#5";
    let sound = samples(&Recipes::parse(text).unwrap().sequence("s").unwrap());
    let steps: Vec<_> = sound.chunks(SECOND / 4).collect();
    assert_eq!([0, 1, 3].map(|step| pitch(steps[step])), [0, 0, 18]);
    assert_eq!(peak(&steps[2][500..10_000]), 0.0);
}

#[test]
fn a_broken_recipe_names_the_line_and_the_word() {
    for (line, message) in [
        ("v H4", "a note such as `C5` or `F#4`, found `H4`"),
        ("v - C4", "a note such as `C5` or `F#4`, found `-`"),
        ("v Cé", "a note such as `C5` or `F#4`, found `Cé`"),
        ("w C4", "the name of a voice, found `w`"),
        ("voice w saw", "bell or noise, found `saw`"),
        ("voice w sine level=101", "its range, found `level=101`"),
        ("voice w sine level", "`name=number`, found `level`"),
        ("sound t step=0", "`step=MS`, found `step=0`"),
    ] {
        let text = format!("voice v sine\nsound s step=10\n{line}");
        let error = Recipes::parse(&text).unwrap_err().to_string();
        assert!(error.starts_with("line 3: expected "), "{error}");
        assert!(error.ends_with(message), "{error}");
    }
}
