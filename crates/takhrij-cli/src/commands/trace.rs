//! `takhrij trace`.

use anyhow::Result;
use takhrij::Library;

use crate::Status;
use crate::context::Context;
use crate::input::Input;
use crate::output::{Page, Tone};
use crate::query::{self, Query};

#[derive(clap::Args)]
pub(crate) struct Arguments {
    #[command(flatten)]
    input: Input,
}

pub(super) fn run(context: &Context, arguments: &Arguments) -> Result<Status> {
    query::run(context, &arguments.input, || Ok(Trace { library: context.library()? }))
}

struct Trace {
    library: Library,
}

impl Query for Trace {
    type Answer = serde_json::Value;

    fn ask(&self, text: &str) -> takhrij::Result<Self::Answer> {
        self.library.trace(text)
    }

    fn status(&self, answer: &Self::Answer) -> Status {
        Status::done_if(answer["verdict"] == "found")
    }

    fn render(&self, _text: &str, answer: &Self::Answer, page: &mut Page) {
        page.line(0, Tone::Plain, &answer.to_string());
    }
}
