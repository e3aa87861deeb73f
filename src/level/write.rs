use toml_edit::{Array, DocumentMut, Item, RawString, Value};

use super::{Level, Object, object_toml};
use crate::text::spelling;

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
        if differs(|a, b| a.author == b.author) {
            set(&mut file, "author", words(&self.author));
        }
        if differs(|a, b| a.hint == b.hint) {
            set(&mut file, "hint", words(&self.hint));
        }
        if differs(|a, b| a.idea == b.idea) {
            set(&mut file, "idea", words(&self.idea));
        }
        if differs(|a, b| a.par == b.par) {
            set(&mut file, "par", self.par.map(|par| i64::from(par).into()));
        }
        if differs(|a, b| a.needs == b.needs) {
            let needs: Array = self.needs.iter().map(ToString::to_string).collect();
            set(&mut file, "needs", (!needs.is_empty()).then(|| needs.into()));
        }
        if differs(|a, b| a.place == b.place) {
            set(&mut file, "place", words(self.place.name()));
        }
        if differs(|a, b| a.music == b.music) {
            set(&mut file, "music", self.music.map(|place| place.name().into()));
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

fn set(file: &mut DocumentMut, key: &str, value: Option<Value>) {
    let key = spelling(file.as_table(), key);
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

/// For each new object, the old entry whose comments it inherits: itself, else one of its kind that
/// was edited in place, else one that was moved.
fn ancestors(old: &[Object], new: &[Object]) -> Vec<Option<usize>> {
    let likenesses: [fn(&Object, &Object) -> bool; 3] = [
        |old, new| old == new,
        |old, new| old.kind == new.kind && old.at == new.at,
        |old, new| old.clone().moved(new.at - old.at) == *new,
    ];
    let (mut ancestors, mut unclaimed) = (vec![None; new.len()], Vec::from_iter(0..old.len()));
    for is_alike in likenesses {
        for (ancestor, object) in ancestors.iter_mut().zip(new).filter(|(found, _)| found.is_none())
        {
            let found = unclaimed.iter().position(|&index| is_alike(&old[index], object));
            *ancestor = found.map(|place| unclaimed.remove(place));
        }
    }
    ancestors
}

/// What is written before each item of `list` and before its closing bracket, cut in two: the rest
/// of the line before, whose comment is about the item before, and the lines that follow.
fn gaps(list: &Array) -> Vec<(String, String)> {
    let text = |raw: Option<&RawString>| raw.and_then(RawString::as_str).unwrap_or("").to_owned();
    let after = [None].into_iter().chain(list.iter().map(|item| item.decor().suffix()));
    let before = list.iter().map(|item| item.decor().prefix()).chain([Some(list.trailing())]);
    let cut = |gap: String| {
        let (rest_of_line, lines) = gap.split_at(gap.find('\n').unwrap_or(0));
        (rest_of_line.to_owned(), lines.to_owned())
    };
    after.zip(before).map(|(after, before)| cut(text(after) + &text(before))).collect()
}

/// Keeps whichever of `objects = [...]` and `[[objects]]` the author used.
fn set_objects(file: &mut DocumentMut, old: &[Object], new: &[Object]) {
    let entries = new.iter().zip(ancestors(old, new));
    let key = spelling(file.as_table(), "objects");
    if let Some(tables) = file.get_mut(&key).and_then(Item::as_array_of_tables_mut) {
        let written = std::mem::take(tables);
        for (object, ancestor) in entries {
            let mut table = object_toml::write(object).into_table();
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
    let gaps = file.get(&key).and_then(Item::as_array).map_or(Vec::new(), gaps);
    // A comment runs to the end of its line, so whatever comes next must start another.
    let join = |beside: &str, lines: &str| {
        let must_break = beside.contains('#') && !lines.starts_with('\n');
        format!("{beside}{}{lines}", if must_break { "\n" } else { "" })
    };
    let (mut list, mut beside) = (Array::new(), gaps.first().map_or("", |gap| &gap.0));
    for (object, ancestor) in entries {
        let above = ancestor.and_then(|index| gaps.get(index)).map_or("\n  ", |gap| &gap.1);
        list.push_formatted(
            Value::from(object_toml::write(object)).decorated(join(beside, above), ""),
        );
        beside = ancestor.and_then(|index| gaps.get(index + 1)).map_or("", |gap| &gap.0);
    }
    list.set_trailing_comma(true);
    list.set_trailing(join(beside, gaps.last().map_or("\n", |gap| &gap.1)));
    set(file, "objects", (!new.is_empty()).then(|| list.into()));
}
