//! Finding verses from a translation of them, which need not be the one that is held.
//!
//! A trace ranks a few words by what tells for a report, and costs too much to try on every sentence.
//! Here each word is looked for in a verse's Arabic and in its held translation at once.

use std::cmp::Ordering;
use std::ops::Range;
use std::sync::Arc;

use itertools::Itertools;
use rustc_hash::{FxHashMap, FxHashSet};
use takhrij_text::align::{Link, Order, align};
use takhrij_text::decisive::is_negation;
use takhrij_text::language::Language;
use takhrij_text::stem::translation_stem;
use takhrij_text::token::Token;

use super::books::Books;
use super::paste::senses;
use super::quran::Quran;
use super::quran::concordance::{BETWEEN_VERSES, Concordance, Key, is_flourish};
use crate::error::Result;
use crate::storage::index::Index;

/// How many verses are aligned, and how many words of a quotation.
const CANDIDATES: usize = 16;
const MOST_WORDS: usize = 300;
/// The evidence that a link needs, and that a word needs to put verses forward.
const LEAST_EVIDENCE: f32 = 1.5;
const TELLS: f32 = 3.5;
/// About what it costs to link a word, and what a word with no link costs.
const JUMP: f32 = 2.0;
pub(crate) const LACKING: f32 = 1.0;
/// What is added for verses that are well known, often quoted, or neither; and for those of a sura
/// that is named.
const FAME: [f32; 3] = [4.0, 2.0, -2.0];
const IN_NAMED_SURA: f32 = 5.5;
/// A sura of more verses than this narrows the search less.
const A_LONG_SURA: f32 = 50.0;
/// Fewer linked words than this are the sooner chance in verses that are not well known, which
/// costs so much, and in a verse of more words than this.
const FEWEST_LINKED: usize = 5;
const THIN: f32 = 3.0;
const A_LONG_VERSE: f32 = 40.0;
/// Chance seldom renders verses from their first word to their last.
const WHOLE: f32 = 2.0;
/// A better known verse is preferred to one that fits better by less than this.
const BETTER_KNOWN: f32 = 2.5;
/// Or by less than this, if it has all the same roots that are rendered, and they are so many.
const AS_A_TWIN: f32 = 7.0;
const FEWEST_OF_A_TWIN: usize = 2;
/// What a further verse must add to the score to be taken in.
const A_FURTHER_VERSE: f32 = 2.5;
/// What is taken from the score of verses that have nothing for any telling word.
const UNCOVERED: f32 = 10.0;
/// The share of a word's rarity that its link must have to account for all of it.
const FULL_LINK: f32 = 0.8;
/// Added to counts, so that a rare word is not taken for proof.
const UNSEEN_TERM: f32 = 100.0;
const UNSEEN_STEM: f32 = 300.0;
/// The weights of the Arabic, and of what `verses.txt` has in a word's place, beside a word's own terms.
const ARABIC: f32 = 0.5;
const OTHER_WORD: f32 = 0.3;

/// Some verses, and how well a translation fits them.
#[derive(Clone)]
pub(crate) struct Fit {
    pub(crate) verses: Range<usize>,
    /// Roughly, the log odds that the words render them and are not the writer's own.
    pub(crate) score: f32,
    /// What each word adds to that, by the byte at which it starts.
    pub(crate) gains: Vec<(usize, f32)>,
    /// Whether the words have fewer negations than the held translation of that very stretch, or more.
    pub(crate) negations: Option<Ordering>,
}

impl Fit {
    /// For a `verse` that is known otherwise than by its translation.
    pub(crate) fn by_other_means(verse: usize, score: f32) -> Self {
        Self { verses: verse..verse + 1, score, gains: Vec::new(), negations: None }
    }
}

/// The words of a translation, ready to be set against any verse.
pub(crate) struct Translation {
    concordance: Arc<Concordance>,
    /// For each word, its byte and its rarity.
    words: Vec<(usize, f32)>,
    negations: usize,
    /// The verses of the sura that they are said to be from.
    sura: Range<usize>,
    /// The words that may stand for a term or a stem, each with the evidence.
    renderers: FxHashMap<Key, Vec<(usize, f32)>>,
    /// The roots of the stems that some word plainly renders.
    roots: FxHashMap<Key, u32>,
}

