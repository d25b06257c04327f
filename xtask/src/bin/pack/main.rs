//! `cargo pack` makes the release files in `target/pack/`. See `docs/releasing.md`.

mod archive;

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::camino::{Utf8Path, Utf8PathBuf};
use cargo_metadata::{Message, Metadata, MetadataCommand};

use archive::Archive;

const GAME: &str = "grass-snake";
const OUTPUT_FOLDER: &str = "target/pack";

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let workspace = MetadataCommand::new().no_deps().exec()?;
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        [] => pack_desktop(&workspace, &[]).and_then(|()| pack_web(&workspace)),
        ["desktop", ref options @ ..] => pack_desktop(&workspace, options),
        ["web"] => pack_web(&workspace),
        _ => bail!("usage: cargo pack [desktop [OPTIONS FOR CARGO BUILD] | web]"),
    }
}

/// Packs the program and its documents inside one folder, so that unpacking scatters no files.
fn pack_desktop(workspace: &Metadata, options: &[&str]) -> Result<()> {
    let root = &workspace.workspace_root;
    let name = release_name(workspace, &format!("{OS}-{ARCH}"))?;
    let folder = Utf8Path::new(&name);
    let binary = build(options)?;

    let mut archive = Archive::default();
    archive.add_program(&binary, &folder.join(format!("{GAME}{EXE_SUFFIX}")))?;
    for text in ["README.md", "CHANGELOG.md", "LICENSE", "docs"] {
        archive.add(&root.join(text), &folder.join(text))?;
    }
    let icon = root.join("assets/icon-512.png");
    archive.add(&icon, &folder.join(format!("{GAME}.png")))?;
    if OS == "linux" {
        let entry = format!("{GAME}.desktop");
        archive.add(
            &root.join("assets/desktop").join(&entry),
            &folder.join(entry),
        )?;
    }
    archive.save(&workspace.workspace_root.join(OUTPUT_FOLDER), &name)
}

/// Packs `dist/` with `index.html` at the root of the zip, as itch.io requires.
fn pack_web(workspace: &Metadata) -> Result<()> {
    let status = Command::new(env!("CARGO")).arg("web").status()?;
    ensure!(status.success(), "the page was not built");
    let mut archive = Archive::default();
    archive.add(&workspace.workspace_root.join("dist"), "".into())?;
    let name = release_name(workspace, "web")?;
    archive.save(&workspace.workspace_root.join(OUTPUT_FOLDER), &name)
}

fn release_name(workspace: &Metadata, system: &str) -> Result<String> {
    let game = workspace.root_package().context("the game is missing")?;
    Ok(format!("{GAME}-{}-{system}", game.version))
}

/// Builds the release binary, and returns its path.
fn build(options: &[&str]) -> Result<Utf8PathBuf> {
    let output = Command::new(env!("CARGO"))
        .args(["build", "--release", "--locked", "--package", GAME])
        .arg("--message-format=json-render-diagnostics")
        .args(options)
        .stderr(Stdio::inherit())
        .output()?;
    ensure!(output.status.success(), "the game did not compile");
    let binary = Message::parse_stream(&output.stdout[..]).find_map(|message| match message {
        Ok(Message::CompilerArtifact(artifact)) => artifact.executable,
        _ => None,
    });
    binary.context("cargo built no program")
}
