//! `cargo pack` makes the release files in `target/pack/`. See `docs/releasing.md`.

mod archive;
mod macos;
mod windows;

use std::env::consts::{ARCH, OS};
use std::fs;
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
    let assets = root.join("assets");
    let staging = tempfile::tempdir()?;
    let files = Utf8Path::from_path(staging.path()).context("a path is not UTF-8")?;
    let (system, processor) = platform(options);
    match system {
        "windows" => {
            let program = files.join(format!("{GAME}.exe"));
            windows::add_resources(&build(options)?, &assets, &program)?;
        }
        "macos" => {
            let programs = macos::TARGETS
                .iter()
                .map(|target| build(&[options, &["--target", target]].concat()))
                .collect::<Result<Vec<_>>>()?;
            macos::make_app(&programs, &assets, &version(workspace)?, files)?;
        }
        _ => {
            fs::copy(build(options)?, files.join(GAME))?;
            let launcher = format!("{GAME}.desktop");
            fs::copy(assets.join("desktop").join(&launcher), files.join(launcher))?;
            fs::copy(
                assets.join("icon-512.png"),
                files.join(format!("{GAME}.png")),
            )?;
        }
    }

    let name = release_name(workspace, &format!("{system}-{processor}"))?;
    let folder = Utf8Path::new(&name);
    let mut archive = Archive::default();
    archive.add(files, folder)?;
    for text in ["README.md", "CHANGELOG.md", "LICENSE", "docs"] {
        archive.add(&root.join(text), &folder.join(text))?;
    }
    archive.save(&root.join(OUTPUT_FOLDER), &name)
}

/// The system and the processor that these options of `cargo build` build for.
fn platform<'a>(options: &[&'a str]) -> (&'a str, &'a str) {
    let mut words = options.iter().flat_map(|option| option.split('='));
    match words.find(|word| *word == "--target").and(words.next()) {
        None if OS == "macos" => (OS, "universal"),
        None => (OS, ARCH),
        Some(target) => {
            let mut parts = target.split('-');
            let processor = parts.next().unwrap_or_default();
            (parts.nth(1).unwrap_or_default(), processor)
        }
    }
}

/// Packs `dist/` with `index.html` at the root of the zip, as itch.io requires.
fn pack_web(workspace: &Metadata) -> Result<()> {
    run(Command::new(env!("CARGO")).arg("web"))?;
    let mut archive = Archive::default();
    archive.add(&workspace.workspace_root.join("dist"), "".into())?;
    let name = release_name(workspace, "web")?;
    archive.save(&workspace.workspace_root.join(OUTPUT_FOLDER), &name)
}

fn release_name(workspace: &Metadata, system: &str) -> Result<String> {
    Ok(format!("{GAME}-{}-{system}", version(workspace)?))
}

fn version(workspace: &Metadata) -> Result<String> {
    let game = workspace.root_package().context("the game is missing")?;
    Ok(game.version.to_string())
}

fn run(command: &mut Command) -> Result<()> {
    let status = command.status().with_context(|| format!("{command:?}"))?;
    ensure!(status.success(), "{command:?} failed");
    Ok(())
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
