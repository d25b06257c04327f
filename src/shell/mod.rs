//! The platform: window, sound device and page.
