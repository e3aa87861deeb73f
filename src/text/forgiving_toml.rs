use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::{Mistake, line_at};

/// The parser takes about 100 bytes for each, and the largest level has under half as many.
const MAX_TOKENS: usize = 500_000;

/// Reads TOML in any letter case. Only the values of the `verbatim` keys keep theirs.
pub fn from_toml<T: DeserializeOwned>(text: &str, verbatim: &[&str]) -> Result<T, Mistake> {
    if let Some(token) = toml_parser::Source::new(text).lex().nth(MAX_TOKENS) {
        let cause = format!("a file has at most {MAX_TOKENS} keys, values, marks and comments");
        return Err(Mistake::on_line(line_at(text, token.span().start()), cause));
    }
    let located = |error: toml::de::Error| {
        let offset = error.span().map_or(0, |span| span.start);
        let cause = error.message().trim_end().to_owned();
        let cause = ["u8", "u32", "i32", "i64"].iter().fold(cause, |cause, name| {
            cause.replace(&format!("expected {name}"), "expected a whole number in range")
        });
        Mistake::on_line(line_at(text, offset), cause)
    };
    let mut table = DeTable::parse(text).map_err(|error| with_lookalike(located(error), text))?;
    fold_table(table.get_mut(), text, verbatim)?;
    T::deserialize(Deserializer::from(table)).map_err(located)
}

/// Word processors and input methods type marks that only look like the ones that TOML wants.
fn with_lookalike(mistake: Mistake, text: &str) -> Mistake {
    let line = mistake.line.and_then(|line| text.lines().nth(line - 1)).unwrap_or_default();
    match line.chars().find(|mark| "\u{a0}\u{3000}\u{200b}“”‘’＝，＃［］".contains(*mark))
    {
        Some(mark) => Mistake {
            cause: format!("{}; type the plain ASCII mark in place of {mark:?}", mistake.cause),
            ..mistake
        },
        None => mistake,
    }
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
