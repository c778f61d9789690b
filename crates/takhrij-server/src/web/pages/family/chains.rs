//! The graph of a family's chains.

use maud::{PreEscaped, html};
use takhrij::markup::address;
use takhrij::{Graph, GraphOptions, Node, NodeKind, Parallel};
use takhrij_messages::{msg, say};

use super::omitted::{Omitted, Why, show_more};
use super::{Asked, number, page};
use crate::failure::Result;
use crate::questions::{self, Asker, Question};
use crate::shelf::Books;
use crate::web::Visit;
use crate::web::frame::Page;

/// How many witnesses are drawn each time that more are asked for.
const LIMITS: [usize; 2] = [120, 200];

pub(super) fn graph(visit: &Visit, books: &Books, report: &Asked) -> Result<Graph> {
    let (text, limit) = (report.reference.clone(), number(visit, "limit")?);
    questions::Graph { text, limit, ..Default::default() }.ask(books)
}

/// A man who is not identified leads to a look-up of his name, and the page says so.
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
        let people = graph.nodes.iter_mut().filter(|node| node.kind != NodeKind::Book);
        people.for_each(|node| node.latin = None);
    }
    let books = graph.nodes.iter().filter(|node| node.kind == NodeKind::Book);
    let drawn: Vec<&String> = books.flat_map(|node| &node.refs).collect();
    let places = visit.books.library()?.places(&report.reference)?;
    let omitted = Omitted::new(&places, |Parallel { witness, .. }| {
        let is_chainless = graph.without_chain.contains(&witness.reference);
        (!drawn.contains(&&witness.reference)).then_some(if is_chainless {
            Why::Chainless
        } else {
            Why::Limit
        })
    });
    let own = &places.first().map_or(&report.witness, |own| &own.witness).reference;
    let is_drawn = drawn.contains(&own);
    let limit = number(visit, "limit")?.unwrap_or(GraphOptions::default().limit);
    let common = html! { @for (at, node) in graph.common_links().iter().enumerate() {
        @if at > 0 { (say!(view, comma)) }
        a href=[node_address(node)] { bdi { (node.latin.as_ref().unwrap_or(&node.name)) } }
    } };
    let (chainless, later) = (omitted.count(Why::Chainless), omitted.count(Why::Limit));
    let body = html! {
        p.column {
            (say!(view, chains_lead, witnesses = msg!(witnesses, count = drawn.len())))
            @if !common.0.is_empty() { " " (say!(view, common_link)) " " (common) "." }
            @if !is_drawn { " " (say!(view, undrawn_own)) }
        }
        div.actions.zoom {
            @for step in ["in", "out", "fit"] {
                button type="button" data-zoom=(step) hidden { (say!(view, zoom[step])) }
            }
            @if is_drawn { a.button href="#this-report" { (say!(view, to_this_report)) } }
        }
        div.graph.scroller dir="ltr" tabindex="0" role="region" aria-label=(say!(view, tab_chains)) {
            (PreEscaped(graph.to_inline_svg_from(own, node_address)))
        }
        @if chainless + later > 0 {
            p.column { (view.say(&msg!(undrawn_chainless, count = chainless).when(chainless > 0).then(msg!(undrawn_later, count = later).when(later > 0)))) }
        }
        div.actions {
            (show_more(view, &LIMITS, limit, later))
            a href=(address::family(&report.reference, &format!("/chains.svg?limit={limit}"))) { "SVG" }
        }
        ul.key {
            @if is_drawn { li { span.own {} (say!(view, key_own)) } }
            @for part in ["common", "partial", "book", "unnamed", "gap", "inferred"] {
                li { span class=(part) {} (say!(view, key[part])) }
            }
        }
        p.column.faint { (say!(view, chains_links)) " " (say!(view, chains_caveat)) }
        (omitted.section(view, &report))
    };
    Ok(page(view, &report, "/chains", &body))
}
