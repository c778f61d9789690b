//! The answer to a paste.

use axum::response::Response;
use maud::{Markup, html};
use takhrij::{CheckedCitation, CitationStatus, FamilySummary, Match, Reason, Trace, Verdict};
use takhrij_messages::{Message, json_name, msg, say};
use takhrij_text::clip::{ends, slice};
use takhrij_text::input::repair;

use super::{facing, family, home};
use crate::failure::Result;
use crate::http::download;
use crate::questions::{self, Question};
use crate::web::frame::{Page, Section};
use crate::web::marks::printable;
use crate::web::words::Words;
use crate::web::{Visit, address, parts};

/// The answer, and the repaired text that its offsets are in.
fn trace(visit: &Visit) -> Result<(Trace, String)> {
    let text = visit.request.field("text").unwrap_or_default();
    let mut trace =
        questions::Trace { text: text.into(), ..Default::default() }.ask(visit.books)?;
    let readable = repair(text)?;
    trace.notices.extend(readable.repairs.iter().map(|one| visit.books.locale.say(&one.message())));
    Ok((trace, readable.text))
}

pub(crate) fn saved(visit: &Visit) -> Result<Response> {
    let (trace, paste) = trace(visit)?;
    Ok(match visit.request.field("format") {
        Some("md") => download("takhrij.md", trace.to_markdown(&paste)),
        _ => download("takhrij.html", trace.to_html(&paste)),
    })
}

pub(crate) fn page(visit: &Visit) -> Result<Page> {
    let (words, typed) = (&visit.words, visit.request.field("text").unwrap_or_default());
    let (trace, paste) = match trace(visit) {
        Ok(traced) => traced,
        Err(failure) => return Ok(home::page(visit, typed, Some(&failure))),
    };
    let is_found = trace.verdict == Verdict::Found;
    let first = trace.matches.first().filter(|_| is_found || trace.verdict == Verdict::Similar);
    let earliest = trace.family.as_ref().and_then(|family| family.earliest.as_ref());
    let body = html! {
        header.verdict data-verdict=(json_name(trace.verdict)) {
            h1 { (words.said(&trace.summary)) }
            @if is_found { p.faint { (say!(words, found_caveat)) } }
            (parts::notices(words, &trace.notices))
            @if first.is_some() { (statuses(words, &trace.citations)) }
            @if let Some(first) = first.filter(|_| is_found) { (facing::decisive(words, &paste, first)) }
        }
        @if let Some(first) = first {
            @let earliest = earliest.filter(|_| is_found);
            @let is_earliest = earliest.is_some_and(|one| one.copies.iter().any(|copy| copy.reference == first.witness.reference));
            div.sources {
                @if !is_found {
                    (parts::source(words, msg!(similar_text), &first.witness))
                } @else if is_earliest && trace.family.as_ref().is_some_and(|all| all.earlier_by_other_route.is_none()) {
                    (parts::source(words, msg!(closest_and_earliest), &first.witness))
                } @else {
                    (parts::source(words, msg!(closest), &first.witness))
                    @if let Some(earliest) = earliest.filter(|_| !is_earliest) { (parts::source(words, family::earliest_label( trace.family.as_ref()), earliest)) }
                }
            }
        }
        form.actions method="post" action="/save" {
            @if let Some(first) = first.filter(|_| is_found) { (parts::copy_buttons(words, &first.witness)) }
            input type="hidden" name="text" value=(typed);
            button name="format" value="html" { (say!(words, save)) }
            @if let (Some(first), Some(_)) = (first, &trace.family) {
                a.button href=(address::family(&first.witness.reference, "/chains")) { (say!(words, see_chains)) }
            }
        }
        @match first {
            Some(first) if is_found => (facing::texts(words, &paste, first)),
            // It may be another text altogether, so it is not set up as the paste's source.
            Some(first) => details { summary { (say!(words, compare_similar)) } (facing::texts(words, &paste, first)) },
            None => {},
        }
        div.column {
            @if !is_found {
                blockquote.pasted dir="auto" { (ends(&printable(paste.chars()), 150)) }
            }
            (citations(words, &trace.citations))
            @if let Some(first) = first.filter(|_| is_found) { (about_match(visit, &trace, &paste, first)) }
            @if trace.reason == Some(Reason::TooCommon) {
                (places(words, say!(words, for_example_in), trace.matches.iter()))
            }
            (searched(words, &trace))
            section.again {
                h2 { (say!(words, trace_again)) }
                (home::form(words, typed))
            }
        }
    };
    Ok(Page::new(say!(words, answer), Section::Trace, body))
}

