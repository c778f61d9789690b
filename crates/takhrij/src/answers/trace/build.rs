//! From a finding to the answer: bytes become code points, and outcomes become sentences.

use std::ops::Range;

use super::citation::CheckedCitation;
use super::summary::{self, Noun};
use super::{Change, Match, Splice, Trace, WordLink, gloss};
use crate::answers::family::FamilySummary;
use crate::answers::show::QuotedVerse;
use crate::matching::changes::{ChangeKind, Comparison, Edit};
use crate::matching::finding::Finding;
use crate::matching::paste::reading::Reading;
use crate::matching::splice::Joined;
use crate::offsets::CodePoints;
use crate::storage::index::Index;

impl Trace {
    pub(crate) fn new(
        index: &Index,
        text: &str,
        finding: Finding,
        family: Option<FamilySummary>,
    ) -> Self {
        let summary = index.say(&summary::verdict(index, &finding));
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
            notices,
            searched,
        }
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
