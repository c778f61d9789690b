//! The page of a paste's answer.

use axum::response::Response;
use maud::html;
use takhrij::markup::{self, address};
use takhrij::{Trace, Verdict};
use takhrij_messages::{Locale, msg, say};
use takhrij_text::input::repair;

use super::home;
use crate::failure::Result;
use crate::http::download;
use crate::questions::{self, Question};
use crate::shelf::Books;
use crate::web::frame::Page;
use crate::web::{Visit, controls};

/// The answer, and the repaired text that its offsets are in.
fn trace(books: &Books, text: &str) -> Result<(Trace, String)> {
    let mut trace = questions::Trace { text: text.into(), ..Default::default() }.ask(books)?;
    let readable = repair(text)?;
    trace.notices.extend(readable.repairs.iter().map(|one| books.locale.say(&one.message())));
    Ok((trace, readable.text))
}

pub(crate) fn saved(visit: &Visit) -> Result<Response> {
    let typed = visit.request.field("text").unwrap_or_default();
    if visit.request.field("format") == Some("md") {
        let (trace, paste) = trace(&visit.books_for_data(), typed)?;
        return Ok(download("takhrij.md", trace.to_markdown(&paste)));
    }
    let (trace, paste) = trace(visit.books, typed)?;
    Ok(download("takhrij.html", trace.to_html_in(visit.view.language, &paste)))
}

pub(crate) fn page(visit: &Visit) -> Page {
    let (view, typed) = (&visit.view, visit.request.field("text").unwrap_or_default());
    let (trace, paste) = match trace(visit.books, typed) {
        Ok(traced) => traced,
        Err(failure) => return home::page(visit, typed, Some(&failure)),
    };
    let source = trace.matches.first().filter(|_| trace.verdict == Verdict::Found);
    let source = source.map(|first| &first.witness);
    let untranslated = trace.shown().filter(|found| {
        source.is_some()
            && trace.quotations.is_empty()
            && view.wants_meanings()
            && found.witness.translation("en").is_none()
    });
    let actions = html! {
        (markup::parts::incomplete(view, visit.books.incomplete()))
        form.actions method="post" action="/save" {
            button type="button" data-link=(typed) data-copy hidden { (say!(view, copy_link)) }
            input type="hidden" name="text" value=(typed);
            button name="format" value="html" { (say!(view, save)) }
            @if let Some(source) = source { (controls::copy_buttons(view, source)) }
            @if let Some(source) = source.filter(|_| trace.family.is_some()) {
                a.button href=(address::family(&source.reference, "/chains")) { (say!(view, see_chains)) }
            }
        }
        @if let Some(found) = untranslated { (controls::translate_button(visit, &found.witness.reference, Some(found.matched))) }
    };
    let closing = html! {
        @if let Some(source) = source { (controls::citation_styles(visit, source)) }
        section.again { h2 { (say!(view, trace_again)) } (home::form(view, typed, true)) }
    };
    let body = markup::trace::answer(view, &trace, &paste, &actions, &closing);
    // A title goes into the browser's history, so it names the book and has no word of the paste.
    let title = source.map_or(msg!(answer), |source| msg!(answer_from, place = source.citation()));
    Page::new(Locale::file(view.language).say(&title), body)
}
