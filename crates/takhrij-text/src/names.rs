//! Comparing narrators' names loosely: across spellings, and across shorter and longer forms.
//!
//! This compares words, not people. One short name may be borne by hundreds.

use std::sync::LazyLock;

use compact_str::{CompactString, format_compact};
use rustc_hash::FxHashSet;

use crate::pairing::Pairing;
use crate::token;
use crate::word_lists::word_set;

const CHAINS: &str = include_str!("../data/chains.txt");
const NAMES: &str = include_str!("../data/names.txt");
/// Longer than any real name or chain; it bounds the work on endless input.
const LONGEST: usize = 60;

type Words = FxHashSet<CompactString>;

struct Vocabulary {
    son: Words,
    kunya: Words,
    binds: Words,
    titles: Words,
    known: Words,
}

static WORDS: LazyLock<Vocabulary> = LazyLock::new(|| Vocabulary {
    son: word_set(CHAINS, "son"),
    kunya: word_set(CHAINS, "kunya"),
    binds: word_set(CHAINS, "binds"),
    titles: word_set(CHAINS, "title"),
    known: (["given", "bynames"].iter().flat_map(|list| word_set(NAMES, list)))
        .map(|name| bare(&name).into())
        .collect(),
});

/// How far two names agree, weakest first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Likeness {
    /// They conflict, or have nothing in common.
    Different,
    /// They share one part and do not conflict: سفيان, and سفيان بن سعيد. Neighbours must decide.
    Possible,
    /// They share two parts or more and do not conflict.
    Likely,
    /// They are one name, spelling and case aside.
    Same,
}

/// A name, taken apart.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
pub struct Name {
    kunya: Option<CompactString>,
    given: Option<CompactString>,
    /// The father first.
    ancestors: Vec<CompactString>,
    bynames: Vec<CompactString>,
}

fn bare(word: &str) -> &str {
    word.strip_prefix("ال").filter(|rest| rest.chars().count() > 2).unwrap_or(word)
}

impl Name {
    /// Reads a name as a book writes it.
    pub fn new(written: &str) -> Self {
        Self::from_words(token::words(written).iter().map(|word| word.folded.as_str()))
    }

    /// Reads a name from its folded words.
    pub fn from_words<'a>(words: impl IntoIterator<Item = &'a str>) -> Self {
        let (known, mut name) = (&*WORDS, Self::default());
        let mut words = words.into_iter().take(LONGEST).peekable();
        let mut after_son = false;
        while let Some(mut word) = words.next() {
            if known.son.contains(word) {
                after_son = true;
                continue;
            }
            let mut prefix = "";
            if known.kunya.contains(word)
                && let Some(next) = words.next()
            {
                (prefix, word) = (if word == "ام" { "ام " } else { "ابو " }, next);
            }
            let bound = words.next_if(|&next| next == "الله" || known.binds.contains(word));
            let part = format_compact!("{prefix}{}{}", bare(word), bound.unwrap_or_default());
            let opens = name.given.is_none() && name.ancestors.is_empty();
            let has_father = words.peek().is_some_and(|&next| known.son.contains(next));
            let is_given = has_father || bare(word) == word || known.known.contains(&part);
            if std::mem::take(&mut after_son) {
                name.ancestors.push(part);
            } else if !prefix.is_empty() {
                name.kunya.get_or_insert(part);
            } else if known.titles.contains(word) {
            } else if (opens && is_given) || (has_father && name.ancestors.is_empty()) {
                // Whatever stood before the word that has a father was praise.
                name.given = Some(part);
            } else {
                name.bynames.push(part);
            }
        }
        name
    }

    /// How many parts it has: the kunya, the given name, each ancestor and each byname.
    pub fn parts(&self) -> usize {
        self.kunya.iter().chain(&self.given).count() + self.ancestors.len() + self.bynames.len()
    }

    /// How far the two agree. The order makes no difference.
    pub fn likeness(&self, other: &Self) -> Likeness {
        if self == other {
            return if self.parts() == 0 { Likeness::Different } else { Likeness::Same };
        }
        match self.shared(other).max(other.shared(self)) {
            None | Some(0) => Likeness::Different,
            Some(1) => Likeness::Possible,
            Some(_) => Likeness::Likely,
        }
    }

    /// The parts of `self`, read as the shorter form, that `long` has. `None` if they conflict.
    fn shared(&self, long: &Self) -> Option<usize> {
        let both = |a: &Option<CompactString>, b: &Option<CompactString>| {
            Some(alike(a.as_ref()?, b.as_ref()?))
        };
        let (given, kunya) = (both(&self.given, &long.given), both(&self.kunya, &long.kunya));
        if given == Some(false) {
            return None;
        }
        // A man is often named after his grandfather, so a lineage may skip.
        let mut line = long.ancestors.iter();
        let kept = self.ancestors.iter().take_while(|ours| line.any(|theirs| alike(ours, theirs)));
        let ancestors = kept.count();
        if ancestors < self.ancestors.len().min(2) {
            return None;
        }
        let in_long = |ours: &&CompactString| long.bynames.iter().any(|theirs| alike(ours, theirs));
        let bynames = self.bynames.iter().filter(in_long).count();
        let shared = usize::from(given == Some(true)) + ancestors + bynames;
        let other_bynames = bynames == 0 && !self.bynames.is_empty() && !long.bynames.is_empty();
        let other_line = ancestors < self.ancestors.len();
        let doubts = [kunya == Some(false), other_line, other_bynames && shared < 2];
        // A shared byname alone does not join two men who are each named in another way.
        let named = |name: &Self| name.parts() > name.bynames.len();
        let byname_only = shared == bynames && kunya != Some(true) && named(self) && named(long);
        if byname_only || (doubts.contains(&true) && shared < 3) {
            return None;
        }
        Some(shared + usize::from(kunya == Some(true)))
    }

    /// Whether a copyist could have run `pupil` and `teacher` together into this name.
    pub fn is_fusion_of(&self, pupil: &Self, teacher: &Self) -> bool {
        let line = |name: &Self| -> Vec<CompactString> {
            name.given.iter().chain(&name.ancestors).cloned().collect()
        };
        let (ours, first, second) = (line(self), line(pupil), line(teacher));
        let head = ours.iter().zip(&first).take_while(|(a, b)| alike(a, b)).count();
        let rest = &ours[head..];
        let ends_it = |window: &[CompactString]| window.iter().zip(rest).all(|(a, b)| alike(a, b));
        ours.len() >= 3 && head > 0 && !rest.is_empty() && second.windows(rest.len()).any(ends_it)
    }
}

