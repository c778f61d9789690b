//! `library add PATH`: finding the user's books among files, and saying what was made of each.

use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use serde::Serialize;
use takhrij::{
    Book, BookOptions, Catalog, DocumentFormat, Inventory, Kind, Tradition, Update, Work,
};
use takhrij_text::input::Encoding;

use crate::filter::by_name;
use crate::input;
use crate::output::{Page, Tone, count, first_of};

/// Enough of a file to tell what it is. Shamela's pages follow a style sheet and a title page.
const START: u64 = 64 << 10;
const MOST_SKIPPED: usize = 8;

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "For a book of your own")]
pub(crate) struct Arguments {
    /// Its title, in Arabic or Latin letters [default: the file's own, else the file's name]
    #[arg(long)]
    title: Option<String>,
    /// Its author
    #[arg(long, value_name = "NAME")]
    author: Option<String>,
    /// The year of the author's death (AH)
    #[arg(long, value_name = "YEAR", value_parser = clap::value_parser!(u32).range(1..1600))]
    died: Option<u32>,
    /// The edition's name, shown beside its pages and numbers [default: the file's name]
    #[arg(long, value_name = "NAME")]
    edition: Option<String>,
    /// The author's school: ibadi, imami, sunni, zaydi, other
    #[arg(long, value_parser = by_name::<Tradition>)]
    tradition: Option<Tradition>,
    /// The kind of book: hadith, tafsir, history, rijal, fabrications, popular
    #[arg(long, value_parser = kind)]
    kind: Option<Kind>,
    /// What the file lacks, such as "volumes 3-5". Without it, the work counts as held whole
    #[arg(long, value_name = "WHAT")]
    lacks: Option<String>,
    /// A table's column of Arabic, by its header or its number
    #[arg(long, value_name = "NAME")]
    column: Option<String>,
    /// A table's column of translations
    #[arg(long, value_name = "NAME")]
    translation: Option<String>,
    /// The language of the translations, from `library add`'s own option.
    #[arg(skip)]
    pub(super) language: Option<String>,
    /// Who made them
    #[arg(long, value_name = "NAME")]
    translator: Option<String>,
    /// The file's encoding, such as utf-8, utf-16le or windows-1256 [default: detected]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
}

fn kind(name: &str) -> Result<Kind, String> {
    match by_name(name)? {
        Kind::Quran => Err("the Quran comes from the catalog alone".into()),
        kind => Ok(kind),
    }
}

impl Arguments {
    fn options(&self) -> BookOptions {
        let given = |text: &Option<String>| {
            Some(text.as_deref()?.trim().to_owned()).filter(|t| !t.is_empty())
        };
        let mut options = BookOptions::default();
        (options.title, options.author) = (given(&self.title), given(&self.author));
        (options.edition, options.lacks) = (given(&self.edition), given(&self.lacks));
        (options.died, options.tradition, options.kind) = (self.died, self.tradition, self.kind);
        (options.read.column, options.read.encoding) = (given(&self.column), self.encoding);
        (options.translation, options.language) = (given(&self.translation), given(&self.language));
        options.translator = given(&self.translator);
        options
    }

    /// Whether it says what can hold for one book only.
    pub(super) fn names_a_book(&self) -> bool {
        self.title.is_some() || self.edition.is_some()
    }
}

/// The files of one book.
pub(super) struct Source {
    path: PathBuf,
    files: Vec<PathBuf>,
    /// The editor's, beside the volumes.
    introduction: Option<PathBuf>,
    /// One that was only found in a folder is passed over if it cannot be read.
    named: bool,
}

/// What was made of a source.
#[derive(Default, Serialize)]
pub(super) struct Added {
    file: String,
    /// `None` if it could not be read.
    pub(super) work: Option<String>,
    #[serde(skip)]
    described: String,
    pub(super) changed: bool,
    #[serde(flatten)]
    inventory: Inventory,
    skipped: Vec<String>,
    warnings: Vec<String>,
}

pub(super) fn sources(path: &Path) -> Result<Vec<Source>> {
    let one = |path: PathBuf, named| Source {
        files: vec![path.clone()],
        path,
        introduction: None,
        named,
    };
    if !path.is_dir() {
        return Ok(vec![one(path.to_owned(), true)]);
    }
    let (mut markdown, mut volumes, mut others) = (Vec::new(), Vec::<Source>::new(), Vec::new());
    for file in input::walk(path)? {
        let (name, start) = (name_of(&file), unpacked(&file, START).unwrap_or_default());
        let folder = file.parent().unwrap_or(path).to_owned();
        let is_numbered = name.starts_with(|c: char| c.is_ascii_digit());
        if Book::is_markdown(&name, &start) {
            markdown.push(one(file, false));
        } else if is_numbered && Book::is_volume(&start) {
            match volumes.iter_mut().find(|book| book.path == folder) {
                Some(book) => book.files.push(file),
                None => volumes.push(Source { path: folder, ..one(file, false) }),
            }
        } else if DocumentFormat::of_name(&name).is_some() || name.ends_with(takhrij::EXPORTED_BOOK)
        {
            others.push(one(file, false));
        }
    }
    for book in &mut volumes {
        book.files.sort_by_key(|file| name_of(file).len());
        let introduces = |Source { path, .. }: &Source| {
            path.parent() == Some(&book.path)
                && Book::is_introduction(&name_of(path), &unpacked(path, START).unwrap_or_default())
        };
        book.introduction = others.iter().position(introduces).map(|at| others.remove(at).path);
    }
    // A checkout of OpenITI has notes of its own beside the books.
    let found =
        if markdown.is_empty() { volumes.into_iter().chain(others).collect() } else { markdown };
    if found.is_empty() {
        bail!("{} has no file that can be read as a book", path.display());
    }
    Ok(found)
}

