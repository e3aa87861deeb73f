//! Keeping the copy in memory in step with IndexedDB. Reading what other tabs have changed, doing
//! some work and writing the result are one transaction, so no tab overwrites what it has not seen.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{IdbDatabase, IdbObjectStore, IdbRequest, IdbTransactionMode};
use xxhash_rust::xxh3::xxh3_64;

use super::dom::{ask_navigator, cause, field, window};
use super::storage::BrowserStorage;
use crate::store::{Name, Storage};

const NAME: &str = "deadweight";
/// Bytes by path.
const FILES: &str = "files";
/// A key that is no path. Its value changes with every write, so that an unchanged store need not be read.
const EDITION: &str = ":edition";

/// A file as the database has it.
#[derive(Clone, Copy)]
struct Stored {
    /// Of the copy in memory that is the same.
    version: u128,
    hash: u64,
}

pub struct Database {
    pub storage: BrowserStorage,
    connection: RefCell<Option<IdbDatabase>>,
    stored: RefCell<BTreeMap<Name, Stored>>,
    edition: RefCell<JsValue>,
    /// The memory's edition and the count of stored files, when they were last found to agree.
    agreed: Cell<Option<((u128, usize), usize)>>,
}

/// What a transaction is writing. With no entry a file is deleted.
struct Changes(Vec<(Name, Option<Stored>)>, JsValue);

async fn answer(request: &IdbRequest) -> Result<JsValue, JsValue> {
    let settled = Promise::new(&mut |settle, _| {
        request.set_onsuccess(Some(&settle));
        request.set_onerror(Some(&settle));
    });
    JsFuture::from(settled).await?;
    request.error()?.map_or_else(|| request.result(), |error| Err(error.into()))
}

async fn connect() -> Result<IdbDatabase, JsValue> {
    let request = window().indexed_db()?.ok_or("there is no IndexedDB")?.open_with_u32(NAME, 1)?;
    let opening = request.clone();
    let create = Closure::once_into_js(move || {
        opening.result()?.unchecked_into::<IdbDatabase>().create_object_store(FILES).map(drop)
    });
    request.set_onupgradeneeded(Some(create.unchecked_ref()));
    Ok(answer(&request).await?.unchecked_into())
}

impl Database {
    pub fn new() -> Self {
        let tab = format!("deadweight-tab-{}", js_sys::Math::random());
        let name = JsValue::from(&tab);
        // A lock that is never given back is released when its tab closes.
        let for_ever = Closure::once_into_js(|| Promise::new(&mut |_, _| ()));
        spawn_local(async { _ = ask_navigator("locks", "request", &[name, for_ever]).await });
        Self {
            storage: BrowserStorage::new(tab),
            connection: RefCell::default(),
            stored: RefCell::default(),
            edition: RefCell::default(),
            agreed: Cell::default(),
        }
    }

    /// Does `work` with the files as they now are, and stores what it changed. If the database cannot
    /// be used the work is still done, in memory, and its changes go with the next that can.
    pub async fn exchange<T>(&self, work: impl FnOnce() -> T) -> T {
        let held = ask_navigator("locks", "query", &[])
            .await
            .map(|locks| Array::from(&field(&locks, "held")));
        self.storage.last_exchange().open_tabs = held
            .iter()
            .flat_map(Array::iter)
            .filter_map(|lock| field(&lock, "name").as_string())
            .collect();
        let files = self.read().await;
        let result = work();
        let failure = async { self.write(&files?).await }.await.err();
        if failure.is_some() {
            // It may have been closed, as when the site's data is cleared.
            self.connection.take().inspect(|connection| connection.close());
        }
        self.storage.last_exchange().failure = failure.map(cause);
        result
    }

    /// For a page that is closing, and will hear no answer.
    pub fn write_at_once(&self) {
        if let Ok(files) = self.begin()
            && self.put_changes(&files).is_ok()
        {
            let commit: js_sys::Function = field(&files.transaction(), "commit").unchecked_into();
            let _ = commit.call0(&files.transaction());
        }
    }

