//! The buttons that change the library, and the requests that they send.

use axum::response::{IntoResponse, Redirect, Response};
use maud::{Markup, html};
use takhrij::Tier;
use takhrij_messages::{json_name, msg, say};

use super::{languages, own};
use crate::failure::{Failure, Result};
use crate::librarian::Addition;
use crate::questions::{ListWorks, Question};
use crate::shelf::Job;
use crate::web::Visit;

/// Begins the `change`, and leads back to the list as it was filtered.
pub(crate) fn begin(visit: &Visit, change: &str) -> Result<Response> {
    // Every browser names the origin of a form, and the guard has seen that it is ours.
    if !visit.is_owner || visit.request.header("origin").is_none() {
        return Err(Failure::forbidden(msg!(change_refused)));
    }
    match change {
        "forget" => visit.books.librarian.forget_interrupted(),
        _ => visit.shelf.begin(job(visit, change)?)?,
    }
    Ok(Redirect::to(&format!("/library{}", filter(visit))).into_response())
}

/// Only names from the catalog's lists reach the librarian, so no request can name a file.
fn job(visit: &Visit, change: &str) -> Result<Job> {
    let listed = ListWorks { all: true }.ask(visit.books)?;
    let work = |name: &str| listed.iter().find(|listed| listed.work == name);
    let is_tier = |name: &str| Tier::ALL.iter().any(|tier| json_name(tier) == name);
    let given = |name| visit.request.fields(name).map(String::from).collect::<Vec<_>>();
    let (names, codes) = (given("name"), given("language"));
    let offered = languages::codes(visit.books.librarian.catalog());
    let is_known = names.len() + codes.len() > 0
        && names.iter().all(|name| is_tier(name) || work(name).is_some())
        && codes.iter().all(|code| offered.contains(&**code));
    Ok(match (change, &names[..]) {
        ("add", _) if is_known => {
            Job::Add(Addition { names, languages: codes, ..Addition::default() }, None)
        }
        ("remove", [name]) if work(name).is_some_and(|work| work.held) => Job::Remove(name.into()),
        ("book", _) => own::job(visit)?,
        ("open", _) => Job::Open,
        _ => return Err(Failure::missing(msg!(no_such_work))),
    })
}

/// The query string of the list's filter, if it has one.
fn filter(visit: &Visit) -> String {
    let is_filter = |pair: &&(String, String)| ["q", "held", "shelf", "school"].contains(&&*pair.0);
    let pairs = visit.request.query.iter().filter(is_filter).filter(|pair| !pair.1.is_empty());
    let query = form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish();
    let is_list = visit.request.steps().next().is_some_and(|step| step == "library");
    if query.is_empty() || !is_list { String::new() } else { format!("?{query}") }
}

/// Nothing, for a visitor who may not change the library.
pub(crate) fn button(visit: &Visit, change: &str, name: &str, label: String, what: &str) -> Markup {
    let question = (change == "remove").then(|| say!(visit.view, remove_sure, title = what));
    html! {
        @if visit.is_owner {
            form method="post" action={ "/library/" (change) (filter(visit)) } data-confirm=[question] {
                button name="name" value=(name) disabled[visit.shelf.is_busy()] { (label) span.unseen { " " (what) } }
            }
        }
    }
}

/// Asks for the catalog's part of an `addition` once more.
pub(super) fn again(addition: &Addition, label: String) -> Markup {
    html! {
        @if addition.names.len() + addition.languages.len() > 0 {
            form method="post" action="/library/add" {
                @for name in &addition.names { input type="hidden" name="name" value=(name); }
                @for code in &addition.languages { input type="hidden" name="language" value=(code); }
                button { (label) }
            }
        }
    }
}
