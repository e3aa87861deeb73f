//! Giving the player something to pass on: a file, or a code on the clipboard.

use std::any::Any;

use anyhow::Result;

use super::route::Next;
use crate::job::Job;
use crate::store::{Files, LevelFile, Name, PackFolder, Replay, Store, code};
use crate::ui::{Request, Ui, Waiting};

/// Asks the shell for whatever `make` comes to. `Asker` is the screen on top.
fn request<Asker: Any>(make: Job<Request>) -> Option<Next> {
    let then = |_: &mut Asker, made: Result<Request>, ui: &mut Ui| {
        let request = made.inspect_err(|error| ui.fail("share-failed", error)).ok()?;
        if let Request::Copy(code) = &request {
            ui.tell("copied", &[("count", &code.len())]);
        }
        ui.feedback.requests.push(request);
        None
    };
    Waiting::new(make, then).show()
}

pub fn give_file<Asker: Any>(store: &Store, name: Name) -> Option<Next> {
    request::<Asker>(
        store.read(move |files| Ok(Request::Give(name.file_name(), files.bytes(&name)?))),
    )
}

pub fn give_pack<Asker: Any>(store: &Store, name: Name) -> Option<Next> {
    request::<Asker>(store.in_slices(|files, effort| async move {
        let zip = PackFolder::open(&files, &name, &effort).await?.to_zip(&effort).await?;
        Ok(Request::Give(format!("{}.zip", name.stem()), zip))
    }))
}

pub fn copy_level<Asker: Any>(
    store: &Store,
    open: impl FnOnce(&Files) -> Result<LevelFile> + Send + 'static,
) -> Option<Next> {
    request::<Asker>(store.read(|files| open(files)?.code().map(Request::Copy)))
}

pub fn copy_replay<Asker: Any>(store: &Store, replay: Replay) -> Option<Next> {
    request::<Asker>(store.read(move |_| Ok(Request::Copy(code::of_replay(&replay)?))))
}
