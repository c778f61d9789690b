//! `takhrij trace`.

mod render;

use std::fs;
use std::path::PathBuf;

use anyhow::{Context as _, Result};
use takhrij::{Library, TraceOptions, Verdict};

use crate::Status;
use crate::context::Context;
use crate::export::ExportArguments;
use crate::filter::FilterArguments;
use crate::input::Input;
use crate::install;
use crate::output::{self, Page};
use crate::query::{self, Query};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  takhrij trace \"deeds are judged by what you meant\"
  takhrij trace --file message.txt --full
  takhrij trace --batch pastes.jsonl > answers.jsonl")]
#[command(mut_arg("cite", |cite| cite.conflicts_with("batch")))]
pub(crate) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Show the whole report, every difference and every linked word, without clipping
    #[arg(long)]
    full: bool,
    /// The most matches to give
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..))]
    limit: u16,
    /// Also save the whole answer, to send on: FILE.html or FILE.md
    #[arg(long, value_name = "FILE", value_parser = document, conflicts_with = "batch")]
    save: Option<(PathBuf, Writer)>,
    #[command(flatten)]
    export: ExportArguments,
    #[command(flatten)]
    filter: FilterArguments,
}

type Writer = fn(&takhrij::Trace, &str) -> String;

fn document(name: &str) -> Result<(PathBuf, Writer), &'static str> {
    match name.to_lowercase().rsplit_once('.') {
        Some((_, "html" | "htm")) => Ok((name.into(), takhrij::Trace::to_html)),
        Some((_, "md" | "markdown")) => Ok((name.into(), takhrij::Trace::to_markdown)),
        _ => Err("the name must end in .html or .md"),
    }
}

pub(super) fn run(context: &Context, arguments: &Arguments) -> Result<Status> {
    let mut options = TraceOptions::default();
    options.limit = arguments.limit.into();
    options.filter = arguments.filter.filter();
    let prepare = || Ok(Trace { library: install::open(context)?, options, arguments });
    query::run(context, &arguments.input, prepare)
}

struct Trace<'a> {
    library: Library,
    options: TraceOptions,
    arguments: &'a Arguments,
}

impl Query for Trace<'_> {
    type Answer = takhrij::Trace;

    fn ask(&self, text: &str) -> takhrij::Result<Self::Answer> {
        self.library.trace_with(text, &self.options)
    }

    fn status(&self, answer: &Self::Answer) -> Status {
        Status::done_if(answer.verdict == Verdict::Found)
    }

    fn render(&self, text: &str, answer: &Self::Answer, page: &mut Page) {
        render::Screen { page, paste: text, full: self.arguments.full }.answer(answer);
    }

    fn export(&self, context: &Context, text: &str, answer: &Self::Answer) -> Result<bool> {
        if let Some((path, write)) = &self.arguments.save {
            fs::write(path, write(answer, text))
                .with_context(|| format!("cannot write {}", path.display()))?;
            output::note(&format!("Saved the answer as {}.", path.display()));
        }
        // A candidate that is not the source must not be cited as one.
        let sources = answer
            .matches
            .iter()
            .filter(|found| found.same_as_first && answer.verdict == Verdict::Found);
        let cited = self.arguments.export.print(
            context,
            &self.library,
            sources.map(|found| &found.witness),
        )?;
        if cited {
            output::note(&answer.summary);
        }
        Ok(cited)
    }
}
