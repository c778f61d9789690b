//! A chain as the grammar reads it: one name after another.

use std::ops::Range;

use super::name::Name;
use super::vocabulary::Roles;

/// How a name is tied to the names before it.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Tie {
    /// He is the teacher of the last.
    Teacher,
    /// He stands beside the last.
    Beside,
    /// He opens a new branch.
    Branch,
    /// He is named again, so that the chain may go on from him.
    Again,
}

#[derive(Debug, Clone)]
pub(super) struct Step {
    pub(super) name: Name,
    pub(super) term: Range<usize>,
    pub(super) tie: Tie,
    /// The roles of the words since the last name, and whether the term has a conjunction or a gap.
    pub(super) passed: Roles,
}

/// A chain as a list, before its branches are joined.
#[derive(Debug, Default)]
pub(super) struct Walk {
    pub(super) steps: Vec<Step>,
    /// The position of the text's first word.
    pub(super) matn: usize,
    /// Whether it opens with a reference to the chain before it.
    pub(super) refers_back: bool,
    /// The roles of the words between the last name and the text.
    pub(super) closing: Roles,
}
