//! Which words of each witness to set side by side.

use takhrij_corpus::report::Role;
use takhrij_messages::msg;

use super::{Family, Member, Reader};
use crate::error::Result;
use crate::matching::passage::Passage;
use crate::matching::wording::Seed;
use crate::storage::index::{DocId, Index};
use crate::storage::witness::is_critical;

/// A report in a longer passage is located by this many of the others.
const GUIDES: usize = 4;

impl Family {
    /// The anchor, then a witness from each work, in their order of precedence, and so on.
    pub(crate) fn texts(&self, index: &Index) -> Vec<Passage> {
        let mut members: Vec<&Member> = self.same().filter(|m| m.follows.is_none()).collect();
        members.sort_by(|a, b| b.closeness.total_cmp(&a.closeness));
        members.sort_by_key(|member| member.doc != self.anchor);
        let earliest =
            self.earliest(index, |member| self.may_share_first_narrator(member)).map(|m| m.doc);
        let mut taken = vec![0; index.works.len()];
        let mut ranked = Vec::new();
        for member in members {
            let (doc, turn) = (member.doc, &mut taken[index.held_edition(member.doc).work]);
            ranked.push((
                (doc != self.anchor, Some(doc) != earliest, *turn, index.precedence(doc)),
                member,
            ));
            *turn += 1;
        }
        ranked.sort_by_key(|(rank, _)| *rank);
        let reader = Reader::new(index);
        let text = |member: &Member| {
            if self.is_of_saying() && member.text.len() > 2 * member.shared.len() + 6 {
                return member.passage();
            }
            // Without a chain to open it, a quotation cannot be told from the prose around it.
            let bounded = member.lead.end == member.text.start && !member.narrators.is_empty();
            let slight = member.text.len() <= member.shared.len() + 6;
            let start = if slight || bounded { member.text.start } else { member.shared.start };
            // An author who quotes a report within his own words may go on after it without a mark.
            let is_entry =
                index.doc(member.doc).chain > 0 && !is_critical(index.work(member.doc).kind);
            let ends = slight || (bounded && is_entry);
            reader.without_he_said(
                member.doc,
                start..if ends { member.text.end } else { member.shared.end },
            )
        };
        ranked.into_iter().map(|(_, member)| text(member)).collect()
    }
}

/// The text of each doc: the report in it that is most like the others, or else its first.
pub(crate) fn texts_at(index: &Index, docs: &[DocId]) -> Result<Vec<Passage>> {
    let reader = Reader::new(index);
    let mut passages = Vec::new();
    for &id in docs {
        if reader.antecedent(id) != id {
            let (entry, report) = (index.reference(id), index.reference(reader.antecedent(id)));
            return Err(index.refusal(msg!(entry_without_text, entry, report)));
        }
        let doc = index.doc(id);
        let passage = reader.passage(index.forms(&doc), doc.chain as usize);
        let whole = reader.whole_text(&passage);
        passages.push((id, Seed::new(passage.words[whole.clone()].to_vec()), whole, passage));
    }
    let mut texts = Vec::new();
    for (id, _, whole, passage) in &passages {
        index.stop.check()?;
        let others = passages.iter().filter(|other| other.0 != *id).take(GUIDES);
        let overlaps = others.map(|other| other.1.overlap(&passage.words));
        let best =
            overlaps.filter(|o| o.phrased >= 10.0).max_by(|a, b| a.shared.total_cmp(&b.shared));
        let is_report =
            index.report(*id)?.role == Role::Report && !is_critical(index.work(*id).kind);
        texts.push(match best {
            Some(overlap) if is_report => {
                reader.without_he_said(*id, reader.text_around(passage, &overlap.span))
            }
            Some(overlap) => reader.without_he_said(*id, overlap.span),
            None => reader.without_he_said(*id, whole.clone()),
        });
    }
    Ok(texts)
}

impl Reader<'_> {
    /// Editions differ on whether "he said" ends the chain or opens the text, so it is left out.
    fn without_he_said(&self, doc: DocId, words: std::ops::Range<usize>) -> Passage {
        let mut passage = Passage { doc, words };
        let forms = passage.forms(self.index).iter();
        passage.words.start += forms.take_while(|form| self.cues.says.contains(form)).count();
        passage
    }
}
