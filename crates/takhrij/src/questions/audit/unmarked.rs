//! Quotations that nothing announces. Tracing every sentence would take too long, so these are
//! found by their very words: the Quran's, a collection's, or those of a translation that is held.

use std::ops::Range;

use itertools::Itertools;
use rayon::prelude::*;
use rustc_hash::FxHashSet;
use takhrij_corpus::catalog::Kind;
use takhrij_text::decisive::is_negation;
use takhrij_text::language::Language;
use takhrij_text::paste::is_framing;
use takhrij_text::quotation::{Prose, beyond_formulas, beyond_frames};
use takhrij_text::token::{self, Script, Token};

use super::judge::is_arabic;
use crate::matching::books::Books;
use crate::matching::phrase;
use crate::offsets::bytes_of;
use crate::storage::index::{DocId, Index};

/// So many Arabic words are looked up at a time, at every second word.
const WINDOW: usize = 5;
/// What a run needs, in words and by [`Index::telling`]: within a sentence, and as a whole sentence.
const WITHIN: (usize, f32) = (7, 19.0);
const WHOLE: (usize, f32) = (4, 13.0);
/// What a whole clause needs, and in how many collections it must open a speech. Any few words stand in one.
const SAYING: (usize, f32) = (2, 10.0);
const LONGEST_SAYING: usize = 11;
const COLLECTIONS: usize = 3;
/// What it needs to be taken from one collection, where nothing says that anyone speaks.
const ALONE: f32 = 20.0;
const PARTICLE: f32 = 1.2;
/// Words whose second rarest is commoner than this are not looked up, or twice that beside a rare one.
const RARE: u32 = 6_000;
const COMMON: u32 = 40_000;
/// A translated sentence has this many words, and this share of its pairs in one translation.
const FEWEST_TRANSLATED: usize = 7;
const SHARED_PAIRS: f32 = 0.6;
const MOST_TRANSLATIONS: usize = 40;

/// The stretches of `gap` that may be quotations, verses first.
pub(super) fn stretches(index: &Books, prose: &Prose, gap: &Range<usize>) -> Vec<Range<usize>> {
    if index.stop.is_due() {
        return Vec::new();
    }
    let words = prose.words(gap);
    let quran = index.quran().filter(|_| words.iter().any(|word| word.script == Script::Arabic));
    let verses = quran.into_iter().flat_map(|quran| {
        let letters: Vec<Token> =
            words.iter().filter(|word| word.script != Script::Digits).cloned().collect();
        let runs = quran.runs(index, &letters).into_iter();
        runs.map(move |run| letters[run.start].span.start..letters[run.end - 1].span.end)
    });

    let sentences: Vec<Range<usize>> = prose.sentences(gap).collect();
    let look = |(number, sentence): (usize, &Range<usize>)| {
        let mut words = token::words(prose.text(sentence));
        words.iter_mut().for_each(|word| {
            word.span = sentence.start + word.span.start..sentence.start + word.span.end
        });
        let found = match is_arabic(&words) {
            true => with_clauses(index, prose, sentence, &words),
            false => {
                Vec::from_iter(in_translation(index, &words).map(|doc| (sentence.clone(), doc)))
            }
        };
        found
            .into_iter()
            .filter(|(span, _)| prose.cited_in(span).is_empty())
            // Where a book has the very words across such dots, they part the halves of a line of poetry.
            .filter(|(span, _)| {
                !is_arabic(prose.words(span)) || !prose.text(span).contains(" ... ")
            })
            // Critics' books name their sources in the very words that a writer does.
            .filter(|(span, _)| prose.words(span).len() > 2 * WINDOW || !prose.is_lead_in(span))
            .map(move |(span, doc)| (number, span, doc))
    };
    let wanted = sentences.par_iter().enumerate().filter(|_| !index.stop.is_due());
    let mut reports: Vec<_> = wanted.flat_map_iter(look).collect();
    reports.dedup_by(|next, kept| {
        let near = prose.words(&(kept.1.end..next.1.start)).len() <= 3 && next.0 <= kept.0 + 1;
        let same = near && next.2 == kept.2 && prose.words(&kept.1).len() < 3000;
        if same {
            (kept.0, kept.1.end) = (next.0, next.1.end);
        }
        same
    });
    let mut all: Vec<Range<usize>> = verses.collect();
    let verses = all.len();
    all.extend(reports.into_iter().map(|(_, span, _)| span));
    // A report that holds a verse and much more is one quotation, and goes before the verse.
    let holds = |report: &Range<usize>| {
        let first = all[..verses].partition_point(|verse| verse.end <= report.start);
        let inside = all[first..verses].iter().take_while(|verse| verse.start < report.end);
        2 * inside.map(|verse| verse.len()).sum::<usize>() < report.len()
    };
    let (before, after): (Vec<_>, Vec<_>) = all[verses..].iter().cloned().partition(holds);
    [before, all[..verses].to_vec(), after].concat()
}

