//! Matching a paste against the library's own translations, which it may reword.
//!
//! Books with a translation must not drown those without. So the Arabic is always aligned, and a
//! translation only adds a part of what it explains beyond that.

use std::ops::Range;

use rustc_hash::FxHashMap;
use takhrij_text::align::{Link, Order, align};
use takhrij_text::language::Language;
use takhrij_text::paste::Part;

use super::hit::{Hit, by_from};
use super::phrases::Phrases;
use crate::matching::paste::query::Query;
use crate::matching::paste::reading::{Mode, Reading};
use crate::matching::paste::senses;
use crate::matching::score::Feature;
use crate::storage::index::{DocId, Index, Text};

/// Postings are read only for words rarer than this share of the translations' words.
const RARE: f32 = 0.001;
/// Longer pastes are found by the lexicon alone.
const LONGEST_PASTE: usize = 80;
/// How many translations are read for the very words of a short paste.
const READ_FOR_PHRASES: usize = 400;
/// The score of a translation that has none of the words.
const UNSEEN: f32 = -100.0;

pub(crate) struct Echo {
    language: &'static Language,
    /// For each term of the translations, the query's words that it may stand for.
    renderers: FxHashMap<u32, Vec<(u32, f32)>>,
    /// A rough score for each translation in the library.
    scores: Vec<f32>,
    phrases: Option<Phrases>,
}

/// The paste's words in one translation.
#[derive(Clone, Copy, Default)]
struct Tally {
    evidence: f32,
    words: f32,
    /// One more than the term counted last, so that each counts once.
    last: u32,
}

impl Echo {
    pub(crate) fn new(index: &Index, reading: &Reading, query: &Query) -> Option<Self> {
        let Some(Mode::Translated(language)) = query.mode else { return None };
        if query.words.len() > LONGEST_PASTE {
            return None;
        }
        let lexicon = &index.translations;
        let total = lexicon.size(language.code()).max(100_000.0) / 2.0;
        let mut renderers: FxHashMap<u32, Vec<(u32, f32)>> = FxHashMap::default();
        let mut tallies = vec![Tally::default(); lexicon.texts().len()];
        // A saying may have no rare word at all.
        let commonest = 2.0 * RARE * total * (1.0 + 4.0 * query.like_a_saying());
        for (from, &(at, own)) in (0..).zip(&query.words) {
            let (word, term) = (&reading.paste.words[at], &query.terms[own as usize]);
            if word.part != Part::Text {
                continue;
            }
            let weigh = |(other, chance): (u32, f32)| {
                let count = lexicon.term(other).count as f32;
                (other, count, term.evidence(chance * total / (count + 20.0)))
            };
            let mut alike: Vec<_> = senses::alike(index, language.code(), &word.token.folded)
                .into_iter()
                .map(weigh)
                .collect();
            alike.sort_by(|a, b| b.2.total_cmp(&a.2));
            for (other, count, evidence) in alike.into_iter().filter(|sense| sense.2 > 1.2) {
                renderers.entry(other).or_default().push((from, evidence));
                for text in lexicon.texts_with(other).take_while(|_| count < commonest) {
                    if let Some(tally) =
                        tallies.get_mut(text as usize).filter(|tally| tally.last != own + 1)
                    {
                        *tally = Tally {
                            evidence: tally.evidence + evidence,
                            words: tally.words + 1.0,
                            last: own + 1,
                        };
                    }
                }
            }
        }
        // In a long text a word is likelier to be there by chance.
        let score = |(tally, text): (&Tally, &Text)| {
            let chance = 0.35 * (text.words.clamp(30, 60_000).pow(2) / 16).ilog2() as f32;
            if tally.words > 0.0 { tally.evidence - tally.words * chance } else { UNSEEN }
        };
        Some(Self {
            language,
            renderers,
            phrases: query.is_saying.then(|| Phrases::new(index, reading, language.code())),
            scores: tallies.iter().zip(lexicon.texts()).map(score).collect(),
        })
    }

    /// The docs in `scope` whose translations have most of the paste's rare words.
    pub(crate) fn best<'a>(
        &self,
        index: &'a Index,
        scope: &[Range<DocId>],
        most: usize,
    ) -> Vec<DocId> {
        let scored = index
            .translations
            .texts()
            .iter()
            .zip(&self.scores)
            .filter(|(_, score)| **score > UNSEEN);
        let scored = scored.filter(|(text, _)| scope.iter().any(|docs| docs.contains(&text.doc)));
        let mut scored: Vec<(f32, &Text)> = scored.map(|(text, &score)| (score, text)).collect();
        let keep = |scored: &mut Vec<(f32, &Text)>, most: usize| {
            if scored.len() > most {
                scored.select_nth_unstable_by(most, |a, b| {
                    b.0.total_cmp(&a.0).then(a.1.doc.cmp(&b.1.doc))
                });
                scored.truncate(most);
            }
        };
        keep(&mut scored, READ_FOR_PHRASES);
        let phrased = |&(_, text): &(f32, &'a Text)| {
            Some((self.phrases.as_ref()?.shared_with(index, text), text))
        };
        let mut phrased: Vec<_> = scored.iter().filter_map(phrased).collect();
        keep(&mut scored, most);
        keep(&mut phrased, most * 3 / 4);
        scored.into_iter().chain(phrased).map(|(_, text)| text.doc).collect()
    }

    /// Raises a hit by what a translation of its report explains beyond the Arabic.
    pub(crate) fn raise(&self, index: &Index, query: &Query, hit: &mut Hit) {
        let lexicon = &index.translations;
        let of = |doc: DocId| lexicon.texts_of(doc..doc + 1);
        let is_ours = |number: u32| {
            lexicon
                .languages()
                .get(number as usize)
                .is_some_and(|code| code == self.language.code())
        };
        let Some(text) =
            index.copies(hit.doc).into_iter().flat_map(of).find(|text| is_ours(text.language))
        else {
            return;
        };

        let terms = lexicon
            .terms_of(text)
            .iter()
            .filter(|&&term| !self.language.is_empty_word(lexicon.spelling(term)));
        let links = (0..).zip(terms).flat_map(|(to, term)| {
            let words = self.renderers.get(term).into_iter().flatten();
            words.map(move |&(from, evidence)| Link::new(from, to, evidence))
        });
        let links = by_from(links.collect(), query.words.len());
        let score = align(&links, &Order::rewording()).counted_once(0.0).score;
        hit.add(query, Feature::Translation, (score - hit.alignment.score).max(0.0));
        if let Some(phrases) = &self.phrases {
            hit.add_context(query, Feature::SameClause, phrases.shared_with(index, text));
        }
        hit.add_context(query, Feature::Translated, 1.0);
    }
}
