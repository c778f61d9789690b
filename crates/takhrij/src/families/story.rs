//! What stands between a chain and a saying, and may show that the chain's last man is not its source.

use takhrij_text::companions::Companion;

use super::{Family, Member, Reader};
use crate::storage::index::{DocId, Index};

/// The last Companion whom a story names before it comes to the Prophet.
#[derive(Clone, Copy)]
pub(super) struct Informant {
    pub(super) who: &'static Companion,
    /// Whether "I heard" or the like follows his name. If not, he may only take part in the story.
    has_witnessed: bool,
}

impl Informant {
    pub(super) fn if_sure(self) -> Option<&'static Companion> {
        self.has_witnessed.then_some(self.who)
    }
}

impl Reader<'_> {
    /// The words between a witness's chain and the shared wording.
    fn between(&self, member: &Member) -> &[u32] {
        let doc = self.index.doc(member.doc);
        let has_inner_chain = member.lead.end > doc.chain as usize && member.has_own_chain();
        let chain = if has_inner_chain { member.lead.end } else { doc.chain as usize };
        let words =
            Some(chain..member.shared.start).filter(|_| chain > 0 && member.follows.is_none());
        words.and_then(|words| self.index.forms(&doc).get(words)).unwrap_or_default()
    }

    /// Whether a compiler quotes the words in a remark of his own, after the chain of another report.
    pub(super) fn is_cited_in_passing(&self, member: &Member) -> bool {
        self.between(member).iter().any(|form| self.cues.cites.contains(form))
    }

    pub(super) fn informant(&self, member: &Member) -> Option<Informant> {
        let story = self.between(member);
        let story =
            &story[..story.iter().take_while(|form| !self.cues.speaker.contains(form)).count()];
        let (who, end) = Companion::last_among(&Vec::from_iter(
            story.iter().map(|&form| self.index.arabic.spelling(form)),
        ))?;
        Some(Informant {
            who,
            has_witnessed: story[end..].iter().any(|form| self.cues.witnessed.contains(form)),
        })
    }
}

impl Family {
    /// The witnesses that have the words only in a compiler's remark, or in a report after the first.
    pub(crate) fn cited_in_passing(&self, index: &Index) -> Vec<DocId> {
        let reader = Reader::new(index);
        let is_cited = |member: &&Member| {
            member.is_after_report && !member.has_own_chain() || reader.is_cited_in_passing(member)
        };
        self.same().filter(is_cited).map(|member| member.doc).collect()
    }
}
