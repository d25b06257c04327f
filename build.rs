//! Sets up the linker on Linux.

use std::process::Command;
use std::{env, fs, io, path::Path};

/// The first glibc that can load packed relocations.
const GLIBC_FOR_PACKING: (u32, u32) = (2, 36);

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        provide_alsa()?;
        // Packed relocations make the program 150 KB smaller.
        if env::var("HOST") == env::var("TARGET") && glibc_version() >= Some(GLIBC_FOR_PACKING) {
            println!("cargo::rustc-link-arg-bins=-Wl,-z,pack-relative-relocs");
        }
    }
    Ok(())
}

/// Lets the game link without ALSA's development package, which provides `libasound.so`.
fn provide_alsa() -> io::Result<()> {
    let folder = env::var("OUT_DIR").map_err(io::Error::other)?;
    // A linker script that points to the library that every desktop has.
    let script = "INPUT(libasound.so.2)\n";
    fs::write(Path::new(&folder).join("libasound.so"), script)?;
    println!("cargo::rustc-link-search=native={folder}");
    Ok(())
}

fn glibc_version() -> Option<(u32, u32)> {
    let output = Command::new("getconf").arg("GNU_LIBC_VERSION").output();
    let text = String::from_utf8(output.ok()?.stdout).ok()?;
    let (major, minor) = text.trim().strip_prefix("glibc ")?.split_once('.')?;
    Some((major.parse().ok()?, minor.parse().ok()?))
}
