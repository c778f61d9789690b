//! Whether a place in an edition answers to a cited one.

use takhrij_corpus::report::Locator;
use takhrij_text::citation::Series;

use super::{Citation, Numbering};

/// The numbers of a citation. Whatever the writer left out is `None`.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(crate) struct Cited {
    pub(crate) volume: Option<u32>,
    pub(crate) page: Option<u32>,
    /// The last page of a range.
    pub(crate) page_end: Option<u32>,
    /// In ASCII: `13`, `1821a`, `7222,7223`; `2:285` or `2:285-286` for verses.
    pub(crate) number: Option<String>,
    /// `sermon`, `letter` or `saying`.
    pub(crate) series: Option<String>,
    pub(crate) chapter: Option<u32>,
    /// Book, then position in it.
    pub(crate) in_book: Option<(u32, u32)>,
    pub(crate) numbering: Option<Numbering>,
}

/// How well a report's place answers to a cited one, worst first.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Agreement {
    /// No edition has anything to compare the citation's numbers with.
    Unknown,
    None,
    /// The number is right, and the page is not.
    NumberAlone,
    /// The page is right, and the number is not.
    PageAlone,
    /// All is right that can be compared.
    Whole,
}

impl From<&Citation> for Cited {
    fn from(citation: &Citation) -> Self {
        let series = |series| match series {
            Series::Sermon => "sermon",
            Series::Letter => "letter",
            _ => "saying",
        };
        Self {
            volume: citation.volume,
            page: citation.page,
            page_end: citation.page_end,
            number: citation.number.clone(),
            series: citation.series.map(series).map(str::to_owned),
            chapter: citation.chapter,
            in_book: citation.book.zip(citation.number_in_book),
            numbering: citation.numbering,
        }
    }
}

impl Cited {
    /// The one rule from a citation to a place, given the locators of a report's `copies`. The page
    /// and the number may each be right in another edition.
    pub(crate) fn agreement<'a>(
        &self,
        copies: impl IntoIterator<Item = &'a Locator, IntoIter: Clone>,
    ) -> Agreement {
        let copies = copies.into_iter();
        let best = |test: &dyn Fn(&Locator) -> Option<bool>| copies.clone().map(test).max()?;
        let number = |at: &Locator| match self.numbering {
            Some(Numbering::VolumeBookNumber) => None,
            // Sites count within books in several ways, so only a fit means anything.
            Some(Numbering::BookNumber) => {
                Some(true).filter(|_| self.is_in_book(at) || self.number_fits(at) == Some(true))
            }
            _ => self.number_fits(at),
        };
        let division = |at: &Locator| {
            let cited = self.chapter.zip(at.chapter_number).or(self.volume.zip(at.volume));
            cited.filter(|_| self.page.is_none() && self.number.is_none()).map(|(a, b)| a == b)
        };
        match (best(&|at| self.page_fits(at)), best(&number).or(best(&division))) {
            (None, None) => Agreement::Unknown,
            (Some(true), Some(false)) => Agreement::PageAlone,
            (Some(false), Some(true)) => Agreement::NumberAlone,
            (Some(true), _) | (_, Some(true)) => Agreement::Whole,
            _ => Agreement::None,
        }
    }

    /// Whether it tells one place of this edition from another. Every chapter may have a no. 1.
    pub(crate) fn is_definite_in(&self, at: &Locator) -> bool {
        let restarts = at.chapter_number.is_some() && self.number.is_some();
        !restarts
            || self.chapter.is_some()
            || self.in_book.is_some()
            || self.page_fits(at).is_some()
    }

    /// An edition of one volume answers to "vol. 1", and any volume to a page cited without one.
    fn page_fits(&self, at: &Locator) -> Option<bool> {
        let (cited, first) = (self.page?, at.page?);
        let cited_end = self.page_end.unwrap_or(cited).max(cited);
        let overlaps = cited <= at.page_end.unwrap_or(first) && first <= cited_end;
        Some(overlaps && self.volume.is_none_or(|volume| volume == at.volume.unwrap_or(1)))
    }

    /// Series and chapter count where both sides give them. The volume counts only where numbers
    /// restart by chapter: a number that runs through the work is the same in any binding.
    pub(crate) fn number_fits(&self, at: &Locator) -> Option<bool> {
        let same = same_number(self.number.as_deref()?, at.number.as_deref()?);
        if self.series.is_some() && at.series.is_none() {
            return None;
        }
        Some(
            same && agree(self.series.as_ref(), at.series.as_ref())
                && agree(self.chapter, at.chapter_number)
                && (at.chapter_number.is_none() || agree(self.volume, at.volume)),
        )
    }

    pub(crate) fn is_in_book(&self, at: &Locator) -> bool {
        self.in_book.is_some() && self.in_book == at.in_book
    }
}

fn agree<T: PartialEq>(cited: Option<T>, held: Option<T>) -> bool {
    cited.zip(held).is_none_or(|(cited, held)| cited == held)
}

