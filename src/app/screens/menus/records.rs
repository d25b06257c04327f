//! The table of best scores, and the totals.

use crate::app::context::Context;
use crate::app::menu::{MenuContent, MenuPage};
use crate::app::screen::Transition;
use crate::level::{CAMPAIGN_LEVELS, ModeId, ScoreKey, Speed};
use crate::rules::Twists;
use crate::view::art;
use crate::view::menu::{Banner, Records, Total};
use crate::{text, tr};

pub struct RecordsMenu;

impl MenuPage for RecordsMenu {
    type Command = ();

    fn content(&self, context: &Context) -> MenuContent<()> {
        let save = &context.save;
        let scores = |key| Speed::ALL.map(|speed| save.best(key, speed));
        let mode_row = |mode| {
            (
                text::mode_name(mode),
                scores(ScoreKey::Mode(mode, Twists::default())),
            )
        };
        let mut bests: Vec<_> = ModeId::all().map(mode_row).collect();
        bests.push((
            tr!("custom"),
            scores(save.settings.custom.score_key(Twists::default())),
        ));

        let total = |icon, label, value| Total { icon, label, value };
        let stars = format!("{}/{}", save.campaign.total_stars(), 3 * CAMPAIGN_LEVELS);
        let records = Records {
            columns: Speed::ALL.map(text::speed_name),
            bests,
            totals: vec![
                total(
                    art::JOYSTICK,
                    tr!("total-games"),
                    save.totals.games.to_string(),
                ),
                total(
                    art::STOPWATCH,
                    tr!("total-time"),
                    text::clock(save.totals.play_ms),
                ),
                total(
                    art::APPLE,
                    tr!("total-meals"),
                    save.totals.apples.to_string(),
                ),
                total(art::CROWN, tr!("total-wins"), save.totals.wins.to_string()),
                total(
                    art::SWAP,
                    tr!("total-longest"),
                    save.totals.longest.to_string(),
                ),
                total(
                    art::STREAKS,
                    tr!("total-steps"),
                    save.totals.steps.to_string(),
                ),
                total(art::SIGNPOST, tr!("total-stars"), stars),
                total(
                    art::CALENDAR,
                    tr!("total-streak"),
                    save.streak(context.today()).to_string(),
                ),
            ],
        };
        MenuContent::new(tr!("records"), []).banner(Banner::Records(records))
    }

    fn run(&mut self, _command: (), _step: i32, _context: &mut Context) -> Transition {
        Transition::Stay
    }
}
