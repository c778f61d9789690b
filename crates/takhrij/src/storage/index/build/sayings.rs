//! Finding the sayings. The anthologies and the most cited collections propose their clauses, and
//! all works are then read for those, so memory does not grow with the library.

use std::cmp::Reverse;
use std::io;
use std::ops::Range;

use itertools::Itertools;
use rustc_hash::FxHashMap;
use takhrij_corpus::catalog::{Kind, Work};
use takhrij_text::data;
use takhrij_text::paste::Pause;

use super::Words;
use super::spill::Spill;
use crate::storage::index::arabic::{Stem, rarity};
use crate::storage::index::file::Writer;
use crate::storage::index::pauses::{self, Pauses};
use crate::storage::index::postings::PostingsBuilder;
use crate::storage::index::sayings::{Place, Saying};
use crate::storage::index::{Contents, Doc};

const ANTHOLOGIES: &str = include_str!("../../../../data/anthologies.txt");
const WORDS: Range<u32> = 2..17;
/// A saying is one clause, or up to this many of one sentence.
const MOST_CLAUSES: usize = 3;
/// Commoner words than this make a formula.
const LEAST_RARITY: f32 = 4.0;
/// A clause in fewer works is a saying only if it opens a sentence of an anthology.
const FEWEST_WORKS: u8 = 4;
const MOST_PLACES: usize = 10;
const MOST_CITED: u8 = 3;

/// A proposed saying, with one more than the work that each of its counts last rose for.
#[derive(Default)]
struct Tally {
    saying: Saying,
    stems: Range<u32>,
    last: [u16; 3],
}

pub(super) fn write(
    contents: &Contents,
    words: &Words,
    stream: &mut Spill,
    (stem_of, stems): (&[u32], &[Stem]),
    file: &mut Writer,
) -> io::Result<()> {
    let is_anthology = |work: &Work| {
        work.kind == Kind::Popular || data::lines(ANTHOLOGIES).any(|id| id == work.id)
    };
    let anthologies: Vec<bool> = contents.works.iter().map(is_anthology).collect();
    let work_of = |doc: &Doc| contents.editions[usize::from(doc.edition)].work;
    let total = stream.words;
    let (mut numbers, mut tallies) = (FxHashMap::<u64, u32>::default(), Vec::<Tally>::new());
    let (mut wordings, mut places) = (Vec::<u32>::new(), Vec::new());

    stream.read(&words.docs, |id, forms| {
        let (doc, work) = (&words.docs[id], work_of(&words.docs[id]));
        if anthologies[work] || contents.works[work].cited == MOST_CITED {
            each_run(words, doc, forms, stem_of, |key, run, _| {
                numbers.entry(key).or_insert_with(|| {
                    let start = wordings.len() as u32;
                    let own = forms[run.start as usize..run.end as usize].iter();
                    wordings.extend(own.map(|&form| stem_of[form as usize]));
                    tallies.push(Tally { stems: start..wordings.len() as u32, ..Tally::default() });
                    tallies.len() as u32 - 1
                });
            });
        }
        Ok(())
    })?;

    stream.read(&words.docs, |id, forms| {
        let (doc, work) = (&words.docs[id], work_of(&words.docs[id]));
        each_run(words, doc, forms, stem_of, |key, run, opens| {
            let Some(&number) = numbers.get(&key) else { return };
            let Tally { saying, last, .. } = &mut tallies[number as usize];
            let stamp = work as u16 + 1;
            if last[0] != stamp {
                places.push((number, Place { doc: id as u32, start: run.start }));
            }
            let counts = [
                (&mut saying.works, true),
                (&mut saying.anthologies, opens && anthologies[work]),
                (&mut saying.popular, opens && contents.works[work].kind == Kind::Popular),
            ];
            for ((count, counts), last) in counts.into_iter().zip(last) {
                if counts && std::mem::replace(last, stamp) != stamp {
                    *count = count.saturating_add(1);
                }
            }
        });
        Ok(())
    })?;
    drop(numbers);

    let standing = |place: &Place| {
        let work = &contents.works[work_of(&words.docs[place.doc as usize])];
        (!matches!(work.kind, Kind::Hadith | Kind::Quran), Reverse(work.cited), place.doc)
    };
    places.sort_unstable_by_key(|(number, _)| *number);
    let (mut sayings, mut kept) = (Vec::new(), Vec::new());
    let mut postings = PostingsBuilder::new(stems.len());
    for places in places.chunk_by(|a, b| a.0 == b.0) {
        let Tally { saying, stems: own, .. } = &tallies[places[0].0 as usize];
        if saying.works < FEWEST_WORKS && (saying.anthologies == 0 || saying.works < 2) {
            continue;
        }
        let own = &wordings[own.start as usize..own.end as usize];
        let rarities = own.iter().unique().map(|&stem| rarity(stems[stem as usize].count, total));
        let saying = Saying { rarity: rarities.sum(), words: own.len() as u8, ..*saying };
        if saying.rarity >= LEAST_RARITY {
            own.iter().for_each(|&stem| postings.add(stem, sayings.len() as u32));
            sayings.push(saying);
            kept.push(places);
        }
    }
    file.array("sayings", &sayings)?;
    file.lists("sayings.postings", postings.finish())?;
    let best = |places: &[(u32, Place)]| {
        Vec::from_iter(places.iter().map(|own| own.1).k_smallest_by_key(MOST_PLACES, standing))
    };
    file.lists("sayings.places", kept.into_iter().map(best))
}

/// Visits each run of clauses in a doc's text that could be a saying: a hash of it, its
/// words, and whether it opens a sentence.
fn each_run(
    words: &Words,
    doc: &Doc,
    forms: &[u32],
    stem_of: &[u32],
    mut visit: impl FnMut(u64, Range<u32>, bool),
) {
    if doc.by_editor() || doc.is_no_witness() {
        return;
    }
    let blocks = pauses::blocks(doc.first_block, doc.words);
    let blocks = &words.pauses[blocks.start as usize..blocks.end as usize];
    let pauses = Pauses { blocks, words: doc.words };
    let before = |at: u32| if at == doc.chain { Pause::Sentence } else { pauses.before(at) };
    for start in (doc.chain..doc.words).filter(|&at| before(at) > Pause::None) {
        let (mut key, mut clauses) = (0u64, 0);
        for end in start + 1..=doc.words.min(start + WORDS.end - 1) {
            // The first word may have "and" before it.
            let form = forms[end as usize - 1];
            let word = u64::from(if end == start + 1 { stem_of[form as usize] } else { form });
            key = (key.rotate_left(23) ^ (word + 1)).wrapping_mul(0x9E37_79B9_7F4A_7C15);
            let pause = before(end);
            if pause > Pause::None && WORDS.contains(&(end - start)) {
                visit(key, start..end, before(start) == Pause::Sentence);
            }
            clauses += usize::from(pause > Pause::None);
            if pause == Pause::Sentence || clauses == MOST_CLAUSES {
                break;
            }
        }
    }
}
