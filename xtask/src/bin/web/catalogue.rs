//! Reads the message catalogue, for the texts that the page shows before the game has loaded.

use std::fs;

use anyhow::{Context, Result, anyhow, ensure};
use cargo_metadata::camino::Utf8Path;
use fluent_bundle::{FluentArgs, FluentBundle, FluentResource};

/// The messages of one `.ftl` file.
pub struct Catalogue {
    bundle: FluentBundle<FluentResource>,
}

impl Catalogue {
    pub fn read(path: &Utf8Path) -> Result<Self> {
        let mut bundle = FluentBundle::new(vec!["en".parse()?]);
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(fs::read_to_string(path)?)
            .map_err(|(_, errors)| anyhow!("{path} is not valid Fluent: {errors:?}"))?;
        bundle
            .add_resource(resource)
            .map_err(|errors| anyhow!("{path} repeats a message: {errors:?}"))?;
        Ok(Self { bundle })
    }

    /// The text of a message. Its argument `$reason` becomes `{reason}`, which `main.js` replaces.
    pub fn message(&self, id: &str) -> Result<String> {
        let pattern = self
            .bundle
            .get_message(id)
            .and_then(|message| message.value())
            .with_context(|| format!("the catalogue has no message `{id}`"))?;
        let arguments = FluentArgs::from_iter([("reason", "{reason}")]);
        let mut errors = Vec::new();
        let text = self
            .bundle
            .format_pattern(pattern, Some(&arguments), &mut errors);
        ensure!(errors.is_empty(), "cannot format `{id}`: {errors:?}");
        Ok(text.into_owned())
    }
}
