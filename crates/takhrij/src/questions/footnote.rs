//! Writing the takhrij paragraph of a saying or a report.

use takhrij_messages::{Language, msg};

use super::library::Library;
use crate::answers::footnote::Footnote;
use crate::error::Result;
use crate::standing::Gathered;

impl Library {
    /// The paragraph that gives a saying's sources and judgments. `text` is as for
    /// [`Self::parallels`], and `language` is `en` or `ar`.
    pub fn footnote(&self, text: &str, language: &str) -> Result<Footnote> {
        self.books.vouch(|| {
            let index = &self.books;
            let unknown = || index.refusal(msg!(footnote_language_unknown));
            let language = Language::by_code(language).ok_or_else(unknown)?;
            match self.family(text)? {
                Ok(family) => Footnote::new(
                    index,
                    &family,
                    &Gathered::new(index, &family)?.with_sayings(index, &family.sayings(index))?,
                    language,
                ),
                Err(summary) => Ok(Footnote {
                    summary,
                    language: language.code().into(),
                    ..Footnote::default()
                }),
            }
        })
    }
}
