//! Putting a question to the library: once, or for every row of a batch.

use std::path::PathBuf;

use anyhow::{Context as _, Result};
use takhrij::questions::{Asker, Question};
use takhrij::{Catalog, Library};

use crate::context::Context;
use crate::input::{Input, batch};
use crate::output::{self, Page};
use crate::{Status, install};

/// The command line, as it asks.
pub(crate) struct Terminal<'a> {
    pub(crate) context: &'a Context,
    pub(crate) library: Option<Library>,
}

impl<'a> Terminal<'a> {
    /// It sets a library up, if there is none.
    pub(crate) fn open(context: &'a Context) -> Result<Self> {
        Ok(Self { context, library: Some(install::open(context)?) })
    }
}

impl Asker for Terminal<'_> {
    type Error = anyhow::Error;
    const SERVES: bool = false;

    fn library(&self) -> Result<&Library> {
        // The commands that go without one do so for anything but a ref.
        self.library.as_ref().context("a ref needs a library; run `takhrij library add starter`")
    }

    fn folder(&self) -> Result<PathBuf> {
        self.context.folder()
    }

    fn catalog(&self) -> Result<&Catalog> {
        self.context.catalog()
    }
}

/// The arguments of a command that answers a text.
pub(crate) trait Query: Sync {
    type Question: Question;

    fn question(&self, context: &Context, text: String) -> Self::Question;

    fn library(context: &Context) -> Result<Option<Library>> {
        install::open(context).map(Some)
    }

    /// Starts to read, on another thread, tables that the answer may need.
    fn read_ahead() {}

    fn status(answer: &Answer<Self>) -> Status;

    /// `text` is repaired, and its code points stand where they stood in the input.
    fn render(&self, text: &str, answer: &Answer<Self>, page: &mut Page);

    /// Hands a single answer over in other ways. Returns whether that takes the place of showing it.
    fn export(&self, _terminal: &Terminal, _text: &str, _answer: &Answer<Self>) -> Result<bool> {
        Ok(false)
    }
}

type Answer<Q> = <<Q as Query>::Question as Question>::Answer;

pub(crate) fn run<Q: Query>(context: &Context, input: &Input, query: &Q) -> Result<Status> {
    // Only once the input is known to be readable: there may be a library to download.
    let open = || Q::library(context).map(|library| Terminal { context, library });
    if let Some(rows) = input.batch()? {
        let terminal = open()?;
        batch::run(rows, |text| query.question(context, text).ask(&terminal))?;
        return Ok(Status::Done);
    }
    Q::read_ahead();
    let (paste, terminal) = (input.paste()?, open()?);
    let (answer, text) =
        (query.question(context, paste.given).ask(&terminal)?, paste.readable.text);
    if !query.export(&terminal, &text, &answer)? {
        output::show(context.json, &answer, |page| query.render(&text, &answer, page))?;
    }
    Ok(Q::status(&answer))
}
