//! Telling languages apart by their commonest words, never by their letters: Arabic is often typed
//! on an Urdu or Persian keyboard.

use std::sync::LazyLock;

use compact_str::CompactString;
use rustc_hash::FxHashSet;

use crate::data;
use crate::token::{Script, Token, tokens};

const FILE: &str = include_str!("../data/languages.txt");

/// A language that can be recognised.
#[derive(Debug)]
pub struct Language {
    code: &'static str,
    name: &'static str,
    script: Script,
    verb_final: bool,
    common: FxHashSet<CompactString>,
    empty: FxHashSet<CompactString>,
}

static LANGUAGES: LazyLock<Vec<Language>> = LazyLock::new(|| {
    let codes = data::headings(FILE);
    let language = |code| {
        let field = |key| {
            let value = data::section(FILE, code).find_map(|line| line.strip_prefix(key));
            value.unwrap_or_default().trim()
        };
        let set = |key| tokens(field(key)).into_iter().map(|token| token.folded).collect();
        let script = match field("script") {
            "arabic" => Script::Arabic,
            "latin" => Script::Latin,
            _ => Script::Other,
        };
        Language {
            code,
            name: field("name"),
            script,
            verb_final: field("verb") == "last",
            common: set("common"),
            empty: set("empty"),
        }
    };
    codes.map(language).collect()
});

impl PartialEq for Language {
    fn eq(&self, other: &Self) -> bool {
        self.code == other.code
    }
}

impl Language {
    /// Every language that can be told.
    #[doc(hidden)]
    pub fn all() -> &'static [Self] {
        &LANGUAGES
    }

    /// The language with this code.
    pub fn by_code(code: &str) -> Option<&'static Self> {
        LANGUAGES.iter().find(|language| language.code == code)
    }

    /// The language of the `words` that are in `script`, where common words show it.
    pub fn detect<'a>(
        words: impl Iterator<Item = &'a Token> + Clone,
        script: Script,
    ) -> Option<&'static Self> {
        let words = words.filter(|word| word.script == script);
        let votes = |language: &Self| {
            words.clone().filter(|word| language.common.contains(&word.folded)).count()
        };
        // Reversed, so that a tie goes to the language listed first.
        let candidates = LANGUAGES.iter().rev().filter(|language| language.script == script);
        let (language, votes) =
            candidates.map(|l| (l, votes(l))).max_by_key(|&(_, votes)| votes)?;
        (votes > 0 && votes * 16 >= words.count()).then_some(language)
    }

    /// Its ISO 639-1 code, with `-Latn` for a language out of its usual script.
    pub fn code(&self) -> &'static str {
        self.code
    }

    /// Its name in English.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Whether it puts the verb last, and so turns much of an Arabic sentence around.
    pub fn is_verb_final(&self) -> bool {
        self.verb_final
    }

    /// Whether the folded `word` is one of its commonest.
    pub fn is_common_word(&self, word: &str) -> bool {
        self.common.contains(word) || self.empty.contains(word)
    }

    /// All the words for which [`Self::is_empty_word`] holds.
    #[doc(hidden)]
    pub fn empty_words(&self) -> impl Iterator<Item = &str> {
        self.empty.iter().map(CompactString::as_str)
    }

    /// Whether the folded `word` renders no Arabic word of its own, as "the" or "is".
    pub fn is_empty_word(&self, word: &str) -> bool {
        self.empty.contains(word)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn common_words_decide_and_letters_do_not() {
        for (text, code) in [
            ("The miller sold his flour to the baker", "en"),
            ("Le meunier a vendu sa farine au boulanger", "fr"),
            ("El molinero vendió su harina en el mercado", "es"),
            ("باع الطحان الدقیق فی السوق الکبیرۃ", "ar"),
            ("چکی والے نے بازار میں آٹا بیچا", "ur"),
            ("آسیابان آرد را در بازار فروخت", "fa"),
            ("baa at-tahhanu ad-daqiqa fi as-suq wa rajaa", "ar-Latn"),
        ] {
            let words = tokens(text);
            let language = Language::detect(words.iter(), words[0].script);
            assert_eq!(language.map(Language::code), Some(code), "{text}");
        }
    }
}
