//! Share codes: a file packed with raw deflate and written as base64url.

use base64::Engine;
use base64::alphabet::URL_SAFE;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use miniz_oxide::deflate::core::{
    CompressionStrategy, CompressorOxide, TDEFLFlush, compress_to_output,
    create_comp_flags_from_zip_params,
};
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_with_limit};

use super::limits::check_size;
use super::{Cause, Error, MAX_BYTES, file};

/// No level packs into fewer characters.
const SHORTEST_CODE: usize = 16;
const BEST_COMPRESSION: i32 = 9;
/// The best compression takes seconds for a large map or a long game, which no link would hold anyway.
const QUICK_COMPRESSION: i32 = 2;
const QUICK_FROM_BYTES: usize = 1 << 16;
/// A negative window size is how zlib's interface asks for raw deflate.
const RAW_DEFLATE: i32 = -15;
/// A message may have a few tags like `#snake` before its link.
const MAX_HASHES: usize = 8;
/// The words after a code are decoded with it, so their last bits can be anything.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

/// The share code of the file with this text.
pub fn pack(text: &str) -> String {
    // Moves have few symbols, so they do best in a block of their own and without short matches.
    let (level, moves) = text.split_at(text.find("\nmoves = ").unwrap_or(0));
    let strategy = CompressionStrategy::Filtered as i32;
    let effort = if text.len() < QUICK_FROM_BYTES {
        BEST_COMPRESSION
    } else {
        QUICK_COMPRESSION
    };
    let flags = create_comp_flags_from_zip_params(effort, RAW_DEFLATE, strategy);
    let mut compressor = Box::new(CompressorOxide::new(flags));
    let mut packed = Vec::new();
    for (part, flush) in [(level, TDEFLFlush::Sync), (moves, TDEFLFlush::Finish)] {
        if !part.is_empty() {
            compress_to_output(&mut compressor, part.as_bytes(), flush, |bytes| {
                packed.extend_from_slice(bytes);
                true
            });
        }
    }
    BASE64.encode(packed)
}

/// The text of the file in a code or a link, even one that is wrapped or in the middle of a message.
pub fn unpack(message: &str) -> Result<String, Error> {
    check_size(message.len())?;
    let long_word = message
        .split(|c| !is_code_character(c))
        .find(|word| word.len() >= SHORTEST_CODE);
    let bare_code = long_word.and_then(|word| Some(&message[message.find(word)?..]));
    let after_hashes = message.split('#').skip(1).take(MAX_HASHES);
    for start in after_hashes.chain(bare_code).chain([message]) {
        if let Some(text) = unpack_start(start)? {
            return Ok(text);
        }
    }
    let is_link = message.contains("://") && message.contains('#');
    if is_link || bare_code.is_some() {
        Err(Cause::DamagedCode.into())
    } else {
        Err(Cause::NoLevel.into())
    }
}

/// The file in the code that `text` starts with. Deflate marks its own end, so any words may follow.
fn unpack_start(text: &str) -> Result<Option<String>, Error> {
    // A browser's address bar escapes spaces, and mail puts `>` before the lines that it quotes.
    let mut code: String = text
        .split("%20")
        .flat_map(str::chars)
        .filter(|&c| !c.is_whitespace() && !matches!(c, '>' | '\u{ad}' | '\u{200b}'))
        .take_while(|&c| is_code_character(c))
        .collect();
    // In base64, one character left over is less than a byte.
    if code.len() % 4 == 1 {
        code.pop();
    }
    let packed = BASE64.decode(code).unwrap_or_default();
    match decompress_to_vec_with_limit(&packed, MAX_BYTES + 1) {
        Ok(bytes) => {
            check_size(bytes.len())?;
            // Deflate has no checksum, so damage often shows only in what comes out.
            Ok(String::from_utf8(bytes)
                .ok()
                .filter(|text| !text.is_empty() && file::is_toml(text)))
        }
        Err(error) if error.status == TINFLStatus::HasMoreOutput => Err(Cause::TooLarge.into()),
        Err(_) => Ok(None),
    }
}

fn is_code_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '-' | '_')
}
