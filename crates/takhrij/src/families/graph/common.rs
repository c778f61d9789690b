//! Finding the common links: where the routes of a branch stop running together.

use std::collections::{BTreeMap, BTreeSet};

use super::strands::Strand;
use crate::people::link::LinkKind;

/// One witness in this many may go another way, as a stray or a misread chain does.
const STRAYS: usize = 8;

/// For each first narrator, the last person whom nearly all his witnesses pass through, if the
/// report goes more than one way from there.
pub(crate) fn links(strands: &[Strand], paths: &[Vec<usize>]) -> BTreeSet<usize> {
    let from_prophet =
        |strand: &Strand| strand.links.first().is_some_and(|link| link.kind == LinkKind::Prophet);
    let all = || strands.iter().zip(paths);
    let heads: BTreeSet<usize> = all()
        .filter(|(s, _)| from_prophet(s))
        .filter_map(|(_, path)| path.get(1).copied())
        .collect();
    let mut branches = BTreeMap::<usize, Vec<Way>>::new();
    // A branch that stops short does not start at a first narrator.
    let stops_short = |strand: &Strand| {
        let longer = |other: &Strand| {
            other.witness == strand.witness && other.links.len() > strand.links.len() + 1
        };
        !from_prophet(strand) && strands.iter().any(longer)
    };
    for (strand, path) in all().filter(|(strand, _)| !stops_short(strand)) {
        let head = path.iter().position(|id| heads.contains(id)).unwrap_or(0);
        let unbroken = strand.links[head..].iter().position(|link| link.gap).map(|at| at + 1);
        if let Some(&id) = path.get(head) {
            let way = Way { witness: strand.witness, path: &path[head..], unbroken };
            branches.entry(id).or_default().push(way);
        }
    }
    let found: BTreeSet<usize> = branches.values().filter_map(|ways| last_shared(ways)).collect();
    // Copies that differ on the first narrator are two branches, but may run together further on.
    let leads_to = |id: usize, later: usize| {
        let onward =
            paths.iter().filter_map(|path| Some(&path[path.iter().position(|&p| p == id)? + 1..]));
        let (through, around): (Vec<_>, Vec<_>) = onward.partition(|rest| rest.contains(&later));
        around.len() * STRAYS <= through.len() + around.len()
    };
    found.iter().copied().filter(|&id| !found.iter().any(|&later| leads_to(id, later))).collect()
}

struct Way<'a> {
    witness: usize,
    path: &'a [usize],
    /// How many links it has before its first gap, if it has one.
    unbroken: Option<usize>,
}

fn last_shared(ways: &[Way]) -> Option<usize> {
    let mut depths = BTreeMap::new();
    for (depth, &id) in ways.iter().flat_map(|way| way.path.iter().enumerate()) {
        let known = depths.entry(id).or_insert(depth);
        *known = depth.max(*known);
    }
    let shared = depths.into_iter().filter_map(|(id, depth)| {
        let (mut through, mut around, mut onward) = (BTreeSet::new(), 0, BTreeSet::new());
        for way in ways {
            match way.path.iter().position(|&other| other == id) {
                Some(at) => {
                    through.insert(way.witness);
                    if way.unbroken != Some(at + 1) {
                        onward.insert(way.path.get(at + 1).ok_or(way.witness));
                    }
                }
                // A chain that breaks off above him says nothing against him.
                None if way.unbroken.is_some_and(|links| links <= depth) => {}
                None => around += 1,
            }
        }
        let passing = ways.iter().filter(|way| way.path.contains(&id)).count();
        let is_shared = through.len() > 1 && around * STRAYS <= passing + around;
        (is_shared && onward.len() > 1).then_some((depth, id))
    });
    shared.max().map(|(_, id)| id)
}

/// Those after a common link who themselves pass the report to several narrators.
pub(crate) fn partial_links(paths: &[Vec<usize>], common: &BTreeSet<usize>) -> BTreeSet<usize> {
    let mut pupils = BTreeMap::<usize, BTreeSet<usize>>::new();
    for path in paths {
        let after = path.iter().position(|id| common.contains(id)).map_or(path.len(), |at| at + 1);
        path[after..]
            .windows(2)
            .for_each(|pair| _ = pupils.entry(pair[0]).or_default().insert(pair[1]));
    }
    pupils
        .into_iter()
        .filter(|(id, all)| all.len() > 1 && !common.contains(id))
        .map(|(id, _)| id)
        .collect()
}
