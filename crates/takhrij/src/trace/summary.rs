//! The answer's plain sentences, which every front end shares.

use std::ops::Range;

use takhrij_corpus::catalog::{Catalog, Work};
use takhrij_corpus::report::Role;

use super::answer::{ChangeKind, Match, Reason, Searched, Span, Splice, Verdict};
use super::reading::Mode;
use super::search::{Finding, Search};
use crate::index::{DocId, Index};

const LARGEST_NOT_HELD: usize = 5;

pub(super) fn verdict(
    search: &Search,
    finding: &Finding,
    matches: &[Match],
    splices: &[Splice],
    searched: &Searched,
) -> String {
    let works = match searched.works {
        1 => "the 1 work searched".to_owned(),
        count => format!("the {count} works searched"),
    };
    match (finding.judgment.verdict, finding.judgment.reason, matches.first()) {
        (Verdict::Found, _, Some(first)) => found(first, matches, splices),
        (Verdict::Similar, ..) => format!(
            "Not found as it stands in {works}. A similar text is there, which may be another report."
        ),
        (_, Some(Reason::TooShort), _) => {
            "Undecided: the text has too few words of its own to identify a report. Paste more of it.".into()
        }
        (_, Some(Reason::TooCommon), _) => {
            "Undecided: these words stand in several different reports. Paste more of the text.".into()
        }
        (_, Some(Reason::NoLexicon), _) => no_lexicon(search),
        _ => format!("Not found in {works}. That is no proof that it is fabricated."),
    }
}

fn found(first: &Match, matches: &[Match], splices: &[Splice]) -> String {
    let title = &first.witness.title;
    let mut witnesses = matches.iter().filter(|found| found.same_as_first);
    let has =
        |wanted: fn(ChangeKind) -> bool| first.changes.iter().any(|change| wanted(change.kind));
    if !splices.is_empty() {
        "Found in parts: the paste joins texts that stand in different places.".into()
    } else if witnesses.all(|found| found.witness.is_in_critics_book()) {
        format!(
            "Found only in critics' books, such as {title}, which discuss it and are not its source."
        )
    } else if first.witness.is_in_critics_book() {
        format!(
            "Found. The closest wording is in {title}, a critic's book that discusses it and is not its source."
        )
    } else if has(|kind| kind <= ChangeKind::Speaker) {
        format!("Found in {title}, but with a difference that may change its meaning.")
    } else if has(|kind| kind <= ChangeKind::Reworded) {
        format!("Found in {title}, with differences.")
    } else if first.witness.role == Role::Verse {
        "Found in the Quran.".into()
    } else {
        format!("Found in {title}.")
    }
}

fn no_lexicon(search: &Search) -> String {
    let Some(language) = search.reading.language else {
        return "Undecided: the library has no translations in this text's language. Paste the Arabic, or an English version.".into();
    };
    let name = language.name();
    let catalog = Catalog::builtin();
    let file = format!("/{}.txt", language.code());
    let teaches = |work: &&Work| {
        work.editions
            .iter()
            .flat_map(|edition| catalog.files(&edition.id))
            .any(|f| f.path.ends_with(&file))
    };
    let smallest = catalog.works().iter().filter(teaches).min_by_key(|work| size(catalog, work));
    let next = smallest.map_or("Paste the Arabic, or an English version.".into(), |work| {
        format!("{} has one: run `takhrij library add {}`.", work.title, work.id)
    });
    format!(
        "Undecided: the text seems to be in {name}, and the library holds no translation in {name}. {next}"
    )
}

/// The size of a work's largest edition.
fn size(catalog: &Catalog, work: &Work) -> u64 {
    let sizes = work
        .editions
        .iter()
        .map(|edition| catalog.files(&edition.id).iter().map(|file| file.size()).sum());
    sizes.max().unwrap_or(0)
}

pub(super) fn searched(index: &Index, scope: &[Range<DocId>], finding: &Finding) -> Searched {
    let editions = index
        .editions
        .iter()
        .filter(|held| scope.iter().any(|docs| docs.contains(&held.docs.start)));
    let mut works: Vec<&Work> = editions.map(|held| &index.works[held.work]).collect();
    works.dedup_by_key(|work| &work.id);
    let mut searched =
        Searched { works: works.len(), titles: Vec::new(), not_held: Vec::new(), incomplete: None };
    if matches!(finding.judgment.verdict, Verdict::NotFound | Verdict::Similar) {
        works.sort_by_key(|work| (std::cmp::Reverse(work.cited), work.died));
        searched.titles = works.iter().map(|work| work.title.clone()).collect();
        let catalog = Catalog::builtin();
        let lacking =
            catalog.works().iter().filter(|work| index.works.iter().all(|held| held.id != work.id));
        let mut lacking: Vec<&Work> =
            lacking.filter(|work| work.kind == takhrij_corpus::catalog::Kind::Hadith).collect();
        lacking.sort_by_cached_key(|work| std::cmp::Reverse(size(catalog, work)));
        searched.not_held =
            lacking.iter().take(LARGEST_NOT_HELD).map(|work| work.title.clone()).collect();
    }
    searched
}

pub(super) fn notices(
    text: &str,
    search: &Search,
    finding: &Finding,
    matches: &[Match],
    reversed: bool,
) -> Vec<String> {
    let found = finding.is_found();
    let damaged = search
        .reading
        .paste
        .words
        .iter()
        .any(|word| word.token.folded.contains(takhrij_text::token::UNKNOWN_LETTER));
    let by_sound = search.query.mode == Some(Mode::Sounded) && finding.judgment.reason.is_none();
    let notices = [
        (reversed, "The text was read backwards: it seems to be in visual order, as from a PDF."),
        (
            damaged || text.contains('\u{FFFD}'),
            "Some letters are unreadable: the text seems damaged by extraction.",
        ),
        (by_sound, "The text was read as Arabic in Latin letters, and matched by sound."),
        (
            found && search.query.mode == Some(Mode::Arabic) && is_blend(matches),
            "No single version among the matches has this wording: the paste seems to blend several.",
        ),
        (
            found && matches.first().is_some_and(|first| first.witness.role == Role::Verse),
            "The comparison is with the reading of Hafs.",
        ),
    ];
    notices.into_iter().filter(|notice| notice.0).map(|notice| notice.1.to_owned()).collect()
}

/// Whether every witness lacks some of the paste's words, but each word is in some witness.
fn is_blend(matches: &[Match]) -> bool {
    let witnesses = || matches.iter().filter(|found| found.same_as_first);
    let overlap = |a: &Span, b: &Span| a[0] < b[1] && b[0] < a[1];
    let elsewhere = |span: &Span| {
        witnesses().any(|other| !other.unsupported.iter().any(|own| overlap(own, span)))
    };
    witnesses().all(|found| !found.unsupported.is_empty())
        && matches.first().is_some_and(|first| first.unsupported.iter().all(elsewhere))
}
