//! Learning the phrasebook from the English translations, and the links that their lexicon rests on.

use std::ops::Range;

use rustc_hash::FxHashMap;
use takhrij_text::lexicon::WordLink;
use takhrij_text::paste::Pause;
use takhrij_text::phrases::{self, Entry, Examples, TranslatedWord};
use takhrij_text::token::{self, Token};

use super::Words;
use super::arabic::Stemmed;
use super::vocabulary::Vocabulary;
use crate::storage::index::pauses::{self, Pauses};
use crate::storage::index::translations::Text;

/// The language of the gloss.
pub(super) const LANGUAGE: &str = "en";

/// Counts the capitals and apostrophes that folding loses. A capital after a mark tells nothing.
pub(super) fn count_printed(text: &str, words: &[Token], printed: &mut Vocabulary) {
    for pair in words.windows(2) {
        let (gap, word) = (pair[0].span.end..pair[1].span.start, &text[pair[1].span.clone()]);
        if word != pair[1].folded && matches!(text.get(gap), Some(" " | "-" | " `" | " '" | " ‘"))
        {
            printed.add(word, 1);
        }
    }
}

/// `links` has one for each word of the `texts` that `has_link`.
pub(super) fn learn<'a>(
    words: &Words,
    stemmed: &Stemmed,
    texts: impl Iterator<Item = &'a Text>,
    has_link: impl Fn(u32) -> bool,
    links: Vec<WordLink>,
) -> Vec<Entry> {
    let arabic: Vec<&str> = stemmed.forms.iter().map(|form| form.0.as_str()).collect();
    let english = words.text_words.words().map(|key| key.strip_prefix(LANGUAGE)?.strip_prefix(':'));
    let english: Vec<&str> = english.map(Option::unwrap_or_default).collect();
    let mut examples = Examples::new(&arabic, &english);
    let (mut links, mut translation) = (links.into_iter(), Vec::new());
    // How often each word stands within a clause.
    let mut within = vec![0; english.len()];
    for text in texts {
        let Range { start, end } = pauses::blocks(text.first_block, text.words);
        let blocks = &words.text_pauses[start as usize..end as usize];
        let pauses = Pauses { blocks, words: text.words };
        let own = &words.text_stream[text.start as usize..][..text.words as usize];
        translation.clear();
        translation.extend((0..).zip(own).map(|(at, &word)| {
            let follows_pause = pauses.before(at) > Pause::None;
            within[word as usize] += u32::from(!follows_pause);
            TranslatedWord {
                word,
                follows_pause,
                link: has_link(word).then(|| links.next()).flatten(),
            }
        }));
        let doc = &words.docs[text.doc as usize];
        examples.add(&stemmed.translated[doc.start as usize..][..doc.words as usize], &translation);
    }
    drop(links);
    phrases::learn(&examples, &as_printed(&english, &within, &words.printed))
}

/// Each of the `folded` words, in the way that it is mostly printed `within` a clause.
fn as_printed<'a>(folded: &[&'a str], within: &[u32], printed: &'a Vocabulary) -> Vec<&'a str> {
    let mut ways = FxHashMap::<String, (u32, (u32, &str))>::default();
    for (word, count) in printed.iter() {
        let (all, best) = ways.entry(token::fold(word)).or_default();
        (*all, *best) = (*all + count, (count, word).max(*best));
    }
    let usual = |(&word, &within): (&&'a str, &u32)| {
        ways.get(word).filter(|way| 2 * way.0 > within).map_or(word, |way| way.1.1)
    };
    folded.iter().zip(within).map(usual).collect()
}
