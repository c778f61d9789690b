//! Comparing an Arabic paste with a report word by word, and keeping spelling apart from wording.

use std::ops::Range;

use similar::{Algorithm, DiffTag, capture_diff_slices};
use takhrij_text::paste::{Part, Pause};
use takhrij_text::token::{Script, is_torn_honorific};

use super::ChangeKind;
use super::{Correspondence, Difference};
use crate::matching::search::hit::Hit;
use crate::storage::index::Index;

use crate::matching::paste::query::Query;
use crate::matching::paste::reading::Reading;

const AN_OPENING: usize = 3;

pub(crate) fn compare(
    index: &Index,
    reading: &Reading,
    query: &Query,
    hit: &Hit,
) -> Correspondence {
    let words = &reading.paste.words;
    let beside = reading.translation().is_some();
    let places = (0..words.len()).filter(|&at| match words[at].token.script {
        Script::Digits => false,
        Script::Latin if beside => false,
        _ => words[at].part == Part::Text,
    });
    let places: Vec<usize> = places.collect();
    let ours: Vec<&str> = places.iter().map(|&at| words[at].token.folded.as_str()).collect();
    let forms = index.forms(&index.doc(hit.doc));
    let span = hit.span();
    // Common words at either end may have been too weak for the alignment to take.
    let region = span.start.saturating_sub(3) as usize..(span.end as usize + 3).min(forms.len());
    let theirs = forms.get(region.clone()).unwrap_or_default().iter();
    let theirs: Vec<&str> = theirs.map(|&form| index.arabic.spelling(form)).collect();
    let skipped = false_start(&ours, &theirs);
    let (region, theirs) = (region.start + skipped..region.end, &theirs[skipped..]);

    // A word that the alignment links to one like it anchors the diff as if it were the same.
    let mut anchors = ours.clone();
    for (link, _) in &hit.alignment.links {
        let mine = places.binary_search(&query.words[link.from as usize].0).ok();
        let book = (link.to as usize).checked_sub(region.start).and_then(|at| theirs.get(at));
        if let Some((at, book)) =
            mine.zip(book).filter(|&(at, book)| resembles(index, ours[at], book))
        {
            anchors[at] = book;
        }
    }
    let operations = capture_diff_slices(Algorithm::Myers, &anchors, theirs);
    let mut pieces: Vec<_> = operations.iter().map(|operation| operation.as_tag_tuple()).collect();
    pieces.dedup_by(|next, kept| {
        let both_differ = next.0 != DiffTag::Equal && kept.0 != DiffTag::Equal;
        if both_differ {
            (kept.1.end, kept.2.end) = (kept.1.end.max(next.1.end), kept.2.end.max(next.2.end));
        }
        both_differ
    });

    let mut found = Correspondence::default();
    let in_paste = |range: &Range<usize>| match range.is_empty() {
        true => 0..0,
        false => places[range.start]..places[range.end - 1] + 1,
    };
    let in_report = |range: &Range<usize>| region.start + range.start..region.start + range.end;
    let mut covered = Vec::new();
    let last = pieces.len().saturating_sub(1);
    for (number, (tag, mine, mut book)) in pieces.into_iter().enumerate() {
        if tag != DiffTag::Equal && (number == 0 || number == last) {
            // Beyond the ends of the quotation, only as many words answer to the paste's as resemble them.
            let alike = |&(a, b): &(usize, usize)| resembles(index, ours[a], theirs[b]);
            book = match number == last {
                true => book.start..book.start + mine.clone().zip(book).take_while(alike).count(),
                false => {
                    book.end - mine.clone().rev().zip(book.clone().rev()).take_while(alike).count()
                        ..book.end
                }
            };
        }
        covered.extend(in_report(&book));
        if mine.len() == book.len()
            && mine.clone().zip(book.clone()).all(|(a, b)| resembles(index, ours[a], theirs[b]))
        {
            for (a, b) in mine.zip(book) {
                found.links.push((places[a], region.start + b));
                // A quotation may open with or without the book's "and".
                let opening = found.links.len() == 1 && unjoined(ours[a]) == unjoined(theirs[b]);
                if ours[a] != theirs[b] && !opening {
                    let kind = kind_of(index, &ours[a..=a], &theirs[b..=b]);
                    let (paste, arabic) = (in_paste(&(a..a + 1)), in_report(&(b..b + 1)));
                    found.differences.push(Difference { kind, paste, arabic });
                }
            }
        } else if is_wording(&ours[mine.clone()]) || is_wording(&theirs[book.clone()]) {
            let marked =
                places.get(mine.start).is_some_and(|&at| words[at].pause == Pause::Ellipsis);
            let kind = match (mine.is_empty(), book.is_empty()) {
                (true, _) if marked => ChangeKind::Elided,
                (true, _) => ChangeKind::Omitted,
                (_, true) => ChangeKind::Added,
                _ => kind_of(index, &ours[mine.clone()], &theirs[book.clone()]),
            };
            let arabic = if book.is_empty() { 0..0 } else { in_report(&book) };
            found.differences.push(Difference { kind, paste: in_paste(&mine), arabic });
        }
    }
    found.matched =
        covered.first().map_or(0, |&first| first)..covered.last().map_or(0, |last| last + 1);
    found
}

