//! A paste made ready for matching: for each Arabic stem, the words that may render it.

use std::ops::Range;

use rustc_hash::FxHashMap;
use takhrij_text::align::{Link, Order};
use takhrij_text::paste::{Part, Word, is_framing};
use takhrij_text::token::Script;

use super::reading::{Mode, Reading};
use super::senses;
use crate::halves;
use crate::matching::books::Books;
use crate::matching::score::Weights;
use crate::storage::index::{Doc, Index};

/// A link with less evidence can never pay for its jump.
const LEAST_EVIDENCE: f32 = 1.2;
/// What is left of the evidence of a lead-in, or of a link into a chain: many reports share both.
const FRAME_WEIGHT: f32 = 0.55;
/// A narrator is looked for this many words to each side of the end of a chain.
const NEAR_THE_TEXT: u32 = 16;
/// The rest of "Messenger of God".
const GOD: [&str; 3] = ["الله", "allah", "god"];
/// The most words, small ones included, of a paste whose lead-in is not matched.
const SHORT_PASTE: usize = 14;
/// The most words of a longer saying, with its lead-in.
const LONGEST_SAYING: usize = 20;
/// What a word is taken to promise of which nothing is known: it is rare, and no source is likely to have it.
const UNKNOWN_WORD: f32 = 10.0;
/// A commoner word without senses is one that renders no Arabic.
const RARE_WORD: f32 = 5.0;
/// A word that promises less is a title or a particle.
const NAME: f32 = 4.0;
const MOST_FOR_NAMES: f32 = 14.0;
/// The chance that an Arabic word is quoted with other affixes than the book's.
const OTHER_FORM: f32 = 0.1;

/// The odds that a word of middling reliability has a counterpart, and how far reliability moves them.
const ODDS: f32 = 1.6;
const RELIANCE: f32 = 0.6;
/// A lexicon is surer of itself than loose retellings warrant.
const TEMPER: f32 = 0.85;
/// Added to a stem's count, so that a word seen once is not taken for proof.
const UNSEEN: f32 = 20.0;

/// One distinct word of the paste.
#[derive(Clone)]
pub(crate) struct Term {
    /// Where it stands among [`Query::words`].
    pub(crate) positions: Vec<u32>,
    /// Stems, each with its probability and its evidence.
    pub(crate) senses: Vec<(u32, f32, f32)>,
    /// The evidence to expect when the word's Arabic is there.
    pub(crate) promise: f32,
    /// For a translated word, its [`senses::rarity`].
    pub(crate) rarity: f32,
    /// From 0 to 1, how surely a source would have a word for it.
    pub(crate) reliability: f32,
    /// The log odds of that, as ranking counts them.
    odds: f32,
    exactness: f32,
    /// For an Arabic word: its form, and the evidence of finding that very form.
    exact: Option<(u32, f32)>,
}

pub(crate) struct Query {
    pub(crate) mode: Option<Mode>,
    /// The words that take part, as places in the paste, each with its term.
    pub(crate) words: Vec<(usize, u32)>,
    pub(crate) terms: Vec<Term>,
    pub(crate) order: Order,
    /// Whether it is a translation of a few words. Other things tell then, so it has its own weights.
    pub(crate) is_saying: bool,
    /// Whether it has so few words, in any language, that its lead-in would outweigh them.
    pub(crate) is_short: bool,
    pub(crate) weights: Weights,
    /// For each word, what is left of its evidence.
    discounts: Vec<f32>,
    /// The terms of the lead-in that may be names.
    names: Vec<u32>,
    announcing: Vec<u32>,
    /// For each stem, its stretch of `renderers`.
    by_stem: FxHashMap<u32, (u32, u32)>,
    renderers: Vec<(u32, f32)>,
}

