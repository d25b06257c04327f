//! Several windows or tabs on one store.

use grass_snake::level::CampaignLevel;
use grass_snake::save::{Save, Speed};
use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use crate::memory::{Memory, Step};
use crate::{play, records};

#[test]
fn two_windows_keep_each_others_records() {
    let store = Memory::default();
    let (mut first, mut a) = store.window();
    let (mut second, mut b) = store.window();
    play(&mut a, 30);
    play(&mut b, 5);
    b.raise_best("garden".parse().unwrap(), Speed::Fast, 4);
    first.sync(&a);
    let (answer, _) = second.sync(&b);
    b.absorb(&answer);
    for save in [&answer, &b, &store.stored()] {
        assert_eq!(records(save), (2, 35, 30));
        assert_eq!(save.totals.longest, 33);
        assert_eq!(save.best("garden".parse().unwrap(), Speed::Fast), 4);
    }
}

#[test]
fn each_level_of_the_campaign_keeps_the_better_time_of_two_windows() {
    let store = Memory::default();
    let (mut first, mut a) = store.window();
    let (mut second, mut b) = store.window();
    let levels = [0, 1, 2, 3].map(CampaignLevel::at);
    for (save, times) in [
        (&mut a, &[20_000, 50_000, 7][..]),
        (&mut b, &[30_000, 40_000]),
    ] {
        (levels.iter().zip(times)).for_each(|(&level, &time)| save.campaign.finish(level, time));
    }
    first.sync(&a);
    let (answer, _) = second.sync(&b);
    b.absorb(&answer);
    a.absorb(&first.sync(&a).0);
    for save in [&a, &b, &store.stored()] {
        let times = levels.map(|level| save.campaign.best_ms(level));
        assert_eq!(times, [Some(20_000), Some(40_000), Some(7), None]);
    }
}

#[test]
fn settings_merge_field_by_field_and_never_change_in_an_open_window() {
    let store = Memory::default();
    let (mut first, mut a) = store.window();
    let (mut second, mut b) = store.window();
    a.settings.music = 1;
    a.settings.effects = 1;
    a.settings.custom.width = 9;
    a.settings.keys.insert("up".into(), "I".into());
    b.settings.effects = 2;
    b.settings.custom.height = 8;
    b.settings.keys.insert("down".into(), "I".into());
    first.sync(&a);
    assert_eq!(second.sync(&b).0.settings, b.settings);
    play(&mut a, 1);
    assert_eq!(first.sync(&a).0.settings, a.settings);

    let stored = store.stored().settings;
    assert_eq!((stored.music, stored.effects), (1, 2));
    assert_eq!((stored.custom.width, stored.custom.height), (9, 8));
    assert_eq!(stored.keys, b.settings.keys);
}

#[test]
fn nothing_is_written_until_this_window_changes_something() {
    let store = Memory::default();
    let (mut first, mut a) = store.window();
    let (mut second, mut b) = store.window();
    play(&mut a, 3);
    first.sync(&a);
    first.sync(&a);
    b.absorb(&second.sync(&b).0);
    assert_eq!(second.sync(&b).0, b);
    assert_eq!(store.contents().writes, 1);
}

#[test]
fn a_score_that_another_tab_wrote_over_comes_back() {
    let store = Memory::default();
    let (mut window, mut save) = store.window();
    play(&mut save, 30);
    window.sync(&save);
    store.contents().save = Some("best.rush.slow = 2".into());
    window.sync(&save);
    assert_eq!(records(&store.stored()), (1, 30, 30));
    assert_eq!(store.stored().best("rush".parse().unwrap(), Speed::Slow), 2);
}

#[test]
fn every_game_counts_once_in_any_order_of_syncs_failures_and_stale_answers() {
    let failures = [Step::Lock, Step::Read, Step::Write];
    for seed in 0..50 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let store = Memory::default();
        let mut windows = [(); 3].map(|()| (store.window(), vec![Save::default()]));
        let mut all = Save::default();
        for _ in 0..200 {
            let ((window, save), answers) = &mut windows[random.random_range(0..3)];
            let score = random.random_range(0..1000);
            match random.random_range(0..6) {
                0 => [save, &mut all]
                    .into_iter()
                    .for_each(|save| play(save, score)),
                1 => answers.push(window.sync(save).0),
                2 => *save = window.sync(save).0,
                3 => save.absorb(&answers[random.random_range(0..answers.len())]),
                4 => answers.push(window.latest_save()),
                _ => store.contents().failing = failures.get(random.random_range(0..6)).copied(),
            }
        }
        store.contents().failing = None;
        for ((window, save), _) in &mut windows {
            window.sync(save);
        }
        assert_eq!(store.stored(), all, "seed {seed}");
        for ((window, save), _) in &mut windows {
            save.absorb(&window.sync(save).0);
            assert_eq!((save.totals, &save.best), (all.totals, &all.best));
        }
    }
}
