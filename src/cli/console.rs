//! Windows gives a program with a window no console, even when it is started from one.

use windows_sys::Win32::System::Console::{
    ATTACH_PARENT_PROCESS, AttachConsole, GetStdHandle, STD_ERROR_HANDLE,
};
use windows_sys::Win32::UI::WindowsAndMessaging::{MB_ICONERROR, MessageBoxW};

/// Output that is redirected stays so.
pub fn join_terminal() {
    // SAFETY: it takes no pointer, and fails harmlessly with no terminal.
    unsafe { AttachConsole(ATTACH_PARENT_PROCESS) };
}

/// For an error that ends the game, when there is nowhere to print it.
pub fn show_if_unseen(message: &str) {
    let wide = |text: &str| text.encode_utf16().chain([0]).collect::<Vec<_>>();
    // SAFETY: both texts end in a zero and outlive the call.
    unsafe {
        if GetStdHandle(STD_ERROR_HANDLE).is_null() {
            MessageBoxW(
                std::ptr::null_mut(),
                wide(message).as_ptr(),
                wide("Deadweight").as_ptr(),
                MB_ICONERROR,
            );
        }
    }
}
