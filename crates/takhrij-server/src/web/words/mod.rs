//! The interface's words, from `data/en.toml` and `data/ar.toml`.

mod sentences;

use std::collections::HashMap;
use std::sync::LazyLock;

use maud::{Markup, html};
use serde::Deserialize;
use takhrij::{Witness, Work};
use takhrij_messages::{Language, Locale, Message, msg, pieces, say};

use super::address;
use crate::shelf::Books;

#[derive(Default, Deserialize)]
#[serde(default)]
struct Strings {
    /// The library's English sentences, and this language's form of each.
    sentences: HashMap<String, String>,
    /// What replaces the pieces of a citation, in order.
    citations: Vec<(String, String)>,
}

/// A test parses the same files strictly, so the default is never shipped.
static STRINGS: LazyLock<[Strings; 2]> = LazyLock::new(|| {
    [include_str!("../../../data/en.toml"), include_str!("../../../data/ar.toml")]
        .map(|file| toml::from_str(file).unwrap_or_default())
});

fn strings(language: Language) -> &'static Strings {
    &STRINGS[language as usize]
}

pub(super) struct Words<'a> {
    pub(super) language: Language,
    /// The works held, then the catalog's. They have the Arabic of titles and authors.
    works: [&'a [Work]; 2],
}

impl<'a> Words<'a> {
    pub(super) fn new(language: Language, books: Option<&'a Books>) -> Self {
        let held = books.and_then(|books| books.open.as_ref()).map(|library| library.works());
        let known = books.map(|books| books.librarian.catalog().works());
        Self { language, works: [held, known].map(Option::unwrap_or_default) }
    }

    pub(super) fn say(&self, message: &Message) -> String {
        Locale::page(self.language).say(message)
    }

    pub(super) fn direction(&self) -> &'static str {
        if self.language.has_arabic_script() { "rtl" } else { "ltr" }
    }

    /// Worded text with its links.
    pub(super) fn linked(&self, text: &str) -> Markup {
        html! {
            @for (label, target) in pieces(text) {
                @match target { Some((kind, name)) => a href=(address::of(kind, name)) { (label) }, None => (label) }
            }
        }
    }

    /// English from a data file, in this language where it has been translated.
    pub(super) fn note(&self, english: &str) -> Markup {
        html! { bdi { (self.language.note(english).unwrap_or(english)) } }
    }

    /// Sentences of the library's own, in this language where they are known.
    pub(super) fn said(&self, english: &str) -> Markup {
        let local = |value: &str| self.local(value);
        // An audit says of a quotation what a trace says of a paste.
        let of_paste = || {
            let english =
                english.replace("he quotation", "he paste").replace("The text", "The paste");
            sentences::translate(&english, self.language, &local)
                .filter(|_| self.language != Language::English)
        };
        let (text, language) =
            match sentences::translate(english, self.language, &local).or_else(of_paste) {
                Some(text) => (text, self.language),
                None => (sentences::finished(english), Language::English),
            };
        let foreign = (language != self.language).then_some(language);
        html! {
            span lang=[foreign.map(Language::code)] dir=[foreign.map(|_| "ltr")] {
                @for (at, piece) in text.split('`').enumerate() {
                    @if at % 2 == 0 { (piece) } @else { (self.command(piece)) }
                }
            }
        }
    }

    /// Where a sentence names a command, the page that does the same.
    fn command(&self, command: &str) -> Markup {
        let words: Vec<&str> = command.split(' ').collect();
        let work = words.last().and_then(|id| self.work(id));
        let (address, label): (String, String) = match (&words[..], work) {
            (["takhrij", "library", "add" | "show", _], Some(work)) => {
                (address::work(&work.id), self.title(work).into())
            }
            (["takhrij", "library", "add" | "list", ..], _) => {
                ("/library".into(), say!(self, menu_library))
            }
            (["takhrij", "trace"], _) => ("/".into(), say!(self, menu_trace)),
            (["takhrij", "search"], _) => ("/search".into(), say!(self, menu_search)),
            _ => return html! { code dir="ltr" { (command) } },
        };
        html! { a href=(address) { (label) } }
    }

    pub(super) fn work(&self, id: &str) -> Option<&'a Work> {
        self.works.into_iter().flatten().find(|work| work.id == id)
    }

    /// One of a name's two forms. Either may be empty.
    pub(super) fn either<'b>(&self, latin: &'b str, arabic: &'b str) -> &'b str {
        let (own, other) =
            if self.language.has_arabic_script() { (arabic, latin) } else { (latin, arabic) };
        if own.is_empty() { other } else { own }
    }

    pub(super) fn title<'b>(&self, work: &'b Work) -> &'b str {
        self.either(&work.title, &work.title_arabic)
    }

    /// A citation, a title, an author or a place, as this language writes it.
    pub(super) fn local(&self, english: &str) -> String {
        let pieces = &strings(self.language).citations;
        if pieces.is_empty() {
            return english.to_owned();
        }
        let works = || self.works.into_iter().flatten();
        let names = works().flat_map(|work| {
            [
                (&work.title, &work.title_arabic, Some(work)),
                (&work.author, &work.author_arabic, None),
            ]
        });
        let opens = |name: &str| {
            english.strip_prefix(name).is_some_and(|rest| {
                rest.is_empty() || rest.starts_with(',') || !rest.contains(char::is_alphabetic)
            })
        };
        let known = names.filter(|name| !name.0.is_empty() && !name.1.is_empty() && opens(name.0));
        let (name, rest) = match known.max_by_key(|name| name.0.len()) {
            // Two books may share an Arabic title, where their Latin ones name the authors.
            Some((latin, arabic, Some(work)))
                if works().any(|other| other.title_arabic == *arabic && other.title != *latin) =>
            {
                (format!("{arabic} ({})", work.author_arabic), &english[latin.len()..])
            }
            Some((latin, arabic, _)) => (arabic.clone(), &english[latin.len()..]),
            None => (String::new(), english),
        };
        name + &pieces.iter().fold(rest.to_owned(), |rest, (a, b)| rest.replace(a, b))
    }

    pub(super) fn citation(&self, witness: &Witness) -> String {
        self.local(&witness.short_citation())
    }

    /// `d. 256 AH`.
    pub(super) fn death(&self, died: Option<u32>, about: bool) -> String {
        self.say(&died.map(|year| msg!(died, about, year)).into())
    }

    pub(super) fn size(&self, bytes: u64) -> String {
        let megabytes = (bytes as f64 / 1e6).max(0.1);
        let digits = usize::from(megabytes < 10.0);
        say!(self, megabytes, size = format!("{megabytes:.digits$}"))
    }
}

#[cfg(test)]
mod tests;
