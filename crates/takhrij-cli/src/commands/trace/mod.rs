//! `takhrij trace`.

pub(super) mod clip;
mod render;

use anyhow::Result;
use takhrij::{Library, TraceOptions, Verdict};

use crate::Status;
use crate::context::Context;
use crate::filter::FilterArguments;
use crate::input::Input;
use crate::output::Page;
use crate::query::{self, Query};

#[derive(clap::Args)]
#[command(after_help = "Examples:
  takhrij trace \"deeds are judged by what you meant\"
  takhrij trace --file message.txt --full
  takhrij trace --batch pastes.jsonl > answers.jsonl")]
pub(crate) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// Show the whole report, every difference and every linked word, without clipping
    #[arg(long)]
    full: bool,
    /// The most matches to give
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = clap::value_parser!(u16).range(1..))]
    limit: u16,
    #[command(flatten)]
    filter: FilterArguments,
}

pub(super) fn run(context: &Context, arguments: &Arguments) -> Result<Status> {
    let mut options = TraceOptions::default();
    options.limit = arguments.limit.into();
    options.filter = arguments.filter.filter();
    let prepare = || Ok(Trace { library: context.library()?, options, full: arguments.full });
    query::run(context, &arguments.input, prepare)
}

struct Trace {
    library: Library,
    options: TraceOptions,
    full: bool,
}

impl Query for Trace {
    type Answer = takhrij::Trace;

    fn ask(&self, text: &str) -> takhrij::Result<Self::Answer> {
        self.library.trace_with(text, &self.options)
    }

    fn status(&self, answer: &Self::Answer) -> Status {
        Status::done_if(answer.verdict == Verdict::Found)
    }

    fn render(&self, text: &str, answer: &Self::Answer, page: &mut Page) {
        render::Screen { page, paste: text, full: self.full }.answer(answer);
    }
}
