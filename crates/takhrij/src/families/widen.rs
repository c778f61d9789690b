//! Reaching the distant versions of a report by way of the nearer ones.

use rustc_hash::FxHashSet;

use super::gather::one_for_each_witness;
use super::route::chain_overlap;
use super::{Family, Member, Reader, Relation};
use crate::matching::wording::{Seed, Word, weight};
use crate::storage::index::Index;

/// How many other wordings are searched for.
const STEPS: usize = 5;
const CANDIDATES: usize = 400;

impl Family {
    /// Adds, as related reports, the witnesses of the same narrator's most different wordings.
    pub(crate) fn widened(mut self, index: &Index) -> Self {
        if self.is_of_saying() {
            return self;
        }
        let reader = Reader::new(index);
        let kin = |member: &&Member| member.same_first_narrator && member.follows.is_none();
        let wording = |member: &Member| -> (Vec<Word>, f32) {
            let doc = index.doc(member.doc);
            let passage = reader.passage(index.forms(&doc), doc.chain as usize);
            let trust = if member.relation == Relation::Related { 0.5 } else { 1.0 };
            (passage.words[member.text.clone()].to_vec(), trust * member.share)
        };
        let mut wordings: Vec<_> = self.members.iter().filter(kin).map(wording).collect();
        let mut seen: FxHashSet<u32> = self.wording.iter().map(|word| word.stem).collect();
        let mut rings: FxHashSet<_> =
            self.members.iter().map(|m| index.first_copy(m.doc)).collect();
        let (seed, mut found) = (Seed::new(self.wording.clone()), Vec::new());
        for _ in 0..STEPS {
            // A wording is worth a search if it is surely the report, and says it in other words.
            let promise = |(words, trust): &(Vec<Word>, f32)| {
                let new = words.iter().filter(|word| !seen.contains(&word.stem));
                trust * new.map(|word| word.weight).sum::<f32>() / (weight(words) + 10.0)
            };
            let best = (0..wordings.len()).map(|at| (promise(&wordings[at]), at));
            let Some((_, at)) =
                best.filter(|best| best.0 > 0.05).max_by(|a, b| a.0.total_cmp(&b.0))
            else {
                break;
            };
            let (words, _) = wordings.swap_remove(at);
            seen.extend(words.iter().map(|word| word.stem));
            for mut member in reader.gather(&words, &self.narrators, CANDIDATES) {
                let chains = chain_overlap(&self.narrators, &member.narrators);
                let least = if chains.shared > 1 { 0.05 } else { 0.1 };
                let near = member.relation != Relation::Related || member.closeness >= least;
                let is_kin = chains.same_first_narrator;
                if near
                    && is_kin
                    && member.follows.is_none()
                    && rings.insert(index.first_copy(member.doc))
                {
                    let forms = &index.forms(&index.doc(member.doc))[member.text.clone()];
                    member.share =
                        seed.overlap(&reader.words(forms)).shared / weight(&seed.words).max(1.0);
                    (member.relation, member.closeness) = (Relation::Related, 0.0);
                    found.push(member);
                }
            }
        }
        self.members.extend(one_for_each_witness(index, found));
        self.sorted(index)
    }
}
