//! Parting a message into its quotations and the sender's own words.
//!
//! Marks, lead-ins and lines only propose `pieces`. Which of them are one quotation is decided by
//! how far the best report accounts for them. Then the sender's `sentences` are taken off its ends.

mod headings;
mod pieces;
mod senders;
mod sentences;

use std::ops::Range;

use takhrij_messages::msg;
use takhrij_text::paste::{Part, Paste, Pause, Word, is_framing};
use takhrij_text::quotation::{Claim, Prose};

use super::books::Books;
use super::citation::Citation;
use super::finding::{Attempt, Finding, MOST_WORDS, check_length};
use super::verdict::Verdict;
use crate::error::Result;
use crate::storage::filter::Filter;
use pieces::{Piece, Role};
use sentences::Trimmed;

/// Each costs a search. A text with more is a document, which an audit reads.
const MOST_QUOTATIONS: usize = 12;
const MOST_IN_A_LINE: usize = 4;
/// The most words of a line that is taken as the sender's, beside a long quotation, with no cue.
const LONGEST_REMARK: usize = 16;
/// The most words of a short answer in a dialogue, with its "he said".
const AN_ANSWER: usize = 5;
/// The share of a piece's words that a report must link to account for it, and for one that reads
/// like the sender's.
const ACCOUNTED: f32 = 0.34;
const ACCOUNTED_ALL_THE_SAME: f32 = 0.7;
/// That share, for the likeliest quotation, where less likely lines are to be taken with it.
const MOSTLY_ACCOUNTED: f32 = 0.55;

pub(crate) struct Message {
    /// In the order of the text. There is one at least.
    pub(crate) quotations: Vec<Quotation>,
    /// The bytes of the stretches that belong to none of them.
    pub(crate) own_words: Vec<Range<usize>>,
    /// Whether it has more quotations than were traced.
    pub(crate) is_cut_short: bool,
}

pub(crate) struct Quotation {
    pub(crate) bytes: Range<usize>,
    pub(crate) finding: Finding,
}

struct Reader<'a> {
    books: &'a Books,
    text: &'a str,
    filter: &'a Filter,
    paste: Paste,
    prose: Prose<'a>,
    citations: &'a [Citation],
    pieces: Vec<Piece>,
}

/// Some pieces in a row, and the search for them.
type Traced<'a> = (Range<usize>, Attempt<'a>);

impl Message {
    /// Traces each quotation of `text`, and keeps `limit` matches for it.
    pub(crate) fn read(books: &Books, text: &str, filter: &Filter, limit: usize) -> Result<Self> {
        check_length(text).map_err(|cause| books.refusal(cause))?;
        let citations = books.cite(text);
        let paste =
            Paste::read(text, &Vec::from_iter(citations.iter().map(|own| own.bytes.clone())));
        if paste.words.len() > MOST_WORDS {
            let words = paste.words.len();
            return Err(books.refusal(msg!(text_too_long, words, most = MOST_WORDS)));
        }
        let claims = citations.iter().map(|cited| (cited.bytes.clone(), cited.claim()));
        let prose = Prose::new(text, &Vec::from_iter(claims));
        let pieces = pieces::cut(text, &paste, &prose, &citations);
        let reader = Reader { books, text, filter, paste, prose, citations: &citations, pieces };
        let mut traced = Vec::new();
        for section in reader.sections() {
            reader.part(section, &mut traced)?;
        }
        traced.sort_by_key(|(pieces, _)| pieces.start);
        reader.finish(traced, limit)
    }
}

impl<'a> Reader<'a> {
    /// A citation ends a quotation where another is announced after it, and a heading starts one.
    fn sections(&self) -> Vec<Range<usize>> {
        let last = self.pieces.iter().rposition(|piece| piece.role == Role::Announced).unwrap_or(0);
        let last_cited = self.pieces.iter().rposition(|piece| piece.cited_as.is_some());
        let is_open = |piece: &Piece| piece.role == Role::Announced && piece.cited_as.is_none();
        let first_open = self.pieces.iter().position(is_open).unwrap_or(usize::MAX);
        let first_headed = self.pieces.iter().position(|piece| !piece.headings.is_empty());
        let ends = |at: usize| {
            let Piece { cited_as, runs_on, .. } = self.pieces[at];
            let is_another_cited = Some(at) < last_cited;
            match cited_as {
                _ if !self.pieces[at + 1].headings.is_empty() => first_headed <= Some(at),
                Some(Claim::Hadith) => at < last && !runs_on,
                // A verse may stand within a report.
                Some(_) => is_another_cited && !runs_on && at < first_open,
                None => false,
            }
        };
        self.runs(0..self.pieces.len(), |at| !ends(at))
    }

