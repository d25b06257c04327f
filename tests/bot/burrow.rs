//! The bot on levels whose goal is the burrow.

use grass_snake::level::CampaignLevel;
use grass_snake::rules::{Outcome, Twist};

use crate::{play, world};

const YARD: &str = "map = '''
............
.>>1........
............
............
............
.......####.
.......#@...
.......####.
............
............
............
............'''";

#[test]
fn it_goes_straight_to_a_burrow_in_a_dead_end() {
    let level = format!("{YARD}\nrules.goal = '0 apples, then burrow'");
    let end = play(world(&level, 0));
    assert_eq!((end.outcome(), end.steps()), (Outcome::Won, 16));
}

#[test]
fn it_eats_and_reaches_the_burrow_under_every_twist() {
    for twist in Twist::ALL.map(Twist::name) {
        let rules = format!("goal = '5 apples, then burrow'\ntwists = ['{twist}']");
        let open_yard = YARD.replace('#', ".");
        let end = play(world(&format!("{open_yard}\n[rules]\n{rules}"), 1));
        assert_eq!(end.outcome(), Outcome::Won, "{twist}");
    }
}

#[test]
fn it_wins_every_level_of_the_campaign_that_has_no_rivals() {
    for campaign_level in CampaignLevel::all() {
        let world = campaign_level
            .level()
            .world(campaign_level.level().seed().unwrap());
        if !world.has_rivals() {
            assert_eq!(
                play(world).outcome(),
                Outcome::Won,
                "{}",
                campaign_level.key()
            );
        }
    }
}
