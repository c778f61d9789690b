//! What an editor is to do with a finding: its group, the reason, and what to put in its place.

use itertools::Itertools;
use takhrij_messages::{Locale, Message, msg};

use super::{Correction, Quote, QuoteCitation, QuoteGroup, QuoteKind, QuoteStatus};
use crate::matching::changes::ChangeKind;
use crate::matching::check::CitationStatus;
use crate::matching::citation::QURAN;

impl QuoteGroup {
    /// All the groups, the most urgent first.
    #[doc(hidden)]
    pub const ALL: [Self; 3] = [Self::ToFix, Self::ToLookAt, Self::Fine];
}

impl Correction {
    /// Its lines, each with what it is.
    #[doc(hidden)]
    pub fn lines(&self) -> Vec<(Message, &str)> {
        let translation = self.translation.iter().map(|held| {
            let by = held.translator.as_deref();
            (
                by.map_or(msg!(put_translation), |name| msg!(put_translation_by, name)),
                &held.text[..],
            )
        });
        let wording = self.wording.iter().map(|words| (msg!(put_wording), &words[..]));
        wording.chain(translation).chain([(msg!(put_citation), &self.citation[..])]).collect()
    }
}

impl Quote {
    /// Sets the fields that follow from the others.
    pub(crate) fn settle(&mut self, locale: Locale) {
        self.absent_citation = self.cites(&[CitationStatus::Absent]);
        // A verse that was found is absent only from a number that its sura does not reach.
        let is_misnumbered = |cited: &QuoteCitation| {
            cited.work.as_deref() == Some(QURAN)
                && matches!(cited.status, Some(CitationStatus::Elsewhere | CitationStatus::Absent))
        };
        self.wrong_verse_number = self.kind == QuoteKind::Quran
            && self.source.is_some()
            && self.citations.iter().any(is_misnumbered);
        let (problems, doubts) = (self.problems(), self.reasons_to_look());
        self.problem = !problems.is_empty();
        let (group, reasons) = match (self.problem, doubts.is_empty()) {
            (true, _) => (QuoteGroup::ToFix, problems),
            (false, false) => (QuoteGroup::ToLookAt, doubts),
            (false, true) => (QuoteGroup::Fine, vec![msg!(quoted[self.status])]),
        };
        (self.group, self.label) = (group, locale.say(&Message::list(reasons)));
        self.correction = self.corrected();
    }

    fn cites(&self, statuses: &[CitationStatus]) -> bool {
        self.citations.iter().any(|cited| cited.status.is_some_and(|own| statuses.contains(&own)))
    }

    fn problems(&self) -> Vec<Message> {
        those_that_hold([
            (self.status >= QuoteStatus::Altered, msg!(quoted[self.status])),
            (self.wrong_kind.is_some(), msg!(wrong_kind[self.kind])),
            (self.wrong_speaker.is_some(), msg!(wrong_speaker)),
            (self.wrong_verse_number, msg!(wrong_verse_number)),
            (self.absent_citation && !self.wrong_verse_number, msg!(citation_absent)),
            (self.only_in_critics_books, msg!(only_by_critics)),
            (self.renderings.iter().any(|own| own.problem), msg!(translation_differs)),
        ])
    }

    fn reasons_to_look(&self) -> Vec<Message> {
        use CitationStatus::{Elsewhere, NotHeld, Parallel, Unchecked, Unknown};
        let is_untraced = self.renderings.iter().any(|own| own.status == QuoteStatus::NotFound);
        those_that_hold([
            (self.caution().is_some(), msg!(scholars_caution)),
            (self.cites(&[Elsewhere]), msg!(other_number)),
            (self.cites(&[Parallel, NotHeld, Unknown, Unchecked]), msg!(citation_unconfirmed)),
            (self.differences.iter().any(|own| own.kind == ChangeKind::Vowel), msg!(other_vowel)),
            (is_untraced || self.cut_off || !self.doubts.is_empty(), msg!(not_sure)),
        ])
    }

    fn corrected(&self) -> Option<Correction> {
        // A critic's book is no source to cite in another's place.
        let source = self.source.as_ref().filter(|_| !self.only_in_critics_books)?;
        let differs = !self.differences.is_empty();
        let right_place = |cited: &QuoteCitation| cited.right_place.clone();
        let places = self.citations.iter().filter_map(right_place).unique().join("; ");
        let is_miscited = self.absent_citation || self.wrong_verse_number || !places.is_empty();
        let is_misgiven = self.wrong_kind.is_some() || self.wrong_speaker.is_some();
        let translation = source.translation.clone().filter(|_| differs).map(|mut held| {
            held.text = source.translated_part.clone().unwrap_or(held.text);
            held
        });
        (differs || is_miscited || is_misgiven).then(|| Correction {
            wording: differs.then(|| source.wording.clone()),
            translation,
            citation: if places.is_empty() || differs { source.citation.clone() } else { places },
        })
    }
}

fn those_that_hold(reasons: impl IntoIterator<Item = (bool, Message)>) -> Vec<Message> {
    reasons.into_iter().filter_map(|(holds, reason)| holds.then_some(reason)).collect()
}