    /// `pieces` in runs, where each `goes_on` into the next.
    fn runs(&self, pieces: Range<usize>, goes_on: impl Fn(usize) -> bool) -> Vec<Range<usize>> {
        let ends = pieces.clone().filter(|&at| at + 1 == pieces.end || !goes_on(at));
        ends.scan(pieces.start, |start, last| Some(std::mem::replace(start, last + 1)..last + 1))
            .collect()
    }

    fn role(&self, pieces: &Range<usize>) -> Option<Role> {
        self.pieces[pieces.clone()].iter().map(|piece| piece.role).max()
    }

    /// Adds the quotations among these `pieces` to `traced`.
    fn part(&self, pieces: Range<usize>, traced: &mut Vec<Traced<'a>>) -> Result<()> {
        let Some(highest) = self.role(&pieces).filter(|_| traced.len() < MOST_QUOTATIONS) else {
            return Ok(());
        };
        let lines = self.runs(pieces.clone(), |at| self.pieces[at].runs_on);
        let main: Vec<_> = lines.iter().filter(|line| self.role(line) == Some(highest)).collect();
        let core = main[0].start..main[main.len() - 1].end;
        if lines.iter().filter(|line| self.role(line) >= Some(highest.min(Role::Plain))).count()
            == 1
        {
            traced.extend(self.line(core)?);
            return Ok(());
        }
        let whole = self.attempt(pieces.clone())?;
        // A long text's paragraph is more likely a part that this witness lacks than a greeting.
        let is_paragraph = |&at: &usize| {
            let Piece { role, words, .. } = &self.pieces[at];
            *role == Role::Plain && self.prose.words(words).len() > LONGEST_REMARK
        };
        let line_of = |at: usize| lines.iter().find(|line| line.contains(&at));
        let accounted = self.accounted(&whole.1, pieces.clone()).map(|own| {
            let paragraphs = pieces.clone().filter(|at| whole.1.is_long() && is_paragraph(at));
            paragraphs.fold(own, |own, at| own.start.min(at)..own.end.max(at + 1))
        });
        let accounted =
            accounted.and_then(|own| Some(line_of(own.start)?.start..line_of(own.end - 1)?.end));
        // A greeting and a prayer may both stand in some book, with anything between them.
        let has_main = |own: &Range<usize>| {
            let has_senders = own.clone().any(|at| self.pieces[at].role < highest);
            let least = if has_senders { MOSTLY_ACCOUNTED } else { ACCOUNTED };
            let is_accounted = |line: &Range<usize>| {
                whole.1.linked_shares(std::iter::once(self.bytes(line)))[0]
                    .is_none_or(|share| share >= least)
            };
            main.iter()
                .any(|line| own.contains(&line.start) && (whole.1.is_long() || is_accounted(line)))
        };
        let accounted = accounted.filter(has_main);
        let mut whole = Some(whole);
        let mut attempt = |own: Range<usize>| {
            whole.take_if(|whole| whole.0 == own).map_or_else(|| self.attempt(own), Ok)
        };
        let chosen = match accounted.map(&mut attempt).transpose()?.filter(|(_, own)| own.holds()) {
            // A few lines of anyone's words are like some passage by chance.
            Some(wider) if main.len() == 1 && wider.0 != core && !wider.1.is_long() => {
                let alone = self.line(core)?;
                if alone.iter().all(|own| wider.1.improves_on(&own.1)) {
                    vec![wider]
                } else {
                    alone
                }
            }
            Some(wider) => vec![wider],
            None if highest == Role::Announced => {
                return main.into_iter().try_for_each(|line| self.part(line.clone(), traced));
            }
            None => vec![attempt(core)?],
        };
        let rests = [pieces.start..chosen[0].0.start, chosen[chosen.len() - 1].0.end..pieces.end];
        traced.extend(chosen);
        rests.into_iter().try_for_each(|rest| self.others(rest, highest, traced))
    }

