//! Draws `assets/atlas.png`, its index `assets/atlas.rs` and the icons. See `docs/art.md`.

#[path = "../../../../src/motion/curve.rs"]
mod curve;
#[path = "../../../../src/view/snake/metrics.rs"]
mod metrics;

mod burrow;
mod campaign;
mod font;
mod ground;
mod head;
mod image;
mod landmarks;
mod logo;
mod menu_pictures;
mod palettes;
mod patterns;
mod picture;
mod pixel_art;
mod portals;
mod scenery;
mod sheet;
mod snake;

use std::{fs, io, path::PathBuf};

use palettes::Palettes;
use sheet::Sheet;

fn main() -> io::Result<()> {
    files().try_for_each(|(path, bytes)| fs::write(path, bytes))
}

/// The path and the contents of every generated file.
fn files() -> impl Iterator<Item = (PathBuf, Vec<u8>)> {
    let palettes = Palettes::load();
    let mut sheet = Sheet::default();
    snake::add(&mut sheet);
    head::add(&mut sheet);
    patterns::add(&mut sheet, &palettes.skins);
    ground::add(&mut sheet);
    scenery::add(&mut sheet);
    pixel_art::add(&mut sheet);
    font::add(&mut sheet);
    logo::add(&mut sheet);
    portals::add(&mut sheet);
    burrow::add(&mut sheet);
    campaign::add(&mut sheet);
    landmarks::add(&mut sheet);
    menu_pictures::add(&mut sheet);
    let (atlas, index) = sheet.pack(&palettes);

    let icons = [32, 192, 512].map(|side| {
        let icon = palettes.colour(&logo::icon().enlarged(side / logo::ICON_SIDE));
        (format!("icon-{side}.png"), icon.to_png())
    });
    let assets = PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../assets");
    [
        ("atlas.png".into(), atlas.to_png()),
        ("atlas.rs".into(), index.into_bytes()),
    ]
    .into_iter()
    .chain(icons)
    .map(move |(name, bytes)| (assets.join(name), bytes))
}

#[test]
fn the_atlas_is_fresh() {
    for (path, bytes) in files() {
        let fresh = fs::read(&path).is_ok_and(|stored| stored == bytes);
        assert!(fresh, "{} is stale: run `cargo atlas`", path.display());
    }
}
