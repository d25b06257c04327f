//! Gives the Windows program its icon and its manifest. Doing that after linking needs no resource
//! compiler.

use std::fs::{self, File};

use anyhow::Result;
use cargo_metadata::camino::Utf8Path;
use editpe::Image;
use ico::{IconDir, IconDirEntry, IconImage, ResourceType};

/// Copies `program` to `destination`, with the resources from `assets`.
pub fn add_resources(program: &Utf8Path, assets: &Utf8Path, destination: &Utf8Path) -> Result<()> {
    let mut image = Image::parse_file(program)?;
    let mut resources = image.resource_directory().cloned().unwrap_or_default();
    resources.set_main_icon(icon(assets)?)?;
    let manifest = fs::read_to_string(assets.join("desktop/grass-snake.manifest"))?;
    resources.set_manifest(&manifest)?;
    image.set_resource_directory(resources)?;
    Ok(image.write_file(destination)?)
}

fn icon(assets: &Utf8Path) -> Result<Vec<u8>> {
    let mut icon = IconDir::new(ResourceType::Icon);
    for name in ["icon-32.png", "icon-192.png"] {
        let picture = read_picture(&assets.join(name))?;
        icon.add_entry(IconDirEntry::encode(&picture)?);
    }
    let mut bytes = Vec::new();
    icon.write(&mut bytes)?;
    Ok(bytes)
}

/// The icons have palettes, which `IconImage::read_png` refuses.
fn read_picture(path: &Utf8Path) -> Result<IconImage> {
    let mut decoder = png::Decoder::new(File::open(path)?);
    decoder.set_transformations(png::Transformations::ALPHA);
    let mut reader = decoder.read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size()];
    let frame = reader.next_frame(&mut pixels)?;
    Ok(IconImage::from_rgba_data(frame.width, frame.height, pixels))
}
