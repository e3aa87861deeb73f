use serde::Deserialize;
use toml::Spanned;

use super::{
    Level, MAX_HINT, MAX_MECHANISMS, MAX_NAME, MAX_NEEDS, MAX_PAR, Map, Place, object_toml,
};
use crate::text::{BACKSLASH_ADVICE, FileError, from_toml, line_at};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelFile {
    name: Option<Spanned<String>>,
    hint: Option<Spanned<String>>,
    idea: Option<Spanned<String>>,
    par: Option<Spanned<u32>>,
    #[serde(default)]
    needs: Vec<Spanned<String>>,
    #[serde(default)]
    place: Place,
    map: Spanned<String>,
    #[serde(default)]
    objects: Vec<Spanned<toml::Table>>,
    solution: Option<Spanned<String>>,
}

impl LevelFile {
    fn parse(text: &str) -> Result<Self, FileError> {
        from_toml(text, &["name", "hint", "idea", "map", "solution"])
    }

    fn into_level(self, text: &str) -> Result<Level, FileError> {
        let error = |offset: usize, cause: String| FileError::on_line(line_at(text, offset), cause);
        let limited = |key: &str, value: Option<Spanned<String>>, most: usize| match value {
            Some(value) if value.get_ref().chars().count() > most => {
                Err(error(value.span().start, format!("`{key}` is at most {most} letters")))
            }
            value => Ok(value.map(Spanned::into_inner).unwrap_or_default()),
        };
        if let Some(par) = self.par.as_ref().filter(|par| *par.get_ref() > MAX_PAR) {
            return Err(error(par.span().start, format!("`par` is at most {MAX_PAR}")));
        }
        if let Some(extra) = self.needs.get(MAX_NEEDS) {
            return Err(error(
                extra.span().start,
                format!("a level has at most {MAX_NEEDS} `needs`"),
            ));
        }
        let needs = self
            .needs
            .iter()
            .map(|need| need.get_ref().parse().map_err(|cause| error(need.span().start, cause)));
        let needs = needs.collect::<Result<_, _>>()?;
        let written = &text[self.map.span()];
        let has_escapes = written.starts_with('"') && written.contains('\\');
        let map = Map::parse(self.map.get_ref(), first_line(text, &self.map))
            .map_err(|error| if has_escapes { error.advising(BACKSLASH_ADVICE) } else { error })?;
        let starts: Vec<usize> = self.objects.iter().map(|table| table.span().start).collect();
        let objects = self.objects.into_iter().map(|table| {
            let start = table.span().start;
            let object = object_toml::read(table.into_inner());
            let fitting = object.and_then(|object| object.fits(&map).map(|()| object));
            fitting.map_err(|cause| error(start, cause))
        });
        let objects = objects.collect::<Result<_, _>>()?;
        let level = Level {
            name: limited("name", self.name, MAX_NAME)?,
            hint: limited("hint", self.hint, MAX_HINT)?,
            idea: limited("idea", self.idea, MAX_HINT)?,
            par: self.par.map(Spanned::into_inner),
            needs,
            place: self.place,
            map,
            objects,
            solution: self.solution.map(|script| script.into_inner().replace("\r\n", "\n")),
        };
        if let Some((index, most)) = level.one_too_many() {
            let kind = level.objects[index].kind.name();
            return Err(error(starts[index], format!("a level has at most {most} {kind}s")));
        }
        if level.mechanism_count() > MAX_MECHANISMS {
            let cause = format!("a level has at most {MAX_MECHANISMS} mechanisms and objects");
            return Err(error(self.map.span().start, cause));
        }
        Ok(level)
    }
}

/// The line on which a string's contents begin: TOML skips a line end straight after `'''`.
fn first_line(text: &str, string: &Spanned<String>) -> usize {
    let start = string.span().start;
    let after_quotes = text[start..].trim_start_matches(['\'', '"']);
    line_at(text, start) + usize::from(after_quotes.starts_with(['\r', '\n']))
}

impl Level {
    /// Reads a level that can be played.
    pub fn parse(text: &str) -> Result<Self, FileError> {
        let file = LevelFile::parse(text)?;
        let map_line = first_line(text, &file.map);
        let level = file.into_level(text)?;
        match level.start() {
            Some(_) => Ok(level),
            None => Err(FileError::on_line(map_line, "the map has no start `@`")),
        }
    }

    /// Reads a level that may still lack its start.
    pub fn parse_unfinished(text: &str) -> Result<Self, FileError> {
        LevelFile::parse(text)?.into_level(text)
    }

    /// The line of a level file on which its `solution` script begins.
    pub fn solution_line(text: &str) -> Option<usize> {
        Some(first_line(text, &LevelFile::parse(text).ok()?.solution?))
    }
}
