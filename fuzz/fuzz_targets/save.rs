//! The same bytes as a save, as a stored run, as a stored level and as an export.

#![no_main]

#[allow(dead_code)]
#[path = "../../tests/save/memory.rs"]
mod memory;

use grass_snake::save::{Export, Run, RunHistory, Save, SaveSync, Speed, StoredLevel};
use memory::Memory;

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    check_save(bytes);
    check_export(&String::from_utf8_lossy(bytes));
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

/// An export that opens is written back the same, and importing it again changes nothing.
fn check_export(text: &str) {
    let export = match Export::parse(text) {
        Ok(export) => export,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    assert!(Export::is_export(text));
    let rewritten = Export::parse(&export.to_text()).unwrap();
    assert_eq!(rewritten.runs, export.runs);
    assert_eq!(rewritten.levels, export.levels);
    let mut save = Save::default();
    save.import(&export.save);
    let once = save.clone();
    save.import(&rewritten.save);
    assert_eq!(save, once);
}
