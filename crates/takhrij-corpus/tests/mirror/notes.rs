//! What the data sets name in Latin letters has an Arabic form, for the Arabic pages.

use std::collections::BTreeSet;

use takhrij_corpus::catalog::Format;
use takhrij_messages::Language;

use crate::Held;

#[test]
#[ignore = "needs the mirror"]
fn graders_their_terms_their_books_and_translators_have_arabic_names() {
    let mut names = BTreeSet::new();
    for held in Held::all().filter(|held| held.edition.format != Format::Openiti) {
        for report in held.read() {
            let grades = report.grades.into_iter();
            names.extend(
                grades.flat_map(|one| [Some(one.author), Some(one.grade), one.source]).flatten(),
            );
            names.extend(report.translations.into_iter().filter_map(|one| one.translator));
        }
    }
    names.retain(|name| name.contains(|c: char| c.is_ascii_alphabetic()));
    assert!(names.len() > 50, "{names:?}");
    names.retain(|name| Language::Arabic.note_in_parts(name).is_none());
    assert!(names.is_empty(), "add to ar-notes.txt: {names:?}");
}
