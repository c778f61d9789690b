//! The web app: which address gives which page. The markup of the answers is in `takhrij::markup`.

mod controls;
mod frame;
mod language;
mod pages;

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, SET_COOKIE};
use axum::http::{Method, StatusCode};
use axum::response::{AppendHeaders, IntoResponse, Response};
use axum::{Router, routing::get};
use maud::html;
use takhrij::markup::{self, View, parts};
use takhrij::{Stop, Work};
use takhrij_messages::{Language, Locale, msg, say};

use crate::failure::{Failure, Result};
use crate::http::{Methods, Request};
use crate::kept::Kept;
use crate::progress::{Jobs, Progress};
use crate::shelf::{Books, Shelf};
use frame::Page;
pub(crate) use language::language;

/// What outlasts a request.
#[derive(Clone, Copy)]
pub(crate) struct App<'a> {
    pub(crate) shelf: &'a Shelf,
    pub(crate) kept: &'a Kept,
    pub(crate) is_shared: bool,
}

/// What every page is made from.
struct Visit<'a> {
    request: &'a Request,
    shelf: &'a Shelf,
    kept: &'a Kept,
    books: &'a Books<'a>,
    view: View,
    /// Whether this visitor may change the library.
    is_owner: bool,
}

impl Visit<'_> {
    /// For a file in a format of data, which is in English like the names of its columns.
    fn books_for_data(&self) -> Books<'_> {
        self.shelf.books(&self.books.stop, Locale::file(Language::English))
    }

    /// The work with this id, among those held or in the catalog.
    fn work(&self, id: &str) -> Option<&Work> {
        let mut held = self.books.open.iter().flat_map(|library| library.works());
        held.find(|work| work.id == id).or_else(|| self.books.librarian.catalog().work(id))
    }
}

pub(crate) fn assets<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let file = |media_type: &'static str, text: &'static str| {
        get(([(CONTENT_TYPE, media_type), (CACHE_CONTROL, "max-age=86400")], text))
    };
    let script = |router: Router<S>, &(name, text): &(&str, &'static str)| {
        let module = || file("text/javascript; charset=utf-8", text);
        // Modules import each other by relative addresses, so the version is a folder.
        let versioned = format!("/assets/{}/{name}", *frame::VERSION);
        router.route(&format!("/assets/{name}"), module()).route(&versioned, module())
    };
    (frame::SCRIPTS.iter().fold(Router::new(), script))
        .route("/assets/style.css", file("text/css; charset=utf-8", markup::STYLE))
        .route("/assets/icon.svg", file("image/svg+xml", include_str!("../../assets/icon.svg")))
}

pub(crate) fn progress(request: &Request, shelf: &Shelf) -> Response {
    pages::library::progress(shelf, language(request))
}

pub(crate) fn job(request: &Request, jobs: &Jobs) -> Response {
    let step = request.field("job").and_then(|name| jobs.step(name));
    pages::audit::progress(step, language(request))
}

/// Every address of the app, and its methods. A request for any other goes no further.
pub(crate) fn methods(request: &Request) -> Result<Methods> {
    let path: Vec<_> = request.steps().collect();
    Ok(match Vec::from_iter(path.iter().map(|step| &**step))[..] {
        ["trace" | "audit"] | ["library", "book"] => Methods::Both,
        ["save" | "translate"] | ["library", "add" | "remove" | "open" | "forget"] => Methods::Post,
        []
        | ["library" | "narrator" | "search"]
        | ["library" | "audit", "progress"]
        | ["report" | "work" | "read" | "narrator", _]
        | ["family", _]
        | ["family", _, _]
        | ["assets", ..] => Methods::Get,
        _ => return Err(Failure::missing(msg!(no_such_page))),
    })
}

impl App<'_> {
    /// Before the work begins, so that a file outlasts a check that takes too long.
    pub(crate) fn keep_files(self, request: &mut Request) {
        if request.is_post_to(&["audit"]) {
            pages::audit::keep_files(request, self.kept);
        }
    }

    pub(crate) fn answer(
        self,
        request: &Request,
        stop: &Stop,
        progress: &Progress,
    ) -> Result<Response> {
        self.visit(request, stop, |visit| answer(visit, progress))
    }

    /// The form that was sent, with what was typed in it, and why it got no answer.
    pub(crate) fn form_again(self, request: &Request, failure: &Failure) -> Option<Response> {
        self.visit(request, &Stop::new(), |visit| {
            let page = if request.is_post_to(&["audit"]) {
                pages::audit::blank(visit, Some(failure))
            } else if request.is_post_to(&["trace"]) {
                pages::home::page(visit, request.field("text").unwrap_or_default(), Some(failure))
            } else {
                return None;
            };
            Some(respond(visit, page))
        })
    }

    fn visit<T>(self, request: &Request, stop: &Stop, make: impl FnOnce(&Visit) -> T) -> T {
        let (Self { shelf, kept, is_shared }, language) = (self, language(request));
        let books = shelf.books(stop, Locale::page(language));
        let view = books.open.as_ref().map_or(View::page(language), |open| open.view(language));
        make(&Visit { request, shelf, kept, books: &books, view, is_owner: !is_shared })
    }
}

