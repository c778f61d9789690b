//! Leaving the sender's sentences out of a quotation that shares a line with them.

use std::ops::Range;

use takhrij_text::paste::{Part, Pause, Word, is_framing, pause};

use super::pieces::{Piece, Role};
use super::senders::is_senders;
use super::{Reader, Traced};
use crate::error::Result;
use crate::matching::finding::Attempt;
use crate::matching::verdict::Verdict;

/// The share of a sentence's words below which a report has too little of it to keep it.
const PART_OF_IT: f32 = 0.5;
/// Fewer words are too easily found by chance to be taken for all that a sender quotes.
const FEWEST_KEPT: usize = 6;
/// The most bytes of what a sender says or asks before a colon.
const A_QUESTION: usize = 100;

/// A quotation in its final bounds. Ranges are bytes.
pub(super) struct Trimmed<'a> {
    pub(super) words: Range<usize>,
    pub(super) attempt: Attempt<'a>,
    /// What was taken off its start and its end.
    pub(super) left: Vec<Range<usize>>,
}

/// Why a sentence may be no part of the quotation, weakest first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Doubt {
    None,
    /// The best report has little of it.
    Bare,
    /// It reads like a greeting, a prayer or an appeal.
    Senders,
    /// It says where the quotation is from.
    Cites,
}

struct Sentence {
    words: Range<usize>,
    is_marked: bool,
    /// Whether a lead-in stands just before it.
    is_introduced: bool,
    /// What its own words suggest, whatever the books have.
    doubt: Doubt,
}

impl<'a> Reader<'a> {
    /// Takes doubtful sentences off the ends of a quotation, if the rest is found without them.
    pub(super) fn trim(&self, (pieces, whole): Traced<'a>) -> Result<Trimmed<'a>> {
        let all = self.pieces[pieces.clone()].iter().flat_map(|piece| self.sentences(piece));
        let all: Vec<Sentence> = all.collect();
        let doubts = doubts(&whole, &all);
        let mut tried = 0..all.len();
        for least in [Doubt::Senders, Doubt::Bare] {
            let mut kept = (0..all.len()).filter(|&at| doubts[at] < least);
            let Some(first) = kept.next() else { continue };
            let kept = first..kept.next_back().unwrap_or(first) + 1;
            let words = all[kept.start].words.start..all[kept.end - 1].words.end;
            let is_marked = all[kept.clone()].iter().any(|sentence| sentence.is_marked);
            let is_slight =
                least == Doubt::Bare && !is_marked && self.prose.words(&words).len() < FEWEST_KEPT;
            if std::mem::replace(&mut tried, kept.clone()) == kept || is_slight {
                continue;
            }
            let (before, after) = (&all[..kept.start], &all[kept.end..]);
            let frame = self.frame(&pieces);
            let frame = before.last().map_or(frame.start, |left| left.words.end)
                ..after.first().map_or(frame.end, |left| left.words.start);
            let attempt = self.search(&pieces, frame, words.start)?;
            // Only a cue lets the rest be another report than the whole is most like.
            let is_better = match doubts[..kept.start].iter().chain(&doubts[kept.end..]).min() {
                Some(Doubt::Cites) => true,
                Some(Doubt::Senders) => !whole.holds() || !whole.improves_on(&attempt),
                _ => whole.has_the_report_of(&attempt) && !whole.improves_on(&attempt),
            };
            if is_better && attempt.verdict() == Verdict::Found {
                let bytes =
                    |left: &[Sentence]| Some(left.first()?.words.start..left.last()?.words.end);
                let left = [before, after].into_iter().filter_map(bytes).collect();
                return Ok(Trimmed { words, attempt, left });
            }
        }
        Ok(Trimmed { words: self.bytes(&pieces), attempt: whole, left: Vec::new() })
    }

    /// What stands in quote marks is not parted.
    fn sentences(&self, piece: &Piece) -> Vec<Sentence> {
        let all = &self.paste.words;
        let words =
            all[all.partition_point(|word| word.token.span.start < piece.words.start)..].iter();
        let words = words.take_while(|word| word.token.span.start < piece.words.end);
        let words: Vec<&Word> = words.filter(|word| word.part == Part::Text).collect();
        let goes_on = |a: &&Word, b: &&Word| {
            let gap = self.text.get(a.token.span.end..b.token.span.start).unwrap_or_default();
            // A stop after an initial, or within brackets, ends nothing.
            let stop = gap.split(|c: char| c.is_alphanumeric() || "([:".contains(c)).next();
            let opening = piece.words.start..a.token.span.end;
            let asks = gap.contains(':')
                && opening.len() <= A_QUESTION
                && is_senders(self.prose.words(&opening));
            piece.is_marked
                || a.token.folded.len() == 1
                || !asks && pause(stop.unwrap_or_default()) != Pause::Sentence
        };
        let sentence = |own: &[&Word]| {
            let bytes = own[0].token.span.start..own[own.len() - 1].token.span.end;
            let is_announced = piece.role == Role::Announced && bytes.start == piece.words.start;
            let doubt = match piece.is_marked {
                false if self.cites(own, &bytes) => Doubt::Cites,
                false if !is_announced && is_senders(self.prose.words(&bytes)) => Doubt::Senders,
                _ => Doubt::None,
            };
            let before = all.partition_point(|word| word.token.span.start < bytes.start);
            let is_introduced = all[..before].last().is_some_and(|word| word.part == Part::LeadIn);
            Sentence { words: bytes, is_marked: piece.is_marked, is_introduced, doubt }
        };
        words.chunk_by(goes_on).map(sentence).collect()
    }

    /// Whether these `words` are mostly names and verbs of telling, and run on to or from a citation.
    fn cites(&self, words: &[&Word], bytes: &Range<usize>) -> bool {
        let runs_on = |gap: Range<usize>| {
            let is_prose = |c: char| c.is_alphabetic() || [' ', ',', '،'].contains(&c);
            self.text.get(gap).is_some_and(|gap| gap.chars().all(is_prose))
        };
        let framing = words.iter().filter(|word| word.capital || is_framing(&word.token.folded));
        let mut cited = self.citations.iter().map(|citation| &citation.bytes);
        3 * framing.count() >= 2 * words.len()
            && cited.any(|cited| runs_on(bytes.end..cited.start) || runs_on(cited.end..bytes.start))
    }
}

/// The doubt about each sentence, with what the best report for the `whole` has of it.
fn doubts(whole: &Attempt, all: &[Sentence]) -> Vec<Doubt> {
    if all.len() < 2 {
        return vec![Doubt::None; all.len()];
    }
    let shares = whole.linked_shares(all.iter().map(|sentence| sentence.words.clone()));
    let has_marks = !whole.is_long() && all.iter().any(|sentence| sentence.is_marked);
    let introduced = all.iter().position(|sentence| sentence.is_introduced);
    let doubt = |(at, (sentence, share)): (usize, (&Sentence, Option<f32>))| {
        let is_bare = share.is_some_and(|share| share < PART_OF_IT) && !sentence.is_marked;
        // In a quotation that is found, other words are an addition, unless marks shut them out.
        let is_in_the_way = at > 0 && whole.verdict() != Verdict::Found;
        let is_before_the_lead_in = introduced.is_some_and(|first| at < first);
        match sentence.doubt {
            Doubt::Senders if whole.is_long() && !is_bare => Doubt::None,
            Doubt::None if is_bare && (has_marks || is_in_the_way || is_before_the_lead_in) => {
                Doubt::Bare
            }
            doubt => doubt,
        }
    };
    all.iter().zip(shares).enumerate().map(doubt).collect()
}
