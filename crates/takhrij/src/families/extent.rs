//! Which words of a passage are one report's text, and which lead up to it.

use std::ops::Range;

use takhrij_text::chain::folded;
use takhrij_text::paste::Pause;

use super::{Reader, candidates};
use crate::matching::passage::Passage;
use crate::matching::wording::{Seed, Word, weight};
use crate::storage::index::DocId;

/// A source's name is looked for this far before a chain.
const LONGEST_LEAD: usize = 40;
/// With titles and asides.
const LONGEST_NAME: usize = 16;
/// A passage with more words than this around a quotation is taken to hold other matter.
const LONGEST_MARGIN: usize = 700;
/// Lighter words than these in all cannot be a report's whole text.
const LEAST_TEXT: f32 = 6.0;
/// "The like of it" entries are followed this far from their report.
const MOST_FOLLOWERS: u32 = 30;

/// So many words at either end of a translation may be linked wrongly, or not at all.
const RAGGED: usize = 3;

/// A doc's words, and the chains among them.
pub(super) struct DocWords<'a> {
    pub(super) forms: &'a [u32],
    /// Those in a chain have no weight.
    pub(super) words: Vec<Word>,
    chains: Vec<Range<usize>>,
}

impl DocWords<'_> {
    /// The words before `text` that may name its narrators and its source.
    pub(super) fn lead(&self, text: &Range<usize>, core: &Range<usize>) -> Range<usize> {
        let mut before = self.chains.iter().rev().filter(|chain| chain.end <= text.start);
        match before.next().filter(|chain| text.start - chain.end <= LONGEST_NAME) {
            Some(chain) => {
                let earlier = before.next().map_or(0, |earlier| earlier.end);
                // A late book may open with a long string of praises for its source.
                let opens = chain.start <= 2 * LONGEST_LEAD;
                let start = if opens { 0 } else { chain.start - LONGEST_LEAD / 2 }.max(earlier);
                start..chain.end
            }
            None => core.start.saturating_sub(LONGEST_LEAD)..core.start,
        }
    }
}

