//! Matching a paste against the library's own translations, which it may reword.
//!
//! Books with a translation must not drown those without. So the Arabic is always aligned, and a
//! translation only adds a part of what it explains beyond that.

use std::ops::Range;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use takhrij_text::align::{Link, Order, align};
use takhrij_text::language::Language;
use takhrij_text::paste::Part;

use super::hit::{Hit, by_from};
use super::phrases::Phrases;
use crate::matching::books::Books;
use crate::matching::paste::query::Query;
use crate::matching::paste::reading::{Mode, Reading};
use crate::matching::paste::senses;
use crate::matching::score::Feature;
use crate::storage::index::{DocId, Index, Text};

/// Postings are read only for words rarer than this share of the translations' words.
const RARE: f32 = 0.001;
/// Longer pastes are found by the lexicon alone.
const LONGEST_PASTE: usize = 80;
/// Two translators of one text share fewer than this share of their pairs of words.
const BY_TWO_HANDS: f32 = 0.5;
/// Fewer pairs are shared by chance.
const FEWEST_PAIRS: usize = 6;
/// How many translations are read for the very words of a short paste.
const READ_FOR_PHRASES: usize = 400;
/// Evidence is tallied in these fractions of a nat.
const STEPS: f32 = 32.0;

pub(crate) struct Echo {
    language: &'static Language,
    /// For each term of the translations, the query's words that it may stand for.
    renderers: FxHashMap<u32, Vec<(u32, f32)>>,
    /// The neighbouring terms of the quotation, the `empty` ones aside.
    pairs: Vec<[Option<u32>; 2]>,
    /// The terms that render no Arabic.
    empty: FxHashSet<u32>,
    /// One for each translation in the library.
    tallies: Vec<Tally>,
    phrases: Option<Phrases>,
}

/// The paste's words in one translation.
#[derive(Clone, Copy, Default)]
struct Tally {
    evidence: u16,
    words: u8,
    /// One more than the term counted last, so that each counts once.
    last: u8,
}

impl Tally {
    fn add(&mut self, term: u8, evidence: u16) {
        let is_new = std::mem::replace(&mut self.last, term) != term;
        self.evidence = self.evidence.saturating_add(u16::from(is_new) * evidence);
        self.words += u8::from(is_new);
    }

    /// A rough score. In a long `text` a word is likelier to be there by chance.
    fn score(self, text: &Text) -> f32 {
        let chance = 0.35 * (text.words.clamp(30, 60_000).pow(2) / 16).ilog2() as f32;
        f32::from(self.evidence) / STEPS - f32::from(self.words) * chance
    }
}

