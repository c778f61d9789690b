//! Users' files, as documents and as books. The first byte chooses the file's name.

#![no_main]

use takhrij_corpus::documents::{Document, ReadOptions};
use takhrij_corpus::own::{Book, BookOptions};

const NAMES: [&str; 5] = ["a.md", "a.html", "a.csv", "a.jsonl", "0300Katib.Suq.A1-ara1"];
/// Other programs read these.
const PASSED_ON: [&[u8]; 3] = [b"%PDF-", b"\x89PNG", b"\xFF\xD8\xFF"];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_first() else { return };
    if PASSED_ON.iter().any(|signature| bytes.starts_with(signature)) {
        return;
    }
    let name = NAMES[usize::from(choice) % NAMES.len()];
    if let Ok(document) = Document::read(name, bytes, &ReadOptions::default()) {
        assert!(document.paragraphs.iter().all(|at| document.text.get(at.span.clone()).is_some()));
    }
    if let Ok(book) = Book::read(name, bytes, &BookOptions::default()) {
        let _ = book.inventory();
    }
});
