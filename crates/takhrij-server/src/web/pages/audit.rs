//! The page that takes a document, and shows its audit.

use axum::response::Response;
use maud::{Markup, html};
use takhrij::{Audit, Document, markup};
use takhrij_messages::say;

use crate::failure::{Failure, Result};
use crate::http::{Request, download};
use crate::questions::{self, AuditFile};
use crate::shelf::Books;
use crate::web::Visit;
use crate::web::frame::Page;

fn audit(request: &Request, books: &Books) -> Result<(Audit, Document)> {
    let text = request.field("text").unwrap_or_default();
    let document = match &request.upload {
        Some(file) => {
            AuditFile::document(books.locale, &file.name, &file.bytes, request.field("column"))?
        }
        None => Document::from_text_for(text, books.locale)?,
    };
    Ok((questions::audit(books, &document, request.field("each_paragraph").is_some())?, document))
}

/// The file that the form asks for, if it asks for one. Where there is none, [`page`] says why.
pub(crate) fn saved(visit: &Visit) -> Option<Response> {
    if visit.request.field("format")? == "csv" {
        let (audit, _) = audit(visit.request, &visit.books_for_data()).ok()?;
        return Some(download("audit.csv", audit.to_csv()));
    }
    let (audit, document) = audit(visit.request, visit.books).ok()?;
    Some(download("audit.html", audit.to_html_in(visit.view.language, [&document])))
}

pub(crate) fn page(visit: &Visit) -> Page {
    let view = &visit.view;
    let audit = match audit(visit.request, visit.books) {
        Ok((audit, _)) => audit,
        Err(failure) => return blank(visit, Some(&failure)),
    };
    let body = html! {
        div.column {
            (markup::audit::overview(view, &audit))
            (markup::audit::findings(view, &audit))
            section.again { h2 { (say!(view, audit_again)) } (form(visit)) }
        }
    };
    Page::new(say!(view, audit_title), body)
}

/// With a `failure`, a pasted text comes back to be mended.
pub(crate) fn blank(visit: &Visit, failure: Option<&Failure>) -> Page {
    let view = &visit.view;
    let body = html! {
        div.column {
            h1 { (say!(view, audit_title)) }
            p.lead { (say!(view, audit_lead)) }
            @if let Some(failure) = failure { p.notice role="alert" { (view.said(&view.say(&failure.cause))) } }
            (form(visit))
        }
    };
    Page::new(say!(view, audit_title), body).telling(failure)
}

fn form(Visit { view, request, .. }: &Visit) -> Markup {
    html! {
        form method="post" action="/audit" enctype="multipart/form-data" {
            label.drop {
                span.citation { (say!(view, audit_drop)) }
                span.faint { (say!(view, audit_formats)) }
                input type="file" name="file";
            }
            textarea name="text" rows="5" dir="auto" spellcheck="false" autocomplete="off"
                aria-label=(say!(view, audit_paste)) placeholder=(say!(view, audit_paste)) {
                "\n" (request.field("text").unwrap_or_default())
            }
            details {
                summary { (say!(view, audit_options)) }
                div.filters {
                    label {
                        span.label { (say!(view, audit_column)) }
                        input type="text" name="column" dir="auto" autocomplete="off" value=[request.field("column")];
                    }
                    label.check {
                        input type="checkbox" name="each_paragraph" checked[request.field("each_paragraph").is_some()];
                        (say!(view, audit_each))
                    }
                }
            }
            div.actions {
                button.primary { (say!(view, audit)) }
                button name="format" value="html" { (say!(view, audit_save_html)) }
                button name="format" value="csv" { (say!(view, audit_save_csv)) }
            }
            p.faint { (say!(view, audit_private)) }
        }
    }
}
