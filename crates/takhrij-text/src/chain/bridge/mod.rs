//! The search from one name for the next link.
//!
//! It looks a little way ahead. The words that it passes count as asides only if it finds a link
//! beyond them; otherwise they are text.

mod signs;

use super::Kind;
use super::cursor::Cursor;
use super::steps::{Step, Walk};
use super::vocabulary::*;

/// The most words between two names.
const REACH: usize = 30;
/// The most words of aside before عن or the text, which are weaker signs than حدثنا.
const SHORT_ASIDE: usize = 9;
/// The same for words that nothing marks as an aside.
const STRAY: usize = 3;

pub(super) struct Bridge<'a, 'text> {
    words: &'a Cursor<'text>,
    last: Option<&'a Step>,
    start: usize,
    /// Whether nothing of a chain has been read yet.
    opening: bool,
    /// The roles of the grammar words passed.
    passed: Roles,
    /// How many other words were passed, and the roles of the first.
    loose: usize,
    aside: Roles,
    /// Where the text begins if no link is found, and the roles passed up to there.
    close: (usize, Roles),
}

impl<'a, 'text> Bridge<'a, 'text> {
    pub(super) fn new(words: &'a Cursor<'text>, walk: &'a Walk, start: usize) -> Self {
        let last = walk.steps.last();
        let opening = last.is_none() && !walk.refers_back;
        Bridge { words, last, start, opening, passed: 0, loose: 0, aside: 0, close: (start, 0) }
    }

    /// The next link, if the chain goes on.
    pub(super) fn cross(&mut self) -> Option<Step> {
        for at in self.start..self.start + REACH {
            let roles = self.words.roles(at);
            if roles & END != 0 || (roles & TERM == 0 && at > 0 && self.words.quoted(at)) {
                break;
            }
            if let Some(step) = self.link(at, roles) {
                return Some(step);
            }
            if !self.pass(at, roles) {
                break;
            }
        }
        None
    }

    /// After a search in vain: where the text begins, and the roles of the words before it.
    pub(super) fn close(&self) -> (usize, Roles) {
        self.close
    }

    fn after_prophet(&self) -> bool {
        self.last.is_some_and(|step| step.name.kind == Kind::Prophet)
    }

    /// Whether the last name was brought in by a word with one of these roles.
    fn after(&self, roles: Roles) -> bool {
        self.last.is_some_and(|step| !step.term.is_empty() && self.words.is(step.term.start, roles))
    }

    fn said(&self) -> bool {
        self.passed & SAY != 0
    }

    /// Whether the words passed so far could stand before a weak sign of a link.
    fn is_near(&self) -> bool {
        let limit = if self.aside & (DESCRIBES | CIRCUMSTANCE | OPENS) != 0 {
            SHORT_ASIDE
        } else if self.aside & STOP == 0 {
            STRAY
        } else {
            0
        };
        self.loose <= limit
    }

    /// Whether the words passed so far belong to the last name even if no link follows.
    fn may_close(&self) -> bool {
        let describes = self.aside & (DESCRIBES | OPENS | NISBA) != 0;
        let circumstance =
            self.aside & CIRCUMSTANCE != 0 && self.after(TERM) && self.loose <= STRAY;
        let venue = self.aside & VENUE != 0 && self.loose <= SHORT_ASIDE;
        self.loose == 0 || (describes && self.is_near()) || circumstance || venue
    }

    /// Steps over a word that is no link. False where the text must have begun.
    fn pass(&mut self, at: usize, roles: Roles) -> bool {
        let words = self.words;
        if roles & THAT != 0 {
            // What a letter says begins at "that", whatever is told of the letter before it.
            let letter = self.after(BOUND_TERM) && self.loose <= SHORT_ASIDE && !self.said();
            if self.loose > 0 && (self.may_close() || letter) {
                self.close.0 = at;
            }
            return false;
        }
        let next = words.roles(at + 1);
        // "I was told, from Zayd"; but after "he said", أخبرني عن is a question.
        let nameless = roles & (TERM | WEAK_TERM) != 0
            && next & (FROM | TERM | THAT) != 0
            && (roles & TERM == 0 || !self.said());
        // "Zayd said أخبرنا, and Bakr said حدثنا" tells the narrators' terms apart.
        let compared = roles & TERM != 0 && next & (SAY | AND) == SAY | AND;
        // In "that she told us that", the term follows its teacher.
        let told = roles & TERM != 0 && self.passed & THAT_HE != 0 && next & (THAT | THAT_HE) != 0;
        let is_grammar = told
            || roles & (SAY | TOLD | BOTH | ALL | SWITCH | SAME_CHAIN | THAT_HE) != 0
            || (roles & GAP != 0 && !self.said())
            || (roles & THIS != 0 && next & SAME_CHAIN != 0)
            || (roles & WAS != 0 && next & TOLD != 0);
        if roles & OVERHEARD != 0 && self.after(VISIT) && !self.said() {
            (self.loose, self.aside) = (0, 0);
            return true;
        }
        if !(is_grammar || nameless || compared) {
            return self.pass_aside(at, roles);
        }
        let says_more = roles & SAY != 0 && (self.said() || roles & AND != 0);
        let may_be_text = says_more || (nameless && !told) || roles & (THAT_HE | THIS | WAS) != 0;
        self.passed |= roles & !AND;
        if roles & SWITCH != 0 || compared {
            self.passed &= !(SAY | BOTH | ALL);
            (self.loose, self.aside) = (0, 0);
        }
        if self.may_close() && !may_be_text {
            self.close = (at + 1, self.passed);
        }
        true
    }

    fn pass_aside(&mut self, at: usize, roles: Roles) -> bool {
        let words = self.words;
        if self.loose == 0 {
            let place = roles == 0 && words.folded(at).starts_with('ب');
            self.aside = match roles {
                _ if words.is_upon(at) && words.is(at + 1, VENUE) => CIRCUMSTANCE | VENUE,
                _ if words.is_upon(at) => STOP,
                _ if roles & OF != 0 && words.is(at + 1, KIN) && !self.said() => DESCRIBES,
                _ if roles & THEN != 0 && words.is(at + 1, DESCRIBES | NISBA) => DESCRIBES,
                _ if place => CIRCUMSTANCE,
                _ => roles,
            };
        }
        self.passed |= roles & (WORDING | PRESENT);
        // A long lineage does not make an aside long.
        self.loose += usize::from(self.loose == 0 || roles & (OPENS | NISBA) == 0);
        // Long asides belong to the later links, which have fuller terms than عن.
        let opens_text = self.aside & (TOPIC | STOP) != 0 && self.aside & DESCRIBES == 0;
        if self.after(FROM) && (opens_text || self.loose > SHORT_ASIDE) {
            return false;
        }
        let announced = self.passed & (THAT_HE | GAP) != 0
            || (at == self.start && words.before(at).contains(':'))
            || (self.said() && (roles & STOP != 0 || !words.is(at + 1, TERM)));
        !self.opening && !announced
    }
}
