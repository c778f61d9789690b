//! Linking the names of a chain to entries, by name, neighbours and dates.
//!
//! A wrong identification is worse than none, so every rule here errs towards listing candidates.

use std::cmp::Reverse;
use std::ops::RangeInclusive;

use compact_str::CompactString;
use rustc_hash::FxHashMap;
use takhrij_corpus::catalog::Work;
use takhrij_text::names::{self, Name};

use super::entries::{Dictionaries, Found, Group};
use super::link::{Identity, Link, LinkKind, Person};
use super::routes::Route;
use super::vocabulary::is_telling;
use crate::error::Result;
use crate::storage::index::Index;

const MOST_CANDIDATES: usize = 5;
/// No real report names more narrators; it bounds the work on endless input.
const MOST_NAMES: usize = 120;
/// Further into an entry stand other men's chains.
const WORDS_READ: usize = 150;
/// The most years by which a pupil commonly outlives his teacher.
const LONGEST_STEP: u32 = 70;

/// What speaks for one person.
struct Candidate<'a> {
    group: &'a Group,
    /// How many parts of the name his entries have.
    shared: usize,
    /// Whether one has them all.
    whole: bool,
    /// Whether one has his lineage without skipping an ancestor.
    direct: bool,
    /// How many of the link's two neighbours they name.
    neighbours: usize,
    /// Whether a critic of the compiler's school has him.
    of_school: bool,
}

/// Fills in `identity` for the named links of routes from `book`. `person` describes one.
pub(crate) fn identify(
    index: &Index,
    book: Option<&Work>,
    routes: &mut [Route],
    person: fn(&Index, &Group) -> Result<Person>,
) -> Result<()> {
    let Some(dictionaries) = Dictionaries::new(index) else { return Ok(()) };
    let mut found = FxHashMap::<Name, Found>::default();
    // Entries call a compiler by his byname, or else by his first name.
    let mut compiler = book.map(|book| Name::opening(&book.author_arabic)).unwrap_or_default();
    compiler.ancestors.clear();
    for route in routes {
        let read = |link: &Link| match link.kind {
            LinkKind::Named => Name::opening(&link.name),
            _ => Name::default(),
        };
        let names: Vec<Name> = route.iter().map(read).collect();
        for (at, name) in names.iter().enumerate().filter(|(_, name)| name.parts() > 0) {
            if !found.contains_key(name) && found.len() < MOST_NAMES {
                found.insert(name.clone(), dictionaries.find(name)?);
            }
            let groups = match found.get(name) {
                Some(Found::People(groups)) => groups,
                Some(Found::TooMany) => {
                    route[at].identity = Some(Identity { too_common: true, ..Identity::default() });
                    continue;
                }
                None => continue,
            };
            let pupil = at.checked_sub(1).map_or(&compiler, |at| &names[at]);
            let beside = [Some(pupil), names.get(at + 1)];
            let years = years(book, route, at);
            let mut candidates: Vec<Candidate> = (groups.iter())
                .filter(|group| could_live(&dictionaries, group, &years))
                .map(|group| candidate(&dictionaries, group, name, beside, book))
                .collect();
            candidates.sort_by_key(|c| {
                Reverse((c.shared, c.direct, c.neighbours, c.of_school, c.group.len()))
            });
            let is_sure = is_sure(name, dictionaries.is_rare(name), &candidates);
            let listed = candidates.iter().take(if is_sure { 1 } else { MOST_CANDIDATES });
            let mut people = listed.map(|c| person(index, c.group)).collect::<Result<Vec<_>>>()?;
            route[at].identity = Some(Identity {
                person: if is_sure { people.pop() } else { None },
                candidates: people,
                total: candidates.len(),
                too_common: false,
            });
        }
    }
    Ok(())
}

/// When the narrator at a place in a route can have died.
fn years(book: Option<&Work>, route: &Route, at: usize) -> RangeInclusive<u32> {
    let (mut first, mut last) = (0, u32::MAX);
    if let Some(died) = book.and_then(|book| book.died) {
        last = (died + 40).saturating_sub(12 * at as u32);
        // Late books start their chains anywhere.
        if route.len() > 3 && !route[..=at].iter().any(|link| link.gap) {
            first = died.saturating_sub(LONGEST_STEP * (at as u32 + 1) + 30);
        }
    }
    let above = &route[at + 1..];
    if let Some(steps) = above.iter().position(|link| link.kind == LinkKind::Prophet) {
        first = first.max((25 * steps as u32).saturating_sub(15));
        if !above.iter().any(|link| link.gap) {
            last = last.min(125 + LONGEST_STEP * steps as u32);
        }
    }
    first..=last
}

