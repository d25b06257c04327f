//! Share codes: a file packed with raw deflate and written as base64url.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use miniz_oxide::deflate::compress_to_vec;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::error::{Error, quote};
use super::{MAX_BYTES, decode};

const BEST_COMPRESSION: u8 = 9;
/// What a sentence or a chat program may leave round a link.
const PUNCTUATION: &[char] = &[
    '.', ',', ';', ':', '!', '?', '(', ')', '<', '>', '"', '\'', '=',
];

pub fn pack(text: &str) -> String {
    URL_SAFE_NO_PAD.encode(compress_to_vec(text.as_bytes(), BEST_COMPRESSION))
}

/// The text of the file in a code or a link, even one that was wrapped over lines.
pub fn unpack(code_or_link: &str) -> Result<String, Error> {
    let code = code_or_link.rsplit('#').next().unwrap_or_default();
    let code: String = code.split_whitespace().collect();
    let code = code.trim_matches(PUNCTUATION);
    if code.is_empty() || code.contains("://") {
        return Err(Error::new(
            "expected a share code, or a link with `#` and a code at its end",
        ));
    }
    if let Some(stray) = code
        .matches(|c: char| !c.is_ascii_alphanumeric() && c != '-' && c != '_')
        .next()
    {
        let stray = quote(stray);
        return Err(Error::new(format!(
            "unexpected {stray} in the share code; expected letters, digits, - and _"
        )));
    }
    let damaged = || Error::new("the share code is cut off or damaged; copy all of it again");
    let packed = URL_SAFE_NO_PAD.decode(code).map_err(|_| damaged())?;
    match decompress_to_vec_with_limit(&packed, MAX_BYTES + 1) {
        Ok(bytes) => decode(bytes),
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Error::too_large()),
        Err(_) => Err(damaged()),
    }
}
