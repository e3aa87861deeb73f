use std::ops::Range;

use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, DeValue, Deserializer};

use super::{FileError, line_at};

/// The parser takes about 100 bytes for each, and the largest level has under half as many.
const MAX_TOKENS: usize = 500_000;

pub const BACKSLASH_ADVICE: &str =
    r#"between " or """ a backslash starts an escape, so put text with a `\` between ''' instead"#;

/// Reads TOML in any letter case. Only the values of the `verbatim` keys keep theirs.
pub fn from_toml<T: DeserializeOwned>(text: &str, verbatim: &[&str]) -> Result<T, FileError> {
    check_size(text)?;
    let mut table = DeTable::parse(text).map_err(|error| misspelled(&error, text))?;
    fold_table(table.get_mut(), text, verbatim)?;
    T::deserialize(Deserializer::from(table)).map_err(|error| located(&error, text))
}

/// For a `T` whose keys are all optional: as much as is good, and an error for each of the rest.
pub fn sifted<T: DeserializeOwned>(text: &str, verbatim: &[&str]) -> (Option<T>, Vec<FileError>) {
    let first = match from_toml(text, verbatim) {
        Ok(all) => return (Some(all), Vec::new()),
        Err(first) => first,
    };
    let ((entries, mut errors), mut good) = (entries(text), DeTable::new());
    for entry in entries {
        match entry.read::<T>(verbatim) {
            Ok(_) => good.extend(entry.table.into_inner()),
            Err(error) => errors.push(error),
        }
    }
    errors.insert(0, first);
    errors.sort_by_key(|error| error.line);
    errors.dedup_by_key(|error| error.line);
    (Entry { line: 1, text, table: Spanned::new(0..0, good) }.read(verbatim).ok(), errors)
}

/// One key and its value, with the tables that it is in, as a document of its own.
pub struct Entry<'a> {
    pub line: usize,
    text: &'a str,
    table: Spanned<DeTable<'a>>,
}

impl Entry<'_> {
    pub fn read<T: DeserializeOwned>(&self, verbatim: &[&str]) -> Result<T, FileError> {
        let mut table = self.table.clone();
        fold_table(table.get_mut(), self.text, verbatim)?;
        T::deserialize(Deserializer::from(table)).map_err(|error| located(&error, self.text))
    }
}

/// For a file in which one wrong line must not spoil the rest: the entries that are good TOML, in
/// the order written, and an error for each line that is not.
pub fn entries(text: &str) -> (Vec<Entry<'_>>, Vec<FileError>) {
    const MOST: usize = 200;
    if let Err(error) = check_size(text) {
        return (Vec::new(), vec![error]);
    }
    let (table, errors) = DeTable::parse_recoverable(text);
    let errors: Vec<_> = errors.iter().take(MOST).map(|error| misspelled(error, text)).collect();
    let mut entries = Vec::new();
    for (span, table) in split(table.into_inner()).into_iter().take(MOST) {
        let lines = line_at(text, span.start)..=line_at(text, span.end);
        if !errors.iter().any(|error| error.line.is_some_and(|line| lines.contains(&line))) {
            entries.push(Entry { line: *lines.start(), text, table: Spanned::new(span, table) });
        }
    }
    entries.sort_by_key(|entry| entry.line);
    (entries, errors)
}

/// A table for each value that is not itself a table, with where that is written.
fn split(table: DeTable) -> Vec<(Range<usize>, DeTable)> {
    let mut parts = Vec::new();
    for (key, value) in table {
        let span = value.span();
        let values = match value.into_inner() {
            DeValue::Table(inner) => {
                split(inner).into_iter().map(|(span, one)| (span, DeValue::Table(one))).collect()
            }
            plain => vec![(key.span().start..span.end, plain)],
        };
        for (written, value) in values {
            let entry = (key.clone(), Spanned::new(span.clone(), value));
            parts.push((written, DeTable::from_iter([entry])));
        }
    }
    parts
}

fn check_size(text: &str) -> Result<(), FileError> {
    let Some(token) = toml_parser::Source::new(text).lex().nth(MAX_TOKENS) else { return Ok(()) };
    let cause = format!("a file has at most {MAX_TOKENS} keys, values, marks and comments");
    Err(FileError::on_line(line_at(text, token.span().start()), cause))
}

fn located(error: &toml::de::Error, text: &str) -> FileError {
    let offset = error.span().map_or(0, |span| span.start);
    let cause = error.message().trim_end().to_owned();
    let cause = ["u8", "u32", "i32", "i64"].iter().fold(cause, |cause, name| {
        cause.replace(&format!("expected {name}"), "expected a whole number in range")
    });
    FileError::on_line(line_at(text, offset), cause)
}

/// For text that is not TOML, with its likeliest cause.
fn misspelled(error: &toml::de::Error, text: &str) -> FileError {
    let error = located(error, text);
    let line = error.line.and_then(|line| text.lines().nth(line - 1)).unwrap_or_default();
    if line.contains('\\') && (error.cause.contains("escape") || text.contains("\"\"\"")) {
        return error.advising(BACKSLASH_ADVICE);
    }
    error.naming_lookalikes(line.split('#').next().unwrap_or_default())
}

fn fold_table(table: &mut DeTable, text: &str, verbatim: &[&str]) -> Result<(), FileError> {
    for (key, mut value) in std::mem::take(table) {
        let name = key.get_ref().to_lowercase();
        if !verbatim.contains(&name.as_str()) {
            fold_value(value.get_mut(), text, verbatim)?;
        }
        if table.insert(Spanned::new(key.span(), name.clone().into()), value).is_some() {
            let line = line_at(text, key.span().start);
            return Err(FileError::on_line(line, format!("`{name}` is given twice")));
        }
    }
    Ok(())
}

fn fold_value(value: &mut DeValue, text: &str, verbatim: &[&str]) -> Result<(), FileError> {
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

/// `key` as the author of a file has spelled it, so that writing to it does not add a second.
pub fn spelling(table: &dyn toml_edit::TableLike, key: &str) -> String {
    let mut names = table.iter().map(|(name, _)| name);
    names.find(|name| name.eq_ignore_ascii_case(key)).unwrap_or(key).to_owned()
}
