//! The signs of a link. The weaker the sign, the more its name and surroundings must show.

use std::ops::Range;

use super::{Bridge, SHORT_ASIDE, STRAY};
use crate::chain::Kind;
use crate::chain::name::Name;
use crate::chain::steps::{Step, Tie};
use crate::chain::vocabulary::*;

/// The most particles between a term and its name.
const PARTICLES: usize = 3;

impl Bridge<'_, '_> {
    /// The link that this word brings in, if it does.
    pub(super) fn link(&self, at: usize, roles: Roles) -> Option<Step> {
        let switched = self.passed & SWITCH != 0;
        if self.after_prophet() && !switched {
            // What follows his name is his own speech, unless a new chain or his source is named.
            let goes_on = roles & FROM != 0 || roles & (TERM | AND) == TERM | AND;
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
        } else if roles & (GAP | SAME_CHAIN) != 0 {
            self.by_ascription(at, at + 1)
        } else if roles & VISIT != 0 {
            self.by_company(at)
        } else if self.last.is_none() && !self.opening && roles & AFTER_GAP != 0 {
            self.by_ascription(at, at)
        } else if switched || roles & AND != 0 {
            self.beside(at, roles)
        } else {
            None
        }
    }

    fn step(&self, name: Name, term: Range<usize>, tie: Tie) -> Step {
        let tie = if self.passed & SWITCH != 0 && tie != Tie::Again { Tie::Branch } else { tie };
        let passed = self.passed | (self.words.roles(term.start) & (GAP | AND));
        Step { name, term, tie, passed }
    }

    /// Whether more of the chain, or a verb of saying, comes right after the name.
    fn is_followed(&self, name: &Name) -> bool {
        self.words.is(name.words.end, LINKING | THAT | THAT_HE)
    }

    /// Whether one of these words and then a plain name come right after the name.
    fn relays(&self, name: &Name, roles: Roles) -> bool {
        let end = name.words.end;
        self.words.is(end, roles) && self.words.name(end + 1).is_some_and(|next| next.plain)
    }

    /// Whether a term follows the name within a short aside.
    fn leads_on(&self, name: &Name) -> bool {
        let (words, end) = (self.words, name.words.end);
        (end..end + SHORT_ASIDE).find(|&at| words.is(at, GRAMMAR)).is_some_and(|at| {
            words.is(at, TERM | TOLD | PRONOUN_TERM)
                || (at == end && words.is(at, FROM))
                || (words.is(at, SAY) && words.is(at + 1, TERM | PRONOUN_TERM))
        })
    }

    fn by_term(&self, at: usize, roles: Roles) -> Option<Step> {
        let words = self.words;
        // Straight after "I read", علي is the preposition however it is spelled.
        let bound = |word| roles & BOUND_TERM != 0 && word == at + 1;
        let particle = |word| {
            (words.is(word, AFTER_TERM) && (!words.is(word, GIVEN) || bound(word)))
                || (roles & RECEIVED != 0 && words.is(word, OF))
        };
        let from = (at + 1..=at + PARTICLES).find(|&word| !particle(word))?;
        let name = words.name(from)?;
        let (end, followed) = (name.words.end, self.is_followed(&name));
        let known = name.plain || name.kind != Kind::Named;
        let accepted = if roles & TERM != 0 {
            let expected = self.loose == 0 && !self.said() && !self.opening;
            let aside = words.is(end, AND | DESCRIBES | CIRCUMSTANCE);
            known || followed || expected || aside || words.is(from, ARTICLE)
        } else if roles & PRONOUN_TERM != 0 {
            let linked = words.is(end, TERM | PRONOUN_TERM | FROM | SWITCH)
                || (name.plain && self.leads_on(&name));
            let in_speech = self.said() && self.passed & (BOTH | ALL) == 0;
            let expected = name.plain && !name.joined && !self.opening && !in_speech;
            name.kind != Kind::Prophet && (linked || (expected && self.is_near()))
        } else if roles & BOUND_TERM != 0 {
            let bound = from > at + 1;
            let reach = if bound { SHORT_ASIDE } else { 1 };
            let content = (end..end + reach).find(|&at| words.is(at, GRAMMAR) || words.quoted(at));
            // In "that he wrote to Zayd", Zayd only receives the letter.
            let dictated = content.is_some_and(|at| words.is(at, THAT) && !words.is(at, AND))
                && !self.opening
                && self.passed & THAT_HE == 0
                && name.kind == Kind::Named;
            name.plain && self.is_near() && (dictated || (bound && self.leads_on(&name)))
        } else if words.is(from - 1, OF) {
            name.plain && followed && self.is_near()
        } else {
            let heard = roles & HEARD != 0 && name.plain && (!self.opening || self.said());
            let quoted = followed && (known || words.is(from, NISBA));
            self.is_near() && (heard || quoted || (self.opening && self.relays(&name, FROM)))
        };
        // In "he said: and Zayd told me" the same narrator goes on; "and Zayd told us" is the
        // compiler's next chain.
        let same_voice = self.said() && (roles & TERM == 0 || words.folded(at).ends_with("ني"));
        let resumed = self.last.is_some_and(|step| step.tie == Tie::Again);
        let branches = roles & AND != 0 && !same_voice && !resumed && self.last.is_some();
        let tie = if branches { Tie::Branch } else { Tie::Teacher };
        accepted.then(|| self.step(name, at..from, tie))
    }

