//! Traces a text, and prints where it stands, what it changed and whether its citations hold.
//!
//! `cargo run --release --example trace -- LIBRARY "deeds are judged by what you meant (Bukhari 1)"`

use takhrij::{Library, Verdict};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, text] = &arguments[..] else { return Err("usage: trace LIBRARY TEXT".into()) };

    let trace = Library::open(folder)?.trace(text)?;
    println!("{}", trace.summary);
    // There are matches whatever the verdict, so the first is a source only if the text was found.
    if let (Verdict::Found, Some(source)) = (trace.verdict, trace.matches.first()) {
        println!("{}\n{}", source.witness.short_citation(), source.witness.arabic);
        for change in &source.changes {
            println!("- {}", change.summary);
        }
    }
    for checked in &trace.citations {
        println!("{}: {}", checked.citation.text, checked.summary);
    }
    Ok(())
}
