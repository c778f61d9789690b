//! Pastes whose words stand in too many reports to point to one.

use rustc_hash::FxHashSet;
use takhrij_text::paste::Pause;

use super::Verdict;
use super::{Quoted, share_of_report};
use crate::matching::paste::reading::Mode;
use crate::matching::reports::Group;
use crate::matching::search::Search;
use crate::matching::search::hit::Hit;
use crate::storage::index::Index;

/// A formula has at most this many words, none of which promises more than `EVERYDAY`.
const FORMULA: usize = 6;
const EVERYDAY: f32 = 5.2;
/// An Arabic word's promise is that of its exact form, and so is higher.
const EVERYDAY_ARABIC: f32 = 11.6;
const MANY_PLACES: usize = 30;
/// Two reports whose scores are nearer than this fit a paste equally.
const EQUAL: f32 = 2.5;

pub(crate) fn is_too_common(
    search: &Search,
    groups: &[Group],
    words: &[Quoted],
    verdict: Verdict,
) -> bool {
    let Some(first) = groups.first().and_then(|group| group.hits.first()) else { return false };
    let hits = groups.iter().flat_map(|group| &group.hits);
    let mut equals = hits.filter(|hit| hit.alignment.score > first.alignment.score - EQUAL);
    let everyday = if search.query.mode == Some(Mode::Arabic) { EVERYDAY_ARABIC } else { EVERYDAY };
    if words.len() <= FORMULA
        && words.iter().all(|word| word.linked && word.term.promise < everyday)
    {
        return equals.count() >= MANY_PLACES;
    }
    // A whole saying in many settings is one family. A piece torn from a sentence is not a saying,
    // and which of several reports it was torn from cannot be told.
    let index = search.index;
    verdict == Verdict::Found && is_torn(search, words) && share_of_report(index, first) < 0.75 && {
        let own = word_pairs(index, first);
        equals.any(|other| {
            let theirs = word_pairs(index, other);
            5 * theirs.intersection(&own).count() < 2 * theirs.len()
        })
    }
}

/// Whether a translation breaks off in mid-phrase, or is written with care but starts in one.
fn is_torn(search: &Search, quoted: &[Quoted]) -> bool {
    let (Some(Mode::Translated(language)), paste) = (search.query.mode, &search.reading.paste)
    else {
        return false;
    };
    let (Some(first), Some(last)) = (paste.words.first(), paste.words.last()) else { return false };
    let open = paste.closing < Pause::Sentence;
    let punctuated = quoted.iter().any(|word| paste.words[word.at].pause > Pause::None);
    let capitals = paste.words.iter().any(|word| word.capital);
    let long = paste.words.len() >= 15;
    long && (open && language.is_common_word(&last.token.folded)
        || !first.capital && capitals && punctuated)
}

fn word_pairs(index: &Index, hit: &Hit) -> FxHashSet<[u32; 2]> {
    let doc = index.doc(hit.doc);
    let text = index.forms(&doc).get(doc.chain as usize..).unwrap_or_default();
    text.windows(2)
        .map(|pair| [pair[0], pair[1]].map(|form| index.arabic.form(form).stem))
        .collect()
}
