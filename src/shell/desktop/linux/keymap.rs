//! Reads keyboard layouts through libxkbcommon, which miniquad has already loaded.

use std::ptr;

use xkbcommon_dl::xkb_context_flags::XKB_CONTEXT_NO_DEFAULT_INCLUDES;
use xkbcommon_dl::xkb_keymap_compile_flags::XKB_KEYMAP_COMPILE_NO_FLAGS;
use xkbcommon_dl::xkb_keymap_format::XKB_KEYMAP_FORMAT_TEXT_V1;
use xkbcommon_dl::{xkb_keymap, xkbcommon_handle};

use crate::shell::layout::{Layout, Symbols};

/// An XKB key code is the PC scan code plus this.
pub const KEY_CODE_OFFSET: u8 = 8;

/// The character that a key symbol types.
pub fn character(symbol: u32) -> Option<char> {
    // SAFETY: the function accepts any number.
    let code = unsafe { (xkbcommon_handle().xkb_keysym_to_utf32)(symbol) };
    char::from_u32(code).filter(|_| code != 0)
}

/// The first layout of a keymap in XKB's text format.
pub fn parse(text: &[u8]) -> Option<Layout> {
    let xkb = xkbcommon_handle();
    // SAFETY: the context and the keymap are checked before their use, and not used once released.
    unsafe {
        let context = (xkb.xkb_context_new)(XKB_CONTEXT_NO_DEFAULT_INCLUDES).as_mut()?;
        let keymap = (xkb.xkb_keymap_new_from_buffer)(
            context,
            text.as_ptr().cast(),
            text.len(),
            XKB_KEYMAP_FORMAT_TEXT_V1,
            XKB_KEYMAP_COMPILE_NO_FLAGS,
        );
        (xkb.xkb_context_unref)(context);
        let keymap = keymap.as_mut()?;
        let layout = Layout::from_symbols(|key| {
            let code = u32::from(key.scan_code + KEY_CODE_OFFSET);
            let plain = character_at(keymap, code, 0);
            Symbols {
                in_first_layout: plain,
                plain,
                shifted: character_at(keymap, code, 1),
            }
        });
        (xkb.xkb_keymap_unref)(keymap);
        Some(layout)
    }
}

fn character_at(keymap: &mut xkb_keymap, code: u32, level: u32) -> Option<char> {
    let mut symbols = ptr::null();
    // SAFETY: `symbols` is left null, or points into the keymap.
    let symbol = unsafe {
        (xkbcommon_handle().xkb_keymap_key_get_syms_by_level)(keymap, code, 0, level, &mut symbols);
        *symbols.as_ref()?
    };
    character(symbol)
}
