//! Compiles the game for the browser.

use std::collections::BTreeSet;
use std::process::Command;
use std::{fs, io};

use anyhow::{Result, bail, ensure};
use cargo_metadata::Metadata;
use cargo_metadata::camino::{Utf8Path, Utf8PathBuf};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// The WebAssembly features that rustc uses, which wasm-opt must be told to accept.
const FEATURES: [&str; 5] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];
const OPTIMISATIONS: [&str; 5] = [
    "-Os",
    // Copies of a generic function compress well if they stay whole and lie side by side.
    "--one-caller-inline-max-function-size=20",
    "--reorder-functions-by-name",
    "--strip-debug",
    "--strip-producers",
];

/// Returns the contents of `game.wasm`.
pub fn build(workspace: &Metadata) -> Result<Vec<u8>> {
    let sysroot = sysroot()?;
    ensure!(
        sysroot.join("lib/rustlib").join(TARGET).is_dir(),
        "Rust's wasm target is missing. Add it with: rustup target add {TARGET}"
    );
    let status = Command::new(env!("CARGO"))
        .args(["build", "--package", "grass-snake", "--profile", "web"])
        .args(["--target", TARGET])
        .args(["--config", &remap_paths_config(workspace, &sysroot)])
        // These would override the flags in .cargo/config.toml.
        .env_remove("RUSTFLAGS")
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .status()?;
    ensure!(status.success(), "the game did not compile");
    let folder = workspace.target_directory.join(TARGET).join("web");
    Ok(fs::read(optimise(&folder.join("grass-snake.wasm"))?)?)
}

fn sysroot() -> Result<Utf8PathBuf> {
    let output = Command::new("rustc").arg("--print=sysroot").output()?;
    Ok(String::from_utf8(output.stdout)?.trim().into())
}

/// A cargo setting that removes this computer's folders from the paths in panic messages.
fn remap_paths_config(workspace: &Metadata, sysroot: &Utf8Path) -> String {
    let dependencies = workspace.packages.iter().filter(|p| p.source.is_some());
    let registries = dependencies.filter_map(|package| package.manifest_path.ancestors().nth(2));
    let folders = registries.chain([sysroot, &workspace.workspace_root]);
    let flags = folders.map(|folder| format!("--remap-path-prefix={folder}="));
    let flags = Vec::from_iter(BTreeSet::from_iter(flags));
    format!("target.{TARGET}.rustflags = {flags:?}")
}

/// Runs wasm-opt if it is installed, and returns the path of the file to ship.
fn optimise(wasm: &Utf8Path) -> Result<Utf8PathBuf> {
    let optimised = wasm.with_extension("opt.wasm");
    let status = Command::new("wasm-opt")
        .args(FEATURES)
        .args(OPTIMISATIONS)
        .args([wasm.as_str(), "-o", optimised.as_str()])
        .status();
    match status {
        Ok(status) if status.success() => Ok(optimised),
        Ok(status) => bail!("wasm-opt failed with {status}"),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            eprintln!("wasm-opt (from binaryen) is not installed, so the page is larger");
            Ok(wasm.to_owned())
        }
        Err(error) => Err(error.into()),
    }
}
