//! One box for a citation, a title, a narrator or words, with filters for the words.

use maud::{Markup, html};
use takhrij::markup::marks::{Mark, Marked};
use takhrij::markup::{address, parts};
use takhrij::{Library, LookUp, SearchHit, SearchResults, Work};
use takhrij_messages::{Locale, Message, json_name, msg, say};
use takhrij_text::clip::head;
use takhrij_text::language::Language;

use super::{named, passages, reading};
use crate::api;
use crate::failure::{Failure, Result};
use crate::questions::{self, Asker, Question, Search, schema_of};
use crate::web::frame::Page;
use crate::web::{Visit, controls};

const FILTERS: [&str; 7] =
    ["language", "work", "author", "tradition", "kind", "century", "editors"];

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

pub(crate) fn page(visit: &Visit) -> Result<Page> {
    let (view, query) = (&visit.view, visit.request.field("q").unwrap_or_default().trim());
    let library = visit.books.library()?;
    let page = visit.request.field("page").and_then(|page| page.parse().ok()).unwrap_or(1);
    let mut named = library.look_up(query, visit.books.catalog()?, page)?;
    let wants_words = visit.request.field("words").is_some();
    if wants_words {
        named = LookUp::default();
    }
    let is_certain = named.cited.as_ref().is_some_and(|cited| cited.is_certain);
    let found = (!query.is_empty()).then(|| search(visit, query));
    let hits = found.iter().flatten().map(|found| found.total).sum::<usize>();
    // Words with a number in them are a citation only where they are nothing else.
    let (leading, aside) = match named.cited.take() {
        Some(cited) if is_certain || hits == 0 && cited.total > 0 => (Some(cited), None),
        cited => (None, cited),
    };
    let names_something = !named.works.is_empty() || named.person.is_some();
    let found =
        found.filter(|found| leading.is_none() && (hits > 0 || found.is_err() || !names_something));
    let body = html! {
        div.column {
            h1 { (say!(view, search_title)) }
            form action="/search" role="search" {
                (controls::query_line(say!(view, search_label), query, say!(view, search)))
                p #hint .faint { (say!(view, search_hint)) }
                (filters(visit, library))
            }
            @if let Some(cited) = &leading {
                (named::cited(visit, cited)?)
                @if hits > 0 { p { a href=(as_words(visit)) { (say!(view, as_words, count = hits)) } } }
            }
            @if page == 1 {
                @if let Some(first) = aside.as_ref().and_then(|cited| cited.reports.first()) {
                    p.aside { (say!(view, may_be_citation)) " " a href=(address::report(query)) {
                        @if aside.as_ref().is_some_and(|cited| cited.total > 1) { (view.either(&first.title, &first.title_arabic)) ": " bdi { (query) } }
                        @else { bdi { (view.say(&first.citation())) } }
                    } }
                }
                (named::works(view, &named.works, library.works()))
                (named::person(view, query, named.person.as_ref()))
            }
            @match &found {
                Some(Ok(found)) => {
                    h2 { (say!(view, hits, count = found.total)) }
                    @for advice in &found.advice { p { (view.said(advice)) } }
                    @if let Some(cited) = aside.as_ref().filter(|cited| hits == 0 && !cited.remarks.is_empty() && !query.starts_with(char::is_numeric)) {
                        p { (say!(view, if_citation)) @for remark in &cited.remarks { " " (view.said(remark)) } }
                    }
                    @if !found.hits.is_empty() { ol.rows { @for one in &found.hits { li { (hit(visit, one)?) } } } }
                    (controls::pager(visit, found.page, found.pages))
                },
                Some(Err(failure)) => p.notice role="alert" { (view.said(&view.say(&failure.cause))) },
                None => {},
            }
        }
    };
    let pages =
        leading.map(|cited| cited.pages).or(found.iter().flatten().map(|it| it.pages).next());
    let title = match query {
        "" => say!(view, search_title),
        _ => say!(Locale::file(view.language), search_for, query = &*head(query, 10)),
    };
    let title = reading::paged(view, title, page.min(pages.unwrap_or(1)), pages.unwrap_or(1));
    Ok(Page::new(title, body).telling(found.and_then(Result::err).as_ref()))
}

/// The same query, taken as words alone.
fn as_words(visit: &Visit) -> String {
    let mut query = visit.request.query.clone();
    query.retain(|(name, _)| name != "page");
    controls::query_with(&query, "words", "1")
}

/// Only values that some work held has are offered.
fn filters(Visit { view, request, .. }: &Visit, library: &Library) -> Markup {
    let choice = |name: &str, mut options: Vec<(String, String)>| {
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
    let select = |name: &str, each: &dyn Fn(&Work) -> Option<(String, String)>| {
        choice(name, library.works().iter().filter_map(each).collect())
    };
    let language = |code: &str| {
        let name = Language::by_code(code).map_or(code, |known| known.name());
        (code.to_owned(), view.say(&Message::note(name)))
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
                (choice("language", library.languages().map(language).collect()))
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

fn hit(visit: &Visit, SearchHit { witness, snippets, .. }: &SearchHit) -> Result<Markup> {
    let view = &visit.view;
    let marked = |snippet: &takhrij::Snippet| {
        let mut text = Marked::new(&snippet.text);
        snippet.marks.iter().for_each(|&span| text.mark(span, Mark { class: "hit", label: "" }));
        text.all()
    };
    Ok(html! {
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
        @if let [snippet] = &snippets[..] { @if snippet.language == "ar" && view.wants_meanings() {
            @match witness.translation(view.language.code()) {
                Some(own) => details.meaning { summary { (say!(view, meaning_open["translation"])) } (parts::translation(view, own)) },
                None => (passages::gloss(visit, witness, &snippet.text)?),
            }
        } }
    })
}
