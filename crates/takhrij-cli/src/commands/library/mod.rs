//! `takhrij library`.

mod change;
mod export;
mod librarian;
mod list;
mod own;
mod show;
mod verify;

use std::ffi::OsString;
use std::path::PathBuf;

use anyhow::Result;

use crate::Status;
use crate::context::Context;
pub(super) use librarian::LibraryCommands;

#[derive(clap::Subcommand)]
pub(crate) enum Command {
    /// Download books, or read your own, and index them
    #[command(
        after_help = "A PATH is mARkdown, text, DOCX, EPUB, HTML (also Shamela's), a CSV, XLSX or JSON Lines
table of reports, or a folder of these.

Examples:
  takhrij library add core
  takhrij library add starter --language ur
  takhrij library add \"bihar al-anwar\"
  takhrij library add book.docx --title \"Kitab al-Amwal\" --author \"Abu Ubayd\" --died 224
  takhrij library add reports.csv --column arabic --translation english"
    )]
    Add {
        /// A tier (starter, core or full), a work's id or title, or a file or folder
        #[arg(required_unless_present = "languages", value_name = "TIER|WORK|PATH")]
        names: Vec<OsString>,
        /// Also add the catalog's translations in this language, such as ur; may be repeated. With
        /// a PATH: the language of its translations [default: detected]
        #[arg(long = "language", value_name = "CODE")]
        languages: Vec<String>,
        #[command(flatten)]
        book: Box<own::Arguments>,
    },
    /// Write the books held to a folder that another machine can use as its --mirror
    #[command(after_help = "Example:\n  takhrij library export books")]
    Export {
        /// The folder. It is made if need be
        #[arg(value_name = "DIR")]
        folder: PathBuf,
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
            Self::Add { names, languages, book } => change::add(context, names, languages, book)?,
            Self::Export { folder } => export::run(context, folder)?,
            Self::List { all } => list::run(context, *all)?,
            Self::Show { name, depth } => show::run(context, &name.join(" "), *depth)?,
            Self::Remove { names } => change::remove(context, names)?,
            Self::Verify { repair } => return verify::run(context, *repair),
        }
        Ok(Status::Done)
    }
}
