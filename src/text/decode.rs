//! From a file's bytes to its text.

use super::FileError;

pub const NOT_TEXT: &str = "this is not UTF-8 text; save the file as UTF-8";

/// UTF-8, or whatever a byte-order mark says, with every line ending in `\n`.
pub fn decode(bytes: &[u8]) -> Result<String, FileError> {
    let (text, unreadable) = decode_lossy(bytes);
    unreadable.first().map_or(Ok(text), |&line| Err(FileError::on_line(line, NOT_TEXT)))
}

/// The same, with stand-ins for what is not text, and the first few lines that have any.
pub fn decode_lossy(bytes: &[u8]) -> (String, Vec<usize>) {
    let (text, _, malformed) = encoding_rs::UTF_8.decode(bytes);
    let text = without_fence(text.replace("\r\n", "\n").replace('\r', "\n"));
    let is_unreadable =
        |letter| letter == '\0' || (malformed && letter == char::REPLACEMENT_CHARACTER);
    let lines = (1..).zip(text.lines()).filter(|(_, line)| line.contains(is_unreadable));
    let unreadable = lines.map(|(number, _)| number).take(100).collect();
    (text, unreadable)
}

/// Blanks the Markdown fence that text copied from a chat or a web page comes in. The lines stay,
/// so that line numbers are those of the file.
fn without_fence(mut text: String) -> String {
    let is_fence = |line: &str| line.starts_with("```") || line.starts_with("~~~");
    let last = text.trim_end().rsplit('\n').next().unwrap_or_default().trim_start();
    if is_fence(last) && last.trim_matches(['`', '~']).is_empty() {
        text.truncate(text.trim_end().len() - last.len());
    }
    let first = text.trim_start().lines().next().unwrap_or_default();
    if is_fence(first) {
        let start = text.len() - text.trim_start().len();
        text.replace_range(start..start + first.len(), "");
    }
    text
}
