//! Setting the texts of a report's witnesses side by side.

use takhrij_messages::{msg, say};

use super::library::Library;
use crate::answers::collation::{Collation, collate};
use crate::error::Result;
use crate::families::texts::texts_at;

/// The table grows with the square of the witnesses.
const MOST_WITNESSES: usize = 500;

impl Library {
    /// [`Self::compare`] where `text` is a list of `ref`s, and else [`Self::compare_family`].
    pub fn compare_typed(&self, text: &str, most: usize) -> Result<Collation> {
        let words: Vec<&str> = text.split_whitespace().collect();
        let refs = words.iter().filter(|word| word.find('@').is_some_and(|at| at > 0)).count();
        match words.len() > 1 && 2 * refs >= words.len() {
            true => self.compare(&words),
            false => self.compare_family(text, most),
        }
    }

    /// Aligns the reports at two `ref`s or more. Their order makes no difference.
    pub fn compare(&self, refs: &[&str]) -> Result<Collation> {
        self.books.vouch(|| {
            let index = &self.books;
            if refs.len() > MOST_WITNESSES {
                return Err(index.refusal(msg!(too_many_refs, most = MOST_WITNESSES)));
            }
            let not_a_ref = || index.refusal(msg!(refs_or_text));
            let docs = refs.iter().map(|text| index.doc_named(text)?.ok_or_else(not_a_ref));
            let mut docs = docs.collect::<Result<Vec<_>>>()?;
            docs.sort_unstable();
            docs.dedup();
            if docs.len() < 2 {
                return Err(index.refusal(msg!(too_few_refs)));
            }
            collate(index, texts_at(index, &docs)?, 0)
        })
    }

    /// Aligns up to `most` witnesses of the report that a `ref` or a text stands for.
    pub fn compare_family(&self, text: &str, most: usize) -> Result<Collation> {
        self.books.vouch(|| {
            if !(2..=MOST_WITNESSES).contains(&most) {
                return Err(self.books.refusal(msg!(limit_out_of_range, most = MOST_WITNESSES)));
            }
            let nothing = |summary| Ok(Collation { summary, ..Collation::default() });
            let family = match self.family(text)? {
                Ok(family) => family,
                Err(summary) => return nothing(summary),
            };
            let mut texts = family.texts(&self.books);
            if texts.len() < 2 {
                return nothing(say!(self.books, nothing_to_compare));
            }
            let left = texts.len().saturating_sub(most);
            texts.truncate(most);
            collate(&self.books, texts, left)
        })
    }
}
