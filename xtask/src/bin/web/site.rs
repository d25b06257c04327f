//! The files of the page.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Write;

use anyhow::{Context, Result};
use cargo_metadata::Metadata;
use cargo_metadata::camino::{Utf8Path, Utf8PathBuf};
use flate2::{Compression, write::GzEncoder};

use crate::scripts;

/// Contents by file name.
pub type Site = BTreeMap<String, Vec<u8>>;

pub fn assemble(workspace: &Metadata, wasm: Vec<u8>) -> Result<Site> {
    let mut site = assets(workspace)?;
    join_scripts(&mut site, &engine(workspace)?, &wasm)?;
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

/// Pictures, and the sources in `assets/web/`.
fn assets(workspace: &Metadata) -> Result<Site> {
    let assets = workspace.workspace_root.join("assets");
    let mut paths = Vec::from([32, 192, 512].map(|side| assets.join(format!("icon-{side}.png"))));
    paths.push(assets.join("atlas.png"));
    for entry in assets.join("web").read_dir_utf8()? {
        paths.push(entry?.into_path());
    }
    let read = |path: &Utf8PathBuf| {
        let name = path.file_name().context("a source has no name")?;
        Ok((name.into(), fs::read(path).context(path.clone())?))
    };
    paths.iter().map(read).collect()
}

/// These scripts must match the Rust side, so they come from the locked crates.
fn engine(workspace: &Metadata) -> Result<String> {
    let read = |(name, script): (&str, &str)| {
        let package = workspace.packages.iter().find(|p| p.name.as_str() == name);
        let package = package.with_context(|| format!("{name} is not a dependency"))?;
        let path = package.manifest_path.with_file_name(script);
        Ok(fs::read_to_string(&path).context(path)? + "\n")
    };
    let scripts = [("miniquad", "js/gl.js"), ("quad-snd", "js/audio.js")];
    scripts.into_iter().map(read).collect()
}

/// Leaves three scripts: `engine.js`, `main.js` and `worker.js`.
fn join_scripts(site: &mut Site, engine: &str, wasm: &[u8]) -> Result<()> {
    let modules = site.keys().filter(|name| name.ends_with(".js"));
    let modules = Vec::from_iter(modules.cloned());
    let mut take = |name: &str| {
        let script = site.remove(name).with_context(|| format!("no {name}"))?;
        anyhow::Ok(String::from_utf8(script)?)
    };
    let (main, worker) = (take("main.js")?, take("worker.js")?);
    let others = modules.iter().filter_map(|name| take(name).ok());
    let main = scripts::join_modules(&(String::from_iter(others) + &main));
    let engine = scripts::drop_unused(engine, &[&main, &String::from_utf8_lossy(wasm)]);
    for (name, script) in [
        ("engine.js", engine),
        ("main.js", main),
        ("worker.js", worker),
    ] {
        site.insert(name.into(), scripts::compact(&script).into_bytes());
    }
    Ok(())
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
