//! What is held and on what terms, and changes to it.

use std::collections::BTreeMap;

use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use maud::{Markup, html};
use serde::Serialize;
use takhrij::markup::{View, address, parts};
use takhrij::{ListedWork, Tier};
use takhrij_messages::{Language, Message, json_name, msg, say};

use crate::failure::{Failure, Result};
use crate::questions::{ListWorks, Question};
use crate::shelf::{Activity, Job, Shelf, Stage};
use crate::web::Visit;
use crate::web::frame::Page;

pub(crate) fn change(visit: &Visit, change: &str) -> Result<()> {
    // Every browser names the origin of a form, and the guard has seen that it is ours.
    if !visit.is_owner || visit.request.header("origin").is_none() {
        return Err(Failure::forbidden(msg!(change_refused)));
    }
    // Only names from these lists reach the librarian, so no request can name a file.
    let name = visit.request.field("name").unwrap_or_default();
    let listed = ListWorks { all: true }.ask(visit.books)?;
    let work = listed.iter().find(|listed| listed.work == name);
    let is_tier = Tier::ALL.iter().any(|tier| json_name(tier) == name);
    visit.shelf.begin(match change {
        "add" if is_tier || work.is_some() => Job::Add(name.into()),
        "remove" if work.is_some_and(|work| work.held) => Job::Remove(name.into()),
        "open" => Job::Open,
        _ => return Err(Failure::missing(msg!(no_such_work))),
    })
}

#[derive(Serialize)]
struct Progress {
    busy: bool,
    text: String,
    /// From 0 to 1, where the stage has steps.
    share: Option<f64>,
}

impl Progress {
    fn of(shelf: &Shelf, view: &View) -> Self {
        let busy = matches!(shelf.activity(), Activity::Doing(_));
        let now = shelf.librarian().progress().filter(|_| busy);
        let stepped = now.filter(|&(stage, _, total)| stage != Stage::Learning && total > 0);
        let share = stepped.map(|(_, done, total)| (done as f64 / total as f64).min(1.0));
        Self { busy, share, text: say!(view, stage[now.map(|now| now.0)]) }
    }
}

pub(crate) fn progress(shelf: &Shelf, language: Language) -> Response {
    let progress = Progress::of(shelf, &View::page(language));
    axum::Json(progress).into_response()
}

fn activity(visit: &Visit, activity: &Activity) -> Markup {
    let view = &visit.view;
    let title = |name: &str| {
        visit.work(name).map_or_else(|| say!(view, tier[name]), |work| view.title(work))
    };
    html! {
        @match activity {
            Activity::Doing(job) => div.notice.progress {
                @let Progress { text, share, .. } = Progress::of(visit.shelf, view);
                p { b { @match job {
                    Job::Open => (say!(view, opening)),
                    Job::Add(name) => (say!(view, adding, title = title(name))),
                    Job::Remove(name) => (say!(view, removing, title = title(name))),
                } } }
                progress value=[share] aria-labelledby="stage" {}
                p #stage role="status" { (text) }
                @if visit.books.open.is_some() { p.faint { (say!(view, meanwhile)) } }
            },
            // The cause may name this machine's folders.
            Activity::Failed(cause) => div.notice role="alert" {
                p { b { (say!(view, change_failed)) } }
                @if visit.is_owner { details { summary { (say!(view, change_failed_why)) } p lang="en" dir="ltr" { (cause) } } }
            },
            Activity::Done(true) if visit.is_owner => p.notice role="status" { (say!(view, changed)) },
            Activity::Done(false) if visit.is_owner => p.notice role="status" { (say!(view, unchanged)) },
            _ => {},
        }
    }
}

/// Stands in for every page that needs a library, until there is one.
pub(crate) fn waiting(visit: &Visit) -> Page {
    let (view, now) = (&visit.view, visit.shelf.activity());
    let is_waiting = matches!(now, Activity::Doing(_));
    let title = if is_waiting { say!(view, setting_up) } else { say!(view, no_library) };
    let body = html! {
        div.column {
            h1 { (title) }
            @if is_waiting { p.lead { (say!(view, setting_up_lead)) } }
            (activity(visit, &now))
            div.actions {
                @if !is_waiting { (button(visit, "open", "", say!(view, set_up), "")) }
                a href="/library" { (say!(view, see_library)) }
            }
        }
    };
    Page { is_waiting, status: StatusCode::SERVICE_UNAVAILABLE, ..Page::new(title, body) }
}

