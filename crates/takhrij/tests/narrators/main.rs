//! Chains and narrators on the whole mirror. `TAKHRIJ_LIBRARY` names a library of it.

use takhrij::{Library, LinkKind, NodeKind};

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
