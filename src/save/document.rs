//! The save file. Only changed values are rewritten, so the keys and names of later versions stay.

use serde::{Deserialize, Serialize};
use toml::de::{DeTable, DeValue};

use super::settings::CustomKeys;
use super::syntax::{self, Inline, Layout, unplaced};
use super::{
    BestScores, CampaignProgress, Damage, FORMAT, SECTIONS, Save, SaveProblem, Settings, Totals,
    fields, recovery,
};
use crate::level::CustomGame;

/// The longest key that a notice quotes.
const MAX_QUOTED_KEY: usize = 24;

/// The contents of the file. [`SECTIONS`] lists its tables too.
#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct Sections {
    exported_games: u64,
    settings: Settings,
    #[serde(with = "CustomKeys")]
    custom: CustomGame,
    totals: Totals,
    campaign: CampaignProgress,
    #[serde(deserialize_with = "fields::known_scores")]
    best: BestScores,
}

/// Whether `path` leads to a table whose entries are checked and merged one by one. Anything else,
/// such as the table `settings.keys`, is a single value.
fn is_group(path: &[&str]) -> bool {
    match path {
        [section] => SECTIONS.contains(section),
        _ => matches!(path, ["best", _]),
    }
}

impl From<&Save> for Sections {
    fn from(save: &Save) -> Self {
        Self {
            exported_games: save.exported_games,
            settings: save.settings.clone(),
            custom: save.settings.custom,
            totals: save.totals,
            campaign: save.campaign.clone(),
            best: save.best.clone(),
        }
    }
}

impl From<Sections> for Save {
    fn from(sections: Sections) -> Self {
        Self {
            settings: Settings {
                custom: sections.custom,
                ..sections.settings
            },
            totals: sections.totals,
            campaign: sections.campaign,
            best: sections.best,
            exported_games: sections.exported_games,
            absorbed: Totals::default(),
        }
    }
}

/// The contents of a save file, with no bad values in it.
#[derive(Clone, Default, PartialEq)]
pub struct Document {
    /// Everything but `format`, with the keys that this version does not know.
    body: String,
    /// What this version reads from `body`.
    save: Save,
}

impl Document {
    /// Reads all that this version can, even if there is a problem. The document is `None` if a
    /// problem has left nothing.
    pub fn parse(bytes: &[u8]) -> (Option<Self>, Option<SaveProblem>) {
        let text;
        let (mut table, problem) = match syntax::parse_file(bytes) {
            Ok(table) => (table, None),
            Err(problem @ SaveProblem::Damaged(Damage::TooLarge)) => return (None, Some(problem)),
            Err(problem) => {
                text = String::from_utf8_lossy(bytes);
                (recovery::recover(&text), Some(problem))
            }
        };
        table.remove("format");
        if problem.is_some() && table.is_empty() {
            return (None, problem);
        }
        let mut damage = None;
        for section in SECTIONS {
            if let Some(name) = recovery::rename_misspelled(&mut table, section) {
                damage = Some(damage_at(&[&name]));
            }
        }
        let damage = remove_bad_values(&mut table, &[]).or(damage);
        let problem = problem.or(damage.map(SaveProblem::Damaged));
        (Some(Self::new(table)), problem)
    }

    /// The document with each value of `save` that is not the default.
    pub fn of(save: &Save) -> Self {
        Self::default().with_changes(&Save::default(), save)
    }

