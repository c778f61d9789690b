//! Searching for words, with filters.

use maud::{Markup, html};
use takhrij::markup::marks::{Mark, Marked};
use takhrij::markup::{View, parts};
use takhrij::{SearchHit, SearchResults, Shown, Work};
use takhrij_messages::{json_name, msg, say};

use crate::api;
use crate::failure::{Failure, Result};
use crate::questions::{self, Asker, Question, Search, schema_of};
use crate::web::frame::Page;
use crate::web::{Visit, controls};

const FILTERS: [&str; 6] = ["work", "author", "tradition", "kind", "century", "editors"];

/// The form has the API's fields, and sends empty ones too.
fn search(visit: &Visit, query: &str) -> Result<SearchResults> {
    let schema = schema_of::<Search>();
    let mut pairs = visit.request.query.clone();
    pairs.retain(|(name, value)| {
        !value.is_empty() && name != "text" && schema["properties"].get(name).is_some()
    });
    pairs.push(("text".into(), query.into()));
    let fields = api::typed(&schema, &pairs).ok();
    // Only an address that was edited by hand can be wrong here.
    let search = fields.and_then(|fields| questions::read::<Search>(&schema, fields).ok());
    search.ok_or_else(|| Failure::input(msg!(search_address_wrong)))?.ask(visit.books)
}

/// A query may be a citation, and then its report is what is wanted.
fn cited(visit: &Visit, query: &str) -> Option<Shown> {
    let asked = query.contains(char::is_numeric).then(|| questions::Show { text: query.into() });
    asked?.ask(visit.books).ok().filter(|shown| shown.total > 0)
}

pub(crate) fn page(visit: &Visit) -> Result<Page> {
    let (view, query) = (&visit.view, visit.request.field("q").unwrap_or_default().trim());
    let (found, cited) = ((!query.is_empty()).then(|| search(visit, query)), cited(visit, query));
    let body = html! {
        div.column {
            h1 { (say!(view, search_title)) }
            form action="/search" role="search" {
                (controls::query_line(say!(view, search_label), query, say!(view, search)))
                p #hint .faint { (say!(view, search_hint)) }
                (filters(visit, visit.books.library()?.works()))
            }
            @if let Some(cited) = &cited {
                div.sources { @for one in cited.reports.iter().take(4) {
                    (parts::source(view, msg!(at_citation), &one.witness))
                } }
            }
            @match &found {
                Some(Ok(found)) if found.total == 0 && cited.is_some() => {},
                Some(Ok(found)) => {
                    h2 { (say!(view, hits, count = found.total)) }
                    @for advice in &found.advice { p { (view.said(advice)) } }
                    @if !found.hits.is_empty() { ol.rows { @for one in &found.hits { li { (hit(view, one)) } } } }
                    (controls::pager(visit, found.page, found.pages))
                },
                Some(Err(failure)) => p.notice role="alert" { (view.said(&view.say(&failure.cause))) },
                None => {},
            }
        }
    };
    Ok(Page::new(say!(view, search_title), body).telling(found.and_then(Result::err).as_ref()))
}

/// Only values that some work held has are offered.
fn filters(Visit { view, request, .. }: &Visit, works: &[Work]) -> Markup {
    let select = |name: &str, each: &dyn Fn(&Work) -> Option<(String, String)>| {
        let mut options: Vec<(String, String)> = works.iter().filter_map(each).collect();
        options.sort_by_key(|(value, label)| {
            (value.parse::<u32>().ok(), label.to_lowercase().replacen("al-", "", 1))
        });
        options.dedup();
        html! {
            label {
                span.label { (say!(view, filter[name])) }
                select name=(name) {
                    option value="" { (say!(view, any)) }
                    @for (value, label) in options {
                        option value=(value) selected[request.field(name) == Some(&value)] { (label) }
                    }
                }
            }
        }
    };
    let century = |work: &Work| {
        let century = work.died?.div_ceil(100).max(1);
        Some((century.to_string(), format!("{}–{}", century * 100 - 99, century * 100)))
    };
    let author = |work: &Work| {
        let label = view.either(&work.author, &work.author_arabic);
        (!work.author.is_empty()).then(|| (work.author.clone(), label))
    };
    let is_set = |name: &&str| request.field(name).is_some_and(|value| !value.is_empty());
    html! {
        details open[FILTERS.iter().any(is_set)] {
            summary { (say!(view, filters)) }
            div.filters {
                (select("work", &|work| Some((work.id.clone(), view.title(work)))))
                (select("author", &author))
                (select("tradition", &|work| Some((json_name(work.tradition), say!(view, tradition[work.tradition])))))
                (select("kind", &|work| Some((json_name(work.kind), say!(view, kind[work.kind])))))
                (select("century", &century))
                label.check { input type="checkbox" name="editors" value="true" checked[is_set(&"editors")]; (say!(view, filter["editors"])) }
            }
        }
    }
}

fn hit(view: &View, SearchHit { witness, snippets, .. }: &SearchHit) -> Markup {
    let marked = |snippet: &takhrij::Snippet| {
        let mut text = Marked::new(&snippet.text);
        snippet.marks.iter().for_each(|&span| text.mark(span, Mark { class: "hit", label: "" }));
        text.all()
    };
    html! {
        p.citation { (parts::link(view, witness)) }
        p.faint { (parts::byline(view, witness)) }
        @for snippet in snippets {
            @if snippet.language == "ar" { p.arabic lang="ar" dir="rtl" { (marked(snippet)) } } @else {
                figure.translation {
                    blockquote lang=(snippet.language) dir="auto" { (marked(snippet)) }
                    figcaption { (parts::translator(view, &snippet.language, snippet.translator.as_deref())) }
                }
            }
        }
    }
}
