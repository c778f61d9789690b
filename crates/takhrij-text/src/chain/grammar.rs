//! Walking from name to name until the text begins.

use super::Kind;
use super::bridge::Bridge;
use super::cursor::Cursor;
use super::name::Name;
use super::steps::{Step, Tie, Walk};
use super::story;
use super::vocabulary::*;

/// More names than any real chain has; it bounds the work on endless input.
const MOST_NAMES: usize = 500;
/// The most words of heading before a chain, and of a bracketed source with its book.
const HEADING: usize = 3;
const SOURCE: usize = 12;

pub(super) fn walk(words: &Cursor) -> Walk {
    let direct = walk_from(words, 0);
    if direct.steps.len() > 1 {
        return direct;
    }
    // A heading or a source's name may stand before the chain.
    let reach = if words.before(0).contains(['(', '[']) { SOURCE } else { HEADING };
    (1..=reach)
        .find(|&at| words.is(at, TERM | WEAK_TERM) || (reach == SOURCE && words.is(at, FROM)))
        .map(|at| walk_from(words, at))
        .filter(|walk| walk.steps.len() > 1 || walk.closing & GAP != 0)
        .unwrap_or(direct)
}

pub(super) fn walk_from(words: &Cursor, start: usize) -> Walk {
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
        let step = bridge.cross().or_else(|| story::resumption(words, walk.steps.last()?));
        let Some(step) = step.filter(|_| walk.steps.len() < MOST_NAMES) else {
            (walk.matn, walk.closing) = bridge.close();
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
    for Step { name, .. } in &mut walk.steps {
        if name.words.clone().all(|at| words.is(at, BARE_TITLE)) {
            name.kind = Kind::Unnamed;
        }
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
    // An ordinal that heads the report has the form of a name of origin.
    let by_origin = words.is(at, NISBA) && words.is(end, FROM);
    let known = name.plain || name.kind == Kind::Group || by_origin;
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