impl Echo {
    pub(crate) fn new(index: &Books, reading: &Reading, query: &Query) -> Option<Self> {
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
            let (code, folded) = (language.code(), &word.token.folded);
            let alike = index.of_word(format_args!("alike {code} {folded}"), || {
                senses::alike(index, code, folded)
            });
            let mut alike: Vec<_> = alike.into_iter().map(weigh).collect();
            alike.sort_by(|a, b| b.2.total_cmp(&a.2));
            for (other, count, evidence) in alike.into_iter().filter(|sense| sense.2 > 1.2) {
                renderers.entry(other).or_default().push((from, evidence));
                let evidence = (evidence * STEPS) as u16;
                for text in lexicon.texts_with(other).take_while(|_| count < commonest) {
                    if let Some(tally) = tallies.get_mut(text as usize) {
                        tally.add(own as u8 + 1, evidence);
                    }
                }
            }
        }
        let empty = language.empty_words().filter_map(|w| lexicon.find_term(language.code(), w));
        let quoted = query.quoted_terms().map(|(at, _)| &reading.paste.words[query.words[at].0]);
        let quoted = quoted.map(|word| lexicon.find_term(language.code(), &word.token.folded));
        Some(Self {
            language,
            pairs: quoted.tuple_windows().map(|(a, b)| [a, b]).collect(),
            empty: empty.filter(|&term| language.is_empty_word(lexicon.spelling(term))).collect(),
            renderers,
            phrases: query.is_saying.then(|| Phrases::new(index, reading, language.code())),
            tallies,
        })
    }

    /// The rough score of the translation that has most of the paste's rare words.
    pub(crate) fn strongest(&self, index: &Index) -> f32 {
        let tallies = self.tallies.iter().zip(index.translations.texts());
        let scores = tallies.filter(|own| own.0.words > 1).map(|(tally, text)| tally.score(text));
        scores.fold(0.0, f32::max)
    }

    /// The docs in `scope` whose translations have most of the paste's rare words.
    pub(crate) fn best<'a>(
        &self,
        index: &'a Index,
        scope: &[Range<DocId>],
        most: usize,
    ) -> Vec<DocId> {
        let keep = |scored: &mut Vec<(f32, &Text)>, most: usize| {
            let order = |a: &(f32, &Text), b: &(f32, &Text)| {
                b.0.total_cmp(&a.0).then(a.1.doc.cmp(&b.1.doc))
            };
            let cut = (scored.len() > most).then(|| scored.select_nth_unstable_by(most, order).1.0);
            scored.truncate(most);
            cut
        };
        let (mut scored, mut least) = (Vec::new(), f32::MIN);
        for (tally, text) in self.tallies.iter().zip(index.translations.texts()) {
            let is_near = tally.words > 0 && f32::from(tally.evidence) > least * STEPS;
            if is_near && scope.iter().any(|docs| docs.contains(&text.doc)) {
                scored.extend(Some((tally.score(text), text)).filter(|own| own.0 > least));
                if scored.len() == 2 * READ_FOR_PHRASES {
                    least = keep(&mut scored, READ_FOR_PHRASES).unwrap_or(least);
                }
            }
        }
        keep(&mut scored, READ_FOR_PHRASES);
        let phrased = |&(_, text): &(f32, &'a Text)| {
            Some((self.phrases.as_ref()?.shared_with(index, text), text))
        };
        let mut phrased: Vec<_> = scored.iter().filter_map(phrased).collect();
        keep(&mut scored, most);
        keep(&mut phrased, most * 3 / 4);
        scored.into_iter().chain(phrased).map(|(_, text)| text.doc).collect()
    }

    /// From 0 to 1, how surely the paste was copied from the translation with these `terms`.
    fn copied_from(&self, terms: &[u32]) -> f32 {
        let is_there =
            |pair: &&[Option<u32>; 2]| terms.array_windows().any(|own| own.map(Some) == **pair);
        let shared = self.pairs.iter().filter(is_there).count();
        let share = shared as f32 / self.pairs.len().max(FEWEST_PAIRS) as f32;
        (3.0 * (share - BY_TWO_HANDS)).clamp(0.0, 1.0)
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

        let terms = lexicon.terms_of(text).iter().filter(|term| !self.empty.contains(term));
        let terms: Vec<u32> = terms.copied().collect();
        let links = (0..).zip(&terms).flat_map(|(to, term)| {
            let words = self.renderers.get(term).into_iter().flatten();
            words.map(move |&(from, evidence)| Link::new(from, to, evidence))
        });
        let links = by_from(links.collect(), query.words.len());
        let alignment = align(&links, &Order::rewording()).counted_once(0.0);
        let beyond = (alignment.score - hit.alignment.score).max(0.0);
        hit.echo = alignment;
        hit.add_context(query, Feature::Copied, self.copied_from(&terms) * beyond);
        // The more words a paste has, the surer the lexicon is by itself.
        let need = if query.is_saying {
            1.0
        } else {
            1.0 - query.words.len() as f32 / LONGEST_PASTE as f32
        };
        hit.add(query, Feature::Translation, need * beyond);
        if let Some(phrases) = &self.phrases {
            hit.add_context(query, Feature::SameClause, phrases.shared_with(index, text));
        }
        hit.add_context(query, Feature::Translated, need);
    }
}
