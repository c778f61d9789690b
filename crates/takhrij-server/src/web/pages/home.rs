//! The paste box.

use maud::{Markup, html};
use takhrij::markup::View;
use takhrij_messages::{msg, say};

use crate::failure::Failure;
use crate::web::frame::Page;
use crate::web::{Visit, controls};

/// With a `failure`, the paste comes back to be mended.
pub(crate) fn page(visit: &Visit, paste: &str, failure: Option<&Failure>) -> Page {
    with_notices(visit, paste, &controls::alert(&visit.view, failure)).telling(failure)
}

pub(super) fn with_notices(
    Visit { view, books, .. }: &Visit,
    paste: &str,
    notices: &Markup,
) -> Page {
    let works = books.open.as_ref().map_or(0, |library| library.works().len());
    let body = html! {
        div.column.home {
            h1 { (say!(view, home_title)) }
            p.lead { (say!(view, home_lead)) }
            (notices)
            p.notice.link-cut role="alert" hidden { (say!(view, link_cut)) }
            noscript { p.faint { (say!(view, link_needs_script)) } }
            (form(view, paste, false))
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
    Page::new(say!(view, home_title), body)
}

/// By POST, so that no paste stands in an address. A picture's text is added to the `paste`, or
/// takes its place if that `is_answered`.
pub(super) fn form(view: &View, paste: &str, is_answered: bool) -> Markup {
    html! {
        form.paste method="post" action="/trace" enctype="multipart/form-data" {
            // Spell checkers and form history would keep the text, or send it away.
            textarea name="text" rows=(controls::rows(paste)) dir="auto" spellcheck="false" autocomplete="off"
                aria-label=(say!(view, paste_label)) placeholder=(say!(view, paste_hint)) { "\n" (paste) }
            @if is_answered { input type="hidden" name="answered" value="on"; }
            div.actions {
                button.primary { (say!(view, trace)) }
                span.faint { (say!(view, paste_private)) }
            }
            label.screenshot {
                span.faint { (say!(view, screenshot_choose)) }
                input type="file" name="file" accept="image/png,image/jpeg,image/webp" multiple autocomplete="off";
            }
            p.notice.screenshot-reading role="status" hidden { (say!(view, screenshot_reading)) }
        }
    }
}