    fn begin(&self) -> Result<IdbObjectStore, JsValue> {
        let connection = self.connection.borrow().clone().ok_or("it is not open")?;
        connection
            .transaction_with_str_and_mode(FILES, IdbTransactionMode::Readwrite)?
            .object_store(FILES)
    }

    async fn read(&self) -> Result<IdbObjectStore, JsValue> {
        if self.connection.borrow().is_none() {
            self.connection.replace(Some(connect().await?));
        }
        let files = self.begin()?;
        let edition = answer(&files.get(&EDITION.into())?).await?;
        if edition.is_undefined() {
            // It is new or has been cleared, so all that is in memory must be written again.
            self.stored.take();
        } else if edition != *self.edition.borrow() {
            let paths = Array::from(&answer(&files.get_all_keys()?).await?);
            let contents = Array::from(&answer(&files.get_all()?).await?);
            let all = paths.iter().zip(contents).filter_map(|(path, bytes)| {
                Some((
                    Name::Own(path.as_string()?.into()),
                    bytes.dyn_into::<Uint8Array>().ok()?.to_vec(),
                ))
            });
            self.take_in(all.collect());
        }
        self.edition.replace(edition);
        Ok(files)
    }

    /// What another tab has changed replaces ours. A save of ours that this undoes is still due.
    fn take_in(&self, all: BTreeMap<Name, Vec<u8>>) {
        let (memory, mut stored) = (&self.storage.memory, self.stored.borrow_mut());
        for (gone, _) in stored.extract_if(.., |name, _| !all.contains_key(name)) {
            let _ = memory.delete(&gone);
        }
        for (name, bytes) in all {
            let hash = xxh3_64(&bytes);
            if stored.get(&name).is_none_or(|known| known.hash != hash) {
                memory.put(name.clone(), bytes);
                let version = memory.stamp(&name).map_or(0, |stamp| stamp.version);
                stored.insert(name, Stored { version, hash });
            }
        }
    }

    fn put_changes(&self, files: &IdbObjectStore) -> Result<Changes, JsValue> {
        let (memory, stored) = (&self.storage.memory, self.stored.borrow());
        let now = Some((memory.edition(), stored.len()));
        if self.agreed.get() == now {
            return Ok(Changes(Vec::new(), JsValue::UNDEFINED));
        }
        let (mut versions, mut changes) = (memory.versions(), Vec::new());
        versions.retain(|name, _| matches!(name, Name::Own(_)));
        for name in stored.keys().filter(|name| !versions.contains_key(name)) {
            files.delete(&memory.describe(name).into())?;
            changes.push((name.clone(), None));
        }
        for (name, version) in versions {
            if stored.get(&name).is_none_or(|known| known.version != version) {
                let bytes = memory.read(&name).unwrap_or_default();
                files
                    .put_with_key(&Uint8Array::from(&bytes[..]), &memory.describe(&name).into())?;
                changes.push((name, Some(Stored { version, hash: xxh3_64(&bytes) })));
            }
        }
        let edition = JsValue::from(js_sys::Math::random());
        self.agreed.set(now.filter(|_| changes.is_empty()));
        if !changes.is_empty() {
            files.put_with_key(&edition, &EDITION.into())?;
        }
        Ok(Changes(changes, edition))
    }

    async fn write(&self, files: &IdbObjectStore) -> Result<(), JsValue> {
        let transaction = files.transaction();
        let Changes(changes, edition) =
            self.put_changes(files).inspect_err(|_| _ = transaction.abort())?;
        if changes.is_empty() {
            return Ok(());
        }
        let ended = Promise::new(&mut |complete, abort| {
            transaction.set_oncomplete(Some(&complete));
            transaction.set_onabort(Some(&abort));
        });
        JsFuture::from(ended).await.map_err(|_| JsValue::from(transaction.error()))?;
        self.edition.replace(edition);
        for (name, stored) in changes {
            match stored {
                Some(stored) => self.stored.borrow_mut().insert(name, stored),
                None => self.stored.borrow_mut().remove(&name),
            };
        }
        Ok(())
    }
}