fn name_of(path: &Path) -> String {
    let path = fs::canonicalize(path).ok().filter(|_| path.is_dir()).unwrap_or(path.to_owned());
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.strip_suffix(".zst").unwrap_or(&name).to_owned()
}

/// Up to `most` bytes of a file, which may be under zstd as in a mirror.
fn unpacked(path: &Path, most: u64) -> std::io::Result<Vec<u8>> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    match path.extension() == Some("zst".as_ref()) {
        true => zstd::Decoder::new(file)?.take(most).read_to_end(&mut bytes)?,
        false => file.take(most).read_to_end(&mut bytes)?,
    };
    Ok(bytes)
}

impl Source {
    pub(super) fn name(&self) -> String {
        name_of(&self.path)
    }

    fn read(&self, options: &BookOptions) -> Result<(Book, Inventory)> {
        let read = |path: &PathBuf| {
            let limit = Book::largest(&name_of(path), &unpacked(path, START)?) as u64;
            if fs::metadata(path)?.len() > limit {
                bail!("it is larger than the limit of {} MiB; split it", limit >> 20);
            }
            Ok(unpacked(path, limit + 1)?)
        };
        let files = self.files.iter().map(read).collect::<Result<Vec<_>>>()?;
        let files: Vec<&[u8]> = files.iter().map(Vec::as_slice).collect();
        let introduction = self.introduction.as_ref().map(read).transpose()?;
        let book = Book::read_introduced(&self.name(), introduction.as_deref(), &files, options)?;
        let inventory = book.inventory()?;
        Ok((book, inventory))
    }

    pub(super) fn add(
        &self,
        update: &mut Update,
        catalog: &Catalog,
        arguments: &Arguments,
    ) -> Result<Added> {
        let file = self.path.display().to_string();
        let (book, inventory) = match self.read(&arguments.options()) {
            Err(cause) if !self.named => {
                return Ok(Added { file, skipped: vec![format!("{cause:#}")], ..Added::default() });
            }
            read => read.with_context(|| format!("cannot add {file}"))?,
        };
        let changed = update.add_book(catalog, &book)?;
        let known = catalog.work(&book.work.id);
        let work = known.unwrap_or(&book.work);
        let described = describe(work, known.is_some());
        let work = Some(work.id.clone());
        let Book { skipped, warnings, .. } = book;
        Ok(Added { file, work, described, changed, inventory, skipped, warnings })
    }
}

fn describe(work: &Work, in_catalog: bool) -> String {
    let author = if work.author.is_empty() { "author unknown (--author)" } else { &work.author };
    let died =
        work.died.map_or("death year unknown (--died)".into(), |year| format!("died {year} AH"));
    let edition = if in_catalog { "one more edition of " } else { "" };
    format!("{edition}{} [{}], {author}, {died}", work.title, work.id)
}

impl Added {
    pub(super) fn render(&self, page: &mut Page) {
        let Self { file, described, inventory, skipped, warnings, .. } = self;
        let &Inventory { reports, numbered, translated, passages, notes, pages, .. } = inventory;
        let what = if self.work.is_some() { described } else { "not added" };
        page.hanging(0, 2, &[(Tone::Strong, file), (Tone::Plain, ": "), (Tone::Plain, what)]);
        if self.work.is_some() {
            let found = format!(
                "{} ({numbered} numbered, {translated} translated), {} of prose, {}, {}.",
                count(reports, "report"),
                count(passages, "passage"),
                count(notes, "editor's note"),
                if pages == 0 { "no page numbers".into() } else { count(pages, "page") },
            );
            page.line(2, Tone::Plain, &found);
        }
        let more = |more| format!("{more} more; --json lists all");
        for what in &first_of(skipped.iter().cloned(), MOST_SKIPPED, more) {
            page.hanging(2, 4, &[(Tone::Caution, "Skipped: "), (Tone::Plain, what)]);
        }
        for warning in warnings {
            page.hanging(2, 4, &[(Tone::Caution, "Note: "), (Tone::Plain, warning)]);
        }
    }
}
