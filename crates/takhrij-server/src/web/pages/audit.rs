//! Checking every quotation in a document.

use axum::response::Response;
use indexmap::IndexMap;
use maud::{Markup, html};
use takhrij::{Audit, Document, Quote, QuoteStatus, Source};
use takhrij_messages::{Locale, say};
use takhrij_text::clip::{ends, head};

use super::answer;
use crate::failure::{Failure, Result};
use crate::http::download;
use crate::questions::{self, AuditFile};
use crate::web::frame::{Page, Section};
use crate::web::marks::printable;
use crate::web::words::Words;
use crate::web::{Visit, address, parts};

/// A page lists no more findings. A saved audit has them all.
const MOST_SHOWN: usize = 500;

fn audit(Visit { request, books, .. }: &Visit) -> Result<(Audit, Document)> {
    let text = request.field("text").unwrap_or_default();
    let document = match &request.upload {
        Some(file) => {
            AuditFile::document(books.locale, &file.name, &file.bytes, request.field("column"))?
        }
        None => Document::from_text_for(text, books.locale)?,
    };
    Ok((questions::audit(*books, &document, request.field("each_paragraph").is_some())?, document))
}

/// The file that the form asks for, if it asks for one.
pub(crate) fn saved(visit: &Visit) -> Option<Result<Response>> {
    let format = visit.request.field("format")?;
    Some(audit(visit).map(|(audit, document)| match format {
        "csv" => download("audit.csv", audit.to_csv()),
        _ => download("audit.html", audit.to_html([&document])),
    }))
}

/// With a `failure`, a pasted text comes back to be mended.
pub(crate) fn blank(visit: &Visit, failure: Option<&Failure>) -> Page {
    let words = &visit.words;
    let body = html! {
        div.column {
            h1 { (say!(words, audit_title)) }
            p.lead { (say!(words, audit_lead)) }
            @if let Some(failure) = failure { p.notice role="alert" { (words.said(&words.say(&failure.cause))) } }
            (form(visit))
        }
    };
    let page = Page::new(say!(words, audit_title), Section::Audit, body);
    Page { status: failure.map_or(page.status, |failure| failure.status), ..page }
}

fn form(Visit { words, request, .. }: &Visit) -> Markup {
    html! {
        form method="post" action="/audit" enctype="multipart/form-data" {
            label.drop {
                span.citation { (say!(words, audit_drop)) }
                span.faint { (say!(words, audit_formats)) }
                input type="file" name="file";
            }
            textarea name="text" rows="5" dir="auto" spellcheck="false" autocomplete="off"
                aria-label=(say!(words, audit_paste)) placeholder=(say!(words, audit_paste)) {
                "\n" (request.field("text").unwrap_or_default())
            }
            details {
                summary { (say!(words, audit_options)) }
                div.filters {
                    label {
                        span.label { (say!(words, audit_column)) }
                        input type="text" name="column" dir="auto" autocomplete="off" value=[request.field("column")];
                    }
                    label.check {
                        input type="checkbox" name="each_paragraph" checked[request.field("each_paragraph").is_some()];
                        (say!(words, audit_each))
                    }
                }
            }
            div.actions {
                button.primary { (say!(words, audit)) }
                button name="format" value="html" { (say!(words, audit_save_html)) }
                button name="format" value="csv" { (say!(words, audit_save_csv)) }
            }
            p.faint { (say!(words, audit_private)) }
        }
    }
}

