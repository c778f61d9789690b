//! Names in Latin letters. Vowels are not written in Arabic, so none is ever guessed from a rule.

use std::sync::LazyLock;

use rustc_hash::FxHashMap;
use takhrij_text::{data, names, sound, token};

use crate::storage::index::Index;

const FILE: &str = include_str!("../../data/latin.txt");
/// The translators must have used a form this often.
const LEAST_USES: f32 = 4.0;
const LONGEST_PHRASE: usize = 3;

/// For each folded phrase: its Latin form, and whether that goes before the translators'.
static LISTED: LazyLock<FxHashMap<String, (&str, bool)>> = LazyLock::new(|| {
    let (fixed, fallback) = FILE.split_once("[fallback]").unwrap_or_default();
    let rows = |part: &'static str, fixed: bool| {
        let items = data::lines(part).flat_map(|l| l.split(','));
        items.filter_map(move |item| {
            let (arabic, latin) = item.split_once('=')?;
            Some((folded(arabic).join(" "), (latin.trim(), fixed)))
        })
    };
    rows(fallback, false).chain(rows(fixed, true)).collect()
});

fn folded(text: &str) -> Vec<String> {
    token::words(text).iter().map(|word| word.folded.to_string()).collect()
}

/// The folded words that the list spells so, apostrophes aside.
pub(crate) fn listed_as(latin: &str) -> Vec<&'static str> {
    let mut words: Vec<&str> = LISTED
        .iter()
        .filter(|(word, known)| !word.contains(' ') && token::fold(known.0) == latin)
        .map(|(word, _)| word.as_str())
        .collect();
    words.sort_unstable();
    words
}

pub(crate) struct Latin<'a> {
    /// The index and the number of English, if it has that lexicon.
    lexicon: Option<(&'a Index, u32)>,
}

impl<'a> Latin<'a> {
    pub(crate) fn new(index: Option<&'a Index>) -> Self {
        Self { lexicon: index.and_then(|index| Some((index, index.translations.number("en")?))) }
    }

    /// `None` if no word of the name is known.
    pub(crate) fn name(&self, written: &str) -> Option<String> {
        let tokens = token::words(written);
        let words: Vec<&str> = tokens.iter().map(|word| word.folded.as_str()).collect();
        if let Some((whole, _)) = LISTED.get(&format!("only {}", words.join(" "))) {
            return Some((*whole).to_owned());
        }
        let (mut parts, mut known, mut at) = (Vec::<String>::new(), false, 0);
        while at < words.len() {
            let phrase = (2..=LONGEST_PHRASE).rev().find_map(|length| {
                Some((LISTED.get(&words.get(at..at + length)?.join(" "))?.0.to_owned(), length))
            });
            let (part, length) =
                phrase.map_or_else(|| (self.word(words[at]), 1), |p| (Some(p.0), p.1));
            known |= part.is_some();
            let part = part.unwrap_or_else(|| written[tokens[at].span.clone()].to_owned());
            parts.push(match (parts.last().map(String::as_str), part.as_str()) {
                (None, "b.") => "Ibn".to_owned(),
                (Some("b." | "Ibn" | "bint"), "Abu") => "Abi".to_owned(),
                _ => part,
            });
            at += length;
        }
        known.then(|| parts.join(" "))
    }

    /// A person's name by its `parts`, never half in Arabic: his own name, two ancestors and two other
    /// parts, as far as their words are known.
    pub(crate) fn of_person(&self, parts: &[String]) -> Option<String> {
        let whole = |parts: &[&str]| {
            self.name(&parts.join(" ")).filter(|it| it.chars().all(|c| c < '\u{600}'))
        };
        let (first, rest) = parts.split_first()?;
        let is_ancestor = |part: &&String| folded(part).first().is_some_and(|it| names::is_son(it));
        let line = rest.iter().take_while(is_ancestor).count();
        let mut kept = vec![first.as_str()];
        for part in rest[..line].iter().take(2) {
            kept.push(part);
            if whole(&kept).is_none() {
                kept.pop();
                break;
            }
        }
        let others =
            rest[line..].iter().filter(|part| !is_ancestor(part) && whole(&[part]).is_some());
        kept.extend(others.take(2).map(String::as_str));
        // A first name alone would say less than nothing of who he is.
        whole(&kept).filter(|_| kept.len() > 1 || rest.is_empty())
    }

    fn word(&self, word: &str) -> Option<String> {
        let listed = LISTED.get(word);
        if let Some((fixed, true)) = listed {
            return Some((*fixed).to_owned());
        }
        let own = names::bare(word);
        let fallback = || listed.or(LISTED.get(own)).map(|found| found.0.to_owned());
        let latin = match LISTED.get(own) {
            Some((fixed, true)) => (*fixed).to_owned(),
            _ => self.translated(word).or_else(fallback)?,
        };
        Some(if own != word { format!("al-{latin}") } else { latin })
    }

    /// The word that the translators use most for this one, among those that sound like it.
    fn translated(&self, word: &str) -> Option<String> {
        let (index, english) = self.lexicon?;
        let stem = index.arabic.form(index.arabic.find_form(word)?).stem;
        let key = sound::arabic_key(word);
        let usual = index.translations.meanings(stem, english).take(4);
        let latin = usual.filter(|entry| entry.count >= LEAST_USES).find_map(|entry| {
            let latin = index.translations.spelling(entry.number);
            // Words that share a stem differ in their ends, and a key ignores those.
            let ends_alike = match word.chars().last()? {
                'ه' => latin.trim_end_matches('h').ends_with('a'),
                'ي' => latin.ends_with('i'),
                'ا' | 'ء' | 'ع' | 'و' => latin.ends_with(['a', 'i', 'y', 'u']),
                _ => !latin.ends_with(['a', 'e', 'i', 'u', 'y']),
            };
            let bare = if word.ends_with('ه') { latin.trim_end_matches('h') } else { latin };
            let keys = sound::latin_keys(bare);
            let heard = keys.iter().any(|heard| *heard == key && heard.len() >= keys[0].len());
            (heard && ends_alike && sound::vowel_fit(latin, word) >= 1.0).then_some(latin)
        })?;
        let mut letters = latin.chars();
        Some(letters.next()?.to_uppercase().chain(letters).collect())
    }
}
