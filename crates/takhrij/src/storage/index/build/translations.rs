//! Writing the translations' sections, and learning a lexicon for each of their languages.

use std::io;

use takhrij_text::language::Language;
use takhrij_text::lexicon::{Bitext, learn, learn_with_links};

use super::arabic::Stemmed;
use super::vocabulary::Vocabulary;
use super::{Earlier, Words, phrases};
use crate::storage::index::arabic::Stem;
use crate::storage::index::file::Writer;
use crate::storage::index::phrasebook::Phrasebook;
use crate::storage::index::postings::PostingsBuilder;
use crate::storage::index::translations::{Entry, Term, Text, term_key};

const MEANINGS_OF_A_STEM: usize = 40;
/// A few new translations are learned beside about this many words of the old, which tell what
/// their common words render.
const GUIDING_WORDS: usize = 500_000;

/// For each term, the stems that it renders and how often, most often first.
type Links = Vec<Vec<(u32, f32)>>;

/// `learned` says for each text whether the `earlier` lexicons know it.
pub(super) fn write(
    mut words: Words,
    learned: &[bool],
    stemmed: Stemmed,
    earlier: Option<&Earlier>,
    file: &mut Writer,
) -> io::Result<()> {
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
    let terms: Vec<Term> = keys.iter().zip(&commonest).map(term).collect();
    file.array("terms", &terms)?;
    file.dictionary("terms.numbers", keys.words())?;
    file.lists("terms.spellings", commonest.iter().map(|(_, word, _)| word.as_bytes()))?;
    file.array("texts", &words.texts)?;
    let size = |language: u32| {
        let texts = words.texts.iter().filter(|text| text.language == language);
        texts.map(|text| u64::from(text.words)).sum::<u64>() as f32
    };
    file.array("texts.sizes", &Vec::from_iter((0..codes.len() as u32).map(size)))?;
    file.array("texts.pauses", &words.text_pauses)?;

    let texts_in = |language: u32, known: bool| {
        let texts = words.texts.iter().zip(learned).filter(move |text| *text.1 == known);
        texts.map(|text| text.0).filter(move |text| text.language == language)
    };
    let bitext = |language: u32| {
        let texts = |known: bool| texts_in(language, known);
        let push = |bitext: &mut Bitext, text: &Text| {
            let doc = &words.docs[text.doc as usize];
            let source = &stemmed.translated[doc.start as usize..][..doc.words as usize];
            let target = &words.text_stream[text.start as usize..][..text.words as usize];
            let terms = target.iter().map(|&word| term_of_word[word as usize]);
            let full = terms.filter_map(|(term, counts)| counts.then_some(term));
            let stems = source.iter().map(|&form| stemmed.forms[form as usize].1);
            bitext.push(stems, doc.chain as usize, full);
        };
        let mut bitext = Bitext::default();
        if texts(false).next().is_some() {
            let known: usize = texts(true).map(|text| text.words as usize).sum();
            let guides = texts(true).step_by(known.div_ceil(GUIDING_WORDS).max(1));
            guides.for_each(|text| push(&mut bitext, text));
            bitext.take_as_guides();
            texts(false).for_each(|text| push(&mut bitext, text));
        }
        bitext
    };
    let mut links = match earlier {
        Some(earlier) => earlier.links(&keys, &stemmed.spellings),
        None => vec![Vec::new(); keys.len()],
    };
    let languages = codes.len() as u32;
    for (language, &code) in (0..).zip(&codes) {
        let lexicon = if code == phrases::LANGUAGE {
            let (lexicon, linked) = learn_with_links(&bitext(language));
            let has_link = |word: u32| term_of_word[word as usize].1;
            let entries = match linked.is_empty() {
                true => Vec::new(),
                false => {
                    phrases::learn(&words, &stemmed, texts_in(language, false), has_link, linked)
                }
            };
            let earlier = earlier.map(|it| &it.index.phrasebook);
            Phrasebook::write(&entries, earlier, file)?;
            lexicon
        } else {
            learn(&bitext(language))
        };
        links.iter_mut().zip(lexicon).for_each(|(links, new)| merge(links, new));
    }
    if !codes.contains(&phrases::LANGUAGE) {
        Phrasebook::write(&[], None, file)?;
    }

    let mut postings = PostingsBuilder::new(keys.len());
    for (number, text) in (0..).zip(&words.texts) {
        for word in &mut words.text_stream[text.start as usize..][..text.words as usize] {
            *word = term_of_word[*word as usize].0;
            if !words.docs[text.doc as usize].is_no_witness() {
                postings.add(*word, number);
            }
        }
    }
    file.array("texts.stream", &words.text_stream)?;
    file.lists("texts.postings", postings.finish())?;
    drop(words);
    write_lexicons(&links, &terms, languages, &stemmed.stems, file)
}

fn merge(links: &mut Vec<(u32, f32)>, new: Vec<(u32, f32)>) {
    if new.is_empty() {
        return;
    }
    links.extend(new);
    links.sort_by_key(|link| link.0);
    links.dedup_by(|next, link| {
        link.1 += if next.0 == link.0 { next.1 } else { 0.0 };
        next.0 == link.0
    });
    links.sort_by(|a, b| b.1.total_cmp(&a.1));
}

fn write_lexicons(
    links: &Links,
    terms: &[Term],
    languages: u32,
    stems: &[Stem],
    file: &mut Writer,
) -> io::Result<()> {
    let roots = stems.iter().map(|stem| stem.root as usize + 1).max().unwrap_or(0);
    let mut meanings: Vec<Vec<Entry>> = vec![Vec::new(); stems.len()];
    let (mut stem_totals, mut root_totals) = (Vec::new(), Vec::new());
    for language in 0..languages {
        let (mut by_stem, mut by_root) = (vec![0f32; stems.len()], vec![0f32; roots]);
        let earlier: Vec<usize> = meanings.iter().map(Vec::len).collect();
        for (term, links) in (0..).zip(links) {
            for &(stem, count) in links.iter().filter(|_| terms[term as usize].language == language)
            {
                by_stem[stem as usize] += count;
                by_root[stems[stem as usize].root as usize] += count;
                meanings[stem as usize].push(Entry { number: term, count });
            }
        }
        for (terms, earlier) in meanings.iter_mut().zip(earlier) {
            terms[earlier..].sort_by(|a, b| b.count.total_cmp(&a.count));
            terms.truncate(earlier + MEANINGS_OF_A_STEM);
        }
        stem_totals.push(by_stem);
        root_totals.push(by_root);
    }
    let entry = |&(number, count): &(u32, f32)| Entry { number, count };
    let renders = links.iter().map(|links| links.iter().map(entry).collect::<Vec<_>>());
    file.lists("lexicon.renders", renders)?;
    file.lists("lexicon.meanings", meanings)?;
    file.lists("lexicon.stem_totals", stem_totals)?;
    file.lists("lexicon.root_totals", root_totals)
}
