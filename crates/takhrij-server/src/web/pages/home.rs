//! The paste box.

use maud::{Markup, html};

use crate::failure::Failure;
use crate::web::Visit;
use crate::web::frame::{Page, Section};
use crate::web::words::Words;

/// With a `failure`, the paste comes back to be mended.
pub(crate) fn page(
    Visit { words, books, .. }: &Visit,
    paste: &str,
    failure: Option<&Failure>,
) -> Page {
    let works = books.open.as_ref().map_or(0, |library| library.works().len());
    let body = html! {
        div.column.home {
            h1 { (words.text("home-title")) }
            p.lead { (words.text("home-lead")) }
            @if let Some(failure) = failure { p.notice role="alert" { (words.said(&failure.error)) } }
            (form(words, paste))
            p.faint {
                (words.fill("home-searched", &[&html! { a href="/library" { (words.count("works", works)) } }]))
            }
            form.examples method="post" action="/trace" {
                h2.label { (words.text("examples")) }
                @for example in words.text("home-examples").lines() {
                    button name="text" value=(example) { bdi { (example) } }
                }
            }
        }
    };
    let page = Page::new(words.text("home-title"), Section::Trace, body);
    Page { status: failure.map_or(page.status, |failure| failure.status), ..page }
}

/// By POST, so that no paste stands in an address.
pub(super) fn form(words: &Words, paste: &str) -> Markup {
    html! {
        form.paste method="post" action="/trace" {
            // Spell checkers and form history would keep the text, or send it away.
            textarea name="text" rows="5" dir="auto" required spellcheck="false" autocomplete="off"
                aria-label=(words.text("paste-label")) placeholder=(words.text("paste-hint")) { "\n" (paste) }
            div.actions {
                button.primary { (words.text("trace")) }
                span.faint { (words.text("paste-private")) }
            }
        }
    }
}
