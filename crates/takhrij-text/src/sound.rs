//! Matching Arabic words to their spellings by ear, through the consonants that both keep.

use std::sync::LazyLock;

use crate::data;

const FILE: &str = include_str!("../data/sounds.txt");
const MOST_KEYS: usize = 8;

struct Sounds {
    arabic: Vec<(char, &'static str)>,
    /// Longest spelling first, each with its classes, likeliest first.
    latin: Vec<(&'static str, Vec<&'static str>)>,
}

static SOUNDS: LazyLock<Sounds> = LazyLock::new(|| {
    let mut sounds = Sounds { arabic: Vec::new(), latin: Vec::new() };
    for line in data::lines(FILE) {
        match line.split(' ').collect::<Vec<_>>()[..] {
            ["?", spelling, class] => {
                let known = sounds.latin.iter_mut().filter(|(known, _)| *known == spelling);
                known.for_each(|(_, classes)| classes.push(class));
            }
            [class, letters, ref spellings @ ..] => {
                sounds.arabic.extend(letters.chars().map(|letter| (letter, class)));
                sounds.latin.extend(spellings.iter().map(|&spelling| (spelling, vec![class])));
            }
            _ => {}
        }
    }
    sounds.latin.sort_by_key(|(spelling, _)| std::cmp::Reverse(spelling.len()));
    sounds
});

/// The consonant classes of a folded Arabic `word`, without its article or a final ه.
pub fn arabic_key(word: &str) -> String {
    let word = without_article(word);
    let word = word.strip_suffix('ه').unwrap_or(&word);
    let class = |letter| SOUNDS.arabic.iter().find(|(known, _)| *known == letter).map(|s| s.1);
    let mut key: Vec<char> = word.chars().filter_map(class).flat_map(str::chars).collect();
    key.dedup();
    key.into_iter().collect()
}

fn without_article(word: &str) -> String {
    let article = word.find("ال").filter(|&at| ["", "و", "ف", "ب", "وب"].contains(&&word[..at]));
    match article.map(|at| (&word[..at], &word[at + "ال".len()..])) {
        Some((before, after)) if after.chars().count() >= 2 => [before, after].concat(),
        _ => word.to_owned(),
    }
}

/// The keys that a folded Latin `word` may stand for, likeliest first.
pub fn latin_keys(word: &str) -> Vec<String> {
    let mut keys = vec![String::new()];
    let mut rest = word;
    while let Some(letter) = rest.chars().next() {
        let Some((spelling, classes)) = SOUNDS.latin.iter().find(|(s, _)| rest.starts_with(s))
        else {
            rest = &rest[letter.len_utf8()..];
            continue;
        };
        let longer = |class: &&str| {
            let grow = |key: &String| {
                if key.ends_with(class) { key.clone() } else { [key, *class].concat() }
            };
            keys.iter().map(grow).collect::<Vec<_>>()
        };
        keys = classes.iter().flat_map(longer).take(MOST_KEYS).collect();
        rest = &rest[spelling.len()..];
    }
    for key in keys.clone() {
        // A spoken word may end in ta marbuta, a case ending or the next word's article, and start
        // with its own.
        let mut bare = key.as_str();
        for ending in [&['l', 'n'][..], &['t', 'h']] {
            if let Some(shorter) = bare.strip_suffix(ending) {
                keys.push(shorter.to_owned());
                bare = shorter;
            }
        }
        if word.starts_with(['a', 'e', 'u']) && word.len() > 4 {
            keys.extend(key.strip_prefix('l').map(str::to_owned));
        }
    }
    let mut seen = Vec::new();
    keys.retain(|key| !key.is_empty() && !seen.contains(key) && (seen.push(key.clone()), true).1);
    keys
}

/// From 0 to 1, how well the vowels of `latin` fit an `arabic` word with the same key.
pub fn vowel_fit(latin: &str, arabic: &str) -> f32 {
    let arabic = without_article(arabic);
    let written = |letters: &[char]| latin.contains(letters);
    let mut fit = 1.0;
    for (letter, heard, spelled) in
        [('و', &['u', 'o', 'w', 'v'][..], &['w', 'v'][..]), ('ي', &['i', 'e', 'y'], &['y'])]
    {
        let there = arabic.contains(letter);
        // A final ي may be alef maqsura.
        let as_alef = letter == 'ي' && arabic.ends_with('ي') && latin.ends_with('a');
        if there && !written(heard) && !as_alef || !there && written(spelled) {
            fit *= 0.1;
        }
    }
    let opens_with_vowel = latin.starts_with(['a', 'e', 'i', 'o', 'u']);
    if opens_with_vowel != arabic.starts_with(['ا', 'ع']) {
        fit *= 0.15;
    }
    if latin.contains('q') != arabic.contains('ق') || latin.contains("kh") != arabic.contains('خ')
    {
        fit *= 0.3;
    }
    if latin.contains("ee") && !arabic.contains('ي')
        || latin.contains("oo") && !arabic.contains('و')
    {
        fit *= 0.3;
    }
    fit
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::token::fold;

    #[test]
    fn spellings_by_ear_reach_the_arabic_key() {
        for (latin, arabic) in [
            ("Hurayrah", "هريرة"),
            ("Hureyre", "هريرة"),
            ("Omar", "عمر"),
            ("Usman", "عثمان"),
            ("Ramzan", "رمضان"),
            ("madinatun", "مدينة"),
            ("bissooq", "بالسوق"),
            ("baytul", "بيت"),
        ] {
            assert!(latin_keys(&fold(latin)).contains(&arabic_key(&fold(arabic))), "{latin}");
        }
    }

    #[test]
    fn vowels_choose_among_words_with_one_key() {
        assert!(vowel_fit("omar", "عمر") > vowel_fit("omar", "مر"));
        assert!(vowel_fit("kareem", "كريم") > vowel_fit("kareem", "كرم"));
    }
}
