//! A report's family: its witnesses in time, their wordings, and their chains.

mod chains;
mod omitted;
mod timeline;
mod wording;

use axum::response::Response;
use maud::{Markup, html};
use takhrij::markup::family::tabs;
use takhrij::markup::{View, parts};
use takhrij::{Saying, Witness};
use takhrij_messages::{Message, msg, say};
use takhrij_text::clip::{head, slice};

use super::report;
use crate::failure::{Failure, Result};
use crate::http::download;
use crate::web::Visit;
use crate::web::frame::Page;
pub(crate) use chains::chains;
pub(crate) use timeline::timeline;
pub(crate) use wording::wording;

/// The report, or the saying in a report, that an address names.
pub(super) struct Asked {
    pub(super) reference: String,
    witness: Witness,
    saying: Option<String>,
}

impl Asked {
    pub(super) fn new(visit: &Visit, place: &str) -> Result<Self> {
        let witness = report::one(visit, place)?;
        let saying = Saying::split(place).map(|(_, span)| slice(&witness.arabic, span));
        let reference = if saying.is_some() { place.to_owned() } else { witness.reference.clone() };
        Ok(Self { reference, witness, saying })
    }
}

pub(super) fn page(view: &View, report: &Asked, part: &str, body: &Markup) -> Page {
    let body = html! {
        p.label { (say!(view, family_of)) }
        @match &report.saying {
            Some(saying) => { h1.plain { (parts::arabic(saying)) } p.faint { (parts::link(view, &report.witness)) } },
            None => h1.plain { (parts::link(view, &report.witness)) },
        }
        (tabs(view, &report.reference, Some(part)))
        (body)
    };
    let tab = match part {
        "/takhrij" => msg!(tab_takhrij),
        "/wording" => msg!(tab_wording),
        "/chains" => msg!(tab_chains),
        _ => msg!(tab_witnesses),
    };
    let saying = report.saying.as_ref().map(|saying| head(saying, 6));
    let subject = Message::list([saying.into(), report.witness.citation()]);
    Page::new(format!("{}: {}", view.say(&tab), view.say(&subject)), body)
}

fn number(visit: &Visit, name: &str) -> Result<Option<usize>> {
    let wrong = |_| Failure::input(msg!(field_not_a_number, name));
    visit.request.field(name).map(|text| text.parse().map_err(wrong)).transpose()
}

pub(crate) fn file(visit: &Visit, place: &str, name: &str) -> Result<Response> {
    let report = Asked::new(visit, place)?;
    let text = match name {
        "wording.csv" => wording::collation(visit, &report)?.to_csv(),
        "wording.xml" => wording::collation(visit, &report)?.to_tei(),
        "chains.svg" => chains::graph(visit, &visit.books_for_data(), &report)?.to_svg(),
        _ => return Err(Failure::missing(msg!(no_such_page))),
    };
    Ok(download(name, text))
}
