//! A report's family: its witnesses in time, their wordings, and their chains.

use axum::response::Response;
use maud::{Markup, PreEscaped, html};
use takhrij::markup::family::{earliest_label, sentence, tabs};
use takhrij::markup::{self, View, address, parts};
use takhrij::{
    Collation, FamilySummary, Graph, Node, NodeKind, Parallel, Parallels, Relation, Saying, Witness,
};
use takhrij_messages::{msg, say};
use takhrij_text::clip::slice;

use super::report;
use crate::failure::{Failure, Result};
use crate::http::download;
use crate::questions::{self, Question};
use crate::shelf::Books;
use crate::web::frame::Page;
use crate::web::{Visit, controls};

const RELATIONS: [Relation; 5] = [
    Relation::SameRoute,
    Relation::OtherRoute,
    Relation::RouteUnknown,
    Relation::Partial,
    Relation::Related,
];

/// The report, or the saying in a report, that an address names.
pub(super) struct Asked {
    pub(super) reference: String,
    witness: Witness,
    saying: Option<String>,
}

impl Asked {
    pub(super) fn new(visit: &Visit, place: &str) -> Result<Self> {
        let witness = report::one(visit, place)?;
        let saying = Saying::split(place).map(|(_, span)| slice(&witness.arabic, span));
        let reference = if saying.is_some() { place.to_owned() } else { witness.reference.clone() };
        Ok(Self { reference, witness, saying })
    }
}

pub(super) fn page(view: &View, report: &Asked, part: &str, body: &Markup) -> Page {
    let body = html! {
        p.label { (say!(view, family_of)) }
        @match &report.saying {
            Some(saying) => { h1.plain { (parts::arabic(saying)) } p.faint { (parts::link(view, &report.witness)) } },
            None => h1.plain { (parts::link(view, &report.witness)) },
        }
        (tabs(view, &report.reference, Some(part)))
        (body)
    };
    Page::new(format!("{}: {}", say!(view, family), view.say(&report.witness.citation())), body)
}

fn number(visit: &Visit, name: &str) -> Result<Option<usize>> {
    let wrong = |_| Failure::input(msg!(field_not_a_number, name));
    visit.request.field(name).map(|text| text.parse().map_err(wrong)).transpose()
}

pub(crate) fn timeline(visit: &Visit, place: &str) -> Result<Page> {
    let (view, report) = (&visit.view, Asked::new(visit, place)?);
    let text = report.reference.clone();
    let question =
        questions::Parallels { text, page: number(visit, "page")?, ..Default::default() };
    let found = question.ask(visit.books)?;
    let Some(family) = &found.family else {
        return Ok(page(view, &report, "", &html! { p.lead { (view.said(&found.summary)) } }));
    };
    let all = found.matches.iter().map(|one| (&one.witness, Some(one)));
    let (related, mut same): (Vec<_>, Vec<_>) =
        all.partition(|(_, one)| one.is_some_and(|one| one.relation == Relation::Related));
    same.extend((found.page == 1 && report.saying.is_none()).then_some((&report.witness, None)));
    let body = html! {
        div.column {
            p.lead { (sentence(view, family)) }
            ul.counts {
                @for relation in RELATIONS.into_iter().filter(|&one| family.counts.of(one) > 0) {
                    li { b { (family.counts.of(relation)) } " " (say!(view, relation[relation])) }
                }
            }
            (years(view, same, Some(family)))
            @if !related.is_empty() {
                section {
                    h2 { (say!(view, related)) }
                    p.faint { (say!(view, related_hint)) }
                    (years(view, related, None))
                }
            }
            (controls::pager(visit, found.page, found.pages))
            @if found.page == 1 { (quoted(view, &found)) }
        }
    };
    Ok(page(view, &report, "", &body))
}

/// Works by their compilers' deaths. The report asked about has no [`Parallel`].
fn years(
    view: &View,
    mut all: Vec<(&Witness, Option<&Parallel>)>,
    family: Option<&FamilySummary>,
) -> Markup {
    let earliest = family.and_then(|family| family.earliest.as_ref());
    all.sort_by_key(|(one, _)| (one.died.unwrap_or(u32::MAX), &one.work, one.volume, one.page));
    html! {
        ol.timeline {
            @for work in all.chunk_by(|a, b| a.0.work == b.0.work) {
                @let first = work[0].0;
                li {
                    p.year { @if first.died.is_some() { (view.death(first.died, first.died_about)) } @else { (say!(view, undated)) } }
                    div {
                        p.citation {
                            a href=(address::work(&first.work)) { (view.either(&first.title, &first.title_arabic)) }
                            @if earliest.is_some_and(|one| one.work == first.work) { " " span.status { (view.say(&earliest_label(family))) } }
                        }
                        p.faint { (parts::facts([view.say(&first.author_name()), parts::school(view, first.tradition), say!(view, kind[first.kind])])) }
                        (parts::disputed(view, first.disputed.as_deref()))
                        ul { @for &(witness, parallel) in work { li {
                            a href=(address::report(&witness.reference)) { bdi { (parts::place(view, witness)) } }
                            " " span.faint { @match parallel { Some(one) => (standing(view, one)), None => (say!(view, this_report)) } }
                        } } }
                    }
                }
            }
        }
    }
}

fn standing(view: &View, parallel: &Parallel) -> Markup {
    let [share, from] = parallel.standing().map(|fact| view.say(&fact));
    parts::facts([say!(view, relation[parallel.relation]), share, from])
}

