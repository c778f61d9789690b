//! Writing the Arabic sections: forms, stems, roots, sounds, the stream and the postings.

use std::cmp::Reverse;
use std::io;

use takhrij_text::{sound, stem};

use super::Words;
use super::vocabulary::Vocabulary;
use crate::index::BLOCK;
use crate::index::arabic::{Form, Stem};
use crate::index::file::Writer;
use crate::index::postings::PostingsBuilder;

/// A spelling by ear is compared with this many forms at most.
const FORMS_OF_A_SOUND: usize = 200;

/// Leaves stem numbers in the stream, for the lexicons to learn from.
pub(super) fn write(words: &mut Words, file: &mut Writer) -> io::Result<Vec<Stem>> {
    let vocabulary = std::mem::take(&mut words.forms);
    let counted: Vec<(&str, u32)> = vocabulary.iter().collect();
    let (stem_of_form, written) = rayon::join(
        || stem::arabic_stems(&counted),
        || {
            file.array("stream", &words.stream)?;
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
    let stems: Vec<Stem> = stem_words.iter().map(stem).collect();

    let (postings, written) = rayon::join(
        || {
            let mut postings = PostingsBuilder::new(stems.len());
            for doc in &words.docs {
                let stream = &mut words.stream[doc.start as usize..][..doc.words as usize];
                for (at, word) in (0..).zip(stream) {
                    *word = forms[*word as usize].stem;
                    postings.add(*word, doc.first_block + at / BLOCK);
                }
            }
            postings
        },
        || {
            file.array("stems", &stems)?;
            file.dictionary("stems.numbers", stem_words.words())?;
            let members = (0..).zip(&stems).map(|(number, stem)| (stem.root, number, stem.count));
            file.lists("roots.stems", commonest_first(roots.len(), members.collect()))
        },
    );
    written?;
    file.lists("postings", postings.finish())?;
    Ok(stems)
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
