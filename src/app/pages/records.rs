//! The best scores and the totals.

use crate::app::course::{CUSTOM, custom_key};
use crate::app::words::{capitalised, clock};
use crate::level::{CAMPAIGN_LEVELS, Day, MODES};
use crate::save::{Save, Speed};
use crate::view::art;
use crate::view::menu::{Records, Total};

pub fn records(save: &Save, today: Day) -> Records {
    let row = |name: &str, key: &str| {
        (
            capitalised(name),
            Speed::ALL.map(|speed| save.best(key, speed)),
        )
    };
    let mut bests = MODES.map(|mode| row(mode, mode)).to_vec();
    bests.push(row(CUSTOM, &custom_key(save.settings.custom)));

    let total = |icon, label, value: &dyn ToString| Total {
        icon,
        label,
        value: value.to_string(),
    };
    let (sums, stars) = (
        &save.totals,
        format!("{}/{}", save.campaign.total_stars(), 3 * CAMPAIGN_LEVELS),
    );
    Records {
        columns: Speed::ALL.map(|speed| capitalised(speed.name())),
        bests,
        totals: vec![
            total(art::JOYSTICK, "Games played", &sums.games),
            total(art::STOPWATCH, "Time in play", &clock(sums.play_ms)),
            total(art::APPLE, "Meals eaten", &sums.apples),
            total(art::CROWN, "Boards filled", &sums.wins),
            total(art::SWAP, "Longest snake", &sums.longest),
            total(art::STREAKS, "Cells travelled", &sums.steps),
            total(art::SIGNPOST, "Campaign stars", &stars),
            total(art::CALENDAR, "Daily streak", &save.streak(today)),
        ],
    }
}
