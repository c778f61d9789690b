//! What is held and on what terms, and changes to it.

mod activity;
mod change;
mod languages;
mod own;
mod works;

use std::collections::BTreeMap;

use axum::http::StatusCode;
use maud::{Markup, html};
use takhrij::markup::View;
use takhrij::{ListedWork, Tier};
use takhrij_messages::{Message, json_name, say};

use crate::failure::{Failure, Result};
use crate::questions::{ListWorks, Question};
use crate::shelf::Activity;
use crate::web::Visit;
use crate::web::frame::Page;
pub(crate) use activity::progress;
pub(crate) use change::{begin, button};

/// Stands in for every page that needs a library, until there is one.
pub(crate) fn waiting(visit: &Visit) -> Page {
    let (view, now) = (&visit.view, visit.shelf.activity());
    let is_waiting = matches!(now, Activity::Doing(_));
    let title = if is_waiting { say!(view, setting_up) } else { say!(view, no_library) };
    let body = html! {
        div.column {
            h1 { (title) }
            @if is_waiting { p.lead { (say!(view, setting_up_lead)) } }
            (activity::notice(visit, &now))
            div.actions {
                @if !is_waiting { (button(visit, "open", "", say!(view, set_up), "")) }
                a href="/library" { (say!(view, see_library)) }
            }
        }
    };
    Page { is_waiting, status: StatusCode::SERVICE_UNAVAILABLE, ..Page::new(title, body) }
}

/// `refused` is why an uploaded book was not taken.
pub(crate) fn page(visit: &Visit, refused: Option<&Failure>) -> Result<Page> {
    let (view, now) = (&visit.view, visit.shelf.activity());
    let listed = ListWorks { all: true }.ask(visit.books)?;
    let held: Vec<&ListedWork> = listed.iter().filter(|work| work.held).collect();
    let bytes = held.iter().map(|work| work.bytes).sum();
    let body = html! {
        div.column.library {
            h1 { (say!(view, menu_library)) }
            p.lead { (say!(view, library_holds, count = held.len(), size = Message::Worded(view.size(bytes)))) }
            @if !visit.is_owner { p.faint { (say!(view, read_only)) } }
            @if refused.is_none() { (activity::notice(visit, &now)) }
            @if visit.is_owner {
                div.tiers { @for one in Tier::ALL { (tier(visit, one, &listed)) } }
                (languages::form(visit))
                (own::form(visit, refused))
            }
            (works::list(visit, &listed))
            (terms(view, &held))
        }
    };
    let is_waiting = refused.is_none() && matches!(now, Activity::Doing(_));
    Ok(Page { is_waiting, ..Page::new(say!(view, menu_library), body) }.telling(refused))
}

fn tier(visit: &Visit, tier: Tier, listed: &[ListedWork]) -> Markup {
    let (view, name) = (&visit.view, say!(visit.view, tier[tier]));
    let works = || listed.iter().filter(|work| work.tier.is_some_and(|least| least <= tier));
    let lacks_files = visit.books.incomplete().is_some_and(|incomplete| incomplete.tier == tier);
    let size = view.size(visit.books.librarian.catalog().size(tier));
    html! {
        div.sheet {
            p.citation { (name) }
            p.faint { (say!(view, works, count = works().count())) br; (size) }
            @if !lacks_files && works().all(|work| work.held) { p { span.status { (say!(view, held)) } } }
            @else { (button(visit, "add", &json_name(tier), say!(view, add), &name)) }
        }
    }
}

fn terms(view: &View, held: &[&ListedWork]) -> Markup {
    let mut sources = BTreeMap::<(&str, &str), usize>::new();
    for edition in held.iter().flat_map(|work| &work.editions).filter(|edition| edition.held) {
        // The user's own books are not the catalog's, and come on no terms of ours.
        if !edition.id.starts_with("own-") {
            *sources.entry((&edition.credit, &edition.licence)).or_default() += 1;
        }
    }
    html! {
        section #terms {
            h2 { (say!(view, terms)) }
            p { (say!(view, terms_lead)) }
            ul.rows { @for ((credit, licence), editions) in sources { li {
                p.credit { (view.note(credit)) }
                p.faint { (say!(view, licence)) ": " (view.note(licence)) " · " (say!(view, edition_count, count = editions)) }
            } } }
        }
    }
}
