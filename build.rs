//! Lets the game link on Linux without ALSA's development package, which provides `libasound.so`.

use std::{env, fs, io, path::Path};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=build.rs");
    if env::var("CARGO_CFG_TARGET_OS").is_ok_and(|os| os == "linux") {
        let folder = env::var("OUT_DIR").map_err(io::Error::other)?;
        // A linker script that points to the library that every desktop has.
        let script = "INPUT(libasound.so.2)\n";
        fs::write(Path::new(&folder).join("libasound.so"), script)?;
        println!("cargo::rustc-link-search=native={folder}");
    }
    Ok(())
}
