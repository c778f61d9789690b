//! Walking from name to name until the text begins.
//!
//! After each name the walk looks a little way ahead for the next link. The words that it passes
//! count as asides only if it finds one; otherwise they are text.

use std::ops::Range;

use super::Kind;
use super::cursor::Cursor;
use super::name::Name;
use super::vocabulary::*;

/// The most words between two names.
const REACH: usize = 30;
/// The most words of aside before عن or the text, which are weaker signs than حدثنا.
const SHORT_ASIDE: usize = 9;
/// The most unexplained words before عن.
const STRAY: usize = 3;
/// The most words of heading before a chain, and of a bracketed source with its book.
const HEADING: usize = 3;
const SOURCE: usize = 12;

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
    /// The roles of the words since the last name.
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

pub(super) fn walk(words: &Cursor) -> Walk {
    let direct = walk_from(words, 0);
    if direct.steps.len() > 1 {
        return direct;
    }
    let reach = if words.before(0).contains(['(', '[']) { SOURCE } else { HEADING };
    (1..=reach)
        .find(|&at| words.is(at, TERM | WEAK_TERM) || (reach == SOURCE && words.is(at, FROM)))
        .map(|at| walk_from(words, at))
        .filter(|walk| walk.steps.len() > 1 || walk.closing & GAP != 0)
        .unwrap_or(direct)
}

fn walk_from(words: &Cursor, start: usize) -> Walk {
    let mut walk = Walk { steps: Vec::with_capacity(12), ..Walk::default() };
    let mut at = after_back_reference(words, start);
    walk.refers_back = at > start;
    if let Some(name) = bare_opening(words, at) {
        let term = at..at;
        at = name.words.end;
        walk.steps.push(Step { name, term, tie: Tie::Teacher, passed: 0 });
    }
    loop {
        let mut bridge = Bridge::new(words, &walk, at);
        let Some(step) = bridge.cross() else {
            (walk.matn, walk.closing) = (bridge.end, bridge.closing);
            break;
        };
        at = step.name.words.end;
        walk.steps.push(step);
    }
    match walk.steps.last() {
        None if !walk.refers_back => walk.matn = 0,
        Some(last) if is_text(words, last, walk.steps.len() == 1) => walk.matn = last.term.start,
        _ => {}
    }
    walk
}

/// Whether the clause that brings in the last name is part of the text. "The Prophet said" is, as
/// translations render it, and so is "Zayd said to Bakr".
fn is_text(words: &Cursor, last: &Step, alone: bool) -> bool {
    let term = words.roles(last.term.start);
    if last.term.is_empty() || term & (FROM | GAP) != 0 {
        return false;
    }
    let after = last.name.words.end + usize::from(words.is(last.name.words.end, SAY));
    let addressed = !words.pause(after)
        && (words.is(after, TO_HIM)
            || words
                .folded(after)
                .strip_prefix('ل')
                .is_some_and(|to| roles(to) & (OPENS | UNNAMED | ENVOY) != 0));
    let said = term & (SAY | THAT) != 0;
    last.name.kind == Kind::Prophet || (said && (alone || addressed))
}

fn after_back_reference(words: &Cursor, at: usize) -> usize {
    if words.is(at, THIS) && words.is(at + 1, SAME_CHAIN) {
        at + 2
    } else if words.is(at, SAME_CHAIN)
        || (words.is(at, FROM_HIM) && words.is(at + 1, LINKING | THAT_HE))
    {
        at + 1
    } else {
        at
    }
}

/// Many books open with the informant's name and no term.
fn bare_opening(words: &Cursor, at: usize) -> Option<Name> {
    let name = words.name(at).filter(|name| name.kind != Kind::Prophet)?;
    let end = name.words.end;
    let known = name.plain || name.kind == Kind::Group || words.is(at, NISBA);
    let trial = Walk {
        steps: vec![Step { name: name.clone(), term: at..at, tie: Tie::Teacher, passed: 0 }],
        ..Walk::default()
    };
    let next = Bridge::new(words, &trial, end).cross()?;
    let direct = next.term.start == end && next.name.plain && words.is(end, FROM);
    let linked = match next.tie {
        Tie::Beside => words.is(next.name.words.end, FROM | ALL | BOTH | AND | TERM),
        _ => words.is(next.term.start, TERM | PRONOUN_TERM | FROM | WHOM | GAP),
    };
    (linked && (known || (direct && words.is(next.name.words.end, FROM)))).then_some(name)
}

