//! An object as a TOML table, by its kind's keys.

use glam::IVec2;
use strum::VariantArray;
use toml_edit::{Array, InlineTable};

use super::kinds::Kind;
use super::object::{MAX_TEXT, Object};
use super::row::Key;
use super::value::{Letter, Value};

fn listed<'a>(names: impl Iterator<Item = &'a str>) -> String {
    names.map(|name| format!("`{name}`")).collect::<Vec<_>>().join(", ")
}

pub(super) fn read(mut table: toml::Table) -> Result<Object, String> {
    let kinds = || Kind::all().filter(|kind| kind.is_object());
    let named = table.remove("kind").ok_or("missing field `kind`")?;
    let kind = kinds().find(|kind| Some(kind.name()) == named.as_str()).ok_or_else(|| {
        format!("unknown kind {named}, expected one of {}", listed(kinds().map(Kind::name)))
    })?;
    let keys = kind.row().keys;
    let text = match kind.row().has_text.then(|| table.remove("text")) {
        None => String::new(),
        Some(None) => return Err("missing field `text`".into()),
        Some(Some(toml::Value::String(text))) if text.chars().count() <= MAX_TEXT => text,
        Some(Some(_)) => return Err(format!("`text` is at most {MAX_TEXT} letters, in quotes")),
    };
    let names = || ["at"].into_iter().chain(keys.iter().map(|key| key.name));
    if let Some(unknown) = table.keys().find(|&given| names().all(|name| name != given)) {
        return Err(format!("unknown field `{unknown}`, expected one of {}", listed(names())));
    }
    let at = cell("at", table.get("at").ok_or("missing field `at`")?)?;
    let values = keys.iter().map(|key| match table.get(key.name) {
        Some(written) => value(key, written),
        None if key.is_required => Err(format!("missing field `{}`", key.name)),
        None => Ok(key.usual),
    });
    Ok(Object { kind, at, values: values.collect::<Result<_, _>>()?, text })
}

fn cell(name: &str, written: &toml::Value) -> Result<IVec2, String> {
    written.clone().try_into().map_err(|_| format!("`{name}` is [column, row], not {written}"))
}

fn value(key: &Key, written: &toml::Value) -> Result<Value, String> {
    let (least, most) = (*key.range.start(), *key.range.end());
    let in_range = |number: i64| u16::try_from(number).ok().filter(|n| key.range.contains(n));
    let (value, expected) = match key.usual {
        Value::FarEnd(_) => return cell(key.name, written).map(Value::FarEnd),
        Value::Number(_) => (
            written.as_integer().and_then(in_range).map(Value::Number),
            format!("from {least} to {most}"),
        ),
        Value::Tenths(_) => {
            let seconds = written.clone().try_into::<f64>().ok();
            let tenths = seconds.and_then(|seconds| in_range((seconds * 10.0).round() as i64));
            (
                tenths.map(Value::Tenths),
                format!("from {} to {}", as_seconds(least), as_seconds(most)),
            )
        }
        Value::Flag(_) => (written.as_bool().map(Value::Flag), "true or false".into()),
        Value::Letter(_) => {
            let is_it = |letter: &&Letter| written.as_str() == Some(&letter.symbol().to_string());
            let letter = Letter::VARIANTS.iter().find(is_it);
            (letter.map(|&letter| Value::Letter(Some(letter))), "one of `a`, `b`, `c`, `d`".into())
        }
        Value::Word(_, words) => {
            let index = words.iter().position(|&word| Some(word) == written.as_str());
            let expected = format!("one of {}", listed(words.iter().copied()));
            (index.map(|index| Value::Word(index, words)), expected)
        }
    };
    value.ok_or_else(|| format!("`{}` is {expected}, not {written}", key.name))
}

fn as_seconds(tenths: u16) -> f64 {
    f64::from(tenths) / 10.0
}

pub(super) fn write(object: &Object) -> InlineTable {
    let cell = |at: IVec2| Array::from_iter(at.to_array().map(i64::from)).into();
    let mut table = InlineTable::new();
    table.insert("kind", object.kind.name().into());
    table.insert("at", cell(object.at));
    for (key, value) in object.settings() {
        let written = match value {
            Value::Flag(_) if !key.is_required && value == key.usual => continue,
            Value::Letter(None) => continue,
            Value::Letter(Some(_)) | Value::Word(..) => value.to_string().into(),
            Value::Number(number) => i64::from(number).into(),
            Value::Tenths(tenths) => as_seconds(tenths).into(),
            Value::Flag(flag) => flag.into(),
            Value::FarEnd(end) => cell(end),
        };
        table.insert(key.name, written);
    }
    if object.kind.row().has_text {
        table.insert("text", object.text.as_str().into());
    }
    table
}