impl Translation {
    pub(crate) fn new(
        index: &Books,
        quran: &Quran,
        language: &'static Language,
        words: &[Token],
    ) -> Result<Self> {
        let (code, concordance) = (language.code(), quran.concordance(index, language)?);
        let words = words.iter().filter(|word| !is_flourish(language, &word.folded));
        let words: Vec<&Token> = words.take(MOST_WORDS).collect();
        let mut renderers: FxHashMap<Key, Vec<(usize, f32)>> = FxHashMap::default();
        for (at, word) in words.iter().enumerate() {
            let senses = || senses_of(index, &concordance, code, &word.folded);
            for &(key, evidence) in
                &index.of_word(format_args!("verse {code} {}", word.folded), senses)
            {
                renderers.entry(key).or_default().push((at, evidence));
            }
        }
        let plain = renderers.iter().filter(|(_, words)| words.iter().any(|own| own.1 > TELLS));
        let roots = plain.filter_map(|(&key, _)| match key {
            Key::Stem(stem) => Some((key, index.arabic.stem(stem).root)),
            Key::Term(_) => None,
        });
        let negations = words.iter().filter(|word| is_negation(code, &word.folded)).count();
        let rarity = |word: &&Token| (word.span.start, senses::rarity(index, code, &word.folded));
        Ok(Self {
            concordance,
            words: words.iter().map(rarity).collect(),
            negations,
            sura: 0..0,
            roots: roots.collect(),
            renderers,
        })
    }

    pub(crate) fn said_to_be_in(self, sura: Range<usize>) -> Self {
        Self { sura, ..self }
    }

    /// The verses that fit best, the likeliest first.
    pub(crate) fn fits(&self) -> Vec<Fit> {
        let concordance = &self.concordance;
        let mut best: FxHashMap<(usize, usize), f32> = FxHashMap::default();
        for (key, words) in &self.renderers {
            for &(word, evidence) in words.iter().filter(|own| own.1 > TELLS) {
                for verse in concordance.verses_with(key) {
                    let own = best.entry((verse, word)).or_default();
                    *own = own.max(evidence);
                }
            }
        }
        let mut tallies: FxHashMap<usize, f32> = FxHashMap::default();
        for ((verse, _), evidence) in best {
            // A long verse has a word by chance the sooner.
            let length =
                concordance.places(verse..verse + 1).len() as f32 / self.words.len() as f32;
            let tally = tallies.entry(verse).or_insert_with(|| self.fame(verse..verse + 1));
            *tally += evidence - JUMP - 0.4 * (length / 1.5).max(1.0).ln();
        }
        let likeliest = tallies
            .into_iter()
            .k_largest_by(CANDIDATES, |a, b| a.1.total_cmp(&b.1).then(b.0.cmp(&a.0)));
        let fits = likeliest.filter_map(|(verse, _)| self.fit(verse..verse + 1));
        let order = |a: &Fit, b: &Fit| {
            b.score.total_cmp(&a.score).then(a.verses.start.cmp(&b.verses.start))
        };
        let mut fits: Vec<Fit> =
            fits.sorted_by(order).unique_by(|fit| fit.verses.clone()).collect();
        self.put_best_known_first(&mut fits);
        fits
    }

    /// Of verses with much the same words, people mean the best known.
    fn put_best_known_first(&self, fits: &mut [Fit]) {
        let Some(first) = fits.first().cloned() else { return };
        let is_twin =
            |fit: &Fit| fit.score >= first.score - AS_A_TWIN && self.has_all_of(fit, &first);
        let alike = (0..fits.len())
            .filter(|&at| fits[at].score >= first.score - BETTER_KNOWN || is_twin(&fits[at]));
        let fame = |at: &usize| self.fame(fits[*at].verses.clone());
        if let Some(at) = alike.min_by(|a, b| fame(b).total_cmp(&fame(a))) {
            if is_twin(&fits[at]) {
                fits[at].score = first.score;
            }
            fits[..=at].rotate_right(1);
        }
    }

    /// How little quoted the verses of a `fit` are: 0 for the well known.
    pub(crate) fn rank(&self, fit: &Fit) -> usize {
        fit.verses.clone().map(|verse| self.concordance.rank(verse)).min().unwrap_or(0)
    }

    /// Whether the verses of a `fit` have every Arabic root that the words render of `another`'s. The
    /// held translation may put the same Arabic in two ways, and then their scores say little.
    pub(crate) fn has_all_of(&self, fit: &Fit, another: &Fit) -> bool {
        let [ours, theirs] = [fit, another].map(|own| {
            let keys = self.concordance.words(own.verses.clone());
            FxHashSet::from_iter(keys.filter_map(|(key, _)| self.roots.get(&key)))
        });
        theirs.len() >= FEWEST_OF_A_TWIN && theirs.is_subset(&ours)
    }

