//! Comparing a quotation with the verses that it is likeliest to be, letter by letter.

use std::ops::Range;
use std::sync::LazyLock;

use takhrij_text::data::section;
use takhrij_text::pairing::{Excerpt, Offer, Pairing, Step};
use takhrij_text::rasm::{self, Spelling, skeleton};
use takhrij_text::token::Token;

use super::FILE;
use super::Quran;
use super::verse::{Verse, Word};
use crate::error::Result;
use crate::storage::index::Index;

/// How far the words of a quotation may drift from those of the book.
const BAND: usize = 48;
/// The commonest refrain has 31 places; a word or two may have more than are worth listing.
const MOST_PLACES: usize = 120;
/// In bytes.
const LONGEST_WORD: usize = 30;
/// A tenth of a word's cost. It outweighs any distance from the expected start, which only breaks ties.
const TENTH: i32 = -2 * BAND as i32;
/// A dropped word is cheap, so that a dropped verse is seen as one.
const ADDED: i32 = 10 * TENTH;
const REPLACED: i32 = 9 * TENTH;
/// A little over three tenths, so that a last word is rather wrong than three words further on.
const DROPPED: i32 = 3 * TENTH - 1;
const SAME: i32 = 0;

/// A quotation against one place.
pub(crate) struct Checked {
    pub(crate) verses: Range<usize>,
    /// How many of its words the book has.
    pub(crate) matched: usize,
    pub(crate) edits: Vec<Edit>,
    /// The words that the book has, but with another vowel.
    pub(crate) vowels: Vec<Edit>,
    /// The book's words for it.
    pub(crate) wording: String,
    /// The word before them in the same verse.
    pub(crate) preceding: Option<String>,
    /// The rest of their last verse.
    pub(crate) following: String,
}

/// Words of the quotation, and what the book has for them. Either may be empty.
pub(crate) struct Edit {
    pub(crate) ours: Range<usize>,
    pub(crate) theirs: String,
}

struct Quoted<'a> {
    text: &'a str,
    words: &'a [Token],
    /// Each word by itself, and run together with the next.
    spellings: Vec<(Spelling, Option<Spelling>)>,
    /// What each would be, were it damaged by a PDF.
    unswapped: Vec<Option<Spelling>>,
    /// Whether each may be the Uthmani word without its small alif, and not another word.
    may_be_bare: Vec<bool>,
    is_uthmani: bool,
}

/// A word of the book, with its verse and the verse's number.
type Placed<'a> = (&'a Word, &'a Verse, usize);

impl Quran {
    /// The places that fit the `words` of `text` best; several, if the verse is repeated. The `cited`
    /// verses are tried too, and win a tie.
    pub(crate) fn check(
        &self,
        index: &Index,
        text: &str,
        words: &[Token],
        cited: &[Range<usize>],
    ) -> Result<Vec<Checked>> {
        let (pairs, places) = self.skeletons(index);
        let keys: Vec<u32> = words.iter().filter_map(|word| skeleton(&word.folded)).collect();
        let likely = pairs.likely(&keys, MOST_PLACES).into_iter().map(|at| places[at] as usize);
        let quoted = self.quoted(index, text, words);
        let mut found: Vec<Checked> = Vec::new();
        for start in likely.chain(cited.iter().map(|verses| self.starts[verses.start] as usize)) {
            // Refrains stand close together, so the start is held near the place that is tried.
            let first = self.verse_at(start.saturating_sub(3));
            let last = self.verse_at(start + words.len() + BAND / 2);
            let mut book: Vec<Placed> = Vec::new();
            for at in first..=last {
                let verse = self.verse(index, at)?;
                book.extend(verse.words.iter().map(|word| (word, verse, at)));
            }
            let checked = quoted.against(&book, start - self.starts[first] as usize);
            found.extend(checked.filter(|new| {
                found.iter().all(|old| old.verses != new.verses || old.matched < new.matched)
            }));
        }
        let fit = |found: &Checked| (found.matched, found.edits.is_empty());
        let best = found.iter().map(fit).max();
        found.retain(|found| Some(fit(found)) == best);
        let is_cited = |found: &Checked| {
            cited
                .iter()
                .any(|cited| cited.start < found.verses.end && found.verses.start < cited.end)
        };
        found.sort_by_key(|found| {
            (!is_cited(found), found.edits.len(), found.vowels.len(), found.verses.start)
        });
        Ok(found)
    }