/// Whether two numbers share an entry. `1821` answers to `1821a` and back, but `1821b` does not.
pub(crate) fn same_number(cited: &str, held: &str) -> bool {
    entries(cited).any(|a| {
        entries(held).any(|b| {
            a.sura == b.sura
                && a.first <= b.last
                && b.first <= a.last
                && (a.suffix.is_empty()
                    || b.suffix.is_empty()
                    || a.suffix.eq_ignore_ascii_case(b.suffix))
        })
    })
}

/// The highest entry of a number such as `7222,7223`.
pub(crate) fn highest(number: &str) -> Option<u32> {
    entries(number).map(|entry| entry.last).max()
}

struct Entry<'a> {
    sura: Option<u32>,
    first: u32,
    last: u32,
    suffix: &'a str,
}

fn entries(number: &str) -> impl Iterator<Item = Entry<'_>> {
    let mut before = None;
    number.split(',').filter_map(move |entry| {
        let (sura, entry) = match entry.split_once(':') {
            Some((sura, verse)) => (Some(leading(sura)?.0), verse),
            None => (None, entry),
        };
        // In `2111a,b` the second entry has the first one's digits.
        let (first, rest) = leading(entry).or(before.map(|first| (first, entry.trim())))?;
        before = Some(first);
        Some(match rest.strip_prefix('-').and_then(leading) {
            Some((last, _)) => Entry { sura, first, last: last.max(first), suffix: "" },
            None => Entry { sura, first, last: first, suffix: rest },
        })
    })
}

/// The number that `text` starts with, and the rest.
pub(crate) fn leading(text: &str) -> Option<(u32, &str)> {
    let text = text.trim();
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    Some((digits.parse().ok()?, rest.trim_start()))
}

pub(crate) fn is_given(citation: &Citation) -> bool {
    let Citation { volume, page, number, book, chapter, .. } = citation;
    number.is_some() || [volume, page, book, chapter].iter().any(|part| part.is_some())
}

/// Whether the cited number or page has the true one's digits in another order.
pub(crate) fn digits_swapped(citation: &Citation, at: &Locator) -> bool {
    let digits = |number: u32| {
        let mut digits = number.to_string().into_bytes();
        digits.sort_unstable();
        digits
    };
    let value = |number: &Option<String>| Some(leading(number.as_deref()?)?.0);
    let pairs = [value(&citation.number).zip(value(&at.number)), citation.page.zip(at.page)];
    pairs.into_iter().flatten().any(|(cited, held)| cited != held && digits(cited) == digits(held))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_meet_across_merged_entries_suffixes_and_ranges() {
        for (cited, held, same) in [
            ("23", "22,23", true),
            ("18", "18a", true),
            ("18a", "18", true),
            ("18b", "18a", false),
            ("18b", "18a,b", true),
            ("18c", "18a,b", false),
            ("1", "18", false),
            ("2:5-7", "2:6", true),
            ("2:6", "3:6", false),
            ("2", "2:2", false),
            ("", "", false),
        ] {
            assert_eq!(same_number(cited, held), same, "{cited} against {held}");
        }
    }

    #[test]
    fn an_edition_of_one_volume_is_volume_one() {
        let mut at = Locator::default();
        let cited = |volume, page| Cited { volume, page: Some(page), ..Cited::default() };
        assert_eq!(cited(None, 5).page_fits(&at), None);
        (at.page, at.page_end) = (Some(4), Some(6));
        assert_eq!(cited(Some(1), 5).page_fits(&at), Some(true));
        assert_eq!(cited(Some(2), 5).page_fits(&at), Some(false));
        assert_eq!(cited(None, 7).page_fits(&at), Some(false));
    }

    #[test]
    fn a_right_page_does_not_make_up_for_a_wrong_number() {
        let (mut paged, mut numbered) = (Locator::default(), Locator::default());
        (paged.page, numbered.number) = (Some(4), Some("7".into()));
        let cited = |page, number: &str| Cited {
            page: Some(page),
            number: Some(number.into()),
            ..Cited::default()
        };
        assert_eq!(cited(4, "7").agreement([&paged, &numbered]), Agreement::Whole);
        assert_eq!(cited(4, "8").agreement([&paged, &numbered]), Agreement::PageAlone);
        assert_eq!(cited(5, "7").agreement([&paged, &numbered]), Agreement::NumberAlone);
        assert_eq!(cited(5, "8").agreement([&paged, &numbered]), Agreement::None);
        assert_eq!(cited(4, "8").agreement([&paged]), Agreement::Whole);
        assert_eq!(cited(4, "7").agreement([&Locator::default()]), Agreement::Unknown);
    }

    #[test]
    fn chapter_and_series_tell_equal_numbers_apart() {
        let mut at = Locator::default();
        (at.number, at.chapter_number, at.series) =
            (Some("3".into()), Some(2), Some("letter".into()));
        let three = || Cited { number: Some("3".into()), ..Cited::default() };
        assert_eq!(three().number_fits(&at), Some(true));
        assert_eq!(Cited { chapter: Some(1), ..three() }.number_fits(&at), Some(false));
        assert_eq!(
            Cited { series: Some("sermon".into()), ..three() }.number_fits(&at),
            Some(false)
        );
    }
}
