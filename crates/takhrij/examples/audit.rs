//! Checks every quotation in a text file, and gives up after a minute.
//!
//! `cargo run --release --example audit -- LIBRARY sermon.md`

use std::time::{Duration, Instant};

use takhrij::{Library, Stop};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [folder, file] = &arguments[..] else { return Err("usage: audit LIBRARY FILE".into()) };

    let stop = Stop::at(Instant::now() + Duration::from_secs(60));
    let audit = Library::open(folder)?.until(&stop).audit(&std::fs::read_to_string(file)?)?;
    for quote in audit.quotes.iter().filter(|quote| quote.problem) {
        println!("{file}:{}:{}: {}", quote.line, quote.column, quote.summary);
    }
    println!("{}", audit.summary);
    Ok(())
}
