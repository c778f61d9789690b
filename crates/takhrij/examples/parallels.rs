//! Lists the other places at which a report stands, and cites them in BibTeX.
//!
//! `cargo run --release --example parallels -- LIBRARY "deeds are judged by what you meant"`

use takhrij::{CitationStyle, Library};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, text] = &arguments[..] else {
        return Err("usage: parallels LIBRARY TEXT_OR_REF".into());
    };

    let library = Library::open(folder)?;
    let parallels = library.parallels(text)?;
    eprintln!("{}", parallels.summary);
    let same = parallels.matches.iter().filter(|other| other.relation.is_same());
    println!("{}", library.export(same.map(|other| &other.witness), CitationStyle::Bibtex));
    Ok(())
}
