//! The verdict on a translation: a logistic model. `docs/figures.md` says how it was fitted.

use super::Verdict;
use crate::matching::reports::Group;
use crate::matching::sameness::{Matched, Sameness};
use crate::matching::score::{Feature, Features, value_of};
use crate::matching::search::Search;

/// About the odds that chance alone reaches.
const ODDS_BY_CHANCE: f32 = 8.0;
/// The chances from which a paste is found, or similar.
const FOUND: f32 = 0.78;
const SIMILAR: f32 = 0.5;
/// Many words seldom fit a report by chance.
const LONG_FOUND: f32 = 0.7;
const MANY_WORDS: usize = 24;
/// A small piece of a text, and still more a saying, is easily taken for another report.
const PIECE_FOUND: f32 = 0.85;
const SAYING_FOUND: f32 = 0.92;
/// Its fame may carry a saying past a little known report that a longer paste renders.
const LONG_SAYING_FOUND: f32 = 0.994;
const A_SMALL_PIECE: f32 = 0.6;
const FEW_WORDS: usize = 9;
/// Chance seldom picks the very report that is cited.
const FOUND_WHERE_CITED: f32 = 0.58;
/// Less of a text than this cannot tell one version of a report from another.
const NEARLY_ALL: f32 = 0.9;
/// The share of the paste that the report at a cited place must have words for.
const MOST_OF_THE_PASTE: f32 = 0.45;

/// The verdict on the `first` report, for a quotation of this many different `words`, and the
/// features that it rests on.
pub(super) fn verdict(
    search: &Search,
    first: &Group,
    others: &[Group],
    words: usize,
) -> (Verdict, Features) {
    let value = |feature| value_of(&first.features, feature);
    // A citation says where to look, and chance has fewer places there to fit the words in. One
    // work is still large enough to fit a few words.
    let is_cited = first.lead > 0.0;
    let mut rivals =
        others.iter().filter(|other| !is_cited || words < FEW_WORDS || other.lead > 0.0);
    let is_at_place =
        value(Feature::CitedPlace) > 0.0 && value(Feature::PasteCovered) >= MOST_OF_THE_PASTE;
    let narrowed = if is_at_place { first.lead } else { 0.0 };

    let gap = |next: Option<&Group>| {
        // A filter or a small library leaves few rivals, which is no wide gap.
        let next = next.map_or(0.0, |next| next.odds - next.lead).max(ODDS_BY_CHANCE) - narrowed;
        (first.odds - first.lead - next).max(0.0).ln_1p()
    };
    let matched = |group: &Group| Matched::of(search.index, &group.hits[group.fittest]);
    let own = matched(first);
    let unrelated = rivals.clone().find(|other| {
        if search.query.is_saying {
            let theirs = matched(other);
            return !own.is_in(&theirs) && !theirs.is_in(&own);
        }
        value(Feature::StandsAlone) < NEARLY_ALL || own.compare(&matched(other)) == Sameness::Other
    });
    let size = ((search.index.arabic.word_count() as f32).ln() - 17.0).clamp(-2.0, 0.5);
    let mut features = vec![
        (Feature::Bias, 1.0),
        (Feature::Gap, gap(rivals.next())),
        (Feature::GapToUnrelated, gap(unrelated)),
        (Feature::LibrarySize, size),
        (Feature::Odds, first.odds - first.lead + narrowed),
        (Feature::Promised, search.query.promised()),
        (
            Feature::UnknownWords,
            search.query.quoted_terms().filter(|(_, term)| term.is_unknown()).count() as f32
                / words.max(1) as f32,
        ),
        (Feature::Words, search.query.quoted_terms().count() as f32),
    ];
    features.extend(&first.features);

    let needed = if is_at_place {
        FOUND_WHERE_CITED
    } else if search.query.is_short_saying {
        SAYING_FOUND
    } else if search.query.is_saying {
        LONG_SAYING_FOUND
    } else if value(Feature::StandsAlone) < A_SMALL_PIECE && !is_cited {
        PIECE_FOUND
    } else if words >= MANY_WORDS {
        LONG_FOUND
    } else {
        FOUND
    };
    let verdict = match 1.0 / (1.0 + (-search.query.weights.verdict.score(&features)).exp()) {
        chance if chance >= needed => Verdict::Found,
        SIMILAR.. => Verdict::Similar,
        _ => Verdict::NotFound,
    };
    (verdict, features)
}
