//! What Arabic a word of a paste may stand for: a distribution over the library's stems.
//!
//! Dividing by a stem's share of the library gives the evidence of a link. Translated and
//! untranslated books are judged by the same numbers, so neither can drown the other.

use itertools::Itertools;
use rustc_hash::FxHashMap;
use takhrij_text::{decisive, dictionary, sound, synonyms, token};

use super::spelling::neighbours;
use crate::storage::index::Index;

/// The weights of paraphrases, synonyms and the dictionary, beside 1 for a well-known word itself.
const PARAPHRASES: f32 = 0.4;
const SYNONYMS: f32 = 0.3;
const DICTIONARY: f32 = 0.5;
/// Numbers change easily in retelling, so each may stand for any other.
const ANOTHER_NUMBER: f32 = 0.3;
/// The weight of the other stems of a root, beside those that the dictionary lists.
const UNLISTED: f32 = 0.2;
/// The books quote a little Persian, so a rarer stem with a Persian word's spelling is that word.
const FEWEST_BY_SPELLING: u32 = 15;
/// The chance that a word the lexicon cannot explain is Arabic spelled by ear.
const NAME_BY_EAR: f32 = 0.7;
const WORD_BY_EAR: f32 = 0.3;
/// A stem that is no rarer is a particle or an everyday verb, which a name only sounds like.
const NO_NAME: f32 = 0.8;
/// The number of links at which a term is half trusted.
const HALF_TRUST: f32 = 4.0;
/// The weight of a root's renderings beside those of a stem, in observations.
const ROOT_PRIOR: f32 = 3.0;
const ROOTS_OF_A_TERM: usize = 8;
const STEMS_OF_A_ROOT: usize = 40;

/// Stems with their probabilities.
pub(crate) type Senses = Vec<(u32, f32)>;

#[derive(Default)]
struct Mixture(FxHashMap<u32, f32>);

impl Mixture {
    /// Adds `senses`, scaled to sum to `weight`.
    fn add(&mut self, weight: f32, senses: &[(u32, f32)]) {
        let total: f32 = senses.iter().map(|sense| sense.1).sum();
        if weight > 0.0 && total > 0.0 {
            for &(stem, mass) in senses {
                *self.0.entry(stem).or_default() += mass * weight / total;
            }
        }
    }

    /// The senses, scaled down where they sum to more than `least`.
    fn finish(self, least: f32) -> Senses {
        let total = self.0.values().sum::<f32>().max(least);
        self.0.into_iter().map(|(stem, mass)| (stem, mass / total)).collect()
    }
}

/// A word of a translation: by the lexicon, the dictionary, its synonyms, its paraphrases and its sound.
pub(crate) fn translated(index: &Index, language: &str, word: &str, may_be_name: bool) -> Senses {
    let lexicon = &index.translations;
    let term = lexicon.find_term(language, word);
    let trust = term.map_or(0.0, |term| trust(index, term));
    let mut mixture = Mixture::default();
    if let Some(term) = term {
        mixture.add(trust, &with_relatives(index, term));
        mixture.add(trust * PARAPHRASES, &paraphrases(index, term));
    }

    let mut alike = Mixture::default();
    for (synonym, closeness) in synonyms::of(language, word) {
        if let Some(other) =
            lexicon.find_term(language, synonym).filter(|&other| Some(other) != term)
        {
            alike.add(closeness * self::trust(index, other), &with_relatives(index, other));
        }
    }
    let alike = alike.finish(0.0);
    let listed = listed(index, language, word);
    let is_known = !alike.is_empty() || !listed.is_empty();
    let unexplained = if is_known { 0.3 * (1.0 - trust) } else { 1.0 - trust };
    mixture.add(DICTIONARY + 2.0 * (1.0 - trust), &listed);
    mixture.add(SYNONYMS + (1.0 - trust), &alike);

    if !decisive::number_parts(word).is_empty() {
        let stems = decisive::number_words().filter(|other| !other.is_ascii());
        let stems = stems.filter_map(|other| index.arabic.find_stem(other)).unique();
        let by_use = |stem| (stem, index.arabic.stem(stem).count as f32);
        mixture.add(ANOTHER_NUMBER, &Vec::from_iter(stems.map(by_use)));
    }
    if may_be_name || term.is_none() {
        let mut by_ear = if word.is_ascii() { sounded(index, word) } else { written(index, word) };
        let least = if word.is_ascii() { 0 } else { FEWEST_BY_SPELLING };
        by_ear.retain(|&(stem, _)| {
            index.arabic.rarity(stem) > NO_NAME && index.arabic.stem(stem).count >= least
        });
        mixture.add(unexplained * if may_be_name { NAME_BY_EAR } else { WORD_BY_EAR }, &by_ear);
    }
    mixture.finish(1.0)
}

