//! `takhrij cite`.

use serde_json::json;

use crate::support::Sandbox;

#[test]
fn citations_are_read_without_a_library() {
    let sandbox = Sandbox::new();
    let answer =
        sandbox.run(&["cite", "--json", "see Kaafi, vol. VI, p. 4, no. 2"]).exits(0).json();
    let fields =
        ["text", "work", "volume", "page", "number"].map(|name| &answer["citations"][0][name]);
    assert_eq!(
        json!(fields),
        json!(["Kaafi, vol. VI, p. 4, no. 2", "0329IbnYacqubKulayni.Kafi", 6, 4, "2"])
    );
    assert!(!sandbox.path("library").exists());
}

#[test]
fn the_terminal_shows_other_candidates_and_verses_that_do_not_exist() {
    let shown = Sandbox::new().run(&["cite", "Ghaybah p. 5; Quran 2:300"]).exits(0).stdout;
    for words in
        ["al-Ghayba of al-Tusi, p. 5", "may also mean: al-Ghayba of al-Nu'mani", "no such verse"]
    {
        assert!(shown.contains(words), "{shown}");
    }
}

#[test]
fn no_citation_exits_with_1() {
    assert!(
        Sandbox::new()
            .run(&["cite", "The bus leaves at 7:30."])
            .exits(1)
            .stdout
            .contains("No citation")
    );
}