/// The search for the next link.
struct Bridge<'a> {
    words: &'a Cursor<'a>,
    steps: &'a [Step],
    start: usize,
    /// Whether nothing of a chain has been read yet.
    opening: bool,
    /// The roles of the grammar words passed.
    passed: Roles,
    /// How many other words were passed, and the roles of the first.
    loose: usize,
    aside: Roles,
    /// Where the text begins if no link is found, and the roles passed up to there.
    end: usize,
    closing: Roles,
}

impl<'a> Bridge<'a> {
    fn new(words: &'a Cursor<'a>, walk: &'a Walk, start: usize) -> Self {
        let opening = walk.steps.is_empty() && !walk.refers_back;
        Bridge {
            words,
            steps: &walk.steps,
            start,
            opening,
            passed: 0,
            loose: 0,
            aside: 0,
            end: start,
            closing: 0,
        }
    }

    fn cross(&mut self) -> Option<Step> {
        let words = self.words;
        let mut at = self.start;
        while at < self.start + REACH {
            let roles = words.roles(at);
            if roles & END != 0 || (roles & TERM == 0 && at > 0 && words.quoted(at)) {
                return None;
            }
            if let Some(step) = self.link(at) {
                return Some(step);
            }
            at = self.pass(at)?;
        }
        None
    }