    /// The stretch that fits best, of those that have some of these `verses`.
    pub(crate) fn fit(&self, verses: Range<usize>) -> Option<Fit> {
        let (places, reach) = (self.concordance.places(verses.clone()), 2 * self.words.len());
        let wider =
            self.concordance.verses_at(places.start.saturating_sub(reach)..=places.end + reach);
        let has_some = |fit: &Fit| fit.verses.start < verses.end && verses.start < fit.verses.end;
        let fits = [self.within(wider).filter(has_some), self.within(verses)];
        let worth = |fit: &Fit| fit.score - A_FURTHER_VERSE * fit.verses.len() as f32;
        fits.into_iter().flatten().max_by(|a, b| worth(a).total_cmp(&worth(b)))
    }

    fn within(&self, verses: Range<usize>) -> Option<Fit> {
        let concordance = &self.concordance;
        let start = concordance.places(verses.clone()).start;
        let mut links = Vec::new();
        for (key, place) in concordance.words(verses) {
            let (words, to) =
                (self.renderers.get(&key).into_iter().flatten(), (place - start) as u32);
            links.extend(words.map(|&(word, evidence)| Link::new(word as u32, to, evidence)));
        }
        links.sort_by_key(|link| link.from);
        let links = align(&links, &Order::rewording()).counted_once(0.0).links;

        let mut gains: Vec<(usize, f32)> =
            self.words.iter().map(|word| (word.0, -LACKING)).collect();
        links.iter().for_each(|(link, gain)| gains[link.from as usize].1 += gain);
        let links = links.iter().filter(|own| own.1 > 0.0).map(|own| own.0);
        let (first, last) =
            links.clone().map(|link| start + link.to as usize).minmax().into_option()?;
        let linked = links.clone().count();
        let covered =
            links.map(|link| self.words[link.from as usize].1.min(link.evidence / FULL_LINK));
        let covered = covered.sum::<f32>() / self.words.iter().map(|word| word.1).sum::<f32>();
        let verses = concordance.verses_at(first..=last);
        // A few words stand together by chance somewhere among the six thousand verses.
        let fame = self.fame(verses.clone());
        let is_thin = linked < FEWEST_LINKED && fame < FAME[0];
        let chance = match verses.len() {
            _ if linked >= FEWEST_LINKED => 0.0,
            1 => (concordance.places(verses.clone()).len() as f32 / A_LONG_VERSE).max(1.0).ln(),
            _ => A_FURTHER_VERSE,
        };
        let places = concordance.places(verses.clone());
        let is_whole = first <= places.start + 1 && last + BETWEEN_VERSES + 2 >= places.end;
        let is_whole = is_whole && places.len() <= 2 * self.words.len() + BETWEEN_VERSES;
        let fame = fame - chance + if is_whole { WHOLE } else { -THIN * f32::from(is_thin) };
        // A negation may stand just before the first word that is linked.
        let from = first.saturating_sub(1).max(concordance.places(verses.clone()).start);
        Some(Fit {
            score: gains.iter().map(|own| own.1).sum::<f32>() + fame - UNCOVERED * (1.0 - covered),
            negations: Some(self.negations.cmp(&concordance.negations(from..=last))),
            gains,
            verses,
        })
    }

    fn fame(&self, verses: Range<usize>) -> f32 {
        let in_sura = IN_NAMED_SURA - (self.sura.len() as f32 / A_LONG_SURA).max(1.0).ln();
        let is_there = self.sura.contains(&verses.start);
        let own = FAME[verses.map(|verse| self.concordance.rank(verse)).max().unwrap_or(0)];
        if is_there { own.max(in_sura) } else { own }
    }
}

/// The terms and stems that a `word` may stand for, each with the evidence.
fn senses_of(
    index: &Index,
    concordance: &Concordance,
    language: &str,
    word: &str,
) -> Vec<(Key, f32)> {
    let (lexicon, arabic) = (&index.translations, &index.arabic);
    let stem = translation_stem(language, word);
    let held = concordance.held_for(&stem).map(|term| (term, OTHER_WORD));
    let all_terms = lexicon.size(language).max(100_000.0) / 2.0;
    let terms =
        senses::alike(index, language, word).into_iter().chain(held).map(|(term, chance)| {
            (Key::Term(term), chance * all_terms / (lexicon.term(term).count as f32 + UNSEEN_TERM))
        });
    let all_stems = (arabic.word_count() as f32).max(100_000.0);
    let stems =
        senses::translated(index, language, word, false).into_iter().map(|(stem, chance)| {
            (
                Key::Stem(stem),
                ARABIC * chance * all_stems / (arabic.stem(stem).count as f32 + UNSEEN_STEM),
            )
        });
    let senses = terms.chain(stems).map(|(key, ratio)| (key, ratio.ln()));
    senses
        .filter(|(key, evidence)| {
            *evidence > LEAST_EVIDENCE && concordance.verses_with(key).len() > 0
        })
        .collect()
}
