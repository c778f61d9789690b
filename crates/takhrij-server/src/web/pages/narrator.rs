//! A narrator, in the critics' own words.

use maud::{Markup, html};
use takhrij::{Acquaintance, Narrator, Narrators, Witness};
use takhrij_messages::{Message, say};

use crate::failure::Result;
use crate::questions::{self, Question};
use crate::web::frame::{Page, Section};
use crate::web::words::Words;
use crate::web::{Visit, address, parts};

/// One man is often listed twice, under the names that two schools give him, so both should show.
const UNFOLDED: usize = 3;

pub(crate) fn page(visit: &Visit, name: &str) -> Result<Page> {
    let words = &visit.words;
    let asked = (!name.trim().is_empty())
        .then(|| questions::Narrator { text: name.into() }.ask(visit.books));
    let found = asked.as_ref().and_then(|asked| asked.as_ref().ok());
    let read = found.and_then(|found| found.name.as_deref());
    let body = html! {
        div.column {
            h1 { @match read { Some(read) => (parts::arabic(read)), None => (say!(words, menu_narrators)) } }
            @if let Some(Err(failure)) = &asked { p.notice role="alert" { (words.said(&words.say(&failure.cause))) } }
            @if let Some(found) = found { (people(words, found)) h2 { (say!(words, another_narrator)) } }
            form action="/narrator" role="search" {
                (parts::query_line(say!(words, narrator_label), if found.is_some() { "" } else { name }, say!(words, look_up)))
                p #hint .faint { (say!(words, narrator_hint)) }
            }
        }
    };
    let mut page =
        Page::new(read.map_or(say!(words, menu_narrators), Into::into), Section::Narrators, body);
    page.status = asked.and_then(Result::err).map_or(page.status, |failure| failure.status);
    Ok(page)
}

fn people(words: &Words, found: &Narrators) -> Markup {
    html! {
        p.lead { (words.said(&found.summary)) }
        @if !found.people.is_empty() { p.faint { (say!(words, narrator_caveat)) } }
        @for (at, one) in found.people.iter().enumerate() { (person(words, one, at < UNFOLDED)) }
        @if found.total > found.people.len() { p.faint { (say!(words, more_people, count = found.total - found.people.len())) } }
        @if found.report_count > 0 {
            section {
                h2 { (say!(words, in_chains)) }
                p.faint { (say!(words, chains_read, count = found.reports_read)) }
                div.halves {
                    (circle(words, say!(words, teachers), &found.teachers))
                    (circle(words, say!(words, pupils), &found.pupils))
                }
                h3 { (say!(words, earliest_reports)) }
                ul.plain { @for one in &found.reports {
                    li { a href=(address::report(&one.reference)) { bdi { (one.citation) } } }
                } }
            }
        }
    }
}

fn person(words: &Words, person: &Narrator, is_open: bool) -> Markup {
    let mut critics: Vec<Message> = person.entries.iter().map(Witness::author_name).collect();
    critics.dedup();
    let latin = person.latin.as_ref().filter(|_| !words.language.has_arabic_script());
    html! {
        details.person open[is_open] {
            summary {
                (parts::arabic(&person.name)) " "
                @if let Some(latin) = latin { bdi { (latin) } }
                span.faint { (parts::facts([say!(words, entries, count = person.entries.len()), words.say(&Message::list(critics))])) }
            }
            ul.rows { @for entry in &person.entries { li {
                p { (parts::link(words, entry)) }
                p.faint { (parts::byline(words, entry)) }
                (parts::quotation(words, &entry.arabic, 70))
            } } }
        }
    }
}

fn circle(words: &Words, title: String, people: &[Acquaintance]) -> Markup {
    html! {
        @if !people.is_empty() {
            div {
                h3 { (title) }
                ul.plain { @for one in people.iter().take(10) { li {
                    a href=(address::narrator(&one.name)) {
                        bdi { (words.either(one.latin.as_deref().unwrap_or_default(), &one.name)) }
                    }
                    " " bdi.faint { (one.reports) }
                } } }
            }
        }
    }
}