/// The runs of an Arabic `sentence`, and the short sayings that are its clauses or end them.
fn with_clauses(
    index: &Index,
    prose: &Prose,
    sentence: &Range<usize>,
    words: &[Token],
) -> Vec<(Range<usize>, DocId)> {
    let mut found = in_arabic(index, words);
    for part in prose.possible_sayings(sentence, LONGEST_SAYING) {
        let before = |at: usize| words.partition_point(|word| word.span.start < at);
        let is_new = found.iter().all(|(span, _)| span.end <= part.start || part.end <= span.start);
        let is_told = prose.has_speech(&(sentence.start..part.start));
        let saying =
            is_new.then(|| as_saying(index, &words[before(part.start)..before(part.end)], is_told));
        found.extend(saying.flatten());
    }
    found.sort_by_key(|(span, _)| span.start);
    found
}

/// The `words` of a clause, if several collections have them as a saying.
fn as_saying(index: &Index, words: &[Token], is_told: bool) -> Option<(Range<usize>, DocId)> {
    let (first, rest) = words.split_first()?;
    let rest: Vec<u32> =
        rest.iter().map(|word| index.arabic.find_form(&word.folded)).collect::<Option<_>>()?;
    // Many chains have a narrator's name after "from".
    if beyond_frames(words) < SAYING.0.max(beyond_formulas(words)) || first.folded == "عن" {
        return None;
    }
    // The writer's "and" is joined to the saying's first word.
    let spellings = [Some(&first.folded[..]), first.folded.strip_prefix(['و', 'ف'])];
    spellings.into_iter().flatten().find_map(|spelling| {
        let forms = [&[index.arabic.find_form(spelling)?], &rest[..]].concat();
        let joined = first.folded.len() - spelling.len();
        let span = bytes_of(words)?;
        Some((span.start + joined..span.end, as_speech(index, &forms, is_told)?))
    })
}

/// The verse that has these `forms`, or a report in which they open a speech, if enough collections
/// have them so. One is enough where the document `is_told` of someone's speaking.
fn as_speech(index: &Index, forms: &[u32], is_told: bool) -> Option<DocId> {
    let telling = index.telling(forms);
    if telling < SAYING.1 || !is_cheap(index, forms) {
        return None;
    }
    let mut places = phrase::find(index, forms, 60);
    let verse = places.iter().map(|place| place.0).find(|&id| index.work(id).kind == Kind::Quran);
    if let Some(verse) = verse {
        let is_enough = forms.len() >= WHOLE.0 && telling >= WHOLE.1;
        return (is_enough || is_told && forms.len() >= WHOLE.0 - 1).then_some(verse);
    }
    places.retain(|&(id, _)| index.work(id).kind == Kind::Hadith);
    let opens_a_speech = |&(id, start): &phrase::Place| {
        let doc = index.doc(id);
        let spelling = |at: usize| index.arabic.spelling(index.forms(&doc)[at]);
        start > 0 && start <= doc.chain as usize
            || (start.saturating_sub(2)..start).map(spelling).any(is_framing)
    };
    let works = |places: &mut dyn Iterator<Item = &phrase::Place>| {
        places.map(|place| index.held_edition(place.0).work).unique().count()
    };
    let needed = if forms.len() == SAYING.0 {
        2 * COLLECTIONS
    } else if telling >= if is_told { WHOLE.1 } else { ALONE } {
        1
    } else {
        COLLECTIONS
    };
    let is_saying = works(&mut places.iter().filter(|place| opens_a_speech(place))) >= needed
        || telling >= ALONE && forms.len() > WHOLE.0 && works(&mut places.iter()) >= COLLECTIONS
        || telling >= WHOLE.1 && works(&mut places.iter()) >= 2 * COLLECTIONS;
    places.first().map(|place| place.0).filter(|_| is_saying)
}

