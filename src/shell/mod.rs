//! The platform: window, sound device and page.

pub mod speaker;
