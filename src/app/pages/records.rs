//! The table of best scores and totals.

use crate::app::course::{CUSTOM, custom_key};
use crate::app::words::{capitalised, clock};
use crate::level::{Day, MODES, STOPS};
use crate::save::{Save, Speed};

pub fn table(save: &Save, today: Day) -> Vec<Vec<String>> {
    let row = |label: &str, cells: &[String]| [&[capitalised(label)], cells].concat();
    let bests = |key: &str| {
        Speed::ALL.map(|speed| match save.best(key, speed) {
            0 => "-".into(),
            best => best.to_string(),
        })
    };
    let mut rows = vec![row("", &Speed::ALL.map(|speed| capitalised(speed.name())))];
    rows.extend(MODES.map(|mode| row(mode, &bests(mode))));
    rows.extend([
        row(CUSTOM, &bests(&custom_key(save.settings.custom))),
        Vec::new(),
    ]);

    let totals = &save.totals;
    rows.extend([
        row(
            "Campaign stars",
            &[format!("{}/{}", save.campaign.all_stars(), 3 * STOPS)],
        ),
        row("Games played", &[totals.games.to_string()]),
        row("Boards filled", &[totals.wins.to_string()]),
        row("Meals eaten", &[totals.apples.to_string()]),
        row("Longest snake", &[totals.longest.to_string()]),
        row("Cells travelled", &[totals.steps.to_string()]),
        row("Time in play", &[clock(totals.play_ms)]),
        row("Daily streak", &[save.streak(today).to_string()]),
    ]);
    rows
}
