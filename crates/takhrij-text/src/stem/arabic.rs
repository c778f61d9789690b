//! Arabic stems, chosen by the evidence of a whole vocabulary.
//!
//! Rules alone cannot tell the ك of كتاب from that of كزيد. But كتاب also occurs with many other
//! affixes, so each word takes the reading whose stem the other words support best.

use rustc_hash::FxHashMap;

use super::affixes::AFFIXES;

const ROUNDS: usize = 3;

/// The power to which an affix's frequency counts. In full, the empty affix wins everywhere.
const AFFIX_SAY: f32 = 0.45;

/// How readily a stem of each length is believed when no other word supports it.
const UNSUPPORTED: [f32; 9] = [0.0, 0.0, 0.02, 1.0, 0.5, 0.1, 0.01, 0.001, 0.0001];

/// Two letters are shared by chance so often that their support counts for less.
const TWO_LETTER_SUPPORT: f32 = 0.3;

struct Reading {
    stem: u32,
    prefix: u16,
    suffix: u16,
    share: f32,
}

/// The stem of each folded form in a vocabulary of `(form, occurrences)`.
pub fn arabic_stems<'a>(forms: &[(&'a str, u32)]) -> Vec<&'a str> {
    let mut numbers: FxHashMap<&str, u32> = FxHashMap::default();
    let mut stems: Vec<&str> = Vec::new();
    let mut readings: Vec<Reading> = Vec::new();
    let mut ranges = Vec::with_capacity(forms.len());
    for &(form, _) in forms {
        let first = readings.len();
        if AFFIXES.fixed(form).is_none() {
            AFFIXES.cuts(form, |cut| {
                let stem = *numbers.entry(cut.stem).or_insert_with(|| {
                    stems.push(cut.stem);
                    stems.len() as u32 - 1
                });
                readings.push(Reading { stem, prefix: cut.prefix, suffix: cut.suffix, share: 1.0 });
            });
        }
        ranges.push(first..readings.len());
    }
    drop(numbers);
    let letters: Vec<u8> = stems.iter().map(|stem| stem.chars().take(8).count() as u8).collect();
    let weights: Vec<f32> = forms.iter().map(|&(_, count)| (count as f32).ln_1p()).collect();

    for _ in 0..ROUNDS {
        let mut support = vec![0.0; stems.len()];
        let mut prefixes = vec![1.0; AFFIXES.count()];
        let mut suffixes = prefixes.clone();
        for (range, weight) in ranges.iter().zip(&weights) {
            for reading in &readings[range.clone()] {
                support[reading.stem as usize] += reading.share * weight;
                prefixes[reading.prefix as usize] += reading.share * weight;
                suffixes[reading.suffix as usize] += reading.share * weight;
            }
        }
        for affix in prefixes.iter_mut().chain(&mut suffixes) {
            *affix = f32::powf(*affix, AFFIX_SAY);
        }
        for (range, weight) in ranges.iter().zip(&weights) {
            let readings = &mut readings[range.clone()];
            for reading in readings.iter_mut() {
                let letters = letters[reading.stem as usize] as usize;
                // A word is no evidence for itself.
                let others = (support[reading.stem as usize] - reading.share * weight).max(0.0);
                let others = if letters == 2 { others * TWO_LETTER_SUPPORT } else { others };
                reading.share = (others + UNSUPPORTED[letters])
                    * prefixes[reading.prefix as usize]
                    * suffixes[reading.suffix as usize];
            }
            let total: f32 = readings.iter().map(|reading| reading.share).sum();
            readings.iter_mut().for_each(|reading| reading.share /= total.max(f32::MIN_POSITIVE));
        }
    }

    let best = |(range, &(form, _)): (std::ops::Range<usize>, &(&'a str, u32))| {
        let best = readings[range].iter().max_by(|a, b| a.share.total_cmp(&b.share));
        best.map_or_else(|| AFFIXES.fixed(form).unwrap_or(form), |best| stems[best.stem as usize])
    };
    ranges.into_iter().zip(forms).map(best).collect()
}

/// The stems that a folded `form` outside the vocabulary could have, longest first.
pub fn possible_stems(form: &str) -> Vec<&str> {
    if let Some(stem) = AFFIXES.fixed(form) {
        return vec![stem];
    }
    let mut stems = Vec::new();
    AFFIXES.cuts(form, |cut| stems.push(cut.stem));
    stems.sort_by_key(|stem| std::cmp::Reverse(stem.len()));
    stems
}
