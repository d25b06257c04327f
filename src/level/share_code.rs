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
/// A message may have a few tags like `#snake`, or a few long words, before its code.
const MAX_FALSE_STARTS: usize = 8;
/// About two in five characters of a code are capitals. In words and names, far fewer are.
const CHARACTERS_PER_CAPITAL: usize = 5;
/// How many bytes of a damaged code must unpack to text for it to be known as one of ours.
const RECOGNISED_BYTES: usize = 10;
/// The words after a code are decoded with it, so their last bits can be anything.
const BASE64: GeneralPurpose =
    GeneralPurpose::new(&URL_SAFE, NO_PAD.with_decode_allow_trailing_bits(true));

/// The share code of the file with this text.
pub fn pack(text: &str) -> String {
    if text.len() < QUICK_FROM_BYTES {
        compress(text, BEST_COMPRESSION)
    } else {
        pack_quickly(text)
    }
}

/// Like [`pack`], but the code of a long game is a third longer and takes a tenth of the time.
pub fn pack_quickly(text: &str) -> String {
    compress(text, QUICK_COMPRESSION)
}

fn compress(text: &str, effort: i32) -> String {
    // Moves have few symbols, so they do best in a block of their own and without short matches.
    let (level, moves) = text.split_at(text.find("\nmoves = ").unwrap_or(0));
    let strategy = CompressionStrategy::Filtered as i32;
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
    let long_words = message
        .split(|c| !is_code_character(c))
        .filter(|word| word.len() >= SHORTEST_CODE)
        .take(MAX_FALSE_STARTS);
    let bare_codes = long_words.filter_map(|word| Some(&message[message.find(word)?..]));
    let after_hashes = message.split('#').skip(1).take(MAX_FALSE_STARTS);
    let mut is_damaged = looks_like_code_or_link(message);
    for start in after_hashes.chain(bare_codes).chain([message]) {
        let bytes = match decompress_to_vec_with_limit(&packed_bytes(start), MAX_BYTES + 1) {
            Ok(bytes) => bytes,
            Err(error) if error.status == TINFLStatus::HasMoreOutput => {
                return Err(Cause::TooLarge.into());
            }
            Err(error) => {
                is_damaged |= starts_like_file(&error.output);
                continue;
            }
        };
        check_size(bytes.len())?;
        is_damaged |= starts_like_file(&bytes);
        // Deflate has no checksum, so damage often shows only in what comes out.
        if let Ok(text) = String::from_utf8(bytes)
            && text.contains('=')
            && file::is_toml(&text)
        {
            return Ok(text);
        }
    }
    if is_damaged {
        Err(Cause::DamagedCode.into())
    } else {
        Err(Cause::NoLevel.into())
    }
}

/// The bytes of the code that `text` starts with. Deflate marks its own end, so any words may follow.
fn packed_bytes(text: &str) -> Vec<u8> {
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
    BASE64.decode(code).unwrap_or_default()
}

/// Whether unpacking gave the start of a text, which a word that is no code all but never does.
fn starts_like_file(bytes: &[u8]) -> bool {
    let is_text = |byte: &u8| byte.is_ascii_graphic() || byte.is_ascii_whitespace();
    let start = bytes.get(..RECOGNISED_BYTES);
    start.is_some_and(|start| start.iter().all(is_text) && start.contains(&b'='))
}

/// Whether `message` starts with something like a code, or has a link that ends in one.
fn looks_like_code_or_link(message: &str) -> bool {
    let mut words = (0..).zip(message.split_whitespace());
    words.any(|(index, word)| match word.split_once('#') {
        Some((address, fragment)) if address.contains("://") => {
            let code = leading_code(fragment);
            // A short fragment is more likely a page's heading, unless the link leads the message.
            let is_cut_short = index == 0 && (code.len() < 3 || has_many_capitals(code));
            is_cut_short || looks_like_code(code)
        }
        _ => index == 0 && looks_like_code(leading_code(word)),
    })
}

fn leading_code(word: &str) -> &str {
    word.split(|c| !is_code_character(c)).next().unwrap_or(word)
}

fn looks_like_code(word: &str) -> bool {
    word.len() >= SHORTEST_CODE && word.contains(char::is_lowercase) && has_many_capitals(word)
}

fn has_many_capitals(word: &str) -> bool {
    word.matches(char::is_uppercase).count() * CHARACTERS_PER_CAPITAL >= word.len()
}

fn is_code_character(character: char) -> bool {
    character.is_ascii_alphanumeric() || matches!(character, '-' | '_')
}