/// The stems that the dictionary has for a word, and the other stems of their roots, in any scale.
fn listed(index: &Index, language: &str, word: &str) -> Senses {
    let arabic = &index.arabic;
    // A common Arabic word is the likelier to be meant.
    let by_use = |stem: u32| (stem, (arabic.stem(stem).count as f32).powf(0.8));
    let mut mixture = Mixture::default();
    for meaning in dictionary::meanings(language, word) {
        let forms = meaning.arabic.split_ascii_whitespace();
        let stems: Senses = forms
            .filter_map(|form| arabic.find_stem(&token::fold(form)))
            .unique()
            .map(by_use)
            .collect();
        let roots = stems.iter().map(|&(stem, _)| arabic.stem(stem).root).unique();
        let relatives = roots.flat_map(|root| arabic.relatives(root).iter().take(STEMS_OF_A_ROOT));
        let weight = stems.iter().map(|sense| sense.1).sum::<f32>() / (1 + meaning.rank) as f32;
        mixture.add(weight, &stems);
        mixture.add(weight * UNLISTED, &Vec::from_iter(relatives.copied().map(by_use)));
    }
    mixture.finish(0.0)
}

/// The chance that a word has an Arabic word of its own in the translated books.
pub(crate) fn reliability(index: &Index, language: &str, word: &str) -> f32 {
    let lexicon = &index.translations;
    let Some(term) = lexicon.find_term(language, word) else { return 0.4 };
    let links: f32 = lexicon.renders(term).iter().map(|entry| entry.count).sum();
    ((links + 1.6) / (lexicon.term(term).count as f32 + 4.0)).clamp(0.02, 0.95)
}

/// How much a word says in its own language: near zero for the commonest, and about 9 for the rarest.
pub(crate) fn rarity(index: &Index, language: &str, word: &str) -> f32 {
    let lexicon = &index.translations;
    let count = lexicon.find_term(language, word).map_or(0, |term| lexicon.term(term).count);
    ((lexicon.size(language).max(100_000.0) / (count as f32 + 200.0)).ln() - 1.5).max(0.5)
}

/// From 0 to 1, how much has been seen of a term.
fn trust(index: &Index, term: u32) -> f32 {
    let links: f32 = index.translations.renders(term).iter().map(|entry| entry.count).sum();
    links / (links + HALF_TRUST)
}

/// The stems that a term renders and the other stems of their roots, in any scale.
fn with_relatives(index: &Index, term: u32) -> Senses {
    let (arabic, lexicon) = (&index.arabic, &index.translations);
    let (stem_totals, root_totals) = lexicon.totals(lexicon.term(term).language);
    let total = |totals: &[f32], at: u32| totals.get(at as usize).copied().unwrap_or(0.0);
    // From links counted in the translated books to occurrences expected in the whole library.
    let scale = |stem| arabic.stem(stem).count as f32 / (total(stem_totals, stem) + ROOT_PRIOR);

    let mut senses = Senses::new();
    let mut roots: Vec<(u32, f32)> = Vec::new();
    for entry in lexicon.renders(term) {
        senses.push((entry.number, entry.count * scale(entry.number)));
        let root = arabic.stem(entry.number).root;
        match roots.iter().position(|known| known.0 == root) {
            Some(at) => roots[at].1 += entry.count,
            None if roots.len() < ROOTS_OF_A_TERM => roots.push((root, entry.count)),
            None => {}
        }
    }
    for (root, count) in roots {
        let lent = ROOT_PRIOR * count / (total(root_totals, root) + ROOT_PRIOR);
        let relatives = arabic.relatives(root).iter().take(STEMS_OF_A_ROOT);
        senses.extend(relatives.map(|&stem| (stem, lent * scale(stem))));
    }
    senses
}

/// The other terms for the same Arabic, in any scale (Bannard and Callison-Burch 2005).
fn pivots(index: &Index, term: u32) -> Vec<(u32, f32)> {
    let lexicon = &index.translations;
    let language = lexicon.term(term).language;
    let (totals, _) = lexicon.totals(language);
    let own = lexicon.term(term).count as f32;
    let mut others: FxHashMap<u32, f32> = FxHashMap::default();
    for stem in lexicon.renders(term).iter().take(6) {
        let total = totals.get(stem.number as usize).copied().unwrap_or(0.0) + ROOT_PRIOR;
        for other in lexicon.meanings(stem.number, language).take(8).filter(|e| e.number != term) {
            // A word far commoner than this one is its neighbour ("his", "upon"), not its synonym.
            let commoner = lexicon.term(other.number).count as f32 / (5.0 * own + 2000.0);
            *others.entry(other.number).or_default() +=
                stem.count * other.count / total / (1.0 + commoner);
        }
    }
    others.into_iter().collect()
}

