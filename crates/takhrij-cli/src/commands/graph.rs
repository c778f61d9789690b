//! `takhrij graph`.

use anyhow::{Result, bail};
use takhrij::{Graph, questions};

use crate::Status;
use crate::context::Context;
use crate::filter::FilterArguments;
use crate::input::Input;
use crate::output::{self, Page, Tone};
use crate::query::{self, Query, Terminal};

#[derive(clap::Args)]
#[command(after_help = "TEXT is a ref, or a report in any language that `takhrij trace` reads.

Examples:
  takhrij graph \"deeds are judged by what you meant\"
  takhrij graph --file message.txt --format svg --output chains.svg")]
pub(crate) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// How to write the graph
    #[arg(long, value_enum, default_value_t = Format::Tree)]
    format: Format,
    /// Draw at most this many witnesses, the earliest first [default: 60]
    #[arg(long, value_name = "N")]
    limit: Option<usize>,
    #[command(flatten)]
    filter: FilterArguments,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Tree,
    Svg,
    Dot,
    Graphml,
}

pub(super) fn run(context: &Context, arguments: &Arguments) -> Result<Status> {
    if !matches!(arguments.format, Format::Tree) && (context.json || arguments.input.is_batch()) {
        bail!("--json and --batch write JSON; leave out --format");
    }
    query::run(context, &arguments.input, arguments)
}

impl Query for Arguments {
    type Question = questions::Graph;

    fn question(&self, _: &Context, text: String) -> Self::Question {
        questions::Graph { text, limit: self.limit, filters: self.filter.filters() }
    }

    fn export(&self, _: &Terminal, _: &str, graph: &Graph) -> Result<bool> {
        let write = match self.format {
            Format::Tree => return Ok(false),
            Format::Svg => Graph::to_svg,
            Format::Dot => Graph::to_dot,
            Format::Graphml => Graph::to_graphml,
        };
        output::note(&graph.summary);
        if !graph.nodes.is_empty() {
            output::print(&write(graph))?;
        }
        Ok(true)
    }

    fn status(graph: &Graph) -> Status {
        Status::done_if(!graph.nodes.is_empty())
    }

    fn render(&self, _: &str, graph: &Graph, page: &mut Page) {
        page.line(0, Tone::Strong, &graph.summary);
        if !graph.nodes.is_empty() {
            page.blank();
            let rows: Vec<_> = graph.to_tree().lines().map(|line| [line.to_owned()]).collect();
            page.table([Tone::Plain], &rows);
            page.blank();
            let key = "Each line had it from the one that it hangs from, by the term in brackets. \
                       Names are joined by spelling and neighbours, which can err.";
            page.line(0, Tone::Faint, key);
        }
    }
}
