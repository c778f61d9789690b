//! Families in the full library, which `TAKHRIJ_LIBRARY` names.

mod sayings;
mod standing;

use takhrij::{Library, Parallel, ParallelsOptions, Relation, Variant};

fn library() -> Library {
    Library::open(std::env::var_os("TAKHRIJ_LIBRARY").expect("TAKHRIJ_LIBRARY")).unwrap()
}

fn example() -> String {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../../shared/examples/abu-salma.txt");
    std::fs::read_to_string(path).unwrap()
}

#[test]
#[ignore = "needs the full library"]
fn witnesses_called_the_same_report_are_so() {
    let (library, mut options) = (library(), ParallelsOptions::default());
    options.per_page = usize::MAX;
    let (mut called, mut right) = (0, 0);
    for row in include_str!("sample.tsv").lines().filter(|row| !row.starts_with('#')) {
        let [report, witness, label] = row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("{row}")
        };
        let is_it = |found: &Parallel| {
            found.relation.is_same() && found.witness.copies.iter().any(|c| c.reference == witness)
        };
        if library.parallels_with(report, &options).unwrap().matches.iter().any(is_it) {
            called += 1;
            right += usize::from(label == "yes");
        }
    }
    // If many pairs are no longer called the same, the sample says little and must be drawn again.
    assert!(called >= 180 && 100 * right >= 93 * called, "{right} of {called}");
}

#[test]
#[ignore = "needs the full library"]
fn the_example_has_its_witnesses_and_their_sources() {
    let answer = library().parallels(&example()).unwrap();
    for (title, page, from) in [
        ("Muqtadab al-Athar", 10, None),
        ("Mi'at Manqaba", 37, Some("Muqtadab al-Athar")),
        ("al-Ghayba of al-Tusi", 147, None),
        ("Maqtal al-Husayn", 146, Some("Mi'at Manqaba")),
        ("al-Tara'if", 172, Some("Maqtal al-Husayn")),
        ("Fara'id al-Simtayn", 319, Some("Maqtal al-Husayn")),
        ("Yanabi al-Mawadda", 380, Some("Maqtal al-Husayn")),
    ] {
        let there = |m: &&Parallel| m.witness.title == title && m.witness.page == Some(page);
        let found = answer.matches.iter().find(there).expect(title);
        assert!(found.relation.is_same() && found.relation != Relation::OtherRoute, "{title}");
        assert_eq!(found.from.as_ref().map(|from| from.title.as_str()), from, "{title}");
    }
    assert_eq!(answer.closest.unwrap().title, "Mi'at Manqaba");
    assert_eq!(answer.family.unwrap().earliest.unwrap().title, "Muqtadab al-Athar");
    let kamal = answer.matches.iter().find(|found| found.witness.title == "Kamal al-Din").unwrap();
    assert_eq!((kamal.witness.number.as_deref(), kamal.relation), (Some("2"), Relation::Related));
    assert!(answer.leads.iter().any(|lead| lead.citation.starts_with("al-Ghayba of al-Tusi")));
}

#[test]
#[ignore = "needs the full library"]
fn only_one_witness_of_the_example_has_its_ending() {
    let collation = library().compare_family(&example(), 12).unwrap();
    let own = collation.witnesses.iter().find(|one| one.witness.title == "Mi'at Manqaba").unwrap();
    let [others, ending] = &collation.rows.last().unwrap().readings[..] else {
        panic!("{:?}", collation.rows.last())
    };
    assert!(others.text.is_empty() && others.witnesses.len() >= 6, "{others:?}");
    assert_eq!(ending.witnesses, [own.siglum.as_str()]);
    assert_eq!(ending.variant, Some(Variant::Addition));
    assert!(ending.text.split(' ').count() >= 8, "{ending:?}");
}

#[test]
#[ignore = "needs the full library"]
fn an_untranslated_report_is_offered_another_works_translation() {
    let library = library();
    let shown = library.show("Musnad al-Humaydi 28", takhrij::Catalog::builtin()).unwrap();
    let report = &shown.reports[0].witness;
    let offered = library.parallels(&report.reference).unwrap().family.unwrap().translated.unwrap();
    assert!(report.translations.is_empty() && offered.work != report.work);
    assert!(offered.translations.iter().any(|translation| translation.language == "en"));
}
