//! A family's wordings, side by side.

use maud::html;
use takhrij::markup::{self, address};
use takhrij::{Collation, Parallel};
use takhrij_messages::say;

use super::omitted::{Omitted, Why, show_more};
use super::{Asked, number, page};
use crate::failure::Result;
use crate::questions::{self, Asker, Question};
use crate::web::Visit;
use crate::web::frame::Page;

/// How many witnesses are shown at first, and then each time that more are asked for.
const LIMITS: [usize; 5] = [4, 12, 24, 50, 100];

pub(super) fn collation(visit: &Visit, report: &Asked) -> Result<Collation> {
    let limit = number(visit, "limit")?.or(Some(LIMITS[0]));
    questions::Compare { text: report.reference.clone(), limit }.ask(visit.books)
}

pub(crate) fn wording(visit: &Visit, place: &str) -> Result<Page> {
    let (view, report) = (&visit.view, Asked::new(visit, place)?);
    let collation = collation(visit, &report)?;
    let places = visit.books.library()?.places(&report.reference)?;
    let limit = number(visit, "limit")?.unwrap_or(LIMITS[0]);
    let omitted = Omitted::new(&places, |Parallel { witness, follows, .. }| {
        let is_shown =
            collation.witnesses.iter().any(|it| it.witness.reference == witness.reference);
        (!is_shown).then_some(if follows.is_some() { Why::Textless } else { Why::Limit })
    });
    let more = show_more(view, &LIMITS, limit, omitted.count(Why::Limit));
    let file = |name: &str| address::family(&report.reference, &format!("/{name}?limit={limit}"));
    let actions = html! {
        div.actions {
            (more)
            @if collation.witnesses.len() > 2 {
                @let fewer = if limit > LIMITS[0] && collation.witnesses.len() > LIMITS[0] { LIMITS[0] } else { 2 };
                a.button href={ "?limit=" (fewer) } { (say!(view, show_only, count = fewer)) }
            }
            (omitted.link(view))
            a href=(file("wording.csv")) { "CSV" }
            a href=(file("wording.xml")) { "TEI" }
        }
    };
    let body = html! {
        (markup::collation::answer(view, &collation, &actions))
        (omitted.section(view, &report))
    };
    Ok(page(view, &report, "/wording", &body))
}
