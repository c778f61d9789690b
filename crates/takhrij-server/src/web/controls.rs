//! Buttons, fields and links that only a page of the app has.

use maud::{Markup, html};
use takhrij::markup::View;
use takhrij::{CitationStyle, Span, Witness};
use takhrij_messages::{Locale, say};

use super::Visit;
use crate::failure::Failure;

/// Why the form below it got no answer.
pub(super) fn alert(view: &View, failure: Option<&Failure>) -> Markup {
    html! { @if let Some(failure) = failure { p.notice role="alert" { (view.said(&view.say(&failure.cause))) } } }
}

/// The height of a box that has this `text`.
pub(super) fn rows(text: &str) -> usize {
    text.lines().map(|line| 1 + line.chars().count() / 70).sum::<usize>().clamp(5, 12)
}

/// The same page, with one value of its query string changed.
pub(super) fn query_with(query: &[(String, String)], name: &str, value: &str) -> String {
    let kept = query.iter().filter(|pair| pair.0 != name && !pair.1.is_empty());
    let mut query = form_urlencoded::Serializer::new(String::new());
    format!("?{}", query.extend_pairs(kept).append_pair(name, value).finish())
}

const STYLES: [CitationStyle; 5] = [
    CitationStyle::Short,
    CitationStyle::Chicago,
    CitationStyle::Bibtex,
    CitationStyle::Ris,
    CitationStyle::CslJson,
];

/// A button that shows only where a script can make it work.
pub(super) fn copy(label: String, text: &str) -> Markup {
    html! { button type="button" data-copy=(text) hidden { (label) } }
}

pub(super) fn copy_buttons(view: &View, witness: &Witness) -> Markup {
    html! {
        (copy(say!(view, copy_text), &witness.arabic))
        (copy(say!(view, copy_citation), &Locale::file(view.language).say(&witness.citation())))
    }
}

pub(super) fn citation_styles(Visit { view, books, .. }: &Visit, witness: &Witness) -> Markup {
    html! {
        @if let Some(library) = &books.open {
            details.styles {
                summary { (say!(view, citation_styles)) }
                @for style in STYLES {
                    @let citation = library.export([witness], style);
                    div {
                        p.label { (say!(view, style[style])) }
                        pre dir="ltr" { (citation.trim_end()) }
                        (copy(say!(view, copy), citation.trim_end()))
                    }
                }
            }
        }
    }
}

/// Has the user's model translate a report, or a `span` of its text. Empty where no model is set.
/// It is a form, so it cannot stand inside another form or inside a paragraph.
pub(super) fn translate_button(visit: &Visit, reference: &str, span: Option<Span>) -> Markup {
    let button = html! { button { (say!(visit.view, model_translate)) } };
    html! {
        @if visit.books.librarian.translator().is_some() {
            (translate_form(&visit.view, reference, span, &button))
        }
    }
}

/// By POST, so that no link, and no browser that reads ahead, can set a model to work.
pub(super) fn translate_form(
    view: &View,
    reference: &str,
    span: Option<Span>,
    controls: &Markup,
) -> Markup {
    html! {
        form.translate method="post" action="/translate"
            data-working=(say!(view, model_working)) data-failed=(say!(view, model_no_server)) {
            input type="hidden" name="ref" value=(reference);
            @if let Some([start, end]) = span {
                input type="hidden" name="start" value=(start);
                input type="hidden" name="end" value=(end);
            }
            (controls)
        }
    }
}

pub(super) fn pager(visit: &Visit, page: usize, pages: usize) -> Markup {
    named_pager(visit, say!(visit.view, pages), page, pages)
}

/// For above a list that has a [`pager`] below. Two of one name could not be told apart by ear.
pub(super) fn top_pager(visit: &Visit, page: usize, pages: usize) -> Markup {
    named_pager(visit, say!(visit.view, pages_above), page, pages)
}

fn named_pager(
    Visit { view, request, .. }: &Visit,
    name: String,
    page: usize,
    pages: usize,
) -> Markup {
    let to = |page: usize| query_with(&request.query, "page", &page.to_string());
    html! {
        @if pages > 1 {
            nav.pager aria-label=(name) {
                span { @if page > 1 { a rel="prev" href=(to((page - 1).min(pages))) { (say!(view, previous)) } } }
                span.faint { (say!(view, page_of, page, pages)) }
                span { @if page < pages { a rel="next" href=(to(page + 1)) { (say!(view, next)) } } }
            }
        }
    }
}

/// A field and its button, on one line.
pub(super) fn query_line(label: String, value: &str, button: String) -> Markup {
    html! {
        div.line {
            input type="search" name="q" value=(value) dir="auto" aria-label=(label) aria-describedby="hint" required;
            button.primary { (button) }
        }
    }
}
