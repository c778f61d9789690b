//! Chains and narrators on the whole mirror. `TAKHRIJ_LIBRARY` names a library of it.

use takhrij::{Catalog, Library, Link, LinkKind, NodeKind, Person};
use takhrij_text::token::fold;

const LABELS: &str = include_str!("links.tsv");

fn library() -> Library {
    Library::open(std::env::var_os("TAKHRIJ_LIBRARY").expect("TAKHRIJ_LIBRARY is not set")).unwrap()
}

fn example(name: &str) -> String {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/examples");
    std::fs::read_to_string(format!("{folder}/{name}.txt")).unwrap()
}

#[test]
#[ignore = "needs the full library"]
fn the_many_books_of_one_route_meet_in_one_common_link() {
    let graph = library().graph(&example("abu-salma")).unwrap();
    let common: Vec<_> = graph.nodes.iter().filter(|node| node.common_link).collect();
    assert_eq!(common.len(), 1, "{}", graph.summary);
    assert!(common[0].latin.as_ref().unwrap().starts_with("Ali b. Sinan"), "{}", graph.summary);
    assert!(common[0].refs.len() >= 6, "{}", graph.summary);
    assert_eq!(graph.nodes.iter().filter(|node| node.kind == NodeKind::Prophet).count(), 1);
}

#[test]
#[ignore = "needs the full library"]
fn a_traced_report_gives_its_narrators_and_their_entries() {
    let library = library();
    let trace = library.trace(&example("ibn-abbas")).unwrap();
    let source = trace.matches.iter().find(|found| found.witness.work.ends_with(".KamalDin"));
    let isnad = library.chain(&source.unwrap().witness.reference).unwrap();
    let route: Vec<_> = isnad.chains[0].iter().filter(|l| l.kind != LinkKind::Prophet).collect();
    assert_eq!((isnad.chains.len(), route.len()), (1, 8));
    assert!(route[7].gap);
    let sahl = route[2].identity.as_ref().unwrap().person.as_ref().unwrap();
    let entry = sahl.entries.iter().find(|entry| entry.work == "0450Najashi.Rijal").unwrap();
    assert!(entry.citation.ends_with("no. 490, p. 185"), "{}", entry.citation);

    let by_name = library.narrator("Sahl b. Ziyad").unwrap();
    assert!(by_name.people[0].entries.iter().any(|found| found.reference == entry.reference));
}

/// A link that is made to another entry than the one labelled counts as wrong.
#[test]
#[ignore = "needs the full library"]
fn names_are_linked_to_the_right_entries() {
    let library = library();
    let (mut rows, mut linked, mut right) = (0, 0, 0);
    for row in LABELS.lines().filter(|line| !line.starts_with('#')) {
        let [report, at, entry, label] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}");
        };
        let isnad = library.chain(report).unwrap();
        let link = &isnad.chains[0][at.parse::<usize>().unwrap()];
        rows += 1;
        if let Some(person) = link.identity.as_ref().and_then(|known| known.person.as_ref()) {
            linked += 1;
            let same = person.entries.iter().any(|known| known.reference == entry);
            right += usize::from(same && label == "right");
        }
    }
    println!("{right} right of {linked} linked, in {rows} rows");
    assert!(10 * linked >= 9 * rows && 100 * right >= 90 * linked, "{right}/{linked}/{rows}");
}

fn reference(library: &Library, citation: &str) -> String {
    library.show(citation, Catalog::builtin()).unwrap().reports.remove(0).witness.reference
}

fn person(link: &Link) -> Option<&Person> {
    link.identity.as_ref()?.person.as_ref()
}

/// The persons of a report's first route, as far as it has names or kinsmen.
fn people(library: &Library, reference: &str) -> Vec<Option<Person>> {
    let route = library.chain(reference).unwrap().chains.remove(0);
    let links =
        route.iter().filter(|link| matches!(link.kind, LinkKind::Named | LinkKind::Relative));
    links.map(|link| person(link).cloned()).collect()
}

#[test]
#[ignore = "needs the full library"]
fn the_first_reports_of_al_bukhari_are_linked_whole() {
    let library = library();
    let deaths = |citation| {
        let all = people(&library, &reference(&library, citation)).into_iter();
        Vec::from_iter(all.map(|person| person.unwrap().died))
    };
    assert_eq!(deaths("Bukhari 1"), [Some(219), Some(198), Some(144), Some(120), None, Some(23)]);
    assert_eq!(deaths("Bukhari 2")[1], Some(179));
}

#[test]
#[ignore = "needs the full library"]
fn the_examples_are_linked_but_for_those_whom_no_dictionary_has() {
    let library = library();
    for (name, unknown) in [("ibn-abbas", &[3][..]), ("abu-salma", &[1, 4, 5, 7])] {
        let source = library.trace(&example(name)).unwrap().matches.remove(0).witness.reference;
        let all = people(&library, &source);
        assert_eq!(
            Vec::from_iter((0..all.len()).filter(|&at| all[at].is_none())),
            unknown,
            "{name}"
        );
    }
}

#[test]
#[ignore = "needs the full library"]
fn a_name_finds_first_the_person_whom_people_mean() {
    let library = library();
    for (name, died) in [
        ("Ibn Lahi'a", 174),
        ("Abu Dharr", 32),
        ("Aisha", 57),
        ("Nafi", 117),
        ("Ibn Abbas", 68),
        ("أنس", 92),
        ("Zurara", 150),
        ("Qutayba", 240),
        ("Umar", 23),
    ] {
        let found = library.narrator(name).unwrap();
        let first = &found.people[0];
        assert_eq!(first.died, Some(died), "{name}: {}", first.name);
        assert!(first.latin.as_ref().unwrap().is_ascii() && found.report_count > 500, "{name}");
        assert_eq!(library.narrator(&first.id).unwrap().people[0].name, first.name);
    }
    assert!(library.narrator("Zurara").unwrap().people[0].entries.len() >= 8);
}

