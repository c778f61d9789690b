//! Links that stand inside a narrator's story of how he came by the report.

use super::Kind;
use super::cursor::Cursor;
use super::steps::{Step, Tie, Walk};
use super::vocabulary::*;

/// The most words of story before the chain goes on, or before the host is asked to narrate.
const STORY: usize = 50;
/// The most words that name a visitor's companions.
const COMPANY: usize = 10;

/// After a digression, "then Zayd told us, from Bakr" takes the chain up from its last narrator.
pub(super) fn resumption(words: &Cursor, last: &Step) -> Option<Step> {
    if last.name.kind != Kind::Named || !words.is(last.term.start, TERM) {
        return None;
    }
    let end = last.name.words.end;
    let then = (end..end + STORY)
        .take_while(|&at| !words.is(at, END | PROPHET | ENVOY) && !words.quoted(at))
        .find(|&at| words.is(at, THEN) && words.is(at + 1, TERM))?;
    let name = words.name(then + 2)?;
    let mut pairs = name.words.clone().zip(last.name.words.clone());
    let same = pairs.all(|(again, first)| words.folded(again) == words.folded(first));
    let step = Step { name, term: then + 1..then + 2, tie: Tie::Again, passed: 0 };
    (same && words.is(step.name.words.end, FROM)).then_some(step)
}

/// In "I went to Zayd, and we said: tell us", Zayd is the source, though the story is text.
pub(super) fn host(words: &Cursor, walk: &Walk) -> Option<Step> {
    let (verb, last) = (walk.matn, walk.steps.last()?);
    if !words.is(verb, VISIT) || verb < last.name.words.end || last.name.kind == Kind::Prophet {
        return None;
    }
    let from = if words.is(verb + 1, AND | PRONOUN_TERM | TOWARDS) {
        (verb + 1..verb + COMPANY).find(|&at| words.is(at, TOWARDS) && !words.is(at + 1, SON))? + 1
    } else {
        verb + 1
    };
    let name = words.name(from).filter(|name| name.plain && name.kind == Kind::Named)?;
    let end = name.words.end;
    let asked = (end..end + STORY).find(|&at| words.is(at, TERM | END))?;
    // A term with a name after it brings in someone else.
    let narrates = words.is(asked, TERM) && words.name(asked + 1).is_none();
    narrates.then_some(Step { name, term: verb..verb + 1, tie: Tie::Teacher, passed: 0 })
}
