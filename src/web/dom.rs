//! The few things that every part of this shell asks of the browser.

use std::time::Duration;

use js_sys::Promise;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::JsFuture;
use web_sys::{AddEventListenerOptions, Document, Event, EventTarget, HtmlElement, Window};

pub fn window() -> Window {
    web_sys::window().expect("the game runs in a page")
}

pub fn document() -> Document {
    window().document().expect("a page has a document")
}

/// One of `web/index.html`.
pub fn element<T: JsCast>(id: &str) -> T {
    document()
        .get_element_by_id(id)
        .unwrap_or_else(|| panic!("the page has no #{id}"))
        .unchecked_into()
}

pub fn uptime() -> Duration {
    thread_local!(static CLOCK: Option<web_sys::Performance> = window().performance());
    Duration::from_secs_f64(
        CLOCK.with(|clock| clock.as_ref().map_or(0.0, |clock| clock.now())) / 1e3,
    )
}

/// For as long as the page lives.
pub fn listen<E: JsCast>(target: &EventTarget, name: &str, mut handle: impl FnMut(E) + 'static) {
    let closure =
        Closure::<dyn FnMut(Event)>::new(move |event: Event| handle(event.unchecked_into()));
    let options = AddEventListenerOptions::new();
    options.set_passive(false);
    let _ = target.add_event_listener_with_callback_and_add_event_listener_options(
        name,
        closure.into_js_value().unchecked_ref(),
        &options,
    );
}

/// Calls a method that not every browser has, of `navigator.PART`, and awaits its result.
pub async fn ask_navigator(
    part: &str,
    method: &str,
    arguments: &[JsValue],
) -> Result<JsValue, JsValue> {
    let part = js_sys::Reflect::get(&window().navigator(), &part.into())?;
    let method: js_sys::Function = js_sys::Reflect::get(&part, &method.into())?.dyn_into()?;
    JsFuture::from(Promise::resolve(&method.apply(&part, &arguments.iter().collect())?)).await
}

pub fn field(object: &JsValue, name: &str) -> JsValue {
    js_sys::Reflect::get(object, &name.into()).unwrap_or_default()
}

/// What was thrown, in words.
pub fn cause(thrown: JsValue) -> String {
    let mut texts = [field(&thrown, "message"), field(&thrown, "name"), thrown]
        .into_iter()
        .filter_map(|text| text.as_string());
    texts.find(|text| !text.is_empty()).unwrap_or_else(|| "the browser refused".into())
}

/// The panel over the game. With no text it is hidden.
pub fn show_status(text: Option<&str>, is_error: bool) {
    let panel: HtmlElement = element("status");
    panel.set_hidden(text.is_none());
    panel.set_class_name(if is_error { "error" } else { "" });
    element::<HtmlElement>("status-text").set_text_content(text);
    let _ = element::<HtmlElement>("status-bar").remove_attribute("value");
}
