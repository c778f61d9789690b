//! A work, read a chapter at a time.

use maud::{Markup, html};
use takhrij::markup::{View, address, parts};
use takhrij::{Chapter, Heading, Kind, Role, Witness};
use takhrij_messages::{Locale, Message, msg, say};

use super::headings::Headings;
use super::{passages, reading};
use crate::failure::Result;
use crate::questions::Asker;
use crate::web::Visit;
use crate::web::frame::Page;

/// The page that has this report. With `#here` after it, it opens at the report.
pub(super) fn address(reference: &str) -> String {
    address::report(reference).replacen("/report", "/read", 1)
}

pub(crate) fn page(visit: &Visit, place: &str) -> Result<Page> {
    let (view, books) = (&visit.view, visit.books);
    let chapter = books.library()?.chapter(place, books.catalog()?);
    let chapter = chapter.map_err(|error| reading::missing(error.into()))?;
    let Chapter { work, passages, part, parts: pages, .. } = &chapter;
    let headings = Headings::new(visit, &work.id);
    let (own, outer) = chapter.headings.split_last().unzip();
    let editions = || passages.iter().map(|one| &one.edition);
    let edition = editions().max_by_key(|own| editions().filter(|other| other == own).count());
    let has_translation = |one: &Witness| one.translation(view.language.code()).is_some();
    let is_untranslated = view.wants_meanings() && !passages.iter().any(has_translation);
    let (top, bottom) = (
        turning(visit, &chapter, None, say!(view, turn_page)),
        turning(visit, &chapter, Some(&headings), say!(view, turn_page_again)),
    );
    let body = html! {
        article.column.chapter {
            nav.above aria-label=(say!(view, chapter)) {
                a href=(address::work(&work.id)) { (view.title(work)) }
                @for heading in outer.unwrap_or_default() {
                    a href=(reading::within(&work.id, heading)) { (headings.short(heading)) }
                }
            }
            h1 { @match own { Some(own) => (headings.whole(own)), None => (view.title(work)) } }
            (headings.key())
            @if *pages > 1 { p.faint { (say!(view, page_of, page = *part, pages = *pages)) } }
            (top)
            @if matches!(work.kind, Kind::Fabrications | Kind::Popular) { p.notice { (say!(view, critics_book)) } }
            @if is_untranslated { p.faint { (say!(view, page_untranslated)) } }
            ol.passages { @for (at, witness) in passages.iter().enumerate() {
                li id=[(chapter.asked == Some(at)).then_some("here")] {
                    p.place {
                        a href=(address::report(&witness.reference)) { bdi { (label(view, witness)) } }
                        @if Some(&witness.edition) != edition { " " span.faint { (from(view, &witness.edition)) } }
                    }
                    (passages::text(visit, witness)?)
                }
            } }
            (bottom)
            @if let Some(edition) = edition { p.faint { (from(view, edition)) } }
            (parts::disputed(view, work.disputed.as_deref()))
        }
    };
    let page = msg!(page_of, page = *part, pages = *pages).when(*pages > 1);
    // Many chapters of one book have the same heading, or none.
    let place = passages.first().map(Witness::place_message).unwrap_or_default();
    let place = Locale::file(view.language).say(&Message::list([place, page]));
    let title = [
        own.filter(|own| own.is_arabic() || view.wants_meanings())
            .map(|own| headings.plain(own))
            .unwrap_or_default(),
        view.title(work),
        place,
    ];
    Ok(Page::new(Vec::from_iter(title.into_iter().filter(|it| !it.is_empty())).join(" · "), body))
}

fn from(view: &View, edition: &str) -> String {
    say!(view, text_from, edition = Message::note(edition))
}

/// Its place, without the chapter that the page is headed by.
fn label(view: &View, witness: &Witness) -> String {
    let mut here = witness.clone();
    here.section = None;
    let role = msg!(role[witness.role]).when(witness.role == Role::Prose);
    match Message::list([here.place_message(), role]) {
        Message::Nothing => say!(view, own_page),
        place => view.say(&place),
    }
}

/// The links to the pages on either side. With `headings`, they name a chapter that they lead to.
fn turning(visit: &Visit, chapter: &Chapter, headings: Option<&Headings>, name: String) -> Markup {
    let view = &visit.view;
    let link = |to: &Option<Heading>, rel: &str, label: String, leaves: bool| {
        html! {
            span { @if let Some(to) = to {
                a.button rel=(rel) href=(address(&to.reference)) { (label) }
                @if let Some(headings) = headings.filter(|_| leaves && !to.heading.is_empty()) {
                    (headings.short(to))
                }
            } }
        }
    };
    html! {
        nav.turning aria-label=(name) {
            (link(&chapter.previous, "prev", say!(view, previous), chapter.part == 1))
            a href=(address::work(&chapter.work.id)) { (say!(view, contents)) }
            (link(&chapter.next, "next", say!(view, next), chapter.part == chapter.parts))
        }
    }
}
