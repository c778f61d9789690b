//! Comparing narrators' names loosely: across spellings, and across shorter and longer forms.
//!
//! This compares words, not people. One short name may be borne by hundreds.

mod reading;

use compact_str::CompactString;

use crate::pairing::Pairing;
#[doc(hidden)]
pub use reading::{bare, is_kunya, is_note, is_son};
pub(crate) use reading::{is_given, part};

/// Longer than any real chain; it bounds the work on endless input.
const LONGEST: usize = 60;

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
// The parts are folded, and have no article.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Name {
    #[doc(hidden)]
    pub given: Option<CompactString>,
    /// The father first.
    #[doc(hidden)]
    pub ancestors: Vec<CompactString>,
    #[doc(hidden)]
    pub kunya: Option<CompactString>,
    #[doc(hidden)]
    pub bynames: Vec<CompactString>,
}

impl Name {
    /// Every part.
    #[doc(hidden)]
    pub fn all(&self) -> impl Iterator<Item = &CompactString> {
        self.given.iter().chain(&self.ancestors).chain(&self.kunya).chain(&self.bynames)
    }

    /// How many parts it has: the kunya, the given name, each ancestor and each byname.
    pub fn parts(&self) -> usize {
        self.all().count()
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
        // A word that stands alone may as well be a byname.
        if self.parts() == 1 && self.given.iter().any(|ours| long.bynames.contains(ours)) {
            return Some(1);
        }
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
    !(reading::is_listed(a) && reading::is_listed(b))
}

/// The places at which two chains name the same narrators, in rising order in both.
pub fn align(a: &[Name], b: &[Name]) -> Vec<(usize, usize)> {
    let size = (a.len().min(LONGEST), b.len().min(LONGEST));
    let pairing =
        Pairing { gap: 0, unpaired_row: 0, unpaired_column: 0, early: false, excerpt: None };
    pairing.pairs(size, |i, j| a[i].likeness(&b[j]) as i32).collect()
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
    fn an_opening_name_passes_over_notes_and_ends_before_the_critics_words() {
        let name =
            Name::opening("زيد بن بكير بضم الموحدة بن عبد الله الخباز أبو سعد كوفي ثقة في الخبز");
        assert_eq!(name.given.as_deref(), Some("زيد"));
        assert_eq!(name.ancestors, ["بكير", "عبد الله"]);
        assert_eq!(name.kunya.as_deref(), Some("ابو سعد"));
        assert_eq!(name.bynames, ["خباز", "كوفي"]);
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
