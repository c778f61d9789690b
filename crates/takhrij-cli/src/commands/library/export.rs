//! `library export`.

use std::path::Path;

use anyhow::Result;
use takhrij::Library;

use crate::context::Context;
use crate::output::{self, Tone, count};

pub(super) fn run(context: &Context, mirror: &Path) -> Result<()> {
    let exported = Library::export_mirror(context.folder()?, mirror)?;
    output::show(context.json, &exported, |page| {
        let (files, folder) = (count(exported.files + exported.own, "file"), mirror.display());
        page.line(0, Tone::Plain, &format!("Wrote {files} to {folder}. On the other machine:"));
        let mut add =
            |what: String| page.line(2, Tone::Strong, &format!("takhrij library add {what}"));
        if exported.files > 0 {
            add(format!("full --offline --mirror {folder}"));
        }
        if exported.own > 0 {
            add(mirror.join("own").display().to_string());
        }
        if exported.left_out > 0 {
            let books = count(exported.left_out, "book");
            page.line(0, Tone::Caution, &format!("Left out {books} that came in Python packages."));
        }
        let terms = "The books keep their licences, which `takhrij library show WORK` gives.";
        page.line(0, Tone::Faint, terms);
    })
}
