//! A family's witnesses, by their compilers' deaths.

use maud::{Markup, html};
use takhrij::markup::family::{earliest_label, sentence};
use takhrij::markup::{View, address, parts, standing};
use takhrij::{FamilySummary, Parallel, Parallels, ParallelsOptions, Relation, Witness};
use takhrij_messages::{msg, say};

use super::{Asked, number, page};
use crate::failure::{Failure, Result};
use crate::questions::Asker;
use crate::web::frame::Page;
use crate::web::{Visit, controls};

const RELATIONS: [Relation; 5] = [
    Relation::SameRoute,
    Relation::OtherRoute,
    Relation::RouteUnknown,
    Relation::Partial,
    Relation::Related,
];
/// A page ends with the work that brings it to this many places.
const PER_PAGE: usize = 100;

/// The report asked about has no [`Parallel`].
type Entry<'a> = (&'a Witness, Option<&'a Parallel>);

fn is_related(entry: &Entry) -> bool {
    entry.1.is_some_and(|one| one.relation == Relation::Related)
}

fn same_work(a: &Entry, b: &Entry) -> bool {
    a.0.work == b.0.work && is_related(a) == is_related(b)
}

/// The report's own witnesses and then the related reports, each from the earliest, in pages.
fn pages(mut all: Vec<Entry>) -> Vec<Vec<Entry>> {
    all.sort_by_key(|entry @ &(one, _)| {
        (is_related(entry), one.died.unwrap_or(u32::MAX), &one.work, one.volume, one.page)
    });
    let mut pages = vec![Vec::new()];
    for work in all.chunk_by(same_work) {
        match pages.last_mut() {
            Some(last) if last.len() < PER_PAGE => last.extend(work),
            _ => pages.push(work.to_vec()),
        }
    }
    pages
}

/// Every place, on one page. The question's own pages go by how often a work is cited.
fn whole_family(visit: &Visit, report: &Asked) -> Result<Parallels> {
    let mut options = ParallelsOptions::default();
    options.per_page = usize::MAX;
    Ok(visit.books.library()?.parallels_with(&report.reference, &options)?)
}

pub(crate) fn timeline(visit: &Visit, place: &str) -> Result<Page> {
    let (view, report) = (&visit.view, Asked::new(visit, place)?);
    let found = whole_family(visit, &report)?;
    let Some(family) = &found.family else {
        return Ok(page(view, &report, "", &html! { p.lead { (view.said(&found.summary)) } }));
    };
    let others = found.matches.iter().map(|one| (&one.witness, Some(one)));
    let pages =
        pages(others.chain(report.saying.is_none().then_some((&report.witness, None))).collect());
    let number = number(visit, "page")?.unwrap_or(1);
    let Some(entries) = number.checked_sub(1).and_then(|at| pages.get(at)) else {
        return Err(Failure::input(msg!(
            field_out_of_range,
            name = msg!(timeline_page),
            most = pages.len()
        )));
    };
    let (same, related) = entries.split_at(entries.partition_point(|entry| !is_related(entry)));
    let own = pages.iter().position(|page| page.iter().any(|entry| entry.1.is_none()));
    let body = html! {
        div.column {
            p.lead { (sentence(view, family)) }
            ul.counts {
                @for relation in RELATIONS.into_iter().filter(|&one| family.counts.of(one) > 0) {
                    li { b { (family.counts.of(relation)) } " " (say!(view, relation[relation])) }
                }
                @if let Some(own) = own.filter(|_| pages.len() > 1) {
                    li { a href={ "?page=" (own + 1) "#this-report" } { (say!(view, to_this_report)) } }
                }
            }
            (controls::top_pager(visit, number, pages.len()))
            @if !same.is_empty() { (years(view, same, Some(family))) }
            @if !related.is_empty() {
                section {
                    h2 { (say!(view, related)) }
                    p.faint { (say!(view, related_hint)) }
                    (years(view, related, None))
                }
            }
            (controls::pager(visit, number, pages.len()))
            @if number == 1 { (quoted(view, &found)) }
        }
    };
    let mut page = page(view, &report, "", &body);
    if number > 1 {
        page.title += &format!(" ({})", say!(view, page_of, page = number, pages = pages.len()));
    }
    Ok(page)
}

fn years(view: &View, all: &[Entry], family: Option<&FamilySummary>) -> Markup {
    let earliest = family.and_then(|family| family.earliest.as_ref());
    html! {
        ol.timeline {
            @for work in all.chunk_by(same_work) {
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
                        ul { @for &(witness, parallel) in work { li id=[parallel.is_none().then_some("this-report")] {
                            a href=(address::report(&witness.reference)) { bdi { (parts::place(view, witness)) } }
                            " " span.faint { @match parallel { Some(one) => (relation(view, one)), None => (say!(view, this_report)) } }
                        } } }
                    }
                }
            }
        }
    }
}

fn relation(view: &View, parallel: &Parallel) -> Markup {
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
                ul.rows { @for one in &found.critics { li { (standing::entry(view, one, 40)) } } }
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
