use std::collections::BTreeMap;

use keyboard_types::Code;

use crate::ui::Key;

/// The keys that type something, with what each types on a US keyboard.
const US: [(&str, &str); 3] = [
    ("Key", "abcdefghijklmnopqrstuvwxyz"),
    ("Digit", "0123456789"),
    (
        "Backquote Minus Equal BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash",
        "`-=[]\\;',./",
    ),
];

/// What is marked on each key. Until it is known better, that of a US keyboard.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Layout(BTreeMap<Code, char>);

impl Default for Layout {
    fn default() -> Self {
        let [letters, digits, (names, marks)] = US;
        let numbered = [letters, digits].into_iter().flat_map(|(prefix, marks)| {
            marks.chars().map(move |mark| (format!("{prefix}{}", mark.to_ascii_uppercase()), mark))
        });
        let named = names.split(' ').map(String::from).zip(marks.chars());
        Self(
            numbered
                .chain(named)
                .filter_map(|(name, mark)| Some((name.parse().ok()?, mark)))
                .collect(),
        )
    }
}

impl Layout {
    pub fn set(&mut self, keys: &[(Code, char)]) {
        *self = Self::default();
        self.0.extend(keys.iter().copied());
    }

    /// A key that types what another was thought to has most likely changed places with it, as A
    /// and Q have in France, so one press puts both right. Returns whether it was news.
    pub fn learn(&mut self, key: Key) -> bool {
        let (Some(types), Some(&thought)) = (key.types, self.0.get(&key.place)) else {
            return false;
        };
        if types == thought || types.is_control() {
            return false;
        }
        self.0.values_mut().filter(|other| **other == types).for_each(|other| *other = thought);
        self.0.insert(key.place, types);
        true
    }

    /// Where a US keyboard has `letter`.
    pub fn us_place(letter: char) -> Option<Code> {
        format!("Key{}", letter.to_ascii_uppercase()).parse().ok()
    }

    /// The key marked with `letter`. Keyboards for other alphabets are marked with the US letters too.
    pub fn place_of(&self, letter: char) -> Option<Code> {
        let typing = self
            .0
            .iter()
            .find(|(_, types)| types.eq_ignore_ascii_case(&letter))
            .map(|(&place, _)| place);
        typing.or_else(|| {
            Self::us_place(letter)
                .filter(|place| !self.0.get(place).is_some_and(char::is_ascii_alphabetic))
        })
    }

    /// The Latin letter on a key.
    pub fn letter_on(&self, place: Code) -> Option<char> {
        ('a'..='z').find(|&letter| self.place_of(letter) == Some(place))
    }

    /// What to call a key that types something. Digits are marked even where they need Shift.
    pub fn mark_on(&self, place: Code) -> Option<String> {
        let digit = || place.to_string().strip_prefix("Digit")?.chars().next();
        let mark = self.letter_on(place).or_else(digit).or(self.0.get(&place).copied())?;
        Some(if mark.to_uppercase().len() == 1 {
            mark.to_uppercase().to_string()
        } else {
            mark.into()
        })
    }
}
