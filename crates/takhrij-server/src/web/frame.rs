//! What surrounds every page.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use maud::{DOCTYPE, Markup, html};

use super::address;
use super::words::Words;
use crate::http::Request;

pub(super) const STYLE: &str = concat!(
    include_str!("../../assets/base.css"),
    include_str!("../../assets/pages.css"),
    include_str!("../../assets/media.css"),
);
pub(super) const SCRIPT: &str = include_str!("../../assets/app.js");

/// It changes with the assets, so that browsers may keep them.
static VERSION: LazyLock<u64> = LazyLock::new(|| {
    let mut hasher = DefaultHasher::new();
    (STYLE, SCRIPT).hash(&mut hasher);
    hasher.finish()
});

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Section {
    Trace,
    Audit,
    Search,
    Narrators,
    Library,
    Other,
}

const MENU: [(Section, &str, &str); 5] = [
    (Section::Trace, "/", "menu-trace"),
    (Section::Audit, "/audit", "menu-audit"),
    (Section::Search, "/search", "menu-search"),
    (Section::Narrators, "/narrator", "menu-narrators"),
    (Section::Library, "/library", "menu-library"),
];

pub(super) struct Page {
    /// Never a paste's words: browsers keep titles in their history.
    pub(super) title: String,
    pub(super) section: Section,
    pub(super) body: Markup,
    pub(super) status: StatusCode,
    /// Whether it loads itself again where no script does that.
    pub(super) is_waiting: bool,
}

impl Page {
    pub(super) fn new(title: &str, section: Section, body: Markup) -> Self {
        Self { title: title.into(), section, body, status: StatusCode::OK, is_waiting: false }
    }
}

pub(super) fn respond(words: &Words, request: Option<&Request>, page: &Page) -> Response {
    let language = words.language;
    let document = html! {
        (DOCTYPE)
        html lang=(language.code()) dir=(language.direction()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (page.title) " · " (words.text("name")) }
                link rel="icon" href="/assets/icon.svg";
                link rel="stylesheet" href={ "/assets/style.css?" (*VERSION) };
                script type="module" src={ "/assets/app.js?" (*VERSION) } {}
                @if page.is_waiting { noscript { meta http-equiv="refresh" content="3"; } }
            }
            body data-copied=(words.text("copied")) data-not-copied=(words.text("not-copied")) {
                a.skip href="#main" { (words.text("skip")) }
                header.top {
                    a.brand href="/" { (words.text("name")) }
                    nav aria-label=(words.text("menu")) {
                        @for (section, address, label) in MENU {
                            a href=(address) aria-current=[(section == page.section).then_some("page")] {
                                (words.text(label))
                            }
                        }
                    }
                    (other_language(words, request))
                }
                main #main { (page.body) }
                footer { p { (words.text("footer")) " " a href="/library#terms" { (words.text("footer-terms")) } } }
                div #status .unseen role="status" {}
            }
        }
    };
    (page.status, Html(document.into_string())).into_response()
}

/// The same page in the other language. An answer has no address, so its paste is sent again.
fn other_language(words: &Words, request: Option<&Request>) -> Markup {
    let (code, name) = (words.language.other().code(), words.text("other-language"));
    let paste = request.filter(|request| !request.form.is_empty()).and_then(|r| r.field("text"));
    html! {
        @if let Some(paste) = paste.filter(|paste| !paste.trim().is_empty()) {
            form.language method="post" {
                input type="hidden" name="text" value=(paste);
                button name="lang" value=(code) lang=(code) { (name) }
            }
        } @else {
            @let query = request.map_or(&[][..], |request| &request.query);
            a.language href=(address::with(query, "lang", code)) lang=(code) hreflang=(code) { (name) }
        }
    }
}
