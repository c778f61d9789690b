//! Every number, grade and translation that a data set attaches to a text, held to that text.
//! What these tests find is mended or dropped in `data/corrections.toml`.

mod alignment;
mod grades;
mod headings;
mod numbers;
mod sample;
mod translations;

use std::sync::LazyLock;

use takhrij_corpus::catalog::{Catalog, Edition, Format, Work};
use takhrij_corpus::report::Report;
use takhrij_corpus::{Links, reconcile};

use crate::Held;

/// A work that has a data set among its editions, as a library would hold it.
struct Book {
    work: &'static Work,
    editions: Vec<(&'static Edition, Vec<Report>)>,
    links: Links,
}

/// Translations move between editions, so each has its own `ref` in place of its translator.
static BOOKS: LazyLock<Vec<Book>> = LazyLock::new(|| {
    let joined = |work: &&Work| work.editions.iter().any(|e| e.format != Format::Openiti);
    let signed = |held: Held| {
        let mut reports = held.read();
        for Report { anchor, translations, .. } in &mut reports {
            for translation in translations {
                translation.translator = Some(format!("{}@{anchor:x}", held.edition.id));
            }
        }
        (held.edition, reports)
    };
    let book = |work| {
        let mut editions: Vec<_> = Held::of(work).map(signed).collect();
        Book { work, links: reconcile(&mut editions), editions }
    };
    Catalog::builtin().works().iter().filter(joined).map(book).collect()
});

impl Book {
    /// The reports of the editions at `a` and `b` that are copies of each other.
    fn copies(&self, a: usize, b: usize) -> impl Iterator<Item = (usize, usize)> {
        self.links.copies.iter().filter_map(move |group| {
            let of = |edition| group.iter().find(|member| member.0 == edition);
            Some((of(a)?.1, of(b)?.1))
        })
    }
}

/// The book with this edition, and the edition's place in it.
fn find(edition: &str) -> (&'static Book, usize) {
    let place =
        |book: &'static Book| Some((book, book.editions.iter().position(|e| e.0.id == edition)?));
    BOOKS.iter().find_map(place).expect(edition)
}

fn reports(edition: &str) -> &'static [Report] {
    let (book, at) = find(edition);
    &book.editions[at].1
}

/// The digits that a report's number starts with.
fn number(report: &Report) -> Option<u32> {
    report.locator.number.as_ref()?.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()
}
