//! A witness in words.

use takhrij_corpus::catalog::{Kind, Tradition};
use takhrij_corpus::report::Role;

use crate::storage::witness::Witness;

impl Witness {
    /// What a reader should know of this text and its book before citing it, in sentences.
    pub fn cautions(&self) -> Vec<&str> {
        let cut = self.incomplete.then_some("This edition's text breaks off here.");
        cut.into_iter().chain(self.disputed.as_deref()).collect()
    }

    /// The author, with the year of his death: `al-Bukhari (d. 256 AH)`.
    pub fn byline(&self) -> String {
        let about = if self.died_about { "about " } else { "" };
        let died = self.died.map(|year| format!(" (d. {about}{year} AH)"));
        format!("{}{}", self.author, died.unwrap_or_default())
    }

    /// What sort of text this is and in what sort of book, in a plain phrase.
    pub fn about(&self) -> String {
        let book = match self.kind {
            Kind::Quran => return "A verse of the Quran".to_owned(),
            Kind::Tafsir => "a commentary on the Quran",
            Kind::History => "a history",
            Kind::Rijal => "a dictionary of narrators",
            Kind::Fabrications => {
                "a critic's book on reports that he rejects, which also quotes others"
            }
            Kind::Popular => "a critic's book that weighs well-known sayings",
            _ => "a hadith collection",
        };
        let text = match self.role {
            Role::Prose => "A passage",
            Role::Entry => "An entry",
            Role::Editor => "The editor's words",
            _ if self.is_in_critics_book() => "An entry",
            _ => "A report",
        };
        let school = match self.tradition {
            Tradition::Ibadi => ", Ibadi",
            Tradition::Imami => ", Twelver Shia",
            Tradition::Sunni => ", Sunni",
            Tradition::Zaydi => ", Zaydi",
            _ => "",
        };
        let by =
            if self.author.is_empty() { String::new() } else { format!(" · {}", self.byline()) };
        format!("{text} in {book}{by}{school}")
    }

    /// Which edition gives the text, the number and the pages, in a plain phrase.
    pub fn editions(&self) -> String {
        let parts = [
            ("text", Some(&self.edition)),
            ("number", self.number_edition.as_ref()),
            ("pages", self.page_edition.as_ref()),
        ];
        let parts: Vec<(&str, &String)> =
            parts.into_iter().filter_map(|(what, edition)| Some((what, edition?))).collect();
        let from = |parts: &[(&str, &String)]| {
            let what: Vec<&str> = parts.iter().map(|part| part.0).collect();
            format!("{} from {}", what.join(", "), parts[0].1)
        };
        let line = parts.chunk_by(|a, b| a.1 == b.1).map(from).collect::<Vec<_>>().join("; ");
        line.replacen("text", "Text", 1)
    }

    /// Its place in the work, as `ch. 23, no. 1, pp. 250-252`. Empty where no edition gives one.
    pub fn place(&self) -> String {
        let mut parts = Vec::new();
        if let Some(number) = &self.number {
            // A page names the place by itself.
            parts.extend(self.section.clone().filter(|_| self.page.is_none()));
            parts.extend(self.chapter_number.map(|chapter| format!("ch. {chapter}")));
            parts.push(match (self.role, &self.series) {
                (Role::Verse, _) => number.clone(),
                (_, Some(series)) => format!("{series} {number}"),
                _ => format!("no. {number}"),
            });
        }
        parts.extend(self.volume.map(|volume| format!("vol. {volume}")));
        parts.extend(self.page.map(|page| match self.page_end {
            Some(end) if end != page => format!("pp. {page}-{end}"),
            _ => format!("p. {page}"),
        }));
        parts.join(", ")
    }
}
