//! How well a translation's words, its narrators' names among them, answer to an Arabic text.
//!
//! A lexicon that has seen a wrong pair has learned its rare words by heart. So the pairs are
//! halved, and each half is judged by what the other teaches.

use std::collections::HashMap;

use takhrij_corpus::report::Report;
use takhrij_text::lexicon::{Bitext, learn};
use takhrij_text::stem::{arabic_stems, translation_stem};
use takhrij_text::{chain, token};

/// Keeps one word from deciding.
const SMOOTHING: f32 = 0.08;
/// A word that was linked less often than this says nothing.
const KNOWN: f32 = 2.0;

/// A report as numbered stems.
pub(super) struct Arabic {
    pub(super) stems: Vec<u32>,
    sorted: Vec<u32>,
    chain: usize,
    /// Neighbours repeat each other, so they are in one half.
    half: usize,
}

/// All the reports, in order, and each stem's share of their words.
pub(super) fn stem_all(reports: &[&Report]) -> (Vec<Arabic>, Vec<f32>) {
    let words: Vec<_> = reports.iter().map(|report| token::words(&report.arabic)).collect();
    let mut counts = HashMap::<&str, u32>::new();
    words.iter().flatten().for_each(|word| *counts.entry(&word.folded).or_default() += 1);
    let mut forms: Vec<(&str, u32)> = counts.into_iter().collect();
    forms.sort_unstable();
    let total = forms.iter().map(|form| form.1).sum::<u32>() as f32;
    let (mut numbers, mut stem_of, mut shares) = (HashMap::new(), HashMap::new(), Vec::new());
    for (&(form, count), stem) in forms.iter().zip(arabic_stems(&forms)) {
        let next = numbers.len() as u32;
        let number = *numbers.entry(stem).or_insert(next);
        shares.resize(numbers.len(), 0.0);
        shares[number as usize] += count as f32 / total;
        stem_of.insert(form, number);
    }
    let arabic = reports.iter().zip(&words).map(|(report, words)| {
        let stems: Vec<u32> = words.iter().map(|word| stem_of[&*word.folded]).collect();
        let mut sorted = stems.clone();
        sorted.sort_unstable();
        Arabic {
            stems,
            sorted,
            chain: chain::matn_start(&report.arabic, words),
            half: (report.anchor >> 8) as usize % 2,
        }
    });
    (arabic.collect(), shares)
}

/// One language's translations, each with its report.
pub(super) struct Aligner<'a> {
    terms: Vec<Vec<u32>>,
    halves: Vec<usize>,
    /// For each half and term, the stems that it renders and how likely each is.
    lexicons: [Vec<Vec<(u32, f32)>>; 2],
    shares: &'a [f32],
}

impl<'a> Aligner<'a> {
    pub(super) fn new(language: &str, pairs: &[(&Arabic, &str)], shares: &'a [f32]) -> Self {
        let mut numbers = HashMap::new();
        let mut term = |word: &str| {
            let next = numbers.len() as u32;
            *numbers.entry(translation_stem(language, word)).or_insert(next)
        };
        let terms: Vec<Vec<u32>> = pairs
            .iter()
            .map(|(_, text)| token::words(text).iter().map(|word| term(&word.folded)).collect())
            .collect();
        let lexicons = [0, 1].map(|taught| {
            let mut bitext = Bitext::default();
            for at in (0..pairs.len()).filter(|&at| pairs[at].0.half == taught) {
                let arabic = pairs[at].0;
                bitext.push(arabic.stems.iter().copied(), arabic.chain, terms[at].iter().copied());
            }
            let mut lexicon = learn(&bitext);
            for links in &mut lexicon {
                let total: f32 = links.iter().map(|link| link.1).sum();
                links.truncate(if total < KNOWN { 0 } else { 24 });
                links.iter_mut().for_each(|link| link.1 /= total);
            }
            lexicon
        });
        Self { terms, halves: pairs.iter().map(|pair| pair.0.half).collect(), lexicons, shares }
    }

    /// The log odds that the `first` words of the translation of `pair` render `arabic` and not any
    /// text of its length, and the number of words that this rests on.
    pub(super) fn evidence(&self, pair: usize, first: usize, arabic: &Arabic) -> (f32, usize) {
        let mut terms: Vec<u32> = self.terms[pair].iter().take(first).copied().collect();
        terms.sort_unstable();
        terms.dedup();
        let lexicon = &self.lexicons[1 - self.halves[pair]];
        let known = terms.iter().filter_map(|&term| lexicon.get(term as usize));
        known.filter(|links| !links.is_empty()).fold((0.0, 0), |(sum, words), links| {
            let (mut held, mut by_chance) = (SMOOTHING, SMOOTHING);
            for &(stem, share) in links {
                held += if arabic.sorted.binary_search(&stem).is_ok() { share } else { 0.0 };
                let expected = arabic.stems.len() as f32 * self.shares[stem as usize];
                by_chance += share * (1.0 - (-expected).exp());
            }
            (sum + (held / by_chance).ln(), words + 1)
        })
    }
}
