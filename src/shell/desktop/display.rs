//! Chooses between X11 and Wayland, and reports in one line when no window can be opened.

use std::{env, panic, process};

use macroquad::miniquad::conf::LinuxBackend;

#[cfg(target_os = "linux")]
pub fn backend() -> Result<LinuxBackend, String> {
    use std::os::unix::net::UnixStream;
    use std::path::PathBuf;

    let variable = |name| env::var_os(name).filter(|value| !value.is_empty());
    if variable("DISPLAY").is_some() {
        return Ok(LinuxBackend::X11Only);
    }
    let name = variable("WAYLAND_DISPLAY")
        .ok_or("no display to play on: neither DISPLAY nor WAYLAND_DISPLAY is set")?;
    let socket = PathBuf::from(variable("XDG_RUNTIME_DIR").unwrap_or_default()).join(name);
    UnixStream::connect(&socket)
        .map(|_| LinuxBackend::WaylandOnly)
        .map_err(|error| format!("cannot reach the display {}: {error}", socket.display()))
}

#[cfg(not(target_os = "linux"))]
pub fn backend() -> Result<LinuxBackend, String> {
    Ok(LinuxBackend::default())
}

/// Miniquad panics when it cannot open a window. Until the returned function is called, any panic
/// is printed as a failure to open the window, and ends the program.
pub fn report_failure_to_open() -> impl FnOnce() {
    let previous_hook = panic::take_hook();
    panic::set_hook(Box::new(|info| {
        let payload = info.payload();
        let cause = (payload.downcast_ref::<&str>().copied())
            .or(payload.downcast_ref::<String>().map(String::as_str))
            .and_then(|message| message.lines().next())
            .unwrap_or_default();
        let name = env::var("DISPLAY").map_or(String::new(), |name| format!(" {name}"));
        eprintln!("error: cannot open a window on the display{name}: {cause}");
        process::exit(1);
    }));
    move || panic::set_hook(previous_hook)
}
