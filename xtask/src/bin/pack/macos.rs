//! Makes the macOS application bundle.

use std::fs::{self, File};
use std::io::BufReader;
use std::process::Command;

use anyhow::Result;
use cargo_metadata::camino::{Utf8Path, Utf8PathBuf};
use icns::{IconFamily, Image};

use crate::{GAME, run};

pub const TARGETS: [&str; 2] = ["aarch64-apple-darwin", "x86_64-apple-darwin"];

/// Joins the programs for both processors into one bundle in `folder`, and signs it.
pub fn make_app(
    programs: &[Utf8PathBuf],
    assets: &Utf8Path,
    version: &str,
    folder: &Utf8Path,
) -> Result<()> {
    let app = folder.join("Grass Snake.app");
    let program = write_bundle(&app, assets, version)?;
    let mut join = Command::new("lipo");
    run(join
        .arg("-create")
        .args(programs)
        .arg("-output")
        .arg(program))?;
    // macOS calls a bundle damaged if only its program is signed. "-" needs no certificate.
    let mut sign = Command::new("codesign");
    run(sign.args(["--force", "--sign", "-"]).arg(app))
}

/// Writes all of the bundle but its program, and returns where that belongs.
fn write_bundle(app: &Utf8Path, assets: &Utf8Path, version: &str) -> Result<Utf8PathBuf> {
    let contents = app.join("Contents");
    fs::create_dir_all(contents.join("MacOS"))?;
    fs::create_dir_all(contents.join("Resources"))?;
    let info = fs::read_to_string(assets.join("desktop/Info.plist"))?;
    fs::write(
        contents.join("Info.plist"),
        info.replace("{version}", version),
    )?;

    let mut icon = IconFamily::new();
    for name in ["icon-32.png", "icon-512.png"] {
        let file = BufReader::new(File::open(assets.join(name))?);
        icon.add_icon(&Image::read_png(file)?)?;
    }
    icon.write(File::create(
        contents.join(format!("Resources/{GAME}.icns")),
    )?)?;
    Ok(contents.join("MacOS").join(GAME))
}

#[cfg(test)]
mod tests {
    use icns::IconType;

    use super::*;

    #[test]
    fn the_bundle_holds_what_its_property_list_names() {
        let folder = tempfile::tempdir().unwrap();
        let app = Utf8Path::from_path(folder.path()).unwrap();
        let assets = Utf8Path::new(env!("CARGO_MANIFEST_DIR")).join("../assets");
        let program = write_bundle(app, &assets, "1.2.3").unwrap();

        let info = plist::Value::from_file(app.join("Contents/Info.plist")).unwrap();
        let field = |key| info.as_dictionary().unwrap()[key].as_string().unwrap();
        assert_eq!(field("CFBundlePackageType"), "APPL");
        assert_eq!(field("CFBundleShortVersionString"), "1.2.3");
        let programs = app.join("Contents/MacOS");
        assert!(programs.is_dir());
        assert_eq!(program, programs.join(field("CFBundleExecutable")));

        let resources = app.join("Contents/Resources");
        let icon = File::open(resources.join(field("CFBundleIconFile"))).unwrap();
        let icon = IconFamily::read(icon).unwrap();
        let largest = icon.get_icon_with_type(IconType::RGBA32_512x512).unwrap();
        assert_eq!(largest.width(), 512);
    }
}
