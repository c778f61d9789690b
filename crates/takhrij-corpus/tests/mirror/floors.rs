//! Floors that hold for every book, measured on the raw files without the readers' help.

use rustc_hash::FxHashMap;
use serde_json::Value;
use takhrij_corpus::catalog::{Format, Kind};
use takhrij_corpus::report::{Report, Role};

use crate::Held;

/// The editions with a sermon, a letter or a prayer that is too long for one piece, and stays whole.
const WHOLES: [&str; 7] = [
    "Masaha001075",
    "Shia000042",
    "Shia001111",
    "Shia001357",
    "Shia001362",
    "Shia20200618",
    "Zaydiyya0000236",
];
/// The editions whose page markers are no printed edition's.
const UNPAGED: [&str; 4] = ["JK011283", "JK011558", "Shamela0000782", "Zaydiyya0000230"];

/// A hash of the letters of each Arabic word.
fn words(text: &str) -> Vec<u64> {
    let mut words = Vec::new();
    let mut word = 0_u64;
    for c in text.chars().chain([' ']) {
        match c {
            '\u{640}' | '\u{64B}'..='\u{652}' | '\u{200C}'..='\u{200F}' => {}
            '\u{621}'..='\u{64A}' => word = word.wrapping_mul(1_000_003).wrapping_add(c.into()),
            _ if word != 0 => words.push(std::mem::take(&mut word)),
            _ => {}
        }
    }
    words
}

/// An OpenITI text without its header, and without HTML tags, whose addresses are in Arabic.
fn body(bytes: &[u8]) -> String {
    let (_, text) = str::from_utf8(bytes).unwrap().split_once("#META#Header#End#").unwrap();
    // These two only label the parts of al-Albani's Tirmidhi.
    let text = text.replace("# تحقيق الألباني:", "# ").replace("# (سنن الترمذي", "# ");
    let mut parts = text.split("<a");
    let first = parts.next().unwrap().to_owned();
    parts.fold(first, |all, part| all + part.split_once('>').map_or(part, |(_, rest)| rest))
}

fn arabic_fields(value: &Value, out: &mut String) {
    match value {
        Value::Array(items) => items.iter().for_each(|item| arabic_fields(item, out)),
        Value::Object(fields) => {
            for (key, value) in fields {
                match (key.as_str(), value) {
                    ("arabic" | "arabicText" | "text", Value::String(text)) => {
                        out.extend([text, " "]);
                    }
                    ("hadiths" | "verses", _) => arabic_fields(value, out),
                    _ => {}
                }
            }
        }
        _ => {}
    }
}

/// The text of a file, or `None` for metadata and translations.
fn source_text(format: Format, path: &str, bytes: &[u8]) -> Option<String> {
    match format {
        Format::Openiti => Some(body(bytes)),
        Format::HadithDb => {
            path.ends_with("/ar.txt").then(|| String::from_utf8_lossy(bytes).into())
        }
        Format::Shiavault => {
            // The rest is the translator's: his titles and notes.
            let text = str::from_utf8(bytes).unwrap().split("\n[^").next().unwrap();
            Some(text.split("\n\n").filter(|part| part.trim_start().starts_with('>')).collect())
        }
        Format::HadithDbMeta
        | Format::ItqanKafiIndex
        | Format::ItqanSunniIndex
        | Format::ShiavaultMeta
        | Format::TanzilTranslation
        | Format::NahjSqlite
        | Format::Arsanad => None,
        // Its other languages repeat the Arabic, and these two repeat their own records.
        Format::QuranJson if !path.ends_with("_en.json") => None,
        Format::ShiaHadith | Format::MafatihJson => None,
        _ => {
            let mut text = String::new();
            arabic_fields(&serde_json::from_slice(bytes).unwrap(), &mut text);
            Some(text)
        }
    }
}

/// How often each word was kept. A heading counts once for the run of reports under it.
fn kept(reports: &[Report]) -> FxHashMap<u64, u32> {
    let mut kept = FxHashMap::default();
    let mut above: &[String] = &[];
    for report in reports {
        let same = above.iter().zip(&report.chapter).take_while(|(a, b)| a == b).count();
        let own = report.notes.iter().chain(report.grades.iter().map(|grade| &grade.grade));
        for text in report.chapter[same..].iter().chain(own).chain([&report.arabic]) {
            words(text).into_iter().for_each(|word| *kept.entry(word).or_default() += 1);
        }
        if !report.chapter.is_empty() {
            above = &report.chapter;
        }
    }
    kept
}

