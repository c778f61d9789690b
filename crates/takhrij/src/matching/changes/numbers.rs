//! Numbers that a paste changed, in words or in digits.

use std::ops::Range;

use takhrij_text::decisive::numbers;
use takhrij_text::language::Language;
use takhrij_text::paste::{Part, Pause};
use takhrij_text::token::{Script, Token};

use super::{ChangeKind, Difference, Facing};

/// How many Arabic words from where the paste's number falls the report's may stand.
const REACH: usize = 5;
/// How many words after a number may say what it counts: "kinds of bread".
const COUNTED: usize = 3;
/// The endings of the dual, which says "two" without a word for it.
const DUAL: [&str; 2] = ["ان", "ين"];

/// Its words, and the parts that it is spoken in.
type Number = (Range<usize>, Vec<u32>);

fn in_paste(both: &Facing, language: &str) -> Vec<Number> {
    let words = both.words();
    let tokens: Vec<&Token> = words.iter().map(|word| &word.token).collect();
    let mut found = numbers(language, both.text, &tokens);
    found.retain(|(own, _)| {
        // "3." opens an item of a list, and "(2:3)" is a verse.
        let first = &words[own.start];
        let is_label = first.token.script == Script::Digits
            && (own.start == 0 || first.pause > Pause::None)
            && words.get(own.end).is_none_or(|next| next.pause > Pause::None);
        first.part == Part::Text && !is_label
    });
    found
}

fn in_report(both: &Facing, words: Range<usize>) -> Vec<Number> {
    let tokens = both.arabic.get(words.start..words.end.min(both.arabic.len()));
    let tokens = Vec::from_iter(tokens.unwrap_or_default());
    let found = numbers("ar", &both.witness.arabic, &tokens).into_iter();
    let found = found.filter(|(own, _)| tokens[own.start].script == Script::Arabic);
    found.map(|(own, parts)| (words.start + own.start..words.start + own.end, parts)).collect()
}

/// Whether the report's word `there` is plainly a dual, and no plural or name with that ending.
fn is_dual(both: &Facing, there: usize) -> bool {
    let word = both.arabic.get(there).map_or("", |word| &word.folded);
    DUAL.iter().any(|&ending| {
        let Some(single) = word.strip_suffix(ending) else { return false };
        let may_be_plural = ending == DUAL[1] && (word.starts_with("ال") || word.starts_with('م'));
        let stem = both.index.arabic.find_stem(single.trim_start_matches("ال"));
        single.ends_with('ت') || !may_be_plural && stem.is_some() && stem == both.stem(there)
    })
}

/// The dual that renders what a number counts, whose words in the paste start `at`.
fn counted_dual(both: &Facing, at: usize) -> Option<Range<usize>> {
    let clause = both.words().iter().skip(at).take(COUNTED);
    let counted = at..at + clause.take_while(|word| word.pause == Pause::None).count();
    let links = both.correspondence.links.iter().filter(|link| counted.contains(&link.0));
    let there = links.map(|link| link.1).find(|&there| is_dual(both, there))?;
    // After a number word, the ending is a plural's.
    in_report(both, there.saturating_sub(2)..there + 2).is_empty().then(|| there..there + 1)
}

/// A number that the report does not have there, standing where it has one that the paste lacks.
pub(super) fn in_rendering(both: &Facing, language: &Language) -> Vec<Difference> {
    let ours = in_paste(both, language.code());
    if ours.is_empty() {
        return Vec::new();
    }
    let matched = &both.correspondence.matched;
    let theirs = in_report(both, matched.start.saturating_sub(REACH)..matched.end + REACH);
    let lacking = |parts: &[u32], side: &[Number]| {
        parts.iter().any(|part| !side.iter().any(|(_, others)| others.contains(part)))
    };
    let changed = |(own, parts): &Number| {
        let centre = both.facing(own.start)?;
        let mut near = both.arabic.iter().skip(centre.saturating_sub(REACH)).take(2 * REACH);
        let may_be_dual =
            *parts == [2] && near.any(|w| DUAL.iter().any(|end| w.folded.ends_with(end)));
        let beside = |there: usize| {
            let mut links = both.correspondence.links.iter();
            there.abs_diff(centre) <= REACH
                || links.any(|link| link.0.abs_diff(own.start) <= 3 && link.1.abs_diff(there) <= 2)
        };
        let others = theirs.iter().filter(|(at, parts)| lacking(parts, &ours) && beside(at.start));
        let there = others.map(|(there, _)| there.clone());
        let there = there.min_by_key(|there| there.start.abs_diff(centre));
        let has_two = ours.iter().any(|(_, parts)| *parts == [2]);
        let arabic = there.or_else(|| counted_dual(both, own.end).filter(|_| !has_two))?;
        let is_published = both.published.has(own.start.saturating_sub(1)..own.end + 1);
        let paste = own.clone();
        (!may_be_dual && !is_published).then_some(Difference {
            kind: ChangeKind::Number,
            paste,
            arabic,
        })
    };
    ours.iter().filter(|(_, parts)| lacking(parts, &theirs)).filter_map(changed).collect()
}

/// Digits in an Arabic paste where the report has a number in words: the same one, or another.
pub(super) fn in_digits(both: &Facing) -> Vec<Difference> {
    let links = &both.correspondence.links;
    let compared = |(paste, mut ours): Number| {
        let next = links.partition_point(|link| link.0 < paste.start);
        let before = next.checked_sub(1).map(|at| links[at]).filter(|l| l.0 + 2 >= paste.start);
        let after = links.get(next).filter(|link| link.0 <= paste.end + 1);
        let between = match (before, after) {
            (Some(before), Some(after)) => before.1 + 1..after.1.min(before.1 + 1 + REACH),
            (Some(before), None) => before.1 + 1..before.1 + 3,
            (None, after) => after?.1.saturating_sub(2)..after?.1,
        };
        let found = in_report(both, between);
        let arabic = found.first()?.0.start..found.last()?.0.end;
        let mut theirs: Vec<u32> = found.into_iter().flat_map(|(_, parts)| parts).collect();
        ours.sort_unstable();
        theirs.sort_unstable();
        let kind = if ours == theirs { ChangeKind::Spelling } else { ChangeKind::Number };
        Some(Difference { kind, paste, arabic })
    };
    let is_digits = |(own, _): &Number| both.words()[own.start].token.script == Script::Digits;
    in_paste(both, "ar").into_iter().filter(is_digits).filter_map(compared).collect()
}
