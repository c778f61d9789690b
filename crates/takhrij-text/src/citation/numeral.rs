//! A number in digits, or spelled out as a speaker says it: "forty-five", "the 32nd", `الرابعة عشرة`.

use std::sync::LazyLock;

use compact_str::CompactString;
use rustc_hash::FxHashMap;

use super::words::{Words, mark, role};
use crate::data;
use crate::token::{Script, words};

const FILE: &str = include_str!("../../data/numerals.txt");

static VALUES: LazyLock<FxHashMap<CompactString, u32>> = LazyLock::new(|| {
    let entries = data::lines(FILE).filter_map(|line| {
        let (value, names) = line.split_once(' ')?;
        let value: u32 = value.parse().ok()?;
        Some(words(names).into_iter().map(move |name| (name.folded, value)))
    });
    entries.flatten().collect()
});

#[derive(Clone, Copy)]
pub(super) struct Numeral {
    pub(super) value: u32,
    /// The word after it.
    pub(super) end: usize,
    pub(super) is_spelled: bool,
}

/// The number that starts at word `at`.
pub(super) fn read(words: &Words, at: usize) -> Option<Numeral> {
    if let Some(value) = words[at].number() {
        let ending = &words[at + 1];
        let is_ordinal = ending.marks == 0 && matches!(&*ending.folded, "st" | "nd" | "rd" | "th");
        return Some(Numeral { value, end: at + 1 + usize::from(is_ordinal), is_spelled: false });
    }
    let (value, end) = match words[at].script {
        Script::Arabic => in_arabic(words, at)?,
        _ => in_english(words, at)?,
    };
    Some(Numeral { value, end, is_spelled: true })
}

fn in_english(words: &Words, start: usize) -> Option<(u32, usize)> {
    let value = |at: usize| {
        let is_joined = at == start || words[at].only_after(mark::DASH);
        VALUES.get(&words[at].folded).copied().filter(|_| is_joined)
    };
    let below_hundred = |at: usize| match (value(at)?, value(at + 1)) {
        (tens @ 20..100, Some(unit @ 1..10)) => Some((tens + unit, at + 2)),
        (own @ 1..100, _) => Some((own, at + 1)),
        _ => None,
    };
    let first = if words[start].folded == "a" { Some(1) } else { value(start) };
    let (hundreds, at) = match (first?, value(start + 1)) {
        (unit @ 1..10, Some(100)) => (unit, start + 2),
        // "Two fifty-five".
        (unit @ 1..3, Some(10..100)) if value(start).is_some() => (unit, start + 1),
        (100, _) => (1, start + 1),
        _ => return below_hundred(start),
    };
    let (rest, end) = below_hundred(at + usize::from(words[at].is(role::AND))).unwrap_or((0, at));
    Some((100 * hundreds + rest, end))
}

/// Arabic adds its parts up, in either order, and has at most one of each size.
fn in_arabic(words: &Words, start: usize) -> Option<(u32, usize)> {
    let (mut parts, mut end) = (vec![*VALUES.get(&words[start].folded)?], start + 1);
    loop {
        let at = end + usize::from(words[end].folded == "بعد" || words[end].is(role::AND));
        let word = &words[at].folded;
        let next = VALUES.get(word).or_else(|| VALUES.get(word.strip_prefix('و')?));
        let is_new = |next: &&u32| parts.iter().all(|part| part.ilog10() != next.ilog10());
        match next.filter(is_new).filter(|_| words[end].only_after(0)) {
            Some(&next) => parts.push(next),
            None => return Some((parts.iter().sum(), end)),
        }
        end = at + 1;
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_is_read_as_it_is_said() {
        for (text, value, words) in [
            ("forty-five, six", 45, 2),
            ("a hundred and two loaves", 102, 4),
            ("two hundred and then", 200, 2),
            ("two fifty-five", 255, 3),
            ("four nine", 4, 1),
            ("32nd", 32, 2),
            ("الرابعة عشرة", 14, 2),
            ("الخامسة والخمسون بعد المائتين", 255, 4),
            ("الثانية والثالثة", 2, 1),
        ] {
            let numeral = read(&Words::new(text), 0).unwrap();
            assert_eq!((numeral.value, numeral.end), (value, words), "{text}");
        }
        assert!(read(&Words::new("a twenty"), 0).is_none());
    }
}
