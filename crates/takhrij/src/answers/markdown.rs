//! Keeping text from outside as text in Markdown.

use super::printable::printable;

/// On one line, and with nothing that a renderer would obey.
pub(super) fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for c in printable(text).chars() {
        safe.extend("\\`*_[]<>#|~&$@".contains(c).then_some('\\'));
        safe.push(if c == '\n' { ' ' } else { c });
    }
    safe.replace("://", "\\://")
}
