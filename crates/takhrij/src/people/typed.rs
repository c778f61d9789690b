//! The Arabic names that a name in Latin letters may stand for.

use takhrij_text::names;
use takhrij_text::{sound, token};

use super::vocabulary;
use crate::people::latin::listed_as;
use crate::storage::index::Index;

const MOST_SPELLINGS: usize = 4;
const MOST_READINGS: usize = 48;
const MOST_WORDS: usize = 16;

/// The likeliest first.
pub(crate) fn readings(index: &Index, typed: &str) -> Vec<String> {
    let mut readings = vec![(0, String::new())];
    let mut article = false;
    for word in token::tokens(typed).iter().take(MOST_WORDS).map(|word| word.folded.as_str()) {
        if vocabulary::is("articles", word) {
            article = true;
            continue;
        }
        let prefix = if std::mem::replace(&mut article, word.starts_with("abd") && word.len() == 5)
        {
            "ال"
        } else {
            ""
        };
        let spellings = spellings(index, word);
        let longer = |(rank, start): &(usize, String)| {
            let each = spellings.iter().enumerate();
            each.map(|(at, next)| (rank + at, format!("{start} {prefix}{next}")))
                .collect::<Vec<_>>()
        };
        readings = readings.iter().flat_map(longer).collect();
        readings.sort_by_key(|reading| reading.0);
        readings.truncate(MOST_READINGS);
    }
    readings.into_iter().map(|reading| reading.1.trim().to_owned()).collect()
}

fn spellings(index: &Index, word: &str) -> Vec<String> {
    if let Some(joint) = vocabulary::paired("typed", word) {
        return vec![joint.to_owned()];
    }
    // Abdullah and Abdurrahman are two words in Arabic.
    if let Some(first) = word.strip_suffix("llah").and_then(|first| first.strip_suffix(['u', 'a']))
    {
        return spellings(index, first).iter().map(|first| format!("{first} الله")).collect();
    }
    if let Some(second) =
        word.strip_prefix("abd").and_then(|rest| rest.get(2..)).filter(|rest| rest.len() > 3)
    {
        return spellings(index, second).iter().map(|second| format!("عبد ال{second}")).collect();
    }
    if !word.contains(['a', 'e', 'i', 'o', 'u', 'y']) {
        return Vec::new();
    }
    let arabic = &index.arabic;
    let keys = sound::latin_keys(word);
    let forms = keys.iter().enumerate().flat_map(|(rank, key)| {
        arabic.sounding_like(key).iter().take(60).map(move |&form| (rank, form))
    });
    let weigh = |(rank, form): (usize, u32)| {
        let (spelling, count) = (arabic.spelling(form), arabic.form(form).count as f32);
        let ends_alike = spelling.ends_with(['ه', 'ا', 'ي', 'ء', 'ع', 'و'])
            == word.trim_end_matches('h').ends_with(['a', 'e', 'i', 'o', 'u', 'y']);
        let fit = sound::vowel_fit(word, spelling) * if ends_alike { 1.0 } else { 0.1 };
        (fit * fit * count.sqrt() / (1 + 3 * rank) as f32, names::bare(spelling))
    };
    let mut heard: Vec<(f32, &str)> = forms.map(weigh).collect();
    heard.sort_by(|a, b| b.0.total_cmp(&a.0));
    // Most words that sound so are no names.
    let register = index.people.register();
    if heard.iter().any(|own| register.knows(own.1)) {
        heard.retain(|own| register.knows(own.1));
    }
    let mut spellings = Vec::<String>::new();
    for spelling in listed_as(word).into_iter().chain(heard.iter().map(|heard| heard.1)) {
        if spellings.len() < MOST_SPELLINGS && !spellings.iter().any(|known| known == spelling) {
            spellings.push(spelling.to_owned());
        }
    }
    spellings
}