/// The runs of a sentence's `words` that stand in the text of a report.
fn in_arabic(index: &Index, words: &[Token]) -> Vec<(Range<usize>, DocId)> {
    let forms: Vec<u32> =
        words.iter().map(|word| index.arabic.find_form(&word.folded).unwrap_or(u32::MAX)).collect();
    let (width, mut at, mut floor) = (WINDOW.min(forms.len()).max(WHOLE.0), 0, 0);
    let mut found = Vec::new();
    while let Some(window) = forms.get(at..at + width).filter(|_| !index.stop.is_due()) {
        if window.contains(&u32::MAX) || !is_cheap(index, window) {
            at += 1;
            continue;
        }
        let places = phrase::find(index, window, 40);
        let extended = places.into_iter().filter_map(|(id, start)| {
            let doc = index.doc(id);
            let text = index.forms(&doc).get(doc.chain as usize..)?;
            let (before, after) = text.split_at_checked(start.checked_sub(doc.chain as usize)?)?;
            let same = |pair: &(&u32, &u32)| pair.0 == pair.1;
            let back =
                forms[floor..at].iter().rev().zip(before.iter().rev()).take_while(same).count();
            let on = forms[at + 1..].iter().zip(after.get(1..)?).take_while(same).count();
            (index.work(id).kind == Kind::Hadith).then_some((at - back..at + 1 + on, id))
        });
        let Some((mut run, doc)) =
            extended.max_by_key(|(run, _)| index.telling(&forms[run.clone()]) as u32)
        else {
            at += 2;
            continue;
        };
        let end = run.end;
        run.start += words[run.clone()].iter().take_while(|word| is_framing(&word.folded)).count();
        // A particle after the last telling word is there by chance.
        let is_particle = |at: &usize| index.telling(&forms[*at..=*at]) < PARTICLE;
        if run.end < words.len() {
            run.end -= run
                .clone()
                .rev()
                .take(1)
                .filter(|at| is_particle(at) && words[*at].folded.chars().count() <= 3)
                .count();
        }
        let (fewest, enough) = if run.len() == words.len() { WHOLE } else { WITHIN };
        let telling = index.telling(&forms[run.clone()]) >= enough;
        if telling && beyond_formulas(&words[run.clone()]) >= fewest {
            // A negation is missed where the writer's "and" is joined to it.
            let before = words[floor..run.start].last().filter(|word| {
                word.folded.strip_prefix(['و', 'ف']).is_some_and(|bare| is_negation("ar", bare))
            });
            found.push((
                before.unwrap_or(&words[run.start]).span.start..words[run.end - 1].span.end,
                doc,
            ));
            (at, floor) = (end, end);
        } else {
            at += 2;
        }
    }
    found
}

fn is_cheap(index: &Index, forms: &[u32]) -> bool {
    let [rarest, second] = phrase::cost(index, forms);
    second <= if rarest <= RARE { 2 * COMMON } else { COMMON }
}

/// The doc whose translation has most of a sentence's `words`, in their order.
fn in_translation(index: &Index, words: &[Token]) -> Option<DocId> {
    let lexicon = &index.translations;
    if words.len() < FEWEST_TRANSLATED || beyond_formulas(words) < FEWEST_TRANSLATED {
        return None;
    }
    let language = Language::detect(words.iter(), words[0].script)?;
    let terms: Vec<Option<u32>> =
        words.iter().map(|word| lexicon.find_term(language.code(), &word.folded)).collect();
    let mut rare: Vec<(u32, u32)> =
        terms.iter().flatten().map(|&term| (lexicon.term(term).count, term)).collect();
    rare.sort_unstable();
    rare.dedup();
    // It must have three of the four rarest words that the library knows.
    let mut texts: Vec<u32> = Vec::new();
    for &(_, term) in rare.iter().take(4).filter(|term| term.0 <= COMMON) {
        texts.extend(lexicon.texts_with(term));
    }
    texts.sort();
    let mut likely: Vec<&[u32]> =
        texts.chunk_by(|a, b| a == b).filter(|run| run.len() >= 3).collect();
    let length = |run: &[u32]| lexicon.texts().get(run[0] as usize).map_or(0, |text| text.words);
    likely.sort_by_key(|run| (std::cmp::Reverse(run.len()), length(run)));

    let pairs: FxHashSet<[u32; 2]> =
        terms.windows(2).filter_map(|pair| Some([pair[0]?, pair[1]?])).collect();
    let shared = |run: &&[u32]| {
        let text = lexicon.texts().get(run[0] as usize)?;
        let theirs = lexicon.terms_of(text).windows(2).map(|pair| [pair[0], pair[1]]);
        let common: FxHashSet<_> = theirs.filter(|pair| pairs.contains(pair)).collect();
        Some((common.len(), std::cmp::Reverse(text.doc)))
    };
    let (common, doc) = likely.iter().take(MOST_TRANSLATIONS).filter_map(shared).max()?;
    (common as f32 >= SHARED_PAIRS * (words.len() - 1) as f32).then_some(doc.0)
}
