//! Comparing the narrators of two witnesses.

use takhrij_text::chain::folded;
use takhrij_text::names::{self, Likeness, Name};

use super::{Reader, Relation};

/// How two chains stand to each other.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct ChainOverlap {
    /// Both have enough narrators to be compared.
    pub(super) comparable: bool,
    /// They end at the same narrator.
    pub(super) same_first_narrator: bool,
    /// They run together towards their end.
    pub(super) same_route: bool,
    /// How many narrators they share.
    pub(super) shared: usize,
}

impl ChainOverlap {
    /// How two witnesses of one report stand to each other.
    pub(super) fn relation(self) -> Relation {
        match self {
            Self { same_route: true, .. } => Relation::SameRoute,
            Self { comparable: true, .. } => Relation::OtherRoute,
            _ => Relation::RouteUnknown,
        }
    }
}

/// Whether two names at the same place in their chains may be one man's.
pub(super) fn may_be_one(a: &Name, b: &Name) -> bool {
    a.likeness(b) > Likeness::Different
}

impl Reader<'_> {
    /// The names in the words before a text, the compiler's informant first. An empty name
    /// stands for a gap.
    pub(super) fn narrators(&self, lead: &[u32]) -> Vec<Name> {
        let mut names = folded::narrators(|at| self.spelling(lead, at));
        while names.pop_if(|name| name.parts() == 0).is_some() {}
        names
    }
}

/// Whether a chain says who had the report from its earliest narrator.
pub(super) fn is_route(names: &[Name]) -> bool {
    matches!(names, [.., pupil, _] if pupil.parts() > 0)
}

pub(super) fn chain_overlap(ours: &[Name], theirs: &[Name]) -> ChainOverlap {
    let pairs = names::align(ours, theirs);
    let among_last = |count: usize, slack: usize| {
        let near = |&&(i, j): &&(usize, usize)| {
            let (a, b) = (ours.len() - i, theirs.len() - j);
            a.min(b) <= count && a.max(b) <= count + slack
        };
        pairs.iter().filter(near).count()
    };
    ChainOverlap {
        comparable: is_route(ours) && is_route(theirs),
        same_first_narrator: among_last(1, 1) > 0,
        same_route: among_last(2, 1) >= 2
            || among_last(4, 1) >= 3
            || (among_last(8, 2) >= 4 && among_last(3, 2) > 0),
        shared: pairs.len(),
    }
}
