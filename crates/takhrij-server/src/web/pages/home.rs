//! The paste box.

use maud::{Markup, html};
use takhrij::markup::View;
use takhrij_messages::{msg, say};

use crate::failure::Failure;
use crate::web::Visit;
use crate::web::frame::Page;

/// With a `failure`, the paste comes back to be mended.
pub(crate) fn page(
    Visit { view, books, .. }: &Visit,
    paste: &str,
    failure: Option<&Failure>,
) -> Page {
    let works = books.open.as_ref().map_or(0, |library| library.works().len());
    let body = html! {
        div.column.home {
            h1 { (say!(view, home_title)) }
            p.lead { (say!(view, home_lead)) }
            @if let Some(failure) = failure { p.notice role="alert" { (view.said(&view.say(&failure.cause))) } }
            p.notice.link-cut role="alert" hidden { (say!(view, link_cut)) }
            noscript { p.faint { (say!(view, link_needs_script)) } }
            (form(view, paste))
            p.faint {
                (view.linked(&say!(view, home_searched, works = msg!(works, count = works))))
            }
            form.examples method="post" action="/trace" {
                h2.label { (say!(view, examples)) }
                @for example in say!(view, home_examples).lines() {
                    button name="text" value=(example) { bdi { (example) } }
                }
            }
        }
    };
    Page::new(say!(view, home_title), body).telling(failure)
}

/// By POST, so that no paste stands in an address.
pub(super) fn form(view: &View, paste: &str) -> Markup {
    html! {
        form.paste method="post" action="/trace" {
            // Spell checkers and form history would keep the text, or send it away.
            textarea name="text" rows="5" dir="auto" required spellcheck="false" autocomplete="off"
                aria-label=(say!(view, paste_label)) placeholder=(say!(view, paste_hint)) { "\n" (paste) }
            div.actions {
                button.primary { (say!(view, trace)) }
                span.faint { (say!(view, paste_private)) }
            }
        }
    }
}
