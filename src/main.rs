//! The entry point: the command line and a window on the desktop, or the page in a browser.

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    use grass_snake::{cli, shell::desktop};

    cli::run(|options| desktop::play(options.level, options.seed, options.record))
}

#[cfg(target_arch = "wasm32")]
fn main() {
    grass_snake::shell::page::play();
}
