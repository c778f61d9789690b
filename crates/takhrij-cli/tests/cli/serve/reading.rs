use std::collections::BTreeSet;

use super::client::{Served, encoded};
use crate::support::Sandbox;
use crate::support::books::{self, GARDEN, HARBOUR, HARBOUR_WORDS, MARKET, sentence};

/// What stands between the first `start` and the `end` after it.
fn after<'a>(page: &'a str, start: &str, end: &str) -> Option<&'a str> {
    page.split_once(start)?.1.split(end).next()
}

fn without_garden() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.run(&["library", "add", "starter", "--offline"]).exits(0);
    sandbox
}

#[test]
fn a_work_is_read_from_its_page_to_its_end() {
    let sandbox = without_garden();
    let served = Served::new(&sandbox, &[]);
    let work = served.get(&format!("/work/{MARKET}")).is(200, &["Read from the start"]).body;
    let mut next = after(&work, "class=\"button start\" href=\"", "\"").map(str::to_owned);
    let (mut read, mut titles) = (Vec::new(), BTreeSet::new());
    while let Some(address) = next {
        let page = served.get(&address).is(200, &["كتاب البيع"]).body;
        assert!(titles.insert(after(&page, "<title>", "<").unwrap().to_owned()), "{address}");
        assert_eq!(page.matches("rel=\"prev\"").count(), if read.is_empty() { 0 } else { 2 });
        for passage in page.split("<p class=\"place\"><a href=\"/report/").skip(1) {
            let english = after(passage, "dir=\"auto\">", "<").unwrap();
            read.push((after(passage, "dir=\"rtl\">", "<").unwrap().into(), english.to_owned()));
        }
        next = after(&page, "rel=\"next\" href=\"", "\"").map(str::to_owned);
    }
    assert_eq!(read, (0..2160).step_by(7).map(sentence).collect::<Vec<_>>());
    assert_eq!(titles.len(), 8);

    let arabic = served.get(&format!("/read/{MARKET}?lang=ar")).is(200, &[&sentence(0).0]);
    assert!(!arabic.body.contains(&sentence(0).1));
    served.get(&format!("/read/{HARBOUR}")).is(200, &["holds no English translation"]);
    served.get(&format!("/read/{GARDEN}")).is(404, &["is not in the library"]);
    served.get("/read/json-market@ffffffff").is(404, &["no such place"]);
    served.get(&format!("/work/{MARKET}?within=x&depth=0&page=99")).is(200, &["Contents"]);
}

#[test]
fn the_box_takes_a_citation_a_title_or_words() {
    let sandbox = without_garden();
    let served = Served::new(&sandbox, &[]);
    let search = |query: &str| served.get(&format!("/search?q={}", encoded(query)));
    let cited =
        search("Akhbar al-Mina 2").is(200, &[HARBOUR_WORDS, "<title>Search: Akhbar al-Mina 2"]);
    let chapter = after(&cited.body, "href=\"/read/", "#here").unwrap();
    let page = served.get(&format!("/read/{chapter}")).body;
    assert!(after(&page, "id=\"here\"", "</li>").unwrap().contains(HARBOUR_WORDS));

    for (query, said) in [
        ("Akhbar al-Mina 4", "the highest is 3"),
        ("Akhbar al-Suq vol 3 p 14", "has page numbers"),
        ("Kitab al-Bustan 1", "is not in the library"),
        ("أخبار الميناء", &format!("href=\"/work/{HARBOUR}\"")),
        ("Bustan", &format!("href=\"/work/{GARDEN}\"")),
    ] {
        assert!(!search(query).is(200, &[said]).body.contains("0 results"), "{query}");
    }
    assert!(!search("3 apples").is(200, &["0 results"]).body.contains("citation:"));
}

#[test]
fn every_report_at_a_citation_can_be_reached() {
    let sandbox = Sandbox::new();
    let reports = (0..45).map(|at| format!("# {} - حدثنا زيد قال: {}\n", at + 1, sentence(at).0));
    let text =
        format!("######OpenITI#\n#META#Header#End#\n{}PageV01P007", reports.collect::<String>());
    let row = sandbox.mirror_file("Harbour1\t1\topeniti\tstarter", "data/crowded", text);
    sandbox.write("catalog/files.tsv", row);
    sandbox.run(&["library", "add", HARBOUR, "--offline"]).exits(0);
    let served = Served::new(&sandbox, &[]);
    let page = |page| served.get(&format!("/search?q=Akhbar+al-Mina+p+7&page={page}"));
    let pages = [1, 2, 3].map(|number| page(number).is(200, &["45 passages"]).body);
    assert_eq!(pages.each_ref().map(|page| page.matches("#here").count()), [20, 20, 5]);
    assert!((0..45).all(|at| pages[at / 20].contains(&sentence(at).0)));
    assert!(pages[1].contains("rel=\"next\"") && !pages[2].contains("rel=\"next\""));
}

#[test]
fn a_filter_means_one_author_or_one_language() {
    let sandbox = Sandbox::new();
    let works = books::WORKS.replace("\"al-Katib\"", "\"Ibn al-Katib\"");
    sandbox.write("catalog/works.toml", works.replace("\"al-Mallah\"", "\"Sibt Ibn al-Katib\""));
    sandbox.run(&["library", "add", "starter", "--offline"]).exits(0);
    let served = Served::new(&sandbox, &[]);
    for (author, work) in [("Ibn al-Katib", MARKET), ("Sibt", HARBOUR), ("katib", MARKET)] {
        let typed = ["search", "الخياط", "--author", author, "--per-page", "999", "--json"];
        let asked = serde_json::json!({"text": "الخياط", "author": [author], "per_page": 999});
        for found in [sandbox.run(&typed).json(), served.ask("search", &asked).json()] {
            let works = found["hits"].as_array().unwrap().iter().map(|hit| hit["work"].as_str());
            assert_eq!(BTreeSet::from_iter(works), BTreeSet::from([Some(work)]), "{author}");
        }
    }
    served.get("/search?q=honey&language=en").is(200, &["value=\"en\" selected", "class=\"hit\""]);
    served.get("/search?q=honey&language=ar").is(200, &["0 results"]);
}
