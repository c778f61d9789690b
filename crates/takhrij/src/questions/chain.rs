//! Reading one report's chain.

use itertools::Itertools;
use takhrij_corpus::catalog::Catalog;
use takhrij_messages::Locale;
use takhrij_text::chain;

use super::library::Library;
use crate::answers::card;
use crate::answers::chain::{Isnad, answer};
use crate::error::Result;
use crate::people::identify::identify;
use crate::people::latin::Latin;
use crate::people::routes::{routes, routes_of};
use crate::storage::index::DocId;
use crate::storage::witness::Witness;

/// Reads the chain that `text` opens with. [`Library::chain`] also takes a `ref`, and knows more
/// names in Latin letters.
pub fn chain(text: &str) -> Isnad {
    let parsed = chain::parse(text);
    answer(text, &parsed, routes(text, &parsed), &Latin::new(None), Locale::default())
}

impl Library {
    /// Reads the chain of a text, a `ref` or a citation. For the last two, what the chain leaves to the report
    /// before it is taken from there. Names are looked up in the register of narrators.
    pub fn chain(&self, text: &str) -> Result<Isnad> {
        self.books.vouch(|| {
            let latin = Latin::new(Some(&self.books));
            let Some(doc) = self.books.doc_named(text)?.or_else(|| self.doc_cited(text)) else {
                let parsed = chain::parse(text);
                let mut found =
                    answer(text, &parsed, routes(text, &parsed), &latin, self.books.locale);
                identify(&self.books, None, &mut found.chains, card::person)?;
                return Ok(found);
            };
            let report = Witness::read(&self.books, doc)?;
            let parsed = chain::parse(&report.arabic);
            let mut found = answer(
                &report.arabic,
                &parsed,
                routes_of(&self.books, doc)?,
                &latin,
                self.books.locale,
            );
            identify(&self.books, Some(self.books.work(doc)), &mut found.chains, card::person)?;
            Ok(Isnad { report: Some(report), ..found })
        })
    }

    /// The one report that `text` cites, if it is a citation and nothing else.
    fn doc_cited(&self, text: &str) -> Option<DocId> {
        let cited = self.books.cite(text).into_iter().exactly_one().ok();
        cited.filter(|own| own.text == text.trim())?;
        let report =
            self.show(text, Catalog::builtin()).ok()?.reports.into_iter().exactly_one().ok()?;
        self.books.resolve(&report.witness.reference)
    }
}
