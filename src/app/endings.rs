//! The ways that a game is ended from outside, each of which must save it first.

use std::rc::Rc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Duration;

pub const DISPLAY_LOST: &str = "the display was lost";

static SIGNALLED: AtomicBool = AtomicBool::new(false);

pub fn was_signalled() -> bool {
    SIGNALLED.load(Ordering::Relaxed)
}

/// For Ctrl-C, a request to terminate and a terminal that closes.
pub fn on_signal(wake: impl Fn() + Send + 'static) {
    /// A disk that hangs must not make the game impossible to stop.
    const PATIENCE: Duration = Duration::from_secs(10);
    // What the game was started ignoring, as `nohup` has it do, it goes on ignoring.
    #[cfg(unix)]
    // SAFETY: ignoring a signal runs no code.
    let ignore = |signal| unsafe { libc::signal(signal, libc::SIG_IGN) } == libc::SIG_IGN;
    #[cfg(unix)]
    let ignored: Vec<_> =
        [libc::SIGINT, libc::SIGHUP].into_iter().filter(|&signal| ignore(signal)).collect();
    let _ = ctrlc::set_handler(move || {
        SIGNALLED.store(true, Ordering::Relaxed);
        wake();
        std::thread::sleep(PATIENCE);
        std::process::exit(2);
    });
    #[cfg(unix)]
    for signal in ignored {
        ignore(signal);
    }
}

/// Xlib ends the process from inside whichever call finds the connection gone.
#[cfg(target_os = "linux")]
pub fn on_display_loss(save: Rc<dyn Fn()>, print_error: fn(anyhow::Error)) {
    use std::cell::Cell;

    thread_local!(static LAST_WORDS: Cell<Option<Box<dyn FnOnce()>>> = const { Cell::new(None) });

    unsafe extern "C" fn lost(_: *mut x11_dl::xlib::Display) -> libc::c_int {
        if let Some(last_words) = LAST_WORDS.take() {
            last_words();
        }
        // SAFETY: it only ends the process, and without the drivers' exit handlers, which need the display.
        unsafe { libc::_exit(2) }
    }

    LAST_WORDS.set(Some(Box::new(move || {
        save();
        print_error(anyhow::anyhow!(DISPLAY_LOST));
    })));
    if let Ok(xlib) = x11_dl::xlib::Xlib::open() {
        // SAFETY: the handler has the type that Xlib asks for, and never returns.
        unsafe { (xlib.XSetIOErrorHandler)(Some(lost)) };
    }
}

#[cfg(not(target_os = "linux"))]
pub fn on_display_loss(_: Rc<dyn Fn()>, _: fn(anyhow::Error)) {}
