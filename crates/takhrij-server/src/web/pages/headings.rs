//! A book's headings, each with its English.

use std::cell::Cell;

use maud::{Markup, html};
use takhrij::Heading;
use takhrij::markup::parts;
use takhrij_messages::say;
use takhrij_text::clip::head;

use crate::questions::Asker;
use crate::web::Visit;

/// Some headings are whole paragraphs.
const MOST_WORDS: usize = 24;

/// Shows the headings of one work on one page, and remembers whether any needed a gloss.
pub(super) struct Headings<'a> {
    visit: &'a Visit<'a>,
    work: &'a str,
    has_glossed: Cell<bool>,
}

impl<'a> Headings<'a> {
    pub(super) fn new(visit: &'a Visit<'a>, work: &'a str) -> Self {
        Self { visit, work, has_glossed: Cell::new(false) }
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
        let meaning = self.visit.books.library().ok()?.gloss_in(self.work, arabic).ok()??;
        Some(meaning.text).filter(|text| !text.is_empty())
    }

    /// What the page's glosses are, if those shown so far had any.
    pub(super) fn key(&self) -> Markup {
        html! { @if self.has_glossed.get() { p.faint { (say!(self.visit.view, headings_glossed)) } } }
    }

    /// For a page's title, which has no room to label a gloss.
    pub(super) fn plain(&self, heading: &Heading) -> String {
        let english = heading.english.as_deref().unwrap_or_default();
        head(&self.visit.view.either(english, &heading.heading), 12).to_string()
    }
}
