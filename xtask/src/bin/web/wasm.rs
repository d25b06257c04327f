//! Compiles the game for the browser.

use std::collections::BTreeSet;
use std::process::Command;
use std::{fs, io};

use anyhow::{Result, bail, ensure};
use cargo_metadata::Metadata;
use cargo_metadata::camino::{Utf8Path, Utf8PathBuf};

pub const TARGET: &str = "wasm32-unknown-unknown";
/// What rustc emits.
const FEATURES: [&str; 5] = [
    "--enable-bulk-memory",
    "--enable-multivalue",
    "--enable-nontrapping-float-to-int",
    "--enable-reference-types",
    "--enable-sign-ext",
];
/// What gzips smallest: like functions side by side, and not merged into their callers.
const PASSES: [&str; 8] = [
    "--one-caller-inline-max-function-size=0",
    "--flatten",
    "--rereloop",
    "-Oz",
    "-Oz",
    "--reorder-functions-by-name",
    "--strip-debug",
    "--strip-producers",
];

pub fn build(workspace: &Metadata) -> Result<Vec<u8>> {
    let sysroot = sysroot()?;
    ensure!(
        sysroot.join("lib/rustlib").join(TARGET).is_dir(),
        "Rust's wasm target is missing. Add it with: rustup target add {TARGET}"
    );
    let status = Command::new(env!("CARGO"))
        .args(["build", "--package", "grass-snake", "--profile", "web"])
        .args(["--target", TARGET])
        .args(["--config", &hide_folders(workspace, &sysroot)])
        // These would override the flags in .cargo/config.toml.
        .env_remove("RUSTFLAGS")
        .env_remove("CARGO_ENCODED_RUSTFLAGS")
        .status()?;
    ensure!(status.success(), "the game did not compile");
    let folder = workspace.target_directory.join(TARGET).join("web");
    Ok(fs::read(shrink(&folder.join("grass-snake.wasm"))?)?)
}

fn sysroot() -> Result<Utf8PathBuf> {
    let output = Command::new("rustc").arg("--print=sysroot").output()?;
    Ok(String::from_utf8(output.stdout)?.trim().into())
}

/// Panic messages name source files, which must not give away the builder's folders.
fn hide_folders(workspace: &Metadata, sysroot: &Utf8Path) -> String {
    let dependencies = workspace.packages.iter().filter(|p| p.source.is_some());
    let registries = dependencies.filter_map(|package| package.manifest_path.ancestors().nth(2));
    let folders = registries.chain([sysroot, &workspace.workspace_root]);
    let flags = folders.map(|folder| format!("--remap-path-prefix={folder}="));
    let flags = Vec::from_iter(BTreeSet::from_iter(flags));
    format!("target.{TARGET}.rustflags = {flags:?}")
}

fn shrink(wasm: &Utf8Path) -> Result<Utf8PathBuf> {
    let small = wasm.with_extension("small.wasm");
    let status = Command::new("wasm-opt")
        .args(FEATURES)
        .args(PASSES)
        .args([wasm.as_str(), "-o", small.as_str()])
        .status();
    match status {
        Ok(status) if status.success() => Ok(small),
        Ok(status) => bail!("wasm-opt failed with {status}"),
        Err(error) if error.kind() == io::ErrorKind::NotFound => {
            eprintln!("wasm-opt (from binaryen) is not installed, so the page is larger");
            Ok(wasm.to_owned())
        }
        Err(error) => Err(error.into()),
    }
}