impl Query {
    pub(crate) fn new(index: &Books, reading: &Reading, main: Option<Mode>) -> Self {
        let mut numbers: FxHashMap<&str, u32> = FxHashMap::default();
        let (mut words, mut distinct, mut discounts) = (Vec::new(), Vec::new(), Vec::new());
        let quoted = reading.paste.words.iter().filter(|word| word.part == Part::Text).count();
        let is_short = (1..=SHORT_PASTE).contains(&quoted);
        for (at, word) in reading.paste.words.iter().enumerate() {
            let Some(mode) = reading.mode(word).filter(|_| word.part != Part::Citation) else {
                continue;
            };
            // Arabic and a translation beside it are aligned one at a time.
            if Some(mode) != main && (main == Some(Mode::Arabic) || reading.translation().is_some())
            {
                continue;
            }
            // "The Prophet said" would outweigh a saying of a few words, and fits most reports.
            if mode.skips(&word.token.folded) || is_short && mode != Mode::Arabic && announces(word)
            {
                continue;
            }
            let number = *numbers.entry(&word.token.folded).or_insert_with(|| {
                distinct.push((word, mode));
                distinct.len() as u32 - 1
            });
            words.push((at, number));
            discounts.push(if word.part == Part::LeadIn { FRAME_WEIGHT } else { 1.0 });
        }

        let term = |&(word, mode): &(&Word, Mode)| {
            let code = match mode {
                Mode::Translated(language) => language.code(),
                Mode::Arabic => "written",
                Mode::Sounded => "sounded",
            };
            let key = format_args!("term {code} {} {}", word.capital, word.token.folded);
            index.of_word(key, || Term::new(index, word, mode))
        };
        let mut terms = halves::map(&distinct, term);
        for (place, &(_, term)) in (0..).zip(&words) {
            terms[term as usize].positions.push(place);
        }

        let (mut names, mut announcing) = (Vec::new(), Vec::new());
        for (place, &(at, term)) in (0..).zip(&words) {
            match &reading.paste.words[at] {
                word if word.part != Part::LeadIn => {}
                word if announces(word) => {
                    announcing.push(place);
                }
                word => names.extend(word.capital.then_some(term)),
            }
        }
        names.retain(|&term| terms[term as usize].promise >= NAME);
        names.sort_unstable();
        names.dedup();

        let senses = (0..).zip(&terms).flat_map(|(number, term)| {
            term.senses.iter().map(move |&(stem, _, evidence)| (stem, number, evidence))
        });
        let mut senses: Vec<(u32, u32, f32)> = senses.collect();
        senses.sort_unstable_by_key(|&(stem, number, _)| (stem, number));
        let mut by_stem = FxHashMap::default();
        for (at, &(stem, ..)) in (0..).zip(&senses) {
            by_stem.entry(stem).or_insert((at, at)).1 = at + 1;
        }
        let renderers =
            senses.into_iter().map(|(_, number, evidence)| (number, evidence)).collect();
        let order = match main {
            Some(Mode::Translated(language)) if language.is_verb_final() => {
                Order::verb_final_translation()
            }
            Some(Mode::Translated(_)) => Order::translation(),
            _ => Order::quotation(),
        };
        // With a narrator before them, a few more words are rather a translation of his report.
        let led_in = reading.paste.words.iter().filter(|word| word.part == Part::LeadIn).count();
        let is_longer_saying =
            quoted > 0 && quoted + led_in <= LONGEST_SAYING && !reading.is_fragment();
        let is_saying = matches!(main, Some(Mode::Translated(_)))
            && (is_short && !reading.paste.breaks_off || is_longer_saying);
        let is_name = |word: &&Word| word.part == Part::LeadIn && !announces(word);
        let named = reading.paste.words.iter().filter(is_name).count();
        Self {
            mode: main,
            words,
            terms,
            order,
            is_saying,
            is_short: quoted > 0 && quoted + named <= SHORT_PASTE,
            weights: if is_saying { index.weights.for_saying() } else { index.weights },
            discounts,
            names,
            announcing,
            by_stem,
            renderers,
        }
    }

    /// Whether it is a translation of too few words to tell one wording of a saying from another.
    pub(crate) fn is_short_saying(&self) -> bool {
        self.is_saying && self.is_short
    }

    /// Whether one of [`Self::words`] belongs to the quotation itself, and not to its lead-in.
    pub(crate) fn quotes(&self, word: u32) -> bool {
        self.discounts[word as usize] == 1.0
    }

    /// The terms of the quotation itself, each with its place among [`Self::words`].
    pub(crate) fn quoted_terms(&self) -> impl Iterator<Item = (usize, &Term)> {
        let quoted = self.words.iter().enumerate().filter(|(at, _)| self.quotes(*at as u32));
        quoted.map(|(at, &(_, term))| (at, &self.terms[term as usize]))
    }

    /// The evidence to expect of the quotation's words in their source.
    pub(crate) fn promised(&self) -> f32 {
        self.quoted_terms().map(|(_, term)| term.reliability * term.expected()).sum()
    }

    /// How much the quotation's words say in their own language.
    pub(crate) fn rarity(&self) -> f32 {
        self.quoted_terms().map(|(_, term)| term.rarity).sum()
    }

    /// From 0 to 1, how likely the paste is a famous saying from memory, by its length alone.
    pub(crate) fn like_a_saying(&self) -> f32 {
        (1.0 - self.words.len() as f32 / 14.0).max(0.0)
    }

    /// Whether a word only announces the quotation, as "the Prophet said" does. Witnesses word that
    /// in many ways, and none is the closer for it.
    pub(crate) fn announces(&self, word: u32) -> bool {
        self.announcing.binary_search(&word).is_ok()
    }