fn about_match(visit: &Visit, trace: &Trace, paste: &str, first: &Match) -> Markup {
    let (words, witness) = (&visit.words, &first.witness);
    let others = || trace.matches.iter().skip(1).filter(|other| other.same_as_first);
    let is_critic = |other: &&Match| other.witness.is_in_critics_book();
    html! {
        @if let Some(span) = first.comment {
            section {
                h2 { (say!(words, goes_on, author = witness.author_name())) }
                (parts::quotation(words, &slice(&witness.arabic, span), 80))
            }
        }
        (facing::differences(words, paste, first))
        @for splice in &trace.splices {
            section {
                h2 { (say!(words, other_part)) }
                blockquote.pasted dir="auto" { (printable(slice(paste, splice.paste).chars())) }
                (parts::source(words, msg!(stands_in), &splice.source.witness))
                (parts::quotation(words, &slice(&splice.source.witness.arabic, splice.source.matched), 80))
            }
        }
        (translation(words, trace, first))
        (parts::grades(words, witness))
        @if let Some(family) = &trace.family { (in_brief(words, family, &witness.reference)) }
        (places(words, say!(words, also_in), others().filter(|other| !is_critic(other))))
        (places(words, say!(words, discussed_in), others().filter(is_critic)))
        (parts::citation_styles(visit, witness))
    }
}

/// In the paste's language or in English; failing that, another witness's under its own name.
fn translation(words: &Words, trace: &Trace, first: &Match) -> Markup {
    let other = trace.family.as_ref().and_then(|family| family.translated.as_ref());
    let witness = other.unwrap_or(&first.witness);
    let in_language = |code| witness.translations.iter().find(|one| Some(&*one.language) == code);
    html! {
        section {
            h2 { (say!(words, translation)) }
            @match in_language(trace.language.as_deref()).or(in_language(Some("en"))) {
                Some(translation) if other.is_some() => {
                    p { (words.linked(&say!(words, translated_elsewhere, place = witness.citation(), report = &witness.reference))) }
                    details { summary { (say!(words, read_it)) } (parts::translation(words, translation)) }
                },
                Some(translation) => (parts::translation(words, translation)),
                None => p.faint { (say!(words, no_translation)) },
            }
        }
    }
}

fn in_brief(words: &Words, summary: &FamilySummary, reference: &str) -> Markup {
    html! {
        section {
            h2 { (say!(words, family)) }
            p { (family::sentence(words, summary)) }
            @if let Some(earlier) = &summary.earlier_by_other_route {
                p { (say!(words, earlier_other)) ": " (parts::link(words, earlier)) }
            }
            (super::report::tabs(words, reference, None))
        }
    }
}

fn places<'a>(words: &Words, title: String, matches: impl Iterator<Item = &'a Match>) -> Markup {
    let matches: Vec<&Match> = matches.collect();
    html! {
        @if !matches.is_empty() {
            section {
                h2 { (title) }
                ul.rows {
                    @for Match { witness, comment, .. } in matches {
                        li {
                            p { (parts::link(words, witness)) }
                            p.faint { (parts::byline(words, witness)) }
                            @if let Some(span) = *comment {
                                (parts::quotation(words, &slice(&witness.arabic, span), 30))
                            }
                        }
                    }
                }
            }
        }
    }
}

/// The citations in a line, since their list stands below texts that may be long.
fn statuses(words: &Words, citations: &[CheckedCitation]) -> Markup {
    let mut statuses: Vec<_> = citations.iter().map(|checked| checked.status).collect();
    statuses.sort_unstable();
    html! {
        @if !statuses.is_empty() {
            p.statuses {
                a href="#citations" { (say!(words, its_citations)) }
                @for same in statuses.chunk_by(|a, b| a == b) {
                    span.status data-status=(json_name(same[0])) {
                        (say!(words, status[same[0]])) @if statuses.len() > 1 { " · " (same.len()) }
                    }
                }
            }
        }
    }
}

fn citations(words: &Words, citations: &[CheckedCitation]) -> Markup {
    let outcome = |checked: &CheckedCitation| {
        html! {
            p {
                (words.said(&checked.summary))
                @if let Some(found) = &checked.found {
                    " " a href=(address::report(&found.reference)) { (say!(words, read_there)) }
                }
            }
            @for other in checked.alternatives.iter().take(3) { p.faint { (words.said(other)) } }
            @if let Some(claim) = &checked.citation.claimed_grade {
                p.faint { (say!(words, claimed_grade, grade = &claim.grade, by = claim.by.as_ref().map_or(msg!(nobody_named), Into::into))) }
            }
        }
    };
    html! {
        @if !citations.is_empty() {
            section #citations {
                h2 { (say!(words, its_citations)) }
                ul.rows.checked { @for one in citations { (citation(words, &one.citation.text, one.status, &outcome(one))) } }
            }
        }
    }
}

pub(super) fn citation(
    words: &Words,
    text: &str,
    status: Option<CitationStatus>,
    outcome: &Markup,
) -> Markup {
    html! {
        li {
            span.status data-status=(json_name(status)) { (say!(words, status[status])) }
            div { p { bdi.written { (printable(text.chars())) } } (outcome) }
        }
    }
}

fn searched(words: &Words, Trace { searched, .. }: &Trace) -> Markup {
    let list = |titles: &[String]| Message::list(titles.iter().cloned().map(Message::Worded));
    html! {
        @if !searched.titles.is_empty() {
            section {
                h2 { (say!(words, what_searched)) }
                details {
                    summary { (say!(words, works, count = searched.works)) }
                    p.faint { (words.say(&list(&searched.titles))) }
                }
                @if !searched.not_held.is_empty() {
                    p { (say!(words, large_not_held, titles = list(&searched.not_held))) " " a href="/library#more" { (say!(words, see_library)) } }
                }
            }
        }
    }
}
