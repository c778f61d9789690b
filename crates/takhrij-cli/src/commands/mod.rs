//! One module for each command.

mod audit;
mod chain;
mod cite;
mod compare;
mod footnote;
mod graph;
mod library;
mod manual;
mod narrator;
mod parallels;
mod search;
mod serve;
mod show;
mod standing;
mod trace;
mod translate;

use anyhow::{Result, bail};

use crate::context::Context;
use crate::{Status, output, query};

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Find where a pasted hadith stands in the books
    Trace(trace::Arguments),
    /// Find every hadith and verse in a document, and check each
    Audit(audit::Arguments),
    /// Read the citations in a text, however they are spelled
    #[command(after_help = "Example:\n  takhrij cite \"Biharul Anwar v 3 p 40, Tirmizi 12\"")]
    Cite(cite::Arguments),
    /// List the places where a saying or a report stands, by Companion, with what scholars said of it
    Parallels(parallels::Arguments),
    /// Write the takhrij paragraph of a saying, for a footnote
    Footnote(footnote::Arguments),
    /// Part a report's chain from its text, and list its narrators
    Chain(chain::Arguments),
    /// Align a report's witnesses word by word
    Compare(compare::Arguments),
    /// Merge the chains of a report's witnesses into one graph
    Graph(graph::Arguments),
    /// Quote what the critics say of a narrator, and list his teachers and pupils
    Narrator(narrator::Arguments),
    /// Search the books and their translations for words and phrases
    #[command(
        after_help = "Example:\n  takhrij search '\"last day\" neighbour -guest' --tradition imami"
    )]
    Search(search::Arguments),
    /// Read the report at a ref or a citation
    #[command(
        after_help = "Examples:\n  takhrij show Bukhari 13 --cite bibtex\n  takhrij show 2:255"
    )]
    Show(show::Arguments),
    /// Have your own model translate the report at a ref or a citation
    Translate(translate::Arguments),
    /// Add, list, remove and check the books that are searched
    #[command(subcommand)]
    Library(library::Command),
    /// Start the web app and the HTTP API
    Serve(serve::Arguments),
    /// Offer the library to an assistant, by the Model Context Protocol on standard input and output
    Mcp,
    /// Print the script that completes takhrij's commands in a shell
    #[command(
        after_help = "Example:\n  takhrij completions bash > ~/.local/share/bash-completion/completions/takhrij"
    )]
    Completions {
        /// The shell
        shell: clap_complete::Shell,
    },
    /// Print the manual page
    #[command(after_help = "Example:\n  takhrij man > ~/.local/share/man/man1/takhrij.1")]
    Man,
}

impl Command {
    pub(crate) fn run(&self, context: &Context) -> Result<Status> {
        match (self, &context.output) {
            (Self::Mcp, Some(_)) => bail!("mcp answers on standard output; leave out --output"),
            (_, Some(path)) if path != "-" => output::send_to(path)?,
            _ => {}
        }
        match self {
            Self::Trace(arguments) => query::run(context, &arguments.input, arguments),
            Self::Audit(arguments) => audit::run(context, arguments),
            Self::Cite(arguments) => query::run(context, &arguments.input, arguments),
            Self::Parallels(arguments) => query::run(context, &arguments.input, arguments),
            Self::Footnote(arguments) => footnote::run(context, arguments),
            Self::Chain(arguments) => query::run(context, &arguments.input, arguments),
            Self::Compare(arguments) => compare::run(context, arguments),
            Self::Graph(arguments) => graph::run(context, arguments),
            Self::Narrator(arguments) => query::run(context, &arguments.input, arguments),
            Self::Search(arguments) => search::run(context, arguments),
            Self::Show(arguments) => show::run(context, arguments),
            Self::Translate(arguments) => translate::run(context, arguments),
            Self::Library(command) => command.run(context),
            Self::Serve(arguments) => serve::run(context, arguments),
            Self::Completions { shell } => manual::completions(*shell),
            Self::Man => manual::man(),
            Self::Mcp => serve::mcp(context),
        }
    }
}
