//! Comparing the narrators of two witnesses.
//!
//! Names are cut from the index's words at transmission terms. That is rougher than the chain
//! grammar, but it needs no report unpacked, and also reads a chain in the middle of a passage.

use takhrij_text::names::{self, Name};

use super::Reader;
use super::wording::UNKNOWN;

/// How two chains stand to each other.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Kinship {
    /// Both have enough narrators to be compared.
    pub(super) comparable: bool,
    /// They end at the same narrator.
    pub(super) same_top: bool,
    /// They run together towards their end.
    pub(super) same_route: bool,
    /// How many narrators they share.
    pub(super) shared: usize,
}

impl Reader<'_> {
    /// The names in the words before a text, the compiler's informant first. An empty name
    /// stands for a gap.
    pub(super) fn narrators(&self, lead: &[u32]) -> Vec<Name> {
        let cues = &self.cues;
        let parts = |form: &u32| cues.terms.contains(form) || cues.joints.contains(form);
        let (mut names, mut after_term) = (Vec::new(), true);
        for piece in lead.split_inclusive(parts) {
            let (words, end) = match piece.split_last() {
                Some((end, words)) if parts(end) => (words, Some(end)),
                _ => (piece, None),
            };
            let words = words.split(|form| cues.speaker.contains(form)).next().unwrap_or_default();
            let spelled = words.iter().filter(|&&form| form != UNKNOWN);
            let name = Name::from_words(spelled.map(|&form| self.index.arabic.spelling(form)));
            let unnamed = matches!(words, [only] if cues.unnamed.contains(only));
            let placed =
                after_term || end.is_some() && words.len() <= 12 && words.contains(&self.son);
            if name.parts() > 0 && !unnamed && placed {
                names.push(name);
            }
            let gap = end.is_some_and(|end| cues.gaps.contains(end));
            names.extend(gap.then(Name::default));
            after_term = gap || end.is_some_and(|end| cues.terms.contains(end));
        }
        while names.pop_if(|name| name.parts() == 0).is_some() {}
        names
    }
}

/// Whether a chain says who had the report from its earliest narrator.
pub(super) fn is_route(names: &[Name]) -> bool {
    matches!(names, [.., pupil, _] if pupil.parts() > 0)
}

pub(super) fn kinship(ours: &[Name], theirs: &[Name]) -> Kinship {
    let pairs = names::align(ours, theirs);
    let among_last = |count: usize, slack: usize| {
        let near = |&&(i, j): &&(usize, usize)| {
            let (a, b) = (ours.len() - i, theirs.len() - j);
            a.min(b) <= count && a.max(b) <= count + slack
        };
        pairs.iter().filter(near).count()
    };
    Kinship {
        comparable: is_route(ours) && is_route(theirs),
        same_top: among_last(1, 1) > 0,
        same_route: among_last(2, 1) >= 2
            || among_last(4, 1) >= 3
            || (among_last(8, 2) >= 4 && among_last(3, 2) > 0),
        shared: pairs.len(),
    }
}
