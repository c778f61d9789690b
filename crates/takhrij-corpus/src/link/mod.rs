//! Finds the copies of each report in the editions of one work.

mod gaps;
mod headings;
mod lend;
mod numbers;
mod pair;
mod print;

use rustc_hash::FxHashMap;

use crate::catalog::Edition;
use crate::report::Report;
use gaps::Side;
use print::Fingerprints;

/// An edition's index, and a report's index in it.
type Member = (usize, usize);

/// How the reports of one work's editions stand to each other, as `(edition, report)` indexes.
#[derive(Debug, Clone, Default)]
#[non_exhaustive]
pub struct Links {
    /// The copies of each report: two or more, at most one from each edition, in the editions' order.
    pub copies: Vec<Vec<(usize, usize)>>,
    /// Reports that are not copies but share text, since their editions cut the book differently.
    pub overlaps: Vec<[(usize, usize); 2]>,
}

#[derive(Clone, Copy)]
struct Link {
    ours: usize,
    theirs: usize,
    score: f32,
}

/// Groups the copies of each report, as `(edition, report)` indexes into `editions`.
///
/// A group has two or more members, at most one from each edition, in the editions' order.
pub fn link(editions: &[&[Report]]) -> Vec<Vec<(usize, usize)>> {
    let plain = Edition::default();
    Links::between(&editions.iter().map(|&reports| (&plain, reports)).collect::<Vec<_>>()).copies
}

/// Links a work's editions, and settles what they owe each other.
///
/// Headings are paired with their English. A translation without Arabic moves to the copy that has
/// it. An edition that is no witness hands over its grades and is left with only the reports that can
/// teach a lexicon. The indexes in the result are those of the reports as they are left.
pub fn reconcile(editions: &mut [(&Edition, Vec<Report>)]) -> Links {
    let read: Vec<_> = editions.iter().map(|(edition, reports)| (*edition, &reports[..])).collect();
    let links = Links::between(&read);
    headings::lend(editions, &links);
    lend::settle(editions, links)
}

impl Links {
    fn between(editions: &[(&Edition, &[Report])]) -> Self {
        if editions.len() < 2 {
            return Self::default();
        }
        let prints: Vec<Fingerprints> =
            editions.iter().map(|(_, reports)| Fingerprints::new(reports)).collect();
        let side = |at: usize| {
            let (edition, reports) = editions[at];
            Side::new(reports, &prints[at], edition.no_witness.is_some())
        };
        let (mut links, mut overlaps) = (Vec::new(), Vec::new());
        for (b, &(edition, theirs)) in editions.iter().enumerate() {
            for (a, &(earlier, ours)) in editions[..b].iter().enumerate() {
                let mut pairs = pair::pair(&prints[a], &prints[b]);
                let mut shared = gaps::fill(side(a), side(b), &mut pairs);
                shared.extend(pair::repeats(&prints[a], &prints[b]));
                overlaps.extend(shared.into_iter().map(|(x, y)| [(a, x), (b, y)]));
                pairs.extend(numbers::same_verses(ours, theirs));
                if edition.follows.as_ref() == Some(&earlier.id) {
                    pairs.extend(numbers::by_shared_numbering(ours, theirs));
                }
                links.extend(
                    pairs.iter().map(|link| (link.score, (a, link.ours), (b, link.theirs))),
                );
            }
        }
        let (copies, refused) = group(links);
        overlaps.extend(refused);
        overlaps.sort_unstable();
        overlaps.dedup();
        Self { copies, overlaps }
    }
}

/// The groups that the links make, and the links that would put one edition in a group twice.
fn group(mut links: Vec<(f32, Member, Member)>) -> (Vec<Vec<Member>>, Vec<[Member; 2]>) {
    // Where links contradict one another, the closest wins.
    links.sort_by(|x, y| y.0.total_cmp(&x.0).then((x.1, x.2).cmp(&(y.1, y.2))));
    let (mut groups, mut refused) = (Vec::<Vec<Member>>::new(), Vec::new());
    let mut group_of = FxHashMap::default();
    for (_, a, b) in links {
        let [x, y] = [a, b].map(|member| {
            *group_of.entry(member).or_insert_with(|| {
                groups.push(vec![member]);
                groups.len() - 1
            })
        });
        if groups[x].iter().all(|(ours, _)| groups[y].iter().all(|(theirs, _)| ours != theirs)) {
            for member in std::mem::take(&mut groups[y]) {
                group_of.insert(member, x);
                groups[x].push(member);
            }
        } else if x != y {
            refused.push([a, b]);
        }
    }
    groups.retain(|group| group.len() > 1);
    groups.iter_mut().for_each(|group| group.sort_unstable());
    groups.sort_unstable();
    (groups, refused)
}
