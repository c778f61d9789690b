//! The answer's plain sentences, which every front end shares.

use std::ops::Range;

use serde::Serialize;
use takhrij_corpus::catalog::{Catalog, Work};
use takhrij_corpus::report::Role;
use takhrij_messages::{Message, msg};

use super::Searched;
use crate::matching::changes::{Ascription, ChangeKind, Comparison, Edit, Misattribution};
use crate::matching::finding::Finding;
use crate::matching::paste::reading::Mode;
use crate::matching::verdict::{Reason, Verdict};
use crate::storage::index::Index;
use crate::storage::witness::title_of;

const LARGEST_NOT_HELD: usize = 5;

/// What a sentence calls the user's words.
#[derive(Clone, Copy, Serialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Noun {
    Paste,
    Quotation,
    Text,
}

/// `has_source` says that its family is known to reach beyond the critics' books.
pub(crate) fn verdict(index: &Index, finding: &Finding, has_source: bool) -> Message {
    let works = msg!(in_works, count = works_searched(index, finding).len());
    match (finding.verdict, finding.reason, finding.matches.first()) {
        (Verdict::Found, _, Some(first)) => found(first, finding, has_source),
        (Verdict::Similar, ..) => msg!(verdict_similar, works),
        _ if finding.is_only_cited() => {
            match finding.citations.iter().any(|own| own.outcome.witness().is_some()) {
                true => msg!(verdict_only_cited),
                false => msg!(verdict_nothing_quoted),
            }
        }
        (_, Some(Reason::TooShort), _) => msg!(verdict_too_short),
        (_, Some(Reason::TooCommon), _) => msg!(verdict_too_common),
        (_, Some(Reason::NoLexicon), _) => no_lexicon(finding),
        _ => msg!(verdict_not_found, works),
    }
}

fn found(first: &Comparison, finding: &Finding, has_source: bool) -> Message {
    let title = first.witness.title_name();
    let has = |wanted: fn(ChangeKind) -> bool| first.edits.iter().any(|edit| wanted(edit.kind));
    if !finding.joined.is_empty() {
        msg!(found_in_parts)
    } else if !has_source && finding.witnesses().all(|found| found.witness.is_in_critics_book()) {
        msg!(found_only_by_critics, title)
    } else if first.witness.is_in_critics_book() {
        msg!(found_closest_by_critic, title)
    } else if finding.misattribution.is_some() || has(|kind| kind <= ChangeKind::Speaker) {
        msg!(found_with_grave_difference, title)
    } else if has(|kind| kind <= ChangeKind::Reworded) {
        msg!(found_with_differences, title)
    } else if first.witness.role == Role::Verse {
        msg!(found_in_quran)
    } else {
        msg!(found_in, title)
    }
}

fn no_lexicon(finding: &Finding) -> Message {
    let Some(language) = finding.reading.language else {
        return msg!(language_unknown).then(msg!(paste_another_language));
    };
    let catalog = Catalog::builtin();
    let file = format!("/{}.txt", language.code());
    let teaches = |work: &&Work| {
        work.editions
            .iter()
            .flat_map(|edition| catalog.files(&edition.id))
            .any(|f| f.path.ends_with(&file))
    };
    let smallest = catalog.works().iter().filter(teaches).min_by_key(|work| size(catalog, work));
    let next = smallest.map_or(msg!(paste_another_language), |work| {
        msg!(translation_to_add, title = title_of(work, catalog.works()), id = &work.id)
    });
    msg!(language_not_held, language = Message::note(language.name())).then(next)
}

/// The size of a work's largest edition.
fn size(catalog: &Catalog, work: &Work) -> u64 {
    let sizes = work
        .editions
        .iter()
        .map(|edition| catalog.files(&edition.id).iter().map(|file| file.size()).sum());
    sizes.max().unwrap_or(0)
}

