//! Translations, cut into one run of words for each Arabic word.

use super::listed::LISTED;
use crate::lexicon::WordLink;

/// A link of this share stands by itself, and one of the lesser share beside one that does.
const SURE: f32 = 0.3;
const POSSIBLE: f32 = 0.02;
/// How far apart two links may be, in either text, and still be beside each other.
const BESIDE: usize = 2;
/// A run takes in at most so many small words to either side of its own.
const MOST_LOOSE: usize = 3;
/// Stands between two reports, so that no phrase spans them.
pub(super) const END: u32 = u32::MAX;

/// One word of a translation.
#[derive(Clone, Copy)]
pub struct TranslatedWord {
    /// Its number in the list of words that [`Examples::new`] was given.
    pub word: u32,
    /// Whether any punctuation stands before it.
    pub follows_pause: bool,
    /// The Arabic word that it renders.
    pub link: Option<WordLink>,
}

/// The translated words that render one Arabic word.
#[derive(Clone, Copy, Default)]
pub(super) struct Run {
    pub(super) start: u32,
    pub(super) length: u8,
}

/// Reports beside their translations.
pub struct Examples<'a> {
    /// The folded Arabic words and the folded English ones, by their numbers.
    pub(super) spellings: [&'a [&'a str]; 2],
    /// For each English word, whether it belongs with the word before it, as "him" does.
    leans_back: Vec<bool>,
    /// Whether it is a small word. Any other that has no link is mostly the translator's own.
    pub(super) is_small: Vec<bool>,
    pub(super) arabic: Vec<u32>,
    /// One for each of `arabic`.
    pub(super) runs: Vec<Run>,
    pub(super) english: Vec<u32>,
}

impl<'a> Examples<'a> {
    /// Words are given to [`Self::add`] as places in these two lists.
    pub fn new(arabic: &'a [&'a str], english: &'a [&'a str]) -> Self {
        Self {
            spellings: [arabic, english],
            leans_back: english.iter().map(|word| LISTED.objects.contains(word)).collect(),
            is_small: english.iter().map(|word| LISTED.small.contains(word)).collect(),
            arabic: Vec::new(),
            runs: Vec::new(),
            english: Vec::new(),
        }
    }

    /// Adds a report and its translation.
    pub fn add(&mut self, arabic: &[u32], translation: &[TranslatedWord]) {
        let links = trusted(translation, arabic.len());
        // What lies beyond the links, as a chain does, was not translated.
        let linked = || links.iter().flatten().map(|link| link.0 as usize);
        let (Some(first), Some(last)) = (linked().min(), linked().max()) else { return };
        let mut owners: Vec<_> = links.iter().map(|link| link.map(|link| link.0)).collect();
        self.attach_loose_words(translation, &mut owners);

        let mut best = vec![(Run::default(), 0.0); arabic.len()];
        let mut at = 0;
        for run in owners.chunk_by(|a, b| a == b) {
            let share = links[at..at + run.len()].iter().flatten().map(|link| link.1).sum();
            if let Some((owner, length)) = run[0].zip(u8::try_from(run.len()).ok())
                && share > best[owner as usize].1
            {
                let start = (self.english.len() + at) as u32;
                best[owner as usize] = (Run { start, length }, share);
            }
            at += run.len();
        }
        let kept = first.saturating_sub(1)..arabic.len().min(last + 2);
        self.arabic.extend(arabic[kept.clone()].iter().chain([&END]));
        self.runs.extend(best[kept].iter().map(|best| best.0).chain([Run::default()]));
        self.english.extend(translation.iter().map(|word| word.word));
    }

    /// "The" and "of" go with the linked word after them. "Him", and the end of a clause, go with
    /// the one before.
    fn attach_loose_words(&self, words: &[TranslatedWord], owners: &mut [Option<u32>]) {
        let mut at = 0;
        while at < words.len() {
            let goes_on = |&end: &usize| owners[end].is_none() && !words[end].follows_pause;
            if owners[at].is_some() {
                at += 1;
                continue;
            }
            let end = (at + 1..words.len()).find(|end| !goes_on(end)).unwrap_or(words.len());
            let before = at.checked_sub(1).filter(|_| !words[at].follows_pause);
            let before = before.and_then(|before| owners[before]);
            let after = words.get(end).filter(|word| !word.follows_pause).and_then(|_| owners[end]);
            let leaning = (at..end).rfind(|&it| self.leans_back[words[it].word as usize]);
            let middle = match (before, after) {
                (None, _) => at,
                (_, None) => end,
                _ => leaning.map_or(at, |last| last + 1),
            };
            let is_small = |it: &usize| self.is_small[words[*it].word as usize];
            let trailing = (at..middle).take_while(is_small).take(MOST_LOOSE).count();
            let leading = (middle..end).rev().take_while(is_small).take(MOST_LOOSE).count();
            owners[at..at + trailing].fill(before);
            owners[end - leading..end].fill(after);
            at = end;
        }
    }
}

/// The links that are sure, and those that lie beside a sure one.
fn trusted(words: &[TranslatedWord], arabic: usize) -> Vec<Option<WordLink>> {
    let link =
        |at: usize, least| words[at].link.filter(|it| it.1 >= least && (it.0 as usize) < arabic);
    let trusted = |at: usize| {
        let near = at.saturating_sub(2 * BESIDE)..words.len().min(at + 2 * BESIDE + 1);
        let mut sure = near.filter_map(|other| link(other, SURE));
        link(at, POSSIBLE)
            .filter(|own| own.1 >= SURE || sure.any(|it| it.0.abs_diff(own.0) as usize <= BESIDE))
    };
    (0..words.len()).map(trusted).collect()
}
