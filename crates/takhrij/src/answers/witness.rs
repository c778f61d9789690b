//! A witness in words.

use itertools::Itertools;
use takhrij_corpus::catalog::{Kind, Tradition};
use takhrij_corpus::report::Role;
use takhrij_messages::{Message, msg};

use super::printable::printable;
use crate::matching::citation::place::same_number;
use crate::storage::witness::Witness;

impl Witness {
    /// What a reader should know of this text and its book before citing it, in sentences.
    pub fn cautions(&self) -> Vec<&str> {
        let cut = self.incomplete.then_some("This edition's text breaks off here.");
        cut.into_iter().chain(self.disputed.as_deref()).collect()
    }

    /// The author, with the year of his death: `al-Bukhari (d. 256 AH)`.
    pub fn byline(&self) -> String {
        let died =
            self.died.map(|year| format!(" ({})", msg!(died, about = self.died_about, year)));
        format!("{}{}", self.author, died.unwrap_or_default())
    }

    /// What sort of text this is and in what sort of book, in a plain phrase.
    pub fn about(&self) -> String {
        if self.kind == Kind::Quran {
            return msg!(about_verse).to_string();
        }
        let is_entry =
            self.is_in_critics_book() && !matches!(self.role, Role::Prose | Role::Editor);
        let role = if is_entry { Role::Entry } else { self.role };
        let by =
            if self.author.is_empty() { String::new() } else { format!(" · {}", self.byline()) };
        let text = format!("{}{by}", msg!(about[role], book = msg!(about_book[self.kind])));
        let school = msg!(tradition[self.tradition]).when(self.tradition != Tradition::Other);
        Message::list([text.into(), school]).to_string()
    }

    /// Which edition gives the text, the number and the pages, in a plain phrase.
    pub fn editions(&self) -> String {
        let parts = [
            ("text", Some(&self.edition)),
            ("number", self.number_edition.as_ref()),
            ("pages", self.page_edition.as_ref()),
        ];
        let parts = parts.into_iter().filter_map(|(what, edition)| Some((what, edition?)));
        let runs = parts.chunk_by(|&(_, edition)| edition);
        let mut lines = runs
            .into_iter()
            .map(|(edition, run)| format!("{} from {edition}", run.map(|part| part.0).join(", ")));
        lines.join("; ").replacen("text", "Text", 1)
    }

    /// Its place in the work, as `ch. 23, no. 1, pp. 250-252`. Empty where no edition gives one.
    pub fn place(&self) -> String {
        self.place_message().to_string()
    }

    /// Title and place, as `Sahih al-Bukhari, no. 13, vol. 1, p. 12`.
    pub fn short_citation(&self) -> String {
        one_line(&self.citation().to_string())
    }

    #[doc(hidden)]
    pub fn place_message(&self) -> Message {
        let mut parts = Vec::new();
        if let Some(number) = self.number.as_deref().map(one_line) {
            // A page names the place by itself.
            let section = self.section.as_deref().filter(|_| self.page.is_none());
            parts.push(section.map(one_line).into());
            parts.extend(self.chapter_number.map(|chapter| msg!(place_chapter, chapter)));
            parts.push(match (self.role, &self.series) {
                (Role::Verse, _) => number.into(),
                (_, Some(series)) => msg!(place_in_series[one_line(series)], number),
                _ => msg!(place_number, number),
            });
        }
        parts.extend(self.volume.map(|volume| msg!(place_volume, volume)));
        parts.extend(self.page.map(|page| match self.page_end {
            Some(end) if end != page => msg!(place_pages, page, end),
            _ => msg!(place_page, page),
        }));
        Message::list(parts)
    }

    /// [`Self::short_citation`], in no language yet.
    #[doc(hidden)]
    pub fn citation(&self) -> Message {
        // The pages may be those of an edition that counts otherwise.
        let paged = self.copies.iter().find(|copy| copy.page.is_some());
        let place = match paged.and_then(|copy| copy.number.as_deref()) {
            Some(there) if !same_number(there, self.number.as_deref().unwrap_or(there)) => {
                msg!(place_renumbered, place = self.place_message(), there = one_line(there))
            }
            _ => self.place_message(),
        };
        match self.role {
            Role::Verse => self.title_name().then(place),
            role => Message::list([
                self.title_name(),
                place,
                msg!(editors_words).when(role == Role::Editor),
            ]),
        }
    }

    pub(crate) fn title_name(&self) -> Message {
        Message::name(&one_line(&self.title), &self.distinct_title)
    }

    #[doc(hidden)]
    pub fn author_name(&self) -> Message {
        Message::name(&self.author, &self.author_arabic)
    }
}

/// The text on one line, without anything that a terminal obeys.
pub(super) fn one_line(text: &str) -> String {
    printable(text).split_whitespace().join(" ")
}