impl Reader<'_> {
    /// `chain` is the end of the opening chain. The index knows no other, and often ends a late
    /// book's too soon.
    pub(super) fn passage<'a>(&self, forms: &'a [u32], chain: usize) -> DocWords<'a> {
        let mut at = chain.min(forms.len());
        let mut chains: Vec<Range<usize>> = Vec::from_iter((at > 0).then_some(0..at));
        while let Some(start) = (at..forms.len()).find(|&at| self.cues.terms.contains(&forms[at])) {
            let length = folded::length(|at| self.spelling(forms, start + at));
            at = start + length.unwrap_or(0).max(1);
            if length.is_none() {
                continue;
            }
            let spoken = |from: usize| {
                forms[from..start].iter().any(|form| self.cues.speaker.contains(form))
            };
            match chains.last_mut() {
                Some(open) if start <= open.end + LONGEST_NAME / 2 && !spoken(open.end) => {
                    open.end = at
                }
                _ => chains.push(start..at),
            }
        }
        let mut words = Vec::with_capacity(forms.len());
        for chain in chains.iter().chain([&(forms.len()..forms.len())]) {
            words.extend(forms[words.len()..chain.start].iter().map(|&form| self.word(form)));
            words.resize(chain.end, Word::IN_CHAIN);
        }
        DocWords { forms, words, chains }
    }

    /// The text that `core` is part of: from the chain before it to the compiler's next remark.
    pub(super) fn text_around(&self, passage: &DocWords, core: &Range<usize>) -> Range<usize> {
        let chains = || passage.chains.iter();
        let after = chains().map(|chain| chain.end).rfind(|&end| end <= core.start).unwrap_or(0);
        let next = chains().map(|chain| chain.start).find(|&start| start >= core.end);
        let next = next.unwrap_or(passage.forms.len());
        let remark = |&at: &usize| self.cues.remarks.opens(&passage.forms[at..]);
        let start = (after..core.start).rfind(remark).map_or(after, |remark| {
            // One who says "my father told me" before the text has not ended it.
            if weight(&passage.words[after..remark]) < LEAST_TEXT { after } else { remark }
        });
        let end = (core.end..next).find(remark).unwrap_or(next);
        let start = if core.start - start > LONGEST_MARGIN { core.start } else { start };
        start..if end - core.end > LONGEST_MARGIN { core.end } else { end }
    }

    /// The words that a translation links to are ragged at their ends. This drops the scrap of a
    /// clause there, and completes one of which little is lacking.
    pub(super) fn in_whole_clauses(&self, passage: &Passage) -> Passage {
        let doc = self.index.doc(passage.doc);
        let (pauses, words) = (self.index.pauses(&doc), &passage.words);
        let near =
            words.start.saturating_sub(RAGGED)..=(words.end + RAGGED).min(doc.words as usize);
        let stops = Vec::from_iter(
            near.filter(|&at| at == doc.chain as usize || pauses.before(at as u32) > Pause::None),
        );
        let nearest = |end: usize| {
            let near = stops.iter().copied().filter(|at| at.abs_diff(end) <= RAGGED);
            near.min_by_key(|at| at.abs_diff(end)).unwrap_or(end)
        };
        let whole = nearest(words.start)..nearest(words.end);
        Passage {
            doc: passage.doc,
            words: if 2 * whole.len() > words.len() { whole } else { words.clone() },
        }
    }

    /// The text of a report that is asked about as a whole: the first that has some substance.
    pub(super) fn whole_text(&self, passage: &DocWords) -> Range<usize> {
        let mut sum = 0.0;
        // A heading, or the name of a source, may stand before the first chain.
        let first = passage.chains.first().filter(|chain| chain.start <= LONGEST_NAME);
        let from = first.map_or(0, |chain| chain.end);
        let enough = (from..passage.words.len()).find(|&at| {
            sum += passage.words[at].weight;
            sum >= LEAST_TEXT
        });
        let last = || passage.words.iter().rposition(|word| word.weight > 0.0);
        let Some(at) = enough.or_else(last) else {
            return passage.words.len()..passage.words.len();
        };
        let ends = |&end: &usize| {
            self.cues.remarks.opens(&passage.forms[end..])
                || passage.chains.iter().any(|chain| chain.start == end)
        };
        let end = (at + 1..passage.forms.len()).find(ends).unwrap_or(passage.forms.len());
        self.text_around(passage, &(at..end))
    }

    /// Whether a compiler's remark or "by the same chain" stands between a first text and this word.
    pub(super) fn is_after_report(&self, passage: &DocWords, word: usize) -> bool {
        let start = passage.chains.first().map_or(0, |chain| chain.end).min(word);
        let mut breaks = (start..word).filter(|&at| self.cues.remarks.opens(&passage.forms[at..]));
        breaks.next_back().is_some_and(|at| {
            weight(&passage.words[start..at]) >= LEAST_TEXT
                || self.refers_back(passage.forms, start)
        })
    }

    /// Whether these words give a chain and leave the text to the report before.
    pub(super) fn refers_back(&self, forms: &[u32], chain: usize) -> bool {
        let Some(text) = forms.get(chain..).filter(|_| chain > 0) else { return false };
        let cue = (0..text.len().min(10)).find(|&at| self.cues.same_text.opens(&text[at..]));
        match cue {
            Some(at) => {
                weight(&self.words(&text[..at])) < if at + 1 == text.len() { 9.0 } else { 2.5 }
            }
            // The chain may have taken in the cue, as in "with this chain".
            None => {
                weight(&self.words(&text[..text.len().min(10)])) < 1.0
                    && (chain.saturating_sub(4)..chain)
                        .any(|at| self.cues.same_text.opens(&forms[at..]))
            }
        }
    }

    fn doc_refers_back(&self, id: DocId) -> bool {
        let doc = self.index.doc(id);
        self.refers_back(self.index.forms(&doc), doc.chain as usize)
    }

    /// The "like of it" entry that has nearly these words. It has no text to be found by.
    pub(super) fn entry_like(&self, forms: &[u32]) -> Option<DocId> {
        let seed = Seed::new(self.words(forms));
        let whole = weight(&seed.words);
        let likeness = |id: DocId| {
            let words = self.words(self.index.forms(&self.index.doc(id)));
            (seed.overlap(&words).shared / whole.max(weight(&words)), id)
        };
        let docs = candidates::find(self.index, &seed, 300).docs.into_iter();
        let entries = docs.filter(|&id| self.doc_refers_back(id)).map(likeness);
        entries
            .filter(|entry| entry.0 >= 0.9)
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .map(|entry| entry.1)
    }

    /// The "like of it" entries after a report.
    pub(super) fn followers(&self, id: DocId) -> impl Iterator<Item = DocId> {
        let end = self.index.held_edition(id).docs.end.min(id + 1 + MOST_FOLLOWERS);
        (id + 1..end).take_while(|&next| self.doc_refers_back(next))
    }

    /// The report whose text an entry has: itself, unless it says "the like of it".
    pub(super) fn antecedent(&self, id: DocId) -> DocId {
        let start = self.index.held_edition(id).docs.start.max(id.saturating_sub(MOST_FOLLOWERS));
        (start..=id).rfind(|&doc| !self.doc_refers_back(doc)).unwrap_or(id)
    }
}
