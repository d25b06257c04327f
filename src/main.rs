#![cfg_attr(not(test), windows_subsystem = "windows")]

#[cfg(not(target_arch = "wasm32"))]
fn main() -> std::process::ExitCode {
    use grass_snake::{cli, shell::desktop};

    #[cfg(windows)]
    desktop::attach_console();
    cli::run(|play| desktop::play(play.level, play.seed, play.record))
}

#[cfg(target_arch = "wasm32")]
fn main() {
    grass_snake::shell::page::play();
}
