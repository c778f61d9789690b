//! The critics' entries that name a long saying by its first words alone.

use super::pattern::Pattern;
use super::{A_PART, Near, places};
use crate::families::{Reader, Relation};
use crate::matching::wording::Word;
use crate::storage::witness::is_critical;

/// An entry has this share of the opening words.
const CLOSE: f32 = 0.95;

impl Reader<'_> {
    pub(super) fn add_entries(&self, pattern: &Pattern, found: &mut Vec<Near>) {
        let index = self.index;
        let is_enough = |&end: &usize| pattern.weight_of(&(0..end)) >= A_PART;
        let Some(end) = (3..pattern.slots.len().saturating_sub(1)).find(is_enough) else { return };
        let opening = Pattern::new(self, &pattern.forms[..end]);
        let mut places = places::find(index, &opening, CLOSE * opening.weight);
        let is_known = |doc| {
            found.iter().any(|it| it.member.doc == doc && it.member.relation != Relation::Related)
        };
        places.retain(|&(doc, _)| is_critical(index.work(doc).kind) && !is_known(doc));
        for Near { mut member, fit } in self.worth(&opening, &places, CLOSE * opening.weight) {
            let forms = index.forms(&index.doc(member.doc));
            let rest = pattern.slots[end..].iter().zip(&forms[fit.span.end..]);
            let more =
                rest.take_while(|&(ours, &form)| ours.word.root == Word::new(index, form).root);
            let more = more.count();
            member.shared.end += more;
            member.share = pattern.weight_of(&(0..end + more)) / pattern.weight;
            (member.relation, member.has_both_ends) = (Relation::Partial, false);
            match found.iter_mut().find(|it| it.member.doc == member.doc) {
                // It has more of the saying, and is another all the same.
                Some(known) if known.fit.differs || known.member.share > member.share + 0.1 => {}
                Some(known) => known.member = member,
                None => found.push(Near { member, fit }),
            }
        }
    }
}
