//! The plainest form of a citation: a title, then labelled numbers.

use crate::locate::{Cited, leading};

/// The title and the place. `None` if the numbers do not make one place.
pub(super) fn read(text: &str) -> Option<(String, Cited)> {
    let text = text.to_lowercase().replace([',', '.', '#', '(', ')'], " ");
    let (mut title, mut cited, mut book) = (Vec::new(), Cited::default(), None);
    for word in text.split_whitespace() {
        let Some((value, rest)) = leading(word) else {
            title.push(word);
            continue;
        };
        let second = rest.get(1..).and_then(leading).map(|(second, _)| second);
        match title.pop() {
            Some("vol" | "volume" | "v") => cited.volume = Some(value),
            Some("p" | "pp" | "page") => (cited.page, cited.page_end) = (Some(value), second),
            Some("ch" | "chapter") => cited.chapter = Some(value),
            Some("book") => book = Some(value),
            Some("no" | "hadith" | "h") => cited.number = Some(word.into()),
            Some(series @ ("sermon" | "letter" | "saying")) => {
                (cited.series, cited.number) = (Some(series.into()), Some(word.into()));
            }
            None | Some("quran" | "q") if rest.starts_with(':') => cited.number = Some(word.into()),
            last => {
                title.extend(last);
                if rest.starts_with(['/', ':']) {
                    (cited.volume, cited.page) = (Some(value), Some(second?));
                } else if cited.number.replace(word.into()).is_some() {
                    return None;
                }
            }
        }
    }
    if let Some(book) = book {
        cited.in_book = Some((book, leading(&cited.number.take()?)?.0));
    }
    Some((title.join(" "), cited))
}
