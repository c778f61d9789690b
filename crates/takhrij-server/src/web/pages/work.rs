//! A work, its editions and its contents.

use maud::{Markup, html};
use takhrij::{Edition, Heading, WorkOutline};
use takhrij_messages::{Message, msg, say};
use takhrij_text::clip::head;

use super::library;
use crate::failure::{Failure, Result};
use crate::questions::{Question, ShowWork};
use crate::web::frame::{Page, Section};
use crate::web::words::Words;
use crate::web::{Visit, address, parts};

/// Outermost headings on a page. A dictionary has thousands.
const PER_PAGE: usize = 300;

pub(crate) fn page(visit: &Visit, id: &str) -> Result<Page> {
    let words = &visit.words;
    let outline = ShowWork { text: id.into() }.ask(visit.books).map_err(|failure| {
        if failure.status.is_client_error() { Failure::missing(failure.cause) } else { failure }
    })?;
    let work = &outline.work;
    let branches: Vec<&[Heading]> = outline.contents.chunk_by(|_, next| next.depth > 1).collect();
    let pages = branches.len().div_ceil(PER_PAGE);
    let asked = visit.request.field("page").and_then(|page| page.parse().ok());
    let page = asked.unwrap_or(1).clamp(1, pages.max(1));
    let author = words.either(&work.author, &work.author_arabic);
    let died = words.death(work.died, work.died_about);
    let body = html! {
        div.column {
            h1 { (words.title(work)) }
            p.subtitle { @if words.language.has_arabic_script() { bdi lang="en" { (work.title) } } @else { (parts::arabic(&work.title_arabic)) } }
            p.faint { (parts::facts([author, died, parts::school(words, work.tradition), say!(words, kind[work.kind])])) }
            (parts::disputed(words, work.disputed.as_deref()))
            @if outline.held.is_empty() { p.notice { (say!(words, work_not_held)) } }
            div.actions {
                @if !outline.held.is_empty() {
                    a.button href={ "/search" (address::with(&[], "work", &work.id)) } { (say!(words, search_work)) }
                }
                @if outline.more_to_add {
                    (library::button(visit, "add", &work.id, if outline.held.is_empty() { say!(words, add) } else { say!(words, add_rest) }, &words.title(work)))
                }
            }
            details open[outline.contents.is_empty()] {
                summary { (say!(words, editions)) }
                ul.rows { @for one in &work.editions { li { (edition(words, &outline, one)) } } }
            }
            @if !branches.is_empty() {
                section {
                    h2 { (say!(words, contents)) }
                    ul.contents dir="rtl" {
                        @for one in branches.iter().skip((page - 1) * PER_PAGE).take(PER_PAGE) { (branch(words, one)) }
                    }
                    (parts::pager(visit, page, pages))
                }
            } @else if !outline.held.is_empty() {
                p.faint { (say!(words, no_contents)) }
            }
        }
    };
    Ok(Page::new(words.title(work), Section::Library, body))
}

/// A heading and those within it.
fn branch(words: &Words, headings: &[Heading]) -> Markup {
    let [first, within @ ..] = headings else { return html! {} };
    let place = Message::list([
        first.number.as_ref().map(|number| msg!(place_number, number)),
        first.volume.map(|volume| msg!(place_volume, volume)),
        first.page.map(|page| msg!(place_page, page)),
    ]);
    let (title, place) = (parts::arabic(&head(&first.heading, 24)), words.say(&place));
    let line =
        html! { a href=(address::report(&first.reference)) { (title) } " " bdi.faint { (place) } };
    html! {
        li {
            @if within.is_empty() { p { (line) } } @else {
                details {
                    summary { (title) " " bdi.faint { (place) } }
                    ul {
                        @if within[0].reference != first.reference { li { p { (line) } } }
                        @for one in within.chunk_by(|_, next| next.depth > first.depth + 1) { (branch(words, one)) }
                    }
                }
            }
        }
    }
}

fn edition(words: &Words, outline: &WorkOutline, edition: &Edition) -> Markup {
    let state = match outline.held.iter().find(|held| held.id == edition.id) {
        Some(held) if held.complete => say!(words, held),
        Some(_) => say!(words, held_in_part),
        None => say!(words, not_held),
    };
    let facts = [
        (say!(words, editor), edition.editor.as_ref()),
        (say!(words, publisher), edition.publisher.as_ref()),
        (say!(words, printed_in), edition.place.as_ref()),
        (say!(words, year), edition.year.as_ref()),
        (say!(words, lacks), edition.lacks.as_ref()),
        (say!(words, no_witness), edition.no_witness.as_ref()),
        (say!(words, licence), Some(&edition.licence)),
        (say!(words, credit), Some(&edition.credit)),
    ];
    html! {
        p { bdi { (edition.name) } " " span.status { (state) } }
        dl.pairs {
            @for (label, fact) in facts { @if let Some(fact) = fact { dt { (label) } dd { (words.note(fact)) } } }
            @for fault in outline.known_faults.get(&edition.id).into_iter().flatten() {
                dt { (say!(words, known_fault)) } dd { (words.note(fault)) }
            }
        }
    }
}
