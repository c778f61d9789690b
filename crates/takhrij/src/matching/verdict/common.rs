//! Pastes whose words stand in too many reports to point to one.

use takhrij_text::paste::Pause;

use crate::matching::coverage::Quoted;
use crate::matching::paste::reading::Mode;
use crate::matching::reports::Group;
use crate::matching::sameness::Matched;
use crate::matching::score::{Feature, value_of};
use crate::matching::search::Search;
use crate::matching::search::hit::Hit;

/// A formula has at most this many words, none of which promises more than `EVERYDAY`.
const FORMULA: usize = 6;
const EVERYDAY: f32 = 5.2;
/// An Arabic word's promise is that of its exact form, and so is higher.
const EVERYDAY_ARABIC: f32 = 11.6;
const MANY_PLACES: usize = 30;
const MANY_WITNESSES: usize = 8;
/// Two reports whose scores are nearer than this fit a paste equally.
const EQUAL: f32 = 2.5;
/// A match with less than this share of its report is a piece of it.
const A_PIECE: f32 = 0.75;
/// A shorter paste in many settings is a saying, and they are its witnesses.
const A_PASSAGE: usize = 20;
/// How many other settings of a piece are compared.
const SETTINGS: usize = 8;

pub(super) fn is_formula(search: &Search, groups: &[Group], words: &[Quoted]) -> bool {
    let Some(first) = groups.first().and_then(|group| group.hits.first()) else { return false };
    let everyday = if search.query.mode == Some(Mode::Arabic) { EVERYDAY_ARABIC } else { EVERYDAY };
    words.len() <= FORMULA
        && words.iter().all(|word| word.linked && word.term.promise < everyday)
        && equals(groups, first).count() >= MANY_PLACES
        && {
            // A famous saying has many places too, but they are witnesses of one report.
            let own = Matched::setting_of(search.index, first);
            let is_witness = |other: &&Hit| Matched::setting_of(search.index, other).is_in(&own);
            equals(groups, first).take(MANY_PLACES).filter(is_witness).count() < MANY_WITNESSES
        }
}

/// Whether a translated passage with an open end is a piece of each witness, and stands as well in a
/// report that is otherwise another. Only a citation can tell which is meant.
pub(super) fn is_shared_piece(search: &Search, groups: &[Group]) -> bool {
    let Some((first, hit)) = groups.first().and_then(|own| Some((own, own.hits.first()?))) else {
        return false;
    };
    matches!(search.query.mode, Some(Mode::Translated(_)))
        && search.reading.paste.words.len() >= A_PASSAGE
        && value_of(&first.features, Feature::StandsAlone) < A_PIECE
        && (search.reading.paste.closing < Pause::Sentence || search.reading.is_fragment())
        && first.lead == 0.0
        && {
            let own = Matched::setting_of(search.index, hit);
            let mut others =
                equals(groups, hit).filter(|other| other.doc != hit.doc).take(SETTINGS);
            others.any(|other| !Matched::setting_of(search.index, other).is_in(&own))
        }
}

fn equals<'a>(groups: &'a [Group], hit: &Hit) -> impl Iterator<Item = &'a Hit> {
    let least = hit.alignment.score - EQUAL;
    groups.iter().flat_map(|group| &group.hits).filter(move |other| other.alignment.score > least)
}
