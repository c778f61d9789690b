//! PDF, through the `pdftotext` of Poppler or Xpdf.

mod layout;
mod notes;
mod order;

use std::io::{self, Write};

use rustc_hash::FxHashMap;
use takhrij_messages::{Locale, msg, say};

use super::lines::{self, Line};
use super::program::run;
use super::{Document, Format, LARGEST_DOCUMENT, Limit, Result, refuse, too_large};

/// So many pages without text are looked at, to see whether they are blank.
const MOST_LOOKS: usize = 40;
/// A page with so many impossible words did not come out as it is printed.
const FEWEST_GARBLED: usize = 3;

pub(super) fn read(bytes: &[u8], locale: Locale) -> Result<Document> {
    let (output, complaint) = match pdftotext(bytes) {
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
    Limit::Lines.check(&text).and_then(|()| Limit::Words.check(&text))?;
    let text = text.split('\x0C').map(order::as_read).collect::<Vec<_>>().join("\x0C");
    let mut document = Document::empty(Format::Pdf, locale);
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

    let lines = lines::repaired(&(text + "\n"), &mut document)?;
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
    layout::write(lines, &pages, &mut document);
    Ok(document)
}

fn pdftotext(pdf: &[u8]) -> io::Result<(Vec<u8>, Option<String>)> {
    let read =
        |file: &str, input| run("pdftotext", &["-enc", "UTF-8", "-eol", "unix", file, "-"], input);
    match read("-", pdf) {
        // Xpdf's, which comes with Git for Windows, reads only files.
        Err(cause) if cause.to_string().contains("Couldn't open file '-'") => {
            let mut file = tempfile::NamedTempFile::new()?;
            file.write_all(pdf)?;
            read(&file.into_temp_path().to_string_lossy(), b"")
        }
        done => done,
    }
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

fn is_blank(pdf: &[u8], page: usize) -> bool {
    let page = page.to_string();
    let arguments = ["-gray", "-scale-to", "100", "-f", &page, "-l", &page, "-"];
    run("pdftoppm", &arguments, pdf).is_ok_and(|(image, _)| {
        let pixels = image.splitn(4, |&byte| byte == b'\n').nth(3);
        pixels.is_some_and(|pixels| pixels.iter().all(|&grey| grey > 250))
    })
}
