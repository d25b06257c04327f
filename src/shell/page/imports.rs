//! The functions that the page's scripts provide. `assets/web/main.js` collects them.
//!
//! A function that fills a buffer returns the length of its data, and copies the data only if it
//! fits. [`read_bytes`] wraps that.

#[link(wasm_import_module = "page")]
unsafe extern "C" {
    pub safe fn frame_milliseconds() -> f64;
    /// Says whether the player is steering. If not, a key or a tap gets a frame inside its handler.
    pub safe fn set_in_play(in_play: bool);
    pub safe fn density() -> f32;
    /// The physical pixels that a notch or a bar covers. Sides count clockwise from the top.
    pub safe fn inset(side: u32) -> f32;
    pub safe fn prefers_reduced_motion() -> bool;
    pub safe fn prefers_touch() -> bool;
    pub safe fn may_sound() -> bool;
    pub safe fn has_new_context() -> bool;

    pub safe fn atlas_width() -> f32;
    pub safe fn atlas_height() -> f32;
    /// Returns the OpenGL id of a new texture.
    pub safe fn upload_atlas() -> u32;

    /// Reads the gamepads for the two calls below, and returns the number of gamepad slots.
    pub safe fn read_gamepads() -> usize;
    pub safe fn gamepad_button(pad: usize, button: u32) -> bool;
    pub safe fn gamepad_axis(pad: usize, axis: u32) -> f32;

    /// Fills `buffer` with a part of the page's address.
    pub fn address_part(
        name: *const u8,
        name_length: usize,
        buffer: *mut u8,
        capacity: usize,
    ) -> usize;
    pub safe fn forget_address();
    /// Sets the text for screen readers, and says whether a reload would lose nothing.
    pub fn present(status: *const u8, length: usize, disposable: bool);

    /// Moves on to the next message, and returns its kind, or 0 if there is none.
    pub safe fn next_message() -> u32;
    /// Fills `buffer` with the body of the current message.
    pub fn message_body(buffer: *mut u8, capacity: usize) -> usize;

    /// Closes the page's dialog, and returns whether it was open.
    pub safe fn cancel_dialog() -> bool;
    pub safe fn set_max_file_bytes(bytes: usize);

    // Each of these replies later, with a message.
    pub safe fn set_full_screen(on: bool, is_launch: bool);
    pub safe fn pick_file();
    pub fn copy(text: *const u8, length: usize);
    pub safe fn paste();
    pub fn ask(question: *const u8, question_length: usize, answer: *const u8, length: usize);
    pub fn download(name: *const u8, name_length: usize, text: *const u8, length: usize);
}

/// Calls a function that fills a buffer twice: for the length, and then for the bytes.
pub fn read_bytes(fill: impl Fn(&mut [u8]) -> usize) -> Vec<u8> {
    let mut bytes = vec![0; fill(&mut [])];
    fill(&mut bytes);
    bytes
}
