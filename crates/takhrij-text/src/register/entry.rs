//! What one entry says: a name, a date, the books that have him, and whom he narrated from and to.

use std::ops::Range;

use compact_str::CompactString;

use super::book::{Book, Entry, School};
use super::dates::{self, Date};
use super::naming::{Head, Naming, Parts};
use super::person::Person;
use super::words::{WORDS, folded};
use crate::{names, token};

/// In a longer entry, a year or a generation may be another man's.
const SHORT: usize = 110;
/// The Imams and the circle are looked for in so many words after the name.
const NEAR: usize = 45;

/// An entry as a person by itself, and the names of those whom it says he narrated from and to.
pub(super) struct Read {
    pub(super) person: Person,
    /// Whether it only says who goes by some name.
    pub(super) is_pointer: bool,
    pub(super) circle: [Vec<Vec<CompactString>>; 2],
}

pub(super) fn read(entry: &Entry, book: &Book, parts: &mut Parts) -> Option<Read> {
    let (lists, heading) = (&*WORDS, folded(&entry.heading));
    if heading.iter().any(|word| lists.unnamed.contains(word)) {
        return None;
    }
    let tokens = token::words(&entry.text);
    let words = Vec::from_iter(tokens.iter().map(|word| word.folded.as_str()));
    let Head { naming, end: length, units } = Naming::read(&words, false, |part| parts.add(part));
    naming.all().next()?;
    let (rest, is_sunni) = (&words[length..], book.school == School::Sunni);
    let near = &rest[..rest.len().min(NEAR)];
    // The mark for all six books is also that of an honorific, which is not among the words.
    let sigla = book.has_sigla.then(|| sigla(&folded(&entry.text))).flatten();
    let is_companion = is_sunni
        && near
            .iter()
            .take(if sigla.is_some() { NEAR } else { 4 })
            .any(|it| lists.companion.contains(*it));
    let generation = dates::generation(rest).filter(|_| book.has_sigla);
    let generation = generation.or((is_companion && book.has_sigla).then_some(1));
    let is_dated = book.has_sigla || words.len() < SHORT;
    // Of those whom Ibn Hajar dates, mostly a Companion has no generation.
    let century = generation.or((book.has_sigla && !dates::may_name_generation(rest)).then_some(1));
    let seen = dates::death(rest, century);
    let death = seen.filter(|_| is_dated);
    let lacks_century = book.has_sigla
        && generation.is_none()
        && death.is_some_and(|it| it.year < 100 && !rest.contains(&it.year.to_string().as_str()));
    let imam = || {
        let heading = Vec::from_iter(heading.iter().map(CompactString::as_str));
        let year = dates::last_imam(near).max(dates::last_imam(&heading)).filter(|_| !is_sunni)?;
        Some(Date::new(
            f32::from(year) + if year == 11 { 40.0 } else { 12.0 },
            if year > 260 { 50.0 } else { 24.0 },
        ))
    };
    let date = death.map(|it| Date::new(it.year.into(), if it.is_unsure { 4.0 } else { 2.0 }));
    let date = date.or(seen.filter(|_| !is_sunni).map(|it| Date::new(it.year.into(), 12.0)));
    let date =
        date.or(generation.or(is_companion.then_some(1)).map(dates::of_generation)).or_else(imam);
    let is_alias = naming.given.is_some()
        && naming.known_by.len() + naming.called_after.len() > 0
        && words[..length].len() < 14;
    let is_pointer = match book.has_sigla {
        true => date.is_none() && (sigla.is_none() || rest.len() < 3 || rest[0] == "في"),
        false => {
            is_alias
                && words[..length].iter().any(|it| lists.named.contains(*it))
                && date.is_none()
                && !is_sunni
        }
    };
    let written = |words: Range<usize>| {
        let mut spans = Vec::from_iter(tokens[words].iter().map(|word| word.span.clone()));
        // The parts of a glued name share one span.
        spans.dedup();
        Vec::from_iter(spans.into_iter().map(|span| &entry.text[span])).join(" ")
    };
    let verdict = verdict(&words, length, generation.filter(|_| book.has_sigla))
        .filter(|_| book.has_own_verdicts);
    let notice = (words.len().min(200) as f32 / 12.0).sqrt();
    let person = Person {
        id: entry.reference.clone(),
        name: units.into_iter().map(written).collect(),
        verdicts: verdict.map(|words| (0, written(words))).into_iter().collect(),
        reports: 0,
        entries: vec![entry.reference.clone()],
        death: death.filter(|_| !lacks_century).map(|it| (it, 0)),
        short_death: death.filter(|_| lacks_century),
        generation,
        naming,
        date,
        known_by: book.died.map_or(900.0, |year| year as f32),
        sigla,
        notice: if is_sunni { [notice, 0.0] } else { [0.0, notice] },
        is_imam: false,
    };
    let circle = circle(&rest[..rest.len().min(if is_sunni { NEAR } else { 4 * NEAR })]);
    Some(Read { person, is_pointer, circle })
}

