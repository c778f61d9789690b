//! Whom markup is made for, and how messages are put into it.

use std::sync::Arc;

use maud::{Markup, html};
use takhrij_corpus::catalog::Work;
use takhrij_messages::{Language, Locale, Message, msg, pieces, say};

use super::address;
use crate::storage::index::Index;

/// The reader's language, and whether he reads a page of the app or a saved file.
#[derive(Clone)]
pub struct View {
    pub language: Language,
    /// A saved file has no links to the app, and nothing that needs a script or a server.
    pub(super) is_saved: bool,
    /// The number of the quotation that is being shown, where a page has several.
    pub(super) quotation: Option<usize>,
    /// What glosses the Arabic that an answer has no meanings for.
    pub(super) index: Option<Arc<Index>>,
}

impl View {
    pub fn page(language: Language) -> Self {
        Self { language, is_saved: false, quotation: None, index: None }
    }

    pub(crate) fn glossed_by(index: Index, language: Language) -> Self {
        Self { index: Some(Arc::new(index)), ..Self::page(language) }
    }

    /// The view of one of several quotations.
    pub(super) fn of_quotation(&self, number: usize) -> Self {
        Self { quotation: Some(number), ..self.clone() }
    }

    /// The heading of a section of an answer, which is one level down under a quotation's own.
    pub(super) fn heading(&self, title: String) -> Markup {
        html! { @if self.quotation.is_some() { h3 { (title) } } @else { h2 { (title) } } }
    }

    /// An element's id, which each quotation of a page has for itself.
    pub(super) fn id(&self, name: &str) -> String {
        self.quotation.map_or(name.into(), |number| format!("{name}-{number}"))
    }

    /// The `address` of a page, unless there is no app to have it.
    pub(super) fn href(&self, address: String) -> Option<String> {
        (!self.is_saved).then_some(address)
    }

    pub fn say(&self, message: &Message) -> String {
        Locale::page(self.language).say(message)
    }

    pub fn direction(&self) -> &'static str {
        if self.language.has_arabic_script() { "rtl" } else { "ltr" }
    }

    /// Worded text with its links.
    pub fn linked(&self, text: &str) -> Markup {
        html! {
            @for (label, target) in pieces(text) {
                @let label = label.replace(char::is_control, " ");
                @match target { Some((kind, name)) => a href=[self.href(address::of(kind, name))] { (label) }, None => (label) }
            }
        }
    }

    /// Worded text as a sentence. Errors are worded to follow "error:", and here they stand alone.
    pub fn said(&self, text: &str) -> Markup {
        let mut sentence = text.to_owned();
        if let Some(first) = sentence
            .get_mut(..1)
            .filter(|_| !text.starts_with("al-") && !text.starts_with("takhrij"))
        {
            first.make_ascii_uppercase();
        }
        sentence.extend((!text.ends_with(['.', '?', '!'])).then_some('.'));
        self.linked(&sentence)
    }

    /// English from a data file, in this language where it has been translated.
    pub fn note(&self, english: &str) -> Markup {
        html! { bdi { (self.language.note_in_parts(english).as_deref().unwrap_or(english)) } }
    }

    /// One of a name's two forms. Either may be empty.
    pub fn either(&self, latin: &str, arabic: &str) -> String {
        Locale::file(self.language).say(&Message::name(latin, arabic))
    }

    pub fn title(&self, work: &Work) -> String {
        self.either(&work.title, &work.title_arabic)
    }

    /// `d. 256 AH`.
    pub fn death(&self, died: Option<u32>, about: bool) -> String {
        self.say(&died.map(|year| msg!(died, about, year)).into())
    }

    pub fn size(&self, bytes: u64) -> String {
        let megabytes = (bytes as f64 / 1e6).max(0.1);
        let digits = usize::from(megabytes < 10.0);
        say!(self, megabytes, size = format!("{megabytes:.digits$}"))
    }
}
