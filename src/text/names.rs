//! What things are called on the screen.

use crate::rules::Twist;
use crate::tr;

pub fn twist_name(twist: Twist) -> String {
    tr!(&format!("twist-{}", twist.name()))
}

pub fn twist_about(twist: Twist) -> String {
    tr!(&format!("twist-{}-about", twist.name()))
}
