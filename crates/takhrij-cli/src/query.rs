//! Running a command that answers a text: once, or for every row of a batch.

use anyhow::Result;
use serde::Serialize;

use crate::Status;
use crate::context::Context;
use crate::input::{Input, batch};
use crate::output::{self, Page};

/// A question that can be asked of any text.
pub(crate) trait Query: Sync {
    type Answer: Serialize;

    /// Code points of `text` stand where they stood in the input, whatever was repaired.
    fn ask(&self, text: &str) -> takhrij::Result<Self::Answer>;

    fn status(&self, answer: &Self::Answer) -> Status;

    fn render(&self, text: &str, answer: &Self::Answer, page: &mut Page);

    /// Hands a single answer over in other ways. Returns whether that takes the place of showing it.
    fn export(&self, _context: &Context, _text: &str, _answer: &Self::Answer) -> Result<bool> {
        Ok(false)
    }
}

/// `prepare` runs only once the input is known to be readable: it may have a library to download.
pub(crate) fn run<Q: Query>(
    context: &Context,
    input: &Input,
    prepare: impl FnOnce() -> Result<Q>,
) -> Result<Status> {
    if let Some(rows) = input.batch()? {
        let query = prepare()?;
        batch::run(rows, |row| query.ask(&row.text))?;
        return Ok(Status::Done);
    }
    let text = input.text()?;
    let query = prepare()?;
    let answer = query.ask(&text)?;
    if !query.export(context, &text, &answer)? {
        output::show(context.json, &answer, |page| query.render(&text, &answer, page))?;
    }
    Ok(query.status(&answer))
}
