//! Collects the files of the page, and writes them to `dist/`.

use std::collections::BTreeMap;
use std::fs;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Write;

use anyhow::{Context, Result, bail};
use cargo_metadata::Metadata;
use cargo_metadata::camino::Utf8Path;
use flate2::{Compression, write::GzEncoder};

use crate::catalogue::Catalogue;
use crate::minify;
use crate::template::{self, escape_html, escape_json};

/// The page's files: their contents by file name.
pub type Site = BTreeMap<String, Vec<u8>>;

const IMAGES: [&str; 4] = ["atlas.png", "icon-32.png", "icon-192.png", "icon-512.png"];
/// Scripts by the crate that ships them. They must match the crate's Rust code, so they are copied
/// from the locked version.
const CRATE_SCRIPTS: [(&str, &str); 2] = [("miniquad", "js/gl.js"), ("quad-snd", "js/audio.js")];
pub const SERVICE_WORKER: &str = "worker.js";

/// Copied links lead to `public_address`, or to the page itself if that is empty.
pub fn assemble(workspace: &Metadata, wasm: Vec<u8>, public_address: &str) -> Result<Site> {
    let assets = workspace.workspace_root.join("assets");
    let mut site = Site::new();
    for entry in assets.join("web").read_dir_utf8()? {
        add_file(&mut site, entry?.path())?;
    }
    // The crates' scripts are not modules, so they are added after this list is made.
    let preloads = module_preloads(&site);
    for (name, script) in CRATE_SCRIPTS {
        let package = workspace.packages.iter().find(|p| p.name.as_str() == name);
        let package = package.with_context(|| format!("{name} is not a dependency"))?;
        add_file(&mut site, &package.manifest_path.with_file_name(script))?;
    }
    for image in IMAGES {
        add_file(&mut site, &assets.join(image))?;
    }

    let catalogue = Catalogue::read(&assets.join("text/en.ftl"))?;
    fill_file(&mut site, "index.html", |name| match name {
        "MODULE_PRELOADS" => Ok(preloads.clone()),
        "PUBLIC_ADDRESS" => Ok(escape_html(public_address)),
        "WASM_BYTES" => Ok(wasm.len().to_string()),
        id => Ok(escape_html(&catalogue.message(id)?)),
    })?;
    fill_file(&mut site, "manifest.json", |id| {
        Ok(escape_json(&catalogue.message(id)?))
    })?;
    site.insert("game.wasm".into(), wasm);
    minify::scripts(&mut site)?;
    fill_service_worker(&mut site)?;
    Ok(site)
}

fn add_file(site: &mut Site, path: &Utf8Path) -> Result<()> {
    let name = path.file_name().context("a source has no name")?;
    let contents = fs::read(path).with_context(|| format!("cannot read {path}"))?;
    if site.insert(name.into(), contents).is_some() {
        bail!("the page has two files called {name}");
    }
    Ok(())
}

/// A tag for each module. Without them, each level of imports would cost another round trip.
/// The low priority keeps them from taking every connection before the wasm is requested.
fn module_preloads(site: &Site) -> String {
    let tags: Vec<_> = site
        .keys()
        .filter(|name| name.ends_with(".js") && *name != SERVICE_WORKER)
        .map(|name| format!(r#"<link rel="modulepreload" fetchpriority="low" href="{name}">"#))
        .collect();
    tags.join("\n    ")
}

/// Gives the worker the list of files to cache and their hash, so all of them must be final.
fn fill_service_worker(site: &mut Site) -> Result<()> {
    let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&site);
    let files: Vec<_> = site
        .keys()
        .map(String::as_str)
        .filter(|name| *name != SERVICE_WORKER)
        .collect();
    // Some hosts redirect index.html to its folder, and a redirect cannot be served from a cache.
    let files = files.join(" ").replace("index.html", "./");
    fill_file(site, SERVICE_WORKER, |name| match name {
        "FILES" => Ok(files.clone()),
        "BUILD" => Ok(format!("{hash:016x}")),
        _ => bail!("unknown placeholder `{name}`"),
    })
}

fn fill_file(site: &mut Site, name: &str, value_of: impl Fn(&str) -> Result<String>) -> Result<()> {
    let file = site.get_mut(name).with_context(|| format!("no {name}"))?;
    let filled = template::fill(str::from_utf8(file)?, value_of)
        .with_context(|| format!("cannot fill in {name}"))?;
    *file = filled.into_bytes();
    Ok(())
}

/// Replaces `folder` with the files of `site`.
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
