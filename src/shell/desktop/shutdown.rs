//! Lets a signal or a logout end the game just as closing its window does, with everything stored.

use std::cell::RefCell;
use std::future::poll_fn;
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering::SeqCst};
use std::task::Poll;
use std::time::Duration;

use super::inbox::Inbox;

/// How long the game gets to close by itself. After that it counts as hung.
#[cfg(unix)]
pub const TIME_TO_CLOSE: Duration = Duration::from_secs(10);
/// Windows ends the process five seconds after its console is closed.
#[cfg(windows)]
pub const TIME_TO_CLOSE: Duration = Duration::from_secs(5);

static IS_REQUESTED: AtomicBool = AtomicBool::new(false);

thread_local! {
    /// The game loop, which stores everything when it is dropped.
    static GAME: RefCell<Option<Pin<Box<dyn Future<Output = ()>>>>> = RefCell::default();
}

/// Runs `game` until it ends, the window closes, or a shutdown is asked for.
pub async fn run(game: impl Future<Output = ()> + 'static) {
    GAME.set(Some(Box::pin(game)));
    let _close = CloseOnDrop;
    poll_fn(|context| {
        GAME.with_borrow_mut(|game| match game {
            Some(game) if !IS_REQUESTED.load(SeqCst) => game.as_mut().poll(context),
            _ => Poll::Ready(()),
        })
    })
    .await;
}

/// Asks the game to close, from any thread. Returns whether this is the first request.
pub fn request(inbox: &Inbox) -> bool {
    let is_first = !IS_REQUESTED.swap(true, SeqCst);
    inbox.request_frame();
    is_first
}

/// Closes the game before returning, for when the system is about to end the process. Call it on
/// the window's thread, between frames.
pub fn close_now() {
    drop(GAME.take());
}

struct CloseOnDrop;

impl Drop for CloseOnDrop {
    fn drop(&mut self) {
        close_now();
    }
}