fn could_live(dictionaries: &Dictionaries, group: &Group, years: &RangeInclusive<u32>) -> bool {
    let mut dates = group.iter().filter_map(|entry| dictionaries.died(entry.doc)).peekable();
    let dated = dates.peek().is_none() || dates.any(|year| years.contains(&year));
    // No critic writes of a man who died two generations after him.
    let critics = group.iter().filter_map(|entry| dictionaries.index.work(entry.doc).died);
    dated && critics.min().is_none_or(|died| died + 50 >= *years.start())
}

fn candidate<'a>(
    dictionaries: &Dictionaries,
    group: &'a Group,
    name: &Name,
    beside: [Option<&Name>; 2],
    book: Option<&Work>,
) -> Candidate<'a> {
    let bodies: Vec<String> = (group.iter())
        .map(|entry| {
            let words = dictionaries.words(entry.doc, WORDS_READ);
            let body = words.iter().skip(entry.name_words).map(|word| plain(word));
            format!(" {} ", body.collect::<Vec<_>>().join(" "))
        })
        .collect();
    let is_named = |neighbour: &&Name| {
        let mut mentions = mentions(neighbour, name.parts() > 1).into_iter();
        mentions.any(|mention| bodies.iter().any(|body| body.contains(&format!(" {mention} "))))
    };
    let school = |entry: &super::entries::Entry| dictionaries.index.work(entry.doc).tradition;
    let shared = group.iter().map(|entry| entry.fit.shared).max().unwrap_or(0);
    Candidate {
        group,
        shared,
        whole: shared == name.parts(),
        direct: group.iter().any(|entry| !entry.fit.skips),
        neighbours: beside.iter().flatten().copied().filter(is_named).count(),
        of_school: book.is_none_or(|book| group.iter().any(|e| school(e) == book.tradition)),
    }
}

/// A word of an entry as a [`Name`] would have it, without the "and" of a list.
fn plain(word: &str) -> String {
    let listed = word.strip_prefix('و').filter(|rest| rest.chars().count() > 2 || *rest == "بن");
    match listed.unwrap_or(word) {
        word if names::is_kunya(word) => "ابو".into(),
        word if names::is_son(word) => "بن".into(),
        word => names::bare(word).into(),
    }
}

/// The phrases by which an entry may refer to someone. "Ahmad b. Muhammad" stands in too many entries
/// to say who a bare kunya or byname is, and so counts only where a `common` one will do.
fn mentions(name: &Name, common: bool) -> Vec<String> {
    let written = |part: &CompactString| part.split(' ').map(plain).collect::<Vec<_>>().join(" ");
    let father = name.ancestors.first();
    let mut mentions: Vec<String> = match (&name.given, father) {
        (Some(given), Some(father)) if common || is_telling(given) || is_telling(father) => {
            vec![format!("{} بن {}", written(given), written(father))]
        }
        (None, Some(father)) if is_telling(father) => vec![format!("بن {}", written(father))],
        _ => Vec::new(),
    };
    let short =
        name.given.iter().filter(|_| father.is_none()).chain(&name.kunya).chain(&name.bynames);
    mentions.extend(short.filter(|part| is_telling(part)).map(written));
    mentions
}

/// Whether the first of the sorted cases leaves no doubt.
fn is_sure(name: &Name, rare: bool, candidates: &[Candidate]) -> bool {
    let Some((best, rest)) = candidates.split_first() else { return false };
    let entries = |candidate: &Candidate| candidate.group.len();
    let fits_as_well =
        |candidate: &&Candidate| candidate.shared == best.shared && candidate.direct >= best.direct;
    let rivals: Vec<&Candidate> = rest.iter().filter(fits_as_well).collect();
    // Long entries on famous men name many people, but a stray mention must not outweigh fame.
    let overshadowed =
        rivals.iter().any(|rival| rival.of_school && entries(rival) >= 3 * entries(best));
    let by_neighbours = best.of_school
        && best.neighbours > usize::from(overshadowed)
        && rest.iter().all(|candidate| candidate.neighbours < best.neighbours);
    // A stray entry or two under the name is mostly the same man again, less fully named.
    let negligible = |rival: &&Candidate| {
        let stray = 3 * entries(rival) <= entries(best);
        best.of_school && (!rival.of_school || stray) && rival.neighbours <= best.neighbours
    };
    let alone = rivals.iter().all(negligible)
        && rest.iter().all(|candidate| candidate.neighbours <= best.neighbours);
    let few = rivals.iter().filter(|rival| !negligible(rival)).count() <= 2;
    let telling = name.all().any(|part| is_telling(part));
    let both = by_neighbours && best.neighbours == 2;
    match name.parts() {
        // Of a short name's many bearers, some entry may name one neighbour by chance.
        1 => telling && (both || (few && by_neighbours && rivals.len() <= 15)),
        _ if !best.whole || !best.direct => few && (both || (by_neighbours && rare)),
        2 if !telling => both,
        // The dictionaries held may lack the man, and have his namesake.
        2 if !rare && !name.all().all(|part| is_telling(part)) => by_neighbours,
        _ => by_neighbours || (alone && telling),
    }
}