    fn by_from(&self, at: usize, roles: Roles) -> Option<Step> {
        let words = self.words;
        let name = words.name(at + 1)?;
        let followed = self.is_followed(&name);
        let accepted = if self.loose > 0 {
            // A verb may govern this عن, as in نهى عن.
            let onward = words.is(name.words.end, FROM | TERM);
            let near = self.is_near();
            self.aside & STOP == 0 && ((near && name.plain) || (onward && (near || name.plain)))
        } else if self.opening || self.said() || self.after_prophet() {
            let possible = name.kind != Kind::Named || words.is(at + 1, NISBA);
            name.plain || (followed && (possible || self.relays(&name, FROM)))
        } else {
            true
        };
        let tie = match roles & AND {
            0 => Tie::Teacher,
            _ if self.last.is_none() || self.after_prophet() => Tie::Branch,
            _ => Tie::Beside,
        };
        accepted.then(|| self.step(name, at..at + 1, tie))
    }

    fn by_saying(&self, at: usize, roles: Roles) -> Option<Step> {
        let words = self.words;
        let from = at + 1 + usize::from(words.is(at + 1, TO_HIM | WAS));
        let name = words.name(from).filter(|name| !words.quoted(from) && !name.joined)?;
        let (end, prophet) = (name.words.end, name.kind == Kind::Prophet);
        if words.is(at + 1, WAS) {
            let tells = name.plain && !prophet && words.is(end, TOLD) && self.is_near();
            return tells.then(|| self.step(name, end..end + 1, Tie::Teacher));
        }
        // The verb's subject goes on with a chain: "Zayd said: Bakr told us".
        let subject_of_term = |at| words.name(at).is_some_and(|n| words.is(n.words.end, TERM));
        let quotes = words.roles(end) & (SAY | AND) == SAY
            && (words.is(end + 1, TERM) || subject_of_term(end + 1));
        let fellow = words.name(end).filter(|fellow| fellow.joined && fellow.plain);
        let narrates = words.is(end, TERM)
            || self.relays(&name, FROM | WEAK_TERM)
            || quotes
            || fellow.is_some_and(|fellow| self.relays(&fellow, TERM | HEARD));
        if narrates && !prophet && (name.plain || words.is(from, NISBA)) {
            let tie = if self.said() && roles & AND == 0 { Tie::Teacher } else { Tie::Again };
            return Some(self.step(name, at..from, tie));
        }
        // Or it is the speaker. A second speaker is one whom the first one's story quotes.
        let set_off = words.pause(end) && !words.pause(from);
        let speaks = name.plain && (self.said() || self.opening || set_off) && !self.after(SAY);
        let in_place = from == at + 1 && self.is_near() && (roles & AND == 0 || self.opening);
        ((prophet || speaks) && in_place).then(|| self.step(name, at..from, Tie::Teacher))
    }

    /// "That Zayd told him", but not "that Zayd went out".
    fn by_that(&self, at: usize) -> Option<Step> {
        let words = self.words;
        let name = words.name(at + 1).filter(|_| self.is_near())?;
        let end = name.words.end;
        let aside = if words.is(end, DESCRIBES | AND) { SHORT_ASIDE } else { 1 };
        let verb = (end..end + aside).find(|&at| words.is(at, GRAMMAR))?;
        let verb = verb + usize::from(words.is(verb, THAT_HE));
        let expected = !self.opening || (name.plain && words.is(verb + 1, THAT | THAT_HE));
        if words.is(verb, AND) {
            None
        } else if words.is(verb, TOLD | TERM) && name.kind != Kind::Prophet && expected {
            Some(self.step(name, verb..verb + 1, Tie::Teacher))
        } else {
            let says = words.is(verb, SAY) && name.plain && !self.said();
            says.then(|| self.step(name, at..at + 1, Tie::Teacher))
        }
    }

    /// "I sat with Zayd for a year, and heard him say".
    fn by_company(&self, at: usize) -> Option<Step> {
        let words = self.words;
        let from = at + 1 + usize::from(words.is(at + 1, TOWARDS));
        let name = words.name(from).filter(|name| name.plain && name.kind == Kind::Named)?;
        let end = name.words.end;
        let heard = (end..=end + STRAY).find(|&at| words.is(at, OVERHEARD | GRAMMAR))?;
        let tells = words.is(heard, OVERHEARD) && words.is(heard + 1, SAY | TOLD);
        (tells && self.loose == 0 && self.said()).then(|| self.step(name, at..from, Tie::Teacher))
    }

    /// "Raising it to Zayd", "with his chain to Zayd".
    fn by_ascription(&self, at: usize, particles: usize) -> Option<Step> {
        let words = self.words;
        let from = (particles..particles + PARTICLES).find(|&at| !words.is(at, AFTER_GAP))?;
        let name = words.name(from).filter(|name| name.plain && from > particles)?;
        self.is_near().then(|| self.step(name, at..from, Tie::Teacher))
    }

    /// A further narrator after و, or the first of a branch that has no term.
    fn beside(&self, at: usize, roles: Roles) -> Option<Step> {
        let words = self.words;
        let in_text = self.said() || self.loose > SHORT_ASIDE || self.aside & STOP != 0;
        if self.last.is_none() || in_text {
            return None;
        }
        let mut name = words.name(at).filter(|name| name.kind != Kind::Prophet)?;
        name.joined = roles & AND != 0 && name.words.start == at;
        let end = name.words.end;
        let listed = name.plain && words.is(end, AND | DESCRIBES | CIRCUMSTANCE | END);
        let followed = self.is_followed(&name) && (name.plain || self.loose == 0);
        // An honorific marks the speaker, so a name after it that has its own teacher starts afresh.
        let honoured = self.after(FROM) && words.before(at).contains(char::is_alphabetic);
        let teacher = || words.name(end + 1).is_some_and(|next| next.kind != Kind::Prophet);
        let afresh = honoured && words.is(end, FROM) && teacher();
        let tie = if afresh { Tie::Branch } else { Tie::Beside };
        (listed || followed).then(|| self.step(name, at..at, tie))
    }
}
