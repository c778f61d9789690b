//! Glossing any Arabic text.

use takhrij_messages::Language;
use takhrij_text::phrases::Idiom;
use takhrij_text::token;

use super::library::Library;
use crate::answers::markup::View;
use crate::answers::meaning::Meaning;
use crate::error::Result;
use crate::rendering::gloss::{idiom, word_by_word};
use crate::storage::index::Index;

impl Library {
    /// A machine's gloss of the first 2,000 words of `arabic` in English, phrase by phrase. It is no
    /// translation. `None` where too little of the text is known.
    pub fn gloss(&self, arabic: &str) -> Result<Option<Meaning>> {
        self.gloss_in("", arabic)
    }

    /// As [`Self::gloss`], for a text from the `work` with this id. Critics have terms of their own.
    #[doc(hidden)]
    pub fn gloss_in(&self, work: &str, arabic: &str) -> Result<Option<Meaning>> {
        let idiom = self.works().iter().find(|own| own.id == work).map_or(Idiom::Reports, idiom);
        self.books.vouch(|| Ok(Meaning::gloss(&self.books, arabic, idiom)))
    }

    /// The view of a page whose Arabic this library glosses.
    #[doc(hidden)]
    pub fn view(&self, language: Language) -> View {
        if self.is_overwritten() {
            return View::page(language);
        }
        let index = Index::for_asker(&self.books, &self.books.stop, self.books.locale);
        View::glossed_by(index, language)
    }

    /// Each word's commonest English. The gloss is measured against it.
    #[doc(hidden)]
    pub fn gloss_word_by_word(&self, arabic: &str) -> Result<String> {
        self.books.vouch(|| {
            let words = token::words(arabic);
            let glosses = words.iter().filter_map(|it| word_by_word(&self.books, "en", &it.folded));
            Ok(Vec::from_iter(glosses).join(" "))
        })
    }
}
