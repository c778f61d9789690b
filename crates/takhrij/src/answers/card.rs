//! What is said of one person of the register.

use std::sync::{Arc, LazyLock};

use itertools::Itertools;
use takhrij_messages::{Message, msg};
use takhrij_text::register::{self, Neighbour};
use takhrij_text::{names, token};

use crate::error::Result;
use crate::people::circle::Acquaintance;
use crate::people::latin::Latin;
use crate::people::link::{Appraisal, EntryPlace, Person};
use crate::people::vocabulary;
use crate::storage::index::{DocId, Index};
use crate::storage::witness::Witness;

/// His entries that the library holds, each with its place among all of his, by the critic's death.
pub(crate) fn entries(index: &Index, person: &register::Person) -> Vec<(usize, DocId)> {
    let docs =
        person.entries.iter().enumerate().filter_map(|(at, it)| Some((at, index.resolve(it)?)));
    docs.sorted_by_key(|&(_, doc)| (index.died(doc), doc)).collect()
}

/// The person at this place in the register.
pub(crate) fn person(index: &Index, at: usize) -> Result<Person> {
    let own = &index.people.register().people()[at];
    let (mut entries, mut judgments) = (Vec::new(), Vec::<Appraisal>::new());
    for (place, doc) in self::entries(index, own) {
        let read =
            || Witness::read(index, doc).map(|it| Arc::new([it.citation(), it.author_name()]));
        let ([citation, author], reference) =
            (&*index.people.label(doc, read)?, index.reference(doc));
        for (_, words) in own.verdicts.iter().filter(|it| usize::from(it.0) == place) {
            let by = index.say(author);
            if judgments.iter().all(|known| known.by != by || known.words != *words) {
                let meaning = meaning(words).filter(|_| !index.locale.language.has_arabic_script());
                let meaning = meaning.map(|it| index.say(&it));
                judgments.push(Appraisal {
                    by,
                    words: words.clone(),
                    meaning,
                    reference: reference.clone(),
                });
            }
        }
        entries.push(EntryPlace {
            reference,
            work: index.work(doc).id.clone(),
            citation: index.say(citation),
        });
    }
    Ok(Person {
        id: own.id.clone(),
        name: own.name.join(" "),
        latin: Latin::new(Some(index)).of_person(&own.name),
        died: own.death.map(|(death, _)| death.year.into()),
        died_about: own.death.is_some_and(|(death, _)| death.is_unsure),
        generation: own.generation,
        places: own
            .name
            .iter()
            .filter_map(|part| place(part))
            .map(|it| index.say(&it))
            .unique()
            .collect(),
        judgments,
        entries,
    })
}

pub(crate) fn acquaintances(index: &Index, all: Vec<(Neighbour, u32)>) -> Vec<Acquaintance> {
    let (people, latin) = (index.people.register().people(), Latin::new(Some(index)));
    let acquaintance = |(neighbour, reports): (Neighbour, u32)| {
        let (id, name) = match neighbour {
            Neighbour::Person(at) => {
                people.get(at as usize).map(|it| (Some(it.id.clone()), it.name.clone()))?
            }
            Neighbour::Name(name) => (None, vec![name]),
        };
        Some(Acquaintance {
            id,
            latin: latin.of_person(&name),
            name: name.join(" "),
            reports: reports as usize,
        })
    };
    all.into_iter().filter_map(acquaintance).collect()
}

/// The place that a part of a name says he is of.
fn place(part: &str) -> Option<Message> {
    static PLACES: LazyLock<Vec<(String, Message)>> = LazyLock::new(|| {
        let place = |[byname, latin, arabic]: [&str; 3]| {
            (token::fold(byname), Message::name(latin, arabic))
        };
        vocabulary::rows("places").map(place).collect()
    });
    let part = token::fold(part);
    let part = names::bare(&part);
    let part = part.strip_suffix('ه').unwrap_or(part);
    PLACES.iter().find(|own| own.0 == part).map(|own| own.1.clone())
}

/// A verdict's terms in plain words. `None` unless it opens with one that is known.
fn meaning(verdict: &str) -> Option<Message> {
    static TERMS: LazyLock<Vec<(String, &str)>> = LazyLock::new(|| {
        let terms = vocabulary::rows("terms")
            .flat_map(|[all, meaning]| all.split(',').map(move |it| (token::fold(it), meaning)));
        terms.sorted_by_key(|own| std::cmp::Reverse(own.0.len())).collect()
    });
    let (verdict, mut meanings) = (token::fold(verdict), Vec::new());
    let mut rest = verdict.as_str();
    while let Some((term, meaning)) = TERMS.iter().find(|(term, _)| {
        rest.strip_prefix(term.as_str()).is_some_and(|it| it.is_empty() || it.starts_with(' '))
    }) {
        meanings.push(*meaning);
        rest = rest[term.len()..].trim_start();
    }
    let terms = Message::Worded(meanings.iter().unique().join(", "));
    (!meanings.is_empty())
        .then(|| if rest.is_empty() { terms } else { msg!(and_more_words, terms) })
}
