//! Whose words a stretch of text is: a speaker's, or the compiler's.

use std::sync::LazyLock;

use compact_str::CompactString;
use rustc_hash::FxHashSet;

use crate::data;
use crate::token::{Token, tokens, words};
use crate::word_lists::{phrases, word_set};

const FILE: &str = include_str!("../data/voices.txt");
const LONGEST_NAME: usize = 8;

type Phrases = Vec<Vec<CompactString>>;

/// Someone to whom pastes ascribe sayings, or the Quran.
#[derive(Debug, PartialEq, Eq)]
pub struct Speaker {
    name: &'static str,
    in_pastes: Phrases,
    in_books: Phrases,
}

static SPEAKERS: LazyLock<Vec<Speaker>> = LazyLock::new(|| speakers("speakers"));
/// Those of earlier times, whose words the Prophet and the Imams relate.
static TOLD_OF: LazyLock<Vec<Speaker>> = LazyLock::new(|| speakers("told of"));

fn speakers(section: &'static str) -> Vec<Speaker> {
    let speaker = |line: &'static str| {
        let mut columns = line.split('|');
        let name = columns.next().unwrap_or_default().trim();
        let mut phrases = |cut: fn(&str) -> Vec<Token>| {
            let folded = |phrase| Vec::from_iter(cut(phrase).into_iter().map(|word| word.folded));
            let phrases = columns.next().unwrap_or_default().split(',').map(folded);
            phrases.filter(|phrase| !phrase.is_empty()).collect()
        };
        // A blessing may be all that tells who is meant, and is seen where the caller keeps it.
        Speaker { name, in_pastes: phrases(words), in_books: phrases(tokens) }
    };
    data::section(FILE, section).map(speaker).collect()
}

static REMARKS: LazyLock<Phrases> = LazyLock::new(|| phrases(FILE, "remarks"));

fn opens(phrase: &[CompactString], words: &[Token]) -> bool {
    words.iter().map(|word| &word.folded).take(phrase.len()).eq(phrase)
}

fn find(phrases: &Phrases, words: &[Token]) -> Option<usize> {
    (0..words.len()).find(|&at| phrases.iter().any(|phrase| opens(phrase, &words[at..])))
}

impl Speaker {
    /// Everyone who can be recognised.
    pub fn all() -> &'static [Self] {
        &SPEAKERS
    }

    /// Whom a paste's `lead_in` names as the speaker.
    pub fn claimed(lead_in: &[Token]) -> Option<&'static Self> {
        let is_named = |speaker: &&Self| find(&speaker.in_pastes, lead_in).is_some();
        let is_open = TOLD_OF.iter().any(|other| is_named(&other));
        SPEAKERS.iter().rev().find(is_named).filter(|speaker| speaker.is_quran() || !is_open)
    }

    /// The one of earlier times whom these `words` of a book have speak, with no other named after him.
    pub fn told_of(words: &[Token]) -> Option<&'static Self> {
        let is_last = |speaker: &&Self| {
            let start = find(&speaker.in_books, words);
            start.is_some_and(|start| {
                SPEAKERS.iter().all(|other| !other.is_named_in(&words[start..]))
            })
        };
        TOLD_OF.iter().find(is_last)
    }

    /// The one whose words the `work` with this id gathers, if it gathers only one's.
    pub fn of_work(work: &str) -> Option<&'static Self> {
        let mut lines = data::section(FILE, "works").filter_map(|line| line.split_once('|'));
        let (name, _) = lines.find(|(_, works)| works.split_whitespace().any(|own| own == work))?;
        SPEAKERS.iter().find(|speaker| speaker.name == name.trim())
    }

    /// The name to show.
    pub fn name(&self) -> &'static str {
        self.name
    }

    /// Whether this is the Quran, which the books do not name as a speaker.
    pub fn is_quran(&self) -> bool {
        self.in_books.is_empty()
    }

    /// Whether this is the Prophet, who is listed last as the end of every chain.
    pub fn is_prophet(&self) -> bool {
        SPEAKERS.last() == Some(self)
    }

    /// Whether these `words` of a book name him.
    pub fn is_named_in(&self, words: &[Token]) -> bool {
        find(&self.in_books, words).is_some()
    }

    /// Whether these `words` of a book name him, and no other speaker after him.
    pub fn is_named_last_in(&self, words: &[Token]) -> bool {
        let is_at =
            |speaker: &Self, at| speaker.in_books.iter().any(|name| opens(name, &words[at..]));
        let last = (0..words.len()).rfind(|&at| SPEAKERS.iter().any(|any| is_at(any, at)));
        // "Ali b. al-Husayn" ends with the name of another.
        last.is_some_and(|last| (last.saturating_sub(2)..=last).any(|at| is_at(self, at)))
    }
}

/// Where in `words`, which follow what was quoted of a report, the compiler takes over.
pub fn remark_start(words: &[Token]) -> Option<usize> {
    static CUES: LazyLock<[FxHashSet<CompactString>; 2]> =
        LazyLock::new(|| ["told", "links"].map(|name| word_set(FILE, name)));
    let ([told, links], mut from) = (&*CUES, 0);
    loop {
        let at = from + find(&REMARKS, &words[from..])?;
        let mut next = words[at + 1..].iter().take(LONGEST_NAME);
        if !told.contains(&words[at].folded) || next.any(|word| links.contains(&word.folded)) {
            return Some(at);
        }
        from = at + 1;
    }
}

/// The phrases that [`remark_start`] looks for, as folded words.
pub fn remark_openers() -> &'static [Vec<CompactString>] {
    &REMARKS
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_last_authority_in_a_lead_in_is_the_speaker() {
        let claimed = |text| Speaker::claimed(&words(text)).map(Speaker::name);
        assert_eq!(claimed("Imam Ali ibn Musa al-Ridha"), Some("Ali al-Rida"));
        assert_eq!(claimed("Imam Baqir, from the Messenger"), Some("the Prophet"));
        assert_eq!(claimed("Zayd the miller"), None);
    }

    #[test]
    fn a_remark_is_found_after_the_text() {
        assert_eq!(remark_start(&words("ثم رجع إلى السوق. رواه زيد")), Some(4));
        assert_eq!(remark_start(&words("ثم رجع. وأخبرني زيد عن عمرو")), Some(2));
        assert_eq!(remark_start(&words("ثم رجع وأخبرني بسعر القمح")), None);
    }
}
