use std::any::Any;

use super::route::Next;
use crate::store::{Name, Store};
use crate::ui::{Request, Waiting};

/// Reads one of the player's files, and asks the shell to give it to them. `Asker` is the screen on top.
pub fn hand_over<Asker: Any>(
    store: &Store,
    name: Name,
    request: fn(&Name, Vec<u8>) -> Request,
) -> Option<Next> {
    let read = store.read(move |files| Ok(request(&name, files.bytes(&name)?)));
    Waiting::to_open(read, |_: &mut Asker, request, ui| {
        if matches!(request, Request::Copy(_)) {
            ui.tell("copied", &[]);
        }
        ui.feedback.requests.push(request);
        None
    })
}
