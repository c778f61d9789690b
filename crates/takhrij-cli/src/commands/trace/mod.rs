//! `takhrij trace`.

mod explain;
mod render;

use std::path::PathBuf;

use anyhow::Result;
use takhrij::{Trace, Verdict, questions};

use crate::Status;
use crate::context::Context;
use crate::export::ExportArguments;
use crate::filter::FilterArguments;
use crate::input::Input;
use crate::output::{self, Page};
use crate::query::{Query, Terminal};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  takhrij trace \"deeds are judged by what you meant\"
  takhrij trace --file message.txt --full
  takhrij trace --batch pastes.jsonl --output answers.jsonl")]
#[command(mut_arg("cite", |cite| cite.conflicts_with("batch")))]
pub(crate) struct Arguments {
    #[command(flatten)]
    pub(super) input: Input,
    /// Show the whole report, every difference and every linked word, without clipping
    #[arg(long)]
    full: bool,
    /// Show each feature's part in the ranking and the verdict
    #[arg(long)]
    explain: bool,
    /// The most matches to give [default: 10]
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// Also save the whole answer, to send on: FILE.html or FILE.md
    #[arg(long, value_name = "FILE", value_parser = document, conflicts_with = "batch")]
    save: Option<(PathBuf, Writer)>,
    #[command(flatten)]
    export: ExportArguments,
    #[command(flatten)]
    filter: FilterArguments,
}

type Writer = fn(&Trace, &str) -> String;

fn document(name: &str) -> Result<(PathBuf, Writer), &'static str> {
    match name.to_lowercase().rsplit_once('.') {
        Some((_, "html" | "htm")) => Ok((name.into(), Trace::to_html)),
        Some((_, "md" | "markdown")) => Ok((name.into(), Trace::to_markdown)),
        _ => Err("the name must end in .html or .md"),
    }
}

impl Query for Arguments {
    type Question = questions::Trace;

    fn question(&self, _: &Context, text: String) -> Self::Question {
        questions::Trace {
            text,
            limit: self.limit,
            explain: self.explain,
            filters: self.filter.filters(),
        }
    }

    /// The catalog says what else could be searched, where a paste is not found.
    fn read_ahead() {
        let _ = std::thread::Builder::new().spawn(|| takhrij::Catalog::builtin().files("").len());
    }

    fn status(answer: &Trace) -> Status {
        Status::done_if(answer.verdict == Verdict::Found)
    }

    fn render(&self, text: &str, answer: &Trace, page: &mut Page) {
        render::Screen { page, paste: text, full: self.full }.message(answer);
        for scores in answer.each().iter().filter_map(|one| one.explanation.as_ref()) {
            explain::render(scores, self.full, page);
        }
    }

    fn export(&self, terminal: &Terminal, text: &str, answer: &Trace) -> Result<bool> {
        if let Some((path, write)) = &self.save {
            output::save("answer", path, write(answer, text))?;
        }
        // A candidate that is not the source must not be cited as one.
        let sources = answer
            .matches
            .iter()
            .filter(|found| found.same_as_first && answer.verdict == Verdict::Found);
        let cited = self.export.print(terminal, sources.map(|found| &found.witness))?;
        if cited {
            output::note(&answer.summary);
        }
        Ok(cited)
    }
}
