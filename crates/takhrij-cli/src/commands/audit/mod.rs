//! `takhrij audit`.

mod files;
mod render;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::{Result, bail};
use takhrij::questions::{self, Question};
use takhrij::{Audit, AuditOptions, Document, DocumentFormat, ReadOptions};
use takhrij_text::input::Encoding;

use crate::Status;
use crate::context::Context;
use crate::input::{self, batch};
use crate::install;
use crate::output::{self, progress};
use crate::query::Terminal;
use files::Source;

/// The steps of the progress bar for each file.
const STEPS: usize = 1000;

#[derive(clap::Args)]
#[command(
    after_help = "Reads text, Markdown, HTML, DOCX, ODT, RTF, PPTX, EPUB, PDF, pictures, subtitles,
WhatsApp and Telegram exports, CSV, XLSX and JSON Lines.
Exit status: 0 no problem; 1 a problem; 2 something could not be read.

Examples:
  takhrij audit sermon.docx --save checked.docx
  takhrij audit articles/ --problems
  takhrij audit answers.csv --column answer --save findings.csv"
)]
pub(crate) struct Arguments {
    /// Files or folders, or the text itself. Without any, standard input is read
    #[arg(value_name = "FILE", conflicts_with = "batch")]
    paths: Vec<OsString>,
    /// A file to read, whatever its name looks like (- for standard input)
    #[arg(long, short, value_name = "PATH", conflicts_with = "batch")]
    file: Vec<PathBuf>,
    /// Audit each line {"id", "text"} of a JSON Lines file (- for standard input), in order
    #[arg(long, value_name = "FILE")]
    batch: Option<PathBuf>,
    /// The column of a table, by its header or its number [default: the only one with sentences]
    #[arg(long, value_name = "NAME", conflicts_with = "batch")]
    column: Option<String>,
    /// Take each paragraph, message or cell as one quotation, as in a list of sayings
    #[arg(long)]
    each_paragraph: bool,
    /// The encoding of files of text, such as utf-8, utf-16le or windows-1256 [default: detected]
    #[arg(long, value_name = "NAME")]
    encoding: Option<Encoding>,
    /// List only the quotations that have a problem
    #[arg(long, conflicts_with_all = ["json", "csv", "batch"])]
    problems: bool,
    /// Show long quotations and every difference, without clipping
    #[arg(long)]
    full: bool,
    /// Write CSV to standard output
    #[arg(long, conflicts_with_all = ["json", "batch"])]
    csv: bool,
    /// Also save the audit: FILE.docx for the Word document with comments, FILE.html for a marked copy, FILE.csv or FILE.json. May be repeated
    #[arg(long, value_name = "FILE", value_parser = saved, conflicts_with = "batch")]
    save: Vec<(PathBuf, Saved)>,
}

#[derive(Clone, Copy, PartialEq)]
enum Saved {
    Docx,
    Html,
    Csv,
    Json,
}

fn saved(name: &str) -> Result<(PathBuf, Saved), &'static str> {
    match name.to_lowercase().rsplit_once('.') {
        Some((_, "html" | "htm")) => Ok((name.into(), Saved::Html)),
        Some((_, "docx")) => Ok((name.into(), Saved::Docx)),
        Some((_, "csv")) => Ok((name.into(), Saved::Csv)),
        Some((_, "json")) => Ok((name.into(), Saved::Json)),
        _ => Err("the name must end in .docx, .html, .csv or .json"),
    }
}

pub(super) fn run(context: &Context, arguments: &Arguments) -> Result<Status> {
    let each_paragraph = arguments.each_paragraph;
    if let Some(path) = &arguments.batch {
        let (rows, terminal) = (input::rows(path, arguments.encoding)?, Terminal::open(context)?);
        batch::run(rows, |text| questions::Audit { text, each_paragraph }.ask(&terminal))?;
        return Ok(Status::Done);
    }
    let sources = files::sources(&arguments.paths, &arguments.file)?;
    for (path, _) in &arguments.save {
        if sources.iter().any(|source| source.is(path)) {
            bail!("{} is being audited, and would be overwritten; save elsewhere", path.display());
        }
    }
    let (audit, documents, file) = audit_all(context, arguments, &sources)?;

    for file in &audit.files {
        let name = file.name.as_ref().map(|name| format!("{name}: ")).unwrap_or_default();
        file.warnings.iter().for_each(|warning| output::warn(&format!("{name}{warning}")));
        file.errors.iter().take(20).for_each(|error| output::error(&format!("{name}{error}")));
    }
    if arguments.csv {
        output::print(&audit.to_csv())?;
        output::note(&audit.summary);
    } else {
        output::show(context.json, &audit, |page| render::audit(&audit, arguments, page))?;
    }
    for (path, kind) in &arguments.save {
        let bytes = match kind {
            Saved::Docx => audit.to_docx(&file)?,
            Saved::Html => audit.to_html(&documents).into(),
            Saved::Csv => audit.to_csv().into(),
            Saved::Json => output::json_line(&audit)?.into(),
        };
        output::save("audit", path, bytes)?;
    }
    if !audit.complete {
        bail!("the audit is incomplete, since not everything could be read");
    }
    Ok(Status::done_if(audit.problems == 0))
}

/// The audit, the documents if a copy of them is to be saved, and the file that is to get comments.
/// One bad file does not stop the rest.
fn audit_all(
    context: &Context,
    arguments: &Arguments,
    sources: &[Source],
) -> Result<(Audit, Vec<Document>, Vec<u8>)> {
    let (mut options, mut reading) = (AuditOptions::default(), ReadOptions::default());
    options.each_paragraph = arguments.each_paragraph;
    (reading.encoding, reading.column) = (arguments.encoding, arguments.column.clone());
    let saves = |wanted: Saved| arguments.save.iter().any(|(_, kind)| *kind == wanted);
    // The library may have to be downloaded, so it waits until something has been read.
    let mut opened = None;
    let (mut audits, mut documents, mut file) = (Vec::new(), Vec::new(), Vec::new());
    for (number, source) in sources.iter().enumerate() {
        let document = match source.read(&reading) {
            Ok((document, _)) if !saves(Saved::Docx) => document,
            Ok((document, bytes))
                if sources.len() == 1 && document.format == DocumentFormat::Docx =>
            {
                file = bytes;
                document
            }
            Ok(_) => bail!(
                "comments are saved in the Word document that is audited, so name one .docx file and no other"
            ),
            Err(cause) if sources.len() == 1 => return Err(cause),
            Err(cause) => {
                audits.push(Audit::of_unread(&source.name(), &cause.root_cause().to_string()));
                continue;
            }
        };
        let (library, bar) = match &opened {
            Some(opened) => opened,
            None => opened.insert((
                install::open(context)?,
                progress::auditing((STEPS * sources.len()) as u64),
            )),
        };
        let advance = |done: usize, total: usize| {
            bar.set_position(
                (STEPS * number) as u64 + done as u64 * STEPS as u64 / total.max(1) as u64,
            );
        };
        audits.push(library.audit_document(&document, &options, advance)?);
        documents.extend(saves(Saved::Html).then_some(document));
    }
    Ok((Audit::merge(audits), documents, file))
}
