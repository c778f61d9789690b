//! Writing the Arabic sections: forms, stems, roots, sounds, the stream and the postings.

use std::cmp::Reverse;
use std::io;
use std::ops::Range;

use compact_str::CompactString;
use itertools::Itertools;
use takhrij_text::{sound, stem};

use super::Words;
use super::spill::Spill;
use super::vocabulary::Vocabulary;
use crate::storage::index::arabic::{Form, Stem};
use crate::storage::index::file::Writer;
use crate::storage::index::postings::PostingsBuilder;
use crate::storage::index::{BLOCK, Contents};

/// A spelling by ear is compared with this many forms at most.
const FORMS_OF_A_SOUND: usize = 200;
/// The postings of about this many words are gathered in one pass over the stream.
const WORDS_IN_A_PASS: usize = 1 << 26;

/// What the lexicons are learned from.
pub(super) struct Stemmed {
    pub(super) spellings: Vocabulary,
    pub(super) stems: Vec<Stem>,
    /// The words of the docs that have a translation, as numbers in `forms`. Each doc's `start` is
    /// now its place here.
    pub(super) translated: Vec<u32>,
    /// Those words, each with its stem.
    pub(super) forms: Vec<(CompactString, u32)>,
}

pub(super) fn write(
    contents: &Contents,
    words: &mut Words,
    mut stream: Spill,
    file: &mut Writer,
) -> io::Result<Stemmed> {
    let vocabulary = std::mem::take(&mut words.forms);
    let counted: Vec<(&str, u32)> = vocabulary.iter().collect();
    let mut translated = Vec::new();
    let mut starts = Vec::new();
    let (stem_of_form, written) = rayon::join(
        || stem::arabic_stems(&counted),
        || {
            file.array::<u32>("stream", &[])?;
            let mut texts = words.texts.iter().map(|text| text.doc as usize).peekable();
            stream.read(&words.docs, |id, forms| {
                if std::iter::from_fn(|| texts.next_if_eq(&id)).count() > 0 {
                    starts.push((id, translated.len() as u32));
                    translated.extend_from_slice(forms);
                }
                file.array("stream", forms).map(drop)
            })?;
            file.dictionary("forms.numbers", vocabulary.words())?;
            file.lists("forms.spellings", vocabulary.words().map(str::as_bytes))?;
            write_sounds(&counted, file)
        },
    );
    written?;

    let (mut stem_words, mut roots) = (Vocabulary::default(), Vocabulary::default());
    let form = |(stem, &(_, count)): (&str, &(&str, u32))| Form {
        stem: stem_words.add(stem, count),
        count,
    };
    let forms: Vec<Form> = stem_of_form.into_iter().zip(&counted).map(form).collect();
    file.array("forms", &forms)?;
    let stem = |(word, count)| Stem { root: roots.add(stem::root(word), count), count };
    let mut stems: Vec<Stem> = stem_words.iter().map(stem).collect();
    join_plurals(&vocabulary, &forms, &mut stems);

    let (mut numbers, mut translated_forms) = (vec![None; forms.len()], Vec::new());
    for word in &mut translated {
        let form = *word as usize;
        *word = *numbers[form].get_or_insert_with(|| {
            translated_forms.push((counted[form].0.into(), forms[form].stem));
            translated_forms.len() as u32 - 1
        });
    }
    drop((counted, numbers));
    drop(vocabulary);
    starts.into_iter().for_each(|(id, start)| words.docs[id].start = start);

    let stem_of: Vec<u32> = forms.into_iter().map(|form| form.stem).collect();
    let mut gather = |wanted: Range<u32>| {
        let mut postings = PostingsBuilder::new(wanted.len());
        stream.read(&words.docs, |id, forms| {
            let first_block = words.docs[id].first_block;
            let forms = if words.docs[id].is_no_witness() { &[] } else { forms };
            for (at, &form) in (0..).zip(forms) {
                let stem = stem_of[form as usize];
                if wanted.contains(&stem) {
                    postings.add(stem - wanted.start, first_block + at / BLOCK);
                }
            }
            Ok(())
        })?;
        io::Result::Ok(postings)
    };
    let mut passes = passes(&stems, WORDS_IN_A_PASS).into_iter();
    let (first, written) = rayon::join(
        || gather(passes.next().unwrap_or_default()),
        || {
            file.array("stems", &stems)?;
            file.dictionary("stems.numbers", stem_words.words())?;
            let members = (0..).zip(&stems).map(|(number, stem)| (stem.root, number, stem.count));
            file.lists("roots.stems", commonest_first(roots.len(), members.collect()))
        },
    );
    written?;
    let mut failure = Ok(());
    let gathered = std::iter::once(first).chain(passes.map(gather));
    let gathered = gathered.map_while(|pass| pass.map_err(|error| failure = Err(error)).ok());
    file.lists("postings", gathered.flat_map(PostingsBuilder::finish))?;
    failure?;
    super::sayings::write(contents, words, &mut stream, (&stem_of, &stems), file)?;
    Ok(Stemmed { spellings: stem_words, stems, translated, forms: translated_forms })
}

