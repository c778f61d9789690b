//! The pages of a family that is too large for one page, one table or one graph.

use super::client::{Served, encoded};
use crate::support::Sandbox;

const STORY: &str = "فاض النهر ليلة الحصاد فغرقت الطاحونة القديمة وهرب الطحان بحماره \
    فاجتمع الفلاحون عند الجسر وحملوا أكياس الدقيق فوق السطوح حتى انحسر الماء";
const CHAIN: &str = "حدثنا سعد بن بكر عن خالد بن زيد عن عمرو بن هلال قال:";
const BOOKS: usize = 130;

/// A book for each year from 200, of which the later are the more cited. The first gives no chain.
fn flood() -> (Sandbox, Served, String) {
    let (sandbox, mut works, mut files) = (Sandbox::new(), String::new(), String::new());
    for at in 0..BOOKS {
        let (died, cited) = (200 + at, at * 3 / BOOKS);
        works += &format!(
            "[[works]]\nid = '0{died}Warraq.Nahr'\ntitle = 'Nahr {died}'\ntitle_arabic = 'النهر'\n\
             author = 'Warraq'\nauthor_arabic = 'الوراق'\ndied = {died}\ncited = {cited}\n\
             [[works.editions]]\nid = 'n{died}'\nname = 'Print'\nformat = 'openiti'\n\
             licence = 'CC0'\ncredit = 'Clerks'\n"
        );
        let chain = if at > 0 { CHAIN } else { "" };
        files += &sandbox.mirror_book(&format!("n{died}"), &[format!("{chain} {STORY}. [{at}]")]);
    }
    sandbox.write("catalog/works.toml", works);
    sandbox.write("catalog/files.tsv", files);
    sandbox.run(&["library", "add", "full", "--offline"]).exits(0);
    let found = sandbox.run(&["search", "الطاحونة", "--work", "0310Warraq.Nahr", "--json"]).json();
    let address = format!("/family/{}", encoded(found["hits"][0]["ref"].as_str().unwrap()));
    let served = Served::new(&sandbox, &[]);
    (sandbox, served, address)
}

fn after<'a>(page: &'a str, start: &str, end: char) -> Vec<&'a str> {
    page.split(start).skip(1).map(|rest| rest.split(end).next().unwrap()).collect()
}

#[test]
fn the_timeline_runs_on_from_page_to_page_and_each_tab_has_its_title() {
    let (_sandbox, served, family) = flood();
    let page = |part: &str| served.get(&format!("{family}{part}"));
    let first = page("").is(200, &["?page=2#this-report"]).body;
    let second = page("?page=2").is(200, &["id=\"this-report\""]).body;
    let years = [&first, &second].map(|page| after(page, "<p class=\"year\">d. ", ' ')).concat();
    assert_eq!(years, Vec::from_iter((200..200 + BOOKS).map(|year| year.to_string())));
    assert_eq!(
        [first.matches("rel=\"next\"").count(), second.matches("rel=\"prev\"").count()],
        [2, 2]
    );
    page("?page=3").is(400, &["from 1 to 2"]);

    for code in ["en", "ar"] {
        let parts = ["?", "?page=2&", "/takhrij?", "/wording?", "/chains?"];
        let pages = parts.map(|part| page(&format!("{part}lang={code}")).body);
        let titles = pages.iter().map(|page| after(page, "<title>", '<')[0]);
        assert_eq!(titles.collect::<std::collections::BTreeSet<_>>().len(), parts.len());
    }
}

#[test]
fn the_wordings_and_the_graph_count_what_they_leave_out_and_offer_more() {
    let (_sandbox, served, family) = flood();
    let page =
        |part: &str, words: &[&str]| served.get(&format!("{family}{part}")).is(200, words).body;
    page("/wording", &["no room for them (126)", "href=\"?limit=12\">Show 8 more"]);
    page("/wording?limit=100", &["no room for them (30)", "No more can be shown"]);

    let graph =
        page("/chains", &["no room for them (69)", "no chain (1)", "?limit=120\">Show 60 more"]);
    assert!(
        graph.split("id=\"this-report\"><title>").nth(1).unwrap().starts_with("النهر | Nahr 310")
    );
    page("/chains?limit=120", &["?limit=200\">Show 9 more", "chains.svg?limit=120"]);
    let whole = page("/chains?limit=200", &["no chain (1)"]);
    assert!(!whole.contains("no room") && !whole.contains("more</a>"));
}
