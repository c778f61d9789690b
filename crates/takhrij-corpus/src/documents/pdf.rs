//! PDF, through Poppler's `pdftotext`.

use std::io;

use rustc_hash::FxHashMap;
use takhrij_messages::{Locale, msg, say};

use super::lines::{self, Line};
use super::program::run;
use super::{Document, Format, LARGEST_DOCUMENT, Position, Result, refuse, too_large};

/// So many pages without text are looked at, to see whether they are blank.
const MOST_LOOKS: usize = 40;
/// A page with so many impossible words did not come out as it is printed.
const FEWEST_GARBLED: usize = 3;

pub(super) fn read(bytes: &[u8], locale: Locale) -> Result<Document> {
    let (output, complaint) = match run("pdftotext", &["-enc", "UTF-8", "-", "-"], bytes) {
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
            return refuse(msg!(pdf_reader_missing));
        }
        Err(cause) => {
            return refuse(msg!(reader_failed, program = "pdftotext", cause = cause.to_string()));
        }
        Ok((output, _)) if output.len() > LARGEST_DOCUMENT => return too_large("text"),
        Ok(done) => done,
    };
    let text = String::from_utf8_lossy(&output);
    let mut document = lines::numbered(Format::Pdf, &text, locale);
    document.warnings.extend(complaint.map(|complaint| say!(locale, pdf_complaint, complaint)));
    if text.contains(|c| matches!(c, '\u{621}'..='\u{64A}')) {
        document.warn(msg!(pdf_arabic));
    }
    let mut looks = 0..MOST_LOOKS;
    for (page, words) in (1_usize..).zip(text.split_terminator('\x0C')) {
        let letters = words.chars().filter(|c| c.is_alphabetic()).count();
        let lost =
            words.chars().filter(|c| matches!(c, '\u{FFFD}' | '\u{E000}'..='\u{F8FF}')).count();
        let blank = words.trim().is_empty() && looks.next().is_some() && is_blank(bytes, page);
        if letters <= lost && !blank {
            document.unread.push(say!(locale, pdf_page_unread, page, hidden = lost > 0));
        }
    }
    if !text.contains(char::is_alphabetic) {
        return refuse(msg!(pdf_without_text));
    }

    let mut lines = lines::repaired(&text, &mut document)?;
    let mut page = 1;
    let mut number = |line: &Line| {
        page += line.text.matches('\x0C').count();
        page
    };
    let pages: Vec<usize> = lines.iter().map(&mut number).collect();
    let mut faults: FxHashMap<usize, usize> = FxHashMap::default();
    for (line, &page) in lines.iter().zip(&pages) {
        let faults = faults.entry(page).or_default();
        let before = *faults;
        *faults += line.text.split_whitespace().filter(|word| is_garbled(word)).count();
        if before < FEWEST_GARBLED && *faults >= FEWEST_GARBLED {
            document.unread.push(say!(locale, pdf_page_garbled, page));
        }
    }
    lines::unwrap(&mut lines);
    drop_running_heads(&mut lines, &pages);
    let mut last = 0;
    for (line, &page) in lines.iter_mut().zip(&pages).filter(|(line, _)| !line.bare().is_empty()) {
        if line.opens.is_some() || page != last {
            line.opens = Some(Position::Page(page));
        }
        (line.text, last) = (line.text.replace('\x0C', " "), page);
    }
    lines::join(lines, &mut document);
    Ok(document)
}

/// Whether no one could have written the `word`: it starts with a vowel sign or a closed ta, as when
/// Arabic comes out of order, or is all accented letters and signs, as from a font with its own codes.
fn is_garbled(word: &str) -> bool {
    let mut letters = word.chars().filter(|c| c.is_alphabetic());
    let odd =
        word.chars().filter(|c| matches!(c, '\u{A1}'..='\u{FF}') && !"«»·".contains(*c)).count();
    let is_coded = odd >= 4 && odd > 2 * word.chars().filter(char::is_ascii_alphabetic).count();
    is_coded
        || letters.next().is_some_and(|c| matches!(c, '\u{64B}'..='\u{652}' | 'ة' | '\u{FE94}'))
}

/// Blanks what pages repeat at their top and foot, and lets a sentence run on over the page's end.
fn drop_running_heads(lines: &mut [Line], pages: &[usize]) {
    let written: Vec<usize> = (0..lines.len()).filter(|&at| !lines[at].bare().is_empty()).collect();
    let mut margins: FxHashMap<String, Vec<usize>> = FxHashMap::default();
    for page in written.chunk_by(|&a, &b| pages[a] == pages[b]) {
        let outer = page.iter().enumerate().filter(|(at, _)| *at < 2 || at + 2 >= page.len());
        for (_, &at) in outer {
            let words = lines[at].bare().replace(char::is_numeric, "");
            margins.entry(words).or_default().push(at);
        }
    }
    let count = pages.last().map_or(1, |last| last - 1);
    for (words, places) in margins {
        let repeated = places.len() >= count.div_ceil(3).max(2) && words.split(' ').count() <= 12;
        // A refrain in the text is not a head, and is seldom short and without punctuation.
        let is_head = repeated && !words.contains(['"', '“', '«', ':']);
        if is_head || !words.contains(char::is_alphabetic) {
            places.into_iter().for_each(|at| lines[at].blank_all());
        }
    }
    let written: Vec<usize> =
        written.into_iter().filter(|&at| !lines[at].bare().is_empty()).collect();
    for pair in written.windows(2).filter(|pair| pages[pair[0]] != pages[pair[1]]) {
        if !lines[pair[0]].bare().ends_with(['.', '!', '?', '؟', ':', '"', '”', '»', ')']) {
            lines[pair[0]..pair[1]].iter_mut().for_each(|line| line.runs_on = true);
        }
    }
}

fn is_blank(pdf: &[u8], page: usize) -> bool {
    let page = page.to_string();
    let arguments = ["-gray", "-scale-to", "100", "-f", &page, "-l", &page, "-"];
    run("pdftoppm", &arguments, pdf).is_ok_and(|(image, _)| {
        let pixels = image.splitn(4, |&byte| byte == b'\n').nth(3);
        pixels.is_some_and(|pixels| pixels.iter().all(|&grey| grey > 250))
    })
}