/// How many of `theirs` precede the quotation, where the report has its opening words twice.
fn false_start(ours: &[&str], theirs: &[&str]) -> usize {
    let shared = |at: usize| {
        ours.iter().zip(&theirs[at..]).take_while(|(a, b)| unjoined(a) == unjoined(b)).count()
    };
    let mut starts = (0..theirs.len()).map(|at| (at, shared(at))).filter(|own| own.1 >= AN_OPENING);
    let first = starts.next().unwrap_or_default();
    starts.find(|later| later.1 == ours.len() && first.1 < ours.len()).map_or(0, |later| later.0)
}

fn unjoined(word: &str) -> &str {
    word.trim_start_matches(['و', 'ف'])
}

/// Footnote numbers and the remains of an honorific are no wording.
fn is_wording(words: &[&str]) -> bool {
    words.iter().any(|word| !word.bytes().all(|byte| byte.is_ascii_digit()))
        && !is_torn_honorific(words)
}

fn resembles(index: &Index, ours: &str, theirs: &str) -> bool {
    ours == theirs
        || kind_of(index, &[ours], &[theirs]) != ChangeKind::Reworded
        || index
            .arabic
            .find_stem(ours)
            .is_some_and(|stem| index.arabic.find_stem(theirs) == Some(stem))
}

fn kind_of(index: &Index, ours: &[&str], theirs: &[&str]) -> ChangeKind {
    let letters = |words: &[&str]| {
        words.iter().flat_map(|word| word.chars()).filter(|&c| c != 'ء').collect::<Vec<_>>()
    };
    let (a, b) = (letters(ours), letters(theirs));
    let count =
        |word: &&str| index.arabic.find_form(word).map_or(0, |form| index.arabic.form(form).count);
    // What the books have nearly as often as the right word is a word, not a slip.
    let unusual = ours.iter().map(count).min()
        <= theirs.iter().map(|word| count(word) / 50).min().max(Some(2));
    let start = a.iter().zip(&b).take_while(|(a, b)| a == b).count();
    let end =
        a[start..].iter().rev().zip(b[start..].iter().rev()).take_while(|(a, b)| a == b).count();
    match (&a[start..a.len() - end], &b[start..b.len() - end]) {
        ([], []) | (['ا', 'ل'], ['ل', 'ا']) => ChangeKind::Spelling,
        (['ا'], []) | ([], ['ا']) if unusual => ChangeKind::Spelling,
        ([] | [_], [] | [_]) if unusual => ChangeKind::Slip,
        ([a, b], [c, d]) if unusual && a == d && b == c => ChangeKind::Slip,
        _ => ChangeKind::Reworded,
    }
}
