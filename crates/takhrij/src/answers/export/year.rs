//! The year of an edition, as reference managers need it. Title pages give it in up to three
//! calendars, and none is ever worked out from another.

use takhrij_text::token::{self, Script};

#[derive(Debug, PartialEq, Eq)]
pub(super) enum Year {
    Gregorian(u32),
    /// With the name of its calendar.
    Hijri(String),
    Unknown,
}

impl Year {
    pub(super) fn of(stated: &str) -> Self {
        let words = token::tokens(stated);
        let find = |years: std::ops::Range<u32>| {
            let numbers =
                words.iter().enumerate().filter(|(_, word)| word.script == Script::Digits);
            let mut numbers =
                numbers.filter_map(|(at, word)| Some((at, word.folded.parse().ok()?)));
            numbers.find(|(_, year)| years.contains(year))
        };
        if let Some((_, year)) = find(1700..2200) {
            return Self::Gregorian(year);
        }
        let Some((at, year)) = find(1000..1500) else { return Self::Unknown };
        let after = |words_on: usize| words.get(at + words_on).map(|word| &word.folded[..]);
        let calendar = match (after(1), after(2)) {
            (Some("ش" | "sh"), _) | (Some("ه"), Some("ش")) => "SH",
            (Some("ه" | "ق" | "ah"), _) => "AH",
            // Iranian presses leave the solar year unmarked too.
            _ => "Hijri",
        };
        Self::Hijri(format!("{year} {calendar}"))
    }
}
