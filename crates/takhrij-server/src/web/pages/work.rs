//! A work, its editions and its contents.

use maud::{Markup, html};
use takhrij::markup::{View, address, parts};
use takhrij::{Edition, Heading, WorkOutline};
use takhrij_messages::say;

use super::headings::Headings;
use super::{contents, library, read, reading};
use crate::failure::Result;
use crate::questions::{Question, ShowWork};
use crate::web::frame::Page;
use crate::web::{Visit, controls};

pub(crate) fn page(visit: &Visit, id: &str) -> Result<Page> {
    let (view, request) = (&visit.view, visit.request);
    let outline = ShowWork { text: id.into() }.ask(visit.books).map_err(reading::missing)?;
    let depth = request.field("depth").and_then(|depth| depth.parse().ok());
    let asked = request.field("within").zip(depth);
    // The other language may have other headings, and then the whole contents serve.
    let branch = asked.and_then(|(at, depth)| contents::branch_at(&outline.contents, at, depth));
    if let Some([heading, inner @ ..]) = branch {
        return Ok(part(visit, &outline, heading, inner));
    }
    let work = &outline.work;
    let author = view.either(&work.author, &work.author_arabic);
    let died = view.death(work.died, work.died_about);
    let (list, page, pages) =
        contents::list(visit, &work.id, &Headings::new(visit, &work.id), &outline.contents);
    let body = html! {
        div.column {
            h1 { (view.title(work)) }
            @if !view.language.has_arabic_script() { p.subtitle { (parts::arabic(&work.title_arabic)) } }
            p.faint { (parts::facts([author, died, parts::school(view, work.tradition), say!(view, kind[work.kind])])) }
            (parts::disputed(view, work.disputed.as_deref()))
            @if outline.held.is_empty() { p.notice { (say!(view, work_not_held)) } }
            @else if outline.start.is_none() { p.notice { (say!(view, nothing_to_read, title = view.title(work))) } }
            div.actions {
                @if let Some(start) = &outline.start {
                    a.button.start href=(read::address(start)) { (say!(view, read_work)) }
                    a.button href={ "/search" (controls::query_with(&[], "work", &work.id)) } { (say!(view, search_work)) }
                }
                @if outline.more_to_add {
                    (library::button(visit, "add", &work.id, if outline.held.is_empty() { say!(view, add) } else { say!(view, add_rest) }, &view.title(work)))
                }
            }
            details open[outline.start.is_none()] {
                summary { (say!(view, editions)) }
                ul.rows { @for one in &work.editions { li { (edition(view, &outline, one)) } } }
            }
            @if outline.start.is_some() {
                section {
                    h2 { (say!(view, contents)) }
                    @if outline.contents.is_empty() { p.faint { (say!(view, no_contents)) } }
                    @if page == 1 && !outline.landmarks.is_empty() { (contents::landmarks(view, &outline.landmarks)) }
                    @if !outline.contents.is_empty() { (list) }
                }
            }
        }
    };
    Ok(Page::new(reading::paged(view, view.title(work), page, pages), body))
}

/// The headings within one.
fn part(visit: &Visit, outline: &WorkOutline, heading: &Heading, inner: &[Heading]) -> Page {
    let (view, work) = (&visit.view, &outline.work);
    let headings = Headings::new(visit, &work.id);
    let own = headings.whole(heading);
    let (list, page, pages) = contents::list(visit, &work.id, &headings, inner);
    let body = html! {
        div.column {
            nav.above aria-label=(say!(view, chapter)) { a href=(address::work(&work.id)) { (view.title(work)) } }
            h1 { (own) }
            div.actions { a.button.start href=(read::address(&heading.reference)) { (say!(view, read_work)) } }
            @if inner.is_empty() { (headings.key()) } @else { (list) }
        }
    };
    let title = format!("{} · {}", headings.plain(heading), view.title(work));
    Page::new(reading::paged(view, title, page, pages), body)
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
        p { (view.note(&edition.name)) " " span.status { (state) } }
        dl.pairs {
            @for (label, fact) in facts { @if let Some(fact) = fact { dt { (label) } dd { (view.note(fact)) } } }
            @for fault in outline.known_faults.get(&edition.id).into_iter().flatten() {
                dt { (say!(view, known_fault)) } dd { (view.note(fault)) }
            }
        }
    }
}
