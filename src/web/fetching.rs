//! Fetching the folders of `resources/` that are not in the program. Each is a zip beside it.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::rc::Rc;
use std::time::Duration;

use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::Response;

use super::dom::{cause, uptime, window};
use crate::job::finish;
use crate::store::Archive;
use crate::view::supply;

const RETRY: Duration = Duration::from_secs(3);

enum Fetch {
    UnderWay,
    /// With when, and why.
    Failed(Duration, String),
    Done,
}

#[derive(Clone)]
pub struct Fetcher {
    /// The address of the folder that they are in.
    base: String,
    fetches: Rc<RefCell<BTreeMap<String, Fetch>>>,
}

impl Fetcher {
    pub fn new(base: String) -> Self {
        Self { base, fetches: Rc::default() }
    }

    pub async fn bytes(&self, file: &str) -> Result<Vec<u8>, String> {
        let fetch = async {
            let response: Response =
                JsFuture::from(window().fetch_with_str(&format!("{}{file}", self.base)))
                    .await?
                    .unchecked_into();
            if !response.ok() {
                return Err(format!("the server answered {}", response.status()).into());
            }
            Ok(Uint8Array::new(&JsFuture::from(response.array_buffer()?).await?).to_vec())
        };
        fetch.await.map_err(|error| format!("{file}: {}", cause(error)))
    }

    async fn unpack(&self, folder: &str) -> Result<(), String> {
        let file = format!("{folder}.zip");
        let zip = self.bytes(&file).await?;
        let files = finish(async |effort| Archive::unzip(&zip, effort).await);
        for (path, bytes) in files.map_err(|error| format!("{file}: {error}"))? {
            supply(format!("{folder}/{}", path.display()), bytes);
        }
        Ok(())
    }

    /// Whether `folder` is there, or else why it could not be fetched. It is asked for if need be.
    pub fn want(&self, folder: &str) -> Result<bool, String> {
        let mut fetches = self.fetches.borrow_mut();
        let (retried, result) = match fetches.get(folder) {
            Some(Fetch::Done) => return Ok(true),
            Some(Fetch::UnderWay) => return Ok(false),
            Some(Fetch::Failed(when, cause)) if uptime() < *when + RETRY => {
                return Err(cause.clone());
            }
            // Its failure goes on showing while it is tried again.
            Some(Fetch::Failed(_, cause)) => {
                (Fetch::Failed(Duration::MAX - RETRY, cause.clone()), Err(cause.clone()))
            }
            None => (Fetch::UnderWay, Ok(false)),
        };
        fetches.insert(folder.to_owned(), retried);
        let (fetcher, folder) = (self.clone(), folder.to_owned());
        spawn_local(async move {
            let fetch = fetcher
                .unpack(&folder)
                .await
                .map_or_else(|cause| Fetch::Failed(uptime(), cause), |()| Fetch::Done);
            fetcher.fetches.borrow_mut().insert(folder, fetch);
        });
        result
    }
}
