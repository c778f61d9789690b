//! Which stretch of a translation renders which stretch of its report.
//!
//! Many editions have no punctuation, so the cuts are taken from the translation. One is kept only
//! where the linked words on its two sides do not cross, and so no piece has half of a sentence.

use std::ops::Range;

use crate::decisive::is_negative;
use crate::paste::Pause;

/// With more unlinked Arabic words at a cut, and no pause among them, nobody can say where it lies.
const WIDEST_GAP: usize = 4;
/// How far beyond its outer links a translation is taken to reach.
const REACH: usize = 4;
/// A sentence may end although so many links cross there, since a few links are always wrong.
const STRAY_LINKS: usize = 1;

/// Some words of a translation, and the Arabic words that they render.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Piece {
    /// Places among the report's words.
    pub arabic: Range<usize>,
    /// Places among the translation's words.
    pub translation: Range<usize>,
}

impl Piece {
    /// The one piece that has all of these, which follow each other.
    pub fn spanning(pieces: &[Self]) -> Option<Self> {
        let (first, last) = (pieces.first()?, pieces.last()?);
        Some(Self {
            arabic: first.arabic.start..last.arabic.end,
            translation: first.translation.start..last.translation.end,
        })
    }
}

/// A report's folded words, each with the pause before it.
pub type Report<'a> = [(&'a str, Pause)];

/// The pieces, in order on both sides. `pauses` has the pause before each translated word, and `links`
/// pairs those words, in rising order, with the report's.
pub fn pieces(report: &Report, pauses: &[Pause], links: &[(usize, usize)]) -> Vec<Piece> {
    let linked = || links.iter().map(|link| link.1);
    let (Some(first), Some(last)) = (linked().min(), linked().max()) else { return Vec::new() };
    let is_pause = |at: &usize| report.get(*at).is_none_or(|word| word.1 > Pause::None);
    let earliest = first.saturating_sub(REACH);
    let start = (earliest..=first).rfind(is_pause).unwrap_or(first.saturating_sub(1));
    let end = (last + 1..=last + 1 + REACH).find(is_pause).unwrap_or(last + 1);

    let mut cuts = vec![(start, 0)];
    let mut used = 0;
    for (at, &pause) in pauses.iter().enumerate().filter(|(_, pause)| **pause > Pause::None) {
        let next = links.partition_point(|link| link.0 < at);
        let strays = if pause >= Pause::Sentence { STRAY_LINKS } else { 0 };
        let Some(gap) = gap(&links[used..next], &links[next..], strays) else { continue };
        if let Some(seam) = seam(report, gap).filter(|&seam| seam > cuts[cuts.len() - 1].0) {
            cuts.push((seam, at));
            used = next;
        }
    }
    cuts.push((end.min(report.len()), pauses.len()));
    let piece = |cut: &[(usize, usize)]| Piece {
        arabic: cut[0].0..cut[1].0,
        translation: cut[0].1..cut[1].1,
    };
    cuts.windows(2).map(piece).collect()
}

/// The unlinked Arabic words between those of the links `before` a cut and those `after` it.
fn gap(before: &[(usize, usize)], after: &[(usize, usize)], strays: usize) -> Option<Range<usize>> {
    // A link further on that crosses back is a stray.
    const NEAR: usize = 12;
    let mut before: Vec<usize> = before.iter().rev().take(NEAR).map(|link| link.1).collect();
    let mut after: Vec<usize> = after.iter().take(NEAR).map(|link| link.1).collect();
    before.sort_unstable_by(|a, b| b.cmp(a));
    after.sort_unstable();
    let ways = (0..=strays).flat_map(|all| (0..=all).map(move |own| (own, all - own)));
    let mut ways = ways.filter(|&(left, right)| before.len() > 3 * left && after.len() > 3 * right);
    ways.find_map(|(left, right)| {
        (before[left] < after[right]).then(|| before[left] + 1..after[right])
    })
}

/// The word that opens the later piece: one of the `gap`, or the first after it.
fn seam(report: &Report, gap: Range<usize>) -> Option<usize> {
    let places = || gap.start..=gap.end;
    let opens = |at: &usize| {
        let word = report[*at].0;
        word.starts_with(['و', 'ف']) || word == "ثم" || is_negative("ar", word)
    };
    // A negation is never parted from the words that follow it.
    let last = places().find(|&at| is_negative("ar", report[at].0)).unwrap_or(gap.end);
    let pause = (gap.start..=last).rev().max_by_key(|&at| report[at].1);
    let pause = pause.filter(|&at| report[at].1 > Pause::None);
    let guess = || (gap.start..=last).find(opens).unwrap_or(gap.start);
    pause.or_else(|| (gap.len() <= WIDEST_GAP).then(guess))
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::{clause, token};

    fn check(arabic: &str, english: &str, pairs: &[(&str, &str)]) -> Vec<[String; 2]> {
        let [ours, theirs] = [arabic, english].map(token::words);
        let pauses = clause::pauses(arabic, &ours);
        let report: Vec<_> = ours.iter().map(|word| &*word.folded).zip(pauses).collect();
        let place = |words: &[token::Token], word| words.iter().position(|it| it.folded == word);
        let link = |&(a, b)| (place(&theirs, a).unwrap(), place(&ours, b).unwrap());
        let links: Vec<_> = pairs.iter().map(link).collect();
        let words = |words: &[token::Token]| {
            Vec::from_iter(words.iter().map(|word| &*word.folded)).join(" ")
        };
        let found = pieces(&report, &Vec::from_iter(clause::pauses(english, &theirs)), &links);
        let both = |it: Piece| [words(&ours[it.arabic]), words(&theirs[it.translation])];
        found.into_iter().map(both).collect()
    }

    #[test]
    fn a_text_without_punctuation_is_cut_where_its_translation_is_and_keeps_its_negation() {
        let pairs = [("rain", "المطر"), ("fell", "نزل"), ("baker", "الخباز"), ("bread", "الخبز")];
        let arabic = "حدثنا زيد عن عمرو قال نزل المطر كثيرا لم يجد الخباز الخبز";
        let found = check(arabic, "Rain fell hard. The baker found no bread.", &pairs);
        let expected = [
            ["نزل المطر كثيرا", "rain fell hard"],
            ["لم يجد الخباز الخبز", "the baker found no bread"],
        ];
        assert_eq!(found, expected);
    }

    #[test]
    fn clauses_that_change_places_stay_together() {
        let pairs = [("rains", "المطر"), ("market", "السوق"), ("closes", "يغلق")];
        let found = check("يغلق السوق عند المطر", "When it rains, the market closes", &pairs);
        assert_eq!(found.len(), 1);
    }

    proptest! {
        #[test]
        fn pieces_follow_each_other_and_cover_the_translation(
            mut links in prop::collection::vec((0..30usize, 0..25usize), 1..25),
            marks in prop::collection::vec(0..5usize, 55),
        ) {
            links.sort_unstable();
            let pause = |&mark: &usize| *[Pause::Clause, Pause::Sentence].get(mark).unwrap_or(&Pause::None);
            let report: Vec<_> = marks[30..].iter().map(|mark| ("تمر", pause(mark))).collect();
            let found = pieces(&report, &Vec::from_iter(marks[..30].iter().map(pause)), &links);
            prop_assert!(found.iter().flat_map(|it| it.translation.clone()).eq(0..30));
            prop_assert!(found.iter().all(|it| !it.arabic.is_empty() && it.arabic.end <= 25));
            prop_assert!(found.windows(2).all(|two| two[0].arabic.end == two[1].arabic.start));
        }
    }
}