/// Roots miss that a very short noun and its plural are one word. A stem that is mostly such plurals
/// gets the root of their singular.
fn join_plurals(vocabulary: &Vocabulary, forms: &[Form], stems: &mut [Stem]) {
    let singular = |word: &str| vocabulary.number(&format!("{}ه", word.strip_suffix("ات")?));
    let plurals = vocabulary.words().zip(forms).filter_map(|(word, plural)| {
        let root = stems[forms[singular(word)? as usize].stem as usize].root;
        Some(((plural.stem, root), plural.count))
    });
    for ((stem, root), count) in plurals.into_grouping_map().sum() {
        let stem = &mut stems[stem as usize];
        stem.root = if 2 * count > stem.count { root } else { stem.root };
    }
}

/// Cuts the stems into runs of about `most` occurrences.
fn passes(stems: &[Stem], most: usize) -> Vec<Range<u32>> {
    let (mut passes, mut start, mut words) = (Vec::new(), 0, 0);
    for (end, stem) in (1..).zip(stems) {
        words += stem.count as usize;
        if words >= most || end as usize == stems.len() {
            passes.push(start..end);
            (start, words) = (end, 0);
        }
    }
    passes
}

fn write_sounds(forms: &[(&str, u32)], file: &mut Writer) -> io::Result<()> {
    let mut keys = Vocabulary::default();
    let member = |(number, &(form, count)): (u32, &(&str, u32))| {
        (keys.add(sound::arabic_key(form), 1), number, count)
    };
    let members = (0..).zip(forms).map(member).collect();
    let mut lists = commonest_first(keys.len(), members);
    lists.iter_mut().for_each(|forms| forms.truncate(FORMS_OF_A_SOUND));
    file.dictionary("sounds.numbers", keys.words())?;
    file.lists("sounds.forms", lists)
}

/// Deals `(group, member, count)` into groups.
fn commonest_first(groups: usize, mut members: Vec<(u32, u32, u32)>) -> Vec<Vec<u32>> {
    members.sort_by_key(|&(_, _, count)| Reverse(count));
    let mut lists = vec![Vec::new(); groups];
    members.into_iter().for_each(|(group, member, _)| lists[group as usize].push(member));
    lists
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_plural_gets_the_root_of_its_singular_unless_its_stem_is_mostly_another_word() {
        let mut vocabulary = Vocabulary::default();
        let words = ["كره", "كرات", "قله", "قلات"];
        let forms = words.map(|word| Form { stem: vocabulary.add(word, 5), count: 5 });
        let mut stems = [(0, 5), (1, 5), (2, 5), (3, 50)].map(|(root, count)| Stem { root, count });
        join_plurals(&vocabulary, &forms, &mut stems);
        assert_eq!(stems.map(|stem| stem.root), [0, 0, 2, 3]);
    }

    #[test]
    fn each_stem_is_in_one_pass() {
        let stems = [9, 2, 2, 1, 3].map(|count| Stem { root: 0, count });
        assert_eq!(passes(&stems, 5), [0..1, 1..4, 4..5]);
    }
}