/// What those other terms render.
fn paraphrases(index: &Index, term: u32) -> Senses {
    let mut senses = Senses::new();
    for (other, weight) in pivots(index, term) {
        let renders = index.translations.renders(other);
        let renders = &renders[..renders.len().min(12)];
        let total: f32 = renders.iter().map(|entry| entry.count).sum::<f32>() + ROOT_PRIOR;
        senses.extend(renders.iter().map(|entry| (entry.number, weight * entry.count / total)));
    }
    senses
}

/// The terms that a translator may have used where a paste has `word`, with their probabilities.
pub(crate) fn alike(index: &Index, language: &str, word: &str) -> Vec<(u32, f32)> {
    let lexicon = &index.translations;
    let mut mixture = Mixture::default();
    if let Some(term) = lexicon.find_term(language, word) {
        let trust = trust(index, term);
        mixture.add(0.2 + 0.3 * trust, &[(term, 1.0)]);
        mixture.add(0.25 * trust, &pivots(index, term));
    }
    let synonyms = synonyms::of(language, word).into_iter();
    let synonyms = synonyms
        .filter_map(|(other, closeness)| Some((lexicon.find_term(language, other)?, closeness)));
    let by_use = |(term, closeness): (u32, f32)| {
        (term, closeness * (lexicon.term(term).count as f32).sqrt())
    };
    mixture.add(0.3, &synonyms.map(by_use).collect::<Vec<_>>());
    let listed = dictionary::meanings(language, word).into_iter().flat_map(|meaning| {
        let words = (1..).zip(meaning.words.split_ascii_whitespace());
        words.filter_map(move |(rank, other)| {
            let term = lexicon.find_term(language, &token::fold(other))?;
            Some((term, 1.0 / (rank * (1 + meaning.rank)) as f32))
        })
    });
    mixture.add(0.15, &listed.collect::<Vec<_>>());
    mixture.finish(0.5)
}

/// A word in Latin letters, taken as Arabic spelled by ear.
pub(crate) fn sounded(index: &Index, word: &str) -> Senses {
    let arabic = &index.arabic;
    let mut senses = Senses::new();
    for (rank, key) in sound::latin_keys(word).iter().enumerate() {
        for &form in arabic.sounding_like(key) {
            let fit = sound::vowel_fit(word, arabic.spelling(form)) / (1 + rank) as f32;
            let form = arabic.form(form);
            senses.push((form.stem, fit * (form.count as f32).powf(0.7)));
        }
    }
    let mut mixture = Mixture::default();
    mixture.add(1.0, &senses);
    mixture.finish(0.0)
}

/// An Arabic word: its own stem, that stem's relatives, and what it may be a slip for.
pub(crate) fn written(index: &Index, word: &str) -> Senses {
    let arabic = &index.arabic;
    let count = arabic.find_form(word).map_or(0, |form| arabic.form(form).count) as f32;
    let mut mixture = Mixture::default();
    let mut own = 0.0;
    if let Some(stem) = arabic.find_stem(word) {
        own = count + 0.5;
        let relatives = arabic.relatives(arabic.stem(stem).root).iter().take(STEMS_OF_A_ROOT);
        let relatives: Senses = relatives.map(|&s| (s, arabic.stem(s).count as f32)).collect();
        mixture.add(own * 0.05, &relatives);
        mixture.add(own * 0.95, &[(stem, 1.0)]);
    }
    // A short noun and its plural often get different stems, and even roots.
    let other = [("ات", "ه"), ("ه", "ات")].into_iter().find_map(|(ending, instead)| {
        arabic.find_form(&format!("{}{instead}", word.strip_suffix(ending)?))
    });
    mixture.add(own * 0.05, &Vec::from_iter(other.map(|form| (arabic.form(form).stem, 1.0))));
    let slips = neighbours(arabic, word);
    // However common a neighbour is, a word that the books have is mostly meant as it stands.
    let weight: f32 = slips.iter().map(|slip| slip.1).sum();
    mixture.add(if count > 0.0 { weight.min(own) } else { weight }, &slips);
    mixture.finish(0.0)
}
