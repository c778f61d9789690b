//! Plain English for the terms of art in a grade.

use std::sync::LazyLock;

use itertools::Itertools;
use schemars::JsonSchema;
use serde::Serialize;
use takhrij_corpus::catalog::Tradition;
use takhrij_corpus::report::Grade;
use takhrij_messages::{Message, msg};
use takhrij_text::token::fold;

/// A term of art.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Term {
    /// Its usual spelling.
    pub term: String,
    /// What it means.
    pub senses: Vec<Sense>,
}

/// One meaning of a [`Term`].
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Sense {
    /// The school whose critics use it so. `None` where they agree.
    pub tradition: Option<Tradition>,
    /// A line of plain English.
    pub meaning: String,
}

/// Each term, with its spellings folded.
static GLOSSARY: LazyLock<Vec<(Vec<String>, Term)>> = LazyLock::new(|| {
    let mut entries: Vec<(Vec<String>, Term)> = Vec::new();
    let lines = include_str!("../../data/glossary.txt").lines();
    for line in lines.filter(|line| !line.is_empty() && !line.starts_with('#')) {
        if let Some((sense, (_, term))) = line.strip_prefix("  ").zip(entries.last_mut()) {
            let (school, meaning) = sense.split_once(": ").unwrap_or(("", sense));
            let tradition: Option<Tradition> = serde_json::from_value(school.into()).ok();
            let meaning = if tradition.is_some() { meaning } else { sense }.to_owned();
            term.senses.push(Sense { tradition, meaning });
        } else {
            let term = line.split(", ").next().unwrap_or(line).to_owned();
            entries.push((line.split(", ").map(fold).collect(), Term { term, senses: Vec::new() }));
        }
    }
    entries
});

/// The terms in a text. Where they overlap, the longest is taken.
fn terms_in(text: &str) -> Vec<&'static Term> {
    let (folded, mut terms) = (fold(text) + " ", Vec::new());
    let mut rest = folded.as_str();
    while let Some((word, _)) = rest.split_once(' ') {
        let spellings = GLOSSARY.iter().flat_map(|(all, term)| all.iter().map(move |s| (s, term)));
        let after = |spelling: &str| {
            let mut starts = [Some(rest), rest.strip_prefix(['و', 'ف'])].into_iter().flatten();
            starts.find_map(|words| words.strip_prefix(spelling)?.strip_prefix(' '))
        };
        let found = spellings.filter_map(|(spelling, term)| Some((after(spelling)?, term)));
        let found = found.min_by_key(|(after, _)| after.len());
        terms.extend(found.map(|(_, term)| term));
        rest = found.map_or(&rest[word.len() + 1..], |(after, _)| after);
    }
    terms
}

/// The terms that `grades` use, once each.
pub(super) fn explain(grades: &[Grade]) -> Vec<Term> {
    let terms = grades.iter().flat_map(|grade| terms_in(&grade.grade));
    terms.unique_by(|term| &term.term).cloned().collect()
}

/// Each term in a judge's `words`, in the sense that his `school` gives it.
pub(super) fn meaning(words: &str, school: Option<Tradition>) -> Message {
    let explained = terms_in(words).into_iter().unique_by(|term| &term.term).filter_map(|term| {
        let is_his = |sense: &&Sense| sense.tradition.is_none() || sense.tradition == school;
        let meaning = Message::note(&term.senses.iter().find(is_his)?.meaning);
        Some(msg!(term_meaning, term = Message::note(&term.term), meaning))
    });
    Message::joined(explained, Message::Worded(". ".into()))
}

/// What the terms in a judge's `words` mean, word for word.
pub(super) fn glosses(words: &str) -> Vec<&'static str> {
    let senses = terms_in(words).into_iter().filter_map(|term| term.senses.first());
    let glosses =
        senses.filter_map(|sense| Some(sense.meaning.strip_prefix('"')?.split_once('"')?.0));
    glosses.unique().collect()
}

#[cfg(test)]
mod tests {
    use takhrij_corpus::catalog::Catalog;
    use takhrij_corpus::known_faults;
    use takhrij_messages::Language;
    use takhrij_text::voice::Speaker;

    use super::*;

    #[test]
    fn the_english_of_the_data_files_is_translated() {
        let mut notes: Vec<&str> = Speaker::all().iter().map(Speaker::name).collect();
        notes
            .extend(takhrij_text::language::Language::all().iter().map(|language| language.name()));
        for (_, Term { term, senses }) in GLOSSARY.iter() {
            notes.extend(senses.iter().map(|sense| &*sense.meaning).chain([&**term]));
        }
        notes.extend(crate::standing::books::sound_only().map(|[_, claim]| claim));
        for work in Catalog::builtin().works() {
            notes.extend(work.disputed.as_deref());
            for edition in &work.editions {
                notes.extend(
                    [&edition.lacks, &edition.no_witness].into_iter().filter_map(Option::as_deref),
                );
                notes.extend(known_faults(&edition.id).into_iter().chain([&*edition.licence]));
                let printing = [&edition.editor, &edition.publisher, &edition.place, &edition.year];
                let names = printing.into_iter().flatten().chain(edition.translators.values());
                let names = names.chain([&edition.name, &edition.credit]).map(String::as_str);
                notes.extend(names.filter(|name| name.contains(|c: char| c.is_ascii_alphabetic())));
            }
        }
        for language in Language::ALL.into_iter().filter(|&language| language != Language::English)
        {
            let missing: Vec<_> =
                notes.iter().filter(|note| language.note(note).is_none()).collect();
            assert!(missing.is_empty(), "add to {}-notes.txt: {missing:#?}", language.code());
        }
    }

    #[test]
    fn terms_are_found_in_either_script_and_the_longest_wins() {
        let grades = ["Hasan Sahih", "Da'if (mursal)", "ضَعِيفٌ", "hasanat"].map(|text| {
            let mut grade = Grade::default();
            grade.grade = text.into();
            grade
        });
        let terms = explain(&grades);
        let names: Vec<_> = terms.iter().map(|term| &term.term).collect();
        assert_eq!(names, ["hasan sahih", "daif", "mursal"]);
        let schools: Vec<_> = terms[2].senses.iter().map(|sense| sense.tradition).collect();
        assert_eq!(schools, [Some(Tradition::Sunni), Some(Tradition::Imami)]);
        assert!(GLOSSARY.iter().all(|(_, term)| !term.senses.is_empty()));
    }
}
