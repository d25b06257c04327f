//! The wording of the editor's warnings and limits.
