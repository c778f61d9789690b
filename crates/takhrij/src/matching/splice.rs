//! Pastes that join two reports: what the best match has nothing for is traced by itself.

use std::ops::Range;

use itertools::Itertools;
use takhrij_text::paste::Part;

use super::changes::{ChangeKind, Comparison};
use super::closer_look::is_often_a_speech;
use super::paste::reading::Mode;
use super::ranking::Ranking;
use super::reports::best_copy;
use super::sameness::Matched;
use super::search::Search;
use super::verdict::Verdict;
use crate::error::Result;
use crate::storage::index::DocId;

/// Each costs a search.
const MOST_PARTS: usize = 2;
/// Fewer words stand in some book by chance, so they must be a whole saying there.
const A_CLAUSE: usize = 4;

/// A part of the paste, in bytes, that comes from another report than the rest.
pub(crate) struct Joined {
    pub(crate) paste: Range<usize>,
    pub(crate) source: Comparison,
}

/// The sources of what the `best` match has nothing for. Where they and that match together account
/// for a paste that only seemed similar, it is found.
pub(super) fn sources(
    search: &Search,
    text: &str,
    scope: &[Range<DocId>],
    best: Option<&Comparison>,
    ranking: &mut Ranking,
) -> Result<Vec<Joined>> {
    let Search { index, reading, query, .. } = search;
    let words = &reading.paste.words;
    let fewest = if query.mode == Some(Mode::Arabic) { 2 } else { 8 };
    let added = best.iter().flat_map(|best| &best.edits).filter(|e| e.kind == ChangeKind::Added);
    let mut parts: Vec<_> =
        added.map(|edit| &edit.words.paste).filter(|part| part.len() >= fewest).collect();
    parts.sort_by_key(|part| std::cmp::Reverse(part.len()));
    let worth_it = matches!(ranking.judgment.verdict, Verdict::Found | Verdict::Similar);
    let Some(first) = ranking.first().filter(|_| worth_it).map(|hit| Matched::of(index, hit))
    else {
        return Ok(Vec::new());
    };

    let (mut splices, mut traced) = (Vec::new(), Vec::new());
    for part in parts.into_iter().take(MOST_PARTS) {
        index.stop.check()?;
        let search = Search::new(index, reading.only(|at| part.contains(&at)));
        let other = Ranking::within(&search, scope);
        let Some(hit) = other.first().filter(|_| other.is_found()) else { continue };
        // A few words, said over and over, are found in many places.
        let terms = hit
            .alignment
            .links
            .iter()
            .filter_map(|(link, _)| search.query.words.get(link.from as usize));
        let is_scrap =
            || part.len() < A_CLAUSE && !is_often_a_speech(index, other.groups[0].hits.iter());
        if terms.map(|(_, term)| term).unique().count() < (fewest / 2).max(2) || is_scrap() {
            continue;
        }
        // A fuller witness of the same report is no second report.
        if first.is_in(&Matched::of(index, hit))
            || ranking.groups[0].hits.iter().any(|own| own.doc == hit.doc)
        {
            continue;
        }
        let hit = best_copy(index, &search.query, hit);
        let source = Comparison::alone(&search, text, &hit)?;
        splices.push(Joined { paste: reading.bytes(part.clone()).unwrap_or_default(), source });
        traced.push(part);
    }
    splices.sort_by_key(|splice| splice.paste.start);
    if !splices.is_empty() && !ranking.is_found() {
        let rest = |at: usize| {
            words[at].part != Part::Text || !traced.iter().any(|part| part.contains(&at))
        };
        let rest = Ranking::within(&Search::new(index, reading.only(rest)), scope);
        if rest.is_found() && rest.first().is_some_and(|hit| first.is_in(&Matched::of(index, hit)))
        {
            ranking.judgment.verdict = Verdict::Found;
        }
    }
    Ok(splices)
}
