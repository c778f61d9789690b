//! From a finding to the answer: bytes become code points, and outcomes become sentences.

use std::ops::Range;

use takhrij_messages::msg;
use takhrij_text::clip::{ends, slice};

use super::citation::CheckedCitation;
use super::summary::{self, Noun};
use super::{Change, Match, Splice, Trace, WordLink, gloss};
use crate::answers::family::FamilySummary;
use crate::answers::show::QuotedVerse;
use crate::answers::standing::Standing;
use crate::matching::changes::{ChangeKind, Comparison, Edit};
use crate::matching::finding::Finding;
use crate::matching::message::Message;
use crate::matching::paste::reading::Reading;
use crate::matching::splice::Joined;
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
        finding: Finding,
        family: Option<FamilySummary>,
        standing: Option<Standing>,
    ) -> Self {
        let has_source = standing.as_ref().is_some_and(|own| !own.only_in_critics_books);
        let summary = index.say(&summary::verdict(index, &finding, has_source));
        let notices = index.locale.say_each(&summary::notices(text, &finding));
        let searched = summary::searched(index, &finding);
        let Finding { reading, verdict, reason, .. } = finding;
        let paste = CodePoints::new(text);
        let as_match = |found| Match::new(index, &reading, &paste, found);
        let mut matches: Vec<Match> = finding.matches.into_iter().map(as_match).collect();
        if let Some((wrong, first)) = finding.misattribution.zip(matches.first_mut()) {
            let change = Change {
                kind: ChangeKind::Speaker,
                summary: index.say(&summary::misattribution(&wrong, Noun::Paste)),
                paste: Some(paste.span(wrong.lead_in)),
                arabic: None,
                machine_gloss: None,
            };
            let graver = first.changes.partition_point(|other| other.kind < change.kind);
            first.changes.insert(graver, change);
        }
        let splice =
            |part: Joined| Splice { paste: paste.span(part.paste), source: as_match(part.source) };
        Self {
            verdict,
            reason,
            summary,
            language: reading.language.map(|language| language.code().to_owned()),
            matches,
            citations: finding.citations.iter().map(|c| CheckedCitation::new(index, c)).collect(),
            splices: finding.joined.into_iter().map(splice).collect(),
            family,
            standing,
            notices,
            searched,
            explanation: None,
            span: paste.span(bytes),
            own_words: Vec::new(),
            quotations: Vec::new(),
        }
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

impl Match {
    fn new(index: &Index, reading: &Reading, paste: &CodePoints, found: Comparison) -> Self {
        let arabic = CodePoints::new(&found.witness.arabic);
        let (ours, theirs) = (|bytes| paste.span(bytes), |bytes| arabic.span(bytes));
        let change = |edit: &Edit| Change {
            kind: edit.kind,
            summary: index.say(&summary::edit(edit, Noun::Paste)),
            paste: edit.paste.clone().map(ours),
            arabic: edit.arabic.clone().map(theirs),
            machine_gloss: Some(edit.words.arabic.clone())
                .filter(|_| edit.kind < ChangeKind::Slip)
                .and_then(|words| gloss::of(index, reading, found.passage.doc, words)),
        };
        let link =
            |link: (Range<usize>, _)| WordLink { paste: ours(link.0), arabic: theirs(link.1) };
        Self {
            score: found.score,
            same_as_first: found.same_as_first,
            is_translation: found.is_translation,
            unsupported: found.unsupported().into_iter().map(ours).collect(),
            omitted: found.omitted().into_iter().map(theirs).collect(),
            changes: found.edits.iter().map(change).collect(),
            matched: theirs(found.matched),
            links: found.links.into_iter().map(link).collect(),
            comment: found.comment.map(theirs),
            verses: QuotedVerse::all(&found.verses, &arabic),
            witness: found.witness,
        }
    }
}
