//! Text that the player has pasted, dropped or picked.

/// Text to open.
#[derive(Clone, Copy)]
pub struct OpenedText<'a> {
    /// The name of its file, which is empty if it did not come from one.
    pub file_name: &'a str,
    pub text: &'a str,
}
