//! From text to TOML, in bounded memory.

use toml::de::DeTable;
use toml_parser::Source;
use toml_parser::lexer::TokenKind;

use super::error::{Error, line_at, quote};

/// A level with every key has under 300, since a map or a snake's moves is a single one.
const MAX_TOKENS: usize = 10_000;

pub fn unify_line_ends(text: &str) -> String {
    text.trim_start_matches('\u{feff}')
        .replace("\r\n", "\n")
        .replace('\r', "\n")
}

/// The lines that are not blank, trimmed, each with its number from 1.
pub fn filled_lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let lines = (1..).zip(text.lines().map(str::trim));
    lines.filter(|(_, line)| !line.is_empty())
}

/// `text` with spaces for its comments and blank lines, so that every byte keeps its offset.
///
/// The parser spends some 70 bytes on each token, blank lines included. Without this pass, a link
/// of a few kilobytes could make it ask for a gigabyte.
pub fn thin_out(text: &str) -> Result<String, Error> {
    let mut thin = String::with_capacity(text.len());
    let (mut kept, mut line_is_blank) = (0, true);
    for token in Source::new(text).lex() {
        let span = token.span().start()..token.span().end();
        thin.extend(std::iter::repeat_n(' ', span.start - thin.len()));
        match token.kind() {
            TokenKind::Comment => continue,
            TokenKind::Newline | TokenKind::Whitespace if line_is_blank => continue,
            kind => line_is_blank = kind == TokenKind::Newline,
        }
        kept += 1;
        if kept > MAX_TOKENS {
            let message = "expected a level, which has far fewer keys and values than this";
            return Err(Error::at(line_at(text.as_bytes(), span.start), message));
        }
        thin.push_str(&text[span]);
    }
    Ok(thin)
}

pub fn is_toml(text: &str) -> bool {
    let text = unify_line_ends(text);
    thin_out(&text).is_ok_and(|thin| parse(&thin, &text).is_ok())
}

/// Parses `thin`, and points errors at the `text` that it was made from.
pub fn parse<'a>(thin: &'a str, text: &str) -> Result<DeTable<'a>, Error> {
    let document = DeTable::parse(thin).map_err(|error| {
        let Some(span) = error.span() else {
            return Error::new(error.message());
        };
        let line = line_at(text.as_bytes(), span.start.min(text.trim_end().len()));
        let shown = quote(text.lines().nth(line - 1).unwrap_or_default().trim());
        Error::at(
            line,
            format!("not valid TOML at {shown}: {}", error.message()),
        )
    })?;
    Ok(document.into_inner())
}
