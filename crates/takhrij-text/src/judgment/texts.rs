//! The sayings that an entry quotes: where each ends, and whether it is the one asked about.

use std::ops::Range;

use super::signs::{Sign, Words};
use super::statement::Lead;
use super::{JudgmentClass, Style};
use crate::stem::{possible_stems, root};

/// Another wording has this share of the saying's roots.
const ALIKE: f32 = 0.8;
/// The same, for one that heads an entry in which the saying itself stands.
const ALIKE_AS_HEAD: f32 = 0.75;
/// Where the critic says that it is one, this share of its roots or the saying's is enough.
const SAID_TO_BE: f32 = 0.5;

/// No saying has more words.
const LONGEST_COUNTED: usize = 60;

/// The saying that is asked about, in one entry.
pub(super) struct Saying {
    pub(super) words: Range<usize>,
    roots: Vec<Vec<String>>,
}

/// The roots that a word could have.
fn roots(word: &str) -> Vec<String> {
    let stems = possible_stems(word).into_iter().filter(|stem| stem.chars().count() >= 3);
    stems.map(root).chain([word.to_owned()]).collect()
}

impl Saying {
    pub(super) fn new(entry: &Words, words: Range<usize>) -> Self {
        let telling = words.clone().filter(|&at| !entry.has(at, "small words"));
        Self { roots: telling.take(12).map(|at| roots(entry.word(at))).collect(), words }
    }

    /// How many telling words a `text` has that the saying has not.
    pub(super) fn foreign_words(&self, entry: &Words, text: &Range<usize>) -> usize {
        let is_ours = |at: usize| {
            self.words.contains(&at)
                || roots(entry.word(at))
                    .iter()
                    .any(|root| self.roots.iter().flatten().any(|own| own == root))
        };
        let is_telling = |at: usize| {
            entry.sign(at).sign == Sign::Plain
                && !entry.is_number(at)
                && !entry.has(at, "small words")
        };
        text.clone().take(LONGEST_COUNTED).filter(|&at| is_telling(at) && !is_ours(at)).count()
    }

    /// Whether a `text` that is given as another wording can be one.
    pub(super) fn may_be(&self, entry: &Words, text: &Range<usize>) -> bool {
        let theirs = Self::new(entry, text.clone()).roots;
        let is_theirs =
            |ours: &&Vec<String>| theirs.iter().flatten().any(|root| ours.contains(root));
        let shared = self.roots.iter().filter(is_theirs).count();
        let fewer = self.roots.len().min(theirs.len());
        shared >= fewer.min(2) && shared as f32 >= SAID_TO_BE * fewer as f32
    }

    /// Where in a `text` the saying starts, if it is there.
    pub(super) fn start_in(&self, entry: &Words, text: &Range<usize>) -> Option<usize> {
        if text.start < self.words.end && self.words.start < text.end {
            return Some(self.words.start.max(text.start));
        }
        // A wording that opens later is a longer text, of which less is said anyway.
        let opening = text.clone().take(2 * self.words.len() + 12);
        let theirs: Vec<_> = opening.map(|at| (at, roots(entry.word(at)))).collect();
        let mut rest = &theirs[..];
        let place = |ours: &Vec<String>| {
            let at = rest.iter().position(|(_, own)| own.iter().any(|root| ours.contains(root)))?;
            let word = rest[at].0;
            rest = &rest[at + 1..];
            Some(word)
        };
        let places: Vec<usize> = self.roots.iter().filter_map(place).collect();
        let least = if text.start <= 2 { ALIKE_AS_HEAD } else { ALIKE };
        let is_alike = places.len() as f32 >= least * self.roots.len() as f32;
        // Two roots are in many a text.
        let is_there = |word: &str| places.iter().any(|&at| entry.word(at).ends_with(word));
        let is_literal =
            self.words.clone().any(|at| !entry.has(at, "small words") && is_there(entry.word(at)));
        places.first().copied().filter(|_| is_alike && (is_literal || self.roots.len() > 2))
    }
}

