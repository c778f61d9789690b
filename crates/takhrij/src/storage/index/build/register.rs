//! Gathering what the works have for the register of narrators, and writing it.

use std::io;

use takhrij_corpus::catalog::{Kind, Tradition, Work};
use takhrij_text::data;
use takhrij_text::register::{Book, Entry, Register, Routes, School};

use crate::storage::index::Index;
use crate::storage::index::file::Writer;

const FILE: &str = include_str!("../../../../data/dictionaries.txt");
/// Further into an entry stand other men's chains and dates.
const BYTES_READ: usize = 4000;

pub(super) fn book(work: &Work) -> Book {
    let is_in = |section| data::section(FILE, section).any(|id| id == work.id);
    Book {
        id: work.id.clone(),
        school: if work.tradition == Tradition::Imami { School::Imami } else { School::Sunni },
        died: work.died,
        siglum: data::rows(FILE, "sigla").find_map(|[id, mark]| (id == work.id).then_some(mark)),
        has_sigla: is_in("with sigla"),
        has_own_verdicts: is_in("own verdicts"),
        entries: Vec::new(),
        routes: Routes::default(),
    }
}

pub(super) fn entry(reference: String, headings: &[String], text: &str) -> Entry {
    let text = text[..text.floor_char_boundary(BYTES_READ)].to_owned();
    Entry { reference, heading: headings.join(" "), text }
}

/// Whether the people change when this work comes or goes.
pub(super) fn is_dictionary(work: &Work) -> bool {
    work.kind == Kind::Rijal
}

/// A small change keeps the `earlier` register, whose people are the same.
pub(super) fn write(
    mut books: Vec<Book>,
    earlier: Option<&Index>,
    file: &mut Writer,
) -> io::Result<()> {
    if let Some(earlier) = earlier {
        let (register, circles) = earlier.people.stored();
        file.array("register", register)?;
        return file.lists("register.circles", circles);
    }
    books.sort_by_key(|book| {
        data::section(FILE, "first").position(|id| id == book.id).unwrap_or(usize::MAX)
    });
    let (register, circles) = Register::learn(&books);
    file.array("register", &postcard::to_stdvec(&register).map_err(io::Error::other)?)?;
    let circles: Result<Vec<_>, _> = circles.iter().map(postcard::to_stdvec).collect();
    file.lists("register.circles", circles.map_err(io::Error::other)?)
}
