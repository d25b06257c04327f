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
        // Grouped imports from the root would slip past this test.
        let words = [LAYERS[layer].1, platform, &["crate::{"]].concat();
        let text = fs::read_to_string(&file).unwrap();
        for word in above.chain(words.into_iter().map(String::from)) {
            assert!(!text.contains(&word), "{} uses {word}", file.display());
        }
    }
}
