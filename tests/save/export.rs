//! Export and Import.

use grass_snake::level::CampaignLevel;
use grass_snake::save::{
    Damage, Export, ExportError, MAX_EXPORT_BYTES, Run, Save, Speed, StoredLevel, StoredStandings,
};

use crate::memory::Memory;
use crate::{play, records, run, stored_level};

/// Players have files like this one, so it must open for ever. Never edit it.
const FORMAT_1: &str = include_str!("../fixtures/export.toml");

#[test]
fn format_1_opens_with_its_ids() {
    let mut save = Save::default();
    play(&mut save, 57);
    save.settings.music = 0;
    let first_level = CampaignLevel::all().next().unwrap();
    save.campaign.finish(first_level, 18_240);
    let run = Run {
        order: Some(1_798_888_002),
        ..Run::parse(u64::MAX, include_bytes!("../fixtures/run.toml")).unwrap()
    };
    let level = StoredLevel::parse(7, include_bytes!("../fixtures/design.toml")).unwrap();
    let export = Export::parse(FORMAT_1).unwrap();
    assert_eq!(export.save, save);
    assert_eq!(export.runs, [run]);
    assert_eq!(export.levels, [level]);
}

#[test]
fn an_export_is_toml_and_comes_back_whole() {
    let mut export = Export::parse(FORMAT_1).unwrap();
    export.save.exported_games = 1;
    export.runs.push(Run {
        title: "\n[[levels]]\n```\n[end_of_export]\n蛇".into(),
        order: Some(3),
        standings: Some(StoredStandings {
            seats: vec!["keys".into(), "bot".into()],
            wins: vec![1, 2],
            rounds_to_win: 3,
        }),
        ..run(3, 9)
    });
    export.levels.push(stored_level(2, "code"));
    for export in [export, Export::default()] {
        let text = export.to_text();
        assert!(text.parse::<toml::Table>().is_ok());
        assert_eq!(Export::parse(&text), Ok(export));
    }
}

#[test]
fn line_ends_a_byte_order_mark_and_a_fence_make_no_difference() {
    for text in [
        format!("\u{feff}{}", FORMAT_1.replace('\n', "\r\n")),
        format!("\n```toml\n{FORMAT_1}```\n"),
        format!("\u{feff}```\r\n{}```", FORMAT_1.trim()),
    ] {
        assert!(Export::is_export(&text));
        assert_eq!(Export::parse(&text), Export::parse(FORMAT_1));
    }
}

#[test]
fn an_export_that_is_cut_short_anywhere_is_recognised_and_refused() {
    let marker = FORMAT_1.find("grass_snake_export").unwrap();
    let end = FORMAT_1.trim_end().len();
    let heads = (marker + "grass_snake_export".len()..end).map(|cut| &FORMAT_1[..cut]);
    let tails = (marker + 1..FORMAT_1.find("[end_").unwrap()).map(|cut| &FORMAT_1[cut..]);
    for text in heads.chain(tails) {
        assert!(Export::is_export(text));
        assert_eq!(Export::parse(text), Err(ExportError::Incomplete));
    }
}

#[test]
fn each_error_names_its_cause() {
    use ExportError::{DamagedLevel, DamagedRun, DamagedSave, Newer};
    let line = |start| 1 + FORMAT_1.lines().position(|line| line == start).unwrap();
    for (from, to, error) in [
        ("export = 1", "export = 2", Newer),
        ("[best]", "[best", DamagedSave(Damage::Line(5))),
        (
            "[[runs]]",
            "[[rnus]]",
            DamagedSave(Damage::Line(line("[[runs]]"))),
        ),
        ("id = \"184", "id = \"x84", DamagedRun(line("[[runs]]"))),
        ("[[levels]]", "[[level]]", DamagedRun(line("[[runs]]"))),
        ("open = true", "open = 3", DamagedLevel(line("[[levels]]"))),
    ] {
        let text = FORMAT_1.replace(from, to);
        assert!(Export::is_export(&text));
        assert!(error.to_string().contains("export"));
        assert_eq!(Export::parse(&text), Err(error));
    }
    let huge = FORMAT_1.to_string() + &" ".repeat(MAX_EXPORT_BYTES);
    let error = Export::parse(&huge).unwrap_err();
    assert!(error.to_string().contains("64 MB"));
    for other in ["", "map = '1.'", include_str!("format-1.toml")] {
        assert!(!Export::is_export(other));
        assert_eq!(Export::parse(other), Err(ExportError::NotAnExport));
    }
}

#[test]
fn importing_never_lowers_a_record_or_counts_a_game_twice() {
    let mut here = Save::default();
    let mut there = Save::default();
    play(&mut here, 30);
    play(&mut there, 20);
    play(&mut there, 20);
    there.raise_best("garden".parse().unwrap(), Speed::Fast, 4);
    here.import(&there);
    assert_eq!(records(&here), (2, 40, 30));
    let once = here.clone();
    here.import(&there);
    there.import(&here);
    here.import(&there);
    assert_eq!(here, once);
    assert_eq!(there, once);
}

#[test]
fn importing_fills_in_only_default_settings_and_never_full_screen() {
    let mut here = Save::default();
    here.settings.music = 1;
    let mut there = Save::default();
    there.settings.music = 2;
    there.settings.timer = true;
    there.settings.reduced_motion = Some(true);
    there.settings.custom.width = 9;
    there.settings.full_screen = true;
    here.import(&there);
    there.settings.music = 1;
    there.settings.full_screen = false;
    assert_eq!(here, there);
}

#[test]
fn an_import_reaches_the_store_beside_another_windows_games() {
    let store = Memory::default();
    let (mut window, mut save) = store.window();
    let (mut other_window, mut other) = store.window();
    play(&mut other, 3);
    other_window.sync(&other);
    save.absorb(&window.latest_save());
    for _ in 0..2 {
        save.import(&Export::parse(FORMAT_1).unwrap().save);
        save.absorb(&window.sync(&save).0);
        assert_eq!(records(&store.stored()), (1, 57, 57));
    }
    assert_eq!(store.stored().settings.music, 0);
}

#[test]
fn the_count_of_exported_games_only_rises() {
    let store = Memory::default();
    let windows = [store.window(), store.window()];
    for ((mut window, mut save), games) in windows.into_iter().zip([9, 4]) {
        save.exported_games = games;
        save.absorb(&window.sync(&save).0);
        assert_eq!(save.exported_games, 9);
        assert_eq!(store.stored().exported_games, 9);
    }
}
