//! Screenshots and photographs of text, through `tesseract`.

use std::io;

use takhrij_messages::{Locale, msg};

use super::program::run;
use super::{Document, Format, Result, lines, refuse};

/// Twice a phone's photograph.
const MOST_PIXELS: usize = 100_000_000;
const LANGUAGES: [&str; 2] = ["ara", "eng"];

pub(super) fn is_picture(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG\r\n") || bytes.starts_with(b"\xFF\xD8\xFF")
}

pub(super) fn read(bytes: &[u8], locale: Locale) -> Result<Document> {
    match imagesize::blob_size(bytes) {
        Err(_) => return refuse(msg!(picture_damaged)),
        Ok(size) if size.width.saturating_mul(size.height) > MOST_PIXELS => {
            return refuse(msg!(picture_too_large, millions = MOST_PIXELS / 1_000_000));
        }
        Ok(_) => {}
    }
    let tesseract = |arguments: &[&str], input: &[u8]| match run("tesseract", arguments, input) {
        Ok((output, _)) => Ok(String::from_utf8_lossy(&output).into_owned()),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
            refuse(msg!(picture_reader_missing))
        }
        Err(cause) => refuse(msg!(reader_failed, program = "tesseract", cause = cause.to_string())),
    };
    let installed = tesseract(&["--list-langs"], b"")?;
    let (held, lacking): (Vec<&str>, Vec<&str>) =
        LANGUAGES.into_iter().partition(|code| installed.lines().any(|line| line.trim() == *code));
    if held.is_empty() {
        return refuse(msg!(picture_languages_missing));
    }
    let text = tesseract(&["stdin", "stdout", "--psm", "6", "-l", &held.join("+")], bytes)?;
    if !text.contains(char::is_alphabetic) {
        return refuse(msg!(picture_without_text));
    }
    let mut document = lines::read(text.trim(), locale)?;
    document.format = Format::Image;
    document.warn(msg!(picture_read));
    lacking.into_iter().for_each(|code| document.warn(msg!(picture_language_missing[code])));
    Ok(document)
}
