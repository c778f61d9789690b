//! Comparing a translation with the Arabic. No single word without a link proves anything, so
//! each side is cut into stretches that are rendered and stretches that are not.

use std::ops::Range;

use rustc_hash::FxHashSet;
use takhrij_text::align::Link;
use takhrij_text::paste::{Part, Pause};
use takhrij_text::stretch::{Step, unmatched};

use super::ChangeKind;
use super::{Correspondence, Difference};
use crate::matching::paste::query::Query;
use crate::matching::paste::reading::Reading;
use crate::matching::search::hit::Hit;
use crate::storage::index::Index;

/// Fewer Arabic words than this before the first link or after the last are no omission.
pub(crate) const UNSURE_END: usize = 6;
/// A link with less evidence is too weak to show, or to add to the path.
const TELLING: f32 = 2.5;
/// How far from its neighbours' Arabic a reordered word's may stand.
const REORDERED: u32 = 7;

pub(crate) fn compare(
    index: &Index,
    reading: &Reading,
    query: &Query,
    hit: &Hit,
) -> Correspondence {
    let words = &reading.paste.words;

    let links = completed(index, query, hit);
    let mut gains: Vec<Option<f32>> = vec![None; query.words.len()];
    // In a repetitive passage the path goes round on one copy of a phrase and leaves the next bare.
    // So a word is not missing on either side while the other has a sure twin of it close by.
    let twins = nearby(index, query, hit, 2.0 * TELLING, 2 * REORDERED);
    twins.iter().for_each(|twin| gains[twin.from as usize] = Some(0.0));
    for &(link, gain) in &links {
        gains[link.from as usize] =
            Some(if gain == 0.0 { 0.3 * (link.evidence - TELLING) } else { gain });
    }

    let mut previous = 0;
    let step = |(&(at, term), gain): (&(usize, u32), &Option<f32>)| {
        let pause = words[previous..=at].iter().map(|word| word.pause).max();
        previous = at + 1;
        // These weights were fitted on translations with a foreign sentence put in.
        let evidence = match gain {
            Some(gain) => (0.15 + 0.5 * gain).clamp(-0.3, 3.0),
            None if words[at].part == Part::Text => {
                -0.45 - 1.2 * query.terms[term as usize].reliability
            }
            None => 0.0,
        };
        Step::new(
            evidence,
            match pause {
                Some(Pause::None) | None => 4.0,
                Some(Pause::Clause) => 2.6,
                Some(_) => 1.4,
            },
        )
    };
    let steps: Vec<Step> = query.words.iter().zip(&gains).map(step).collect();
    let added = unmatched(&steps, 1.5);

    let kept = |link: &Link| !added.iter().any(|stretch| stretch.contains(&(link.from as usize)));
    let links: Vec<(Link, f32)> = links.into_iter().filter(|(link, _)| kept(link)).collect();
    let mut differences: Vec<Difference> = (added.iter())
        .filter_map(|stretch| in_paste(reading, query, stretch))
        .map(|paste| Difference { kind: ChangeKind::Added, paste, arabic: 0..0 })
        .collect();

    let pairs = links.iter().map(|(link, _)| (query.words[link.from as usize].0, link.to as usize));
    let pairs: Vec<(usize, usize)> = pairs.collect();
    let (matched, gaps) = rendered_part(index, hit, &links, &twins);
    for arabic in gaps {
        let last_before =
            pairs.iter().filter(|pair| pair.1 < arabic.start).max_by_key(|pair| pair.1);
        let first_after =
            pairs.iter().filter(|pair| pair.1 >= arabic.end).min_by_key(|pair| pair.1);
        let between = last_before.zip(first_after).and_then(|(a, b)| words.get(a.0 + 1..=b.0));
        let marked = between.unwrap_or_default().iter().any(|word| word.pause == Pause::Ellipsis);
        let kind = if marked { ChangeKind::Elided } else { ChangeKind::Omitted };
        differences.push(Difference { kind, paste: 0..0, arabic });
    }
    let shown = pairs.iter().zip(&links).filter(|(pair, (link, _))| {
        link.evidence >= TELLING && (matched.contains(&pair.1) || words[pair.0].part != Part::Text)
    });
    Correspondence { links: shown.map(|(pair, _)| *pair).collect(), matched, differences }
}

