//! When a narrator died, as his entries say or suggest.

use serde::{Deserialize, Serialize};

use super::words::WORDS;

/// The year of a death (AH), and by how much that may be off.
#[derive(Debug, Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Date {
    pub(super) year: f32,
    pub(super) doubt: f32,
}

/// The year of a death as an entry gives it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub struct Death {
    /// AH.
    pub year: u16,
    /// Whether the entry gives others too, or only says before or after it.
    pub is_unsure: bool,
}

/// A pupil outlives his teacher by about so many years, give or take the second.
pub(super) const A_STEP: f32 = 38.0;
const SHORTEST_STEP: f32 = 9.0;
const SPREAD: f32 = 24.0;

impl Date {
    pub(super) const fn new(year: f32, doubt: f32) -> Self {
        Self { year, doubt }
    }

    /// Whether so many narrators can stand between one who died then and the Prophet.
    pub(super) fn has_room_for(self, narrators: usize) -> bool {
        self.year + self.doubt >= SHORTEST_STEP * narrators as f32
    }

    /// How likely one who died then is to have narrated from someone who died at `teacher`. After a
    /// `gap`, anyone earlier will do.
    pub(super) fn step_to(self, teacher: Self, gap: f32) -> f32 {
        let spread = SPREAD * SPREAD + self.doubt * self.doubt + teacher.doubt * teacher.doubt;
        let off = self.year - teacher.year - A_STEP;
        // Near to a normal curve, and far cheaper.
        let base = 1.0 / (1.0 + off * off / (16.0 * spread));
        let (base, scale) = (base * base, SPREAD / spread.sqrt());
        let near = (base * base) * (base * base) * scale;
        (1.0 - gap) * near + gap * if off > 0.0 { 0.3 } else { 0.3 * near }
    }
}

/// Which of Ibn Hajar's generations an entry names, from 1.
pub(super) fn generation(words: &[&str]) -> Option<u8> {
    let number = |word: &str| WORDS.generations.iter().position(|(own, _)| own == word);
    (0..words.len()).find_map(|at| match words[at..] {
        [
            "من" | "الطبقه" | "كبار" | "صغار" | "اوساط" | "قدماء" | "رؤوس" | "اواخر",
            word,
            ref rest @ ..,
        ] => {
            let is_twelfth =
                word == "الثانيه" && rest.first().is_some_and(|it| it.starts_with("عشر"));
            let number = if is_twelfth { Some(11) } else { number(word).filter(|&it| it < 11) };
            number.map(|it| it as u8 + 1)
        }
        _ => None,
    })
}

pub(super) fn of_generation(generation: u8) -> Date {
    let year = WORDS.generations.get(usize::from(generation) - 1).map_or(0, |own| own.1);
    Date::new(year.into(), if generation <= 2 { 20.0 } else { 13.0 })
}

/// The year that an entry gives. Ibn Hajar leaves the hundreds to the `generation`.
pub(super) fn death(words: &[&str], generation: Option<u8>) -> Option<Death> {
    let lists = &*WORDS;
    let number = |word: &str| {
        let listed = |word: &str| lists.numbers.get(word.strip_prefix("ال").unwrap_or(word));
        listed(word).or_else(|| listed(word.strip_prefix('و')?)).copied()
    };
    let verb = words
        .iter()
        .position(|word| lists.died.contains(word.strip_prefix('و').unwrap_or(word)))?;
    let words = &words[verb + 1..];
    let opens = |&at: &usize| {
        let is_year = at > 0 && (words[at - 1] == "سنه" || lists.vague.contains(words[at - 1]));
        words[at].parse::<u16>().is_ok_and(|year| year > 9)
            || is_year && number(words[at]).is_some()
    };
    let start = (0..words.len().min(8)).find(opens)?;
    let mut is_unsure = words[..start].iter().any(|word| lists.vague.contains(*word));
    if let Ok(year) = words[start].parse() {
        return Some(Death { year, is_unsure }).filter(|_| year < 900);
    }
    // Units, tens and hundreds. Of "three or four and sixty", the first counts.
    let mut places = [None; 3];
    for (at, &word) in words.iter().enumerate().skip(start) {
        is_unsure |= lists.vague.contains(word);
        let is_other_view = at > start
            && places[0].is_some()
            && number(words[at - 1]).is_none()
            && lists.vague.contains(words[at - 1]);
        match number(word) {
            // "Four hundred" may be written as two words.
            Some(unit @ 3..10)
                if words.get(at + 1).is_some_and(|it| lists.numbers.get(*it) == Some(&100)) =>
            {
                places[2].get_or_insert(100 * unit);
            }
            Some(10..100) if is_other_view => {}
            Some(number) => _ = places[number.ilog10() as usize].get_or_insert(number),
            None if places[1..] == [None; 2] && (word == "سنه" || lists.vague.contains(word)) => {
            }
            None => break,
        }
    }
    let year: u16 = places.into_iter().flatten().sum();
    let year = match (places[2], generation) {
        (Some(_), _) => year,
        (None, Some(generation)) => {
            let centuries = (of_generation(generation).year - f32::from(year)) / 100.0;
            year + 100 * centuries.round().max(0.0) as u16
        }
        (None, None) => return None,
    };
    Some(Death { year, is_unsure })
}

/// When the last Imam died whose companion a Twelver dictionary says he was.
pub(super) fn last_imam(words: &[&str]) -> Option<u16> {
    let year = |at: usize| {
        let mut phrases = WORDS.companions_of.iter();
        let opens = |phrase: &[_]| phrase.iter().eq(words[at..].iter().take(phrase.len()));
        phrases.find(|(phrase, _)| opens(phrase)).map(|own| own.1)
    };
    let named = (1..words.len()).filter_map(|at| match words[..at] {
        [.., "عن", "اصحاب"] => year(at).map(|year| year + 45),
        [.., "اصحاب"] | [.., "روي" | "وروي", "عن"] => year(at),
        [.., "لم", "يرو"] => Some(290),
        _ => None,
    });
    named.take(3).max()
}

/// Whether any word is the number of a generation.
pub(super) fn may_name_generation(words: &[&str]) -> bool {
    words.iter().any(|word| WORDS.generations[1..11].iter().any(|(own, _)| own == word))
}
