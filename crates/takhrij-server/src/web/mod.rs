//! The web app: which address gives which page. The markup of the answers is in `takhrij::markup`.

mod controls;
mod frame;
mod pages;

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, SET_COOKIE};
use axum::http::{Method, StatusCode};
use axum::response::{AppendHeaders, IntoResponse, Response};
use axum::{Router, routing::any};
use maud::html;
use takhrij::markup::{self, View, parts};
use takhrij::{Stop, Work};
use takhrij_messages::{Language, Locale, msg, say};

use crate::failure::{Failure, Result};
use crate::http::Request;
use crate::shelf::{Books, Shelf};
use frame::Page;

/// What every page is made from.
struct Visit<'a> {
    request: &'a Request,
    shelf: &'a Shelf,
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

/// The language asked for, else the one chosen before, else the browser's.
pub(crate) fn language(request: &Request) -> Language {
    let cookies = request.header("cookie").unwrap_or_default().split(';');
    let chosen = cookies.filter_map(|cookie| cookie.trim().strip_prefix("takhrij-lang="));
    let accepted = request.header("accept-language").unwrap_or_default().split(',');
    let accepted = accepted.filter_map(|range| range.trim().split(['-', ';']).next());
    let mut codes = request.field("lang").into_iter().chain(chosen).chain(accepted);
    codes.find_map(Language::by_code).unwrap_or(Language::English)
}

pub(crate) fn assets<S: Clone + Send + Sync + 'static>() -> Router<S> {
    let file = |media_type: &'static str, text: &'static str| {
        any(([(CONTENT_TYPE, media_type), (CACHE_CONTROL, "max-age=86400")], text))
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

pub(crate) fn answer(
    request: &Request,
    shelf: &Shelf,
    shared: bool,
    stop: &Stop,
) -> Result<Response> {
    let language = language(request);
    let books = shelf.books(stop, Locale::page(language));
    let view = books.open.as_ref().map_or(View::page(language), |library| library.view(language));
    let visit = Visit { request, shelf, books: &books, view, is_owner: !shared };
    let path: Vec<_> = request.steps().collect();
    let path: Vec<&str> = path.iter().map(|part| &**part).collect();
    let page = match (request.head.method == Method::POST, &path[..]) {
        (true, ["library", change]) => match pages::library::begin(&visit, change) {
            Ok(onward) => return Ok(onward),
            Err(failure) if request.is_book() && failure.status != StatusCode::FORBIDDEN => {
                pages::library::page(&visit, Some(&failure))
            }
            Err(failure) => Err(failure),
        },
        (false, ["library"] | ["library", "book"]) => pages::library::page(&visit, None),
        _ if books.open.is_none() => Ok(pages::library::waiting(&visit)),
        (true, ["save"]) => return pages::answer::saved(&visit),
        (false, ["family", reference, file]) if file.starts_with("takhrij-") => {
            return pages::takhrij::file(&visit, reference, file);
        }
        (false, ["family", reference, file]) if file.contains('.') => {
            return pages::family::file(&visit, reference, file);
        }
        (false, [] | ["trace"]) => Ok(pages::home::page(&visit, "", None)),
        (true, ["trace"]) => Ok(pages::answer::page(&visit)),
        (true, ["translate"]) => pages::translation::page(&visit),
        (false, ["audit"]) => Ok(pages::audit::blank(&visit, None)),
        (true, ["audit"]) => match pages::audit::saved(&visit) {
            Some(file) => return Ok(file),
            None => Ok(pages::audit::page(&visit)),
        },
        (false, ["report", place]) => pages::report::page(&visit, place),
        (false, ["family", reference]) => pages::family::timeline(&visit, reference),
        (false, ["family", reference, "takhrij"]) => pages::takhrij::page(&visit, reference),
        (false, ["family", reference, "wording"]) => pages::family::wording(&visit, reference),
        (false, ["family", reference, "chains"]) => pages::family::chains(&visit, reference),
        (false, ["work", id]) => pages::work::page(&visit, id),
        (false, ["read", place]) => pages::read::page(&visit, place),
        (false, ["narrator"]) => pages::narrator::page(&visit, request.field("q").unwrap_or("")),
        (false, ["narrator", name]) => pages::narrator::page(&visit, name),
        (false, ["search"]) => pages::search::page(&visit),
        _ => Err(Failure::missing(msg!(no_such_page))),
    };
    let mut page = page.unwrap_or_else(|failure| failed(&visit.view, &failure));
    // An answer has it under its brief, which has to fit a phone's first screen.
    let is_answer = request.head.method == Method::POST && path == ["trace"];
    let incomplete = books.incomplete().filter(|_| !is_answer);
    page.body = html! { (parts::incomplete(&visit.view, incomplete)) (page.body) };
    let cookie = request.field("lang").and_then(Language::by_code).map(|chosen| {
        let terms = "Path=/; Max-Age=31536000; SameSite=Lax; HttpOnly";
        (SET_COOKIE, format!("takhrij-lang={}; {terms}", chosen.code()))
    });
    // Back must not send a paste again, so the visitor's own browser may keep the page.
    let kept = [(CACHE_CONTROL, "private, max-age=0")];
    let response = frame::respond(&visit.view, Some(request), &page);
    Ok((kept, AppendHeaders(cookie), response).into_response())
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
