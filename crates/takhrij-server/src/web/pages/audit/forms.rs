//! The forms of the page of documents.

use maud::{Markup, html};
use takhrij::DocumentFormat::{self, Csv, Docx, JsonLines, Xlsx};
use takhrij::markup::View;
use takhrij_messages::say;

use super::{Checked, files, typed};
use crate::http::file_too_large;
use crate::limits::{largest_archive, largest_file};
use crate::web::{Visit, controls};

fn hidden<'a>(name: &str, values: impl IntoIterator<Item = &'a str>) -> Markup {
    html! { @for value in values { input type="hidden" name=(name) value=(value); } }
}

/// Its box has the `text`, and it may have a `file` in hand, by its token and name.
pub(super) fn check(visit: &Visit, text: &str, file: Option<(&str, String)>) -> Markup {
    let Visit { view, request, .. } = visit;
    let column = request.field("column").filter(|column| !column.is_empty());
    let each = request.field("each_paragraph").is_some();
    let format = file.as_ref().and_then(|(_, name)| DocumentFormat::of_name(name));
    let shows_options = each || column.is_some() || matches!(format, Some(Csv | Xlsx | JsonLines));
    let has_both = file.is_some() && !text.trim().is_empty();
    html! {
        form.document method="post" action="/audit" enctype="multipart/form-data" {
            textarea name="text" rows=(controls::rows(text)) dir="auto" spellcheck="false" autocomplete="off"
                aria-label=(say!(view, audit_paste)) placeholder=(say!(view, audit_paste)) { "\n" (text) }
            details open[shows_options] {
                summary { (say!(view, audit_options)) }
                div.filters {
                    label {
                        span.label { (say!(view, audit_column)) }
                        input type="text" name="column" dir="auto" autocomplete="off" value=[column];
                    }
                    label.check {
                        input type="checkbox" name="each_paragraph" checked[each];
                        (say!(view, audit_each))
                    }
                }
            }
            (hidden("kept", file.as_ref().map(|(token, _)| *token)))
            (hidden("among", request.fields("among")))
            label.drop {
                @if let Some((_, name)) = &file {
                    span.citation.in-hand { (say!(view, file_in_hand, name)) }
                    span.in-hand { (say!(view, file_as_sent)) }
                }
                span class=(if file.is_some() { "faint" } else { "citation" }) { (say!(view, audit_drop)) }
                span.faint { (say!(view, audit_formats, limit = largest_file() >> 20, archive = largest_archive() >> 20)) }
                input type="file" name="file" multiple autocomplete="off";
            }
            div.actions {
                // The first is the one that Enter presses in the column's field.
                button name="check" value="file" hidden[!has_both] { (say!(view, check_file)) }
                button name="check" value="text" hidden[!has_both] { (say!(view, check_text)) }
                button.primary hidden[has_both] { (say!(view, audit)) }
            }
            p.faint { (say!(view, audit_private)) }
        }
    }
}

/// It has no field that can be changed, so it saves what the page shows.
pub(super) fn save(visit: &Visit, checked: &Checked) -> Markup {
    let Visit { view, request, .. } = visit;
    html! {
        form.actions method="post" action="/audit" enctype="multipart/form-data" {
            @if checked.file.is_some() { (hidden("kept", request.field("kept"))) }
            @else { (hidden("text", [typed(visit)])) }
            @for name in ["column", "each_paragraph"] { (hidden(name, request.field(name))) }
            @if checked.document.format == Docx { button name="format" value="docx" { (say!(view, audit_save_docx)) } }
            button name="format" value="html" { (say!(view, audit_save_html)) }
            button name="format" value="csv" { (say!(view, audit_save_csv)) }
        }
    }
}

/// A button for each of the files that came together, on a page that `is_of_file` among them.
pub(super) fn other_files(visit: &Visit, is_of_file: bool) -> Markup {
    let (Visit { view, request, .. }, all) = (visit, files::together(visit));
    let shown = request.field("kept").filter(|_| is_of_file);
    html! {
        @if all.len() > 1 {
            form.together method="post" action="/audit" {
                p { (say!(view, files_together)) }
                (hidden("among", all.iter().map(|(token, _)| *token)))
                (hidden("each_paragraph", request.field("each_paragraph")))
                div.actions { @for (token, name) in &all {
                    button name="kept" value=(token) aria-current=[(shown == Some(token)).then_some("true")] { bdi { (name) } }
                } }
            }
        }
    }
}

/// What the script shows while a form is being answered, and its sentences.
pub(super) fn working(view: &View) -> Markup {
    html! {
        div.working hidden data-largest=(largest_archive()) data-sending=(say!(view, document_sending))
            data-cancelled=(say!(view, document_cancelled)) data-lost=(say!(view, document_no_server)) {
            span #step role="status" {}
            progress aria-labelledby="step" {}
            button type="button" { (say!(view, document_cancel)) }
            span.too-large hidden { (view.said(&view.say(&file_too_large()))) }
        }
    }
}