    fn quoted<'a>(&self, index: &Index, text: &'a str, words: &'a [Token]) -> Quoted<'a> {
        let vocabulary = self.vocabulary.get_or_init(|| self.forms.iter().copied().collect());
        let is_word = |folded: &str| {
            index.arabic.find_form(folded).is_some_and(|form| vocabulary.contains(&form))
        };
        // Text from a PDF often has the two letters of the ligature لا swapped. By itself it then
        // looks like آل.
        let unswapped = |word: &Token| {
            let word = word.folded.as_str();
            let is_damaged = word.len() <= LONGEST_WORD && (word == "ال" || !is_word(word));
            let swap =
                |(at, pair): (usize, &str)| [&word[..at], "لا", &word[at + pair.len()..]].concat();
            let mut others = word.match_indices("ال").filter(|_| is_damaged).map(swap);
            others.find(|other| is_word(other)).map(|other| Spelling::new(&other))
        };
        let written = |word: &Token| &text[word.span.clone()];
        let spelling = |at: usize| {
            let both = words.get(at + 1).map(|next| [written(&words[at]), written(next)].concat());
            (Spelling::new(written(&words[at])), both.as_deref().map(Spelling::new))
        };
        let is_uthmani = rasm::is_uthmani(text);
        Quoted {
            text,
            words,
            spellings: (0..words.len()).map(spelling).collect(),
            unswapped: words.iter().map(unswapped).collect(),
            may_be_bare: words.iter().map(|word| is_uthmani || !is_word(&word.folded)).collect(),
            is_uthmani,
        }
    }
}

