//! Writing the translations' sections, and learning a lexicon for each of their languages.

use std::io;

use takhrij_text::language::Language;
use takhrij_text::lexicon::{Bitext, learn};

use super::Words;
use super::vocabulary::Vocabulary;
use crate::index::arabic::Stem;
use crate::index::file::Writer;
use crate::index::postings::PostingsBuilder;
use crate::index::translations::{Entry, Term, Text, term_key};

const RENDERINGS_OF_A_TERM: usize = 150;
const MEANINGS_OF_A_STEM: usize = 40;

/// `words.stream` holds stem numbers by now.
pub(super) fn write(mut words: Words, stems: &[Stem], file: &mut Writer) -> io::Result<()> {
    let codes: Vec<&str> = words.languages.words().collect();
    let mut keys = Vocabulary::default();
    // Each term's language, and its commonest word with that word's count.
    let mut commonest: Vec<(u32, &str, u32)> = Vec::new();
    // Each word's term, and whether it counts for the lexicon.
    let mut term_of_word: Vec<(u32, bool)> = Vec::new();
    for (key, count) in words.text_words.iter() {
        let (code, word) = key.split_once(':').unwrap_or_default();
        let term = keys.add(term_key(code, word), count);
        let language = codes.iter().position(|&known| known == code).unwrap_or(0) as u32;
        match commonest.get_mut(term as usize) {
            Some(best) if count > best.2 => *best = (language, word, count),
            Some(_) => {}
            None => commonest.push((language, word, count)),
        }
        let empty = Language::by_code(code).is_some_and(|language| language.is_empty_word(word));
        term_of_word.push((term, !empty));
    }
    let term = |((_, count), best): (_, &(u32, &str, u32))| Term { language: best.0, count };
    file.array("terms", &keys.iter().zip(&commonest).map(term).collect::<Vec<_>>())?;
    file.dictionary("terms.numbers", keys.words())?;
    file.lists("terms.spellings", commonest.iter().map(|(_, word, _)| word.as_bytes()))?;
    file.array("texts", &words.texts)?;

    let mut postings = PostingsBuilder::new(keys.len());
    let mut bitexts: Vec<Bitext> = codes.iter().map(|_| Bitext::default()).collect();
    for (number, text) in (0..).zip(&words.texts) {
        let &Text { doc, language, start, words: length } = text;
        let doc = &words.docs[doc as usize];
        let source = &words.stream[doc.start as usize..][..doc.words as usize];
        let target = &mut words.text_stream[start as usize..][..length as usize];
        let terms = target.iter().map(|&word| term_of_word[word as usize]);
        let full = terms.filter_map(|(term, counts)| counts.then_some(term));
        bitexts[language as usize].push(source.iter().copied(), doc.chain as usize, full);
        for word in target {
            *word = term_of_word[*word as usize].0;
            postings.add(*word, number);
        }
    }
    file.array("texts.stream", &words.text_stream)?;
    file.lists("texts.postings", postings.finish())?;
    drop(words);
    write_lexicons(bitexts, keys.len(), stems, file)
}

fn write_lexicons(
    bitexts: Vec<Bitext>,
    terms: usize,
    stems: &[Stem],
    file: &mut Writer,
) -> io::Result<()> {
    let roots = stems.iter().map(|stem| stem.root as usize + 1).max().unwrap_or(0);
    let mut renders: Vec<Vec<Entry>> = vec![Vec::new(); terms];
    let mut meanings: Vec<Vec<Entry>> = vec![Vec::new(); stems.len()];
    let (mut stem_totals, mut root_totals) = (Vec::new(), Vec::new());
    for bitext in bitexts {
        let (mut by_stem, mut by_root) = (vec![0f32; stems.len()], vec![0f32; roots]);
        let earlier: Vec<usize> = meanings.iter().map(Vec::len).collect();
        for (term, links) in (0..).zip(learn(&bitext)) {
            for &(stem, count) in &links {
                by_stem[stem as usize] += count;
                by_root[stems[stem as usize].root as usize] += count;
                meanings[stem as usize].push(Entry { number: term, count });
            }
            let kept = links.into_iter().take(RENDERINGS_OF_A_TERM);
            renders[term as usize].extend(kept.map(|(number, count)| Entry { number, count }));
        }
        for (terms, earlier) in meanings.iter_mut().zip(earlier) {
            terms[earlier..].sort_by(|a, b| b.count.total_cmp(&a.count));
            terms.truncate(earlier + MEANINGS_OF_A_STEM);
        }
        stem_totals.push(by_stem);
        root_totals.push(by_root);
    }
    file.lists("lexicon.renders", renders)?;
    file.lists("lexicon.meanings", meanings)?;
    file.lists("lexicon.stem_totals", stem_totals)?;
    file.lists("lexicon.root_totals", root_totals)
}
