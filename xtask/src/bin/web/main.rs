//! `cargo web` builds the page in `dist/`, and `cargo web serve` also serves it.

mod catalogue;
mod minify;
mod server;
mod site;
mod template;
mod wasm;

use std::process::ExitCode;

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::MetadataCommand;

const DEFAULT_PORT: u16 = 8080;

fn main() -> ExitCode {
    let Err(error) = run() else {
        return ExitCode::SUCCESS;
    };
    eprintln!("error: {error:#}");
    ExitCode::FAILURE
}

fn run() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let port = match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        [] => None,
        ["serve"] => Some(DEFAULT_PORT),
        ["serve", port] => Some(port.parse().context("a port is a number up to 65535")?),
        _ => bail!("usage: cargo web [serve [PORT]]"),
    };

    let public_address = std::env::var("GRASS_SNAKE_PAGE").unwrap_or_default();
    check_public_address(&public_address)?;

    let workspace = MetadataCommand::new()
        .other_options(["--filter-platform".into(), wasm::TARGET.into()])
        .exec()?;
    let site = site::assemble(&workspace, wasm::build(&workspace)?, &public_address)?;
    site::write(&site, &workspace.workspace_root.join("dist"))?;
    println!("dist/ is {} bytes gzipped", site::gzipped_size(&site)?);
    if let Some(port) = port {
        server::serve(&site, port)?;
    }
    Ok(())
}

/// A link is the address with `#CODE` added, so the address must be whole and have no fragment.
fn check_public_address(address: &str) -> Result<()> {
    let is_absolute = address.starts_with("https://") || address.starts_with("http://");
    ensure!(
        address.is_empty() || (is_absolute && !address.contains(['#', ' '])),
        "GRASS_SNAKE_PAGE must start with https:// or http:// and have no # or space: {address}"
    );
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_public_address_that_makes_broken_links_is_refused() {
        for address in ["", "https://example.org/snake/"] {
            assert!(check_public_address(address).is_ok(), "{address}");
        }
        for address in ["example.org", "https://example.org/#play"] {
            assert!(check_public_address(address).is_err(), "{address}");
        }
    }
}
