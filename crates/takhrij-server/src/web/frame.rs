//! What surrounds every page.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::LazyLock;

use axum::http::StatusCode;
use axum::response::{Html, IntoResponse, Response};
use maud::{DOCTYPE, Markup, html};
use takhrij::markup::{STYLE, View};
use takhrij_messages::{Language, Locale, Message, msg, say};

use super::controls;
use crate::failure::Failure;
use crate::http::Request;

/// The modules of the script, which `app.js` imports.
pub(super) const SCRIPTS: &[(&str, &str)] = &[
    ("answer.js", include_str!("../../assets/answer.js")),
    ("app.js", include_str!("../../assets/app.js")),
    ("copy.js", include_str!("../../assets/copy.js")),
    ("documents.js", include_str!("../../assets/documents.js")),
    ("files.js", include_str!("../../assets/files.js")),
    ("forms.js", include_str!("../../assets/forms.js")),
    ("graph.js", include_str!("../../assets/graph.js")),
    ("library.js", include_str!("../../assets/library.js")),
    ("link.js", include_str!("../../assets/link.js")),
    ("page.js", include_str!("../../assets/page.js")),
    ("sending.js", include_str!("../../assets/sending.js")),
    ("translate.js", include_str!("../../assets/translate.js")),
    ("typed.js", include_str!("../../assets/typed.js")),
];

/// It changes with the assets, so that browsers may keep them.
pub(super) static VERSION: LazyLock<u64> = LazyLock::new(|| {
    let mut hasher = DefaultHasher::new();
    (STYLE, SCRIPTS).hash(&mut hasher);
    hasher.finish()
});

/// Each section's address, the first steps of its pages' paths, and its name.
fn menu() -> [(&'static str, &'static [&'static str], Message); 5] {
    [
        ("/", &["", "trace"], msg!(menu_trace)),
        ("/audit", &["audit"], msg!(menu_audit)),
        ("/search", &["search"], msg!(menu_search)),
        ("/narrator", &["narrator"], msg!(menu_narrators)),
        ("/library", &["library", "work", "read"], msg!(menu_library)),
    ]
}

pub(super) struct Page {
    /// Never a paste's words: browsers keep titles in their history.
    pub(super) title: String,

    pub(super) body: Markup,
    pub(super) status: StatusCode,
    /// Whether it loads itself again where no script does that.
    pub(super) is_waiting: bool,
    /// The fields that ask for it again, where those of the request would not.
    pub(super) fields: Option<Vec<(String, String)>>,
}

impl Page {
    pub(super) fn new(title: String, body: Markup) -> Self {
        Self { title, body, status: StatusCode::OK, is_waiting: false, fields: None }
    }

    /// With the status of the `failure` that it tells of, if any.
    pub(super) fn telling(self, failure: Option<&Failure>) -> Self {
        Self { status: failure.map_or(self.status, |failure| failure.status), ..self }
    }
}

pub(super) fn respond(view: &View, request: Option<&Request>, page: &Page) -> Response {
    let step = request.and_then(|request| request.path().split('/').nth(1));
    let document = html! {
        (DOCTYPE)
        html lang=(view.language.code()) dir=(view.direction()) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (page.title) " · " (say!(view, name)) }
                link rel="icon" href="/assets/icon.svg";
                link rel="stylesheet" href={ "/assets/style.css?" (*VERSION) };
                script type="module" src={ "/assets/" (*VERSION) "/app.js" } {}
                @if page.is_waiting { noscript { meta http-equiv="refresh" content="3"; } }
            }
            body data-copied=(say!(view, copied)) data-not-copied=(say!(view, not_copied))
                data-typed-lost=(say!(view, typed_lost)) {
                a.skip href="#main" { (say!(view, skip)) }
                header.top {
                    a.brand href="/" { (say!(view, name)) }
                    nav aria-label=(say!(view, menu)) {
                        @for (address, steps, label) in menu() {
                            a href=(address) aria-current=[step.is_some_and(|step| steps.contains(&step)).then_some("page")] {
                                (view.say(&label))
                            }
                        }
                    }
                    @for other in Language::ALL.into_iter().filter(|&other| other != view.language) { (in_language(other, request, page)) }
                }
                main #main { (page.body) }
                footer { p { (say!(view, footer)) " " a href="/library#terms" { (say!(view, footer_terms)) } } }
                div #status .unseen role="status" {}
            }
        }
    };
    (page.status, Html(document.into_string())).into_response()
}

/// The same page in another language. What a form asked has no address, so the form is sent again.
fn in_language(language: Language, request: Option<&Request>, page: &Page) -> Markup {
    let (code, name) = (language.code(), say!(Locale::page(language), language_name));
    // Sending a change to the library again would make it again.
    let is_change =
        request.is_some_and(|it| it.steps().next().is_some_and(|step| step == "library"));
    let fields = page.fields.as_ref().or(request.map(|it| &it.form));
    let asks = |(name, value): &(String, String)| {
        ["text", "ref", "kept"].contains(&&**name) && !value.trim().is_empty()
    };
    html! {
        @if let Some(fields) = fields.filter(|fields| !is_change && fields.iter().any(asks)) {
            form.language method="post" {
                @for (name, value) in fields.iter().filter(|it| !["lang", "format"].contains(&&*it.0)) {
                    input type="hidden" name=(name) value=(value);
                }
                button name="lang" value=(code) lang=(code) { (name) }
            }
        } @else {
            @let query = controls::query_with(request.map_or(&[][..], |it| &it.query), "lang", code);
            a.language href={ @if is_change { "/library" } (query) } lang=(code) hreflang=(code) { (name) }
        }
    }
}
