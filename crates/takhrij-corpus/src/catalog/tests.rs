use std::collections::{BTreeMap, BTreeSet};

use super::*;

const GARDEN: &str = r#"
[sources.press]
licence = "CC0"
credit = "A press"

[[works]]
id = "0100Gardener.Roses"
other_ids = ["0100Gardener.Flowers"]

[[works.editions]]
id = "roses-1"
source = "press"
"#;

fn row(edition: &str, part: &str, path: &str) -> String {
    let hash = "0".repeat(40);
    format!("{edition}\t{part}\topeniti\tcore\tpress/books\t{hash}\t{path}\t{hash}\t-\t70\n")
}

fn error(works: &str, files: &str) -> String {
    Catalog::parse(works, files).unwrap_err().to_string()
}

fn editions() -> impl Iterator<Item = &'static Edition> {
    Catalog::builtin().works().iter().flat_map(|work| &work.editions)
}

#[test]
fn a_catalog_is_read_with_its_terms_and_its_files_in_order() {
    let files = row("roses-1", "2", "b") + &row("roses-1", "1", "a");
    let catalog = Catalog::parse(GARDEN, &files).unwrap();
    let work = catalog.work("0100Gardener.Flowers").unwrap();
    assert_eq!(work.id, "0100Gardener.Roses");
    assert_eq!((&*work.editions[0].licence, &*work.editions[0].credit), ("CC0", "A press"));
    let read: Vec<_> =
        catalog.files("roses-1").iter().map(|f| (&*f.path, f.bytes, f.size())).collect();
    assert_eq!(read, [("a", None, 70), ("b", None, 70)]);
    assert!(catalog.files("itqan-kafi").is_empty());
}

#[test]
fn a_ditto_mark_repeats_the_row_above() {
    let second = format!("roses-1\t2\topeniti\tcore\t\"\t\"\t\"/b\t{}\n", "0".repeat(40));
    let catalog = Catalog::parse(GARDEN, &(row("roses-1", "1", "beds/a") + &second)).unwrap();
    let [first, second] = catalog.files("roses-1") else { panic!() };
    assert_eq!((&second.repo, &second.commit), (&first.repo, &first.commit));
    assert_eq!(second.path, "beds/b");
}

