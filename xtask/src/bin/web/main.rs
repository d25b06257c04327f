//! `cargo web` builds the page in `dist/`, and `cargo web serve` also serves it.

mod catalogue;
mod server;
mod site;
mod template;
mod wasm;

use std::process::ExitCode;

use anyhow::{Context, Result, bail};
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

    let workspace = MetadataCommand::new()
        .other_options(["--filter-platform".into(), wasm::TARGET.into()])
        .exec()?;
    let site = site::assemble(&workspace, wasm::build(&workspace)?)?;
    site::write(&site, &workspace.workspace_root.join("dist"))?;
    println!("dist/ is {} bytes gzipped", site::gzipped_size(&site)?);
    if let Some(port) = port {
        server::serve(&site, port)?;
    }
    Ok(())
}
