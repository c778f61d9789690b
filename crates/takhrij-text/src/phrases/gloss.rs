//! Covering a text with the phrases that are best known.

use std::ops::Range;

use super::listed::{Idiom, LISTED, in_dictionary};
use super::{LONGEST, key};
use crate::decisive::is_negation;

/// What a word of a phrase earns besides the agreement, for each further word: a longer phrase has
/// seen more of the context.
const CONTEXT: f32 = 0.25;
/// A listed phrase beats any that was learned.
const LISTED_WORTH: f32 = 3.0;
/// What a small word is worth by itself.
const ALONE: f32 = 0.35;
/// A word that the translators agree on less is better glossed from its stem.
const DOUBTFUL: f32 = 0.2;

/// What was learned.
pub trait Phrasebook {
    /// The agreement and the English of the phrase filed under `key`.
    fn phrase(&self, key: u64) -> Option<(u8, &str)>;
    /// The usual English of a folded word's stem.
    fn usual(&self, word: &str) -> Option<&str>;
    /// That stem.
    fn stem<'a>(&self, word: &'a str) -> Option<&'a str>;
}

/// Some Arabic words and their English.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Glossed {
    /// Their places among the words given.
    pub words: Range<usize>,
    /// `None` where it is not known.
    pub english: Option<String>,
}

/// The folded `words`, phrase by phrase. No phrase spans a word that `opens_sentence`.
pub fn gloss(
    words: &[&str],
    opens_sentence: impl Fn(usize) -> bool,
    idiom: Idiom,
    book: &impl Phrasebook,
) -> Vec<Glossed> {
    // For each word, the worth of the best cover from there on, and its first phrase.
    let mut best: Vec<(f32, usize, Option<String>)> = vec![(0.0, 0, None); words.len() + 1];
    for start in (0..words.len()).rev() {
        let ends = start + 1..=words.len().min(start + LONGEST);
        let ends = ends.take_while(|&end| end == start + 1 || !opens_sentence(end - 1));
        let covers = ends.filter_map(|end| {
            let (worth, english) = phrase(&words[start..end], idiom, book)?;
            Some(((end - start) as f32 * worth + best[end].0, end, Some(english)))
        });
        let unknown = (best[start + 1].0, start + 1, None);
        best[start] = covers.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or(unknown);
    }
    let (mut glossed, mut at) = (Vec::<Glossed>::new(), 0);
    while at < words.len() {
        let (end, mut english) = (best[at].1, best[at].2.take());
        // "Of" joins two nouns, and the first of those has no article.
        let before = at.checked_sub(1).filter(|_| !opens_sentence(at)).map(|it| words[it]);
        if before.is_none_or(|word| word.starts_with("ال") || alone(word).is_some())
            && words[at] != "من"
        {
            english = english.map(|own| own.strip_prefix("of ").map_or(own.clone(), Into::into));
        }
        // A particle joins the phrase after it, where English has no word for it or has it there.
        let opening = english.as_deref().and_then(|it| it.split(' ').next());
        let is_spare = |last: &&mut Glossed| {
            let own = last.english.as_deref().filter(|_| !opens_sentence(at));
            own.is_some_and(|own| {
                own.is_empty() || Some(own) == opening && LISTED.small.contains(own)
            })
        };
        match glossed.last_mut().filter(is_spare) {
            Some(last) => (last.words.end, last.english) = (end, english),
            None => glossed.push(Glossed { words: at..end, english }),
        }
        at = end;
    }
    glossed
}

/// What each of its words is worth, and its English.
fn phrase(words: &[&str], idiom: Idiom, book: &impl Phrasebook) -> Option<(f32, String)> {
    let context = CONTEXT * (words.len() - 1) as f32;
    if let Some(listed) = listed(words, idiom) {
        return Some((LISTED_WORTH + context, listed));
    }
    let learned = book.phrase(key(words.iter().copied()));
    let learned = learned.map(|(agreement, english)| (f32::from(agreement) / 255.0, english));
    let (worth, english) = match (words, learned) {
        ([word], _) if let Some(english) = alone(word) => return Some((ALONE, english)),
        ([word], learned) if learned.is_none_or(|it| it.0 < DOUBTFUL) => {
            (DOUBTFUL / 2.0, from_parts(word, book).or(learned.map(|it| it.1.to_owned()))?)
        }
        (_, learned) => learned.map(|it| (it.0 + context, it.1.to_owned()))?,
    };
    // Translators drop the conjunction at will, and without it a gloss runs its clauses together.
    let is_joined = words[0].starts_with('و')
        && book.stem(words[0]).is_some_and(|it| !words[0].starts_with(it));
    let lacks_it =
        is_joined && !english.split(' ').take(3).any(|word| LISTED.conjunctions.contains(word));
    Some((worth, if lacks_it { format!("and {english}") } else { english }))
}

fn alone(word: &str) -> Option<String> {
    let joined = |(prefix, english): (char, &str)| {
        let rest = word.strip_prefix(prefix).filter(|rest| rest.chars().count() > 1)?;
        Some(format!("{english} {}", LISTED.alone(rest)?).trim_end().to_owned())
    };
    LISTED
        .alone(word)
        .map(Into::into)
        .or_else(|| [('و', "and"), ('ف', "so")].into_iter().find_map(joined))
}

fn listed(words: &[&str], idiom: Idiom) -> Option<String> {
    let (first, rest) = words.split_first()?;
    let find = |first| LISTED.phrase(idiom, key([first].into_iter().chain(rest.iter().copied())));
    let joined = || Some(format!("and {}", find(first.strip_prefix('و')?)?));
    find(first).map(Into::into).or_else(joined)
}

/// A word from the English of its affixes and of what they leave.
fn from_parts(word: &str, book: &impl Phrasebook) -> Option<String> {
    if word.chars().all(|c| c.is_ascii_digit()) {
        return Some(word.into());
    }
    if is_negation("ar", word) {
        return Some("not".into());
    }
    let stem = book.stem(word).unwrap_or(word);
    let (before, after) = word.split_once(stem)?;
    // A feminine ending makes another noun, which the stem does not tell from its own.
    let feminine = (after == "ه").then(|| in_dictionary(&word[before.len()..])).flatten();
    let english = feminine
        .or(book.usual(word))
        .or_else(|| in_dictionary(word))
        .or_else(|| in_dictionary(stem))?;
    let prefix = LISTED.prefixes.iter().find(|prefix| before.starts_with(prefix[0]));
    let suffix = LISTED.suffixes.iter().find(|suffix| after.ends_with(suffix[0]));
    let english = suffix.map_or(english.into(), |suffix| suffix[1].replace('_', english));
    Some(
        prefix.into_iter().map(|prefix| prefix[1]).chain([&*english]).collect::<Vec<_>>().join(" "),
    )
}
