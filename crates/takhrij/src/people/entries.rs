//! Finding the entries that a name fits, and telling which are about one person.

use std::ops::Range;

use compact_str::CompactString;
use takhrij_corpus::catalog::Kind;
use takhrij_corpus::report::Role;
use takhrij_text::names::Name;

use super::fit::{Fit, bynames_differ, common_ground, fit};
use super::vocabulary::{self, is_telling, own_name};
use crate::error::Result;
use crate::storage::index::{DocId, Index};

/// An entry's name is looked for in this many of its words.
const LONGEST_NAME: usize = 32;
/// A name that fits more entries than this says nothing of who is meant.
const MOST_ENTRIES: usize = 250;

/// A name that the whole library uses no more often than this is rare.
const RARE_USES: usize = 2500;

pub(crate) struct Entry {
    pub(crate) doc: DocId,
    pub(crate) name: Name,
    /// How many of its words the name takes.
    pub(crate) name_words: usize,
    pub(crate) fit: Fit,
}

/// The entries on one person, the fullest name first.
pub(crate) type Group = Vec<Entry>;

pub(crate) enum Found {
    People(Vec<Group>),
    TooMany,
}

pub(crate) struct Dictionaries<'a> {
    pub(crate) index: &'a Index,
    blocks: Vec<Range<u32>>,
}

impl<'a> Dictionaries<'a> {
    /// `None` if the library has none.
    pub(crate) fn new(index: &'a Index) -> Option<Self> {
        let held = index.editions.iter().filter(|held| index.works[held.work].kind == Kind::Rijal);
        let blocks: Vec<_> = held.map(|held| index.blocks(&held.docs)).collect();
        (!blocks.is_empty()).then_some(Self { index, blocks })
    }