/// Whom else an entry that says who goes by a name goes on to give it to.
pub(super) fn others_so_called(entry: &Entry, read: &Read, parts: &mut Parts) -> Vec<Read> {
    let own = &read.person.naming;
    if !read.is_pointer || own.known_by.len() + own.called_after.len() == 0 {
        return Vec::new();
    }
    let words = folded(&entry.text);
    let words = Vec::from_iter(words.iter().map(CompactString::as_str));
    let after =
        words.iter().position(|&word| word == "يطلق").map_or(&[][..], |at| &words[at + 1..]);
    let other = |name: Vec<CompactString>| {
        let name = Vec::from_iter(name.iter().map(CompactString::as_str));
        let mut naming = Naming::read(&name, false, |part| parts.add(part)).naming;
        (naming.known_by, naming.called_after) = (own.known_by.clone(), own.called_after.clone());
        let person = Person { naming, ..read.person.clone() };
        Read { person, is_pointer: true, circle: Default::default() }
    };
    // The first few are those whom it mostly means.
    names_in(after.get(1..).unwrap_or_default()).into_iter().take(2).map(other).collect()
}

/// The names that a list opens with, which has "and" between them.
fn names_in(words: &[&str]) -> Vec<Vec<CompactString>> {
    let (mut all, mut rest) = (Vec::new(), words.to_vec());
    while !rest.is_empty() {
        let is_next = |at: &usize| {
            let is_bound = names::is_son(rest[at - 1]) || names::is_kunya(rest[at - 1]);
            rest[*at].starts_with('و') && !is_bound || WORDS.ends.contains(rest[*at])
        };
        // The words may be cut off within the last name.
        let Some(end) = (1..rest.len()).find(is_next) else { break };
        all.push(rest.drain(..end).map(CompactString::from).collect());
        if WORDS.ends.contains(rest[0]) {
            break;
        }
        rest[0] = rest[0].strip_prefix('و').unwrap_or(rest[0]);
    }
    all
}

/// The words of the critic's own verdict, if it stands soon after the name, which ends at `name`.
fn verdict(words: &[&str], name: usize, generation: Option<u8>) -> Option<Range<usize>> {
    const LONGEST: usize = 26;
    let lists = &*WORDS;
    let near = (name..words.len()).take(NEAR / 2);
    let mut near = near.take_while(|&at| !lists.not_his_verdict.contains(words[at]));
    let start = near.find(|&at| lists.verdicts.contains(words[at]))?;
    // Ibn Hajar's verdict runs to the generation, and what it goes on to say may take much of it back.
    let is_dated = |&at: &usize| {
        words[at] == "من" && dates::generation(&words[at..words.len().min(at + 4)]).is_some()
    };
    if generation.is_some_and(|it| it > 1) {
        let dated = (start..words.len()).take(LONGEST).find(is_dated)?;
        let Some(last) = (dated..words.len()).rfind(|&at| lists.reservations.contains(words[at]))
        else {
            return Some(start..dated);
        };
        let is_mark = |at: &usize| {
            lists.sigla.contains_key(words[*at]) || lists.other_sigla.contains(words[*at])
        };
        let end = words.len() - (last + 1..words.len()).rev().take_while(is_mark).count();
        return Some(start..(last..end).find(|&at| lists.died.contains(words[at])).unwrap_or(end));
    }
    let goes_on =
        |at: &usize| lists.verdicts.contains(words[*at]) || lists.qualifiers.contains(words[*at]);
    let end = start + (start..words.len()).take_while(goes_on).count();
    let is_limited = words.get(end).is_some_and(|it| {
        matches!(*it, "الا" | "لكن" | "لكنه" | "غير" | "في" | "عند" | "فيما" | "علي")
    });
    (!is_limited).then_some(start..end)
}

/// The books that the marks at an entry's end stand for.
fn sigla(words: &[CompactString]) -> Option<u8> {
    let mark = |word: &CompactString| {
        WORDS.sigla.get(word).copied().or(WORDS.other_sigla.contains(word).then_some(0))
    };
    // A note on a namesake may follow them.
    let last = words.iter().rposition(|word| mark(word).is_some())?;
    words[..=last].iter().rev().map_while(mark).reduce(|a, b| a | b)
}

/// The names in the first list of his teachers, and in that of his pupils.
fn circle(words: &[&str]) -> [Vec<Vec<CompactString>>; 2] {
    let list = |opens: &[&str]| {
        let start =
            words.iter().position(|word| opens.contains(word)).map_or(words.len(), |at| at + 1);
        names_in(&words[start..])
    };
    // Any other "from" belongs to a chain that the entry quotes.
    let is_listed = words.iter().take(8).any(|word| matches!(*word, "عن" | "سمع"));
    let teachers = if is_listed { list(&["عن", "سمع"]) } else { Vec::new() };
    // A route to his book ends with "from so-and-so, from him".
    let last =
        words.iter().position(|&word| word == "عنه").filter(|&at| at > 0 && words[at - 1] != "روي");
    let pupil = last.and_then(|end| {
        let start = words[..end].iter().rposition(|word| matches!(*word, "عن" | "حدثنا"))? + 1;
        let is_name =
            start < end && words[start..end].iter().all(|word| !WORDS.ends.contains(*word));
        is_name.then(|| words[start..end].iter().map(|&word| word.into()).collect())
    });
    [teachers, pupil.map_or_else(|| list(&["عنه", "وعنه"]), |name| vec![name])]
}
