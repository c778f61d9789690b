//! A difference in text that was read from a picture may be the reader's, and not the writer's.

use std::ops::Range;

use takhrij_corpus::documents::Reading;
use takhrij_messages::{msg, say};
use takhrij_text::token;

use super::finder::Finder;
use super::judge::is_arabic;
use crate::answers::audit::{Difference, Quote, QuoteStatus};
use crate::matching::changes::ChangeKind;

/// Takes from the `quote` at `span` the differences that a misreading would explain, and says so.
pub(super) fn allow_for(finder: &Finder, span: &Range<usize>, quote: &mut Quote) {
    let (section, index) = (finder.section, finder.judge.index);
    let reading = |span: Range<usize>| section.document.reading(section.bytes(span));
    let whole = reading(span.clone());
    if whole == Reading::Written {
        return;
    }
    let is_sure = |difference: &Difference| {
        let quoted = difference.quoted.as_deref();
        let own =
            quoted.and_then(|words| Some((span.start + quote.text.find(words)?, words.len())));
        // The reader is often sure of a word in which it has mistaken a dot or a vowel.
        !matches!(difference.kind, ChangeKind::Slip | ChangeKind::Vowel)
            && own.map_or(whole, |(start, length)| reading(start..start + length)) == Reading::Sure
    };
    let (sure, misread): (Vec<_>, Vec<_>) = quote.differences.drain(..).partition(is_sure);
    quote.differences = sure;
    for difference in misread.iter().filter(|own| own.kind != ChangeKind::Vowel) {
        quote.doubts.push(index.say(&msg!(maybe_misread).then(difference.words())));
    }
    match (&quote.source, quote.status) {
        (Some(_), QuoteStatus::Altered) if quote.differences.is_empty() => {
            let is_arabic = is_arabic(&token::tokens(&quote.text));
            quote.clear(
                index.locale,
                if is_arabic { QuoteStatus::Exact } else { QuoteStatus::Translated },
            );
        }
        (None, _) if whole == Reading::Unsure => {
            quote.doubts.push(say!(index, maybe_misread_whole))
        }
        _ => {}
    }
}
