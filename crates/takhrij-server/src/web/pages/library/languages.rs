//! The languages of the catalog's translations, and which of them are held.

use std::collections::{BTreeSet, HashSet};

use maud::{Markup, html};
use takhrij::{Catalog, Library, SourceFile};
use takhrij_messages::{Message, say};
use takhrij_text::language::Language;

use crate::web::Visit;

fn files(catalog: &Catalog) -> impl Iterator<Item = &SourceFile> {
    catalog.works().iter().flat_map(|work| catalog.files_of(work))
}

pub(super) fn codes(catalog: &Catalog) -> BTreeSet<&str> {
    files(catalog).filter_map(SourceFile::language).collect()
}

pub(super) fn name(code: &str) -> Message {
    Message::note(Language::by_code(code).map_or(code, |language| language.name()))
}

pub(super) fn form(visit: &Visit) -> Markup {
    let (view, catalog) = (&visit.view, visit.books.librarian.catalog());
    let holdings = Library::holdings(visit.books.librarian.folder()).unwrap_or_default();
    let stored: HashSet<_> = holdings.iter().flat_map(|it| &it.files).map(|it| &it.blob).collect();
    let lacking = files(catalog).filter(|file| !stored.contains(&file.blob));
    let lacking: BTreeSet<_> = lacking.filter_map(SourceFile::language).collect();
    let mut all: Vec<_> = codes(catalog).into_iter().map(|it| (view.say(&name(it)), it)).collect();
    all.sort();
    let (more, held): (Vec<_>, Vec<_>) = all.iter().partition(|one| lacking.contains(one.1));
    html! {
        @if !all.is_empty() {
            details #languages {
                summary { (say!(view, language_add)) }
                p.faint { (say!(view, language_hint)) }
                @if !held.is_empty() {
                    p { (say!(view, language_all_held, languages = Message::list(held.iter().map(|one| name(one.1))))) }
                }
                @if !more.is_empty() {
                    form.line method="post" action="/library/add" {
                        select name="language" aria-label=(say!(view, language_label)) {
                            @for (name, code) in more { option value=(code) { (name) } }
                        }
                        button disabled[visit.shelf.is_busy()] { (say!(view, add)) }
                    }
                }
            }
        }
    }
}
