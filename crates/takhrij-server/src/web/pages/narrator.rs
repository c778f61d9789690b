//! A narrator, in the critics' own words.

use maud::{Markup, html};
use takhrij::markup::{View, address, parts};
use takhrij::{Acquaintance, Appraisal, Narrator, Narrators};
use takhrij_messages::{Message, say};

use crate::failure::Result;
use crate::questions::{self, Question};
use crate::web::frame::Page;
use crate::web::{Visit, controls};

pub(crate) fn page(visit: &Visit, name: &str) -> Result<Page> {
    let view = &visit.view;
    let asked = (!name.trim().is_empty())
        .then(|| questions::Narrator { text: name.into() }.ask(visit.books));
    let found = asked.as_ref().and_then(|asked| asked.as_ref().ok());
    let read = found.and_then(|found| found.name.as_deref());
    let body = html! {
        div.column {
            h1 { @match read { Some(read) => (parts::arabic(read)), None => (say!(view, menu_narrators)) } }
            @if let Some(Err(failure)) = &asked { p.notice role="alert" { (view.said(&view.say(&failure.cause))) } }
            @if let Some(found) = found { (people(view, found)) h2 { (say!(view, another_narrator)) } }
            form action="/narrator" role="search" {
                (controls::query_line(say!(view, narrator_label), if found.is_some() { "" } else { name }, say!(view, look_up)))
                p #hint .faint { (say!(view, narrator_hint)) }
            }
        }
    };
    let title = read.map_or(say!(view, menu_narrators), Into::into);
    Ok(Page::new(title, body).telling(asked.and_then(Result::err).as_ref()))
}

fn people(view: &View, found: &Narrators) -> Markup {
    html! {
        p.lead { (view.said(&found.summary)) }
        @if !found.people.is_empty() { p.faint { (say!(view, narrator_caveat)) } }
        @for one in found.people.iter().take(1) { (person(view, one, true)) }
        @if found.report_count > 0 {
            section {
                h2 { (say!(view, in_chains)) }
                p.faint { @match found.people.first() {
                    Some(one) => (say!(view, his_chains, count = found.reports_read, name = Message::name(one.latin.as_deref().unwrap_or(&one.name), &one.name))),
                    None => (say!(view, chains_read, count = found.reports_read)),
                } }
                div.halves {
                    (circle(view, say!(view, teachers), &found.teachers))
                    (circle(view, say!(view, pupils), &found.pupils))
                }
                h3 { (say!(view, earliest_reports)) }
                ul.plain { @for one in &found.reports {
                    li { a href=(address::report(&one.reference)) { bdi { (one.citation) } } }
                } }
            }
        }
        @if found.people.len() > 1 {
            section {
                h2 { (say!(view, namesakes)) }
                @for one in &found.people[1..] { (person(view, one, false)) }
                @if found.total > found.people.len() { p.faint { (say!(view, more_people, count = found.total - found.people.len())) } }
            }
        }
    }
}

/// Each critic's verdict, which leads to his entry.
pub(super) fn judgments(view: &View, all: &[Appraisal]) -> Markup {
    html! {
        @for own in all {
            span.appraisal {
                a href=(address::report(&own.reference)) { bdi { (own.by) } } ": " (parts::arabic(&own.words))
                @if let Some(meaning) = &own.meaning { " " span.faint { "(" (view.said(meaning)) ")" } }
            }
        }
    }
}

fn person(view: &View, person: &Narrator, is_open: bool) -> Markup {
    let latin = person.latin.as_ref().filter(|_| !view.language.has_arabic_script());
    html! {
        details.person open[is_open] {
            summary {
                (parts::arabic(&person.name)) " "
                @if let Some(latin) = latin { bdi { (latin) } }
                span.faint { (parts::facts([view.say(&person.facts()), say!(view, entries, count = person.entries.len()), say!(view, person_reports, count = person.report_count)])) }
            }
            p { (judgments(view, &person.judgments)) }
            @if !is_open { p { a href=(address::narrator(&person.id)) { (say!(view, in_chains)) } } }
            ul.rows { @for entry in &person.entries { li {
                p { (parts::link(view, entry)) }
                p.faint { (parts::byline(view, entry)) }
                (parts::quotation(view, &entry.arabic, 70))
            } } }
        }
    }
}

fn circle(view: &View, title: String, people: &[Acquaintance]) -> Markup {
    html! {
        @if !people.is_empty() {
            div {
                h3 { (title) }
                ul.plain { @for one in people.iter().take(10) { li {
                    a href=(address::narrator(one.id.as_ref().unwrap_or(&one.name))) {
                        bdi { (view.either(one.latin.as_deref().unwrap_or_default(), &one.name)) }
                    }
                    " " bdi.faint { (one.reports) }
                } } }
            }
        }
    }
}
