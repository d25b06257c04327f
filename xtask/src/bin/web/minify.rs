//! Minifies the page's scripts with esbuild, if that is installed.

use std::io::{self, Write};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, ensure};

use crate::site::{SERVICE_WORKER, Site};

/// Each script stays a file of its own, and keeps the names that it exports or declares globally.
pub fn scripts(site: &mut Site) -> Result<()> {
    // The service worker is small, and its placeholders are filled in afterwards.
    let is_minified = |name: &str| name.ends_with(".js") && name != SERVICE_WORKER;
    for (name, script) in site.iter_mut().filter(|(name, _)| is_minified(name)) {
        let spawned = Command::new("esbuild")
            .args(["--minify", "--log-level=error"])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn();
        let mut esbuild = match spawned {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                eprintln!("esbuild is not installed, so the page is larger");
                return Ok(());
            }
            spawned => spawned?,
        };
        esbuild
            .stdin
            .take()
            .context("esbuild has no input")?
            .write_all(script)?;
        let output = esbuild.wait_with_output()?;
        ensure!(output.status.success(), "esbuild cannot minify {name}");
        *script = output.stdout;
    }
    Ok(())
}
