//! The `--cite` option, for any command that answers with witnesses.

use anyhow::{Result, bail};
use takhrij::{CitationStyle, Library, Witness};

use crate::context::Context;
use crate::filter::by_name;
use crate::output;

#[derive(clap::Args)]
pub(crate) struct ExportArguments {
    /// Print only citations: short, chicago, bibtex, ris or csl-json
    #[arg(long, value_name = "STYLE", value_parser = by_name::<CitationStyle>)]
    cite: Option<CitationStyle>,
}

impl ExportArguments {
    /// Prints the citations if they were asked for, and returns whether they were.
    pub(crate) fn print<'a>(
        &self,
        context: &Context,
        library: &Library,
        witnesses: impl IntoIterator<Item = &'a Witness>,
    ) -> Result<bool> {
        let Some(style) = self.cite else { return Ok(false) };
        if context.json && style != CitationStyle::CslJson {
            bail!("--json goes with `--cite csl-json` only; the other styles are not JSON");
        }
        output::print(&library.export(witnesses, style))?;
        Ok(true)
    }
}
