//! `takhrij compare`.

use anyhow::{Result, bail};
use takhrij::questions::{self, Question};
use takhrij::{Collation, Reading};

use super::show::cited;
use crate::Status;
use crate::context::Context;
use crate::input::Input;
use crate::output::{self, Page, Tone};
use crate::query::Terminal;

/// Longer lists of sigla push their reading to the right, instead of widening every row.
const WIDEST_SIGLA: usize = 24;

#[derive(clap::Args)]
#[command(after_help = "TEXT is several refs; or one ref or text, to compare its witnesses.

Examples:
  takhrij compare \"love for your brother what you love for yourself\" --limit 5
  takhrij compare REF REF --format html --output collation.html")]
#[command(mut_arg("batch", |batch| batch.hide(true)))]
pub(crate) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// The most witnesses to take from a report's family [default: 12]
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    /// Write a document instead of the table
    #[arg(long, value_enum)]
    format: Option<Format>,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Html,
    Csv,
    Tei,
}

pub(super) fn run(context: &Context, arguments: &Arguments) -> Result<Status> {
    if arguments.input.is_batch() {
        bail!("compare takes no --batch; run it once for each report");
    }
    if context.json && arguments.format.is_some() {
        bail!("give --json or --format, not both");
    }
    let question =
        questions::Compare { text: arguments.input.paste()?.given, limit: arguments.limit };
    let collation = question.ask(&Terminal::open(context)?)?;
    let compared = !collation.witnesses.is_empty();
    match arguments.format {
        None => output::show(context.json, &collation, |page| render(&collation, page))?,
        Some(_) if !compared => output::note(&collation.summary),
        Some(Format::Html) => drop(output::print(&collation.to_html())?),
        Some(Format::Csv) => drop(output::print(&collation.to_csv())?),
        Some(Format::Tei) => drop(output::print(&collation.to_tei())?),
    }
    Ok(Status::done_if(compared))
}

/// Terminals reorder a line of several Arabic cells, so each reading has a line, and ends it.
fn render(collation: &Collation, page: &mut Page) {
    page.line(0, Tone::Strong, &collation.summary);
    let Some(base) = &collation.base else { return };
    page.blank();
    for one in &collation.witnesses {
        cited(page, 2, (Tone::Strong, &format!("{} ", one.siglum)), &one.witness);
    }
    page.blank();
    let sigla = |reading: &Reading| match reading.witnesses.len() {
        all if all == collation.witnesses.len() => "all".to_owned(),
        4.. if reading.variant.is_none() => "the rest".to_owned(),
        _ => reading.witnesses.join(" "),
    };
    let readings = collation.rows.iter().flat_map(|row| &row.readings);
    let width = readings.map(|reading| sigla(reading).len()).max().unwrap_or(0).min(WIDEST_SIGLA);
    let digits = collation.rows.len().to_string().len();
    for (number, row) in (1..).zip(&collation.rows) {
        // Where the base has nothing, the additions say it all.
        let shown = row.readings.iter().filter(|one| one.variant.is_some() || !one.text.is_empty());
        for (at, reading) in shown.enumerate() {
            let number = if at == 0 { number.to_string() } else { String::new() };
            let head =
                format!("{number:>digits$}  {:width$}  {:10}  ", sigla(reading), reading.label());
            let tone = if reading.variant.is_some() { Tone::Strong } else { Tone::Plain };
            page.row(&head, tone, &reading.text);
        }
    }
    page.blank();
    let note = format!(
        "Variants are named against {base}, which agrees most with the others and need not be the \
         original. Spelling, vowels, punctuation and honorifics are not compared."
    );
    page.line(0, Tone::Faint, &note);
}
