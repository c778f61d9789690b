//! Screenshots and photographs of text, through `tesseract`.

mod lines;

use std::borrow::Cow;
use std::io::{self, Cursor};

use image::metadata::Orientation;
use image::{DynamicImage, ImageDecoder, ImageFormat, ImageReader, ImageResult};
use takhrij_messages::{Locale, Message, msg, say};

use super::program::run;
use super::{Document, Format, Result, refuse};

/// Twice a phone's photograph.
const MOST_PIXELS: u64 = 100_000_000;
const MOST_DOUBTS: usize = 20;
const LANGUAGES: [&str; 2] = ["ara", "eng"];

pub(super) fn is_picture(bytes: &[u8]) -> bool {
    matches!(
        image::guess_format(bytes),
        Ok(ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP)
    ) || bytes.starts_with(b"\x89PNG\r\n")
}

/// The picture as it is meant to be seen, in a format that every Tesseract reads. `None` if it is
/// too large. A camera stores a photograph as its sensor lay, and notes how to turn it.
fn upright(bytes: &[u8]) -> ImageResult<Option<Cow<'_, [u8]>>> {
    let reader = ImageReader::new(Cursor::new(bytes)).with_guessed_format()?;
    let is_webp = reader.format() == Some(ImageFormat::WebP);
    let mut decoder = reader.into_decoder()?;
    let ((width, height), orientation) = (decoder.dimensions(), decoder.orientation()?);
    if u64::from(width) * u64::from(height) > MOST_PIXELS {
        return Ok(None);
    } else if orientation == Orientation::NoTransforms && !is_webp {
        return Ok(Some(bytes.into()));
    }
    let (mut picture, mut png) = (DynamicImage::from_decoder(decoder)?, Vec::new());
    picture.apply_orientation(orientation);
    picture.write_to(Cursor::new(&mut png), ImageFormat::Png)?;
    Ok(Some(png.into()))
}

pub(super) fn read(bytes: &[u8], locale: Locale) -> Result<Document> {
    let picture = match upright(bytes) {
        Err(_) => return refuse(msg!(picture_damaged)),
        Ok(None) => {
            return refuse(msg!(picture_too_large, millions = MOST_PIXELS as usize / 1_000_000));
        }
        Ok(Some(picture)) => picture,
    };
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
    let lines_in = |languages: &str| {
        let arguments =
            ["stdin", "stdout", "--psm", "6", "-l", languages, "-c", "tessedit_create_tsv=1"];
        tesseract(&arguments, &picture).map(|table| lines::parse(&table))
    };
    let mut read = lines_in(&held.join("+"))?;
    // Given both languages, it puts Latin words of its own into Arabic lines.
    if lacking.is_empty() && read.iter().any(lines::Line::is_arabic) {
        let arabic = lines_in("ara")?;
        for line in read.iter_mut().filter(|line| line.is_arabic()) {
            if let Some(better) = arabic.iter().find(|other| other.is_level_with(line)) {
                line.clone_from(better);
            }
        }
    }
    let (mut text, mut joined, widest) = (String::new(), String::new(), lines::widest(&read));
    for (at, line) in read.iter().enumerate() {
        let runs_on = read.get(at + 1).is_some_and(|next| line.runs_into(next, widest));
        text += &(line.text() + "\n");
        joined += &(line.text() + if runs_on { " " } else { "\n" });
    }
    if !text.contains(char::is_alphabetic) || lines::is_guessed(&read) {
        return refuse(msg!(picture_without_text));
    }
    let mut document = super::lines::read(joined.trim_end(), locale)?;
    document.lines = super::lines::numbered(Format::Image, &text, locale).lines;
    for (line, _) in (1_usize..).zip(&read).filter(|(_, line)| line.is_gibberish()) {
        document.unread.push(say!(locale, picture_line_unread, line));
    }
    document.format = Format::Image;
    document.warn(msg!(picture_read));
    let doubts: Vec<&str> = read.iter().flat_map(lines::Line::doubts).take(MOST_DOUBTS).collect();
    if !doubts.is_empty() {
        document.warn(msg!(picture_doubts, words = Message::list(doubts)));
    }
    lacking.into_iter().for_each(|code| document.warn(msg!(picture_language_missing[code])));
    Ok(document)
}
