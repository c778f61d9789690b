//! Reducing words to what their inflected forms share.

mod affixes;
mod arabic;
mod root;

pub use arabic::{arabic_stems, possible_stems};
use frostem::{Algorithm, Stemmer};
pub use root::root;

use crate::data;

const IRREGULAR: &str = include_str!("../../data/irregular.txt");

/// The stem of a folded `word` of a translation in `language` (an ISO 639-1 code).
pub fn translation_stem(language: &str, word: &str) -> String {
    static BASES: std::sync::LazyLock<rustc_hash::FxHashMap<&str, &str>> =
        std::sync::LazyLock::new(|| {
            let groups = data::section(IRREGULAR, "en").flat_map(|line| line.split(", "));
            let groups = groups.filter_map(|group| group.split_once(' '));
            groups
                .flat_map(|(base, forms)| forms.split(' ').map(move |form| (form, base)))
                .collect()
        });
    let snowball = |algorithm, word| Stemmer::new(algorithm).stem(word).into_owned();
    let first = |word: &str, letters| word.chars().take(letters).collect();
    match language {
        "en" => snowball(Algorithm::English, BASES.get(word).copied().unwrap_or(word)),
        "fr" => first(&snowball(Algorithm::French, word), 6),
        "es" => first(&snowball(Algorithm::Spanish, word), 6),
        "ru" => first(&snowball(Algorithm::Russian, word), 6),
        "id" => snowball(Algorithm::Indonesian, word),
        // Snowball needs the vowels that folding merges, and leaves most Turkish verbs whole.
        // Truncation does as well (Can et al. 2008, "Information retrieval on Turkish texts").
        "tr" => first(word, 5),
        _ => {
            let bare = data::section(IRREGULAR, language)
                .flat_map(str::split_whitespace)
                .filter_map(|ending| word.strip_suffix(ending))
                .find(|bare| bare.chars().count() >= 3);
            first(bare.unwrap_or(word), 6)
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn inflections_of_a_translated_word_share_a_stem() {
        for (language, a, b) in [
            ("en", "bought", "buying"),
            ("en", "children", "child"),
            ("fr", "marchands", "marchand"),
            ("tr", "pazarlarda", "pazar"),
            ("ur", "كتابوں", "كتاب"),
        ] {
            assert_eq!(translation_stem(language, a), translation_stem(language, b));
        }
    }

    #[test]
    fn the_vocabulary_decides_which_letters_are_affixes() {
        let forms =
            ["كتاب", "الكتاب", "وكتابه", "بكتابهم", "تاب", "حسين", "وحسان", "الله", "والله"];
        let stems = arabic_stems(&forms.map(|form| (form, 5)));
        assert_eq!(stems, ["كتاب", "كتاب", "كتاب", "كتاب", "تاب", "حسين", "حسان", "الله", "الله"]);
    }

    #[test]
    fn derived_words_share_a_root() {
        for stem in ["كتاب", "مكتوب", "اكتتاب", "استكتب"] {
            assert_eq!(root(stem), "كتب");
        }
        assert_eq!(root("قال"), root("قول"));
        assert_ne!(root("قال"), root("قليل"));
    }
}
