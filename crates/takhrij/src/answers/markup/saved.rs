//! An answer as one file that loads nothing and runs no script.

use maud::{Markup, PreEscaped, html};
use rustc_hash::FxHashMap;
use takhrij_corpus::documents::Document;
use takhrij_messages::{Language, Message, msg, say};

use super::view::View;
use super::{audit, collation, parts, trace};
use crate::{Audit, Collation, Quote, QuoteKind, Trace};

/// The style sheet of the pages and of the saved files.
pub const STYLE: &str = concat!(
    include_str!("../../../assets/base.css"),
    include_str!("../../../assets/frame.css"),
    include_str!("../../../assets/answer.css"),
    include_str!("../../../assets/audit.css"),
    include_str!("../../../assets/reading.css"),
    include_str!("../../../assets/family.css"),
    include_str!("../../../assets/library.css"),
    include_str!("../../../assets/model.css"),
    include_str!("../../../assets/media.css"),
);

fn file(
    language: Language,
    title: Message,
    has_reports: bool,
    body: impl FnOnce(&View) -> Markup,
) -> String {
    let view = View { is_saved: true, ..View::page(language) };
    let file = html! {
        (PreEscaped("<!doctype html>"))
        html lang=(language.code()) dir=(view.direction()) {
            head {
                meta charset="utf-8";
                meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (view.say(&title)) }
                style { (PreEscaped(STYLE)) }
            }
            body {
                main { (body(&view)) }
                footer { p { (say!(view, saved_footer)) @if has_reports { " " (say!(view, saved_caveat)) } } }
            }
        }
    };
    file.into_string() + "\n"
}

impl Trace {
    /// The whole answer as one HTML page that loads nothing. `paste` is the text that was traced.
    pub fn to_html(&self, paste: &str) -> String {
        self.to_html_in(Language::English, paste)
    }

    /// As [`Self::to_html`], for an answer that was asked for in `language`.
    #[doc(hidden)]
    pub fn to_html_in(&self, language: Language, paste: &str) -> String {
        file(language, msg!(saved_trace), !self.is_of_verses(), |view| {
            let searched =
                html! { p.faint { (say!(view, works_searched, count = self.searched.works)) } };
            let incomplete = parts::incomplete(view, self.searched.incomplete.as_ref());
            trace::answer(view, self, paste, &incomplete, &searched)
        })
    }
}

impl Audit {
    /// The `documents` that were audited, with their quotations marked, as one page that loads nothing.
    pub fn to_html<'a>(&self, documents: impl IntoIterator<Item = &'a Document>) -> String {
        self.to_html_in(Language::English, documents)
    }

    /// As [`Self::to_html`], for an audit that was asked for in `language`.
    #[doc(hidden)]
    pub fn to_html_in<'a>(
        &self,
        language: Language,
        documents: impl IntoIterator<Item = &'a Document>,
    ) -> String {
        let mut by_file: FxHashMap<_, Vec<(usize, &Quote)>> = FxHashMap::default();
        for (number, quote) in (1..).zip(&self.quotes) {
            by_file.entry(&quote.file).or_default().push((number, quote));
        }
        let has_reports = self.quotes.iter().any(|quote| quote.kind != QuoteKind::Quran);
        file(language, msg!(saved_audit), has_reports, |view| {
            html! {
                div.column {
                    (audit::overview(view, self))
                    (audit::contents(view, self))
                    @for document in documents {
                        (audit::copy(view, document, by_file.get(&document.name).map_or(&[], Vec::as_slice)))
                    }
                }
            }
        })
    }
}

impl Collation {
    /// A page that needs no other file and runs no script, with a column for each witness.
    pub fn to_html(&self) -> String {
        file(Language::English, msg!(tab_wording), true, |view| {
            html! { h1 { (say!(view, tab_wording)) } (collation::answer(view, self, &html! {})) }
        })
    }
}
