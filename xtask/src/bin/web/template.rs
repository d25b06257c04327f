//! Fills in the `{{placeholders}}` of `index.html`, `manifest.json` and `worker.js`.

use anyhow::{Context, Result};

/// Replaces each `{{name}}` in `template` with `value_of(name)`.
pub fn fill(template: &str, value_of: impl Fn(&str) -> Result<String>) -> Result<String> {
    let mut filled = String::new();
    let mut rest = template;
    while let Some((before, placeholder)) = rest.split_once("{{") {
        let (name, after) = placeholder
            .split_once("}}")
            .context("a `{{` is not closed")?;
        filled.push_str(before);
        filled.push_str(&value_of(name)?);
        rest = after;
    }
    filled.push_str(rest);
    Ok(filled)
}

/// Escapes text for an HTML element, or for an attribute in double quotes.
pub fn escape_html(text: &str) -> String {
    text.replace('&', "&amp;")
        .replace('<', "&lt;")
        .replace('>', "&gt;")
        .replace('"', "&quot;")
}

/// Escapes text for the inside of a JSON string.
pub fn escape_json(text: &str) -> String {
    let quoted = serde_json::Value::from(text).to_string();
    quoted[1..quoted.len() - 1].into()
}

#[cfg(test)]
mod tests {
    use anyhow::bail;

    use super::*;

    #[test]
    fn every_placeholder_is_filled_once() {
        let filled = fill("a {{b}} {c} {{d}}", |name| {
            Ok(["{{", name, name, "}}"].concat())
        });
        assert_eq!(filled.unwrap(), "a {{bb}} {c} {{dd}}");
    }

    #[test]
    fn an_unknown_or_unclosed_placeholder_is_an_error() {
        assert!(fill("{{a}}", |name| bail!("no {name}")).is_err());
        assert!(fill("{{a", |_| Ok(String::new())).is_err());
    }

    #[test]
    fn a_translation_cannot_break_its_file() {
        assert_eq!(escape_html(r#"<"a" & b>"#), "&lt;&quot;a&quot; &amp; b&gt;");
        assert_eq!(escape_json("\"a\"\n"), r#"\"a\"\n"#);
    }
}