    /// The evidence that `doc` has the names in the paste's lead-in, where its chain meets its text.
    /// The path seldom takes them: the jump from a name to the quotation costs more than it gains.
    pub(crate) fn narrator_in(&self, index: &Index, doc: &Doc) -> f32 {
        if self.names.is_empty() {
            return 0.0;
        }
        let forms = index.forms(doc).iter().skip(doc.chain.saturating_sub(NEAR_THE_TEXT) as usize);
        let stems =
            forms.take(2 * NEAR_THE_TEXT as usize).map(|&form| index.arabic.form(form).stem);
        let stems: Vec<u32> = stems.collect();
        let best = |&term: &u32| {
            let senses = self.terms[term as usize].senses.iter();
            senses.filter(|sense| stems.contains(&sense.0)).map(|sense| sense.2).fold(0.0, f32::max)
        };
        self.names.iter().map(best).sum::<f32>().min(MOST_FOR_NAMES)
    }

    /// Every possible link from the paste to the words of `doc` in `region`, by rising `to`.
    pub(crate) fn links(&self, index: &Index, doc: &Doc, region: Range<u32>) -> Vec<Link> {
        let forms = index.forms(doc).get(region.start as usize..region.end as usize);
        let mut links = Vec::new();
        for (to, &form) in region.zip(forms.unwrap_or_default()) {
            let Some(&(first, end)) = self.by_stem.get(&index.arabic.form(form).stem) else {
                continue;
            };
            let weight = if to < doc.chain { FRAME_WEIGHT } else { 1.0 };
            for &(number, evidence) in &self.renderers[first as usize..end as usize] {
                let term = &self.terms[number as usize];
                let evidence = match term.exact {
                    Some((own, evidence)) if own == form => evidence,
                    _ => evidence,
                };
                for &from in &term.positions {
                    let evidence = evidence * weight.min(self.discounts[from as usize]);
                    if evidence >= LEAST_EVIDENCE {
                        links.push(Link::new(from, to, evidence));
                    }
                }
            }
        }
        links
    }
}

fn announces(word: &Word) -> bool {
    let folded = &*word.token.folded;
    word.part == Part::LeadIn && (is_framing(folded) || GOD.contains(&folded))
}

impl Term {
    fn new(index: &Index, word: &Word, mode: Mode) -> Self {
        let (arabic, folded) = (&index.arabic, word.token.folded.as_str());
        let (senses, reliability, rarity) = match mode {
            Mode::Arabic => (senses::written(index, folded), 0.98, 0.0),
            Mode::Sounded => (senses::sounded(index, folded), 0.9, 0.0),
            Mode::Translated(language) => {
                let may_be_name = word.capital || word.token.script == Script::Arabic;
                let senses = senses::translated(index, language.code(), folded, may_be_name);
                (
                    senses,
                    senses::reliability(index, language.code(), folded),
                    senses::rarity(index, language.code(), folded),
                )
            }
        };
        let exactness = if mode == Mode::Arabic { 1.0 } else { TEMPER };
        let odds = ODDS.ln() + RELIANCE * f32::ln(reliability / (1.0 - reliability));
        let mut term = Self {
            positions: Vec::new(),
            senses: Vec::new(),
            promise: 0.0,
            rarity,
            reliability,
            odds,
            exactness,
            exact: None,
        };
        // A small library says little about how rare its words are: none counts as common there.
        let total = arabic.word_count().max(100_000) as f32;
        let evidence =
            |chance: f32, count: u32| term.evidence(chance * total / (count as f32 + UNSEEN));
        let exact = arabic.find_form(folded).filter(|_| mode == Mode::Arabic);
        let share = if exact.is_some() { OTHER_FORM } else { 1.0 };
        let weigh =
            |(stem, chance)| (stem, chance, evidence(share * chance, arabic.stem(stem).count));
        let exact = exact.map(|form| (form, evidence(1.0, arabic.form(form).count)));
        let is_own = |stem| exact.is_some_and(|(form, _)| arabic.form(form).stem == stem);
        let mut senses: Vec<_> = senses.into_iter().map(weigh).collect();
        senses.retain(|&(stem, _, evidence)| evidence >= LEAST_EVIDENCE || is_own(stem));
        let expected = senses.iter().map(|&(_, chance, evidence)| chance * evidence).sum();
        (term.promise, term.senses, term.exact) =
            (exact.map_or(expected, |exact| exact.1), senses, exact);
        term
    }

    /// Whether no book, translation or dictionary has the word.
    pub(crate) fn is_unknown(&self) -> bool {
        self.senses.is_empty() && self.rarity > RARE_WORD
    }

    /// Its `promise`, also where it has no senses.
    fn expected(&self) -> f32 {
        if self.is_unknown() { UNKNOWN_WORD } else { self.promise }
    }

    /// Whether a source would have a word for it, and that word is a rare one.
    pub(crate) fn is_telling(&self) -> bool {
        self.reliability > 0.45 && self.promise > 5.5
    }

    /// The evidence of a link to a word that is `ratio` times likelier beside this one than by chance.
    pub(crate) fn evidence(&self, ratio: f32) -> f32 {
        self.odds + self.exactness * ratio.ln()
    }
}