/// Equal, or one letter apart, unless both are names in their own right, as حسن and حسين are.
fn alike(a: &str, b: &str) -> bool {
    if a == b {
        return true;
    }
    let (short, long) = if a.len() <= b.len() { (a, b) } else { (b, a) };
    if long.len() - short.len() > 2 || short.len() < 6 {
        return false;
    }
    let same = |(a, b): &(char, char)| a == b;
    let head = short.chars().zip(long.chars()).take_while(same).count();
    let tail = short.chars().rev().zip(long.chars().rev()).take_while(same).count();
    let letters = long.chars().count();
    if head + tail + 1 < letters || (letters < 5 && long.strip_suffix('ا') != Some(short)) {
        return false;
    }
    let known = |name: &str| {
        let name = name.rsplit(' ').next().unwrap_or(name);
        name.ends_with("الله") || WORDS.known.contains(name)
    };
    !(known(a) && known(b))
}

/// The places at which two chains name the same narrators, in rising order in both.
pub fn align(a: &[Name], b: &[Name]) -> Vec<(usize, usize)> {
    let size = (a.len().min(LONGEST), b.len().min(LONGEST));
    Pairing { gap: 0, unpaired: 0, early: false }.best(size, |i, j| a[i].likeness(&b[j]) as i32)
}

#[cfg(test)]
mod tests {
    use super::Likeness::*;
    use super::*;

    #[test]
    fn names_are_compared_by_their_parts() {
        for (a, b, expected) in [
            ("أبي إسحق", "أبو إسحاق", Same),
            ("عبدالله ابن زيد", "عبد الله بن زيد", Same),
            ("زيد بن بكر", "أبو سعد زيد بن بكر بن خالد الخباز", Likely),
            ("زيد بن خالد", "زيد بن بكر بن خالد", Likely),
            ("زيد بن سلام", "زيد بن سلامة", Likely),
            ("ابن بكر", "زيد بن بكر", Possible),
            ("الخباز", "زيد بن بكر الخباز", Possible),
            ("جابرا", "جابر بن زيد", Possible),
            ("زيد بن بكر", "زيد بن خالد", Different),
            ("الحسن بن زيد", "الحسين بن زيد", Different),
            ("عبد الله بن زيد", "عبيد الله بن زيد", Different),
            ("بكر", "زيد بن بكر", Different),
            ("أبو سعد الخباز", "زيد الخباز", Different),
            ("", "", Different),
        ] {
            let (x, y) = (Name::new(a), Name::new(b));
            assert_eq!((x.likeness(&y), y.likeness(&x)), (expected, expected), "{a} / {b}");
        }
    }

    #[test]
    fn two_names_may_be_run_together() {
        let [fused, pupil, teacher] =
            ["زيد بن بكر بن سعد", "زيد بن بكر الخباز", "بكر بن سعد"].map(Name::new);
        assert!(fused.is_fusion_of(&pupil, &teacher));
        assert!(!fused.is_fusion_of(&teacher, &pupil));
    }

    #[test]
    fn chains_are_aligned_around_what_differs() {
        let a = ["سعد", "زيد بن بكر", "خالد", "ابن عمرو"].map(Name::new);
        let b = ["زيد", "هشام", "مالك", "أنس بن عمرو"].map(Name::new);
        assert_eq!(align(&a, &b), [(1, 0), (3, 3)]);
    }
}
