//! Which words of a passage are one report's text, and which lead up to it.

use std::ops::Range;

use super::Reader;
use super::wording::weight;
use crate::index::DocId;

/// A chain inside a passage is looked for this far before the text.
const LONGEST_LEAD: usize = 90;
/// A passage with more words than this around a quotation is taken to hold other matter.
const LONGEST_MARGIN: usize = 700;
/// Lighter words than these in all cannot be a report's whole text.
const LEAST_TEXT: f32 = 6.0;
/// "The like of it" entries are followed this far from their report.
const MOST_FOLLOWERS: u32 = 30;

impl Reader<'_> {
    /// The text that `core` is part of: from the chain before it to the compiler's next remark.
    pub(super) fn text_around(
        &self,
        forms: &[u32],
        chain: usize,
        core: Range<usize>,
    ) -> Range<usize> {
        let chain = chain.min(core.start);
        let remark = |&at: &usize| self.cues.remarks.opens(&forms[at..]);
        let end = (core.end..forms.len()).find(remark).unwrap_or(forms.len());
        let start = match (chain..core.start).rfind(remark) {
            Some(remark) => self.after_chain(forms, remark..core.start),
            None => chain,
        };
        let start = if core.start - start > LONGEST_MARGIN { core.start } else { start };
        start..if end - core.end > LONGEST_MARGIN { core.end } else { end }
    }

    /// Where the names end that follow the last of a run of transmission terms.
    fn after_chain(&self, forms: &[u32], within: Range<usize>) -> usize {
        const LONGEST_NAME: usize = 14;
        let mut term = within.start;
        for at in within.clone().filter(|&at| self.cues.terms.contains(&forms[at])) {
            term = if at - term <= LONGEST_NAME { at } else { term };
        }
        let ends = |&at: &usize| self.cues.empty.contains(&forms[at]) && forms[at] != self.god;
        (term + 1..within.end).take(LONGEST_NAME).find(ends).unwrap_or(within.end)
    }

    /// The text of a report that is asked about as a whole.
    pub(super) fn whole_text(&self, forms: &[u32], chain: usize) -> Range<usize> {
        let chain = chain.min(forms.len());
        let mut sum = 0.0;
        let enough = (chain..forms.len()).find(|&at| {
            sum += self.word(forms[at]).weight;
            sum >= LEAST_TEXT
        });
        let remark = |&at: &usize| self.cues.remarks.opens(&forms[at..]);
        chain..(enough.unwrap_or(chain)..forms.len()).find(remark).unwrap_or(forms.len())
    }

    /// The words before `text` that may name its narrators and its source.
    pub(super) fn lead(&self, chain: usize, text: &Range<usize>) -> Range<usize> {
        if text.start <= chain {
            0..text.start
        } else {
            text.start.saturating_sub(LONGEST_LEAD)..text.start
        }
    }

    /// Whether these words give a chain and leave the text to the report before.
    pub(super) fn refers_back(&self, forms: &[u32], chain: usize) -> bool {
        let Some(text) = forms.get(chain..).filter(|_| chain > 0) else { return false };
        let cue = (0..text.len().min(10)).find(|&at| self.cues.same_text.opens(&text[at..]));
        match cue {
            Some(at) => weight(&self.words(&text[..at])) < 2.5,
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
