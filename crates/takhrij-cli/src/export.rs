//! The `--cite` option, for any command that answers with witnesses.

use anyhow::{Result, bail};
use takhrij::questions::Asker;
use takhrij::{CitationStyle, Witness};

use crate::filter::by_name;
use crate::output;
use crate::query::Terminal;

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
        terminal: &Terminal,
        witnesses: impl IntoIterator<Item = &'a Witness>,
    ) -> Result<bool> {
        let Some(style) = self.cite else { return Ok(false) };
        if terminal.context.json && style != CitationStyle::CslJson {
            bail!("--json goes with `--cite csl-json` only; the other styles are not JSON");
        }
        output::print(&terminal.library()?.export(witnesses, style))?;
        Ok(true)
    }
}
