//! The reader of each source format, linking, and the catalog. The first byte chooses.

#![no_main]

use takhrij_corpus::catalog::{Catalog, Edition, Format, Kind, SourceFile, Work};

const HEADER: &[u8] = b"#META#Header#End#\n";
const KINDS: [Kind; 4] = [Kind::Hadith, Kind::Rijal, Kind::Fabrications, Kind::Quran];
const FORMATS: [Format; 10] = [
    Format::Thaqalayn,
    Format::ItqanKafi,
    Format::ItqanKafiIndex,
    Format::ItqanSunni,
    Format::ItqanSunniIndex,
    Format::HadithJson,
    Format::HadithDb,
    Format::HadithDbMeta,
    Format::QuranJson,
    Format::Records,
];

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let Some((&choice, bytes)) = bytes.split_first() else { return };
    let (choice, text) = (usize::from(choice % 16), String::from_utf8_lossy(bytes));
    let (mut work, mut file) = (Work::default(), SourceFile::default());
    let bytes = match FORMATS.get(choice) {
        Some(&format) => {
            file.format = format;
            text.as_bytes().to_vec()
        }
        None if choice == 15 => {
            let (works, files) = text.split_once('\0').unwrap_or((&text, ""));
            return drop(Catalog::parse(works, files));
        }
        None => {
            work.kind = KINDS[choice % KINDS.len()];
            [HEADER, text.as_bytes()].concat()
        }
    };
    if let Ok(reports) =
        takhrij_corpus::read_edition(&work, &Edition::default(), &[(&file, &bytes)])
    {
        assert!(reports.is_sorted_by(|a, b| a.anchor < b.anchor));
        takhrij_corpus::link(&[&reports, &reports]);
    }
});
