//! A work, its editions and its contents.

use maud::{Markup, html};
use takhrij::markup::{View, address, parts};
use takhrij::{Edition, Heading, WorkOutline};
use takhrij_messages::say;
use takhrij_text::clip::head;

use super::library;
use crate::failure::{Failure, Result};
use crate::questions::{Question, ShowWork};
use crate::web::frame::Page;
use crate::web::{Visit, controls};

/// Outermost headings on a page. A dictionary has thousands.
const PER_PAGE: usize = 300;

pub(crate) fn page(visit: &Visit, id: &str) -> Result<Page> {
    let view = &visit.view;
    let outline = ShowWork { text: id.into() }.ask(visit.books).map_err(|failure| {
        if failure.status.is_client_error() { Failure::missing(failure.cause) } else { failure }
    })?;
    let work = &outline.work;
    let branches: Vec<&[Heading]> = outline.contents.chunk_by(|_, next| next.depth > 1).collect();
    let pages = branches.len().div_ceil(PER_PAGE);
    let asked = visit.request.field("page").and_then(|page| page.parse().ok());
    let page = asked.unwrap_or(1).clamp(1, pages.max(1));
    let author = view.either(&work.author, &work.author_arabic);
    let died = view.death(work.died, work.died_about);
    let body = html! {
        div.column {
            h1 { (view.title(work)) }
            p.subtitle { @if view.language.has_arabic_script() { bdi lang="en" { (work.title) } } @else { (parts::arabic(&work.title_arabic)) } }
            p.faint { (parts::facts([author, died, parts::school(view, work.tradition), say!(view, kind[work.kind])])) }
            (parts::disputed(view, work.disputed.as_deref()))
            @if outline.held.is_empty() { p.notice { (say!(view, work_not_held)) } }
            div.actions {
                @if !outline.held.is_empty() {
                    a.button href={ "/search" (controls::query_with(&[], "work", &work.id)) } { (say!(view, search_work)) }
                }
                @if outline.more_to_add {
                    (library::button(visit, "add", &work.id, if outline.held.is_empty() { say!(view, add) } else { say!(view, add_rest) }, &view.title(work)))
                }
            }
            details open[outline.contents.is_empty()] {
                summary { (say!(view, editions)) }
                ul.rows { @for one in &work.editions { li { (edition(view, &outline, one)) } } }
            }
            @if !branches.is_empty() {
                section {
                    h2 { (say!(view, contents)) }
                    ul.contents dir="rtl" {
                        @for one in branches.iter().skip((page - 1) * PER_PAGE).take(PER_PAGE) { (branch(view, one)) }
                    }
                    (controls::pager(visit, page, pages))
                }
            } @else if !outline.held.is_empty() {
                p.faint { (say!(view, no_contents)) }
            }
        }
    };
    Ok(Page::new(view.title(work), body))
}

/// A heading and those within it.
fn branch(view: &View, headings: &[Heading]) -> Markup {
    let [first, within @ ..] = headings else { return html! {} };
    let (title, place) = (parts::arabic(&head(&first.heading, 24)), view.say(&first.place()));
    let line =
        html! { a href=(address::report(&first.reference)) { (title) } " " bdi.faint { (place) } };
    html! {
        li {
            @if within.is_empty() { p { (line) } } @else {
                details {
                    summary { (title) " " bdi.faint { (place) } }
                    ul {
                        @if within[0].reference != first.reference { li { p { (line) } } }
                        @for one in within.chunk_by(|_, next| next.depth > first.depth + 1) { (branch(view, one)) }
                    }
                }
            }
        }
    }
}

fn edition(view: &View, outline: &WorkOutline, edition: &Edition) -> Markup {
    let state = match outline.held.iter().find(|held| held.id == edition.id) {
        Some(held) if held.complete => say!(view, held),
        Some(_) => say!(view, held_in_part),
        None => say!(view, not_held),
    };
    let facts = [
        (say!(view, editor), edition.editor.as_ref()),
        (say!(view, publisher), edition.publisher.as_ref()),
        (say!(view, printed_in), edition.place.as_ref()),
        (say!(view, year), edition.year.as_ref()),
        (say!(view, lacks), edition.lacks.as_ref()),
        (say!(view, no_witness), edition.no_witness.as_ref()),
        (say!(view, licence), Some(&edition.licence)),
        (say!(view, credit), Some(&edition.credit)),
    ];
    html! {
        p { bdi { (edition.name) } " " span.status { (state) } }
        dl.pairs {
            @for (label, fact) in facts { @if let Some(fact) = fact { dt { (label) } dd { (view.note(fact)) } } }
            @for fault in outline.known_faults.get(&edition.id).into_iter().flatten() {
                dt { (say!(view, known_fault)) } dd { (view.note(fault)) }
            }
        }
    }
}