    fn new(table: DeTable) -> Self {
        let body = Layout(&table).to_string();
        let sections: Sections = syntax::deserialize(table).expect("bad values have been removed");
        Self {
            body,
            save: sections.into(),
        }
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    pub fn to_text(&self) -> String {
        format!("format = {FORMAT}\n{}", self.body)
    }

    /// This document with each value of `new` that differs from `old`.
    pub fn with_changes(&self, old: &Save, new: &Save) -> Self {
        if old == new {
            return self.clone();
        }
        // The best scores are most of a save, and few of them change at a time.
        let [old, new] = [(old, new), (new, old)].map(|(save, other)| {
            syntax::serialize(&Sections {
                best: save.bests_unlike(other),
                ..Sections::from(save)
            })
        });
        let mut table = syntax::reparse(&self.body);
        let [old, new] = [&old, &new].map(|text| syntax::reparse(text));
        apply_changes(&mut table, &old, &new, &[]);
        // A type may write something that it does not read back.
        remove_bad_values(&mut table, &[]);
        Self::new(table)
    }
}

/// Removes each value that [`Sections`] refuses from the table at `parents`, and names one of them.
fn remove_bad_values(table: &mut DeTable, parents: &[&str]) -> Option<Damage> {
    let mut damage = None;
    let mut bad_keys = Vec::new();
    for (key, value) in table.iter_mut() {
        let path = [parents, &[key.get_ref()]].concat();
        // Checking a group as a whole is much quicker than checking each value in it.
        if value.get_ref().is_table() && is_accepted(&path, value.get_ref()) {
            continue;
        }
        match value.get_mut() {
            DeValue::Table(group) if is_group(&path) => {
                damage = remove_bad_values(group, &path).or(damage);
            }
            value if is_group(&path) || !is_accepted(&path, value) => {
                damage = Some(damage_at(&path));
                bad_keys.push(key.clone());
            }
            _ => {}
        }
    }
    for key in &bad_keys {
        table.remove(key);
    }
    damage
}

/// Whether a save that holds nothing but this value can be read.
fn is_accepted(path: &[&str], value: &DeValue) -> bool {
    let mut nested = value.clone();
    for key in path.iter().rev() {
        let entry = (unplaced(key.to_string().into()), unplaced(nested));
        nested = DeValue::Table(DeTable::from_iter([entry]));
    }
    syntax::deserialize_value::<Sections>(nested).is_some()
}

/// A notice is short and in ASCII, which a key in a file may not be.
fn damage_at(path: &[&str]) -> Damage {
    let key = match path {
        ["best", _] => "best",
        _ => path.last().copied().unwrap_or_default(),
    };
    let printable = key.chars().filter(char::is_ascii_graphic);
    Damage::BadValue(printable.take(MAX_QUOTED_KEY).collect())
}

/// Makes the changes that lead from `old` to `new` in `stored`. All three tables are at `parents`.
fn apply_changes<'a>(stored: &mut DeTable<'a>, old: &DeTable, new: &DeTable<'a>, parents: &[&str]) {
    for key in old.keys() {
        let key: &str = key.get_ref();
        if !new.contains_key(key) {
            stored.remove(key);
        }
    }
    for (key, value) in new {
        let name: &str = key.get_ref();
        let before = old.get(name).map(|before| before.get_ref());
        let after = value.get_ref();
        if before.is_some_and(|before| Inline(before).to_string() == Inline(after).to_string()) {
            continue;
        }
        let path = [parents, &[name]].concat();
        let entry = stored.entry(key.clone());
        let entry = entry.or_insert(unplaced(DeValue::Table(DeTable::new())));
        match (entry.get_mut(), after) {
            (DeValue::Table(group), DeValue::Table(after)) if is_group(&path) => {
                let empty = DeTable::new();
                let before = before.and_then(DeValue::as_table).unwrap_or(&empty);
                apply_changes(group, before, after, &path);
            }
            (entry, _) => *entry = within_toml_limits(after),
        }
    }
}

/// TOML's integers end at `i64::MAX`, so a larger count is stored as that.
fn within_toml_limits<'a>(value: &DeValue<'a>) -> DeValue<'a> {
    if syntax::as_u64(value).is_some_and(|count| i64::try_from(count).is_err()) {
        let largest = DeValue::parse("9223372036854775807").expect("this is an integer");
        largest.into_inner()
    } else {
        value.clone()
    }
}
