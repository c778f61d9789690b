//! A book's headings, each with its English.

use std::cell::Cell;

use maud::{Markup, html};
use takhrij::Heading;
use takhrij::markup::parts;
use takhrij_messages::say;
use takhrij_text::clip::head;
use takhrij_text::token::{self, Script};

use crate::questions::Asker;
use crate::web::Visit;

/// Some headings are whole paragraphs.
const MOST_WORDS: usize = 24;

/// Shows the headings of one work on one page, and remembers what must be said of them.
pub(super) struct Headings<'a> {
    visit: &'a Visit<'a>,
    work: &'a str,
    has_glossed: Cell<bool>,
    has_only_english: Cell<bool>,
}

impl<'a> Headings<'a> {
    pub(super) fn new(visit: &'a Visit<'a>, work: &'a str) -> Self {
        Self { visit, work, has_glossed: Cell::new(false), has_only_english: Cell::new(false) }
    }

    /// In a line of a list.
    pub(super) fn short(&self, heading: &Heading) -> Markup {
        self.shown(heading, MOST_WORDS)
    }

    pub(super) fn whole(&self, heading: &Heading) -> Markup {
        self.shown(heading, usize::MAX)
    }

    fn shown(&self, heading: &Heading, most: usize) -> Markup {
        let own = head(&heading.heading, most);
        if !heading.is_arabic() {
            self.has_only_english.set(true);
            return html! { span.heading { bdi lang="en" { (own) } } };
        }
        let wanted = self.visit.view.wants_meanings();
        let english = heading.english.as_deref().filter(|_| wanted);
        let gloss = (wanted && english.is_none()).then(|| self.gloss(&own)).flatten();
        self.has_glossed.set(self.has_glossed.get() || gloss.is_some());
        html! {
            span.heading {
                @if let Some(english) = english { bdi lang="en" { (head(english, most.saturating_mul(2))) } " " }
                @if let Some(gloss) = gloss { bdi.glossed lang="en" { "≈ " (gloss) } " " }
                (parts::arabic(&own))
            }
        }
    }

    /// A heading is of use without one, so a gloss that fails is left out.
    fn gloss(&self, arabic: &str) -> Option<String> {
        // In a report these words are a door and a letter, and so the gloss would have them.
        let words = token::words(arabic);
        let first = words.iter().find(|word| word.script == Script::Arabic)?;
        let kind = match &*first.folded {
            "باب" | "الباب" => Some("chapter"),
            "ابواب" => Some("chapters"),
            "كتاب" => Some("book"),
            "فصل" | "الفصل" => Some("section"),
            _ => None,
        };
        let rest = &arabic[kind.map_or(0, |_| first.span.end)..];
        let kind = kind.map(|kind| say!(self.visit.view, heading_kind[kind]));
        if !rest.contains(char::is_alphabetic) {
            return kind;
        }
        let meaning = self.visit.books.library().ok()?.gloss_in(self.work, rest).ok()??;
        let text = Some(meaning.text).filter(|text| !text.is_empty())?;
        Some(kind.map_or(text.clone(), |kind| format!("{kind}: {text}")))
    }

    /// What the reader should know of those shown so far.
    pub(super) fn key(&self) -> Markup {
        let view = &self.visit.view;
        html! {
            @if self.has_glossed.get() { p.faint { (say!(view, headings_glossed)) } }
            @if self.has_only_english.get() && !view.wants_meanings() { p.faint { (say!(view, headings_english)) } }
        }
    }

    /// For a page's title, which has no room to label a gloss.
    pub(super) fn plain(&self, heading: &Heading) -> String {
        if !heading.is_arabic() && !self.visit.view.wants_meanings() {
            return self.visit.view.say(&heading.place());
        }
        let english = heading.english.as_deref().unwrap_or_default();
        head(&self.visit.view.either(english, &heading.heading), 12).to_string()
    }
}
