//! What every text format shares: errors with a place, forgiving TOML, and safe printing.

mod decode;
mod error;
mod forgiving_toml;

pub use decode::{NOT_TEXT, decode, decode_lossy};
pub use error::{FileError, line_at, lines_of};
pub use forgiving_toml::{BACKSLASH_ADVICE, Entry, entries, from_toml, sifted, spelling};

/// Makes someone else's text safe to show on one line: control characters, and the marks that
/// reverse the writing direction, come out as escapes.
pub fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for letter in text.chars() {
        if letter.is_control()
            || matches!(letter, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
        {
            safe.extend(letter.escape_default());
        } else {
            safe.push(letter);
        }
    }
    safe
}

/// The first `letters` of `text`, with an ellipsis if there were more.
pub fn shortened(text: &str, letters: usize) -> String {
    match text.char_indices().nth(letters) {
        Some((end, _)) => format!("{}...", &text[..end]),
        None => text.to_owned(),
    }
}

/// Printable, with each stretch of white space as one space.
pub fn on_one_line(text: &str) -> String {
    text.split_whitespace().map(printable).collect::<Vec<_>>().join(" ")
}
