//! The date of a daily challenge.

use std::fmt;
use std::str::FromStr;

use chrono::NaiveDate;

use super::{Cause, Error};

const SECONDS_PER_DAY: u64 = 24 * 60 * 60;

/// A date in UTC, from 1970-01-01 to 9999-12-31.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Day(u32);

impl Day {
    const LAST: Self = Self(
        NaiveDate::from_ymd_opt(9999, 12, 31)
            .unwrap()
            .to_epoch_days() as u32,
    );

    pub fn from_unix_seconds(seconds: u64) -> Self {
        Self::from_number(seconds / SECONDS_PER_DAY).unwrap_or(Self::LAST)
    }

    /// The inverse of [`Self::number`].
    pub(super) fn from_number(number: u64) -> Option<Self> {
        (number <= Self::LAST.0.into()).then_some(Self(number as u32))
    }

    /// The number of days since 1970-01-01.
    pub fn number(self) -> u32 {
        self.0
    }

    /// The day before, but no earlier than 1970-01-01.
    pub fn previous(self) -> Self {
        Self(self.0.saturating_sub(1))
    }
}

impl fmt::Display for Day {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let date = NaiveDate::from_epoch_days(self.0 as i32).expect("a day is in chrono's range");
        write!(f, "{date}")
    }
}

impl FromStr for Day {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let date: NaiveDate = text.parse().map_err(|_| Cause::InvalidDate)?;
        u64::try_from(date.to_epoch_days())
            .ok()
            .and_then(Self::from_number)
            // chrono also accepts spellings like `2027-1-2`.
            .filter(|day| day.to_string() == text)
            .ok_or(Cause::InvalidDate.into())
    }
}