/// The possible links with `least` evidence that lie within `reach` of the path on both sides.
fn nearby(index: &Index, query: &Query, hit: &Hit, least: f32, reach: u32) -> Vec<Link> {
    let path = &hit.alignment.links;
    let positions = path.iter().map(|(link, _)| link.to);
    let doc = index.doc(hit.doc);
    let start = positions.clone().min().unwrap_or(0).saturating_sub(reach);
    let mut links =
        query.links(index, &doc, start..(positions.max().unwrap_or(0) + reach).min(doc.words));
    links.retain(|link| {
        let near = |(known, _): &(Link, f32)| {
            known.to.abs_diff(link.to) <= reach && known.from.abs_diff(link.from) <= reach
        };
        link.evidence >= least && {
            let next = path.partition_point(|(known, _)| known.from < link.from);
            path[next.saturating_sub(2)..(next + 2).min(path.len())].iter().any(near)
        }
    });
    links
}

/// The path's links, and those that it passed over only because the words are reordered.
fn completed(index: &Index, query: &Query, hit: &Hit) -> Vec<(Link, f32)> {
    let path = &hit.alignment.links;
    let mut taken: FxHashSet<u32> = path.iter().map(|(link, _)| link.to).collect();
    let mut links: Vec<Option<(Link, f32)>> = vec![None; query.words.len()];
    path.iter().for_each(|&(link, gain)| links[link.from as usize] = Some((link, gain)));
    let mut others = nearby(index, query, hit, TELLING, REORDERED);
    others.sort_by(|a, b| b.evidence.total_cmp(&a.evidence));
    for link in others {
        let slot = &mut links[link.from as usize];
        if slot.is_none_or(|(_, gain)| gain == 0.0) && taken.insert(link.to) {
            *slot = Some((link, link.evidence - TELLING));
        }
    }
    links.into_iter().flatten().collect()
}

/// From a stretch of the query's words to the paste's, with the small words that belong to it.
fn in_paste(reading: &Reading, query: &Query, stretch: &Range<usize>) -> Option<Range<usize>> {
    let words = &reading.paste.words;
    let quoted = query.words[stretch.clone()].iter().map(|word| word.0);
    let mut quoted = quoted.filter(|&at| words[at].part == Part::Text);
    let first = quoted.next()?;
    let last = quoted.next_back().unwrap_or(first);
    let skipped = |at: usize| {
        words[at].part == Part::Text
            && query.words.binary_search_by_key(&at, |word| word.0).is_err()
    };
    let before =
        (0..first).rev().take_while(|&at| skipped(at) && words[at + 1].pause == Pause::None);
    let after =
        (last + 1..words.len()).take_while(|&at| skipped(at) && words[at].pause == Pause::None);
    Some(first - before.count()..last + 1 + after.count())
}

/// The part of the report that is rendered, and the gaps within it.
fn rendered_part(
    index: &Index,
    hit: &Hit,
    links: &[(Link, f32)],
    twins: &[Link],
) -> (Range<usize>, Vec<Range<usize>>) {
    let doc = index.doc(hit.doc);
    let positions = links.iter().map(|(link, _)| link.to as usize);
    let Some(last) = positions.clone().max() else { return (0..0, Vec::new()) };
    let chain = if last >= doc.chain as usize { doc.chain as usize } else { 0 };
    let first = positions.filter(|&to| to >= chain).min().unwrap_or(last);

    let mut evidence = vec![-0.55f32; last + 1 - first];
    for (link, _) in links.iter().filter(|(link, _)| link.to as usize >= first) {
        let word = &mut evidence[link.to as usize - first];
        *word = word.max((0.4 * link.evidence).min(3.0));
    }
    for twin in twins {
        if let Some(word) =
            (twin.to as usize).checked_sub(first).and_then(|at| evidence.get_mut(at))
        {
            *word = word.max(0.7);
        }
    }
    let steps: Vec<Step> = evidence.into_iter().map(|evidence| Step::new(evidence, 3.0)).collect();
    // A stray link far from the rest is dropped for free.
    let gaps = unmatched(&steps, -3.0).into_iter().map(|gap| first + gap.start..first + gap.end);
    let (mut matched, mut within) = (first..last + 1, Vec::new());
    for gap in gaps.filter(|gap| gap.len() < steps.len()) {
        match (gap.start == first, gap.end == last + 1) {
            (true, _) if gap.len() >= UNSURE_END => matched.start = gap.end,
            (_, true) if gap.len() >= UNSURE_END => matched.end = gap.start,
            (false, false) => within.push(gap),
            _ => {}
        }
    }
    (matched, within)
}
