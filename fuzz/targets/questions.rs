//! The syntax of searches, and every other question to a small invented library. The first byte
//! chooses.

#![no_main]

use std::sync::LazyLock;

use takhrij::{Book, BookOptions, Catalog, Library, SearchOptions, Update};

const TABLE: &str = "number,page,arabic,english
1,5,حدثنا زيد بن سعد عن عمرو عن أبيه قال: وصلت السفينة الكبيرة إلى الميناء ولم تغرق,The great ship came to the harbour and did not sink
2,5,حدثنا بكر عن عمرو بهذا الإسناد مثله,The like of it came by this chain
3,6,أخبرنا خالد وبكر قالا ثنا عمرو قال: وصلت السفينة إلى الميناء في سبعة أيام. رواه زيد,The ship came to the harbour in seven days
4,7,حدثنا سعد عن رجل قال: خبز الخباز مائة رغيف وباعها قبل طلوع الشمس,The baker made a hundred loaves and sold them before sunrise";

static LIBRARY: LazyLock<(Library, tempfile::TempDir)> = LazyLock::new(|| {
    let folder = tempfile::tempdir().unwrap();
    let book = Book::read("Akhbar al-Mina.csv", TABLE.as_bytes(), &BookOptions::default());
    let mut update = Update::begin(&folder).unwrap();
    update.add_book(Catalog::builtin(), &book.unwrap()).unwrap();
    update.commit(|_| {}).unwrap();
    (Library::open(&folder).unwrap(), folder)
});

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_first() else { return };
    let (library, text) = (&LIBRARY.0, &String::from_utf8_lossy(bytes));
    match choice % 8 {
        0 => drop(library.search(text, &SearchOptions::default())),
        1 => drop(library.show(text, Catalog::builtin())),
        2 => drop(library.narrator(text)),
        3 => drop(library.audit(text).map(|audit| audit.to_csv())),
        4 => drop(library.graph(text).map(|graph| graph.to_svg())),
        5 => drop(library.compare_family(text, 5).map(|collation| collation.to_tei())),
        6 => drop(library.chain(text)),
        _ => drop(library.trace(text).map(|trace| trace.to_html(text))),
    }
});
