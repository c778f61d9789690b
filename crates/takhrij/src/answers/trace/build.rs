//! From a finding to the answer: bytes become code points, and outcomes become sentences.

use std::ops::Range;

use takhrij_corpus::report::Role;
use takhrij_messages::msg;
use takhrij_text::clip::{ends, slice};

use super::citation::CheckedCitation;
use super::matched::Pasted;
use super::summary::{self, Noun};
use super::{Change, Match, Splice, Trace, brief};
use crate::answers::standing::Standing;
use crate::error::Result;
use crate::families::Family;
use crate::halves;
use crate::matching::changes::ChangeKind;
use crate::matching::finding::Finding;
use crate::matching::message::Message;
use crate::matching::splice::Joined;
use crate::matching::verdict::Verdict;
use crate::offsets::CodePoints;
use crate::storage::index::Index;

/// How many stretches of the sender's own words get a notice.
const MOST_NOTICED: usize = 6;

impl Trace {
    /// The answer to each quotation: [`Self::quotations`], or this one where there is no other.
    pub fn each(&self) -> &[Self] {
        if self.quotations.is_empty() { std::slice::from_ref(self) } else { &self.quotations }
    }

    /// The notices that concern the whole message, where it has several quotations.
    #[doc(hidden)]
    pub fn shared_notices(&self) -> &[String] {
        self.notices.get(self.each()[0].notices.len()..).unwrap_or_default()
    }

    /// The match that is shown beside the paste: its source, or else a similar text.
    #[doc(hidden)]
    pub fn shown(&self) -> Option<&Match> {
        self.matches.first().filter(|_| matches!(self.verdict, Verdict::Found | Verdict::Similar))
    }

    /// Whether all that it quotes was found in the Quran, of which nobody asks if it is authentic.
    #[doc(hidden)]
    pub fn is_of_verses(&self) -> bool {
        let is_verse = |found: &Match| found.witness.role == Role::Verse;
        self.each().iter().all(|one| {
            let mut sources =
                one.shown().into_iter().chain(one.splices.iter().map(|it| &it.source));
            one.verdict == Verdict::Found && sources.all(is_verse)
        })
    }

    /// The first quotation for which the works searched are named, since none of them has it.
    pub(crate) fn first_missed(&self) -> Option<&Self> {
        self.each().iter().find(|one| !one.searched.titles.is_empty())
    }

    /// The `paste` up to this quotation's end, with spaces for what comes before it and its speaker.
    pub(crate) fn own_part(&self, paste: &str) -> String {
        let changes = self.matches.iter().take(1).flat_map(|first| &first.changes);
        let starts = changes.filter_map(|change| Some(change.paste?[0]));
        let start = starts.fold(self.span[0], usize::min);
        " ".repeat(start) + &slice(paste, [start, self.span[1]])
    }

    pub(crate) fn new(
        index: &Index,
        text: &str,
        bytes: Range<usize>,
        mut finding: Finding,
        family: Option<&Family>,
    ) -> Result<Self> {
        finding.misattribution.take_if(|wrong| family.is_some_and(|own| own.clears(index, wrong)));
        let has_source = family.is_some_and(|family| !family.is_only_in_critics_books(index));
        let summary = index.say(&summary::verdict(index, &finding, has_source));
        let notices = index.locale.say_each(&summary::notices(text, &finding));
        let searched = summary::searched(index, &finding);
        let (paste, language) = (CodePoints::new(text), finding.language());
        let pasted = Pasted { index, paste: &paste, language };
        let Finding { reading, verdict, reason, .. } = finding;
        let is_shown = matches!(verdict, Verdict::Found | Verdict::Similar);
        let as_match = |(at, found)| match at == 0 && is_shown {
            true => pasted.rendered(found, family),
            false => pasted.candidate(found),
        };
        let (standing, mut matches) = halves::both(
            || family.map(|family| Standing::of(index, family)).transpose(),
            || Vec::from_iter(finding.matches.into_iter().enumerate().map(as_match)),
        );
        if let Some((wrong, first)) = finding.misattribution.zip(matches.first_mut()) {
            let change = Change {
                kind: ChangeKind::Speaker,
                summary: index.say(&summary::misattribution(&wrong, Noun::Paste)),
                paste: Some(paste.span(wrong.lead_in)),
                arabic: None,
                machine_gloss: None,
                meanings: Vec::new(),
            };
            let graver = first.changes.partition_point(|other| other.kind < change.kind);
            first.changes.insert(graver, change);
        }
        let splice = |part: Joined| Splice {
            paste: paste.span(part.paste),
            source: pasted.rendered(part.source, None),
        };
        let trace = Self {
            verdict,
            reason,
            summary,
            brief: Vec::new(),
            language: reading.language.map(|language| language.code().to_owned()),
            matches,
            citations: finding.citations.iter().map(|c| CheckedCitation::new(index, c)).collect(),
            splices: finding.joined.into_iter().map(splice).collect(),
            family: family.map(|family| family.summary(index, language)).transpose()?,
            standing: standing?,
            notices,
            searched,
            explanation: None,
            span: paste.span(bytes),
            own_words: Vec::new(),
            quotations: Vec::new(),
        };
        Ok(Self { brief: brief::lines(index, &trace, family, text), ..trace })
    }

    /// The answer to a whole message, from those to `each` of its quotations.
    pub(crate) fn of_message(
        index: &Index,
        text: &str,
        message: &Message,
        mut each: Vec<Self>,
    ) -> Self {
        let mut whole = if each.len() == 1 { each.remove(0) } else { each[0].clone() };
        whole.citations.extend(each.iter().skip(1).flat_map(|other| other.citations.clone()));
        let paste = CodePoints::new(text);
        whole.own_words = message.own_words.iter().map(|own| paste.span(own.clone())).collect();
        let own = message.own_words.iter().take(MOST_NOTICED);
        let own = own.map(|own| msg!(own_words, words = ends(&text[own.clone()], 14)));
        let notices = own.chain(message.is_cut_short.then(|| msg!(more_quotations)));
        whole.notices.extend(notices.map(|notice| index.say(&notice)));
        Self { quotations: each, ..whole }
    }
}
