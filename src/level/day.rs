//! Dates, by hand: a calendar crate would add more to the page than all of the daily challenge.

use std::fmt;
use std::str::FromStr;

use super::{DAILY, Error};

const SECONDS_A_DAY: u64 = 24 * 60 * 60;
const FIRST_YEAR: u32 = 1970;

/// A date in UTC, from 1970-01-01 to 9999-12-31.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(u32);

impl Day {
    const LAST: Self = Self(days_before(10_000, 1) - 1);

    pub fn from_unix_seconds(seconds: u64) -> Self {
        Self::from_number(seconds / SECONDS_A_DAY).unwrap_or(Self::LAST)
    }

    pub(super) fn from_number(number: u64) -> Option<Self> {
        (number <= Self::LAST.0.into()).then_some(Self(number as u32))
    }

    /// Days since 1970 began.
    pub fn number(self) -> u32 {
        self.0
    }

    /// The first day is its own.
    pub fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }

    /// The name that the scores of its challenge are saved under.
    pub fn key(self) -> String {
        format!("{DAILY} {self}")
    }
}

/// The days from the start of 1970 to the start of a month. Month 13 is the next January.
const fn days_before(year: u32, month: u32) -> u32 {
    // Years that start in March end with their leap day, and any five months have 153 days.
    const fn since_year_0(year: u32, month: u32) -> u32 {
        let months = year * 12 + month - 3;
        let (years, months) = (months / 12, months % 12);
        years * 365 + years / 4 - years / 100 + years / 400 + (153 * months + 2) / 5
    }
    since_year_0(year, month) - since_year_0(FIRST_YEAR, 1)
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (mut year, mut month) = (FIRST_YEAR + self.0 / 366, 1);
        while days_before(year + 1, 1) <= self.0 {
            year += 1;
        }
        while days_before(year, month + 1) <= self.0 {
            month += 1;
        }
        let day = self.0 - days_before(year, month) + 1;
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

impl FromStr for Day {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut numbers = text.split('-').map(|number| number.parse().ok());
        let mut next = |most| numbers.next()?.filter(|number| (1..=most).contains(number));
        let day = match (next(9999), next(12), next(31)) {
            (Some(year @ FIRST_YEAR..), Some(month), Some(day)) => {
                Some(Self(days_before(year, month) + day - 1))
            }
            _ => None,
        };
        // The 30th of February, for one, comes back as another date.
        day.filter(|day| day.to_string() == text)
            .ok_or_else(|| Error::new("expected a date like 2027-01-02"))
    }
}
