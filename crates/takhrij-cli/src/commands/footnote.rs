//! `takhrij footnote`.

use std::path::PathBuf;

use anyhow::{Result, bail};
use takhrij::questions::{self, Asker};
use takhrij::{CitationStyle, Footnote};

use crate::Status;
use crate::context::Context;
use crate::input::Input;
use crate::output::{self, Page, Tone};
use crate::query::{self, Query, Terminal};

#[derive(clap::Args)]
#[command(after_help = "TEXT is a ref, or a saying in any language that `takhrij trace` reads.

Examples:
  takhrij footnote \"deeds are judged by what you meant\" --language ar
  takhrij footnote --file message.txt --save note.docx
  takhrij footnote --file message.txt --format csl-json --output sources.json")]
pub(crate) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// The paragraph's language: en or ar [default: en]
    #[arg(long, value_name = "CODE")]
    language: Option<String>,
    /// Print only the paragraph, or its sources
    #[arg(long, value_enum, conflicts_with = "batch")]
    format: Option<Format>,
    /// Also save it: FILE.txt, FILE.md, FILE.docx, or its sources as FILE.json
    #[arg(long, value_name = "FILE", value_parser = document, conflicts_with = "batch")]
    save: Option<(PathBuf, Option<Format>)>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Markdown,
    CslJson,
}

/// The format is `None` for a Word document, which cannot be printed.
fn document(name: &str) -> Result<(PathBuf, Option<Format>), &'static str> {
    let format = match name.to_lowercase().rsplit_once('.') {
        Some((_, "txt")) => Some(Format::Text),
        Some((_, "md" | "markdown")) => Some(Format::Markdown),
        Some((_, "json")) => Some(Format::CslJson),
        Some((_, "docx")) => None,
        _ => return Err("the name must end in .txt, .md, .docx or .json"),
    };
    Ok((name.into(), format))
}

pub(super) fn run(context: &Context, arguments: &Arguments) -> Result<Status> {
    if context.json && matches!(arguments.format, Some(Format::Text | Format::Markdown)) {
        bail!("--json goes with `--format csl-json` only; the other formats are not JSON");
    }
    query::run(context, &arguments.input, arguments)
}

impl Format {
    fn write(self, terminal: &Terminal, footnote: &Footnote) -> Result<String> {
        Ok(match self {
            Self::Text => footnote.to_text(),
            Self::Markdown => footnote.to_markdown(),
            Self::CslJson => terminal.library()?.export(&footnote.sources, CitationStyle::CslJson),
        })
    }
}

impl Query for Arguments {
    type Question = questions::Footnote;

    fn question(&self, _: &Context, text: String) -> Self::Question {
        questions::Footnote { text, language: self.language.clone() }
    }

    fn status(footnote: &Footnote) -> Status {
        Status::done_if(!footnote.clauses.is_empty())
    }

    fn export(&self, terminal: &Terminal, _: &str, footnote: &Footnote) -> Result<bool> {
        let is_written = !footnote.clauses.is_empty();
        if let Some((path, format)) = self.save.as_ref().filter(|_| is_written) {
            let bytes = match format {
                Some(format) => format.write(terminal, footnote)?.into_bytes(),
                None => footnote.to_docx()?,
            };
            output::save("footnote", path, bytes)?;
        }
        let Some(format) = self.format else { return Ok(false) };
        output::note(&footnote.summary);
        if is_written {
            output::print(&format.write(terminal, footnote)?)?;
        }
        Ok(true)
    }

    fn render(&self, _: &str, footnote: &Footnote, page: &mut Page) {
        if !footnote.clauses.is_empty() {
            page.line(0, Tone::Plain, &footnote.text);
            page.heading(0, "What each sentence rests on");
            for (number, clause) in (1..).zip(&footnote.clauses) {
                page.hanging(
                    2,
                    5,
                    &[(Tone::Faint, &format!("{number}. {}", clause.refs.join(" ")))],
                );
            }
            page.blank();
        }
        page.line(0, Tone::Faint, &footnote.summary);
    }
}