pub(crate) fn page(visit: &Visit) -> Page {
    let words = &visit.words;
    let audit = match audit(visit) {
        Ok((audit, _)) => audit,
        Err(failure) => return blank(visit, Some(&failure)),
    };
    // A finding that repeats is shown once, with a count.
    let mut findings = IndexMap::<_, (&Quote, usize)>::new();
    for quote in &audit.quotes {
        let cited: Vec<_> = quote.citations.iter().map(|cited| &cited.text).collect();
        findings
            .entry((&quote.text, quote.remarks_for(Locale::page(words.language)), cited))
            .or_insert((quote, 0))
            .1 += 1;
    }
    let (problems, others): (Vec<_>, Vec<_>) =
        findings.into_values().partition(|one| one.0.problem);
    let count = audit.quotes.len();
    let body = html! {
        div.column {
            @for name in audit.files.iter().filter_map(|file| file.name.as_ref()) { p.label { bdi { (name) } } }
            h1 {
                @if !audit.complete { (say!(words, audit_incomplete)) }
                @else if audit.quotes.is_empty() { (say!(words, audit_nothing)) }
                @else if audit.problems == 0 { (say!(words, audit_sound, count)) }
                @else { (say!(words, audit_problems, count, problems = audit.problems)) }
            }
            @for file in &audit.files {
                (parts::notices(words, &file.errors[..file.errors.len().min(20)]))
                (parts::notices(words, &file.warnings))
            }
            p.faint { @for notice in &audit.notices { (words.said(notice)) " " } }
            (listed(words, say!(words, audit_to_look_at), &problems))
            (listed(words, say!(words, audit_others), &others))
            section.again { h2 { (say!(words, audit_again)) } (form(visit)) }
        }
    };
    Page::new(say!(words, audit_title), Section::Audit, body)
}

fn listed(words: &Words, title: String, findings: &[(&Quote, usize)]) -> Markup {
    html! {
        @if !findings.is_empty() {
            section {
                h2 { (title) }
                @for &(quote, times) in findings.iter().take(MOST_SHOWN) { (finding(words, quote, times)) }
                @if findings.len() > MOST_SHOWN { p.notice { (say!(words, audit_more, count = findings.len() - MOST_SHOWN)) } }
            }
        }
    }
}

fn finding(words: &Words, quote: &Quote, times: usize) -> Markup {
    let text = printable(quote.text.chars());
    let place = [
        say!(words, quote[quote.kind]),
        say!(words, audit_line, line = quote.line),
        quote.position.clone().unwrap_or_default(),
        if times > 1 { say!(words, times, count = times) } else { String::new() },
    ];
    let is_place_alone =
        quote.source.as_ref().is_some_and(|one| quote.summary == format!("{}.", one.citation));
    html! {
        article.finding.source {
            p { span.status.problem[quote.problem] { (say!(words, quoted[quote.status])) } " " span.faint { (parts::facts(place)) } }
            blockquote.pasted dir="auto" { (ends(&text, 60)) }
            @if !is_place_alone { p { (words.said(&quote.summary)) } }
            @for remark in quote.remarks_for(Locale::page(words.language)) { p { (words.said(&remark)) } }
            @for one in quote.differences.iter().take(8) {
                p { (words.said(&one.summary)) }
                (parts::difference(words, one.quoted.as_deref(), one.book.as_deref(), None))
            }
            @if let Some(found) = &quote.source { (source(words, say!(words, stands_in), found, quote.status != QuoteStatus::Exact)) }
            @if let Some(similar) = &quote.similar { (source(words, say!(words, similar_text), similar, true)) }
            @if !quote.citations.is_empty() {
                ul.rows.checked { @for cited in &quote.citations {
                    (answer::citation(words, &cited.text, cited.status, &html! { p { (words.said(&cited.summary)) } }))
                } }
            }
            form method="post" action="/trace" target="_blank" {
                button name="text" value=(text) { (say!(words, audit_trace)) }
            }
        }
    }
}

fn source(words: &Words, label: String, source: &Source, with_wording: bool) -> Markup {
    html! {
        p { span.faint { (label) ": " } a href=(address::report(&source.reference)) { bdi { (source.citation) } } }
        @if with_wording { (parts::quotation(words, &source.wording, 50)) }
        @else if let Some(rest) = &source.following {
            p { span.faint { (say!(words, after_match)) ": " } (parts::arabic(&head(rest, 6))) }
        }
    }
}
