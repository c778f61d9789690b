//! The `takhrij` command: arguments, terminal output and downloads.

mod commands;
mod context;
mod export;
mod filter;
mod input;
mod install;
mod model;
mod output;
mod query;

use std::process::ExitCode;

use clap::Parser;

use commands::Command;
use context::Context;

/// A trace makes many small allocations on two threads, which the system's allocator serves slowly.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Trace a hadith, as it circulates, to its sources.
///
/// takhrij reports what the books say. It does not rule on authenticity.
#[derive(Parser)]
#[command(name = "takhrij", version, max_term_width = 100)]
#[command(after_help = "Examples:
  takhrij trace \"deeds are judged by what you meant\"
  takhrij audit sermon.docx
  takhrij serve --open
  takhrij library add full

Exit status: 0 found, or done; 1 no result, or a problem found; 2 error.")]
struct Arguments {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    context: Context,
}

/// How a command ended, short of an error.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Status {
    /// Found, or done.
    Done,
    /// Any other verdict, no result, or a problem found.
    Negative,
}

impl Status {
    pub(crate) fn done_if(done: bool) -> Self {
        if done { Self::Done } else { Self::Negative }
    }
}

fn main() -> ExitCode {
    let Arguments { command, context } = Arguments::parse();
    match command.run(&context) {
        Ok(Status::Done) => ExitCode::SUCCESS,
        Ok(Status::Negative) => ExitCode::from(1),
        Err(error) => {
            output::error(&format!("{error:#}"));
            ExitCode::from(2)
        }
    }
}
