//! A report in the words of the user's own model.

use axum::http::StatusCode;
use maud::{Markup, html};
use takhrij::markup::{View, parts};
use takhrij::{Span, Witness};
use takhrij_messages::{Message, msg, say};

use super::report;
use crate::failure::{Failure, Result};
use crate::translator::{Excerpt, MachineTranslation};
use crate::web::frame::Page;
use crate::web::{Visit, controls};

fn span(visit: &Visit) -> Result<Option<Span>> {
    let number = |name| {
        let given = visit.request.field(name).unwrap_or_default();
        given.parse().map_err(|_| Failure::input(msg!(field_not_a_number, name)))
    };
    match visit.request.field("start").or(visit.request.field("end")) {
        Some(_) => Ok(Some([number("start")?, number("end")?])),
        None => Ok(None),
    }
}

/// The request only names a place. The words that the model is sent are read from the library.
pub(crate) fn page(visit: &Visit) -> Result<Page> {
    let (view, request) = (&visit.view, visit.request);
    let model = visit.books.librarian.translator();
    let model = model.ok_or_else(|| Failure::missing(msg!(model_not_set)))?;
    let witness = report::one(visit, request.field("ref").unwrap_or_default())?;
    let all = Excerpt::parts(&witness, span(visit)?, request.field("into").unwrap_or("en"))
        .map_err(Failure::input)?;
    let (first, code) = (&all[0], all[0].into.code());
    let rest = all.get(1).zip(all.last()).map(|(next, last)| [next.span[0], last.span[1]]);
    let whole = [first.span[0], rest.unwrap_or(first.span)[1]];
    let made = model.translate(first, &visit.books.stop);
    let made = made.map_err(|cause| Failure::new(StatusCode::BAD_GATEWAY, cause));
    let body = html! {
        div.column {
            h1 { (say!(view, model_title)) }
            p.citation { (parts::link(view, &witness)) }
            p.arabic.sheet.sent lang="ar" dir="rtl" { (first.arabic) }
            // A script puts this under the button that was pressed.
            div.translated {
                @match &made {
                    Ok(made) => (figure(view, made, code, rest.is_some())),
                    Err(failure) => p.notice role="alert" { (view.said(&view.say(&failure.cause))) },
                }
                @if made.is_ok() && rest.is_some() {
                    (controls::translate_form(view, &witness.reference, rest, &html! {
                        input type="hidden" name="into" value=(code);
                        button { (say!(view, model_next)) }
                    }))
                }
                (other_language(view, &witness, whole, code))
            }
        }
    };
    let title = format!("{}: {}", say!(view, model_title), view.say(&witness.citation()));
    Ok(Page::new(title, body).telling(made.as_ref().err()))
}

fn figure(view: &View, made: &MachineTranslation, code: &str, is_part: bool) -> Markup {
    let caption = msg!(model_made, model = &made.model)
        .then(msg!(model_cut_short).when(made.cut_short))
        .then(msg!(model_part).when(is_part));
    html! {
        figure.translation.by-model {
            figcaption { (view.say(&caption)) }
            blockquote lang=(code) dir="auto" { (made.text) }
        }
    }
}

fn other_language(view: &View, witness: &Witness, span: Span, chosen: &str) -> Markup {
    let choice = html! {
        select name="into" aria-label=(say!(view, model_into)) {
            @for language in Excerpt::languages() {
                option value=(language.code()) selected[language.code() == chosen] {
                    (view.say(&Message::note(language.name())))
                }
            }
        }
        button { (say!(view, model_again)) }
    };
    controls::translate_form(view, &witness.reference, Some(span), &choice)
}
