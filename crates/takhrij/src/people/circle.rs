//! The chains that have a name that the register lacks, and who stands next to it in them.

use indexmap::IndexMap;
use rustc_hash::FxHashSet;
use schemars::JsonSchema;
use serde::Serialize;
use takhrij_text::chain::{self, Kind};
use takhrij_text::names::{self, Name};

use super::fit::fit;
use crate::error::Result;
use crate::people::latin::Latin;
use crate::storage::index::{DocId, Index};

const MOST_READ: usize = 400;
pub(crate) const MOST_LISTED: usize = 20;

/// A name that stands next to another in chains.
#[derive(Debug, Clone, Serialize, JsonSchema)]
#[non_exhaustive]
pub struct Acquaintance {
    /// His [`Person::id`](crate::Person::id), where it is known who he is.
    pub id: Option<String>,
    /// His name, or else the name as a chain writes it.
    pub name: String,
    /// The name in Latin letters.
    pub latin: Option<String>,
    /// In how many of the reports read.
    pub reports: usize,
}

/// The reports whose chains have a name, and who stands next to it in those that were `read`.
pub(crate) struct Circle {
    pub(crate) docs: Vec<DocId>,
    pub(crate) read: usize,
    pub(crate) teachers: Vec<Acquaintance>,
    pub(crate) pupils: Vec<Acquaintance>,
}

pub(crate) fn gather(index: &Index, name: &Name) -> Result<Circle> {
    let docs = docs_with(index, name);
    let (mut teachers, mut pupils, mut read) = (Tally::default(), Tally::default(), 0);
    for &doc in docs.iter().step_by(docs.len().div_ceil(MOST_READ).max(1)) {
        index.stop.check()?;
        let parsed = chain::parse(&index.report(doc)?.arabic);
        let is_ours = |at: usize| {
            fit(name, &Name::opening(&parsed.links[at].name)).is_some_and(|fit| !fit.skips)
        };
        for edge in parsed.edges.iter().filter(|edge| !edge.gap) {
            let Some(pupil) = edge.pupil else { continue };
            for (ours, other, tally) in
                [(pupil, edge.teacher, &mut teachers), (edge.teacher, pupil, &mut pupils)]
            {
                let link = &parsed.links[other];
                if matches!(link.kind, Kind::Named | Kind::Prophet) && is_ours(ours) {
                    let key = Name::opening(&link.name);
                    tally
                        .entry(key)
                        .or_insert_with(|| (link.name.clone(), FxHashSet::default()))
                        .1
                        .insert(doc);
                }
            }
        }
        read += 1;
    }
    let latin = Latin::new(Some(index));
    Ok(Circle {
        docs,
        read,
        teachers: commonest(teachers, &latin),
        pupils: commonest(pupils, &latin),
    })
}

type Tally = IndexMap<Name, (String, FxHashSet<DocId>)>;

fn commonest(mut tally: Tally, latin: &Latin) -> Vec<Acquaintance> {
    tally.sort_by(|_, a, _, b| b.1.len().cmp(&a.1.len()));
    let listed = tally.into_values().take(MOST_LISTED);
    listed
        .map(|(name, docs)| Acquaintance {
            id: None,
            latin: latin.name(&name),
            name,
            reports: docs.len(),
        })
        .collect()
}

/// One doc for each witness whose chain has the whole name, the earliest first.
fn docs_with(index: &Index, name: &Name) -> Vec<DocId> {
    let words: Vec<Vec<u32>> = name.all().map(|part| forms_of(index, part)).collect();
    let mut docs: Vec<DocId> =
        rarest_blocks(index, &words).iter().map(|&b| index.arabic.doc_of(b)).collect();
    docs.dedup();
    let mut seen = FxHashSet::default();
    docs.retain(|&id| {
        let doc = index.doc(id);
        let chain = index.forms(&doc).get(..doc.chain as usize).unwrap_or_default();
        if index.stop.is_due()
            || !words.iter().all(|any| chain.iter().any(|form| any.contains(form)))
        {
            return false;
        }
        let spelled: Vec<&str> = chain.iter().map(|&form| index.arabic.spelling(form)).collect();
        let opens_name = |&at: &usize| {
            let inside =
                at > 0 && (names::is_son(spelled[at - 1]) || names::is_kunya(spelled[at - 1]));
            let near =
                chain[at..].iter().take(3).any(|form| words.iter().any(|any| any.contains(form)));
            !inside && near
        };
        let fits = |at: usize| {
            fit(name, &Name::opening_words(spelled[at..].iter().copied()).0)
                .is_some_and(|fit| fit.whole && !fit.skips)
        };
        (0..chain.len()).filter(opens_name).any(fits) && seen.insert(index.first_copy(id))
    });
    docs.sort_by_key(|&doc| (index.died(doc), doc));
    docs
}

/// The forms of the first word of a part of a name, a kunya's "father of" aside.
fn forms_of(index: &Index, part: &str) -> Vec<u32> {
    let own = part.strip_prefix("ابو ").or(part.strip_prefix("ام ")).unwrap_or(part);
    let word = own.split(' ').next().unwrap_or(part);
    [word, &format!("ال{word}")].iter().filter_map(|word| index.arabic.find_form(word)).collect()
}

/// In order, the blocks that may have the rarest of some words, each given by its forms.
fn rarest_blocks(index: &Index, words: &[Vec<u32>]) -> Vec<u32> {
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
