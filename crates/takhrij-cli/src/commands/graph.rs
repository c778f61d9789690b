//! `takhrij graph`.

use anyhow::{Result, bail};
use takhrij::{Graph, GraphOptions, Library};

use crate::Status;
use crate::context::Context;
use crate::filter::FilterArguments;
use crate::input::Input;
use crate::install;
use crate::output::{self, Page, Tone};
use crate::query::{self, Query};

#[derive(clap::Args)]
#[command(after_help = "TEXT is a ref, or a report in any language that `takhrij trace` reads.

Examples:
  takhrij graph \"deeds are judged by what you meant\"
  takhrij graph --file message.txt --format svg > chains.svg")]
pub(crate) struct Arguments {
    #[command(flatten)]
    input: Input,
    /// How to write the graph
    #[arg(long, value_enum, default_value_t = Format::Tree)]
    format: Format,
    /// Draw at most this many witnesses, the earliest first
    #[arg(long, value_name = "N", default_value_t = GraphOptions::default().limit)]
    limit: usize,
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
    let mut options = GraphOptions::default();
    (options.limit, options.filter) = (arguments.limit, arguments.filter.filter());
    let prepare = || Ok(Drawing { library: install::open(context)?, options });
    let write = match arguments.format {
        Format::Tree => return query::run(context, &arguments.input, prepare),
        Format::Svg => Graph::to_svg,
        Format::Dot => Graph::to_dot,
        Format::Graphml => Graph::to_graphml,
    };
    if context.json || arguments.input.is_batch() {
        bail!("--json and --batch write JSON; leave out --format");
    }
    let text = arguments.input.text()?;
    let graph = prepare()?.ask(&text)?;
    output::note(&graph.summary);
    if !graph.nodes.is_empty() {
        output::print(&write(&graph))?;
    }
    Ok(Status::done_if(!graph.nodes.is_empty()))
}

struct Drawing {
    library: Library,
    options: GraphOptions,
}

impl Query for Drawing {
    type Answer = Graph;

    fn ask(&self, text: &str) -> takhrij::Result<Graph> {
        self.library.graph_with(text, &self.options)
    }

    fn status(&self, graph: &Graph) -> Status {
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