fn answer(visit: &Visit, progress: &Progress) -> Result<Response> {
    let Visit { request, books, .. } = visit;
    let path: Vec<_> = request.steps().collect();
    let path: Vec<&str> = path.iter().map(|part| &**part).collect();
    let page = match (request.head.method == Method::POST, &path[..]) {
        (true, ["library", change]) => match pages::library::begin(visit, change) {
            Ok(onward) => return Ok(onward),
            Err(failure) if request.is_book() && failure.status != StatusCode::FORBIDDEN => {
                pages::library::page(visit, Some(&failure))
            }
            Err(failure) => Err(failure),
        },
        (false, ["library"] | ["library", "book"]) => pages::library::page(visit, None),
        _ if books.open.is_none() => Ok(pages::library::waiting(visit)),
        (true, ["save"]) => return pages::answer::saved(visit),
        (false, ["family", reference, file]) if file.starts_with("takhrij-") => {
            return pages::takhrij::file(visit, reference, file);
        }
        (false, ["family", reference, file]) if file.contains('.') => {
            return pages::family::file(visit, reference, file);
        }
        (false, [] | ["trace"]) => Ok(pages::home::page(visit, "", None)),
        (true, ["trace"]) if pages::picture::is_sent(request) => Ok(pages::picture::page(visit)),
        (true, ["trace"]) => Ok(pages::answer::page(visit)),
        (true, ["translate"]) => pages::translation::page(visit),
        (false, ["audit"]) => Ok(pages::audit::blank(visit, None)),
        (true, ["audit"]) => match request.field("format") {
            Some(format) => return pages::audit::saved(visit, format, progress),
            None => Ok(pages::audit::page(visit, progress)),
        },
        (false, ["report", place]) => pages::report::page(visit, place),
        (false, ["family", reference]) => pages::family::timeline(visit, reference),
        (false, ["family", reference, "takhrij"]) => pages::takhrij::page(visit, reference),
        (false, ["family", reference, "wording"]) => pages::family::wording(visit, reference),
        (false, ["family", reference, "chains"]) => pages::family::chains(visit, reference),
        (false, ["work", id]) => pages::work::page(visit, id),
        (false, ["read", place]) => pages::read::page(visit, place),
        (false, ["narrator"]) => pages::narrator::page(visit, request.field("q").unwrap_or("")),
        (false, ["narrator", name]) => pages::narrator::page(visit, name),
        (false, ["search"]) => pages::search::page(visit),
        _ => Err(Failure::missing(msg!(no_such_page))),
    };
    Ok(respond(visit, page.unwrap_or_else(|failure| failed(&visit.view, &failure))))
}

fn respond(Visit { request, books, view, .. }: &Visit, mut page: Page) -> Response {
    // An answer has it under its brief, which has to fit a phone's first screen.
    let incomplete = books.incomplete().filter(|_| !request.is_post_to(&["trace"]));
    page.body = html! { (parts::incomplete(view, incomplete)) (page.body) };
    let cookie = language::cookie(request).map(|cookie| (SET_COOKIE, cookie));
    // Back must not send a paste again, so the visitor's own browser may keep the page.
    let cached = [(CACHE_CONTROL, "private, max-age=0")];
    (cached, AppendHeaders(cookie), frame::respond(view, Some(request), &page)).into_response()
}

pub(crate) fn refusal(language: Language, failure: &Failure) -> Response {
    let view = View::page(language);
    frame::respond(&view, None, &failed(&view, failure))
}

fn failed(view: &View, failure: &Failure) -> Page {
    let title = match failure.status {
        StatusCode::NOT_FOUND => say!(view, nothing_here),
        _ => say!(view, not_answered),
    };
    let body = html! {
        div.column {
            h1 { (title) }
            p.lead { (view.said(&view.say(&failure.cause))) }
            p { a href="/" { (say!(view, back_home)) } }
        }
    };
    Page::new(title, body).telling(Some(failure))
}
