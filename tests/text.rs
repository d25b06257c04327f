//! The message catalogue and the code agree: no message is missing, and none is unused.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use grass_snake::level::{CampaignLevel, Day, ModeId, SkinId, Speed, ThemeId, WORLDS};
use grass_snake::rules::Twist;
use grass_snake::text;

/// The code builds the ids that start with these from the names of things.
const BUILT_PREFIXES: [&str; 9] = [
    "mode-",
    "twist-",
    "skin-",
    "theme-",
    "speed-",
    "world-",
    "campaign-",
    "daily-",
    "tool-",
];

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn files(path: PathBuf) -> Vec<PathBuf> {
    match fs::read_dir(&path) {
        Ok(entries) => entries
            .flat_map(|entry| files(entry.unwrap().path()))
            .collect(),
        Err(_) => vec![path],
    }
}

fn source(folders: &[&str]) -> String {
    let paths = folders.iter().flat_map(|folder| files(root().join(folder)));
    paths
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

fn catalogue() -> String {
    source(&["assets/text/en.ftl"])
}

fn ids() -> BTreeSet<String> {
    let catalogue = catalogue();
    let messages = catalogue
        .lines()
        .filter(|line| line.starts_with(|c: char| c.is_ascii_lowercase()));
    messages
        .map(|line| line.split(' ').next().unwrap().into())
        .collect()
}

#[test]
fn every_id_in_the_code_has_a_message() {
    let ids = ids();
    let source = source(&["src"]).replace("str!(", "");
    let calls = source
        .split("tr!(")
        .skip(1)
        .filter_map(|call| call.trim_start().strip_prefix('"'));
    for id in calls.map(|call| call.split('"').next().unwrap()) {
        assert!(ids.contains(id), "assets/text/en.ftl has no message `{id}`");
    }
}

#[test]
fn every_message_is_used() {
    let source = source(&["src", "assets/web"]);
    let catalogue = catalogue();
    for id in ids() {
        let is_used = source.contains(&format!("\"{id}\""))
            || source.contains(&format!("{{{{{id}}}}}"))
            || catalogue.contains(&format!("{{ {id} }}"))
            || BUILT_PREFIXES.iter().any(|prefix| id.starts_with(prefix));
        assert!(is_used, "nothing uses the message `{id}`");
    }
}

#[test]
fn everything_that_is_named_by_a_built_id_has_its_texts() {
    let mut texts = Vec::new();
    texts.extend(ModeId::all().flat_map(|mode| [text::mode_name(mode), text::mode_about(mode)]));
    texts.extend(
        Twist::ALL
            .into_iter()
            .flat_map(|twist| [text::twist_name(twist), text::twist_about(twist)]),
    );
    texts.extend(CampaignLevel::all().flat_map(|level| {
        [
            text::campaign_level_name(level),
            text::campaign_level_about(level),
        ]
    }));
    texts.extend((0..WORLDS.len()).map(text::world_name));
    texts.extend(SkinId::ALL.map(text::skin_name));
    texts.extend(ThemeId::ALL.map(text::theme_name));
    texts.extend(Speed::ALL.map(text::speed_name));
    texts.extend((0..30).map(|day| text::daily_about(Day::from_unix_seconds(day * 86_400))));
    for text in texts {
        // A missing message would come back as its id, which is in lower case.
        assert!(text.starts_with(char::is_uppercase), "{text}");
    }
}

#[test]
fn the_skins_are_those_of_the_atlas() {
    let in_atlas: Vec<String> = grass_snake::view::art::SKINS
        .iter()
        .map(|name| name.to_lowercase())
        .collect();
    assert_eq!(in_atlas, SkinId::ALL.map(SkinId::name));
}
