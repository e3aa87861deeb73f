//! Files and text going to and from the player: opening, downloading and the clipboard.

use js_sys::Uint8Array;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{Blob, HtmlAnchorElement, HtmlInputElement, Url};

use super::dom::{ask_navigator, document, element, window};
use crate::ui::Request;

/// `pasted` is given what is on the clipboard, or nothing if the page may not see that.
pub fn grant(request: Request, pasted: fn(Option<String>)) {
    match request {
        Request::Open => element::<HtmlInputElement>("chooser").click(),
        Request::Give(name, bytes) => _ = download(&name, &bytes),
        Request::Copy(text) => spawn_local(async move {
            // Where the page may not use the clipboard, the text comes as a file instead.
            if ask_navigator("clipboard", "writeText", &[JsValue::from(&text)]).await.is_err() {
                let _ = download("deadweight.txt", text.as_bytes());
            }
        }),
        Request::Paste => spawn_local(async move {
            let text = ask_navigator("clipboard", "readText", &[]).await;
            pasted(text.ok().and_then(|text| text.as_string()).filter(|text| !text.is_empty()));
        }),
    }
}

fn download(name: &str, bytes: &[u8]) -> Result<(), JsValue> {
    const KEPT_FOR_MILLISECONDS: i32 = 60_000;
    let address = Url::create_object_url_with_blob(&Blob::new_with_u8_array_sequence(
        &js_sys::Array::of1(&Uint8Array::from(bytes)),
    )?)?;
    let link: HtmlAnchorElement = document().create_element("a")?.unchecked_into();
    link.set_href(&address);
    link.set_download(name);
    link.click();
    let forget = Closure::once_into_js(move || Url::revoke_object_url(&address));
    window()
        .set_timeout_with_callback_and_timeout_and_arguments_0(
            forget.unchecked_ref(),
            KEPT_FOR_MILLISECONDS,
        )
        .map(drop)
}
