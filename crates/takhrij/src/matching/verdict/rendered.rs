//! The verdict on a translation: a logistic model. `docs/figures.md` says how it was fitted.

use super::Verdict;
use crate::matching::reports::Group;
use crate::matching::sameness::{Matched, Sameness};
use crate::matching::score::{Feature, Features, value_of};
use crate::matching::search::Search;

/// About the odds that chance alone reaches.
const ODDS_BY_CHANCE: f32 = 8.0;
/// The words of the library on which the weights were fitted.
const FULL_LIBRARY: f32 = 32e6;
/// The chances from which a paste is found, or similar.
const FOUND: f32 = 0.85;
const SIMILAR: f32 = 0.6;
/// A few words are easily taken for another report.
const SAYING_FOUND: f32 = 0.9;
/// Its fame may carry a saying past a little known report that a longer paste renders, or lend itself
/// to a sentence that has a small piece of it and much else.
const SAYING_IN_DOUBT_FOUND: f32 = 0.94;
const A_SMALL_PIECE: f32 = 0.6;
const MUCH_LACKING: f32 = 1.5;
/// What a fragment has lost may be all that tells one version from another. And an invention shares
/// half of its words with a report on the same topic.
const IN_DOUBT_FOUND: f32 = 0.93;
const THINLY_COVERED: f32 = 0.57;
/// An unrelated report that is nearer than this fits a saying as well, however well that is.
const LEAST_GAP: f32 = 1.0;
const FEW_WORDS: usize = 9;
/// Chance seldom picks the very report that is cited.
const FOUND_WHERE_CITED: f32 = 0.58;
/// Less of a text than this cannot tell one version of a report from another.
const NEARLY_ALL: f32 = 0.9;
/// The share of the paste that the report at a cited place must have words for, unless it is this
/// far ahead of all others without the citation.
const MOST_OF_THE_PASTE: f32 = 0.45;
const WELL_AHEAD: f32 = 8.0;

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
    let leads_unaided =
        others.iter().all(|other| first.odds - first.lead > other.odds + WELL_AHEAD);
    let is_at_place = value(Feature::CitedPlace) > 0.0
        && (value(Feature::PasteCovered) >= MOST_OF_THE_PASTE || leads_unaided);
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
    let size = (search.index.arabic.word_count() as f32 / FULL_LIBRARY).ln().clamp(-2.0, 0.0);
    // A lead-in with a narrator's name fits an invention as well as his own report.
    let odds =
        first.odds - first.lead + narrowed - value(Feature::Narrator) - value(Feature::LeadIn);
    let promised = search.query.promised() + 1.0;
    let quoted = search.query.quoted_terms().count() as f32;
    let mut features = vec![
        (Feature::Bias, 1.0),
        (Feature::Gap, gap(rivals.next())),
        (Feature::GapToUnrelated, gap(unrelated)),
        (Feature::LibrarySize, size),
        (Feature::OddsOfPromise, odds / promised),
        (Feature::OddsOverChance, odds / promised.sqrt()),
        (Feature::Rarity, search.query.rarity()),
        (
            Feature::UnknownWords,
            search.query.quoted_terms().filter(|(_, term)| term.is_unknown()).count() as f32
                / words.max(1) as f32,
        ),
        (Feature::Words, quoted),
        (Feature::LogOfWords, quoted.ln_1p()),
    ];
    features.extend(&first.features);

    let is_tied = search.query.is_saying && !is_at_place && gap(unrelated) < LEAST_GAP;
    let is_scrap =
        value(Feature::StandsAlone) < A_SMALL_PIECE && value(Feature::WordsLacking) > MUCH_LACKING;
    let is_thin = value(Feature::PasteCovered) < THINLY_COVERED;
    let needed = match () {
        () if is_at_place => FOUND_WHERE_CITED,
        () if search.query.is_short_saying() && !is_scrap => SAYING_FOUND,
        () if search.query.is_saying => SAYING_IN_DOUBT_FOUND,
        () if is_thin || search.reading.is_fragment() => IN_DOUBT_FOUND,
        () => FOUND,
    };
    let verdict = match 1.0 / (1.0 + (-search.query.weights.verdict.score(&features)).exp()) {
        chance if chance >= needed && !is_tied => Verdict::Found,
        SIMILAR.. => Verdict::Similar,
        _ => Verdict::NotFound,
    };
    (verdict, features)
}
