//! The errors from checking rules against a layout.

use super::Twist;

/// Why a set of rules cannot be played on a layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum RulesError {
    TwistsConflict(Twist, Twist),
    MirrorNeedsOneSnake,
    MirrorNeedsOppositePortals,
    MirrorNeedsRoom,
    PeacefulNeedsAnotherGoal,
    BurrowUnreachable,
    GoalWithoutBurrow,
    BurrowWithoutGoal,
}
