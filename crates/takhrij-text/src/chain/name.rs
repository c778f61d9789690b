//! Reading one narrator's name.

use std::ops::Range;

use super::Kind;
use super::cursor::Cursor;
use super::vocabulary::*;

/// Longer than any real lineage; it bounds the work on endless input.
const LONGEST: usize = 40;
const LONGEST_DESCRIPTION: usize = 6;
const NO_NAME: Roles = GRAMMAR | STOP | CIRCUMSTANCE | DESCRIBES;

#[derive(Debug, Clone)]
pub(super) struct Name {
    /// Without titles before it, and asides after it.
    pub(super) words: Range<usize>,
    pub(super) kind: Kind,
    /// Whether its own words show it to be a narrator, whatever stands around it.
    pub(super) plain: bool,
    /// Whether its first word opens with a conjunction.
    pub(super) joined: bool,
}

impl Cursor<'_> {
    /// The name that starts here, if these words can be one.
    pub(super) fn name(&self, at: usize) -> Option<Name> {
        let mut start = self.after_praises(at);
        while start < at + LONGEST_DESCRIPTION && self.is_preface(start) {
            start += 1;
        }
        let roles = self.roles(start);
        let (end, kind, plain) = if roles & PROPHET != 0 {
            (start + 1, Kind::Prophet, true)
        } else if roles & ENVOY != 0 && self.folded(start + 1) == "الله" {
            (start + 2, Kind::Prophet, true)
        } else if roles & RELATIVE != 0 && !self.is_kunya(start) {
            (start + 1, Kind::Relative, true)
        } else if roles & (UNNAMED | GROUP) != 0 {
            let kind = if roles & GROUP != 0 { Kind::Group } else { Kind::Unnamed };
            (self.description_end(start), kind, false)
        } else if roles & NO_NAME != 0 || self.is_place(start) {
            return None;
        } else {
            let end = self.name_end(start);
            let plain = roles & OPENS != 0 || (end > start + 1 && self.is_inner_son(start + 1));
            (end, Kind::Named, plain || start > at)
        };
        // An unknown word keeps its و here: only a list of names shows it to be a conjunction.
        let joined = roles & AND != 0 && roles != AND;
        Some(Name { words: start..end, kind, plain, joined })
    }

    /// "Upon the…" is spelled as the name Ali may be.
    fn is_place(&self, at: usize) -> bool {
        self.is_upon(at) && self.is(at + 1, ARTICLE) && !self.is(at + 1, NISBA | BYNAME | TITLE)
    }

    /// Late chains heap praises of every kind between a title and the kunya.
    fn after_praises(&self, at: usize) -> usize {
        if !self.is(at, TITLE) {
            return at;
        }
        (at + 1..at + LONGEST_DESCRIPTION)
            .find(|&at| self.is(at, GRAMMAR | STOP | GIVEN | BYNAME | SON | KUNYA | AND))
            .filter(|&at| self.is(at, KUNYA) && !self.is(at, AND))
            .unwrap_or(at)
    }

    /// A title or a word of kinship that is followed by the name itself.
    fn is_preface(&self, at: usize) -> bool {
        let (roles, next) = (self.roles(at), self.roles(at + 1));
        if next & (OPENS | TITLE) == 0 || next & AND != 0 {
            return false;
        }
        if roles & RELATIVE == 0 {
            return roles & TITLE != 0 && next & SON == 0 && !self.pause(at + 1);
        }
        // After a pause, a name may as well be the first word of the text.
        let apposed = !self.pause(at + 1) || self.is(self.name_end(at + 1), LINKING | THAT_HE);
        apposed && (roles & KUNYA == 0 || next & (KUNYA | TITLE) != 0)
    }

    /// أبي is "my father" unless a name goes on from it.
    fn is_kunya(&self, at: usize) -> bool {
        self.is(at, KUNYA)
            && !self.is(at + 1, GRAMMAR)
            && (!self.is(at + 1, AND) || self.roles(at + 1) == AND)
            && (!self.pause(at + 1)
                || self.is(at, AND)
                || self.is(at + 2, LINKING | SON)
                || self.is_split_kunya(at))
    }

    /// Some editions put a stray comma after أبي.
    fn is_split_kunya(&self, at: usize) -> bool {
        let after_from = at > 0 && self.is(at - 1, FROM);
        matches!(self.before(at + 1).trim(), "،" | ",")
            && !self.is(at + 1, NO_NAME | KUNYA | TITLE | SON)
            && ((after_from && self.is(at + 1, OPENS | ARTICLE))
                || self.is(self.name_end(at + 1), LINKING | THAT | THAT_HE))
    }

    /// The end of "a man of such a tribe" or "some of our companions".
    fn description_end(&self, start: usize) -> usize {
        // عمن takes a verb, which may be a term.
        let first = start + 1 + usize::from(self.is(start, WHOM) && !self.is(start + 1, END));
        let ends = |&at: &usize| self.is(at, GRAMMAR | AND | STOP) || self.pause(at);
        let limit = start + LONGEST_DESCRIPTION;
        (first..limit).find(ends).unwrap_or(limit)
    }

    fn name_end(&self, start: usize) -> usize {
        (start + 1..start + LONGEST).find(|&at| !self.goes_on(at)).unwrap_or(start + LONGEST)
    }

    /// Whether the word belongs to the name that the word before it is in.
    fn goes_on(&self, at: usize) -> bool {
        let (previous, roles) = (self.roles(at - 1), self.roles(at));
        if roles & GRAMMAR != 0 {
            return false;
        }
        if previous & (SON | KUNYA | BINDS) != 0 {
            return true;
        }
        if roles & AND != 0 || self.pause(at) {
            return self.is_inner_son(at);
        }
        if roles & (SON | KUNYA | BINDS | BYNAME | NISBA | TITLE) != 0 {
            return true;
        }
        if self.folded(at) == "الله" {
            return previous & GIVEN != 0;
        }
        if roles & GIVEN != 0 {
            return !self.is_upon(at);
        }
        // A trade or nickname looks like the first noun of a text; only what follows tells.
        roles & (NO_NAME | PROPHET) == 0
            && (self.is(at + 1, SON)
                || (roles & ARTICLE != 0 && self.is(at + 1, LINKING | THAT_HE | NISBA | DESCRIBES)))
    }
}
