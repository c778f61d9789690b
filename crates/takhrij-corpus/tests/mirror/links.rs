//! Links are made without looking at numbers, so the numbers of linked reports check both.

use takhrij_corpus::link;

use crate::read;

#[test]
#[ignore = "needs the mirror"]
fn linked_reports_bear_the_same_number() {
    let pairs = [
        ("json-ibnmajah", "JK000141"),
        ("json-ibnmajah", "db-ibnmajah"),
        ("json-abudawud", "JK000142"),
        ("json-nasai", "JK000130"),
        ("json-tirmidhi", "Shamela0001435"),
        ("json-malik", "db-malik"),
        ("thaqalayn-faqih", "Shia001149"),
    ];
    for (a, b) in pairs {
        let editions = [read(a), read(b)];
        let groups = link(&[&editions[0], &editions[1]]);
        let numbers = groups.iter().filter_map(|group| {
            let [x, y] = [0, 1].map(|at| editions[at][group[at].1].locator.number.as_ref());
            x.zip(y)
        });
        let (same, other): (Vec<_>, Vec<_>) = numbers.partition(|(x, y)| x == y);
        let linked = groups.len() as f64 / editions[0].len().min(editions[1].len()) as f64;
        let agree = same.len() as f64 / (same.len() + other.len()) as f64;
        println!("{a} and {b}: linked {linked:.4}, same number {agree:.4}");
        assert!(linked >= 0.93 && agree >= 0.99);
    }
}

#[test]
#[ignore = "needs the mirror"]
fn different_volumes_of_one_work_are_not_linked() {
    assert_eq!(link(&[&read("itqan-kafi"), &read("thaqalayn-kafi")]).len(), 0);
}
