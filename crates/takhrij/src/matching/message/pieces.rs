//! Cutting a message where a quotation may start or end: at lines, quote marks and citations.

use std::ops::Range;

use takhrij_text::paste::{Part, Paste, Word};
use takhrij_text::quotation::{Bounds, Claim, Prose, Spot};

use super::headings;
use super::senders::{closes_with_prayer, is_senders};
use crate::matching::citation::Citation;

/// Fewer words in quote marks, with nothing to announce them, are a term or a title.
const FEWEST_QUOTED: usize = 4;

/// What the message itself shows a piece to be.
#[derive(Debug, Default, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Role {
    /// It reads like a greeting, a prayer or an appeal.
    Senders,
    #[default]
    Plain,
    /// A lead-in, quote marks or a citation say that it is quoted.
    Announced,
}

/// A run of words that are no lead-in and no citation. Ranges are bytes.
#[derive(Default)]
pub(super) struct Piece {
    pub(super) words: Range<usize>,
    /// Those words, with the lead-in before them and whatever closes them.
    pub(super) frame: Range<usize>,
    pub(super) role: Role,
    /// Whether it is said to be a hadith or a verse, and is not just in quote marks.
    pub(super) is_claimed: bool,
    /// Whether it stands in quote marks.
    pub(super) is_marked: bool,
    /// What the citations after it say that it is.
    pub(super) cited_as: Option<Claim>,
    /// The citations, by their numbers, that stand above it in a list.
    pub(super) headings: Vec<usize>,
    /// Whether the next piece is on its line, or is what it introduces.
    pub(super) runs_on: bool,
}

/// There is one piece at least.
pub(super) fn cut(text: &str, paste: &Paste, prose: &Prose, citations: &[Citation]) -> Vec<Piece> {
    let mut spots: Vec<Spot> = prose.spots();
    let is_marked = |spot: &Spot| spot.bounds == Bounds::Marked;
    spots.retain(|spot| {
        spot.announced
            || is_marked(spot)
                && !spot.in_single_marks
                && prose.words(&spot.span).len() >= FEWEST_QUOTED
    });
    let spot_of =
        |word: &Word| spots.iter().position(|own| own.span.contains(&word.token.span.start));
    let is_one = |a: &&Word, b: &&Word| {
        let between = a.token.span.end..b.token.span.start;
        let gap = text.get(between.clone()).unwrap_or_default();
        // A line that was only wrapped goes on in lower case.
        let is_wrapped =
            gap.trim().is_empty() && text[between.end..].starts_with(char::is_lowercase);
        let [ours, theirs] = [a, b].map(|word| spot_of(word).filter(|&at| is_marked(&spots[at])));
        let opens = spot_of(b).is_some() && spot_of(a) != spot_of(b);
        ours == theirs
            && (ours.is_some()
                || !opens
                    && prose.cited_in(&between).is_empty()
                    && (is_wrapped || !gap.contains('\n')))
    };
    let quoted: Vec<&Word> = paste.words.iter().filter(|word| word.part == Part::Text).collect();
    let bytes = |run: &[&Word]| run[0].token.span.start..run[run.len() - 1].token.span.end;
    let runs: Vec<&[&Word]> = quoted.chunk_by(is_one).collect();
    let stretches = runs.iter().map(|run| bytes(run));
    let stretches: Vec<_> = stretches.filter(|words| !is_senders(prose.words(words))).collect();
    let heads = headings::of(text, citations, &stretches);
    let mut previous = 0;
    let piece = |run: &[&Word]| {
        let words = bytes(run);
        let above = prose.cited_in(&(std::mem::replace(&mut previous, words.end)..words.start));
        let headings: Vec<usize> = above.filter(|&at| heads[at]).collect();
        let cited = prose.cited_after(words.end).filter(|&at| run.len() > 1 && !heads[at]);
        let cited: Vec<Claim> = cited.map(|at| citations[at].claim()).collect();
        let role = match spot_of(run[0]) {
            Some(_) => Role::Announced,
            None if !headings.is_empty() => Role::Announced,
            None if is_senders(prose.words(&words)) => Role::Senders,
            None if !cited.is_empty() => Role::Announced,
            None => Role::Plain,
        };
        let is_claimed = spot_of(run[0]).is_some_and(|at| spots[at].announced || !cited.is_empty());
        let is_marked = spot_of(run[0]).is_some_and(|at| is_marked(&spots[at]));
        let cited_as = cited.into_iter().max_by_key(|&claim| claim == Claim::Hadith);
        let cited_as = cited_as.filter(|_| role == Role::Announced);
        let frame = 0..text.len();
        Piece { frame, words, role, is_claimed, is_marked, cited_as, headings, runs_on: false }
    };
    let mut pieces: Vec<Piece> = runs.iter().copied().map(piece).collect();
    if pieces.is_empty() {
        pieces.push(Piece { words: 0..text.len(), frame: 0..text.len(), ..Piece::default() });
    }
    let mut said = pieces.iter_mut().rev().filter(|piece| piece.role != Role::Senders);
    if let Some((last, before)) = said.next().zip(said.next())
        && last.role == Role::Plain
        && text
            .get(before.words.end..last.words.start)
            .is_some_and(|gap| gap.contains('\n') && !gap.contains(':'))
        && closes_with_prayer(prose.words(&before.words), prose.words(&last.words))
    {
        last.role = Role::Senders;
    }
    for next in 1..pieces.len() {
        let between = pieces[next - 1].words.end..pieces[next].words.start;
        let gap = text.get(between.clone()).unwrap_or_default();
        let roles = [pieces[next - 1].role, pieces[next].role];
        let introduces = gap.trim_start().starts_with([':', ',']) && roles[1] == Role::Announced;
        let is_closed = pieces[next - 1].is_marked
            && pieces[next - 1].cited_as == Some(Claim::Hadith)
            && roles[1] != Role::Announced;
        pieces[next - 1].runs_on =
            !is_closed && (introduces || !gap.contains('\n')) && !roles.contains(&Role::Senders);
        let seam = between.start + gap.find('\n').unwrap_or(0);
        (pieces[next - 1].frame.end, pieces[next].frame.start) = (seam, seam);
    }
    pieces
}