#[test]
#[ignore = "needs the full library"]
fn two_entries_of_one_critic_on_namesakes_are_two_people() {
    let library = library();
    let [a, b] =
        ["Taqrib 5935", "Taqrib 5936"].map(|it| library.narrator(&reference(&library, it)));
    assert_ne!(a.unwrap().people[0].id, b.unwrap().people[0].id);
}

#[test]
#[ignore = "needs the full library"]
fn a_group_a_father_and_a_title_are_resolved_and_marked() {
    let library = library();
    let first = |words: &str| {
        let hits = library
            .search(&format!("\"{words}\""), &takhrij::SearchOptions::default())
            .unwrap()
            .hits;
        let opens = |it: &&takhrij::SearchHit| {
            it.witness.title == "al-Kafi"
                && fold(&it.witness.arabic.replace('،', "")).starts_with(&fold(words))
        };
        library
            .chain(&hits.iter().find(opens).expect(words).witness.reference)
            .unwrap()
            .chains
            .remove(0)
    };
    let group = first("عدة من أصحابنا عن سهل بن زياد عن جعفر بن محمد الأشعري");
    assert_eq!(group[0].identity.as_ref().unwrap().members.len(), 4);
    let route = first("علي بن إبراهيم عن أبيه عن النوفلي عن السكوني عن أبي");
    for (link, name) in [(&route[1], "إبراهيم بن هاشم"), (&route[4], "جعفر بن محمد")]
    {
        assert!(
            link.identity.as_ref().unwrap().inferred
                && person(link).unwrap().name.starts_with(name)
        );
    }
}

#[test]
#[ignore = "needs the full library"]
fn branches_join_and_reach_their_companion() {
    let library = library();
    let routes = library.chain("json-nasai@1004a0").unwrap().chains;
    let has_yahya =
        |route: &&Vec<Link>| route.iter().filter_map(person).any(|it| it.died == Some(144));
    assert_eq!((routes.len(), routes.iter().filter(has_yahya).count()), (3, 3));
    for citation in ["Muslim 2408a", "Muslim 55a", "Muslim 2404a"] {
        for route in library.chain(&reference(&library, citation)).unwrap().chains {
            assert!(
                route
                    .iter()
                    .filter_map(person)
                    .any(|it| it.generation == Some(1) || it.died.is_some_and(|year| year < 70)),
                "{citation}"
            );
        }
    }
}

#[test]
#[ignore = "needs the full library"]
fn a_graphs_nodes_are_people() {
    let graph = library().graph("إنما الأعمال بالنيات").unwrap();
    let died = |year| graph.nodes.iter().filter(|node| node.died == Some(year)).count();
    assert_eq!(died(179), 2, "Malik and Hammad b. Zayd are there once each");
    let uyayna = graph.nodes.iter().find(|node| node.name.starts_with("سفيان بن عيينة")).unwrap();
    // Their Sufyan is al-Thawri.
    for other in ["json-bukhari@31000c0", "json-abudawud@d001a0"] {
        assert!(!uyayna.refs.iter().any(|own| own == other), "{other}");
    }
    let person = |id: usize| graph.nodes[id].person.as_ref();
    assert!(
        graph
            .edges
            .iter()
            .all(|it| person(it.teacher).is_none() || person(it.teacher) != person(it.pupil))
    );
    assert_eq!(graph.common_links()[0].died, Some(144));
    assert!(graph.nodes.iter().any(|node| node.partial_common_link));
}

#[test]
#[ignore = "needs the full library"]
fn the_names_of_the_four_books_are_linked_rightly() {
    let (library, mut rows, mut linked, mut right) = (library(), 0, 0, 0);
    for row in include_str!("four_books.tsv").lines().filter(|line| !line.starts_with('#')) {
        let [report, at, id, label] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let route = library.chain(report).unwrap().chains.remove(0);
        rows += 1;
        // A name that had no person when it was labelled says nothing of one that it has now.
        if let Some(found) = person(&route[at.parse::<usize>().unwrap()]).filter(|_| id != "-") {
            linked += 1;
            right += usize::from(found.id == id && label == "right");
        }
    }
    assert!(100 * linked >= 80 * rows && 100 * right >= 95 * linked, "{right}/{linked}/{rows}");
}

#[test]
#[ignore = "needs the full library"]
fn an_imam_has_no_entry_of_a_namesake_and_a_year_has_its_century() {
    let library = library();
    let first = |name| library.narrator(name).unwrap().people.remove(0);
    for (id, namesake) in [
        ("al-husayn-ibn-ali", "المصري"),
        ("ali-zayn-al-abidin", "المسعودي"),
        ("ali-al-rida", "العريض"),
        ("ali-al-hadi", "الحداد"),
        ("al-hasan-al-askari", "الحجال"),
    ] {
        let entries = first(id).entries;
        let has = |text: &str| text.chars().take(100).collect::<String>().contains(namesake);
        assert!(!entries.is_empty() && !entries.iter().any(|it| has(&it.arabic)), "{id}");
    }
    for (name, died) in
        [("ali-al-rida", 203), ("إسحاق بن راهويه", 238), ("جرير بن عبد الحميد", 188), ("وكيع", 196)]
    {
        assert_eq!(first(name).died, Some(died), "{name}");
    }
}
