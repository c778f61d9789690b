//! From what was gathered to what is said of it.

use itertools::Itertools;
use takhrij_corpus::catalog::Tradition;
use takhrij_messages::{Locale, Message, msg};
use takhrij_text::judgment::{JudgmentClass, Subject};

use super::{CriticsWords, Inclusion, Judgment, Standing};
use crate::answers::glossary;
use crate::error::Result;
use crate::families::Family;
use crate::standing::{Gathered, Included, Origin, Verdict};
use crate::storage::index::Index;
use crate::storage::witness::Witness;

/// A caution names no more scholars than this on either side.
const MOST_NAMED: usize = 4;

impl Standing {
    pub(crate) fn of(index: &Index, family: &Family) -> Result<Self> {
        Ok(Self::new(index.locale, &Gathered::new(index, family)?))
    }

    /// With a look at the sayings within the report, which a trace has no time for.
    pub(crate) fn of_report(index: &Index, family: &Family) -> Result<Self> {
        let gathered = Gathered::new(index, family)?.with_sayings(index, &family.sayings(index))?;
        Ok(Self::new(index.locale, &gathered))
    }

    pub(crate) fn new(locale: Locale, gathered: &Gathered) -> Self {
        let judgments = gathered.verdicts().map(|(witness, own)| judgment(locale, witness, own));
        let mut judgments = Vec::from_iter(judgments);
        judgments.sort_by_cached_key(|own| {
            (own.died.unwrap_or(u32::MAX), own.by.clone(), own.about, own.quoted_by.is_some())
        });
        let inclusion = |own: &Included| Inclusion {
            work: own.witness.work.clone(),
            reference: own.witness.reference.clone(),
            citation: locale.say(&own.witness.citation()),
            tradition: own.witness.tradition,
            places: own.places,
            claim: locale.say(&Message::note(own.claim)),
        };
        let unread = gathered.places.iter().filter(|place| place.verdicts.is_empty());
        Self {
            saying: gathered.saying.clone(),
            summary: locale.say(&summary(gathered)),
            caution: caution(gathered).map(|caution| locale.say(&caution)),
            only_in_critics_books: gathered.is_only_in_critics_books,
            included_in: gathered.inclusions.iter().map(inclusion).collect(),
            judgments,
            other_entries: unread
                .map(|it| CriticsWords::new(locale, &it.witness, it.end))
                .collect(),
        }
    }
}

pub(crate) fn judge(verdict: &Verdict) -> Message {
    Message::name(&verdict.name, verdict.scholar.map_or("", |known| known.arabic))
}

/// A data set's grade in Latin letters is put back into Arabic for those who read that.
pub(crate) fn said(verdict: &Verdict) -> Message {
    Message::note(&verdict.words)
}

pub(crate) fn judgment(locale: Locale, witness: &Witness, verdict: &Verdict) -> Judgment {
    let school = verdict.scholar.map(|known| known.school);
    let tradition: Option<Tradition> = school.and_then(|it| serde_json::from_value(it.into()).ok());
    let source = if let Origin::Grade(source) = &verdict.origin { Some(source) } else { None };
    Judgment {
        by: locale.say(&judge(verdict)),
        died: verdict.scholar.and_then(|known| known.died),
        tradition,
        words: locale
            .language
            .note_in_parts(&verdict.words)
            .unwrap_or_else(|| verdict.words.clone()),
        class: verdict.class,
        meaning: locale.say_each([&glossary::meaning(&verdict.term, tradition)]).pop(),
        about: verdict.about,
        work: witness.work.clone(),
        reference: witness.reference.clone(),
        citation: locale.say(&witness.citation()),
        quoted_by: (verdict.origin == Origin::Quoted).then(|| locale.say(&witness.author_name())),
        is_grade: source.is_some(),
        source: source.and_then(|it| Some(locale.say(&Message::note(it.as_ref()?)))),
    }
}

pub(crate) fn nearly_included(gathered: &Gathered) -> Message {
    let titles = Message::list(gathered.nearly_included.iter().map(Witness::title_name));
    msg!(nearly_included, titles).when(!gathered.nearly_included.is_empty())
}

fn summary(gathered: &Gathered) -> Message {
    let titles = gathered.inclusions.iter().map(|own| own.witness.title_name());
    let included = match gathered.inclusions.len() {
        _ if gathered.is_only_in_critics_books => msg!(seen_only_by_critics),
        0 => msg!(included_in_none, is_report = gathered.saying.is_none()),
        count => msg!(included_in, titles = Message::list(titles), several = count > 1),
    };
    let has_entries = gathered.places.iter().any(|place| place.verdicts.is_empty());
    included.then(nearly_included(gathered)).then(match gathered.verdicts().next() {
        Some(_) => Message::Nothing,
        None if has_entries => msg!(no_judgment_read),
        None => msg!(no_judgment),
    })
}

/// Who rejects it. That alone would mislead, so those who accept it are named too.
fn caution(gathered: &Gathered) -> Option<Message> {
    let names = |class, about: &[Subject]| {
        let all = gathered.verdicts().map(|(_, own)| own);
        let all = all.filter(|own| own.class == Some(class) && about.contains(&own.about));
        let died = |own: &&Verdict| own.scholar.and_then(|it| it.died).unwrap_or(u32::MAX);
        let all = Vec::from_iter(all.sorted_by_key(died).unique_by(|own| &own.name).map(judge));
        let more = (all.len() > MOST_NAMED).then(|| msg!(others));
        let mut named = Vec::from_iter(all.into_iter().take(MOST_NAMED).chain(more));
        let last = named.pop().into();
        Some(Message::joined([Message::list(named), last], msg!(and)))
            .filter(|all| *all != Message::Nothing)
    };
    let subjects = [Subject::Saying, Subject::Wording, Subject::Chain];
    let (about, rejecting) = subjects
        .into_iter()
        .find_map(|about| Some((about, names(JudgmentClass::Rejects, &[about])?)))?;
    let accepting =
        names(JudgmentClass::Accepts, &[Subject::Saying, Subject::Wording, Subject::Chain]);
    // A compiler may reject one chain of what he has by others.
    let is_critics = |(at, own): (&Witness, &Verdict)| {
        at.is_in_critics_book() && own.class == Some(JudgmentClass::Rejects) && own.about == about
    };
    let has_others = accepting.is_some() || !gathered.inclusions.is_empty();
    if about == Subject::Chain && has_others && !gathered.verdicts().any(is_critics) {
        return None;
    }
    let judges = msg!(rejected_by[about], names = rejecting)
        .then(accepting.map(|names| msg!(accepted_by, names)));
    Some(match gathered.is_only_in_critics_books {
        true => summary(gathered).then(judges),
        false => judges.then(summary(gathered)),
    })
}
