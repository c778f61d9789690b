//! Putting the library's English sentences into the interface's language, by patterns.
//!
//! The library words each answer once, for every front end. A sentence that no pattern fits stays
//! in English, so a gap here never changes what is said.

use std::cmp::Reverse;
use std::sync::LazyLock;

use super::{Language, strings};

/// Longer than any answer's sentence. It bounds the backtracking on a pasted title.
const LONGEST: usize = 1200;

/// Those with the most words of their own first.
static PATTERNS: LazyLock<Vec<&str>> = LazyLock::new(|| {
    let mut all: Vec<&str> = strings(Language::Arabic).sentences.keys().map(|key| &**key).collect();
    all.sort_by_key(|pattern| (Reverse(pattern.len()), *pattern));
    all
});

/// `None` unless every sentence fits a pattern. `local` rewords what stands for a `{}`.
pub(super) fn translate(
    english: &str,
    language: Language,
    local: &dyn Fn(&str) -> String,
) -> Option<String> {
    if english.len() > LONGEST {
        return None;
    }
    let (mut rest, mut said) = (english.trim(), Vec::new());
    while !rest.is_empty() {
        let (pattern, values, after) = first_sentence(rest)?;
        let form = strings(language).sentences.get(pattern).map_or(pattern, |form| form);
        let mut values = values.into_iter();
        let mut sentence = String::new();
        for piece in form.split("{}") {
            sentence += piece;
            // Isolates keep a number or a Latin title from turning the sentence around it.
            match values.next() {
                Some(value) if sentence.matches('`').count() % 2 == 1 => sentence += value,
                Some(value) if language == Language::English => sentence += value,
                Some(value) => sentence += &format!("\u{2068}{}\u{2069}", local(value)),
                None => {}
            }
        }
        said.push(sentence);
        rest = after.trim_start();
    }
    Some(finished(&said.join(" ")))
}

/// Errors are worded to follow "error:". On a page they stand alone.
pub(super) fn finished(text: &str) -> String {
    let mut letters = text.chars();
    let is_name = text.starts_with("takhrij") || text.starts_with("al-");
    let first = letters.next().map(|c| if is_name { c } else { c.to_ascii_uppercase() });
    let stop = (!text.ends_with(['.', '?', '!'])).then_some('.');
    first.into_iter().chain(letters).chain(stop).collect()
}

/// The pattern, its values and the text after it.
fn first_sentence(text: &str) -> Option<(&'static str, Vec<&str>, &str)> {
    // A stop that a digit follows is an abbreviation's: "no. 13".
    let is_end = |&at: &usize| !text[at + 1..].starts_with(|c: char| c.is_ascii_digit());
    let ends = text.match_indices(". ").map(|(at, _)| at + 1).filter(is_end).chain([text.len()]);
    ends.into_iter().find_map(|end| {
        let fitting = |&pattern| Some((pattern, fit(pattern, &text[..end])?, &text[end..]));
        // "Ali b. Zayd" ends no sentence either.
        PATTERNS.iter().filter(|_| !text[..end].ends_with(" b.")).find_map(fitting)
    })
}

/// What stands in `sentence` for each `{}` of `pattern`.
fn fit<'a>(pattern: &str, sentence: &'a str) -> Option<Vec<&'a str>> {
    let Some((opening, rest)) = pattern.split_once("{}") else {
        return (pattern == sentence).then(Vec::new);
    };
    let (middle, closing) = rest.rsplit_once("{}").map_or((None, rest), |(a, b)| (Some(a), b));
    let mut inner = sentence.strip_prefix(opening)?.strip_suffix(closing)?;
    let mut values = Vec::new();
    for between in middle.into_iter().flat_map(|middle| middle.split("{}")) {
        let (value, after) = inner.split_once(between)?;
        values.push(value);
        inner = after;
    }
    values.push(inner);
    Some(values)
}
