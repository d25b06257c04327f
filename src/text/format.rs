//! Times and lists as the player reads them.

const MAX_FILE_STEM: usize = 40;

/// Whole seconds, like `4:07` or `1:04:07`.
pub fn clock(ms: u64) -> String {
    let seconds = ms / 1000 % 60;
    let minutes = ms / 60_000 % 60;
    match ms / 3_600_000 {
        0 => format!("{minutes}:{seconds:02}"),
        hours => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

/// Whole tenths of a second, like `4:07.3`.
pub fn stopwatch(ms: u64) -> String {
    format!("{}.{}", clock(ms), ms / 100 % 10)
}

/// A time that is held against a limit. It is rounded up, so that one over the limit reads so.
pub fn finish_time(ms: u64) -> String {
    stopwatch(ms.next_multiple_of(100))
}

/// How much later than `reference` a time is, like `+1.3` or `-0.4`.
pub fn time_gap(ms: u64, reference: u64) -> String {
    let sign = if ms < reference { '-' } else { '+' };
    let tenths = ms.abs_diff(reference) / 100;
    format!("{sign}{}.{}", tenths / 10, tenths % 10)
}

/// A board's size, like `17×15`.
pub fn size(size: glam::IVec2) -> String {
    format!("{}×{}", size.x, size.y)
}

/// The rounds that each seat of a match has won, like `2-0-1`.
pub fn standings(wins: &[u32]) -> String {
    Vec::from_iter(wins.iter().map(u32::to_string)).join("-")
}

/// Short facts in a row, like `Garden · fast · 0:41`.
pub fn details(parts: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(parts).join(" · ")
}

/// A heading or a label as a sentence for a screen reader.
pub fn sentence(text: &str) -> String {
    if text.ends_with(['.', '!', '?']) {
        text.into()
    } else {
        format!("{text}.")
    }
}

/// Several headings or labels as sentences in a row.
pub fn sentences(parts: impl IntoIterator<Item = String>) -> String {
    Vec::from_iter(parts.into_iter().map(|part| sentence(&part))).join(" ")
}

pub fn capitalise(text: &str) -> String {
    let mut characters = text.chars();
    let first = characters.next().into_iter().flat_map(char::to_uppercase);
    first.chain(characters).collect()
}

/// The name of a file for something with this title, like `snake-daily-2027-01-02.toml`.
pub fn file_name(title: &str) -> String {
    let words = title.split(|c: char| !c.is_ascii_alphanumeric());
    let words: Vec<&str> = words.filter(|word| !word.is_empty()).collect();
    // With the prefix it is never empty, nor a name that Windows reserves, like `con`.
    let mut stem = format!("snake-{}", words.join("-").to_lowercase());
    stem.truncate(MAX_FILE_STEM);
    format!("{}.toml", stem.trim_end_matches('-'))
}
