use serde::Deserialize;
use toml::Spanned;

use super::{
    Level, MAX_HINT, MAX_MECHANISMS, MAX_NAME, MAX_NEEDS, MAX_PAR, Map, Need, Object, Place,
    object_toml,
};
use crate::text::{BACKSLASH_ADVICE, FileError, line_at, sifted};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct LevelFile {
    name: Option<Spanned<String>>,
    author: Option<Spanned<String>>,
    hint: Option<Spanned<String>>,
    idea: Option<Spanned<String>>,
    par: Option<Spanned<u32>>,
    #[serde(default)]
    needs: Vec<Spanned<String>>,
    #[serde(default)]
    place: Place,
    music: Option<Place>,
    map: Option<Spanned<String>>,
    #[serde(default)]
    objects: Vec<Spanned<toml::Table>>,
    solution: Option<Spanned<String>>,
}

const VERBATIM: &[&str] = &["name", "author", "hint", "idea", "map", "solution", "text"];

/// Goes on past a mistake, so that all are found at once.
struct Reading<'a> {
    text: &'a str,
    errors: Vec<FileError>,
}

impl Reading<'_> {
    fn fail(&mut self, offset: usize, cause: String) {
        // Finding a line means counting from the top, so a file of nothing but mistakes would be slow.
        if self.errors.len() < 4 * FileError::MOST {
            self.errors.push(FileError::on_line(line_at(self.text, offset), cause));
        }
    }

    fn words(&mut self, key: &str, value: Option<Spanned<String>>, most: usize) -> String {
        if let Some(long) = value.as_ref().filter(|value| value.get_ref().chars().count() > most) {
            self.fail(long.span().start, format!("`{key}` is at most {most} letters"));
        }
        value.map(Spanned::into_inner).unwrap_or_default()
    }

    fn needs(&mut self, written: &[Spanned<String>]) -> Vec<Need> {
        if let Some(extra) = written.get(MAX_NEEDS) {
            self.fail(extra.span().start, format!("a level has at most {MAX_NEEDS} `needs`"));
        }
        let read = |need: &Spanned<String>| {
            need.get_ref().parse().map_err(|cause| self.fail(need.span().start, cause)).ok()
        };
        written.iter().take(MAX_NEEDS).filter_map(read).collect()
    }

    fn map(&mut self, written: Option<&Spanned<String>>, needs_start: bool) -> Option<Map> {
        let Some(written) = written else {
            // Otherwise it may be what one of the mistakes is about.
            if self.errors.is_empty() {
                self.fail(0, "missing field `map`".into());
            }
            return None;
        };
        let (quoted, line) = (&self.text[written.span()], first_line(self.text, written));
        let has_escapes = quoted.starts_with('"') && quoted.contains('\\');
        if needs_start
            && !written.get_ref().contains(['@', '＠'])
            && !written.get_ref().trim().is_empty()
        {
            self.errors.push(FileError::on_line(line, "the map has no start `@`"));
        }
        let map = Map::parse(written.get_ref(), line);
        map.map_err(|error| {
            self.errors
                .insert(0, if has_escapes { error.advising(BACKSLASH_ADVICE) } else { error })
        })
        .ok()
    }

    fn level(&mut self, file: LevelFile, needs_start: bool) -> Option<Level> {
        if let Some(par) = file.par.as_ref().filter(|par| *par.get_ref() > MAX_PAR) {
            self.fail(par.span().start, format!("`par` is at most {MAX_PAR}"));
        }
        let map = self.map(file.map.as_ref(), needs_start);
        let (mut starts, mut objects) = (Vec::new(), Vec::new());
        for table in file.objects {
            let start = table.span().start;
            let fitting =
                |object: Object| map.iter().try_for_each(|map| object.fits(map)).map(|()| object);
            match object_toml::read(table.into_inner()).and_then(fitting) {
                Ok(object) => {
                    starts.push(start);
                    objects.push(object);
                }
                Err(cause) => self.fail(start, cause),
            }
        }
        let level = Level {
            name: self.words("name", file.name, MAX_NAME),
            author: self.words("author", file.author, MAX_NAME),
            hint: self.words("hint", file.hint, MAX_HINT),
            idea: self.words("idea", file.idea, MAX_HINT),
            par: file.par.map(Spanned::into_inner),
            needs: self.needs(&file.needs),
            place: file.place,
            music: file.music,
            map: map?,
            objects,
            solution: file.solution.map(|script| script.into_inner().replace("\r\n", "\n")),
        };
        if let Some((index, most)) = level.one_too_many() {
            let kind = level.objects[index].kind.name();
            let plural = if most == 1 { "" } else { "s" };
            self.fail(starts[index], format!("a level has at most {most} {kind}{plural}"));
        }
        if level.mechanism_count() > MAX_MECHANISMS {
            let cause = format!("a level has at most {MAX_MECHANISMS} mechanisms and objects");
            self.fail(file.map?.span().start, cause);
        }
        Some(level)
    }
}

fn read(text: &str, needs_start: bool) -> Result<Level, FileError> {
    let (file, errors) = sifted(text, VERBATIM);
    let mut reading = Reading { text, errors };
    let level = file.and_then(|file| reading.level(file, needs_start));
    FileError::if_any(reading.errors).map(|()| level.expect("a level is lost only to a mistake"))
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
        read(text, true)
    }

    /// Reads a level that may still lack its start.
    pub fn parse_unfinished(text: &str) -> Result<Self, FileError> {
        read(text, false)
    }

    /// The line of a level file on which its `solution` script begins.
    pub fn solution_line(text: &str) -> Option<usize> {
        Some(first_line(text, &sifted::<LevelFile>(text, VERBATIM).0?.solution?))
    }
}
