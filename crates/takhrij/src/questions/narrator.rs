//! Looking a narrator up by his name.

use std::cmp::Reverse;

use takhrij_corpus::report::Role;
use takhrij_messages::msg;
use takhrij_text::names::Name;
use takhrij_text::token;

use super::library::Library;
use crate::answers::narrator::{Narrator, Narrators, full_name, read_group};
use crate::error::Result;
use crate::people::entries::{Dictionaries, Entry, Found};
use crate::people::latin::Latin;
use crate::people::{circle, typed};
use crate::storage::index::{DocId, Index};

const MOST_PEOPLE: usize = 30;
/// In bytes. No name is longer.
const LONGEST_NAME: usize = 1000;

impl Library {
    /// What the dictionaries and the chains have under a name, given in Arabic or Latin letters or
    /// as the `ref` of an entry.
    pub fn narrator(&self, name: &str) -> Result<Narrators> {
        self.books.vouch(|| {
            let index = &self.books;
            if name.len() > LONGEST_NAME || !name.contains(char::is_alphabetic) {
                return Err(index.refusal(msg!(name_needed)));
            }
            let entry = index.doc_named(name)?;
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
                found = dictionaries.find(&Name::opening(reading))?;
                if !matches!(&found, Found::People(groups) if groups.is_empty()) {
                    read = Some(reading);
                    break;
                }
            }
            let words = token::words(read.map_or("", String::as_str));
            let (asked, length) =
                Name::opening_words(words.iter().map(|word| word.folded.as_str()));
            let mut answer = Narrators::new(index, read.cloned(), circle::gather(index, &asked)?)?;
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
                    .is_some_and(|all| Name::opening_words(all.words(entry.doc, length)).0 == asked)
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
                _ if dictionaries.is_none() => msg!(no_dictionaries),
                _ if too_many => msg!(too_many_namesakes),
                count => msg!(people_found, count),
            };
            answer.summary =
                index.say(&entries.then(msg!(chains_with_name, count = answer.report_count)));
            Ok(answer)
        })
    }
}

/// The name of an entry up to the father, under which other critics have him too.
fn short_name(index: &Index, doc: DocId) -> Result<String> {
    let report = index.report(doc)?;
    if report.role != Role::Entry {
        return Err(index.refusal(msg!(ref_is_no_entry)));
    }
    let full = full_name(&report.arabic);
    let words: Vec<&str> = full.split(' ').collect();
    let starts = (1..words.len()).map(|count| words[..count].join(" "));
    let whole = Name::opening(&full);
    let mut starts = starts.filter(|start| {
        whole
            .ancestors
            .first()
            .is_some_and(|father| Name::opening(start).ancestors.first() == Some(father))
    });
    Ok(starts.next().unwrap_or(full.clone()))
}
