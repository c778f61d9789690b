//! The index's search against a slow, obvious one, on seeded random books.

use takhrij::{Book, BookOptions, Catalog, Library, SearchOptions, Update};

/// No two share a stem, so that a word finds only itself.
const WORDS: [&str; 12] =
    ["قمح", "شعير", "زبيب", "عسل", "صوف", "حديد", "نحاس", "خشب", "جمل", "حصان", "قارب", "طاحون"];

#[test]
fn search_agrees_with_reading_every_report() {
    let mut random = fastrand::Rng::with_seed(1);
    // Skewed, so that some words are rare. Long texts cross the index's blocks.
    let mut words = |most: usize| -> Vec<&str> {
        let length = random.usize(1..=most);
        (0..length)
            .map(|_| WORDS[random.usize(..WORDS.len()).min(random.usize(..WORDS.len()))])
            .collect()
    };
    let reports: Vec<Vec<&str>> =
        (0..300).map(|n| words(if n % 5 == 0 { 150 } else { 9 })).collect();
    let rows = (1..).zip(&reports).map(|(number, words)| format!("{number},{}\n", words.join(" ")));
    let table = "number,arabic\n".to_owned() + &rows.collect::<String>();
    let folder = tempfile::tempdir().unwrap();
    let mut update = Update::begin(&folder).unwrap();
    let book = Book::read("goods.csv", table.as_bytes(), &BookOptions::default()).unwrap();
    update.add_book(Catalog::builtin(), &book).unwrap();
    update.commit(|_| {}).unwrap();
    let library = Library::open(&folder).unwrap();

    let (mut options, mut found) = (SearchOptions::default(), 0);
    options.per_page = 100;
    for _ in 0..150 {
        let (phrase, word, without) = (words(4), words(1), words(3));
        let query = format!("\"{}\" {} -\"{}\"", phrase.join(" "), word[0], without.join(" "));
        let has = |report: &[&str], run: &[&str]| report.windows(run.len()).any(|own| own == run);
        let slow = (1..)
            .zip(&reports)
            .filter(|(_, it)| has(it, &phrase) && has(it, &word) && !has(it, &without));
        let slow: Vec<u32> = slow.map(|(number, _)| number).collect();
        let mut fast: Vec<u32> = Vec::new();
        for page in 1..=3 {
            options.page = page;
            let hits = library.search(&query, &options).unwrap().hits;
            fast.extend(
                hits.into_iter().map(|hit| hit.witness.number.unwrap().parse::<u32>().unwrap()),
            );
        }
        fast.sort_unstable();
        assert_eq!(fast, slow, "{query}");
        found += fast.len();
    }
    assert!(found > 500);
}
