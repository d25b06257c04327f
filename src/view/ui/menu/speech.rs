//! What a screen reader says about a menu.

use super::{Banner, Item, Menu, Records, Value};
use crate::tr;

impl Menu {
    /// The text for a screen reader: the item in focus, or all of the records.
    pub fn spoken(&self, focus: usize) -> String {
        let mut sentences = vec![match (&self.banner, self.items.get(focus)) {
            (Banner::Records(records), _) => describe_records(records),
            (Banner::Typing { text, .. }, _) => tr!("spoken-text-field", text = text),
            (_, item) => item.map(describe_item).unwrap_or_default(),
        }];
        sentences.extend_from_slice(&self.caption);
        let contents = sentences.join(" ");
        if self.dialog.is_some() {
            contents
        } else {
            tr!("spoken-menu", title = &self.title, contents = contents)
        }
    }
}

fn describe_item(item: &Item) -> String {
    let label = &item.label;
    let sentence = match &item.value {
        Value::None | Value::More => tr!("spoken-item", label = label),
        Value::Choice(value) | Value::Text(value) | Value::Key(value) => {
            tr!("spoken-item-value", label = label, value = value)
        }
        Value::Volume(level) => tr!("spoken-item-volume", label = label, level = level),
        Value::Switch(true) => tr!("spoken-item-on", label = label),
        Value::Switch(false) => tr!("spoken-item-off", label = label),
        Value::Score(score, true) => tr!("spoken-item-best", label = label, score = score),
        Value::Score(score, false) => tr!("spoken-item-score", label = label, score = score),
    };
    [sentence.as_str(), &item.detail]
        .join(" ")
        .trim_end()
        .into()
}

fn describe_records(records: &Records) -> String {
    let mut sentences = Vec::new();
    for (mode, scores) in &records.bests {
        for (speed, &score) in records.columns.iter().zip(scores) {
            if score > 0 {
                sentences.push(tr!(
                    "spoken-record",
                    mode = mode,
                    speed = speed,
                    score = score
                ));
            }
        }
    }
    for total in &records.totals {
        sentences.push(tr!(
            "spoken-total",
            label = &total.label,
            value = &total.value
        ));
    }
    sentences.join(" ")
}
