//! A library ten times the mirror: the mirror itself, and nine rewordings of its Arabic.
//!
//! Each report so gains nine near parallels, which is the hard case for ranking. The rewordings are
//! noise that no one reads, and go with the scratch folder.

use std::fmt::Write;
use std::fs;
use std::path::Path;

use anyhow::Result;
use sha1::{Digest, Sha1};

use super::{Bench, PASTE, baselines, beside, row};

const REWORDINGS: usize = 9;
/// Of a thousand words, how many give way to any word of the library, and how many get a wrong
/// letter. The latter makes the vocabulary grow about as a real one does.
const REPLACED: u32 = 333;
const MISSPELLED: u32 = 12;
const REPORTS_IN_A_BOOK: usize = 4000;
const LETTERS: &str = "ابتثجحخدذرزسشصضطظعغفقكلمنهوي";

pub(super) fn run(bench: &Bench) -> Result<()> {
    let (catalog, mirror) = (bench.path("catalog"), bench.path("mirror"));
    generate(&baselines::arabic(&bench.mirror)?, &catalog, &mirror)?;
    let (small, small_megabytes) = bench.takhrij("full", &["library", "add", "full"]).measured()?;
    row("Building the mirror", small, small, small_megabytes);

    // The generated books are in a mirror of their own, so they come second, and all is built anew.
    bench.takhrij("large", &["library", "add", "full"]).output()?;
    let add = bench.takhrij("large", &["library", "add", "full"]);
    let add = add.with([Path::new("--catalog"), &catalog, Path::new("--mirror"), &mirror]);
    let (ms, megabytes) = add.measured()?;
    row("Building ten times the mirror", ms, small, megabytes);

    let [large, full] = ["large", "full"].map(|library| bench.takhrij(library, &["trace", PASTE]));
    beside("`trace`, 40 English words", &large, &full)?;
    let example = |library| bench.takhrij(library, &["trace"]).with(bench.example("ibn-abbas.txt"));
    beside("`trace`, `ibn-abbas.txt`", &example("large"), &example("full"))?;
    for library in ["full", "large"] {
        let files = fs::read_dir(bench.path(library).join("generations"))?;
        let bytes: u64 = files.filter_map(|file| Some(file.ok()?.metadata().ok()?.len())).sum();
        println!("The index of `{library}` takes {} MB.", bytes >> 20);
    }
    Ok(())
}

fn generate(reports: &[String], catalog: &Path, mirror: &Path) -> Result<()> {
    let words: Vec<&str> = reports.iter().flat_map(|report| report.split_whitespace()).collect();
    let letters: Vec<char> = LETTERS.chars().collect();
    let mut random = fastrand::Rng::with_seed(1);
    let (mut works, mut files) = (String::new(), String::new());
    fs::create_dir_all(mirror.join("generated/books"))?;
    let books = reports.chunks(REPORTS_IN_A_BOOK);
    for (book, reports) in std::iter::repeat_n(books, REWORDINGS).flatten().enumerate() {
        let mut text = String::from("######OpenITI#\n#META#Header#End#\n");
        for (number, report) in (1..).zip(reports) {
            write!(text, "# {number} -")?;
            for word in report.split_whitespace() {
                text.push(' ');
                match random.u32(..1000) {
                    ..REPLACED => text.push_str(words[random.usize(..words.len())]),
                    draw if draw < REPLACED + MISSPELLED => {
                        let (at, wrong) =
                            (random.usize(..word.chars().count()), random.choice(&letters));
                        let letter =
                            |(place, own)| wrong.filter(|_| place == at).map_or(own, |c| *c);
                        text.extend(word.chars().enumerate().map(letter));
                    }
                    _ => text.push_str(word),
                }
            }
            writeln!(text, " PageV01P{number:03}")?;
        }
        let blob = Sha1::new().chain_update(format!("blob {}\0", text.len())).chain_update(&text);
        let packed = zstd::encode_all(text.as_bytes(), 1)?;
        fs::write(mirror.join(format!("generated/books/{book}.zst")), packed)?;
        writeln!(
            works,
            "[[works]]\nid = \"0999Generated.Book{book}\"\ntitle = \"Book {book}\"\n\
             title_arabic = \"كتاب\"\nauthor = \"None\"\n[[works.editions]]\nid = \"generated{book}\"\n\
             name = \"Generated\"\nlicence = \"None\"\ncredit = \"None\""
        )?;
        let (blob, bytes) = (blob.finalize(), text.len());
        writeln!(
            files,
            "generated{book}\t1\topeniti\tfull\tgenerated/books\tnone\t{book}\t{blob:x}\t{bytes}"
        )?;
    }
    fs::create_dir(catalog)?;
    fs::write(catalog.join("works.toml"), works)?;
    Ok(fs::write(catalog.join("files.tsv"), files)?)
}
