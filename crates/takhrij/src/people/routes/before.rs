//! Filling in what a chain leaves to the report before it.

use takhrij_corpus::report::Role;
use takhrij_text::chain::{self, Chain};
use takhrij_text::names::Likeness;

use super::{Link, LinkKind, Route, routes};
use crate::error::Result;
use crate::storage::index::{DocId, Index};

/// A run of "with the same chain" is followed this far back.
const FARTHEST: usize = 200;

/// The routes of a doc, with its back-references resolved as far as the names allow.
pub(crate) fn routes_of(index: &Index, doc: DocId) -> Result<Vec<Route>> {
    let mut run = Vec::new();
    for id in (index.held_edition(doc).docs.start..=doc).rev().take(FARTHEST) {
        let report = index.report(id)?;
        let parsed = chain::parse(&report.arabic);
        let leans = parsed.starts_as_before || parsed.ends_as_before || parsed.text_as_before;
        if id != doc && report.role != Role::Report && parsed.links.is_empty() && !leans {
            continue;
        }
        run.push((id, routes(&report.arabic, &parsed), parsed));
        if !leans {
            break;
        }
    }
    let mut before = Vec::new();
    for (id, own, parsed) in run.into_iter().rev() {
        before = with_earlier_links(own, &parsed, &before);
        for link in before.iter_mut().flatten().filter(|link| id != doc && link.span.is_some()) {
            (link.span, link.inferred, link.taken_from) = (None, true, Some(index.reference(id)));
        }
    }
    Ok(before)
}

fn with_earlier_links(mut own: Vec<Route>, parsed: &Chain, before: &[Route]) -> Vec<Route> {
    if own.is_empty() && (parsed.starts_as_before || parsed.ends_as_before) {
        return before.to_vec();
    }
    for route in &mut own {
        if (parsed.ends_as_before || parsed.text_as_before)
            && let Some((earlier, at)) = route.last().and_then(|last| find(last, before))
        {
            route.extend_from_slice(&earlier[at + 1..]);
        }
        if parsed.starts_as_before
            && let Some(first) = route.first_mut()
        {
            let start = match (find(first, before), before.first()) {
                (Some((earlier, at)), _) => &earlier[..at],
                (None, Some(earlier)) if first.kind == LinkKind::Prophet => earlier,
                // It starts as the other does, but does not say where the two part.
                (None, Some(earlier)) => {
                    first.gap = true;
                    earlier.get(..1).unwrap_or_default()
                }
                (None, None) => &[],
            };
            route.splice(0..0, start.iter().cloned());
        }
    }
    own
}

/// The place in the earlier routes whose name is most like this link's.
fn find<'a>(link: &Link, before: &'a [Route]) -> Option<(&'a [Link], usize)> {
    let name = link.parts();
    let likeness = |other: &Link| match (link.kind, other.kind) {
        (LinkKind::Prophet, LinkKind::Prophet) => Likeness::Same,
        _ => name.likeness(&other.parts()),
    };
    let places = before.iter().flat_map(|route| (0..route.len()).map(move |at| (&route[..], at)));
    let rated = places.map(|(route, at)| (likeness(&route[at]), (route, at)));
    rated.filter(|rated| rated.0 > Likeness::Different).rev().max_by_key(|r| r.0).map(|r| r.1)
}
