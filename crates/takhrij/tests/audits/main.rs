//! Audits of labelled sermons and articles, on the full library, which `TAKHRIJ_LIBRARY` names.
//!
//! `README.md` beside this file says how the documents are labelled.

use std::ops::Range;
use std::path::Path;

use takhrij::{Catalog, Library, Quote, QuoteStatus};

struct Label {
    code_points: Range<usize>,
    /// It is the translation of the Arabic beside it, and no quotation of its own.
    is_rendering: bool,
    problem: Option<String>,
}

/// The words that a label gives as `@ref first-last`, as people type them: without vowels.
fn from_library(library: &Library, place: &str) -> String {
    let (reference, words) = place.split_once(' ').unwrap();
    let [first, last]: [usize; 2] =
        <[&str; 2]>::from(words.split_once('-').unwrap()).map(|own| own.parse().unwrap());
    let arabic =
        library.show(reference, Catalog::builtin()).unwrap().reports.remove(0).witness.arabic;
    let letters = |word: &str| word.replace(|c| !matches!(c, 'ء'..='غ' | 'ف'..='ي'), "");
    let words = arabic.split_whitespace().map(letters).filter(|word| !word.is_empty());
    Vec::from_iter(words.take(last + 1).skip(first)).join(" ")
}

fn read(library: &Library, file: &Path) -> (String, Vec<Label>) {
    let labelled = std::fs::read_to_string(file).unwrap();
    let mut parts = labelled.split('⟦');
    let (mut text, mut labels) = (parts.next().unwrap().to_owned(), Vec::new());
    for part in parts {
        let (label, rest) = part.split_once('|').unwrap();
        let (words, rest) = rest.split_once('⟧').unwrap();
        let start = text.chars().count();
        text +=
            &words.strip_prefix('@').map_or(words.to_owned(), |place| from_library(library, place));
        let problem = label.split_once(' ').map(|own| own.1.to_owned());
        labels.push(Label {
            code_points: start..text.chars().count(),
            is_rendering: label == "r",
            problem,
        });
        text += rest;
    }
    (text, labels)
}

fn has(quote: &Quote, problem: &str) -> bool {
    match problem {
        "number" => quote.wrong_verse_number,
        "absent" => quote.absent_citation,
        "kind" => quote.wrong_kind.is_some(),
        "speaker" => quote.wrong_speaker.is_some(),
        "critics" => quote.only_in_critics_books,
        "altered" => quote.status == QuoteStatus::Altered,
        "nowhere" => quote.source.is_none(),
        other => panic!("no such problem: {other}"),
    }
}

/// The shares of the quotations that are found, of the problems that are real, and of the real
/// problems that are seen.
fn figures(folder: &str) -> [f64; 3] {
    let library =
        Library::open(std::env::var_os("TAKHRIJ_LIBRARY").expect("TAKHRIJ_LIBRARY")).unwrap();
    let mut counts = [[0; 2]; 3];
    let mut count = |figure: usize, holds: bool, about: &str| {
        counts[figure] = [counts[figure][0] + u32::from(holds), counts[figure][1] + 1];
        if !holds {
            println!("{}: {about}", ["not found", "false problem", "unseen problem"][figure]);
        }
    };
    for file in
        Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/audits").join(folder).read_dir().unwrap()
    {
        let (text, mut labels) = read(&library, &file.unwrap().path());
        labels.retain(|label| !label.is_rendering);
        let quotes = library.audit(&text).unwrap().quotes;
        let shared = |quote: &Quote, Label { code_points: own, .. }: &Label| {
            (quote.start.max(own.start)..quote.end.min(own.end)).len()
        };
        let is_seen = |quote: &Quote, label: &Label| {
            shared(quote, label) > 0 && label.problem.as_ref().is_some_and(|own| has(quote, own))
        };
        for label in &labels {
            let words: String =
                text.chars().take(label.code_points.end).skip(label.code_points.start).collect();
            let placed =
                quotes.iter().filter(|quote| quote.source.is_some() || is_seen(quote, label));
            count(
                0,
                2 * placed.map(|quote| shared(quote, label)).sum::<usize>()
                    >= label.code_points.len(),
                &words,
            );
            if label.problem.is_some() {
                count(2, quotes.iter().any(|quote| is_seen(quote, label)), &words);
            }
        }
        for quote in quotes.iter().filter(|quote| quote.problem) {
            let about = format!("{} ({})", quote.text, quote.label);
            count(1, labels.iter().any(|label| is_seen(quote, label)), &about);
        }
    }
    println!("{folder}: found, real and seen: {counts:?}");
    counts.map(|[part, all]| f64::from(part) / f64::from(all))
}

#[test]
#[ignore = "needs the full library"]
fn quotations_are_found_and_problems_are_real() {
    for (folder, floors) in [
        ("first", [0.98, 0.95, 0.95]),
        ("later", [0.92, 0.90, 0.50]),
        ("last", [0.92, 0.90, 0.85]),
        ("unseen", [0.92, 0.90, 0.80]),
    ] {
        let figures = figures(folder);
        assert!(
            figures.iter().zip(floors).all(|(own, floor)| *own >= floor),
            "{folder}: {figures:?}"
        );
    }
}
