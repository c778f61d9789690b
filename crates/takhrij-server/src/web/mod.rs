//! The web app: which address gives which page. Markup is written with maud, which escapes all text.

mod address;
mod frame;
mod marks;
mod pages;
mod parts;
mod turns;
mod words;

use axum::http::header::{CACHE_CONTROL, CONTENT_TYPE, SET_COOKIE};
use axum::http::{Method, StatusCode};
use axum::response::{AppendHeaders, IntoResponse, Redirect, Response};
use axum::{Router, routing::any};
use maud::html;
use percent_encoding::percent_decode_str;
use takhrij::{Stop, Work};
use takhrij_messages::{Language, Locale, msg, say};

use crate::failure::{Failure, Result};
use crate::http::Request;
use crate::shelf::{Books, Shelf};
use frame::{Page, Section};

use words::Words;

/// What every page is made from.
struct Visit<'a> {
    request: &'a Request,
    shelf: &'a Shelf,
    books: &'a Books<'a>,
    words: Words,
    /// Whether this visitor may change the library.
    is_owner: bool,
}

impl Visit<'_> {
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
    Router::new()
        .route("/assets/style.css", file("text/css; charset=utf-8", frame::STYLE))
        .route("/assets/app.js", file("text/javascript; charset=utf-8", frame::SCRIPT))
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
    let words = Words { language: language(request) };
    // Files for other programs are in English, like the names of their columns and elements.
    let is_data = matches!(request.field("format"), Some("csv" | "md"));
    let locale =
        if is_data { Locale::file(Language::English) } else { Locale::page(words.language) };
    let books = shelf.books(stop, locale);
    let visit = Visit { request, shelf, books: &books, words, is_owner: !shared };
    let path = request.path().split('/').filter(|part| !part.is_empty());
    let path: Vec<_> = path.map(|part| percent_decode_str(part).decode_utf8_lossy()).collect();
    let path: Vec<&str> = path.iter().map(|part| &**part).collect();
    let page = match (request.head.method == Method::POST, &path[..]) {
        (true, ["library", change]) => match pages::library::change(&visit, change) {
            Ok(()) => return Ok(Redirect::to("/library").into_response()),
            Err(failure) => Err(failure),
        },
        (false, ["library"]) => pages::library::page(&visit),
        _ if books.open.is_none() => Ok(pages::library::waiting(&visit)),
        (true, ["save"]) => return pages::answer::saved(&visit),
        (false, ["family", reference, file]) if file.contains('.') => {
            return pages::family::file(&visit, reference, file);
        }
        (false, [] | ["trace"]) => Ok(pages::home::page(&visit, "", None)),
        (true, ["trace"]) => pages::answer::page(&visit),
        (false, ["audit"]) => Ok(pages::audit::blank(&visit, None)),
        (true, ["audit"]) => match pages::audit::saved(&visit) {
            Some(Ok(file)) => return Ok(file),
            Some(Err(failure)) => Ok(pages::audit::blank(&visit, Some(&failure))),
            None => Ok(pages::audit::page(&visit)),
        },
        (false, ["report", place]) => pages::report::page(&visit, place),
        (false, ["family", reference]) => pages::family::timeline(&visit, reference),
        (false, ["family", reference, "wording"]) => pages::family::wording(&visit, reference),
        (false, ["family", reference, "chains"]) => pages::family::chains(&visit, reference),
        (false, ["work", id]) => pages::work::page(&visit, id),
        (false, ["narrator"]) => pages::narrator::page(&visit, request.field("q").unwrap_or("")),
        (false, ["narrator", name]) => pages::narrator::page(&visit, name),
        (false, ["search"]) => pages::search::page(&visit),
        _ => Err(Failure::missing(msg!(no_such_page))),
    };
    let mut page = page.unwrap_or_else(|failure| failed(&visit.words, &failure));
    page.body = html! { (pages::library::incomplete(&visit)) (page.body) };
    let cookie = request.field("lang").and_then(Language::by_code).map(|chosen| {
        let terms = "Path=/; Max-Age=31536000; SameSite=Lax; HttpOnly";
        (SET_COOKIE, format!("takhrij-lang={}; {terms}", chosen.code()))
    });
    // Back must not send a paste again, so the visitor's own browser may keep the page.
    let kept = [(CACHE_CONTROL, "private, max-age=0")];
    let response = frame::respond(&visit.words, Some(request), &page);
    Ok((kept, AppendHeaders(cookie), response).into_response())
}

pub(crate) fn refusal(language: Language, failure: &Failure) -> Response {
    let words = Words { language };
    frame::respond(&words, None, &failed(&words, failure))
}

fn failed(words: &Words, failure: &Failure) -> Page {
    let title = match failure.status {
        StatusCode::NOT_FOUND => say!(words, nothing_here),
        _ => say!(words, not_answered),
    };
    let body = html! {
        div.column {
            h1 { (title) }
            p.lead { (words.said(&words.say(&failure.cause))) }
            p { a href="/" { (say!(words, back_home)) } }
        }
    };
    Page { status: failure.status, ..Page::new(title, Section::Other, body) }
}
