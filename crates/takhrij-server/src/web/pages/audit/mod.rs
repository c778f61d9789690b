//! The page that takes a document, and shows its audit.

mod files;
mod forms;

use axum::Json;
use axum::response::{IntoResponse, Response};
use maud::html;
use serde_json::json;
use takhrij::{Audit, AuditOptions, Document, DocumentFormat, markup};
use takhrij_messages::{Language, Locale, msg, say};

use super::picture;
use crate::failure::{Failure, Result};
use crate::http::{Upload, download};
use crate::progress::{Progress, Step};
use crate::questions::{Asker, AuditFile};
use crate::shelf::Books;
use crate::web::frame::Page;
use crate::web::{Visit, controls};
pub(crate) use files::keep_files;

struct Checked {
    audit: Audit,
    document: Document,
    /// Its name and bytes, unless it was pasted.
    file: Option<Upload>,
}

fn check(visit: &Visit, books: &Books, progress: &Progress) -> Result<Checked> {
    let (request, file) = (visit.request, files::chosen(visit)?);
    progress.reach(Step::Reading);
    let document = match (&file, request.field("text").unwrap_or_default()) {
        (Some(Upload { name, bytes }), _) => {
            AuditFile::document(books, name, bytes, request.field("column"))?
        }
        (None, text) if text.trim().is_empty() => return Err(Failure::input(msg!(no_document))),
        (None, text) => Document::from_text_for(text, books.locale)?,
    };
    let mut options = AuditOptions::default();
    options.each_paragraph = request.field("each_paragraph").is_some();
    let tell = |done, all: usize| progress.reach(Step::Checking(done as f64 / all.max(1) as f64));
    tell(0, 1);
    let audit = books.library()?.audit_document(&document, &options, tell)?;
    Ok(Checked { audit, document, file })
}

/// The audit as a file. Each `format` has its button in [`forms::save`].
pub(crate) fn saved(visit: &Visit, format: &str, progress: &Progress) -> Result<Response> {
    let for_data = visit.books_for_data();
    let books = if format == "csv" { &for_data } else { visit.books };
    let Checked { audit, document, file } = check(visit, books, progress)?;
    let (ending, bytes): (_, Vec<u8>) = match format {
        "csv" => ("csv", audit.to_csv().into()),
        "docx" => {
            let bytes = file
                .as_ref()
                .filter(|_| document.format == DocumentFormat::Docx)
                .map(|own| &own.bytes);
            let bytes = bytes.ok_or_else(|| Failure::input(msg!(comments_need_docx)))?;
            ("docx", audit.to_docx_for(bytes, books.locale)?)
        }
        _ => ("html", audit.to_html_in(visit.view.language, [&document]).into()),
    };
    Ok(download(&files::saved_name(file.as_ref(), ending), bytes))
}

pub(crate) fn page(visit: &Visit, progress: &Progress) -> Page {
    let view = &visit.view;
    let checked = match check(visit, visit.books, progress) {
        Ok(checked) => checked,
        Err(failure) => return blank(visit, Some(&failure)),
    };
    let is_picture = checked.document.format == DocumentFormat::Image;
    let again = match checked.file {
        Some(_) if is_picture => forms::check(visit, &picture::text_of(&checked.document), None),
        Some(_) => forms::check(visit, "", files::in_hand(visit)),
        None => forms::check(visit, typed(visit), None),
    };
    let body = html! {
        div.column {
            (forms::other_files(visit, checked.file.is_some()))
            (markup::audit::overview(view, &checked.audit))
            @if is_picture { p { a href="#again" { (say!(view, screenshot_correct)) } } }
            (forms::save(visit, &checked))
            (markup::audit::findings(view, &checked.audit))
            section #again .again {
                h2 { (say!(view, audit_again)) }
                @if is_picture { p.notice { (say!(view, screenshot_checked)) } }
                (again)
            }
            (forms::working(view))
        }
    };
    Page::new(say!(view, audit_title), body)
}

/// With a `failure`, what was sent comes back to be mended.
pub(crate) fn blank(visit: &Visit, failure: Option<&Failure>) -> Page {
    let view = &visit.view;
    let body = html! {
        div.column {
            h1 { (say!(view, audit_title)) }
            p.lead { (say!(view, audit_lead)) }
            (forms::other_files(visit, true))
            (controls::alert(view, failure))
            (forms::check(visit, typed(visit), files::in_hand(visit)))
            (forms::working(view))
        }
    };
    Page::new(say!(view, audit_title), body).telling(failure)
}

fn typed<'a>(visit: &'a Visit) -> &'a str {
    visit.request.field("text").unwrap_or_default()
}

/// What the page's script shows while it waits. It is `null` unless the work is under way.
pub(crate) fn progress(step: Option<Step>, language: Language) -> Response {
    let told = step.map(|step| {
        let (text, share) = match step {
            Step::Waiting => (msg!(document_waiting), None),
            Step::Reading => (msg!(document_reading), None),
            Step::Checking(share) => (msg!(document_checking), Some(share)),
        };
        json!({"text": Locale::page(language).say(&text), "share": share})
    });
    Json(told).into_response()
}
