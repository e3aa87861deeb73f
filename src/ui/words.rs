//! The game's text in each language, from `resources/text/`.

use std::cell::OnceCell;
use std::sync::Arc;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};

use super::mistakes;
use crate::level::{Letter, Level};
use crate::sim::{Tick, Turn};
use crate::store::campaign;
use crate::store::settings::Control;
use crate::text::{on_one_line, printable};
use crate::view::{OwnLetters, is_at_hand, resource};

/// Something that can stand in a message. A number stays a number, so that plurals can depend on it.
pub trait Word {
    fn value(&self) -> FluentValue<'_>;
}

macro_rules! words {
    ($($number:ty),*) => {$(
        impl Word for $number {
            fn value(&self) -> FluentValue<'_> {
                self.into()
            }
        }
    )*};
}

words!(u16, u32, u64, usize, String);

impl Word for Turn {
    fn value(&self) -> FluentValue<'_> {
        self.number().into()
    }
}

/// By their names in a message.
pub type Values<'a> = &'a [(&'a str, &'a dyn Word)];

/// As minutes, seconds and tenths.
pub fn time_text(time: Tick) -> String {
    let tenths = time.0 / (Tick::SECOND.0 / 10);
    format!("{}:{:02}.{}", tenths / 600, tenths / 10 % 60, tenths % 10)
}

type Bundle = FluentBundle<FluentResource>;

pub struct Words {
    /// A folder of `resources/text/`.
    tag: &'static str,
    /// Empty until a browser has fetched it.
    own: OnceCell<(Bundle, Option<Arc<OwnLetters>>)>,
    /// For whatever a translation lacks.
    english: OnceCell<Bundle>,
}

const ENGLISH: &str = "en";

fn load(tag: &str) -> Bundle {
    let mut bundle = FluentBundle::new(tag.parse().into_iter().collect());
    bundle.set_use_isolating(false);
    let files = ["game", "levels", "mistakes"].map(|file| format!("text/{tag}/{file}.ftl"));
    for bytes in files.iter().filter_map(|file| resource(file)) {
        // A test proves that no message is lost to an error in these files.
        let text = crate::text::decode(&bytes).unwrap_or_default();
        bundle.add_resource_overriding(
            FluentResource::try_new(text).unwrap_or_else(|(readable, _)| readable),
        );
    }
    bundle
}

fn format(bundle: &Bundle, id: &str, values: Values) -> Option<String> {
    let pattern = bundle.get_message(id)?.value()?;
    let values: FluentArgs = values.iter().map(|&(name, value)| (name, value.value())).collect();
    let mut errors = Vec::new();
    let text = bundle.format_pattern(pattern, Some(&values), &mut errors).into_owned();
    errors.is_empty().then_some(text)
}

impl Words {
    pub fn new(tag: &'static str) -> Self {
        Self { tag, own: OnceCell::new(), english: OnceCell::new() }
    }

    fn own(&self) -> Option<&(Bundle, Option<Arc<OwnLetters>>)> {
        let is_there =
            self.own.get().is_some() || is_at_hand(&format!("text/{}/game.ftl", self.tag));
        let read = || (load(self.tag), OwnLetters::of(self.tag).map(Arc::new));
        is_there.then(|| self.own.get_or_init(read))
    }

    fn english(&self) -> &Bundle {
        self.english.get_or_init(|| load(ENGLISH))
    }

    pub fn own_letters(&self) -> Option<Arc<OwnLetters>> {
        self.own()?.1.clone()
    }

    /// Whether there is such a message, if only in English.
    pub fn has(&self, id: &str) -> bool {
        self.english().has_message(id)
    }

    /// In this language only.
    pub fn find(&self, id: &str, values: Values) -> Option<String> {
        format(&self.own()?.0, id, values)
    }

    /// An error's text, with each cause in it that is known put into this language.
    pub fn explain(&self, error: &str) -> String {
        mistakes::translate(error, &|id, values| {
            self.find(id, &Vec::from_iter(values.iter().map(|(name, value)| (*name, value as _))))
        })
    }

    pub fn say(&self, id: &str) -> String {
        self.say_with(id, &[])
    }

    pub fn say_with(&self, id: &str, values: Values) -> String {
        let text = self.find(id, values).or_else(|| format(self.english(), id, values));
        debug_assert!(text.is_some(), "the message `{id}` is missing, or lacks a value");
        text.unwrap_or_else(|| id.to_owned())
    }

    pub fn letter(&self, letter: Letter) -> String {
        self.say(&format!("letter-{}", letter.symbol()))
    }

    pub fn control(&self, control: Control) -> String {
        self.say(&format!("control-{}", control.name()))
    }

    /// A campaign level's `part` in this language; English is in the level itself.
    fn translated(&self, level: &Level, part: &str) -> Option<String> {
        if self.tag == ENGLISH {
            return None;
        }
        let is_it = |entry: &&crate::store::Entry| {
            let own = &entry.file.level;
            let has_same_words = (&own.hint, &own.idea) == (&level.hint, &level.idea);
            // A replay has the hints that its level had when it was played.
            own.name == level.name
                && (has_same_words
                    || (part == "name" && campaign::pack().index_of(level).is_some()))
        };
        self.find(&format!("{}-{part}", campaign::levels().iter().find(is_it)?.slug), &[])
    }

    pub fn level_name(&self, level: &Level) -> String {
        let own = || {
            if level.name.trim().is_empty() { self.say("untitled") } else { printable(&level.name) }
        };
        self.translated(level, "name").unwrap_or_else(own)
    }

    pub fn level_and_author(&self, level: &Level) -> String {
        self.signed(self.level_name(level), &level.author)
    }

    /// `title`, with who it is by if anyone has said.
    pub fn signed(&self, title: String, author: &str) -> String {
        match author.trim() {
            "" => title,
            author => {
                self.say_with("by-author", &[("title", &title), ("author", &printable(author))])
            }
        }
    }

    pub fn level_hint(&self, level: &Level) -> String {
        let own = || {
            if level.hint.trim().is_empty() {
                self.say("no-hint")
            } else {
                on_one_line(&level.hint)
            }
        };
        self.translated(level, "hint").unwrap_or_else(own)
    }

    pub fn level_idea(&self, level: &Level) -> Option<String> {
        let has_one = !level.idea.trim().is_empty();
        has_one.then(|| self.translated(level, "idea").unwrap_or_else(|| on_one_line(&level.idea)))
    }
}
