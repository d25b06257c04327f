//! The wording of the reasons why a level cannot be read.