pub(super) fn notices(text: &str, finding: &Finding) -> [Message; 5] {
    let found = finding.is_found();
    let damaged = finding
        .reading
        .paste
        .words
        .iter()
        .any(|word| word.token.folded.contains(takhrij_text::token::UNKNOWN_LETTER));
    let by_sound = finding.reading.main() == Some(Mode::Sounded) && finding.reason.is_none();
    let is_arabic = finding.reading.main() == Some(Mode::Arabic);
    let is_verse = finding.matches.first().is_some_and(|first| first.witness.role == Role::Verse);
    [
        msg!(read_backwards).when(finding.reversed),
        msg!(letters_unreadable).when(damaged || text.contains('\u{FFFD}')),
        msg!(matched_by_sound).when(by_sound),
        msg!(versions_blended).when(found && is_arabic && is_blend(finding)),
        msg!(compared_with_hafs).when(found && is_verse),
    ]
}

/// Whether every witness lacks some of the paste's words, but each word is in some witness.
fn is_blend(finding: &Finding) -> bool {
    let lacking: Vec<_> = finding.witnesses().map(Comparison::unsupported).collect();
    let elsewhere = |span: &Range<usize>| {
        let overlaps = |own: &Range<usize>| own.start < span.end && span.start < own.end;
        lacking.iter().any(|other| !other.iter().any(overlaps))
    };
    lacking.iter().all(|spans| !spans.is_empty())
        && lacking.first().is_some_and(|first| first.iter().all(elsewhere))
}

pub(crate) fn edit(edit: &Edit, noun: Noun) -> Message {
    let (noun, words) = (msg!(noun[noun]), msg!(words, count = edit.words.arabic.len()));
    match edit.kind {
        ChangeKind::Negation if edit.words.paste.is_empty() => msg!(negation_lost, noun),
        kind => msg!(change[kind], noun, words),
    }
}

pub(crate) fn misattribution(wrong: &Misattribution, noun: Noun) -> Message {
    let (noun, speaker) = (msg!(noun[noun]), Message::note(wrong.claimed.name()));
    let in_books = match &wrong.in_books {
        Ascription::Report => return msg!(given_as_quran, noun),
        Ascription::Verse => msg!(speaker_is_quran),
        Ascription::Prophet => msg!(speaker_is_prophet),
        Ascription::Gathered(own) => msg!(speaker_of_book, name = Message::note(own.name())),
        Ascription::ToldOf(own) => msg!(speaker_told_of, name = Message::note(own.name())),
        Ascription::LastNarrator(name) => msg!(speaker_not_named, name),
    };
    msg!(given_to_speaker, noun, speaker).then(in_books)
}

fn works_searched<'a>(index: &'a Index, finding: &Finding) -> Vec<&'a Work> {
    let editions = index.editions.iter();
    let editions =
        editions.filter(|held| finding.scope.iter().any(|s| s.contains(&held.docs.start)));
    let mut works: Vec<&Work> = editions.map(|held| &index.works[held.work]).collect();
    works.dedup_by_key(|work| &work.id);
    works
}

pub(super) fn searched(index: &Index, finding: &Finding) -> Searched {
    let mut works = works_searched(index, finding);
    let mut searched =
        Searched { works: works.len(), titles: Vec::new(), not_held: Vec::new(), incomplete: None };
    if matches!(finding.verdict, Verdict::NotFound | Verdict::Similar) {
        works.sort_by_key(|work| (std::cmp::Reverse(work.cited), work.died));
        searched.titles =
            works.iter().map(|work| index.say(&title_of(work, &index.works))).collect();
        let catalog = Catalog::builtin();
        let lacking =
            catalog.works().iter().filter(|work| index.works.iter().all(|held| held.id != work.id));
        let mut lacking: Vec<&Work> =
            lacking.filter(|work| work.kind == takhrij_corpus::catalog::Kind::Hadith).collect();
        lacking.sort_by_cached_key(|work| std::cmp::Reverse(size(catalog, work)));
        searched.not_held = lacking
            .iter()
            .take(LARGEST_NOT_HELD)
            .map(|work| index.say(&title_of(work, catalog.works())))
            .collect();
    }
    searched
}
