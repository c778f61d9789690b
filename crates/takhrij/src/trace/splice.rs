//! Pastes that join two reports: what the best match has nothing for is traced by itself.

use std::ops::Range;

use rustc_hash::FxHashSet;
use takhrij_text::paste::Part;

use super::answer::{Splice, Verdict};
use super::rank::{Passage, best_copy};
use super::reading::Mode;
use super::search::{Finding, Search};
use crate::error::Result;
use crate::index::DocId;
use crate::offsets::CodePoints;

/// Each costs a search.
const MOST_PARTS: usize = 2;

/// The sources of the `added` stretches of the paste. Where they and the best match together
/// account for a paste that only seemed similar, it is found.
pub(super) fn sources(
    search: &Search,
    text: &str,
    scope: &[Range<DocId>],
    added: &[Range<usize>],
    finding: &mut Finding,
) -> Result<Vec<Splice>> {
    let Search { index, reading, query, .. } = search;
    let words = &reading.paste.words;
    let fewest = if query.mode == Some(Mode::Arabic) { 2 } else { 8 };
    let mut parts: Vec<&Range<usize>> = added.iter().filter(|part| part.len() >= fewest).collect();
    parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
    let worth_it = matches!(finding.judgment.verdict, Verdict::Found | Verdict::Similar);
    let Some(first) = finding.first().filter(|_| worth_it).map(|hit| Passage::of(index, hit))
    else {
        return Ok(Vec::new());
    };

    let (mut splices, mut traced) = (Vec::new(), Vec::new());
    for part in parts.into_iter().take(MOST_PARTS) {
        index.stop.check()?;
        let search = Search::new(index, reading.only(|at| part.contains(&at)));
        let other = search.within(scope);
        let Some(hit) = other.first().filter(|_| other.is_found()) else { continue };
        // A few words, said over and over, are found in many places.
        let terms = hit
            .alignment
            .links
            .iter()
            .filter_map(|(link, _)| search.query.words.get(link.from as usize));
        if terms.map(|(_, term)| term).collect::<FxHashSet<_>>().len() < fewest / 2 {
            continue;
        }
        // A fuller witness of the same report is no second report.
        if first.is_in(&Passage::of(index, hit))
            || finding.groups[0].hits.iter().any(|own| own.doc == hit.doc)
        {
            continue;
        }
        let hit = best_copy(index, &search.query, hit);
        let spans = words[part.clone()].iter().map(|word| &word.token.span);
        let span = spans.clone().map(|s| s.start).min().unwrap_or(0)
            ..spans.map(|s| s.end).max().unwrap_or(0);
        let source = super::compare(&search, text, &hit)?.into_match(false);
        splices.push(Splice { paste: CodePoints::new(text).span(span), source });
        traced.push(part);
    }
    splices.sort_by_key(|splice| splice.paste);
    if !splices.is_empty() && !finding.is_found() {
        let rest = |at: usize| {
            words[at].part != Part::Text || !traced.iter().any(|part| part.contains(&at))
        };
        let rest = Search::new(index, reading.only(rest)).within(scope);
        if rest.is_found() && rest.first().is_some_and(|hit| first.is_in(&Passage::of(index, hit)))
        {
            finding.judgment.verdict = Verdict::Found;
        }
    }
    Ok(splices)
}
