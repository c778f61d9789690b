//! An Arabic quotation against the Quran, to the letter.

use std::ops::Range;

use takhrij_messages::{Locale, Message, msg, say};
use takhrij_text::decisive::is_negation;
use takhrij_text::paste::{Pause, pause};
use takhrij_text::quotation::{Claim, furniture};
use takhrij_text::rasm::skeleton;
use takhrij_text::token::{self, Script, Token};

use super::{Judge, Judged, Question, is_arabic};
use crate::answers::audit::{Difference, Quote, QuoteCitation, QuoteKind, QuoteStatus, Source};
use crate::error::Result;
use crate::matching::changes::ChangeKind;
use crate::matching::check::CitationStatus;
use crate::matching::citation::Citation;
use crate::matching::quran::{Checked, Edit, Quran};
use crate::storage::witness::Witness;

/// The share of its words that a verse must have for a quotation to be that verse, altered: where
/// it is announced, and where not.
const ANNOUNCED: f32 = 0.5;
const UNANNOUNCED: f32 = 0.7;
/// So many of a verse's words are not chance, and need only half the share.
const LONG: usize = 8;

/// A part of a quotation between marked omissions, and the places that fit it best.
struct Piece<'a> {
    words: &'a [Token],
    places: Vec<Checked>,
}

