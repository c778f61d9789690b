//! A work's table of contents. A long one is opened a level at a time.

use maud::{Markup, html};
use takhrij::Heading;
use takhrij::markup::View;
use takhrij_messages::say;

use super::headings::Headings;
use super::{read, reading};
use crate::web::{Visit, controls};

/// The most headings on a page. A dictionary has thousands.
const PER_PAGE: usize = 250;

/// Each heading of the outermost level, with those within it.
fn branches(headings: &[Heading]) -> Vec<&[Heading]> {
    let depth = headings.first().map_or(0, |first| first.depth);
    headings.chunk_by(|_, next| next.depth > depth).collect()
}

/// The heading at this `depth` that opens at `reference`, and those within it.
pub(super) fn branch_at<'a>(
    all: &'a [Heading],
    reference: &str,
    depth: usize,
) -> Option<&'a [Heading]> {
    let start = all.iter().position(|one| one.reference == reference && one.depth == depth)?;
    branches(&all[start..]).first().copied()
}

/// The page of `lines` that was asked for, with its number and their count.
pub(super) fn list(
    visit: &Visit,
    work: &str,
    headings: &Headings,
    lines: &[Heading],
) -> (Markup, usize, usize) {
    let branches = branches(lines);
    let pages = branches.len().div_ceil(PER_PAGE);
    let asked = visit.request.field("page").and_then(|page| page.parse().ok());
    let page = asked.unwrap_or(1).clamp(1, pages.max(1));
    let rows = html! {
        @for branch in branches.iter().skip((page - 1) * PER_PAGE).take(PER_PAGE) {
            @if lines.len() <= PER_PAGE || branch.len() == 1 { (nested(&visit.view, headings, branch)) }
            @else if branch.iter().all(|one| one.reference == branch[0].reference) { (nested(&visit.view, headings, &branch[..1])) }
            @else {
                li { a href=(reading::within(work, &branch[0])) {
                    (headings.short(&branch[0])) " "
                    span.faint { (say!(visit.view, chapters_within, count = self::branches(&branch[1..]).len())) }
                } }
            }
        }
    };
    let markup =
        html! { (headings.key()) ul.contents { (rows) } (controls::pager(visit, page, pages)) };
    (markup, page, pages)
}

fn nested(view: &View, headings: &Headings, branch: &[Heading]) -> Markup {
    let [first, within @ ..] = branch else { return html! {} };
    let line = html! { (headings.short(first)) " " bdi.faint { (view.say(&first.place())) } };
    html! {
        li {
            @if within.is_empty() { a href=(read::address(&first.reference)) { (line) } } @else {
                details {
                    summary { (line) }
                    ul {
                        @if within[0].reference != first.reference {
                            li { a href=(read::address(&first.reference)) { (say!(view, text_opening)) } }
                        }
                        @for one in branches(within) { (nested(view, headings, one)) }
                    }
                }
            }
        }
    }
}

/// Places to open a text that has no headings.
pub(super) fn landmarks(view: &View, places: &[Heading]) -> Markup {
    html! {
        ul.landmarks { @for (at, one) in places.iter().enumerate() {
            @let place = view.say(&one.place());
            li { a href=(read::address(&one.reference)) { bdi {
                @if at == 0 { (say!(view, text_opening)) }
                @else if place.is_empty() { (say!(view, part_of_text, number = at + 1)) }
                @else { (place) }
            } } }
        } }
    }
}
