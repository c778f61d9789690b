//! Whether a report stands at the place cited.

use takhrij_corpus::report::Locator;

use crate::citation::{Citation, Numbering};
use crate::locate::{Cited, leading};

/// `None` where the edition has nothing to compare the citation's numbers with.
pub(super) fn fits(citation: &Citation, at: &Locator) -> Option<bool> {
    let cited = Cited::from(citation);
    let page = cited.page_fits(at);
    let number = match citation.numbering {
        Some(Numbering::VolumeBookNumber) => None,
        // Sites count within books in several ways, so only a fit means anything.
        Some(Numbering::BookNumber) => {
            [cited.in_book_fits(at), cited.number_fits(at)].contains(&Some(true)).then_some(true)
        }
        // Every chapter has a no. 1, so such a number says nothing without its chapter.
        _ if at.chapter_number.is_some() && cited.chapter.is_none() => None,
        _ => cited.number_fits(at),
    };
    let chapter = cited.chapter.zip(at.chapter_number).map(|(a, b)| a == b);
    let volume = cited.volume.zip(at.volume).map(|(a, b)| a == b);
    let coarse = chapter.or(volume).filter(|_| cited.page.is_none() && cited.number.is_none());
    page.max(number).or(coarse)
}

pub(super) fn is_given(citation: &Citation) -> bool {
    let Citation { volume, page, number, book, chapter, .. } = citation;
    number.is_some() || [volume, page, book, chapter].iter().any(|part| part.is_some())
}

/// Whether the cited number or page has the true one's digits in another order.
pub(super) fn digits_swapped(citation: &Citation, at: &Locator) -> bool {
    let digits = |number: u32| {
        let mut digits = number.to_string().into_bytes();
        digits.sort_unstable();
        digits
    };
    let value = |number: &Option<String>| Some(leading(number.as_deref()?)?.0);
    let pairs = [value(&citation.number).zip(value(&at.number)), citation.page.zip(at.page)];
    pairs.into_iter().flatten().any(|(cited, held)| cited != held && digits(cited) == digits(held))
}
