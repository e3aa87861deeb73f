//! What only Windows needs.

use std::cell::RefCell;
use std::ffi::{OsString, c_void};
use std::os::windows::ffi::OsStringExt;
use std::path::PathBuf;

use ggez::winit::raw_window_handle::{HasWindowHandle, RawWindowHandle};
use windows_sys::Win32::UI::Shell::{DragAcceptFiles, DragFinish, DragQueryFileW};
use windows_sys::Win32::UI::WindowsAndMessaging::{MSG, WM_DROPFILES};

use crate::store::Name;
use crate::ui::Input;

thread_local!(static DROPPED: RefCell<Option<PathBuf>> = const { RefCell::new(None) });

/// ggez turns the usual way of dropping files off, so the window takes them the older way.
pub fn accept_dropped_files(window: &ggez::winit::window::Window) {
    if let Ok(RawWindowHandle::Win32(handle)) = window.window_handle().map(|handle| handle.as_raw())
    {
        // SAFETY: the handle is that of a window that is open.
        unsafe { DragAcceptFiles(handle.hwnd.get() as _, 1) };
    }
}

/// Sees every message before the window does. Returns whether it has dealt with it.
pub fn notice_drop(message: *const c_void) -> bool {
    /// The longest that Windows allows.
    const LONGEST_PATH: usize = 32_768;
    // SAFETY: the event loop passes a message that lives for this call.
    let message = unsafe { &*message.cast::<MSG>() };
    if message.message == WM_DROPFILES {
        let mut path = vec![0; LONGEST_PATH];
        // SAFETY: this message's parameter is a drop that is ours to finish, and the buffer is as long as we say.
        let length = unsafe {
            let length =
                DragQueryFileW(message.wParam as _, 0, path.as_mut_ptr(), LONGEST_PATH as u32);
            DragFinish(message.wParam as _);
            length
        };
        DROPPED.set(Some(OsString::from_wide(&path[..length as usize]).into()));
    }
    message.message == WM_DROPFILES
}

pub fn take_dropped() -> Option<Input> {
    DROPPED.take().map(|path| Input::Dropped(Name::Outside(path)))
}
