//! The desktop's clipboard. Reading it means asking another program, so it has a thread of its own.

use std::sync::mpsc::{Receiver, Sender, channel};

use ggez::winit::event_loop::EventLoop;

enum Order {
    Copy(String),
    Paste,
}

pub struct Clipboard {
    orders: Sender<Order>,
    /// What was pasted, or None for an order that failed.
    answers: Receiver<Option<String>>,
}

impl Clipboard {
    pub fn start(event_loop: &EventLoop<()>) -> Self {
        let ((orders, queue), (answer, answers)) = (channel(), channel());
        let (display, window) = (event_loop.owned_display_handle(), event_loop.create_proxy());
        std::thread::spawn(move || {
            // SAFETY: `display` keeps the connection open, and is dropped after the clipboard.
            let mut clipboard = unsafe { window_clipboard::Clipboard::connect(&display) }.ok();
            for order in queue {
                let pasted = match (order, &mut clipboard) {
                    (Order::Copy(text), Some(clipboard)) => match clipboard.write(text) {
                        Ok(()) => continue,
                        Err(_) => None,
                    },
                    (_, clipboard) => {
                        clipboard.as_ref().and_then(|clipboard| clipboard.read().ok())
                    }
                };
                let _ =
                    (answer.send(pasted.filter(|text| !text.is_empty())), window.send_event(()));
            }
        });
        Self { orders, answers }
    }

    pub fn copy(&self, text: String) {
        let _ = self.orders.send(Order::Copy(text));
    }

    pub fn paste(&self) {
        let _ = self.orders.send(Order::Paste);
    }

    pub fn next(&self) -> Option<Option<String>> {
        self.answers.try_recv().ok()
    }
}
