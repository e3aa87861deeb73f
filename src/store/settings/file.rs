//! Reading the settings a line at a time, and writing back only what has changed.

use anyhow::Result;
use toml::{Table, Value};
use toml_edit::{DocumentMut, Item, TableLike};

use super::Settings;
use crate::store::{Files, News, names};
use crate::text;
use crate::text::{FileError, NOT_TEXT, decode_lossy};

/// Keys whose values keep their letter case.
const VERBATIM: &[&str] = &["name"];

impl Settings {
    /// What the good lines say, and an error for each of the others, in order.
    pub fn parse(text: &str) -> (Self, Vec<FileError>) {
        let (entries, mut errors) = text::entries(text);
        let (mut good, mut settings) = (Table::new(), Self::default());
        for entry in entries {
            match with_entry(&good, &entry) {
                Ok(both) => (good, settings) = both,
                Err(error) => errors.push(error),
            }
        }
        errors.sort_by_key(|error| error.line);
        errors.dedup_by_key(|error| error.line);
        (settings, errors)
    }

    /// The defaults stand in for whatever cannot be read.
    pub fn load(files: &Files) -> (Self, Vec<News>) {
        let name = names::settings();
        let bytes = match Files::if_present(files.bytes(&name)) {
            Ok(bytes) => bytes.unwrap_or_default(),
            Err(error) => return (Self::default(), vec![News::NotOpened(error)]),
        };
        // What a power cut leaves of a file. Nobody wrote it, so nobody will mend it.
        if !bytes.is_empty() && bytes.iter().all(|&byte| byte == 0) {
            let aside = files.set_aside(&name, "settings damaged", "toml");
            return (
                Self::default(),
                vec![aside.map_or_else(News::NotOpened, News::SettingsSetAside)],
            );
        }
        let (text, unreadable) = decode_lossy(&bytes);
        let line = |(number, line)| if unreadable.contains(&number) { "" } else { line };
        let (settings, errors) =
            Self::parse(&(1..).zip(text.lines()).map(line).collect::<Vec<_>>().join("\n"));
        let errors =
            unreadable.iter().map(|&line| FileError::on_line(line, NOT_TEXT)).chain(errors);
        (
            settings,
            errors
                .take(3)
                .map(|error| News::SettingsError(error.in_file(files.describe(&name))))
                .collect(),
        )
    }

    /// Writes what has changed since `before` into the file as it is now, so comments and changes
    /// made meanwhile stay. A file with an error in it is left alone.
    pub fn save(&self, before: &Self, files: &Files) -> Result<()> {
        let name = names::settings();
        let check = |text: &str, advice: &str| match Self::parse(text).1.into_iter().next() {
            Some(error) => Err(error.advising(advice).in_file(files.describe(&name))),
            None => Ok(()),
        };
        let text = Files::if_present(files.text(&name))?.unwrap_or_default();
        check(&text, "the options are saved once that is mended")?;
        let document =
            |settings: &Self| anyhow::Ok(toml::to_string(settings)?.parse::<DocumentMut>()?);
        let mut file = text.parse::<DocumentMut>()?;
        patch(file.as_table_mut(), document(before)?.as_table(), document(self)?.as_table());
        let text = file.to_string();
        check(&text, "the options clash with an edit of the file, and are not saved")?;
        files.write(&name, text.as_bytes())
    }
}

/// `good` with one more entry, and the settings that they make.
fn with_entry(good: &Table, entry: &text::Entry) -> Result<(Table, Settings), FileError> {
    entry.read::<Settings>(VERBATIM)?;
    let mut table = good.clone();
    merge(&mut table, entry.read(VERBATIM)?)
        .map_err(|cause| FileError::on_line(entry.line, cause))?;
    let settings = table
        .clone()
        .try_into()
        .map_err(|error| FileError::on_line(entry.line, error.message()))?;
    Ok((table, settings))
}

fn merge(table: &mut Table, more: Table) -> Result<(), String> {
    for (key, value) in more {
        match (table.get_mut(&key), value) {
            (Some(Value::Table(inner)), Value::Table(more)) => merge(inner, more)?,
            (Some(_), _) => return Err(format!("`{key}` is given twice")),
            (None, value) => _ = table.insert(key, value),
        }
    }
    Ok(())
}

fn patch(file: &mut dyn TableLike, before: &dyn TableLike, after: &dyn TableLike) {
    for (key, new) in after.iter() {
        let Some(old) = before.get(key).filter(|old| old.to_string() != new.to_string()) else {
            continue;
        };
        let spelling = text::spelling(file, key);
        if new.is_table() && !file.contains_key(&spelling) {
            file.insert(&spelling, toml_edit::table());
        }
        match (file.get_mut(&spelling), new) {
            (Some(Item::Value(written)), Item::Value(value)) => {
                let decor = written.decor().clone();
                written.clone_from(value);
                *written.decor_mut() = decor;
            }
            (Some(written), _) => {
                if let (Some(written), Some(old), Some(new)) =
                    (written.as_table_like_mut(), old.as_table_like(), new.as_table_like())
                {
                    patch(written, old, new);
                }
            }
            (None, _) => _ = file.insert(&spelling, new.clone()),
        }
    }
}