#[test]
fn errors_name_the_line_and_the_cause() {
    let good = row("roses-1", "1", "a");
    for (works, files, expected) in [
        (
            GARDEN.replace("other_ids", "colour"),
            String::new(),
            "works.toml, line 8: unknown field `colour`",
        ),
        (
            GARDEN.replace("\"press\"", "\"mill\""),
            String::new(),
            "line 6: the edition `roses-1` names an unknown source",
        ),
        (
            GARDEN.replace("Flowers", "Roses"),
            String::new(),
            "line 6: the work id `0100Gardener.Roses` is used twice",
        ),
        (
            GARDEN.replace("roses-1", "roses/1"),
            String::new(),
            "line 6: the edition id `roses/1` must be",
        ),
        (GARDEN.into(), good.repeat(2), "files.tsv, line 2: `roses-1` already has a part 1"),
        (GARDEN.into(), row("tulips", "1", "a"), "line 1: no work has the edition `tulips`"),
        (GARDEN.into(), row("roses-1", "one", "a"), "the part `one` is not a number"),
        (GARDEN.into(), row("roses-1", "1", "../a"), "not a plain relative path"),
        (GARDEN.into(), good.replace("core", "huge"), "tier: unknown variant `huge`"),
        (GARDEN.into(), "roses-1 1".into(), "expected 8 to 10 columns"),
    ] {
        let message = error(&works, &files);
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn the_builtin_data_parses_strictly() {
    let strict = Catalog::parse(WORKS, FILES).unwrap();
    assert_eq!(strict.works(), Catalog::builtin().works());
    for edition in editions() {
        assert_eq!(strict.files(&edition.id), Catalog::builtin().files(&edition.id));
    }
    assert!(FILES.len() < 400_000);
}

#[test]
fn every_work_is_named_in_both_scripts() {
    let arabic = |text: &str| text.chars().any(|c| ('\u{621}'..='\u{64a}').contains(&c));
    let mut titles = BTreeSet::new();
    for work in Catalog::builtin().works() {
        assert!(work.title.is_ascii() && work.author.is_ascii(), "{}", work.id);
        assert!(!work.title.is_empty() && titles.insert(&work.title), "{}", work.id);
        assert!(arabic(&work.title_arabic), "{}", work.id);
        assert_eq!(arabic(&work.author_arabic), !work.author.is_empty(), "{}", work.id);
        assert_eq!(work.died.is_some(), !work.author.is_empty(), "{}", work.id);
        assert!(work.cited <= 3 && !work.editions.is_empty(), "{}", work.id);
    }
}

#[test]
fn the_most_cited_are_the_six_books_the_four_books_and_the_quran() {
    let count = |tradition| {
        let works = Catalog::builtin().works().iter();
        works.filter(|work| work.cited == 3 && work.tradition == tradition).count()
    };
    assert_eq!([Tradition::Sunni, Tradition::Imami, Tradition::Other].map(count), [6, 4, 1]);
}

#[test]
fn every_edition_has_terms_and_either_sized_files_or_a_package() {
    let catalog = Catalog::builtin();
    for edition in editions() {
        let Edition { id, name, licence, credit, .. } = edition;
        assert!([name, licence, credit].iter().all(|text| !text.is_empty()), "{id}");
        assert!(edition.volumes.is_empty() || edition.lacks.is_some(), "{id}");
        let files = catalog.files(id);
        let packaged = catalog.packages().iter().any(|package| package.edition == *id);
        assert_eq!(packaged, edition.format == Format::HadithPackage, "{id}");
        assert_eq!(packaged, files.is_empty(), "{id}");
        for file in files {
            assert!(is_hex(&file.commit, 40), "{}", file.path);
            assert_ne!(file.bytes.is_some(), file.estimate.is_some(), "{}", file.path);
            // No tier may hold an edition's numbers or chapter names without any of its text.
            let has_text = files.iter().any(|f| f.format == edition.format && f.tier <= file.tier);
            assert!(has_text, "{}", file.path);
        }
    }
}

#[test]
fn parts_follow_the_reading_order() {
    let names = |id| -> Vec<&str> {
        Catalog::builtin().files(id).iter().filter_map(|f| f.path.rsplit('/').next()).collect()
    };
    assert_eq!(
        names("json-muslim")[..4],
        ["metadata.json", "introduction.json", "1.json", "2.json"]
    );
    assert_eq!(names("json-nasai")[35..38], ["35.json", "35b.json", "36.json"]);
}

#[test]
#[ignore = "needs the mirror"]
fn the_files_agree_with_the_mirrors_manifest() {
    let mirror = std::env::var("TAKHRIJ_MIRROR").expect("TAKHRIJ_MIRROR names the mirror");
    let manifest = std::fs::read_to_string(format!("{mirror}/manifest.tsv")).unwrap();
    let catalog = Catalog::builtin();
    let word = |value: serde_json::Value| value.as_str().unwrap().to_owned();

    // A file that serves two editions is listed under the smaller of its tiers.
    let mut listed = BTreeMap::new();
    for work in catalog.works() {
        for file in work.editions.iter().flat_map(|edition| catalog.files(&edition.id)) {
            let entry = listed.entry((&*file.repo, &*file.path)).or_insert((work, file));
            assert_eq!(entry.1.blob, file.blob);
            if file.tier < entry.1.tier {
                entry.1 = file;
            }
        }
    }
    for line in manifest.lines().skip(1) {
        let cells: Vec<&str> = line.split('\t').collect();
        let [format, repo, commit, path, blob, bytes, _, uri, _, _, languages, tier] = cells[..]
        else {
            panic!("{line}");
        };
        if format.ends_with("-yml") || format == "thaqalayn-index" {
            continue;
        }
        let (work, file) = listed.remove(&(repo, path)).expect(path);
        assert_eq!((&*file.commit, &*file.blob, file.bytes), (commit, blob, bytes.parse().ok()));
        assert_eq!(word(serde_json::json!(file.format)), format, "{path}");
        assert_eq!(word(serde_json::json!(file.tier)), tier, "{path}");
        let translated = languages.rsplit(',').next().filter(|&last| last != "ar");
        let with_arabic = file.language().is_none() && translated == Some("en");
        assert!(
            with_arabic || format.ends_with("-meta") || file.language() == translated,
            "{path}"
        );
        assert!(uri.is_empty() || catalog.work(uri) == Some(work), "{path}");
    }
    assert!(listed.is_empty(), "{:?}", listed.keys());
}

#[test]
fn an_editions_year_has_a_year_and_no_lost_letters() {
    for year in editions().filter_map(|edition| edition.year.as_ref()) {
        let mut numbers = year.split(|c: char| !c.is_numeric());
        assert!(numbers.any(|it| it.chars().count() == 4) && !year.contains('?'), "{year}");
    }
}
