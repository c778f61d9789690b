//! A book of the user's own. It comes as an upload, and is read as the command line reads a file.

use std::borrow::Cow;
use std::io::Read;
use std::sync::Arc;

use maud::{Markup, html};
use serde::de::DeserializeOwned;
use takhrij::{Book, BookOptions, DocumentError, Kind, Tradition};
use takhrij_messages::{Language, Locale, Message, json_name, msg, say};
use takhrij_text::input::Encoding;

use super::languages;
use crate::failure::{Failure, Result};
use crate::http::{Request, Upload};
use crate::librarian::Addition;
use crate::limits::LARGEST_BOOK;
use crate::shelf::{Contents, Job};
use crate::translator::Excerpt;
use crate::web::Visit;

/// The Quran comes from the catalog alone.
const KINDS: [Kind; 6] =
    [Kind::Hadith, Kind::Tafsir, Kind::History, Kind::Rijal, Kind::Fabrications, Kind::Popular];
const SCHOOLS: [Tradition; 5] =
    [Tradition::Other, Tradition::Ibadi, Tradition::Imami, Tradition::Sunni, Tradition::Zaydi];
const LAST_YEAR: u32 = 1599;

fn options(request: &Request) -> Result<BookOptions> {
    let given = |name| Some(request.field(name)?.trim().to_owned()).filter(|it| !it.is_empty());
    let mut options = BookOptions::default();
    (options.title, options.author) = (given("title"), given("author"));
    (options.edition, options.lacks) = (given("edition"), given("lacks"));
    (options.read.column, options.translation) = (given("column"), given("translation"));
    (options.language, options.translator) = (given("language"), given("translator"));
    options.died = given("died").map(|typed| year(&typed)).transpose()?;
    options.tradition = given("tradition").map(|name| one_of(&SCHOOLS, name)).transpose()?;
    options.kind = given("kind").map(|name| one_of(&KINDS, name)).transpose()?;
    let encoding = |name: String| {
        name.parse::<Encoding>().map_err(|_| Failure::input(msg!(encoding_unknown, name)))
    };
    options.read.encoding = given("encoding").map(encoding).transpose()?;
    Ok(options)
}

/// An Arabic keyboard types digits of its own.
fn year(typed: &str) -> Result<u32> {
    let digit = |c: char| {
        ['0', '٠', '۰']
            .iter()
            .find_map(|&zero| (c as u32).checked_sub(zero as u32).filter(|&digit| digit < 10))
    };
    let year = typed.chars().try_fold(0, |year: u32, c| Some(year.min(LAST_YEAR) * 10 + digit(c)?));
    year.filter(|year| (1..=LAST_YEAR).contains(year))
        .ok_or_else(|| Failure::input(msg!(own_year_wrong, most = LAST_YEAR)))
}

fn one_of<T: DeserializeOwned + PartialEq>(all: &[T], name: String) -> Result<T> {
    let chosen = serde_json::from_value(name.into()).ok().filter(|one| all.contains(one));
    chosen.ok_or_else(|| Failure::input(msg!(form_unreadable, cause = Message::Nothing)))
}

/// Its name and its bytes, which may be under zstd as in a mirror.
fn unpacked(file: &Upload) -> Result<(&str, Cow<'_, [u8]>), Message> {
    let name = file.name.rsplit(['/', '\\']).next().unwrap_or_default();
    let Some(name) = name.strip_suffix(".zst") else { return Ok((name, Cow::from(&*file.bytes))) };
    let (mut bytes, most) = (Vec::new(), LARGEST_BOOK as u64);
    match zstd::Decoder::new(&*file.bytes).and_then(|it| it.take(most + 1).read_to_end(&mut bytes))
    {
        Ok(length) if length > LARGEST_BOOK => Err(msg!(archive_too_large, limit = most >> 20)),
        Ok(_) => Ok((name, bytes.into())),
        Err(cause) => Err(msg!(file_damaged, cause = cause.to_string())),
    }
}

pub(super) fn job(visit: &Visit) -> Result<Job> {
    let file = visit.request.uploads.first().ok_or_else(|| Failure::input(msg!(own_no_file)))?;
    let unread = |cause| Failure::input(msg!(file_unread, name = &file.name, cause));
    let refused = |error: DocumentError| unread(error.message());
    let ((name, bytes), options) = (unpacked(file).map_err(unread)?, options(visit.request)?);
    let read = |language| {
        let mut options = options.clone();
        options.read.locale = Locale::page(language);
        Book::read(name, &bytes, &options).map_err(refused)
    };
    let book = read(visit.view.language)?;
    let inventory = book.inventory().map_err(refused)?;
    // The readers word their notes at once, and the page's language may change afterwards.
    let mut notes = Vec::new();
    for language in Language::ALL {
        let is_worded =
            language == visit.view.language || book.skipped.len() + book.warnings.len() == 0;
        let worded = if is_worded { Cow::Borrowed(&book) } else { Cow::Owned(read(language)?) };
        notes.push((language, worded.skipped.clone(), worded.warnings.clone()));
    }
    let contents = Contents { work: book.work.id.clone(), inventory, notes };
    let (files, book) = (vec![name.into()], Some(Arc::new(book)));
    Ok(Job::Add(Addition { files, book, ..Addition::default() }, Some(Arc::new(contents))))
}

/// With a `failure`, it comes back open, with what was typed.
pub(super) fn form(visit: &Visit, failure: Option<&Failure>) -> Markup {
    let view = &visit.view;
    let typed = |name| visit.request.field(name).filter(|it| failure.is_some() && !it.is_empty());
    let text = |name: &'static str| {
        html! {
            label { (say!(view, own_field[name])) input type="text" name=(name) value=[typed(name)] dir="auto"; }
        }
    };
    let choice = |name: &'static str, all: Vec<(String, Message)>| {
        html! {
            label {
                (say!(view, own_field[name]))
                select name=(name) { @for (value, label) in all {
                    option value=(value) selected[typed(name) == Some(&value)] { (view.say(&label)) }
                } }
            }
        }
    };
    let translated = Excerpt::languages().map(|it| (it.code().into(), languages::name(it.code())));
    let translated = [(String::new(), msg!(own_detected))].into_iter().chain(translated);
    html! {
        details #own open[failure.is_some()] {
            summary { (say!(view, own_add)) }
            @if let Some(failure) = failure { p.notice role="alert" { (view.said(&view.say(&failure.cause))) } }
            form method="post" action="/library/book" enctype="multipart/form-data" {
                p.faint #own-hint { (say!(view, own_hint, limit = LARGEST_BOOK >> 20)) }
                input type="file" name="file" required aria-label=(say!(view, own_field["file"])) aria-describedby="own-hint";
                div.fields {
                    (text("title")) (text("author")) (text("died"))
                    (choice("tradition", SCHOOLS.map(|it| (json_name(it), msg!(tradition[it]))).into()))
                    (choice("kind", KINDS.map(|it| (json_name(it), msg!(kinds[it]))).into()))
                    (text("edition")) (text("lacks"))
                }
                details open[failure.is_some()] {
                    summary { (say!(view, own_more)) }
                    div.fields {
                        (text("column")) (text("translation"))
                        (choice("language", translated.collect()))
                        (text("translator")) (text("encoding"))
                    }
                }
                button.primary disabled[visit.shelf.is_busy()] { (say!(view, own_send)) }
            }
        }
    }
}