    /// One line is a story with speeches in it, unless what it announces is better found alone.
    fn line(&self, pieces: Range<usize>) -> Result<Vec<Traced<'a>>> {
        let whole = self.attempt(pieces.clone())?;
        let accounted = self.accounted(&whole.1, pieces.clone()).filter(|_| whole.1.holds());
        // Some speech of a dialogue is like some report by chance, and would vouch for the story.
        let is_reply = |piece: &&Piece| piece.is_marked && !piece.is_claimed;
        let is_dialogue = self.pieces[pieces.clone()].iter().filter(is_reply).count() > 1;
        if pieces.len() == 1
            || is_dialogue
            || accounted.as_ref() == Some(&pieces) && whole.1.is_long()
        {
            return Ok(vec![whole]);
        }
        let is_main = |&at: &usize| {
            let Piece { role, words, is_claimed, .. } = &self.pieces[at];
            *role == Role::Announced && (*is_claimed || 2 * words.len() > self.bytes(&pieces).len())
        };
        // Each of several sayings may have its citation, unless one entry of a book has them all.
        let cited = pieces.clone().filter(|&at| self.pieces[at].cited_as == Some(Claim::Hadith));
        let shares = whole.1.linked_shares(cited.map(|at| self.pieces[at].words.clone()));
        let is_foreign =
            |share: &Option<f32>| share.is_some_and(|own| own < ACCOUNTED_ALL_THE_SAME);
        let is_list = shares.len() > 1 && !whole.1.is_long() && shares.iter().any(is_foreign);
        let announced = pieces.clone().filter(is_main);
        let alone = announced.take(MOST_IN_A_LINE).map(|at| self.attempt(at..at + 1));
        let alone = alone.collect::<Result<Vec<_>>>()?;
        let is_better = |(_, own): &Traced| {
            let is_in_whole = || whole.1.has_the_report_of(own) || whole.1.improves_on(own);
            own.verdict() == Verdict::Found && !(whole.1.holds() && is_in_whole())
        };
        Ok(if is_list && alone.len() > 1 || alone.iter().any(is_better) {
            alone
        } else {
            vec![whole]
        })
    }

    /// Beside a quotation of this `role`, another must be announced, or else be found by itself.
    fn others(&self, rest: Range<usize>, role: Role, traced: &mut Vec<Traced<'a>>) -> Result<()> {
        let mut found = Vec::new();
        if rest.clone().any(|at| self.pieces[at].role >= role.max(Role::Plain)) {
            self.part(rest, &mut found)?;
        }
        found.retain(|(_, attempt)| role == Role::Announced || attempt.verdict() == Verdict::Found);
        traced.extend(found.into_iter().take(MOST_QUOTATIONS.saturating_sub(traced.len())));
        Ok(())
    }

    /// From the first of `pieces` that the best report accounts for to the last. A piece in another
    /// language beside them is their translation.
    fn accounted(&self, whole: &Attempt, pieces: Range<usize>) -> Option<Range<usize>> {
        let shares: Vec<Option<f32>> = whole
            .linked_shares(self.pieces[pieces.clone()].iter().map(|piece| piece.words.clone()));
        let is_senders = |at: usize| self.pieces[at].role == Role::Senders;
        let share = |at: usize| shares[at - pieces.start];
        let is_accounted = |&at: &usize| {
            share(at) >= Some(if is_senders(at) { ACCOUNTED_ALL_THE_SAME } else { ACCOUNTED })
        };
        let (first, last) =
            (pieces.clone().find(is_accounted)?, pieces.clone().rfind(is_accounted)?);
        let is_beside = |&at: &usize| share(at).is_none() && !is_senders(at);
        let before = (pieces.start..first).rev().take_while(is_beside).count();
        // The short answers that end a dialogue have too few words to link.
        let is_answer = |&at: &usize| {
            let bytes = &self.pieces[at].words;
            let words = self.prose.words(bytes);
            last > first
                && words.len() <= AN_ANSWER
                && words.iter().take(2).all(|word| is_framing(&word.folded))
                && self.text[bytes.clone()].contains(['"', '“', '«', ':'])
        };
        let last = (last + 1..pieces.end).take_while(is_answer).last().unwrap_or(last);
        Some(first - before..last + 1 + (last + 1..pieces.end).take_while(is_beside).count())
    }

    /// Searches for some pieces alone, with the citations that go with them.
    fn attempt(&self, pieces: Range<usize>) -> Result<Traced<'a>> {
        let attempt = self.search(&pieces, self.frame(&pieces), self.bytes(&pieces).start)?;
        Ok((pieces, attempt))
    }

    /// Searches for the bytes of a `frame` among these `pieces`, whose quoted words have this `start`.
    fn search(
        &self,
        pieces: &Range<usize>,
        frame: Range<usize>,
        start: usize,
    ) -> Result<Attempt<'a>> {
        // Spaces stand for the rest, so that every offset holds.
        let blanked = " ".repeat(frame.start) + &self.text[frame.clone()];
        let cited: Vec<_> = self.citations.iter().map(|own| own.bytes.clone()).collect();
        let mut paste = Paste::read(&blanked, &cited);
        // What introduced them in the whole message still does.
        let before = paste.words.iter_mut().filter(|word| word.token.span.start < start);
        before.filter(|word| word.part == Part::Text).for_each(|word| word.part = Part::LeadIn);
        leave_out_appeals(&mut paste.words);
        let own = (0..self.citations.len()).filter(|&at| self.may_cite(at, pieces));
        let own = own.map(|at| self.citations[at].clone()).collect();
        Attempt::new(self.books, paste, own, self.filter)
    }

    /// Whether a citation goes with these `pieces`: no other announced piece has a nearer claim.
    fn may_cite(&self, citation: usize, pieces: &Range<usize>) -> bool {
        if let Some(at) = self.pieces.iter().position(|piece| piece.headings.contains(&citation)) {
            return pieces.contains(&at);
        }
        let start = self.citations[citation].bytes.start;
        let next = self.pieces.partition_point(|piece| piece.words.start < start);
        let is_quoted =
            |&at: &usize| pieces.contains(&at) || self.pieces[at].role == Role::Announced;
        let (before, after) =
            ((0..next).rfind(is_quoted), (next..self.pieces.len()).find(is_quoted));
        let follows = |&at: &usize| {
            let own = &self.pieces[at].words;
            own.contains(&start) || self.prose.cited_after(own.end).contains(&citation)
        };
        before.filter(follows).or(after).or(before).is_some_and(|at| pieces.contains(&at))
    }

    fn frame(&self, pieces: &Range<usize>) -> Range<usize> {
        self.pieces[pieces.start].frame.start..self.pieces[pieces.end - 1].frame.end
    }

    fn bytes(&self, pieces: &Range<usize>) -> Range<usize> {
        self.pieces[pieces.start].words.start..self.pieces[pieces.end - 1].words.end
    }

    fn finish(&self, traced: Vec<Traced<'a>>, limit: usize) -> Result<Message> {
        let left = |&at: &usize| traced.iter().all(|(pieces, _)| !pieces.contains(&at));
        let left = (0..self.pieces.len()).filter(left).map(|at| &self.pieces[at]);
        let is_cut_short = traced.len() >= MOST_QUOTATIONS
            && left.clone().any(|piece| piece.role == Role::Announced);
        let own = left.filter(|piece| !is_cut_short || piece.role != Role::Announced);
        let mut own_words: Vec<_> = own.map(|piece| piece.words.clone()).collect();
        let mut quotations = Vec::new();
        for one in traced {
            let Trimmed { words, attempt, left } = self.trim(one)?;
            own_words.extend(left);
            quotations.push(Quotation { bytes: words, finding: attempt.finish(self.text, limit)? });
        }
        // "He also said" is nothing that the sender adds.
        own_words.retain(|own| !self.prose.words(own).iter().all(|word| is_framing(&word.folded)));
        own_words.sort_by_key(|words| words.start);
        Ok(Message { quotations, own_words, is_cut_short })
    }
}

/// A gloss helps to find its quotation, but an appeal before or after it would only be a word missed.
fn leave_out_appeals(words: &mut [Word]) {
    let is_text = |word: &Word| word.part == Part::Text;
    let Some(last) = words.iter().rposition(is_text) else { return };
    let first = words.iter().position(is_text).unwrap_or(last);
    let opens = |at: &usize| words[*at].pause >= Pause::Sentence;
    let start = (0..=first).rfind(opens).unwrap_or(0);
    let end = (last + 1..words.len()).find(opens).unwrap_or(words.len());
    for at in (0..start).chain(end..words.len()) {
        if words[at].part == Part::Aside {
            words[at].part = Part::Citation;
        }
    }
}
