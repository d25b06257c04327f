//! The wording of what the player is told about storage.
