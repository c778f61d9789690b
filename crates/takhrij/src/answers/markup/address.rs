//! The pages' stable addresses.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

const ESCAPED: &AsciiSet =
    &NON_ALPHANUMERIC.remove(b'-').remove(b'.').remove(b'_').remove(b'@').remove(b':');

/// The page of this `kind` with this `name`, or without a name its first page.
pub(super) fn of(kind: &str, name: &str) -> String {
    let slash = if name.is_empty() { "" } else { "/" };
    format!("/{kind}{slash}{}", utf8_percent_encode(name, ESCAPED))
}

pub fn report(reference: &str) -> String {
    of("report", reference)
}

/// `part` is empty, or starts with a slash.
pub fn family(reference: &str, part: &str) -> String {
    of("family", reference) + part
}

pub fn work(id: &str) -> String {
    of("work", id)
}

/// Without its vowels, so that one name has one address.
pub fn narrator(name: &str) -> String {
    let is_mark = |c: char| matches!(c, '\u{064B}'..='\u{0652}' | '\u{0670}' | '\u{200F}');
    of("narrator", &name.replace(is_mark, ""))
}