impl Judge<'_> {
    pub(super) fn verse(&self, question: &Question, words: &[Token]) -> Result<Judged> {
        let mut quote = self.not_found(QuoteKind::Quran);
        let Some(quran) = self.index.quran() else {
            return Ok(Judged { quote: Some(quote), ..Judged::default() });
        };
        let text = question.words;
        let cited = self.cited_verses(quran, question)?;
        // A verse's own words may be those of the furniture, so it is tried with them first.
        let letters: Vec<Token> =
            words.iter().filter(|word| word.script != Script::Digits).cloned().collect();
        let extra = furniture(&letters);
        let mut pieces = self.pieces(quran, text, &letters, &[], &cited)?;
        let is_exact = |pieces: &[Piece]| {
            !pieces.is_empty()
                && pieces
                    .iter()
                    .all(|piece| piece.places.first().is_some_and(|at| at.edits.is_empty()))
        };
        if !is_exact(&pieces) && extra.contains(&true) && extra.contains(&false) {
            pieces = self.pieces(quran, text, &letters, &extra, &cited)?;
        }

        let firsts = || pieces.iter().filter_map(|piece| Some((piece, piece.places.first()?)));
        let matched: usize =
            firsts().map(|(piece, place)| place.matched + near_misses(piece, place)).sum();
        let all: usize = pieces.iter().map(|piece| piece.words.len()).sum();
        let is_cited =
            firsts().any(|(_, place)| cited.iter().any(|cited| overlap(cited, &place.verses)));
        let (share, fewest) = match (question.is_announced(), is_cited) {
            _ if question.claim == Some(Claim::Hadith) => (UNANNOUNCED, 5),
            (true, true) => (0.8 * ANNOUNCED, 2),
            (true, false) => (ANNOUNCED, 3),
            (false, true) => (UNANNOUNCED, 4),
            (false, false) => (UNANNOUNCED, 5),
        };
        let share = if share <= ANNOUNCED && matched >= LONG { share / 2.0 } else { share };
        let resembles = matched >= fewest && matched as f32 >= share * all as f32;
        let mut places: Vec<Range<usize>> = Vec::new();
        let mut core = None;
        if let Some((_, first)) =
            firsts().next().filter(|_| matched >= 3 || resembles || is_exact(&pieces))
        {
            let wording: Vec<&str> = firsts().map(|(_, place)| &place.wording[..]).collect();
            let mut ranges: Vec<Range<usize>> =
                firsts().map(|(_, place)| place.verses.clone()).collect();
            ranges.dedup_by(|next, kept| {
                let joins = (kept.start..=kept.end).contains(&next.start);
                kept.end = if joins { kept.end.max(next.end) } else { kept.end };
                joins
            });
            let mut source = self.verse_source(quran, &ranges, wording.join(" … "))?;
            source.following = firsts()
                .next_back()
                .map(|(_, last)| last.following.clone())
                .filter(|rest| !rest.is_empty());
            if resembles || is_exact(&pieces) {
                quote.differences = self.differences(quran, text, &pieces)?;
                if let Some(lost) = lost_negation(first, self.index.locale) {
                    source
                        .wording
                        .insert_str(0, &format!("{} ", lost.book.as_deref().unwrap_or_default()));
                    quote.differences.push(lost);
                }
                quote.differences.sort_by_key(|difference| difference.kind);
                let others = pieces[0].places.iter().skip(1).filter(|_| pieces.len() == 1);
                places = ranges
                    .into_iter()
                    .chain(others.clone().map(|place| place.verses.clone()))
                    .collect();
                for other in others {
                    let verses = quran.numbers(self.index, other.verses.clone())?;
                    quote.also_in.push(say!(self.index, quran_verses, verses));
                }
                let altered =
                    quote.differences.iter().any(|difference| difference.kind != ChangeKind::Vowel);
                quote.status = if altered { QuoteStatus::Altered } else { QuoteStatus::Exact };
                quote.summary = self.index.say(&summary(&quote, &source));
                quote.source = Some(source);
                core = core_of(&pieces);
            } else {
                quote.similar = Some(source);
            }
        }
        quote.citations = self.verse_citations(quran, question, &places)?;
        Ok(Judged { quote: Some(quote), core, ..Judged::default() })
    }

    fn pieces<'a>(
        &self,
        quran: &Quran,
        text: &str,
        words: &'a [Token],
        skipped: &[bool],
        cited: &[Range<usize>],
    ) -> Result<Vec<Piece<'a>>> {
        let is_skipped = |at: usize| skipped.get(at) == Some(&true);
        let goes_on = |at: usize| {
            let between =
                text.get(words[at - 1].span.end..words[at].span.start).unwrap_or_default();
            !is_skipped(at) && pause(between) != Pause::Ellipsis
        };
        let (mut pieces, mut at) = (Vec::<Piece>::new(), 0);
        while let Some(start) = (at..words.len()).find(|&at| !is_skipped(at)) {
            at = (start + 1..words.len()).find(|&at| !goes_on(at)).unwrap_or(words.len());
            // After an omission, the verses just ahead are the likeliest.
            let ahead = pieces
                .last()
                .and_then(|last| last.places.first())
                .map(|last| last.verses.end - 1..last.verses.end + 2);
            let near: Vec<_> = ahead.into_iter().chain(cited.iter().cloned()).collect();
            let words = &words[start..at];
            pieces.push(Piece { words, places: quran.check(self.index, text, words, &near)? });
        }
        Ok(pieces)
    }

    fn differences(&self, quran: &Quran, text: &str, pieces: &[Piece]) -> Result<Vec<Difference>> {
        let mut differences = Vec::new();
        for Piece { words, places } in pieces {
            let typed = |ours: &Range<usize>| {
                let words = &words[ours.clone()];
                Some(text[words.first()?.span.start..words.last()?.span.end].to_owned())
            };
            let all = [Edit { ours: 0..words.len(), theirs: String::new() }];
            for Edit { ours, theirs } in places.first().map_or(&all[..], |place| &place.edits) {
                let (kind, mut summary) = kind_of(&words[ours.clone()], theirs);
                let elsewhere = (ours.len() >= 3)
                    .then(|| quran.check(self.index, text, &words[ours.clone()], &[]));
                let elsewhere = elsewhere
                    .transpose()?
                    .into_iter()
                    .flatten()
                    .find(|place| place.edits.is_empty());
                if let Some(other) = elsewhere {
                    let verses = quran.numbers(self.index, other.verses)?;
                    summary = summary.then(msg!(words_from_verses, verses));
                }
                let summary = self.index.say(&summary);
                let book = Some(theirs.clone()).filter(|theirs| !theirs.is_empty());
                differences.push(Difference { kind, summary, quoted: typed(ours), book });
            }
            let vowel = |edit: &Edit| Difference {
                kind: ChangeKind::Vowel,
                summary: say!(self.index, vowel_differs),
                quoted: typed(&edit.ours),
                book: Some(edit.theirs.clone()),
            };
            differences.extend(places.iter().take(1).flat_map(|place| &place.vowels).map(vowel));
        }
        Ok(differences)
    }

    /// The source that is these `ranges` of verses, of which there is at least one.
    pub(super) fn verse_source(
        &self,
        quran: &Quran,
        ranges: &[Range<usize>],
        wording: String,
    ) -> Result<Source> {
        let numbers = ranges.iter().map(|verses| quran.numbers(self.index, verses.clone()));
        let number = numbers.collect::<Result<Vec<_>>>()?.join(", ");
        let first = Witness::read(self.index, quran.doc(ranges[0].start).unwrap_or_default())?;
        let citation = self.index.say(&first.title_name().then(&number));
        Ok(Source { citation, number: Some(number), ..Source::new(self.index, &first, wording) })
    }

    fn range_of(&self, quran: &Quran, citation: &Citation) -> Result<Option<Range<usize>>> {
        let Some(verses) = citation.verses.filter(|verses| verses.exists) else { return Ok(None) };
        let first = quran.find(self.index, (verses.sura, verses.first))?;
        Ok(first.map(|first| first..first + 1 + verses.last.saturating_sub(verses.first) as usize))
    }

    pub(super) fn cited_verses(
        &self,
        quran: &Quran,
        question: &Question,
    ) -> Result<Vec<Range<usize>>> {
        question
            .citations
            .iter()
            .filter_map(|cited| self.range_of(quran, cited).transpose())
            .collect()
    }

    /// The statuses of the references to verses, for a quotation that stands at these `places`.
    pub(super) fn verse_citations(
        &self,
        quran: &Quran,
        question: &Question,
        places: &[Range<usize>],
    ) -> Result<Vec<QuoteCitation>> {
        let check = |cited: &Citation| {
            let number = cited.number.as_deref().unwrap_or_default();
            let (status, summary) = match (self.range_of(quran, cited)?, places.first()) {
                (None, _) => (CitationStatus::Absent, msg!(verse_unknown, verses = number)),
                (Some(own), _) if places.iter().any(|place| overlap(place, &own)) => {
                    (CitationStatus::Confirmed, msg!(verse_is_there))
                }
                (_, Some(place)) => {
                    let there = quran.numbers(self.index, place.clone())?;
                    (CitationStatus::Elsewhere, msg!(verse_misnumbered, there, number))
                }
                _ if is_arabic(&token::tokens(question.words)) => {
                    (CitationStatus::Absent, msg!(verse_has_other_words, number))
                }
                _ => (CitationStatus::Unchecked, msg!(verse_unsure, number)),
            };
            let label = match status {
                CitationStatus::Elsewhere => msg!(lay_status["other_verse"]),
                CitationStatus::Absent => msg!(lay_status["verse_absent"]),
                status => msg!(lay_status[status]),
            };
            let said = [label, summary].map(|it| self.index.say(&it));
            Ok(QuoteCitation::new(cited, Some(status), said, None))
        };
        question.citations.iter().filter(|cited| cited.verses.is_some()).map(check).collect()
    }
}

