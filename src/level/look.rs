use std::fmt;

use super::Error;
use super::fields::Field;

pub const THEMES: [&str; 4] = ["garden", "night", "desert", "lcd"];
const FOODS: [&str; 2] = ["apple", "heart"];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Food {
    #[default]
    Apple,
    Heart,
}

/// The `[look]` table: how a level is shown. It never changes the result of a replay.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Look {
    pub food: Food,
    /// One of [`THEMES`]; `None` leaves it to the player.
    pub theme: Option<String>,
    /// Show the on-screen D-pad.
    pub dpad: bool,
    /// Cut a bare board to the screen when a game starts.
    pub fit: bool,
}

impl Look {
    pub(super) fn read(field: Field) -> Result<Self, Error> {
        let table = field.table(&["food", "theme", "dpad", "fit"])?;
        let mut look = Self::default();
        table.fill("food", &mut look.food, |food| {
            Ok([Food::Apple, Food::Heart][food.choice(&FOODS)?])
        })?;
        table.fill("theme", &mut look.theme, |theme| {
            Ok(Some(THEMES[theme.choice(&THEMES)?].into()))
        })?;
        table.fill("dpad", &mut look.dpad, Field::flag)?;
        table.fill("fit", &mut look.fit, Field::flag)?;
        Ok(look)
    }

    /// Writes the keys that differ from their defaults.
    pub(super) fn write(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.food != Food::default() {
            super::write::text(f, "food", FOODS[self.food as usize])?;
        }
        super::write::text(f, "theme", self.theme.as_deref().unwrap_or_default())?;
        super::write::flag(f, "dpad", self.dpad)?;
        super::write::flag(f, "fit", self.fit)
    }
}
