//! A saying's takhrij: its standing, its paragraph, its wordings, and its family by Companion.

use axum::response::Response;
use maud::{Markup, html};
use takhrij::markup::family::sentence;
use takhrij::markup::{View, address, meaning, parts, standing};
use takhrij::{Account, AccountRoute, CitationStyle, Footnote, Parallels};
use takhrij_messages::{Language, Message, msg, say};

use super::family::{Asked, page as family_page};
use crate::failure::{Failure, Result};
use crate::http::download;
use crate::questions::{self, Asker, Question};
use crate::web::frame::Page;
use crate::web::{Visit, controls};

/// So many accounts stand open.
const OPEN: usize = 2;

fn footnote(visit: &Visit, asked: &Asked, language: &str) -> Result<Footnote> {
    let (text, language) = (asked.reference.clone(), Some(language.to_owned()));
    questions::Footnote { text, language }.ask(visit.books)
}

pub(crate) fn page(visit: &Visit, place: &str) -> Result<Page> {
    let (view, asked) = (&visit.view, Asked::new(visit, place)?);
    let text = asked.reference.clone();
    let found =
        questions::Parallels { text, per_page: Some(1), ..Default::default() }.ask(visit.books)?;
    let Some(family) = &found.family else {
        return Ok(family_page(
            view,
            &asked,
            "/takhrij",
            &html! { p.lead { (view.said(&found.summary)) } },
        ));
    };
    let mut languages = Language::ALL;
    languages.sort_by_key(|&language| language != view.language);
    let footnotes = languages.into_iter().map(|language| footnote(visit, &asked, language.code()));
    let footnotes = footnotes.collect::<Result<Vec<_>>>()?;
    let body = html! {
        div.column {
            p.lead { (sentence(view, family)) }
            @if let Some(earliest) = &family.earliest { p { span.faint { (say!(view, earliest)) ": " } (parts::link(view, earliest)) } }
            (sayings(view, &found))
            @if let Some(own) = &found.standing { (standing::section(view, own)) }
            @if !footnotes[0].clauses.is_empty() {
                section {
                    h2 { (say!(view, footnote)) }
                    @for own in &footnotes { (paragraph(view, &asked, own)) }
                    p.faint { (view.said(&footnotes[0].summary)) }
                }
            }
            (wordings(view, &found))
            @if !found.accounts.is_empty() {
                section {
                    h2 { (say!(view, accounts)) }
                    p.faint { (say!(view, accounts_caveat)) }
                    @for (at, own) in found.accounts.iter().enumerate() { (account(view, own, at < OPEN)) }
                }
            }
        }
    };
    Ok(family_page(view, &asked, "/takhrij", &body))
}

fn paragraph(view: &View, asked: &Asked, footnote: &Footnote) -> Markup {
    let language = &footnote.language;
    let file =
        |ending: &str| address::family(&asked.reference, &format!("/takhrij-{language}.{ending}"));
    html! {
        div.source.footnote {
            p lang=(language) dir=(if language == "ar" { "rtl" } else { "ltr" }) { (footnote.text) }
            div.actions {
                (controls::copy(say!(view, copy), &footnote.text))
                @for (ending, label) in [("docx", "DOCX"), ("md", "Markdown"), ("json", "CSL-JSON")] {
                    a href=(file(ending)) { (label) }
                }
            }
        }
    }
}

fn sayings(view: &View, found: &Parallels) -> Markup {
    html! {
        @if !found.sayings.is_empty() {
            section {
                h2 { (say!(view, sayings_within)) }
                ul.rows { @for family in &found.sayings { @if let Some(saying) = &family.saying { li {
                    p { a href=(address::family(&saying.reference, "/takhrij")) { (parts::arabic(&saying.arabic)) } }
                    (meaning::of_words(view, &saying.arabic))
                    p.faint { (say!(view, saying_size, places = family.counts.same(), works = msg!(in_works, count = family.works))) }
                } } } }
            }
        }
    }
}

fn wordings(view: &View, found: &Parallels) -> Markup {
    html! {
        @for all in found.wordings.chunk_by(|a, b| a.is_same == b.is_same) {
            @let rows = |part: &[takhrij::Wording]| html! { ul.rows { @for own in part { li {
                p { (parts::arabic(&own.arabic)) }
                (meaning::of_words(view, &own.arabic))
                p.faint { (say!(view, place_count, count = own.places)) " · " a href=(address::report(&own.reference)) { bdi { (own.citation) } } }
            } } } };
            @let (first, rest) = all.split_at(all.len().min(4));
            section {
                h2 { @if all[0].is_same { (say!(view, wordings)) } @else { (say!(view, other_wordings)) } }
                (rows(first))
                @if !rest.is_empty() { details { summary { (say!(view, read_all)) } (rows(rest)) } }
            }
        }
    }
}

fn account(view: &View, account: &Account, is_open: bool) -> Markup {
    let from = account.from.clone().map(|name| msg!(account_from, name = Message::Worded(name)));
    html! {
        details.account open[is_open] {
            summary { (view.say(&from.unwrap_or(msg!(account_others)))) " " span.faint { (say!(view, place_count, count = account.places)) } }
            ul.rows { @for route in &account.routes { li {
                @let name = route.through.as_ref().map(|name| Message::name(route.latin.as_deref().unwrap_or_default(), name));
                p { (view.say(&AccountRoute::title(name, account.from.is_some()))) }
                dl.pairs { @for places in route.places.chunk_by(|a, b| a.work == b.work) {
                    dt { bdi { (places[0].title) } }
                    dd { @for (at, place) in places.iter().enumerate() {
                        @if at > 0 { (say!(view, semicolon)) }
                        a href=(address::report(&place.reference)) { bdi { @if place.place.is_empty() { (say!(view, no_place)) } @else { (place.place) } } }
                        @for own in &place.judgments { " " span.faint { "(" bdi { (own.by) } ": " (standing::words(own)) ")" } }
                    } }
                } }
            } } }
        }
    }
}

/// `name` is `takhrij-`, the code of a language, and the ending of a format.
pub(crate) fn file(visit: &Visit, place: &str, name: &str) -> Result<Response> {
    let missing = || Failure::missing(msg!(no_such_page));
    let (language, ending) =
        name.strip_prefix("takhrij-").and_then(|it| it.split_once('.')).ok_or_else(missing)?;
    let footnote = footnote(visit, &Asked::new(visit, place)?, language)?;
    let bytes = match ending {
        _ if footnote.clauses.is_empty() => return Err(missing()),
        "md" => footnote.to_markdown().into_bytes(),
        "json" => {
            visit.books.library()?.export(&footnote.sources, CitationStyle::CslJson).into_bytes()
        }
        "docx" => footnote.to_docx().map_err(|cause| Failure::input(cause.to_string()))?,
        _ => return Err(missing()),
    };
    Ok(download(name, bytes))
}
