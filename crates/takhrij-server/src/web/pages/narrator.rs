//! A narrator, in the critics' own words.

use maud::{Markup, html};
use takhrij::markup::{View, address, meaning, parts};
use takhrij::{Acquaintance, Appraisal, Narrator, Narrators};
use takhrij_messages::{Locale, Message, say};

use crate::failure::Result;
use crate::questions::{self, Question};
use crate::web::frame::Page;
use crate::web::{Visit, controls};

pub(crate) fn page(visit: &Visit, name: &str) -> Result<Page> {
    let view = &visit.view;
    let asked = (!name.trim().is_empty())
        .then(|| questions::Narrator { text: name.into() }.ask(visit.books));
    let found = asked.as_ref().and_then(|asked| asked.as_ref().ok());
    // A chain's link by a name alone is to a man who is not identified, so no namesake may stand in
    // for him. Such links are in Arabic, and an id is not.
    let is_id = name.contains('@');
    let meant = found.and_then(|found| found.people.first());
    let meant = meant.filter(|_| name.contains(|c: char| c.is_ascii_alphabetic()));
    let read = found.and_then(|found| found.name.as_deref());
    let body = html! {
        div.column {
            @match (meant, read) {
                (Some(person), _) => h1 {
                    (own_name(view, person))
                    @if latin(view, person).is_some() { " " span.subtitle { (parts::arabic(&person.name)) } }
                },
                (None, Some(read)) => h1 { (parts::arabic(read)) },
                (None, None) => h1 { (say!(view, menu_narrators)) },
            }
            @if let Some(Err(failure)) = &asked { p.notice role="alert" { (view.said(&view.say(&failure.cause))) } }
            @if let Some(found) = found {
                @match meant {
                    Some(person) => (card(view, person, found, is_id)),
                    None => (bearers(view, found)),
                }
                h2 { (say!(view, another_narrator)) }
            }
            form action="/narrator" role="search" {
                (controls::query_line(say!(view, narrator_label), if found.is_some() { "" } else { name }, say!(view, look_up)))
                p #hint .faint { (say!(view, narrator_hint)) }
            }
        }
    };
    let title = match (meant, read) {
        (Some(person), _) => latin(view, person).unwrap_or(&person.name).to_owned(),
        (None, Some(name)) => say!(Locale::file(view.language), narrators_named, name),
        (None, None) => say!(view, menu_narrators),
    };
    Ok(Page::new(title, body).telling(asked.and_then(Result::err).as_ref()))
}

fn latin<'a>(view: &View, person: &'a Narrator) -> Option<&'a str> {
    person.latin.as_deref().filter(|_| !view.language.has_arabic_script())
}

fn own_name(view: &View, person: &Narrator) -> Markup {
    html! { @match latin(view, person) { Some(latin) => bdi { (latin) }, None => (parts::arabic(&person.name)) } }
}

fn facts(view: &View, person: &Narrator) -> Markup {
    let entries = say!(view, entries, count = person.entries.len());
    let reports = say!(view, person_reports, count = person.report_count);
    parts::facts([view.say(&person.facts()), entries, reports])
}

/// All that is known of one person.
fn card(view: &View, person: &Narrator, found: &Narrators, is_id: bool) -> Markup {
    let name = Message::name(person.latin.as_deref().unwrap_or(&person.name), &person.name);
    html! {
        p.faint { (facts(view, person)) }
        @if !person.judgments.is_empty() { p.sheet.verdicts { (judgments(view, &person.judgments)) } }
        @if !is_id && found.total > 1 { p { a href="#namesakes" { (say!(view, likeliest_of, count = found.total)) } } }
        p.faint { (say!(view, narrator_caveat)) }
        (chains(view, found, say!(view, his_chains, count = found.reports_read, name)))
        @if !person.entries.is_empty() {
            section {
                h2 { (say!(view, his_entries)) }
                ul.rows { @for entry in &person.entries { li {
                    p { (parts::link(view, entry)) }
                    p.faint { (parts::byline(view, entry)) }
                    (meaning::entry(view, &entry.arabic, 70))
                } } }
            }
        }
        @if found.people.len() > 1 {
            section #namesakes { h2 { (say!(view, namesakes)) } (listed(view, found, 1)) }
        }
    }
}

/// Those who bear a name, or what the chains have of a name that no dictionary has.
fn bearers(view: &View, found: &Narrators) -> Markup {
    html! {
        p.lead { (view.said(&found.summary)) }
        @if found.people.is_empty() {
            (chains(view, found, say!(view, chains_read, count = found.reports_read)))
        } @else {
            p.faint { (say!(view, name_alone)) }
            (listed(view, found, 0))
        }
    }
}

fn listed(view: &View, found: &Narrators, from: usize) -> Markup {
    html! {
        ul.rows { @for person in &found.people[from..] { li.person {
            p.citation { a href=(address::narrator(&person.id)) { (own_name(view, person)) } }
            @if latin(view, person).is_some() { p { (parts::arabic(&person.name)) } }
            p.faint { (facts(view, person)) }
        } } }
        @if found.total > found.people.len() { p.faint { (say!(view, more_people, count = found.total - found.people.len())) } }
    }
}

/// `counted` says which reports the numbers are from.
fn chains(view: &View, found: &Narrators, counted: String) -> Markup {
    html! {
        @if found.report_count > 0 {
            section {
                h2 { (say!(view, in_chains)) }
                p.faint { (counted) }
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
                    @if one.id.is_none() { " " span.status { (say!(view, only_a_name)) } }
                } } }
            }
        }
    }
}
