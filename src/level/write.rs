use serde::Serialize;
use toml_edit::{Array, DocumentMut, Item, Value};

use super::{Level, Object};

impl Level {
    pub fn to_toml(&self) -> String {
        self.to_toml_over("")
    }

    /// Writes the level into the text that it was read from. Only values that differ are touched,
    /// so comments and layout survive.
    pub fn to_toml_over(&self, original: &str) -> String {
        let old = Level::parse_unfinished(original).ok();
        if old.as_ref() == Some(self) {
            return original.to_owned();
        }
        let mut file = old.as_ref().and(original.parse().ok()).unwrap_or_default();
        let differs =
            |same: fn(&Level, &Level) -> bool| !old.as_ref().is_some_and(|old| same(old, self));
        let words = |text: &str| (!text.is_empty()).then(|| Value::from(text));

        if differs(|a, b| a.name == b.name) {
            set(&mut file, "name", words(&self.name));
        }
        if differs(|a, b| a.hint == b.hint) {
            set(&mut file, "hint", words(&self.hint));
        }
        if differs(|a, b| a.par == b.par) {
            set(&mut file, "par", self.par.map(|par| i64::from(par).into()));
        }
        if differs(|a, b| a.place == b.place) {
            set(&mut file, "place", words(self.place.name()));
        }
        if differs(|a, b| a.map == b.map) {
            set(&mut file, "map", Some(block(&self.map.to_string())));
        }
        if differs(|a, b| a.objects == b.objects) {
            let kept = old.as_ref().map_or(&[][..], |old| &old.objects);
            set_objects(&mut file, kept, &self.objects);
        }
        if differs(|a, b| a.solution == b.solution) {
            set(&mut file, "solution", self.solution.as_deref().map(block));
        }
        file.to_string()
    }
}

/// The key as the author spelled it.
fn spelling(file: &DocumentMut, key: &str) -> String {
    file.iter()
        .map(|(name, _)| name)
        .find(|name| name.eq_ignore_ascii_case(key))
        .unwrap_or(key)
        .to_owned()
}

fn set(file: &mut DocumentMut, key: &str, value: Option<Value>) {
    let key = spelling(file, key);
    let old = file.get(&key).and_then(Item::as_value).map(|old| old.decor().clone());
    match value {
        Some(mut value) => {
            *value.decor_mut() = old.unwrap_or_default();
            file[&key] = Item::Value(value);
        }
        None => {
            // A key's comments go with it, so they are moved to the end of the file first.
            let above = file.key(&key).and_then(|key| key.leaf_decor().prefix().cloned());
            let beside = old.and_then(|decor| decor.suffix().cloned());
            for comment in above.iter().chain(&beside).filter_map(|raw| raw.as_str()) {
                if comment.contains('#') {
                    let trailing = file.trailing().as_str().unwrap_or_default();
                    file.set_trailing(format!("{trailing}{}\n", comment.trim()));
                }
            }
            file.remove(&key);
        }
    }
}

/// A multi-line literal string, where the text allows one.
fn block(text: &str) -> Value {
    let literal = format!("'''\n{text}'''").parse::<Value>().ok();
    literal.filter(|value| value.as_str() == Some(text)).unwrap_or_else(|| text.into())
}

/// For each new object, the old entry whose comments it inherits: itself, else one edited in place.
fn ancestors(old: &[Object], new: &[Object]) -> Vec<Option<usize>> {
    let ancestor = |(index, object): (usize, &Object)| {
        let edited = old.get(index).filter(|old| !new.contains(old)).map(|_| index);
        old.iter().position(|old| old == object).or(edited.filter(|_| old.len() == new.len()))
    };
    new.iter().enumerate().map(ancestor).collect()
}

fn inline(object: &Object) -> toml_edit::InlineTable {
    match object.serialize(toml_edit::ser::ValueSerializer::new()) {
        Ok(Value::InlineTable(table)) => table,
        _ => unreachable!("an object is a table of numbers and words"),
    }
}

/// Keeps whichever of `objects = [...]` and `[[objects]]` the author used.
fn set_objects(file: &mut DocumentMut, old: &[Object], new: &[Object]) {
    let entries = new.iter().zip(ancestors(old, new));
    let key = spelling(file, "objects");
    if let Some(tables) = file.get_mut(&key).and_then(Item::as_array_of_tables_mut) {
        let written = std::mem::take(tables);
        for (object, ancestor) in entries {
            let mut table = inline(object).into_table();
            if let Some((index, before)) =
                ancestor.and_then(|index| Some((index, written.get(index)?)))
            {
                if old[index] == *object {
                    table = before.clone();
                    table.set_position(None);
                }
                *table.decor_mut() = before.decor().clone();
            }
            tables.push(table);
        }
        return;
    }
    let written = file.get(&key).and_then(Item::as_array).cloned();
    let mut list = Array::new();
    for (object, ancestor) in entries {
        let mut value = Value::from(inline(object)).decorated("\n  ", "");
        if let Some(before) = ancestor.and_then(|index| written.as_ref()?.get(index)) {
            *value.decor_mut() = before.decor().clone();
        }
        list.push_formatted(value);
    }
    list.set_trailing_comma(true);
    list.set_trailing(written.map_or("\n".into(), |written| written.trailing().clone()));
    set(file, "objects", (!new.is_empty()).then(|| list.into()));
}
