//! `takhrij library`.

pub(super) mod change;
mod list;
mod show;
mod verify;

use anyhow::Result;

use crate::Status;
use crate::context::Context;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Download books and index them
    Add {
        /// A tier (starter, core or full), or a work's id or title
        #[arg(required = true, value_name = "TIER_OR_WORK")]
        names: Vec<String>,
    },
    /// Show the works held
    List {
        /// Also show the works that can be added
        #[arg(long)]
        all: bool,
    },
    /// Show a work's author, editions, licences and table of contents
    Show {
        /// A work's id or title
        #[arg(required = true, value_name = "WORK")]
        name: Vec<String>,
        /// How many levels of headings to print
        #[arg(long, default_value_t = 1, value_name = "N")]
        depth: usize,
    },
    /// Take works out, and delete their files
    Remove {
        /// A work's id or title
        #[arg(required = true, value_name = "WORK")]
        names: Vec<String>,
    },
    /// Check every file of the library against its checksum
    Verify {
        /// Fetch damaged files again, and rebuild the index
        #[arg(long)]
        repair: bool,
    },
}

impl Command {
    pub(super) fn run(&self, context: &Context) -> Result<Status> {
        match self {
            Self::Add { names } => change::add(context, names)?,
            Self::List { all } => list::run(context, *all)?,
            Self::Show { name, depth } => show::run(context, &name.join(" "), *depth)?,
            Self::Remove { names } => change::remove(context, names)?,
            Self::Verify { repair } => return verify::run(context, *repair),
        }
        Ok(Status::Done)
    }
}