fn quoted(view: &View, found: &Parallels) -> Markup {
    let cited = |reference: &str, citation: &str| {
        html! { a href=(address::report(reference)) { bdi { (citation) } } }
    };
    html! {
        @if !found.critics.is_empty() {
            section {
                h2 { (say!(view, critics)) }
                p.faint { (say!(view, critics_hint)) }
                ul.rows { @for one in &found.critics { li {
                    p { bdi { (one.author) } " · " (cited(&one.reference, &one.citation)) }
                    @if one.text.is_empty() { p.faint { (say!(view, entry_ends)) } }
                    @else { (parts::quotation(view, &one.text, 40)) }
                } } }
            }
        }
        @if !found.leads.is_empty() {
            details {
                summary { (say!(view, leads)) }
                ul.rows { @for one in &found.leads { li {
                    p { (say!(view, editor_of, editor = one.editor.as_ref().map_or(msg!(name_unknown), Into::into))) " " (cited(&one.reference, &one.citation)) }
                    (parts::quotation(view, &one.text, 40))
                } } }
            }
        }
    }
}

fn collation(visit: &Visit, report: &Asked) -> Result<Collation> {
    let limit = number(visit, "limit")?.or(Some(4));
    questions::Compare { text: report.reference.clone(), limit }.ask(visit.books)
}

pub(crate) fn wording(visit: &Visit, place: &str) -> Result<Page> {
    let (view, report) = (&visit.view, Asked::new(visit, place)?);
    let collation = collation(visit, &report)?;
    let limit = number(visit, "limit")?.unwrap_or(4);
    let file = |name: &str| address::family(&report.reference, &format!("/{name}?limit={limit}"));
    let actions = html! {
        div.actions {
            span.faint { (say!(view, up_to)) }
            @for most in [2, 4, 8, 12, 24] {
                a.button href={ "?limit=" (most) } aria-current=[(most == limit).then_some("true")] { (most) }
            }
            a href=(file("wording.csv")) { "CSV" }
            a href=(file("wording.xml")) { "TEI" }
        }
    };
    Ok(page(view, &report, "/wording", &markup::collation::answer(view, &collation, &actions)))
}

fn graph(visit: &Visit, books: &Books, report: &Asked) -> Result<Graph> {
    let (text, limit) = (report.reference.clone(), number(visit, "limit")?);
    questions::Graph { text, limit, ..Default::default() }.ask(books)
}

fn node_address(node: &Node) -> Option<String> {
    match node.kind {
        NodeKind::Book => node.refs.first().map(|reference| address::report(reference)),
        NodeKind::Narrator => Some(address::narrator(node.person.as_ref().unwrap_or(&node.name))),
        _ => None,
    }
}

pub(crate) fn chains(visit: &Visit, place: &str) -> Result<Page> {
    let (view, report) = (&visit.view, Asked::new(visit, place)?);
    let mut graph = graph(visit, visit.books, &report)?;
    if graph.nodes.is_empty() {
        let why = html! { p.lead { (view.said(&graph.summary)) } };
        return Ok(page(view, &report, "/chains", &why));
    }
    if view.language.has_arabic_script() {
        graph
            .nodes
            .iter_mut()
            .filter(|node| node.kind != NodeKind::Book)
            .for_each(|node| node.latin = None);
    }
    let books = graph.nodes.iter().filter(|node| node.kind == NodeKind::Book).count();
    let common = html! { @for (at, node) in graph.common_links().iter().enumerate() {
        @if at > 0 { (say!(view, comma)) }
        a href=[node_address(node)] { bdi { (node.latin.as_ref().unwrap_or(&node.name)) } }
    } };
    let (chainless, later) = (graph.without_chain.len(), graph.left_out);
    let body = html! {
        p.column {
            (say!(view, chains_lead, witnesses = msg!(witnesses, count = books)))
            @if !common.0.is_empty() { " " (say!(view, common_link)) " " (common) "." }
            @if chainless > 0 { " " (say!(view, undrawn_chainless, count = chainless)) }
            @if later > 0 { " " (say!(view, undrawn_later, count = later)) }
        }
        div.actions {
            @for step in ["in", "out", "fit"] {
                button type="button" data-zoom=(step) hidden { (say!(view, zoom[step])) }
            }
            a href=(address::family(&report.reference, "/chains.svg")) { "SVG" }
        }
        div.graph.scroller dir="ltr" tabindex="0" role="region" aria-label=(say!(view, tab_chains)) {
            (PreEscaped(graph.to_inline_svg(node_address)))
        }
        ul.key {
            @for part in ["common", "partial", "book", "unnamed", "gap", "inferred"] {
                li { span class=(part) {} (say!(view, key[part])) }
            }
        }
        p.column.faint { (say!(view, chains_caveat)) }
    };
    Ok(page(view, &report, "/chains", &body))
}

pub(crate) fn file(visit: &Visit, place: &str, name: &str) -> Result<Response> {
    let report = Asked::new(visit, place)?;
    let text = match name {
        "wording.csv" => collation(visit, &report)?.to_csv(),
        "wording.xml" => collation(visit, &report)?.to_tei(),
        "chains.svg" => graph(visit, &visit.books_for_data(), &report)?.to_svg(),
        _ => return Err(Failure::missing(msg!(no_such_page))),
    };
    Ok(download(name, text))
}
