use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::{Mistake, line_at};

/// Reads TOML in any letter case. Only the values of the `verbatim` keys keep theirs.
pub fn from_toml<T: DeserializeOwned>(text: &str, verbatim: &[&str]) -> Result<T, Mistake> {
    let located = |error: toml::de::Error| {
        let offset = error.span().map_or(0, |span| span.start);
        Mistake::on_line(line_at(text, offset), error.message().trim_end())
    };
    let mut table = DeTable::parse(text).map_err(located)?;
    fold_table(table.get_mut(), text, verbatim)?;
    T::deserialize(Deserializer::from(table)).map_err(located)
}

fn fold_table(table: &mut DeTable, text: &str, verbatim: &[&str]) -> Result<(), Mistake> {
    for (key, mut value) in std::mem::take(table) {
        let name = key.get_ref().to_lowercase();
        if !verbatim.contains(&name.as_str()) {
            fold_value(value.get_mut(), text, verbatim)?;
        }
        if table.insert(Spanned::new(key.span(), name.clone().into()), value).is_some() {
            let line = line_at(text, key.span().start);
            return Err(Mistake::on_line(line, format!("`{name}` is given twice")));
        }
    }
    Ok(())
}

fn fold_value(value: &mut DeValue, text: &str, verbatim: &[&str]) -> Result<(), Mistake> {
    match value {
        DeValue::String(word) => *word = word.to_lowercase().into(),
        DeValue::Table(table) => fold_table(table, text, verbatim)?,
        DeValue::Array(items) => {
            for item in items.iter_mut() {
                fold_value(item.get_mut(), text, verbatim)?;
            }
        }
        _ => {}
    }
    Ok(())
}
