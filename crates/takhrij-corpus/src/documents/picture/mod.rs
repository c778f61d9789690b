//! Screenshots and photographs of text, through `tesseract`.

mod lines;
mod pixels;

use std::io;

use image::ImageFormat;
use takhrij_messages::{Locale, Message, msg, say};

use super::program::run;
use super::{Document, Format, Result, refuse};
use lines::Line;
use pixels::Picture;

const MOST_DOUBTS: usize = 20;
const LANGUAGES: [&str; 2] = ["ara", "eng"];
/// Which letters Tesseract misreads changes with their size.
const SECOND_SCALE: f32 = 0.75;

pub(super) fn is_picture(bytes: &[u8]) -> bool {
    matches!(
        image::guess_format(bytes),
        Ok(ImageFormat::Png | ImageFormat::Jpeg | ImageFormat::WebP)
    ) || bytes.starts_with(b"\x89PNG\r\n")
}

pub(super) fn read(bytes: &[u8], locale: Locale) -> Result<Document> {
    let picture = Picture::open(bytes)?;
    let installed = tesseract(&["--list-langs"], b"")?;
    let (held, lacking): (Vec<&str>, Vec<&str>) =
        LANGUAGES.into_iter().partition(|code| installed.lines().any(|line| line.trim() == *code));
    if held.is_empty() {
        return refuse(msg!(picture_languages_missing));
    }
    let read = best_lines(&picture, &held)?;
    let text: String = read.iter().map(|line| line.text() + "\n").collect();
    if !text.contains(char::is_alphabetic) || lines::is_guessed(&read) {
        return refuse(msg!(picture_without_text));
    }
    let mut document = joined(&read, text.trim_end(), locale);
    for (line, _) in (1_usize..).zip(&read).filter(|(_, line)| line.is_gibberish()) {
        document.unread.push(say!(locale, picture_line_unread, line));
    }
    document.warn(msg!(picture_read));
    let doubts: Vec<&str> = read.iter().flat_map(Line::doubts).take(MOST_DOUBTS).collect();
    if !doubts.is_empty() {
        document.warn(msg!(picture_doubts, words = Message::list(doubts)));
    }
    lacking.into_iter().for_each(|code| document.warn(msg!(picture_language_missing[code])));
    Ok(document)
}

fn tesseract(arguments: &[&str], input: &[u8]) -> Result<String> {
    match run("tesseract", arguments, input) {
        Ok((output, _)) => Ok(String::from_utf8_lossy(&output).into_owned()),
        Err(cause) if cause.kind() == io::ErrorKind::NotFound => {
            refuse(msg!(picture_reader_missing))
        }
        Err(cause) => refuse(msg!(reader_failed, program = "tesseract", cause = cause.to_string())),
    }
}

fn best_lines(picture: &Picture, languages: &[&str]) -> Result<Vec<Line>> {
    let lines_in = |languages: &str, file: &[u8], scale| {
        let arguments =
            ["stdin", "stdout", "--psm", "6", "-l", languages, "-c", "tessedit_create_tsv=1"];
        tesseract(&arguments, file).map(|table| lines::parse(&table, scale))
    };
    let file = picture.file()?;
    let mut read = lines_in(&languages.join("+"), &file, 1.0)?;
    // Given both languages, it puts Latin words of its own into Arabic lines.
    if languages.len() > 1 && read.iter().any(Line::is_arabic) {
        revise_arabic(&mut read, &lines_in("ara", &file, 1.0)?, Line::clone_from);
    }
    for line in &mut read {
        line.words.retain(|word| !picture.is_emoji(word));
    }
    read.retain(|line| !line.words.is_empty());
    if let Some(last) = read.iter().rfind(|line| line.is_arabic() && line.doubts().count() > 0) {
        let end = last.rows.end.saturating_add(last.rows.len() as u32);
        let again = lines_in("ara", &picture.scaled(end, SECOND_SCALE)?, SECOND_SCALE)?;
        revise_arabic(&mut read, &again, Line::mend);
    }
    Ok(read)
}

fn revise_arabic(lines: &mut [Line], others: &[Line], revise: fn(&mut Line, &Line)) {
    for line in lines.iter_mut().filter(|line| line.is_arabic()) {
        if let Some(other) = others.iter().find(|other| other.is_level_with(line)) {
            revise(line, other);
        }
    }
}

/// The `text` of the lines that were `read`, in which a wrapped sentence is one paragraph.
fn joined(read: &[Line], text: &str, locale: Locale) -> Document {
    let mut document = super::lines::numbered(Format::Image, text, locale);
    let (mut written, widest) = (super::lines::split(text), lines::widest(read));
    super::lines::unwrap(&mut written);
    for (at, pair) in read.windows(2).enumerate().take(written.len().saturating_sub(1)) {
        let runs_on = (written[at].runs_on || pair[0].runs_into(&pair[1], widest))
            && pair[0].is_followed_by(&pair[1]);
        written[at].runs_on = runs_on;
        written[at + 1].opens = (!runs_on).then_some(super::Position::Body);
    }
    for (line, mut start) in read.iter().zip(super::lines::join(written, &mut document)) {
        for word in &line.words {
            document.unsure.extend((!word.is_sure()).then_some(start..start + word.text.len()));
            start += word.text.len() + 1;
        }
    }
    document
}
