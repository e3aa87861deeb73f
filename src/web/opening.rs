//! Files that are chosen or dropped, what is pasted, and a code in the address.

use anyhow::anyhow;
use js_sys::Uint8Array;
use wasm_bindgen::JsValue;
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::{ClipboardEvent, DragEvent, Event, File, FileList, HtmlInputElement};

use super::dom::{cause, element, listen, window};
use super::page::with_page;
use crate::store::{MAX_FILE_BYTES, Name, News, code};
use crate::ui::Input;

fn open_bytes(name: &str, bytes: Vec<u8>) {
    with_page(|page| {
        let name = Name::Outside(name.into());
        page.storage.memory.put(name.clone(), bytes);
        page.send(&Input::Dropped(name));
    });
}

async fn read(file: &File) -> Result<Vec<u8>, JsValue> {
    let start = file.slice_with_i32_and_i32(0, MAX_FILE_BYTES as i32 + 1)?;
    Ok(Uint8Array::new(&JsFuture::from(start.array_buffer()).await?).to_vec())
}

/// Returns whether there was one.
fn open_first(files: Option<FileList>) -> bool {
    let Some(file) = files.and_then(|files| files.get(0)) else { return false };
    spawn_local(async move {
        match read(&file).await {
            Ok(bytes) => open_bytes(&file.name(), bytes),
            Err(error) => with_page(|page| {
                page.game.report(News::NotOpened(anyhow!(
                    "{}: cannot be read: {}",
                    file.name(),
                    cause(error)
                )))
            }),
        }
    });
    true
}

pub fn listen_for_files() {
    listen(&element::<HtmlInputElement>("chooser"), "change", |_: Event| {
        let chooser: HtmlInputElement = element("chooser");
        open_first(chooser.files());
        // So that the same file can be chosen again.
        chooser.set_value("");
    });
    listen(&window(), "dragover", |event: DragEvent| event.prevent_default());
    listen(&window(), "drop", |event: DragEvent| {
        event.prevent_default();
        open_first(event.data_transfer().and_then(|dropped| dropped.files()));
    });
    listen(&window(), "paste", |event: ClipboardEvent| {
        let Some(pasted) = event.clipboard_data() else { return };
        event.prevent_default();
        let text = pasted.get_data("text/plain").unwrap_or_default();
        if !open_first(pasted.files()) && !text.is_empty() {
            with_page(|page| page.send(&Input::Pasted(text)));
        }
    });
    listen(&window(), "hashchange", |_: Event| open_address());
    open_address();
}

fn open_address() {
    let hash = window().location().hash().unwrap_or_default();
    let text = js_sys::decode_uri_component(&hash).map_or(hash, String::from);
    if code::is_in(&text) {
        with_page(|page| page.send(&Input::Pasted(text)));
    }
}
