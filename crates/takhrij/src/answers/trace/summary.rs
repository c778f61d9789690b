//! The answer's plain sentences, which every front end shares.

use std::ops::Range;

use takhrij_corpus::catalog::{Catalog, Work};
use takhrij_corpus::report::Role;

use super::Searched;
use crate::matching::changes::{Ascription, ChangeKind, Comparison, Edit, Misattribution};
use crate::matching::finding::Finding;
use crate::matching::paste::reading::Mode;
use crate::matching::verdict::{Reason, Verdict};
use crate::storage::index::Index;

const LARGEST_NOT_HELD: usize = 5;

pub(crate) fn verdict(index: &Index, finding: &Finding) -> String {
    let works = match works_searched(index, finding).len() {
        1 => "the 1 work searched".to_owned(),
        count => format!("the {count} works searched"),
    };
    match (finding.verdict, finding.reason, finding.matches.first()) {
        (Verdict::Found, _, Some(first)) => found(first, finding),
        (Verdict::Similar, ..) => format!(
            "Not found as it stands in {works}. A similar text is there, which may be another report."
        ),
        (_, Some(Reason::TooShort), _) => {
            "Undecided: the text has too few words of its own to identify a report. Paste more of it.".into()
        }
        (_, Some(Reason::TooCommon), _) => {
            "Undecided: these words stand in several different reports. Paste more of the text.".into()
        }
        (_, Some(Reason::NoLexicon), _) => no_lexicon(finding),
        _ => format!("Not found in {works}. That is no proof that it is fabricated."),
    }
}

fn found(first: &Comparison, finding: &Finding) -> String {
    let title = &first.witness.title;
    let has = |wanted: fn(ChangeKind) -> bool| first.edits.iter().any(|edit| wanted(edit.kind));
    if !finding.joined.is_empty() {
        "Found in parts: the paste joins texts that stand in different places.".into()
    } else if finding.witnesses().all(|found| found.witness.is_in_critics_book()) {
        format!(
            "Found only in critics' books, such as {title}, which discuss it and are not its source."
        )
    } else if first.witness.is_in_critics_book() {
        format!(
            "Found. The closest wording is in {title}, a critic's book that discusses it and is not its source."
        )
    } else if finding.misattribution.is_some() || has(|kind| kind <= ChangeKind::Speaker) {
        format!("Found in {title}, but with a difference that may change its meaning.")
    } else if has(|kind| kind <= ChangeKind::Reworded) {
        format!("Found in {title}, with differences.")
    } else if first.witness.role == Role::Verse {
        "Found in the Quran.".into()
    } else {
        format!("Found in {title}.")
    }
}

fn no_lexicon(finding: &Finding) -> String {
    let Some(language) = finding.reading.language else {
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

pub(super) fn notices(text: &str, finding: &Finding) -> Vec<String> {
    let found = finding.is_found();
    let damaged = finding
        .reading
        .paste
        .words
        .iter()
        .any(|word| word.token.folded.contains(takhrij_text::token::UNKNOWN_LETTER));
    let by_sound = finding.reading.main() == Some(Mode::Sounded) && finding.reason.is_none();
    let notices = [
        (
            finding.reversed,
            "The text was read backwards: it seems to be in visual order, as from a PDF.",
        ),
        (
            damaged || text.contains('\u{FFFD}'),
            "Some letters are unreadable: the text seems damaged by extraction.",
        ),
        (by_sound, "The text was read as Arabic in Latin letters, and matched by sound."),
        (
            found && finding.reading.main() == Some(Mode::Arabic) && is_blend(finding),
            "No single version among the matches has this wording: the paste seems to blend several.",
        ),
        (
            found && finding.matches.first().is_some_and(|first| first.witness.role == Role::Verse),
            "The comparison is with the reading of Hafs.",
        ),
    ];
    notices.into_iter().filter(|notice| notice.0).map(|notice| notice.1.to_owned()).collect()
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

pub(crate) fn edit(edit: &Edit) -> String {
    let words = match edit.words.arabic.len() {
        1 => "1 word".to_owned(),
        count => format!("{count} words"),
    };
    match edit.kind {
        ChangeKind::Negation if edit.words.paste.is_empty() => {
            "The book has a negation that the paste lacks.".into()
        }
        ChangeKind::Negation => "The paste has a negation that the book lacks.".into(),
        ChangeKind::Number => "The book has another number.".into(),
        ChangeKind::Speaker => "The book has another speaker.".into(),
        ChangeKind::Added => "Nothing was found in this report for these words.".into(),
        ChangeKind::OmittedEnding => {
            format!("The report goes on for {words}; the paste stops without a mark.")
        }
        ChangeKind::Omitted => format!("The paste leaves out {words} from within, without a mark."),
        ChangeKind::Reworded => "The book has other words here.".into(),
        ChangeKind::OmittedStart => format!("The report has {words} before the paste begins."),
        ChangeKind::Slip => "One letter differs, perhaps by a slip in typing.".into(),
        ChangeKind::Elided => format!("The paste marks an omission of {words}."),
        ChangeKind::Spelling | ChangeKind::Vowel => "Only the spelling differs.".into(),
    }
}

pub(crate) fn misattribution(wrong: &Misattribution) -> String {
    let claim = format!("The paste gives this as the words of {}.", wrong.claimed.name());
    match &wrong.in_books {
        Ascription::Report => {
            "The paste gives this as Quran. It was found in a report, not in the Quran.".into()
        }
        Ascription::Verse => format!("{claim} It is a verse of the Quran."),
        Ascription::Prophet => format!("{claim} This report gives it as the Prophet's."),
        Ascription::LastNarrator(name) => {
            format!("{claim} This report does not name him: its chain ends with {name}.")
        }
    }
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
