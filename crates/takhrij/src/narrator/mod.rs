//! Narrators in the critics' dictionaries, found on demand. Their words are quoted, never weighed.
//!
//! `head` reads names, `entries` finds and groups entries, `identify` links a chain's names to
//! them, `circle` finds a name in chains, and `typed` reads one in Latin letters.

mod answer;
mod circle;
mod entries;
mod head;
mod identify;
mod typed;

use std::cmp::Reverse;

pub use answer::{Acquaintance, EntryPlace, Identity, Narrator, Narrators, Person, ReportPlace};
use entries::{Dictionaries, Entry, Found, Group};
use head::Head;
pub(crate) use identify::identify;
use takhrij_corpus::report::Role;
use takhrij_text::token;

use crate::error::{Error, Result};
use crate::index::{DocId, Index};
use crate::isnad::Latin;
use crate::{Library, Witness, family};

const MOST_PEOPLE: usize = 30;
/// In bytes. No name is longer.
const LONGEST_NAME: usize = 1000;

impl Library {
    /// What the dictionaries and the chains have under a name, given in Arabic or Latin letters or
    /// as the `ref` of an entry.
    pub fn narrator(&self, name: &str) -> Result<Narrators> {
        self.index.vouch(|| {
        let index = &self.index;
        if name.len() > LONGEST_NAME || !name.contains(char::is_alphabetic) {
            return Err(Error::Input("give one narrator's name, or the ref of an entry".into()));
        }
        let entry = family::resolve(index, name)?;
        let readings = match entry {
            Some(doc) => vec![short_name(index, doc)?],
            None if name.contains(|c: char| c.is_ascii_alphabetic()) => {
                typed::readings(index, name)
            }
            None => vec![name.trim().to_owned()],
        };
        let dictionaries = Dictionaries::new(index);
        let (mut read, mut found) = (readings.first(), Found::People(Vec::new()));
        for (reading, dictionaries) in readings.iter().zip(dictionaries.iter().cycle()) {
            index.stop.check()?;
            found = dictionaries.find(&Head::of(reading))?;
            if !matches!(&found, Found::People(groups) if groups.is_empty()) {
                read = Some(reading);
                break;
            }
        }
        let mut answer = Narrators { name: read.cloned(), ..Narrators::default() };
        let asked = Head::of(read.map_or("", String::as_str));
        circle::gather(index, &asked, &mut answer)?;
        let too_many = matches!(found, Found::TooMany);
        let mut groups = if let Found::People(groups) = found { groups } else { Vec::new() };
        if let Some(doc) = entry {
            groups.retain(|group| {
                group.iter().any(|e| index.first_copy(e.doc) == index.first_copy(doc))
            });
        }
        // Whoever is listed under the very name comes before those who only bear it.
        let opens = |entry: &Entry| {
            dictionaries
                .as_ref()
                .is_some_and(|all| Head::read(&all.words(entry.doc, asked.words)) == asked)
        };
        groups.sort_by_cached_key(|group| {
            let shared = group.iter().map(|entry| entry.fit.shared).max();
            Reverse((shared, group.iter().any(opens), group.len()))
        });
        answer.total = groups.len();
        let latin = Latin::new(Some(index));
        for group in groups.iter().take(MOST_PEOPLE) {
            let (name, entries) = read_group(index, group)?;
            answer.people.push(Narrator { latin: latin.name(&name), name, entries });
        }
        let entries = match answer.total {
            _ if dictionaries.is_none() => {
                "The library has no dictionary of narrators; `takhrij library add full` adds them."
                    .into()
            }
            _ if too_many => "Too many narrators bear this name; add a father or a byname.".into(),
            0 => "No entry was found under this name in the dictionaries held.".into(),
            1 => "The entries under this name seem to be about one person.".into(),
            total => format!(
                "The entries under this name are about {total} people, or fewer under differing names."
            ),
        };
        answer.summary = match answer.report_count {
            0 => entries + " No chain held has the name.",
            1 => entries + " One report has the name in its chain.",
            count => format!("{entries} {count} reports have the name in their chains."),
        };
        Ok(answer)
})
    }
}

/// The name of an entry up to the father, under which other critics have him too.
fn short_name(index: &Index, doc: DocId) -> Result<String> {
    let report = index.report(doc)?;
    if report.role != Role::Entry {
        return Err(Error::Input(
            "this ref is no entry on a narrator; `takhrij chain` reads a report's".into(),
        ));
    }
    let full = full_name(&report.arabic);
    let words: Vec<&str> = full.split(' ').collect();
    let starts = (1..words.len()).map(|count| words[..count].join(" "));
    let whole = Head::of(&full);
    let mut starts = starts.filter(|start| {
        whole.line.first().is_some_and(|father| Head::of(start).line.first() == Some(father))
    });
    Ok(starts.next().unwrap_or(full.clone()))
}

/// The name that an entry opens with, as written, without notes on its spelling.
fn full_name(entry: &str) -> String {
    let words = token::words(entry);
    let mut spans: Vec<_> = (words.iter().take(Head::of(entry).words).enumerate())
        .filter(|(at, word)| *at == 0 || !head::is_note(&word.folded))
        .map(|(_, word)| word.span.clone())
        .collect();
    spans.dedup();
    spans.into_iter().map(|span| &entry[span]).collect::<Vec<_>>().join(" ")
}

/// A group's fullest name, and its entries by the critic's death.
fn read_group(index: &Index, group: &Group) -> Result<(String, Vec<Witness>)> {
    let entries = group.iter().map(|entry| Witness::read(index, entry.doc));
    let mut entries = entries.collect::<Result<Vec<_>>>()?;
    let name = entries.first().map(|fullest| full_name(&fullest.arabic)).unwrap_or_default();
    entries.sort_by_key(|entry| (entry.died, entry.work.clone(), entry.page));
    Ok((name, entries))
}

fn person(index: &Index, group: &Group) -> Result<Person> {
    let (name, entries) = read_group(index, group)?;
    let place = |entry: Witness| EntryPlace {
        citation: entry.short_citation(),
        reference: entry.reference,
        work: entry.work,
    };
    Ok(Person { name, entries: entries.into_iter().map(place).collect() })
}
