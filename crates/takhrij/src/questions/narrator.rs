//! Looking a narrator up by his name.

use takhrij_corpus::report::Role;
use takhrij_messages::msg;
use takhrij_text::names::Name;
use takhrij_text::token;

use super::library::Library;
use crate::answers::narrator::{Narrator, Narrators};
use crate::error::Result;
use crate::people::{circle, typed};
use crate::storage::index::Index;

const MOST_PEOPLE: usize = 30;
/// In bytes. No name is longer.
const LONGEST_NAME: usize = 1000;

impl Library {
    /// What the dictionaries and the chains have under a name, given in Arabic or Latin letters, or
    /// as a person's `id` or the `ref` of an entry.
    pub fn narrator(&self, name: &str) -> Result<Narrators> {
        self.books.vouch(|| {
            let index = &self.books;
            if name.len() > LONGEST_NAME || !name.contains(char::is_alphabetic) {
                return Err(index.refusal(msg!(name_needed)));
            }
            let (read, people) = bearers(index, name.trim())?;
            let mut answer = match people.first() {
                Some(&first) => Narrators::of_person(index, first)?,
                None => {
                    let asked = Name::opening(read.as_deref().unwrap_or_default());
                    Narrators::of_name(index, circle::gather(index, &asked)?)?
                }
            };
            let listed = people.iter().take(MOST_PEOPLE).map(|&at| Narrator::new(index, at));
            (answer.name, answer.total) = (read, people.len());
            answer.people = listed.collect::<Result<_>>()?;
            // A reading by sound is spelled as no book would.
            if let Some(first) = answer.people.first().filter(|_| name.is_ascii()) {
                answer.name = Some(first.name.clone());
            }
            let everyone = index.people.register().people();
            let count = answer.report_count;
            answer.summary = index.say(&match people.len() {
                0 if everyone.iter().all(|own| own.entries.is_empty()) => {
                    msg!(no_dictionaries).then(msg!(chains_with_name, count))
                }
                0 => msg!(people_found, count = 0usize).then(msg!(chains_with_name, count)),
                1 => msg!(people_found, count = 1usize),
                count => msg!(people_found, count).then(msg!(likeliest_first)),
            });
            Ok(answer)
        })
    }
}

/// What was `asked` for as a name in Arabic, and those in the register who bear it.
pub(super) fn bearers(index: &Index, asked: &str) -> Result<(Option<String>, Vec<usize>)> {
    let register = index.people.register();
    let entry = index.doc_named(asked)?;
    // Any edition's copy of an entry names the same man.
    let copies =
        entry.into_iter().flat_map(|doc| index.copies(doc)).map(|doc| index.reference(doc));
    if let Some(person) = copies.chain([asked.to_owned()]).find_map(|id| register.person(&id)) {
        return Ok((Some(register.people()[person].name.join(" ")), vec![person]));
    }
    let readings = match entry.map(|doc| index.report(doc)).transpose()? {
        Some(report) if report.role != Role::Entry => {
            return Err(index.refusal(msg!(ref_is_no_entry)));
        }
        // It only says who goes by some name.
        Some(report) => {
            let words = token::words(&report.arabic);
            let (_, length) = Name::opening_words(words.iter().map(|word| word.folded.as_str()));
            vec![report.arabic[..words[..length].last().map_or(0, |last| last.span.end)].to_owned()]
        }
        None if asked.contains(|c: char| c.is_ascii_alphabetic()) => typed::readings(index, asked),
        None => vec![asked.to_owned()],
    };
    // A less likely spelling is meant where it is the name of a far better known man.
    let found = (1u16..).zip(&readings).map(|(rank, reading)| {
        let people = register.find(reading);
        (people.first().map_or(0.0, |own| own.1) / f32::from(rank).powi(3), reading, people)
    });
    let best = found.reduce(|a, b| if b.0 > a.0 { b } else { a });
    Ok(best
        .map(|(_, reading, people)| {
            (Some(reading.clone()), people.into_iter().map(|own| own.0).collect())
        })
        .unwrap_or_default())
}
