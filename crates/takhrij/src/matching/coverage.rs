//! How much of a paste and of a report a hit accounts for.

use rustc_hash::FxHashSet;
use takhrij_text::paste::Part;

use super::changes::Correspondence;
use super::paste::query::Term;
use super::paste::reading::Mode;
use super::search::Search;
use super::search::hit::Hit;
use crate::storage::index::Index;

/// A word of the quotation, and whether the match has a counterpart for it.
pub(super) struct Quoted<'a> {
    /// Its place in the paste.
    pub(super) at: usize,
    pub(super) term: &'a Term,
    pub(super) linked: bool,
}

pub(super) struct Coverage<'a> {
    pub(super) words: Vec<Quoted<'a>>,
}

impl<'a> Coverage<'a> {
    pub(super) fn new(search: &'a Search, hit: Option<&Hit>, found: &Correspondence) -> Self {
        let (words, query) = (&search.reading.paste.words, &search.query);
        let mut linked = vec![false; words.len()];
        found.links.iter().for_each(|link| linked[link.0] = true);
        if query.mode != Some(Mode::Arabic) {
            let gainful =
                hit.iter().flat_map(|hit| &hit.alignment.links).filter(|link| link.1 > 0.0);
            gainful.for_each(|(link, _)| linked[query.words[link.from as usize].0] = true);
        }
        let quoted = query.words.iter().filter(|word| words[word.0].part == Part::Text);
        let word = |&(at, term): &(usize, u32)| Quoted {
            at,
            term: &query.terms[term as usize],
            linked: linked[at],
        };
        Self { words: quoted.map(word).collect() }
    }

    /// The share of the quotation that is linked, by `weight`.
    pub(super) fn share(&self, weight: impl Fn(&Term) -> f32) -> f32 {
        let linked = self.words.iter().filter(|word| word.linked).map(|word| weight(word.term));
        linked.sum::<f32>() / self.words.iter().map(|word| weight(word.term)).sum::<f32>().max(1.0)
    }

    /// That share, by how surely a source would have a rare word for each.
    pub(super) fn of_paste(&self) -> f32 {
        self.share(|term| term.reliability * term.promise)
    }
}

/// The share of the report's text that lies within the match.
pub(super) fn of_report(index: &Index, hit: &Hit) -> f32 {
    let doc = index.doc(hit.doc);
    (hit.text_span(&doc).len() as f32 / doc.words.saturating_sub(doc.chain).max(1) as f32).min(1.0)
}

/// The rarity of the words in and beside the match that the paste has nothing for.
pub(super) fn arabic_missed(index: &Index, hit: &Hit, found: &Correspondence) -> f32 {
    let doc = index.doc(hit.doc);
    let on_path = hit.alignment.links.iter().map(|(link, _)| link.to as usize);
    let linked: FxHashSet<usize> = on_path.chain(found.links.iter().map(|link| link.1)).collect();
    let span = hit.text_span(&doc);
    let words = index.forms(&doc).iter().enumerate().take(span.end as usize + 1);
    let words = words.skip(span.start.saturating_sub(1).max(doc.chain) as usize);
    let missed = words.filter(|(at, _)| !linked.contains(at));
    missed.map(|(_, &form)| index.arabic.rarity(index.arabic.form(form).stem)).sum()
}
