//! The wording of the reasons why rules do not go together.

use std::fmt;

use crate::rules::RulesError;
use crate::tr;

impl fmt::Display for RulesError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::TwistsConflict(one, other) => {
                tr!(
                    "rules-twists-conflict",
                    one = one.name(),
                    other = other.name()
                )
            }
            Self::MirrorNeedsOneSnake => tr!("rules-mirror-needs-one-snake"),
            Self::MirrorNeedsOppositePortals => tr!("rules-mirror-needs-opposite-portals"),
            Self::MirrorNeedsRoom => tr!("rules-mirror-needs-room"),
            Self::PeacefulNeedsAnotherGoal => tr!("rules-peaceful-needs-another-goal"),
            Self::BurrowUnreachable => tr!("rules-burrow-unreachable"),
            Self::GoalWithoutBurrow => tr!("rules-goal-without-burrow"),
            Self::BurrowWithoutGoal => tr!("rules-burrow-without-goal"),
        })
    }
}