impl Quoted<'_> {
    /// The ways to pair the quotation from word `at` with the first words of `book`.
    fn offers(&self, at: usize, book: &[Placed]) -> [Offer; 4] {
        let ((one, two), word) = (&self.spellings[at], book[0].0);
        // A quotation may open after the book's "and".
        let opens = at == 0
            && word.token.folded.starts_with(['و', 'ف'])
            && [&book[0].1.text[word.token.span.clone()]]
                .into_iter()
                .chain(word.uthmani.as_ref().map(|own| &book[0].1.uthmani[own.0.clone()]))
                .any(|own| one.is(&Spelling::new(own.get('و'.len_utf8()..).unwrap_or_default())));
        let uthmani = word.uthmani.as_ref().and_then(|(_, theirs, count)| {
            let alone = one.is(theirs) && (self.may_be_bare[at] || !one.lacks_alif_of(theirs));
            let taken = if alone { 1 } else { two.filter(|two| two.is(theirs)).map(|_| 2)? };
            Some((taken, *count, SAME))
        });
        let same = one.is(&word.spelling)
            || opens
            || is_spelled_out(&word.token.folded, &self.words[at].folded)
            || self.unswapped[at].is_some_and(|own| own.is(&word.spelling));
        [
            Some((1, 1, if same { SAME } else { REPLACED })),
            word.with_next.filter(|both| one.is(both)).map(|_| (1, 2, SAME)),
            two.filter(|two| two.is(&word.spelling)).map(|_| (2, 1, SAME)),
            uthmani,
        ]
    }

    fn against(&self, book: &[Placed], expected: usize) -> Option<Checked> {
        let excerpt = Some(Excerpt { start: expected, drift: BAND });
        let pairing = Pairing {
            gap: 0,
            unpaired_row: ADDED,
            unpaired_column: DROPPED,
            early: false,
            excerpt,
        };
        let steps =
            pairing.steps((self.words.len(), book.len()), |i, j| self.offers(i, &book[j..]));
        let mut pieces = Vec::<(Range<usize>, Range<usize>, bool)>::new();
        for Step { rows, columns, paired } in steps {
            let same = paired == Some(SAME);
            match pieces.last_mut().filter(|last| !same && !last.2) {
                Some(last) => (last.0.end, last.1.end) = (rows.end, columns.end),
                None => pieces.push((rows, columns, same)),
            }
        }
        let first = pieces.iter().find(|piece| piece.2)?.1.start;
        let last = pieces.iter().rfind(|piece| piece.2)?.1.end - 1;
        // Words that are wrong at an end stand for the rest of that verse, and not for another.
        let (from, to) = (book[first].2, book[last].2);
        let inside =
            book.partition_point(|word| word.2 < from)..book.partition_point(|word| word.2 <= to);
        for (ours, theirs, _) in &mut pieces {
            let at_start = ours.start == 0 && theirs.end <= first;
            let at_end = ours.end == self.words.len() && theirs.start > last;
            if at_start {
                theirs.start = theirs.start.max(inside.start).min(theirs.end);
            } else if at_end {
                let end = if inside.end <= theirs.end + 1 { inside.end } else { theirs.end };
                theirs.end = end.max(theirs.start);
            }
        }
        let covered = pieces.first()?.1.start..pieces.last()?.1.end;
        let edit = |(ours, theirs, _): &(Range<usize>, Range<usize>, bool)| Edit {
            ours: ours.clone(),
            theirs: written(&book[theirs.clone()], self.is_uthmani),
        };
        let vowel = |(ours, theirs, _): &(Range<usize>, Range<usize>, bool)| {
            let typed = self.words[ours.start].span.start..self.words[ours.end - 1].span.end;
            let theirs = written(&book[theirs.clone()], true);
            rasm::vowels_conflict(&self.text[typed], &theirs)
                .then(|| Edit { ours: ours.clone(), theirs })
        };
        let preceding =
            (covered.start > inside.start).then(|| &book[covered.start - 1..covered.start]);
        Some(Checked {
            verses: from..to + 1,
            matched: pieces.iter().filter(|piece| piece.2).map(|piece| piece.0.len()).sum(),
            edits: pieces.iter().filter(|piece| !piece.2).map(edit).collect(),
            vowels: pieces.iter().filter(|piece| piece.2).filter_map(vowel).collect(),
            wording: written(&book[covered.clone()], self.is_uthmani),
            preceding: preceding.map(|word| written(word, self.is_uthmani)),
            following: written(
                book.get(covered.end..inside.end).unwrap_or_default(),
                self.is_uthmani,
            ),
        })
    }
}

/// Words of the book as an edition has them, with a mark between verses.
fn written(words: &[Placed], uthmani: bool) -> String {
    let part = |words: &[Placed]| {
        let verse = words[0].1;
        let spans = words.iter().filter_map(|word| word.0.uthmani.as_ref());
        let whole = spans.clone().map(|own| own.2).sum::<usize>() == words.len();
        match spans.clone().next().zip({ spans }.next_back()).filter(|_| uthmani && whole) {
            Some((first, last)) => verse.uthmani[first.0.start..last.0.end].to_owned(),
            None => {
                let span = words[0].0.token.span.start..words[words.len() - 1].0.token.span.end;
                verse.text[span].to_owned()
            }
        }
    };
    words.chunk_by(|a, b| a.2 == b.2).map(part).collect::<Vec<_>>().join(" * ")
}

fn is_spelled_out(theirs: &str, ours: &str) -> bool {
    static PAIRS: LazyLock<Vec<Vec<Token>>> =
        LazyLock::new(|| section(FILE, "spelled short").map(takhrij_text::token::words).collect());
    PAIRS.iter().any(|pair| pair.iter().map(|word| &word.folded[..]).eq([theirs, ours]))
}