pub(super) fn overlap(a: &Range<usize>, b: &Range<usize>) -> bool {
    a.start < b.end && b.start < a.end
}

/// How many words differ from the book's in their weak letters only.
fn near_misses(piece: &Piece, place: &Checked) -> usize {
    let is_near = |edit: &&Edit| match &piece.words[edit.ours.clone()] {
        [word] => skeleton(&word.folded) == skeleton(&token::fold(&edit.theirs)),
        _ => false,
    };
    place.edits.iter().filter(is_near).count()
}

fn kind_of(ours: &[Token], theirs: &str) -> (ChangeKind, Message) {
    let negates = |words: &[Token]| words.iter().any(|word| is_negation("ar", &word.folded));
    let book = token::tokens(theirs);
    let kind = match (negates(ours), negates(&book)) {
        (true, false) if ours.len() <= 2 => ChangeKind::Negation,
        (false, true) if book.len() <= 2 => {
            return (ChangeKind::Negation, msg!(verse_negation_lost));
        }
        _ if book.is_empty() => ChangeKind::Added,
        _ if ours.is_empty() => ChangeKind::Omitted,
        _ => ChangeKind::Reworded,
    };
    (kind, msg!(verse_change[kind]))
}

/// An excerpt that starts just after a "not" says the opposite of the verse.
fn lost_negation(place: &Checked, locale: Locale) -> Option<Difference> {
    let opens_right = place.edits.iter().all(|edit| edit.ours.start > 0);
    let word = place
        .preceding
        .clone()
        .filter(|word| opens_right && is_negation("ar", &token::fold(word)))?;
    Some(Difference {
        kind: ChangeKind::Negation,
        summary: say!(locale, verse_negation_lost),
        quoted: None,
        book: Some(word),
    })
}

fn summary(quote: &Quote, source: &Source) -> Message {
    let places =
        msg!(verse_places, count = quote.also_in.len() + 1).when(!quote.also_in.is_empty());
    match quote.status {
        QuoteStatus::Exact if source.following.is_some() => {
            msg!(verse_in_part, place = Message::Worded(source.citation.clone())).then(places)
        }
        QuoteStatus::Exact => source.relation(quote.status).then(places),
        status => source.relation(status),
    }
}

fn core_of(pieces: &[Piece]) -> Option<Range<usize>> {
    let [Piece { words, places }] = pieces else { return None };
    let edits = &places.first()?.edits;
    let start = edits.first().filter(|edit| edit.ours.start == 0).map_or(0, |edit| edit.ours.end);
    let end = edits
        .last()
        .filter(|edit| edit.ours.end == words.len())
        .map_or(words.len(), |edit| edit.ours.start);
    (start < end && end - start < words.len())
        .then(|| words[start].span.start..words[end - 1].span.end)
}
