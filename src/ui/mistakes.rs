//! Errors are made in English, by the game and by its libraries alike. `text/en/mistakes.ftl` lists their
//! wordings, by which the window knows each and says it in the player's language.

use std::cmp::Reverse;
use std::sync::LazyLock;

use crate::view::resource;

/// Says the message with this id and these values in another language, if it can.
pub(super) type Say<'a> = &'a dyn Fn(&str, &[(&str, String)]) -> Option<String>;

struct Wording {
    id: String,
    start: String,
    /// Each value's name, and the words after it.
    rest: Vec<(String, String)>,
}

/// Those that say most come first, since one with few words may fit another's error.
static WORDINGS: LazyLock<Vec<Wording>> = LazyLock::new(|| {
    let file = resource("text/en/mistakes.ftl").unwrap_or_default();
    let mut all = Vec::from_iter(String::from_utf8_lossy(&file).lines().filter_map(Wording::read));
    all.sort_by_key(|one| {
        Reverse(one.start.len() + one.rest.iter().map(|(_, words)| words.len()).sum::<usize>())
    });
    all
});

impl Wording {
    fn read(line: &str) -> Option<Self> {
        let (id, text) = line.split_once(" = ").filter(|_| !line.starts_with('#'))?;
        let mut parts = text.split("{ $");
        let start = parts.next()?.to_owned();
        let rest = parts.filter_map(|part| part.split_once(" }"));
        Some(Self {
            id: id.into(),
            start,
            rest: rest.map(|(name, words)| (name.into(), words.into())).collect(),
        })
    }

    /// The values with which it is all of `text`.
    fn values_in<'a>(&self, text: &'a str) -> Option<Vec<(&str, &'a str)>> {
        let (mut text, mut values) = (text.strip_prefix(&self.start)?, Vec::new());
        for (index, (name, words)) in self.rest.iter().enumerate() {
            let is_last = index + 1 == self.rest.len();
            let (value, after) =
                if is_last { (text.strip_suffix(words)?, "") } else { text.split_once(words)? };
            values.push((name.as_str(), value));
            text = after;
        }
        text.is_empty().then_some(values)
    }
}

/// Several mistakes are parted by bars, and each may begin with its file and line.
pub(super) fn translate(error: &str, say: Say) -> String {
    let located = |mistake: &str| {
        let mut starts = mistake.match_indices(": ").take(4).map(|(at, _)| at + 2).chain([0]);
        let said = starts
            .find_map(|at| Some(format!("{}{}", &mistake[..at], advised(&mistake[at..], say)?)));
        said.unwrap_or_else(|| mistake.to_owned())
    };
    Vec::from_iter(error.split(" | ").map(located)).join(" | ")
}

/// A cause may have advice after it.
fn advised(text: &str, say: Say) -> Option<String> {
    let with_advice = text.match_indices("; ").take(4).find_map(|(at, _)| {
        let advice = cause(&text[at + 2..], true, 0, say)?;
        Some(format!(
            "{}; {advice}",
            advised(&text[..at], say).unwrap_or_else(|| text[..at].into())
        ))
    });
    with_advice.or_else(|| cause(text, false, 0, say))
}

/// A value may itself be a wording, such as what was expected.
fn cause(text: &str, is_advice: bool, depth: u8, say: Say) -> Option<String> {
    let mut wordings =
        WORDINGS.iter().filter(|wording| wording.id.starts_with("advice-") == is_advice);
    let (id, values) =
        wordings.find_map(|wording| Some((&wording.id, wording.values_in(text)?)))?;
    let inner = |value: &str| (depth < 2).then(|| cause(value, false, depth + 1, say)).flatten();
    say(
        id,
        &Vec::from_iter(
            values
                .into_iter()
                .map(|(name, value)| (name, inner(value).unwrap_or_else(|| value.into()))),
        ),
    )
}