#[test]
#[ignore = "needs the mirror"]
fn every_file_keeps_its_words_in_clean_pieces() {
    let mut shares = Vec::new();
    for held in Held::all() {
        let reports = held.read();
        let id = &held.edition.id;
        assert!(reports.is_sorted_by(|a, b| a.anchor < b.anchor), "{id}");
        for Report { arabic, locator, anchor, role, .. } in &reports {
            let letters = arabic.chars().filter(|c| !('\u{64B}'..='\u{652}').contains(c)).count();
            // A data set's report is one text with its translation.
            let record = held.edition.format != Format::Openiti && *role == Role::Report;
            let whole = record || WHOLES.contains(&&**id);
            assert!(
                letters <= if whole { 30_000 } else { 12_000 },
                "{id} {anchor}: {letters} letters"
            );
            assert!(locator.page != Some(0) && locator.page <= locator.page_end, "{id} {anchor}");
            let markup = ["PageV", "~~", "@", "href", "ms0", "ms1", "###", "$", "NoteV", "AUTO"];
            assert_eq!(markup.iter().find(|tag| arabic.contains(**tag)), None, "{id} {anchor}");
        }
        let mut kept = kept(&reports);
        for (file, bytes) in &held.files {
            let Some(text) = source_text(file.format, &file.path, bytes) else { continue };
            let words = words(&text);
            let mut take = |word: &&u64| kept.get_mut(word).filter(|n| **n > 0).map(|n| *n -= 1);
            let lost = words.iter().filter(|word| take(word).is_none()).count();
            shares.push((1.0 - lost as f64 / words.len().max(1) as f64, &file.path));
        }
    }
    shares.sort_by(|a, b| a.0.total_cmp(&b.0));
    println!("words kept, the lowest of {} files: {:.4?}", shares.len(), &shares[..5]);
    assert!(shares.len() > 1000 && shares[0].0 >= 0.99);
}

/// The volume, number and words of each page that has at least 25 of the author's.
fn pages(text: &str) -> Vec<(Option<u32>, u32, Vec<u64>)> {
    let text = text.split("ENDNOTES").next().unwrap();
    let parts: Vec<&str> = text.split("PageV").collect();
    let page = |pair: &[&str]| {
        let (volume, rest) = pair[1].split_once('P')?;
        let volume = Some(volume.parse().ok()?).filter(|&volume| volume > 0);
        let number = rest.split(|c: char| !c.is_ascii_digit()).next()?.parse().ok()?;
        let above_notes = pair[0].split("# ---").next()?.split("_____").next()?;
        let lines = above_notes.split("\n#").filter(|line| !line.starts_with("## |"));
        let words: Vec<u64> = lines.flat_map(words).collect();
        (number > 0 && words.len() >= 25).then_some((volume, number, words))
    };
    parts.windows(2).filter_map(page).collect()
}

#[test]
#[ignore = "needs the mirror"]
fn words_from_a_page_are_in_a_report_on_that_page() {
    let mut seed = 0x9E37_79B9_7F4A_7C15_u64;
    let mut random = |below: usize| {
        seed = seed.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1);
        (seed >> 33) as usize % below
    };
    let (mut right, mut tried) = (0, 0);
    for held in Held::all().filter(|held| held.edition.format == Format::Openiti) {
        let text = body(&held.files[0].1);
        let pages = pages(&text);
        // The Quran's markers count suras, and a text full of blank markers has no true pages.
        if held.work.kind == Kind::Quran || text.matches("PageV00P000").count() * 4 > pages.len() {
            continue;
        }
        let reports = held.read();
        if UNPAGED.contains(&&*held.edition.id) {
            assert!(reports.iter().all(|report| report.locator.page.is_none()));
            continue;
        }
        for _ in 0..if pages.is_empty() { 0 } else { 3 } {
            let (volume, page, all) = &pages[random(pages.len())];
            let sample = &all[random(all.len() - 24)..][..25];
            // The sample may span several reports, so each word is sought with a neighbour.
            let on_page = reports.iter().filter(|Report { locator, .. }| {
                let pages = locator.page.unwrap_or(0)..=locator.page_end.unwrap_or(0);
                locator.volume == *volume && pages.contains(page)
            });
            let texts = on_page.flat_map(|report| report.chapter.iter().chain([&report.arabic]));
            let there: Vec<u64> = texts.flat_map(|text| words(text)).collect();
            let found = sample.windows(2).filter(|pair| there.windows(2).any(|w| w == *pair));
            tried += 1;
            if found.count() >= 20 {
                right += 1;
            } else {
                println!("missed: {} {volume:?} p. {page}", held.edition.id);
            }
        }
    }
    let share = f64::from(right) / f64::from(tried);
    println!("samples on their page: {right} of {tried}, {share:.4}");
    assert!(tried > 400 && share >= 0.97);
}
