//! The wording of the editor's warnings and limits.

use std::fmt;

use crate::edit::{EditLimit, Fault, Unplayable};
use crate::rules::{MAX_SNAKES, PortalPair};
use crate::tr;

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::NoStart => tr!("edit-fault-no-start"),
            Self::UnpairedPortal(_) => tr!("edit-fault-unpaired-portal"),
            Self::FacesWall(_) => tr!("edit-fault-faces-wall"),
            Self::SealedBurrow(_) => tr!("edit-fault-sealed-burrow"),
            Self::TwistsDoNotFit => tr!("edit-fault-twists-do-not-fit"),
            Self::NoWayToBurrow(_) => tr!("edit-fault-no-way-to-burrow"),
            Self::TooFewApples => tr!("edit-fault-too-few-apples"),
            Self::NoRoomForApples => tr!("edit-fault-no-room-for-apples"),
            Self::NoGrowth => tr!("edit-fault-no-growth"),
            Self::IdleRivals => tr!("edit-fault-idle-rivals"),
            Self::SealedFloor(_) => tr!("edit-fault-sealed-floor"),
        })
    }
}

impl fmt::Display for EditLimit {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&match self {
            Self::Portals => tr!("edit-limit-portals", count = PortalPair::names().count()),
            Self::Snakes => tr!("edit-limit-snakes", count = MAX_SNAKES),
        })
    }
}

impl std::error::Error for EditLimit {}

impl fmt::Display for Unplayable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Fault(fault) => fault.fmt(f),
            Self::Invalid(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for Unplayable {}

#[test]
fn the_limits_give_their_numbers() {
    assert_eq!(
        EditLimit::Portals.to_string(),
        "A level holds 25 pairs of portals at most."
    );
    assert_eq!(
        EditLimit::Snakes.to_string(),
        "A level holds 6 snakes at most."
    );
}