    fn after_prophet(&self) -> bool {
        self.steps.last().is_some_and(|step| step.name.kind == Kind::Prophet)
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

    /// Whether the last name was brought in by عن. Long asides belong to the links before those.
    fn after_from(&self) -> bool {
        self.steps.last().is_some_and(|step| self.words.is(step.term.start, FROM))
    }

    fn step(&self, name: Name, term: Range<usize>, tie: Tie) -> Step {
        let tie = if self.passed & SWITCH != 0 && tie != Tie::Again { Tie::Branch } else { tie };
        let passed = self.passed | (self.words.roles(term.start) & GAP);
        Step { name, term, tie, passed }
    }

    fn link(&self, at: usize) -> Option<Step> {
        let roles = self.words.roles(at);
        if self.after_prophet() && self.passed & SWITCH == 0 {
            // What follows his name is his own speech, unless a new chain or his source is named.
            let goes_on = roles & FROM != 0 || (roles & TERM != 0 && roles & AND != 0);
            if !goes_on || self.loose > 0 || self.said() {
                return None;
            }
        }
        if roles & WHOM != 0 {
            let name = self.words.name(at).filter(|_| self.is_near() && !self.opening)?;
            Some(self.step(name, at..at, Tie::Teacher))
        } else if roles & (TERM | WEAK_TERM) != 0 {
            self.by_term(at, roles)
        } else if roles & FROM != 0 {
            self.by_from(at, roles)
        } else if roles & SAY != 0 {
            self.by_saying(at, roles)
        } else if roles & THAT != 0 {
            self.by_that(at)
        } else if roles & GAP != 0 || (self.passed & SAME_CHAIN != 0 && roles & AFTER_GAP != 0) {
            let from = (at + 1..at + 4).find(|&at| !self.words.is(at, AFTER_GAP))?;
            let name = self.words.name(from).filter(|name| name.plain && from > at + 1)?;
            self.is_near().then(|| self.step(name, at..from, Tie::Teacher))
        } else if self.passed & SWITCH != 0 || roles & AND != 0 {
            self.beside(at, roles)
        } else {
            None
        }
    }

    /// Whether more of the chain, or a verb of saying, comes right after the name.
    fn is_followed(&self, name: &Name) -> bool {
        self.words.is(name.words.end, LINKING | THAT | THAT_HE)
    }

    fn by_term(&self, at: usize, roles: Roles) -> Option<Step> {
        let words = self.words;
        // على folds like the name علي.
        let particle = |word| {
            words.is(word, AFTER_TERM)
                && (!words.is(word, GIVEN) || (roles & BOUND_TERM != 0 && word == at + 1))
        };
        let from = (at + 1..at + 4).find(|&at| !particle(at))?;
        let name = words.name(from)?;
        let followed = self.is_followed(&name);
        let accepted = if roles & TERM != 0 {
            name.plain
                || followed
                || name.kind != Kind::Named
                || (self.loose == 0 && !self.said() && !self.opening)
                || words.is(from, ARTICLE)
                || words.is(name.words.end, AND | DESCRIBES | CIRCUMSTANCE)
        } else if roles & PRONOUN_TERM != 0 {
            let linked = words.is(name.words.end, TERM | PRONOUN_TERM | FROM | SWITCH)
                || (name.plain && self.leads_on(name.words.end));
            let in_chain = !self.opening && (!self.said() || self.passed & (BOTH | ALL) != 0);
            name.kind != Kind::Prophet && (linked || (in_chain && name.plain))
        } else if roles & BOUND_TERM != 0 {
            from > at + 1 && name.plain && self.is_near() && self.leads_on(name.words.end)
        } else {
            let heard = words.folded(at).contains("سمع") && name.plain && !self.opening;
            let relayed = words.is(name.words.end, FROM)
                && words.name(name.words.end + 1).is_some_and(|next| next.plain);
            self.is_near()
                && (heard
                    || (relayed && self.opening)
                    || (followed
                        && (name.plain || words.is(from, NISBA) || name.kind != Kind::Named)))
        };
        // In "he said: and so-and-so told me" the same narrator goes on.
        let same_voice = self.said() && (roles & TERM == 0 || words.folded(at).ends_with("ني"));
        let resumed = self.steps.last().is_some_and(|step| step.tie == Tie::Again);
        let branches = roles & AND != 0 && !same_voice && !resumed;
        accepted
            .then(|| self.step(name, at..from, if branches { Tie::Branch } else { Tie::Teacher }))
    }

    /// Whether a term follows within a short aside.
    fn leads_on(&self, from: usize) -> bool {
        let words = self.words;
        let next = (from..from + SHORT_ASIDE).find(|&at| words.is(at, GRAMMAR));
        next.is_some_and(|at| {
            words.is(at, TERM | TOLD | PRONOUN_TERM)
                || (at == from && words.is(at, FROM))
                || (words.is(at, SAY) && words.is(at + 1, TERM | PRONOUN_TERM))
        })
    }

    fn by_from(&self, at: usize, roles: Roles) -> Option<Step> {
        let name = self.words.name(at + 1)?;
        let followed = self.is_followed(&name);
        let accepted = if self.loose == 0 && !self.opening && !self.said() && !self.after_prophet()
        {
            true
        } else if self.loose == 0 {
            name.plain || (followed && (name.kind != Kind::Named || self.words.is(at + 1, NISBA)))
        } else {
            let onward = self.words.is(name.words.end, FROM | TERM);
            let near = self.is_near();
            (near && name.plain && (followed || self.aside & STOP == 0))
                || (onward && (near || name.plain) && self.aside & STOP == 0)
        };
        let tie = match roles & AND {
            0 => Tie::Teacher,
            _ if self.steps.is_empty() || self.after_prophet() => Tie::Branch,
            _ => Tie::Beside,
        };
        accepted.then(|| self.step(name, at..at + 1, tie))
    }

    fn by_saying(&self, at: usize, roles: Roles) -> Option<Step> {
        let words = self.words;
        let from = at + 1 + usize::from(words.is(at + 1, TO_HIM | WAS));
        let name = words.name(from).filter(|name| !words.quoted(from) && !name.joined)?;
        let end = name.words.end;
        if words.is(at + 1, WAS) {
            let tells =
                name.plain && name.kind != Kind::Prophet && words.is(end, TOLD) && self.is_near();
            return tells.then(|| self.step(name, end..end + 1, Tie::Teacher));
        }
        let known = (name.plain || words.is(from, NISBA)) && name.kind != Kind::Prophet;
        let relays =
            words.is(end, FROM | WEAK_TERM) && words.name(end + 1).is_some_and(|next| next.plain);
        let quotes = words.is(end, SAY)
            && !words.is(end, AND)
            && (words.is(end + 1, TERM)
                || words.name(end + 1).is_some_and(|next| words.is(next.words.end, TERM)));
        if (words.is(end, TERM) && name.kind != Kind::Prophet) || (known && (relays || quotes)) {
            let tie = if self.said() && roles & AND == 0 { Tie::Teacher } else { Tie::Again };
            return Some(self.step(name, at..from, tie));
        }
        let speaks = name.kind == Kind::Prophet
            || (name.plain
                && (self.said() || self.opening || (words.pause(end) && !words.pause(from))));
        let after_speaker = self.steps.last().is_some_and(|step| words.is(step.term.start, SAY));
        (speaks
            && from == at + 1
            && self.is_near()
            && (roles & AND == 0 || self.opening)
            && (!after_speaker || name.kind == Kind::Prophet))
            .then(|| self.step(name, at..from, Tie::Teacher))
    }

    /// "That Zayd told him", but not "that Zayd went out".
    fn by_that(&self, at: usize) -> Option<Step> {
        let words = self.words;
        let name = words.name(at + 1).filter(|_| self.is_near())?;
        let end = name.words.end;
        let aside = if words.is(end, DESCRIBES | AND) { SHORT_ASIDE } else { 1 };
        let verb = (end..end + aside).find(|&at| words.is(at, GRAMMAR))?;
        let told = words.is(verb, TOLD | TERM) && !words.is(verb, AND);
        let says = words.is(verb, SAY) && !words.is(verb, AND) && name.plain && !self.said();
        let term = if told { verb..verb + 1 } else { at..at + 1 };
        (told && name.kind != Kind::Prophet || says).then(|| self.step(name, term, Tie::Teacher))
    }

    /// A further narrator after و, or the first of a branch that has no term.
    fn beside(&self, at: usize, roles: Roles) -> Option<Step> {
        let words = self.words;
        if self.steps.is_empty()
            || self.said()
            || self.loose > SHORT_ASIDE
            || self.aside & STOP != 0
        {
            return None;
        }
        let mut name = words.name(at).filter(|name| name.kind != Kind::Prophet)?;
        name.joined = roles & AND != 0 && name.words.start == at;
        let end = name.words.end;
        let listed = name.plain && words.is(end, AND | DESCRIBES | CIRCUMSTANCE | END);
        let followed = self.is_followed(&name) && (name.plain || self.loose == 0);
        (listed || followed).then(|| self.step(name, at..at, Tie::Beside))
    }

    /// Steps over a word that is no link, or gives up where the text must have begun.
    fn pass(&mut self, at: usize) -> Option<usize> {
        let words = self.words;
        let roles = words.roles(at);
        let may_close = self.loose == 0
            || (self.aside & (DESCRIBES | OPENS | NISBA) != 0 && self.is_near())
            || (self.loose <= STRAY && self.is_near() && !self.after_from() && roles & SAY != 0);
        if roles & THAT != 0 {
            if may_close && self.loose > 0 {
                self.end = at;
            }
            return None;
        }
        let same_chain = roles & THIS != 0 && words.is(at + 1, SAME_CHAIN);
        let passive = roles & (TERM | WEAK_TERM) != 0
            && words.is(at + 1, FROM | TERM | THAT)
            && (roles & TERM == 0 || !self.said());
        let wording = roles & TERM != 0 && words.roles(at + 1) & (SAY | AND) == SAY | AND;
        if roles & (SAY | TOLD | BOTH | ALL | SWITCH | SAME_CHAIN | THAT_HE) != 0
            || (roles & GAP != 0 && !self.said())
            || same_chain
            || passive
            || wording
        {
            let repeated = roles & SAY != 0 && self.said();
            self.passed |= roles & !AND;
            if roles & SWITCH != 0 || wording {
                self.passed &= !(SAY | BOTH | ALL);
                (self.loose, self.aside) = (0, 0);
            }
            let is_text = repeated
                || roles & THAT_HE != 0
                || passive
                || (roles & SAY != 0 && roles & AND != 0);
            if may_close && !is_text {
                (self.end, self.closing) = (at + 1, self.passed);
            }
            return Some(at + 1);
        }
        if self.loose == 0 {
            self.aside = roles;
        }
        if roles & WAS != 0 && words.is(at + 1, TOLD) {
            return Some(at + 1);
        }
        // A long lineage does not make an aside long.
        self.loose += usize::from(self.loose == 0 || roles & (OPENS | NISBA) == 0);
        if self.after_from()
            && (self.aside & (TOPIC | STOP) != 0 && self.aside & DESCRIBES == 0
                || self.loose > SHORT_ASIDE)
        {
            return None;
        }
        let hearing = self.passed & (THAT_HE | GAP) != 0
            || (self.loose == 1 && words.before(at).contains(':'));
        let in_speech = self.said() && !(words.is(at + 1, TERM) && roles & CIRCUMSTANCE != 0);
        (!self.opening && !hearing && !in_speech).then_some(at + 1)
    }
}
