//! Screenshots and photographs of text, through `tesseract`.

use std::io;

use super::program::run;
use super::{Document, Format, Result, lines, refuse};

/// Twice a phone's photograph.
const MOST_PIXELS: usize = 100_000_000;
const LANGUAGES: [&str; 2] = ["ara", "eng"];

pub(super) fn is_picture(bytes: &[u8]) -> bool {
    bytes.starts_with(b"\x89PNG\r\n") || bytes.starts_with(b"\xFF\xD8\xFF")
}

pub(super) fn read(bytes: &[u8]) -> Result<Document> {
    match imagesize::blob_size(bytes) {
        Err(_) => return refuse("it is a damaged picture"),
        Ok(size) if size.width.saturating_mul(size.height) > MOST_PIXELS => {
            return refuse(format!(
                "it has more than {} million pixels; crop it",
                MOST_PIXELS / 1_000_000
            ));
        }
        Ok(_) => {}
    }
    let tesseract = |arguments: &[&str], input: &[u8]| match run("tesseract", arguments, input) {
        Ok((output, _)) => Ok(String::from_utf8_lossy(&output).into_owned()),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => refuse(
            "it is a picture, and reading one needs `tesseract` with Arabic (tesseract-ocr-ara); \
             install that, or type the text",
        ),
        Err(cause) => refuse(format!("`tesseract` failed: {cause}")),
    };
    let installed = tesseract(&["--list-langs"], b"")?;
    let (held, lacking): (Vec<&str>, Vec<&str>) =
        LANGUAGES.into_iter().partition(|code| installed.lines().any(|line| line.trim() == *code));
    if held.is_empty() {
        return refuse("`tesseract` has neither Arabic nor English; install tesseract-ocr-ara");
    }
    let text = tesseract(&["stdin", "stdout", "--psm", "6", "-l", &held.join("+")], bytes)?;
    if !text.contains(char::is_alphabetic) {
        return refuse("no text could be read in the picture");
    }
    let mut document = lines::read(text.trim())?;
    document.format = Format::Image;
    document.warnings.push("the text was read from a picture, and may have wrong letters".into());
    let install = |code| format!("`tesseract` lacks a language; install tesseract-ocr-{code}");
    document.warnings.extend(lacking.into_iter().map(install));
    Ok(document)
}
