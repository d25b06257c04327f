//! A save as it is stored. Only what changes is rewritten, so the keys of later versions stay.

use std::fmt;

use super::slots::{count, slots};
use super::value::{self, Table, Value};
use super::{FORMAT, MAX_BYTES, Save, Speed};

/// Why a stored save must not be written over.
pub enum Fault {
    /// With a few words on where or how.
    Damaged(String),
    Newer,
}

#[derive(Clone, Default, PartialEq)]
pub struct Document {
    /// Everything but `format`.
    root: Table,
    /// What this version makes of `root`.
    save: Save,
}

impl Document {
    /// Gives both if only some values are at fault: the document then holds the others.
    pub fn parse(bytes: &[u8]) -> (Option<Self>, Option<Fault>) {
        match parse_root(bytes).map(Self::sift) {
            Ok((document, bad)) => (Some(document), bad.map(Fault::Damaged)),
            Err(fault) => (None, Some(fault)),
        }
    }

    pub fn save(&self) -> &Save {
        &self.save
    }

    /// This document with each value of `new` that differs from `old`.
    pub fn changed(&self, old: &Save, new: &Save) -> Self {
        let mut root = self.root.clone();
        for (mode, speed, score) in new.scores() {
            if score != old.best(mode, speed) {
                table(table(&mut root, "best"), mode).insert(speed.name().into(), count(score));
            }
        }
        let (mut old, mut new) = (old.clone(), new.clone());
        for ((section, key, old), (.., new)) in slots(&mut old).into_iter().zip(slots(&mut new)) {
            match new.get() {
                same if same == old.get() => None,
                Some(value) => table(&mut root, section).insert(key.into(), value),
                None => table(&mut root, section).remove(key),
            };
        }
        Self::sift(root).0
    }

    /// Reads the values that fit, drops those that do not, and names one of these.
    fn sift(mut root: Table) -> (Self, Option<String>) {
        let (mut save, mut bad) = (Save::default(), None);
        for (section, key, slot) in slots(&mut save) {
            sift(&mut root, section, &mut bad, |section, bad| {
                sift(section.table()?, key, bad, |value, _| slot.set(value));
                Some(())
            });
        }
        sift(&mut root, "best", &mut bad, |best, bad| {
            best.table()?.retain(|mode, scores| {
                let Some(scores) = scores.table() else {
                    *bad = Some("best");
                    return false;
                };
                for speed in Speed::ALL {
                    sift(scores, speed.name(), bad, |score, _| {
                        save.raise_best(mode, speed, score.number()?);
                        Some(())
                    });
                }
                true
            });
            Some(())
        });
        (Self { root, save }, bad.map(|key| format!("at \"{key}\"")))
    }
}

impl fmt::Display for Document {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        writeln!(f, "format = {FORMAT}")?;
        value::write(f, &self.root)
    }
}

fn parse_root(bytes: &[u8]) -> Result<Table, Fault> {
    let damaged = |how: &str| Fault::Damaged(how.into());
    if bytes.len() > MAX_BYTES {
        return Err(damaged("too large"));
    }
    let text = str::from_utf8(bytes).map_err(|_| damaged("not UTF-8"))?;
    let mut root = value::parse(text).map_err(Fault::Damaged)?;
    match root.remove("format") {
        None if root.is_empty() => Err(damaged("empty")),
        None | Some(Value::Number(1..=FORMAT)) => Ok(root),
        Some(Value::Number(newer)) if newer > FORMAT => Err(Fault::Newer),
        Some(_) => Err(damaged("at \"format\"")),
    }
}

/// The key of a value that does not fit.
type Bad = Option<&'static str>;

/// Reads the value at `key`, if there is one, and drops it if `read` refuses it.
fn sift(
    table: &mut Table,
    key: &'static str,
    bad: &mut Bad,
    read: impl FnOnce(&mut Value, &mut Bad) -> Option<()>,
) {
    if let Some(value) = table.get_mut(key)
        && read(value, bad).is_none()
    {
        table.remove(key);
        *bad = Some(key);
    }
}

/// Made if it is missing.
fn table<'a>(parent: &'a mut Table, key: &str) -> &'a mut Table {
    let value = parent.entry(key.into());
    let table = value.or_insert(Value::Table(Table::new())).table();
    table.expect("sifting drops whatever is not a table here")
}