/// Nothing, for a visitor who may not change the library.
pub(super) fn button(visit: &Visit, change: &str, name: &str, label: String, what: &str) -> Markup {
    let is_busy = matches!(visit.shelf.activity(), Activity::Doing(_));
    let question = (change == "remove").then(|| say!(visit.view, remove_sure, title = what));
    html! {
        @if visit.is_owner {
            form method="post" action={ "/library/" (change) } data-confirm=[question] {
                button name="name" value=(name) disabled[is_busy] { (label) span.unseen { " " (what) } }
            }
        }
    }
}

pub(crate) fn page(visit: &Visit) -> Result<Page> {
    let (view, now) = (&visit.view, visit.shelf.activity());
    let mut listed = ListWorks { all: true }.ask(visit.books)?;
    listed.sort_by_key(|work| work.died);
    let (held, more): (Vec<&ListedWork>, Vec<_>) = listed.iter().partition(|work| work.held);
    let bytes = held.iter().map(|work| work.bytes).sum();
    let body = html! {
        div.column {
            h1 { (say!(view, menu_library)) }
            p.lead { (say!(view, library_holds, count = held.len(), size = Message::Worded(view.size(bytes)))) }
            @if !visit.is_owner { p.faint { (say!(view, read_only)) } }
            (activity(visit, &now))
            @if visit.is_owner { div.sources { @for one in Tier::ALL { (tier(visit, one, &listed)) } } }
            (shelves(visit, &held))
            @if !more.is_empty() {
                section #more { h2 { (say!(view, can_be_added)) } (shelves(visit, &more)) }
            }
            (terms(view, &held))
        }
    };
    let is_waiting = matches!(now, Activity::Doing(_));
    Ok(Page { is_waiting, ..Page::new(say!(view, menu_library), body) })
}

fn tier(visit: &Visit, tier: Tier, listed: &[ListedWork]) -> Markup {
    let (view, name) = (&visit.view, say!(visit.view, tier[tier]));
    let works = || listed.iter().filter(|work| work.tier.is_some_and(|least| least <= tier));
    let lacks_files = visit.books.incomplete().is_some_and(|incomplete| incomplete.tier == tier);
    let size = view.size(visit.books.librarian.catalog().size(tier));
    html! {
        div.source {
            p.citation { (name) }
            p.faint { (parts::facts([say!(view, works, count = works().count()), size])) }
            @if !lacks_files && works().all(|work| work.held) { p { span.status { (say!(view, held)) } } }
            @else { (button(visit, "add", &json_name(tier), say!(view, add), &name)) }
        }
    }
}

/// The works by their kind.
fn shelves(visit: &Visit, works: &[&ListedWork]) -> Markup {
    let (view, mut works) = (&visit.view, works.to_vec());
    works.sort_by_key(|work| work.kind as u8);
    html! {
        @for shelf in works.chunk_by(|a, b| a.kind == b.kind) {
            details.shelf open[works.len() <= 30] {
                summary { (say!(view, kinds[shelf[0].kind])) " " bdi.faint { (shelf.len()) } }
                ul.rows { @for work in shelf { li {
                    @let title = view.either(&work.title, &work.title_arabic);
                    div {
                        p {
                            a href=(address::work(&work.work)) { (title) }
                            @if work.held && !work.whole { " " span.status { (say!(view, held_in_part)) } }
                        }
                        @let size = view.size(if work.held { work.bytes } else { work.bytes_to_add });
                        p.faint { (parts::facts([view.either(&work.author, visit.work(&work.work).map_or("", |known| &known.author_arabic)), view.death(work.died, work.died_about), parts::school(view, work.tradition), size])) }
                    }
                    @if work.held { (button(visit, "remove", &work.work, say!(view, remove), &title)) }
                    @else { (button(visit, "add", &work.work, say!(view, add), &title)) }
                } } }
            }
        }
    }
}

fn terms(view: &View, held: &[&ListedWork]) -> Markup {
    let mut sources = BTreeMap::<(&str, &str), usize>::new();
    for edition in held.iter().flat_map(|work| &work.editions).filter(|edition| edition.held) {
        *sources.entry((&edition.credit, &edition.licence)).or_default() += 1;
    }
    html! {
        section #terms {
            h2 { (say!(view, terms)) }
            p { (say!(view, terms_lead)) }
            ul.rows { @for ((credit, licence), editions) in sources { li {
                p { bdi { (credit) } }
                p.faint { (say!(view, licence)) ": " (view.note(licence)) " · " (say!(view, edition_count, count = editions)) }
            } } }
        }
    }
}
