//! The same bytes as a save, as a stored run and as a stored level.

#![no_main]

#[allow(dead_code)]
#[path = "../../tests/save/memory.rs"]
mod memory;

use grass_snake::save::{Run, RunHistory, SaveSync, Speed, StoredLevel};
use memory::Memory;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check_save(bytes);
    if let Some(run) = Run::parse(1, bytes) {
        assert_eq!(
            Run::parse(1, run.to_string().as_bytes()).as_ref(),
            Some(&run)
        );
        let history = RunHistory::new(vec![run]);
        assert_eq!(history.finished().len() + history.unfinished().len(), 1);
    }
    if let Some(stored) = StoredLevel::parse(1, bytes) {
        assert_eq!(
            StoredLevel::parse(1, stored.to_string().as_bytes()),
            Some(stored)
        );
    }
});

/// A damaged save is kept as it was, and the one that is written next reads back the same.
fn check_save(bytes: &[u8]) {
    let store = Memory::holding(bytes);
    let (mut window, mut save, notice) = SaveSync::open(store.clone());
    if notice.is_some() {
        assert_eq!(store.contents().aside, [bytes]);
    }
    save.raise_best("garden".parse().unwrap(), Speed::Normal, 1000);
    save.settings.music = u8::from(save.settings.music == 0);
    assert_eq!(window.sync(&save).1, None);
    let stored = store.stored();
    assert_eq!(stored.settings, save.settings);
    assert_eq!(stored.campaign, save.campaign);
    assert_eq!((stored.best, stored.totals), (save.best, save.totals));
}
