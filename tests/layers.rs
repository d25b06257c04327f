//! Each module of `src/` uses only those below it, as `docs/architecture.md` lays out.

use std::fs;
use std::path::{Path, PathBuf};

/// From the bottom up, each with the words that must not appear in it.
const LAYERS: &[(&str, &[&str])] = &[
    ("feel", &[]),
    ("rules", &["f32", "f64", "std::time", "std::io", "std::fs"]),
    ("level", &["std::time", "std::fs"]),
    ("edit", &["std::time", "std::io", "std::fs"]),
    ("bot", &["std::time", "std::io", "std::fs"]),
    ("save", &["std::fs"]),
    ("sound", &["std::fs"]),
    ("play", &["Instant", "std::fs"]),
    ("text", &["Instant", "std::fs"]),
    ("motion", &["Instant", "std::fs"]),
    ("view", &["Instant", "std::fs", "&mut World", "&mut Game"]),
    ("app", &["Instant", "std::fs"]),
    ("files", &[]),
    ("cli", &[]),
    ("shell", &["crate::cli"]),
];

fn files(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries
            .flat_map(|entry| files(entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path],
    }
}

#[test]
fn no_layer_reaches_up() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    for file in files(source.clone()) {
        let module = file
            .strip_prefix(&source)
            .unwrap()
            .iter()
            .next()
            .unwrap()
            .to_str()
            .unwrap()
            .trim_end_matches(".rs");
        if ["lib", "main"].contains(&module) {
            continue;
        }
        let layer = LAYERS
            .iter()
            .position(|&(name, _)| name == module)
            .unwrap_or_else(|| panic!("{module} is in no layer"));
        let above = LAYERS[layer + 1..]
            .iter()
            .map(|(name, _)| format!("crate::{name}"));
        let platform: &[&str] = if module == "shell" {
            &[]
        } else {
            &["macroquad::", "miniquad::", "quad_snd::"]
        };
        let mut text = fs::read_to_string(&file).unwrap();
        // Grouped imports from the root would slip past this test, so only this one is allowed.
        text = text.replace("crate::{text, tr}", "crate::text");
        text = text.replace("crate::tr", "crate::text");
        let words = [LAYERS[layer].1, platform, &["crate::{"]].concat();
        for word in above.chain(words.into_iter().map(String::from)) {
            assert!(!text.contains(&word), "{} uses {word}", file.display());
        }
    }
}

#[test]
fn no_screen_imports_another() {
    let app = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/app");
    let screens = app.join("screens");
    for file in files(app.clone()) {
        let text = fs::read_to_string(&file).unwrap();
        let mut words = vec!["super::super"];
        if file != app.join("router.rs") {
            words.push("screens::");
        }
        // From these files, `super` is a folder of several screens.
        let folder = file.parent().unwrap();
        let is_root_of_screen = file.ends_with("mod.rs") && folder.parent() == Some(&screens);
        if is_root_of_screen || folder == screens || folder == screens.join("menus") {
            words.push("super::");
        }
        for word in words {
            assert!(!text.contains(word), "{} uses {word}", file.display());
        }
    }
}