impl Words<'_> {
    /// Where a text that has begun by `from` ends. Without marks, that is where words about it start.
    pub(super) fn text_end(&self, from: usize, style: Style, is_marked: bool) -> usize {
        let is_saying = matches!(style, Style::Entries | Style::Digest);
        let is_closed =
            |at: usize| is_saying && (self.opens_line(at) || is_marked && self.quote_marks(at) > 0);
        let ends = |&at: &usize| is_closed(at) || self.opens_remark(at, at - from, style);
        (from..self.len()).find(ends).unwrap_or(self.len()).max(from)
    }

    /// Whether words that no report would have start here, `distance` words into a text.
    fn opens_remark(&self, at: usize, distance: usize, style: Style) -> bool {
        let found = self.sign(at);
        let is_critics = style != Style::Collection;
        let is_source =
            |at| self.scholar(at).is_some() || matches!(self.sign(at).sign, Sign::Compiler);
        match found.sign {
            Sign::Says | Sign::IsSaid | Sign::Verb(_) | Sign::Agrees => {
                let next = self.sign(found.end).sign;
                self.scholar(found.end).is_some()
                    || next == Sign::OurTeacher
                    || is_critics && (found.end..found.end + 4).any(|at| self.statement(at).is_some())
                    // Someone whom the list does not have.
                    || (found.end..found.end + 3).any(|at| self.has(at, "names"))
                        && (found.end..found.end + 8).any(|at| self.sign(at).sign == Sign::ThisReport)
                    || is_critics && self.word(found.end) == "في" && self.pauses(at)
            }
            Sign::CollectedIt => is_critics || is_source(found.end) || found.end > at + 1,
            Sign::Collected => is_source(found.end) || is_critics && found.is_joined,
            Sign::Scholar(_) | Sign::Compiler => found.is_owner && found.is_joined,
            Sign::Tells => self.has(found.end + 1, "names") || self.has(found.end + 2, "names"),
            Sign::ThisReport => true,
            Sign::AllChains => found.end > at + 1 || self.statement(at).is_some(),
            Sign::Aside => is_critics || self.word(at + 1) == "الباب",
            Sign::ISay => {
                is_critics
                    && (self.quote_marks(at) > 0 && self.pauses(found.end)
                        || style != Style::Refutations && distance < 3)
            }
            Sign::Narrator => is_critics && (self.pauses(at) || found.end > at + 1),
            Sign::Report if found.is_joined => is_critics,
            Sign::EndOfQuotation => is_critics,
            Sign::AnotherText => is_critics && found.is_joined && found.end > at + 1,
            _ if self.has(at, "never in a text") => true,
            _ => self.statement(at).is_some_and(|own| match own.lead {
                _ if own.is_reported => false,
                Lead::Report | Lead::Chain => true,
                _ if !is_critics => false,
                _ => {
                    let is_long = own.term.len() > 2 || own.term.len() == 2 && distance < 3;
                    let near = if own.class == Some(JudgmentClass::Rejects) { 3 } else { 0 };
                    is_long || self.pauses(at) || style != Style::Refutations && distance <= near
                }
            }),
        }
    }

    /// Whether the next `length` words could be a text: no name, chain or remark is among them.
    pub(super) fn runs_as_text(&self, at: usize, length: usize, style: Style) -> bool {
        at + length <= self.len()
            && (at..at + length).all(|word| {
                !self.has(word, "names")
                    && !self.is_number(word)
                    && (word == at || !self.opens_sentence(word))
                    && !match self.sign(word).sign {
                        Sign::Scholar(_) => self.word(word).contains("ال"),
                        sign => matches!(
                            sign,
                            Sign::WordsFollow | Sign::Chain | Sign::From | Sign::OurTeacher
                        ),
                    }
                    && !self.opens_remark(word, usize::MAX, style)
            })
    }
}
