//! The files of the page.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Write;

use anyhow::{Context, Result};
use cargo_metadata::Metadata;
use cargo_metadata::camino::{Utf8Path, Utf8PathBuf};
use flate2::{Compression, write::GzEncoder};

/// Contents by file name.
pub type Site = BTreeMap<String, Vec<u8>>;

pub fn assemble(workspace: &Metadata, wasm: Vec<u8>) -> Result<Site> {
    let mut site = Site::new();
    for path in sources(workspace)? {
        let name = path.file_name().context("a source has no name")?;
        site.insert(name.into(), read(&path).context(path.clone())?);
    }
    fill(
        &mut site,
        "index.html",
        "WASM_BYTES",
        &wasm.len().to_string(),
    )?;
    site.insert("game.wasm".into(), wasm);

    let build = BuildHasherDefault::<DefaultHasher>::new().hash_one(&site);
    let files = Vec::from_iter(site.keys().filter(|name| *name != "worker.js").cloned());
    // Some hosts redirect index.html to its folder, and a redirect cannot be served from a cache.
    let files = files.join(" ").replace("index.html", "./");
    fill(&mut site, "worker.js", "FILES", &files)?;
    fill(&mut site, "worker.js", "BUILD", &format!("{build:016x}"))?;
    Ok(site)
}

fn sources(workspace: &Metadata) -> Result<Vec<Utf8PathBuf>> {
    let assets = workspace.workspace_root.join("assets");
    let mut paths = Vec::from([32, 192, 512].map(|side| assets.join(format!("icon-{side}.png"))));
    for entry in assets.join("web").read_dir_utf8()? {
        paths.push(entry?.into_path());
    }
    // These must match the Rust side, so they come from the locked crates.
    for (name, script) in [("miniquad", "js/gl.js"), ("quad-snd", "js/audio.js")] {
        let package = workspace.packages.iter().find(|p| p.name.as_str() == name);
        let package = package.with_context(|| format!("{name} is not a dependency"))?;
        paths.push(package.manifest_path.with_file_name(script));
    }
    Ok(paths)
}

/// Scripts lose their indentation and their lines of comment.
fn read(path: &Utf8Path) -> Result<Vec<u8>> {
    if path.extension() != Some("js") {
        return Ok(fs::read(path)?);
    }
    let is_code = |line: &&str| {
        let is_doc = line.starts_with("/** ") && line.ends_with("*/");
        !(line.is_empty() || line.starts_with("//") || is_doc)
    };
    let script = fs::read_to_string(path)?;
    let lines = Vec::from_iter(script.lines().map(str::trim).filter(is_code));
    Ok(lines.join("\n").into_bytes())
}

fn fill(site: &mut Site, name: &str, blank: &str, value: &str) -> Result<()> {
    let file = site.get_mut(name).with_context(|| format!("no {name}"))?;
    let text = str::from_utf8(file)?.replace(&["{{", blank, "}}"].concat(), value);
    *file = text.into_bytes();
    Ok(())
}

pub fn write(site: &Site, folder: &Utf8Path) -> Result<()> {
    if folder.exists() {
        fs::remove_dir_all(folder)?;
    }
    fs::create_dir(folder)?;
    for (name, contents) in site {
        fs::write(folder.join(name), contents)?;
    }
    Ok(())
}

pub fn gzipped_size(site: &Site) -> Result<usize> {
    let size = |contents: &Vec<u8>| {
        let mut gzip = GzEncoder::new(Vec::new(), Compression::best());
        gzip.write_all(contents)?;
        Ok(gzip.finish()?.len())
    };
    site.values().map(size).sum()
}
