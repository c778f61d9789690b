//! The interface's words, from `data/en.toml` and `data/ar.toml`.

mod sentences;

use std::collections::HashMap;
use std::sync::LazyLock;

use maud::{Markup, Render, html};
use serde::{Deserialize, Serialize};
use takhrij::{Witness, Work};

use super::address;
use crate::shelf::Books;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Language {
    English,
    Arabic,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Strings {
    text: HashMap<String, String>,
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

impl Language {
    pub(super) fn by_code(code: &str) -> Option<Self> {
        [Self::English, Self::Arabic].into_iter().find(|language| language.code() == code)
    }

    pub(super) fn code(self) -> &'static str {
        self.pick("en", "ar")
    }

    pub(super) fn direction(self) -> &'static str {
        self.pick("ltr", "rtl")
    }

    pub(super) fn other(self) -> Self {
        self.pick(Self::Arabic, Self::English)
    }

    pub(super) fn pick<T>(self, english: T, arabic: T) -> T {
        if self == Self::Arabic { arabic } else { english }
    }

    fn strings(self) -> &'static Strings {
        &STRINGS[self as usize]
    }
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

    fn find(&self, key: &str) -> Option<&'static str> {
        self.language.strings().text.get(key).map(String::as_str)
    }

    pub(super) fn text(&self, key: &'static str) -> &'static str {
        self.find(key).unwrap_or(key)
    }

    /// A text with its `{}` filled in order. Each value is isolated, so its direction is its own.
    pub(super) fn fill(&self, key: &'static str, values: &[&dyn Render]) -> Markup {
        html! {
            @for (at, piece) in self.text(key).split("{}").enumerate() {
                (piece)
                @if let Some(value) = values.get(at) { bdi { (value.render()) } }
            }
        }
    }

    /// A text has two forms between bars (one, many), or four (one, two, a few, many).
    pub(super) fn count(&self, key: &'static str, number: usize) -> String {
        let forms: Vec<&str> = self.text(key).split('|').collect();
        let at = match (number, number % 100) {
            (1, _) => 0,
            (2, _) => 1,
            (0, _) | (_, 3..=10) => 2,
            _ => 3,
        };
        forms[at.min(forms.len() - 1)].replace("{}", &number.to_string())
    }

    /// The text `group-name`, where `name` is the value's in JSON. A new value shows as that name.
    pub(super) fn named(&self, group: &str, value: impl Serialize) -> String {
        let name = json_name(value);
        self.find(&format!("{group}-{name}")).map_or_else(|| name.replace('_', " "), str::to_owned)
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
            span lang=[foreign.map(Language::code)] dir=[foreign.map(Language::direction)] {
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
        let (address, label) = match (&words[..], work) {
            (["takhrij", "library", "add" | "show", _], Some(work)) => {
                (address::work(&work.id), self.title(work))
            }
            (["takhrij", "library", "add" | "list", ..], _) => {
                ("/library".into(), self.text("page-library"))
            }
            (["takhrij", "trace"], _) => ("/".into(), self.text("page-trace")),
            (["takhrij", "search"], _) => ("/search".into(), self.text("page-search")),
            _ => return html! { code dir="ltr" { (command) } },
        };
        html! { a href=(address) { (label) } }
    }

    pub(super) fn work(&self, id: &str) -> Option<&'a Work> {
        self.works.into_iter().flatten().find(|work| work.id == id)
    }

    /// One of a name's two forms. Either may be empty.
    pub(super) fn either<'b>(&self, latin: &'b str, arabic: &'b str) -> &'b str {
        let (own, other) = self.language.pick((latin, arabic), (arabic, latin));
        if own.is_empty() { other } else { own }
    }

    pub(super) fn title<'b>(&self, work: &'b Work) -> &'b str {
        self.either(&work.title, &work.title_arabic)
    }

    /// A citation, a title, an author or a place, as this language writes it.
    pub(super) fn local(&self, english: &str) -> String {
        let pieces = &self.language.strings().citations;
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
        let form = if about { self.text("died-about") } else { self.text("died") };
        died.map(|year| form.replace("{}", &year.to_string())).unwrap_or_default()
    }

    pub(super) fn size(&self, bytes: u64) -> String {
        let megabytes = (bytes as f64 / 1e6).max(0.1);
        let digits = usize::from(megabytes < 10.0);
        self.text("megabytes").replace("{}", &format!("{megabytes:.digits$}"))
    }
}

pub(super) fn json_name(value: impl Serialize) -> String {
    let name = serde_json::to_value(value).unwrap_or_default();
    name.as_str().unwrap_or("none").to_owned()
}

#[cfg(test)]
mod tests;
