//! Where a text pauses. A saying is quoted from one pause to another.

use std::sync::LazyLock;

use rustc_hash::FxHashSet;

use crate::data;
use crate::paste::{self, Pause};
use crate::token::{Script, Token};

/// The words that stand between speeches, and so part them in a book without punctuation.
static BREAKS: LazyLock<FxHashSet<&str>> = LazyLock::new(|| {
    let lines = data::section(include_str!("../data/framing.txt"), "breaks");
    lines.flat_map(str::split_whitespace).collect()
});

/// The pause before each of the `words` of `text`.
pub fn pauses<'a>(text: &'a str, words: &'a [Token]) -> impl Iterator<Item = Pause> + 'a {
    let (mut end, mut after_break) = (0, true);
    words.iter().map(move |word| {
        let gap = text.get(end..word.span.start).unwrap_or_default();
        let is_break = word.script == Script::Digits || BREAKS.contains(word.folded.as_str());
        let forced = std::mem::replace(&mut after_break, is_break) || is_break;
        end = word.span.end;
        if forced {
            Pause::Sentence
        } else if gap == " " {
            Pause::None
        } else {
            of_gap(gap)
        }
    })
}

fn of_gap(gap: &str) -> Pause {
    if gap.contains(['"', '“', '”', '«', '»', '{', '}', '﴿', '﴾', '।']) {
        return Pause::Sentence;
    }
    // Letters between two words are those of an honorific, which often ends a lead-in.
    let least = if gap.contains(char::is_alphabetic) { Pause::Clause } else { Pause::None };
    paste::pause(gap).clamp(least, Pause::Sentence)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::token;

    #[test]
    fn marks_and_words_of_speech_make_pauses() {
        let text = "قال الطباخ زد الملح، ثم ذق. ضع الغطاء";
        let found: Vec<Pause> = pauses(text, &token::words(text)).collect();
        let [no, slight, full] = [Pause::None, Pause::Clause, Pause::Sentence];
        assert_eq!(found, [full, full, no, no, slight, no, full, no]);
    }

    #[test]
    fn the_list_of_breaks_is_folded() {
        assert!(BREAKS.iter().all(|word| token::fold(word) == *word));
    }
}
