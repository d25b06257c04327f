//! `cargo pack` makes the release files in `target/pack/`. See `docs/releasing.md`.

mod archive;

use std::env::consts::{ARCH, EXE_SUFFIX, OS};
use std::process::{Command, Stdio};

use anyhow::{Context, Result, bail, ensure};
use cargo_metadata::camino::{Utf8Path, Utf8PathBuf};
use cargo_metadata::{Message, Metadata, MetadataCommand};

use archive::Archive;

const GAME: &str = "grass-snake";
const OUT: &str = "target/pack";

fn main() -> Result<()> {
    let arguments = Vec::from_iter(std::env::args().skip(1));
    let workspace = MetadataCommand::new().no_deps().exec()?;
    match Vec::from_iter(arguments.iter().map(String::as_str))[..] {
        [] => desktop(&workspace, &[]).and_then(|()| web(&workspace)),
        ["desktop", ref options @ ..] => desktop(&workspace, options),
        ["web"] => web(&workspace),
        _ => bail!("usage: cargo pack [desktop [OPTIONS FOR CARGO BUILD] | web]"),
    }
}

/// All in one folder, so that unpacking scatters nothing.
fn desktop(workspace: &Metadata, options: &[&str]) -> Result<()> {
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
    archive.save(&workspace.workspace_root.join(OUT), &name)
}

/// itch.io wants `index.html` at the root.
fn web(workspace: &Metadata) -> Result<()> {
    let status = Command::new(env!("CARGO")).arg("web").status()?;
    ensure!(status.success(), "the page was not built");
    let mut archive = Archive::default();
    archive.add(&workspace.workspace_root.join("dist"), "".into())?;
    let name = release_name(workspace, "web")?;
    archive.save(&workspace.workspace_root.join(OUT), &name)
}

fn release_name(workspace: &Metadata, system: &str) -> Result<String> {
    let game = workspace.root_package().context("the game is missing")?;
    Ok(format!("{GAME}-{}-{system}", game.version))
}

/// Gives the path of the binary.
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