    /// At most the first `most` words of a doc, folded.
    pub(crate) fn words(&self, doc: DocId, most: usize) -> Vec<&'a str> {
        let forms = self.index.forms(&self.index.doc(doc)).iter().take(most);
        forms.map(|&form| self.index.arabic.spelling(form)).collect()
    }

    pub(crate) fn find(&self, name: &Name) -> Result<Found> {
        let index = self.index;
        // A fitting entry has the first name and the father, or else the first part of the name.
        let lineage: Vec<&CompactString> =
            name.given.iter().chain(name.ancestors.first()).collect();
        let needed = if lineage.is_empty() { name.all().take(1).collect() } else { lineage };
        let needed: Vec<Vec<u32>> = needed.iter().map(|part| forms_of(index, part)).collect();
        let mut entries = Vec::new();
        for block in rarest_blocks(index, &needed) {
            if !self.blocks.iter().any(|blocks| blocks.contains(&block)) {
                continue;
            }
            let doc = index.arabic.doc_of(block);
            let about = index.doc(doc);
            let forms = index.forms(&about);
            let opening = &forms[..forms.len().min(LONGEST_NAME)];
            let has = |any: &Vec<u32>| opening.iter().any(|form| any.contains(form));
            let starts = |any: &Vec<u32>| opening.iter().take(5).any(|form| any.contains(form));
            let named_first =
                name.ancestors.is_empty() || name.given.is_none() || starts(&needed[0]);
            if about.first_block != block || !named_first || !needed.iter().all(has) {
                continue;
            }
            index.stop.check()?;
            let (own, name_words) = Name::opening_words(self.words(doc, LONGEST_NAME));
            entries.extend(fit(name, &own).map(|fit| Entry { doc, name: own, name_words, fit }));
            if entries.len() > MOST_ENTRIES {
                return Ok(Found::TooMany);
            }
        }
        let mut kept = Vec::<Entry>::new();
        for entry in entries {
            let copy = |known: &Entry| index.first_copy(known.doc) == index.first_copy(entry.doc);
            if !kept.iter().any(copy) && index.report(entry.doc)?.role == Role::Entry {
                kept.push(entry);
            }
        }
        Ok(Found::People(self.group(kept)))
    }

    /// An entry joins a group that it shares a telling part with and does not contradict. One that
    /// gives little more than an uncommon name joins the only group of its school that it could.
    fn group(&self, mut entries: Vec<Entry>) -> Vec<Group> {
        entries.sort_by_key(|entry| (std::cmp::Reverse(entry.name.parts()), entry.doc));
        let mut groups = Vec::<Group>::new();
        for entry in entries {
            let (work, died) = (self.index.work(entry.doc), self.died(entry.doc));
            let in_common = |group: &Group| {
                let apart = |other: &Entry| {
                    self.died(other.doc).zip(died).is_some_and(|(a, b)| a.abs_diff(b) > 60)
                };
                let shared = group.iter().map(|other| common_ground(&entry.name, &other.name));
                let shared = shared.collect::<Option<Vec<_>>>()?.into_iter().max()?;
                (!group.iter().any(apart)).then_some(shared)
            };
            let rated: Vec<(usize, usize)> =
                groups.iter().enumerate().filter_map(|(at, g)| Some((in_common(g)?, at))).collect();
            let telling =
                entry.name.given.iter().chain(entry.name.ancestors.first()).any(|p| is_telling(p));
            let of_school = |&&(_, at): &&(usize, usize)| {
                groups[at]
                    .iter()
                    .any(|other| self.index.work(other.doc).tradition == work.tradition)
            };
            let best = rated.iter().map(|rated| rated.0).max().unwrap_or(0);
            let rare = self.is_rare(&entry.name);
            let agrees = |at: usize| {
                let differs = |other: &Entry| bynames_differ(&entry.name, &other.name);
                telling
                    && !entry.name.ancestors.is_empty()
                    && (rare || !groups[at].iter().any(differs))
            };
            let fitting: Vec<usize> = (rated.iter())
                .filter(|rated| match best {
                    0 => agrees(rated.1) && of_school(rated),
                    1 => {
                        rated.0 == best
                            && agrees(rated.1)
                            && (of_school(rated) || entry.name.parts() > 3)
                    }
                    _ => rated.0 == best,
                })
                .map(|rated| rated.1)
                .collect();
            // A critic who gives two entries mostly means two men.
            let twice = |at: usize| groups[at].iter().any(|o| self.index.work(o.doc).id == work.id);
            match fitting[..] {
                [at] if best >= 2 || !twice(at) => groups[at].push(entry),
                _ => groups.push(vec![entry]),
            }
        }
        groups
    }

    /// Whether few men can have this first name and father.
    pub(crate) fn is_rare(&self, name: &Name) -> bool {
        let uses = |part: &CompactString| {
            let forms = forms_of(self.index, part).into_iter();
            forms.map(|form| self.index.arabic.form(form).count as usize).sum::<usize>()
        };
        let most = RARE_USES.min(self.index.arabic.word_count() / 10_000).max(20);
        let mut parts = name.given.iter().chain(name.ancestors.first());
        parts.any(|part| is_telling(part) && uses(part) <= most)
    }

    /// Roughly when he died, where a short entry gives the year in figures or his generation.
    pub(crate) fn died(&self, doc: DocId) -> Option<u32> {
        if self.index.doc(doc).words > 80 {
            return None;
        }
        let words = self.words(doc, 80);
        let dated = (0..words.len()).find_map(|at| match words[at..] {
            ["من", "الثانيه", "عشره", ..] => Some(285),
            ["من", "كبار" | "صغار", generation, ..] | ["من", generation, ..] => {
                vocabulary::paired("generations", generation)?.parse().ok()
            }
            [verb, "سنه", year, ..] | [verb, year, ..] if vocabulary::is("died", verb) => {
                year.parse().ok()
            }
            _ => None,
        });
        dated.or_else(|| words.iter().any(|word| vocabulary::is("companion", word)).then_some(55))
    }
}

/// The forms of the first word of a part of a name, a kunya's "father of" aside.
pub(crate) fn forms_of(index: &Index, part: &str) -> Vec<u32> {
    let word = own_name(part).split(' ').next().unwrap_or(part);
    [word, &format!("ال{word}")].iter().filter_map(|word| index.arabic.find_form(word)).collect()
}

/// In order, the blocks that may have the rarest of some words, each given by its forms.
pub(crate) fn rarest_blocks(index: &Index, words: &[Vec<u32>]) -> Vec<u32> {
    let arabic = &index.arabic;
    let stems = |forms: &Vec<u32>| {
        let mut stems: Vec<u32> = forms.iter().map(|&form| arabic.form(form).stem).collect();
        stems.dedup();
        stems
    };
    let count =
        |stems: &Vec<u32>| stems.iter().map(|&s| u64::from(arabic.stem(s).count)).sum::<u64>();
    let rarest = words.iter().map(stems).min_by_key(count).unwrap_or_default();
    let mut blocks: Vec<u32> = rarest.iter().flat_map(|&stem| arabic.blocks_with(stem)).collect();
    blocks.sort();
    blocks.dedup();
    blocks
}
