use crate::level::Level;
use crate::text::decode;
use crate::view::resource;

/// One of the game's own levels that is not in the campaign.
pub fn stock_level(name: &str) -> Level {
    let text = decode(&resource(&format!("levels/{name}.toml")).unwrap_or_default());
    text.and_then(|text| Level::parse(&text))
        .unwrap_or_else(|error| panic!("resources/levels/{name}.toml: {error}"))
}
