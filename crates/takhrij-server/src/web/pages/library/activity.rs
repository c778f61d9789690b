//! What is being done to the library, or what the last change came to.

use std::collections::BTreeMap;

use axum::response::{IntoResponse, Response};
use maud::{Markup, html};
use serde::Serialize;
use takhrij::Inventory;
use takhrij::markup::{View, address};
use takhrij_messages::{Language, Message, msg, say};

use super::{change, languages};
use crate::librarian::{Addition, Receipt, Setback, Stage};
use crate::shelf::{Activity, Contents, Job, Shelf};
use crate::web::Visit;

/// Of a longer list, the rest are folded away.
const MOST_TITLES: usize = 12;
const MOST_NOTES: usize = 8;

#[derive(Serialize)]
struct Progress {
    busy: bool,
    text: String,
    /// From 0 to 1, where the stage has steps.
    share: Option<f64>,
}

impl Progress {
    fn of(shelf: &Shelf, view: &View) -> Self {
        let busy = shelf.is_busy();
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

fn title(visit: &Visit, id: &str) -> Message {
    visit.work(id).map_or(id.into(), |work| Message::name(&work.title, &work.title_arabic))
}

fn described(visit: &Visit, addition: &Addition) -> Message {
    let named = |name: &String| match visit.work(name) {
        Some(_) => title(visit, name),
        None => msg!(tier_named, tier = msg!(tier[name])),
    };
    let language = |code: &String| msg!(translations_named, language = languages::name(code));
    let catalogs = addition.names.iter().map(named).chain(addition.languages.iter().map(language));
    Message::list(catalogs.chain(addition.files.iter().take(MOST_TITLES).map(Into::into)))
}

pub(super) fn notice(visit: &Visit, activity: &Activity) -> Markup {
    let view = &visit.view;
    html! {
        @match activity {
            Activity::Doing(job) => (doing(visit, job)),
            Activity::Failed(job, setback) => (failed(visit, job, setback)),
            _ if !visit.is_owner => {},
            Activity::Added(addition, contents, receipt) => div.notice.outcome role="status" {
                (added(visit, addition, receipt))
                @if let Some(contents) = contents { (inventory(visit, contents)) }
            },
            Activity::Removed(title) => p.notice role="status" { (say!(view, removed, title = title.clone())) },
            Activity::Idle => {},
        }
        @if visit.is_owner && let Some(addition) = visit.books.librarian.interrupted() {
            div.notice.outcome role="alert" {
                p { b { (say!(view, add_interrupted, what = described(visit, &addition))) } }
                p { (view.say(&msg!(add_interrupted_kept).then(msg!(add_interrupted_own).when(!addition.files.is_empty())))) }
                div.actions {
                    (change::again(&addition, say!(view, add_go_on)))
                    (change::button(visit, "forget", "", say!(view, add_forget), ""))
                }
            }
        }
    }
}

fn doing(visit: &Visit, job: &Job) -> Markup {
    let view = &visit.view;
    let Progress { text, share, .. } = Progress::of(visit.shelf, view);
    html! {
        div.notice.progress {
            p { b { @match job {
                Job::Open => (say!(view, opening)),
                Job::Add(addition, _) => (say!(view, adding, title = described(visit, addition))),
                Job::Remove(id) => (say!(view, removing, title = title(visit, id))),
            } } }
            progress value=[share] aria-labelledby="stage" data-lost=(say!(view, server_lost)) {}
            p #stage role="status" { (text) }
            @if visit.books.open.is_some() { p.faint { (say!(view, meanwhile)) } }
        }
    }
}

fn failed(visit: &Visit, job: &Job, setback: &Setback) -> Markup {
    let view = &visit.view;
    let cause = match &setback.cause {
        Message::Nothing => say!(view, change_failed_unknown),
        cause => view.say(cause),
    };
    html! {
        div.notice.outcome role="alert" {
            p { b { (say!(view, change_failed)) } }
            @if visit.is_owner {
                p { (view.said(&cause)) }
                (detail(view, &setback.detail))
                @if let Job::Add(addition, _) = job { (change::again(addition, say!(view, add_retry))) }
            }
        }
    }
}

/// It is in English, so other languages leave it to the terminal.
fn detail(view: &View, detail: &str) -> Markup {
    html! {
        @if view.language == Language::English && !detail.is_empty() {
            details { summary { (say!(view, change_failed_why)) } p { (detail) } }
        }
    }
}

fn added(visit: &Visit, addition: &Addition, receipt: &Receipt) -> Markup {
    let (view, count) = (&visit.view, receipt.added.len());
    let held = visit.books.open.as_ref().map_or(&[][..], |library| library.works());
    let mut lacking = BTreeMap::<_, Vec<&str>>::new();
    for (id, lack) in &receipt.lacking {
        lacking.entry((held.iter().any(|work| work.id == *id), lack)).or_default().push(id);
    }
    let headline = match (count, receipt.lacking.len()) {
        (0, 0) => msg!(unchanged),
        (_, 0) => msg!(add_all_came, count),
        (_, lacking) => msg!(add_some_came, count, asked = count + lacking),
    };
    html! {
        p { b { (view.say(&headline)) } }
        @if count > 0 { (titles(visit, say!(view, add_came), &Vec::from_iter(receipt.added.iter().map(|id| &**id)))) }
        @for ((is_held, lack), ids) in lacking {
            (titles(visit, say!(view, add_lacking, is_held, count = ids.len(), why = msg!(lack[lack])), &ids))
        }
        @if !receipt.lacking.is_empty() {
            (detail(view, &receipt.detail))
            (change::again(addition, say!(view, add_retry)))
        }
    }
}

/// The most cited first.
fn titles(visit: &Visit, label: String, ids: &[&str]) -> Markup {
    let mut ids = ids.to_vec();
    ids.sort_by_cached_key(|id| std::cmp::Reverse(visit.work(id).map(|work| work.cited)));
    let (view, (first, rest)) = (&visit.view, ids.split_at(ids.len().min(MOST_TITLES)));
    let list = |ids: &[&str]| {
        html! {
            ul.titles { @for id in ids { li { a href=(address::work(id)) { (view.say(&title(visit, id))) } } } }
        }
    };
    html! {
        p { (label) }
        (list(first))
        @if !rest.is_empty() { details { summary { (say!(view, add_others, count = rest.len())) } (list(rest)) } }
    }
}

/// What was made of an uploaded book.
fn inventory(visit: &Visit, contents: &Contents) -> Markup {
    let view = &visit.view;
    let Inventory { reports, numbered, translated, passages, notes, pages, .. } =
        contents.inventory;
    let counts = [
        ("reports", reports),
        ("numbered", numbered),
        ("translated", translated),
        ("passages", passages),
        ("notes", notes),
        ("pages", pages),
    ];
    let list = |label: String, all: &[String]| {
        let shown = &all[..all.len().min(MOST_NOTES)];
        html! { @if !all.is_empty() {
            p { (label) }
            ul {
                @for note in shown { li { (view.said(note)) } }
                @if all.len() > shown.len() { li { (say!(view, own_other_notes, count = all.len() - shown.len())) } }
            }
        } }
    };
    html! {
        dl.pairs { @for (what, count) in counts { dt { (say!(view, own_count[what])) } dd { (count) } } }
        @if visit.work(&contents.work).is_some_and(|work| work.died.is_none()) { p { (say!(view, own_undated)) } }
        @for (_, skipped, warnings) in contents.notes.iter().filter(|notes| notes.0 == view.language) {
            (list(say!(view, own_skipped), skipped))
            (list(say!(view, own_warnings), warnings))
        }
    }
}
