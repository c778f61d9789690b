//! Links within worded text, which stays a plain `String` until a page shows it.
//!
//! A link is marked with Unicode's annotation characters, which no text from outside keeps. It names
//! a kind of page and a name, never an address, so it cannot lead out of the app.

const START: char = '\u{FFF9}';
const BETWEEN: char = '\u{FFFA}';
const END: char = '\u{FFFB}';

/// Whether `c` marks a link, or could turn the text around it.
pub(crate) fn is_control(c: char) -> bool {
    is_link_mark(c) || matches!(c, '\u{202A}'..='\u{202E}' | '\u{2066}'..='\u{2069}')
}

pub(crate) fn is_link_mark(c: char) -> bool {
    matches!(c, START..=END)
}

pub(crate) fn link(label: &str, page: &str, name: &str) -> String {
    format!("{START}{label}{BETWEEN}{page}{BETWEEN}{}{END}", name.replace(is_control, ""))
}

/// A stretch of worded text, and the kind and the name of the page that it links to.
pub type Piece<'a> = (&'a str, Option<(&'a str, &'a str)>);

/// Worded text, cut at its links.
pub fn pieces(text: &str) -> impl Iterator<Item = Piece<'_>> {
    text.split([START, END]).map(|piece| match piece.split_once(BETWEEN) {
        Some((label, target)) => (label, target.split_once(BETWEEN)),
        None => (piece, None),
    })
}
