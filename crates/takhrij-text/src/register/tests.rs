//! A register of bakers and millers who never lived.

use super::*;
use crate::chain;

fn book(id: &str, died: u32, entries: &[&str], reports: &[&str]) -> Book {
    let entry = |(at, text): (usize, &&str)| Entry {
        reference: format!("{id}@{at}"),
        heading: String::new(),
        text: (*text).to_owned(),
    };
    let mut routes = Routes::default();
    for (at, text) in reports.iter().enumerate() {
        routes.add(&format!("{id}@{at}"), text, &chain::parse(text));
    }
    Book {
        id: id.into(),
        school: School::Sunni,
        died: Some(died),
        siglum: None,
        has_sigla: id == "Brief",
        has_own_verdicts: true,
        entries: entries.iter().enumerate().map(entry).collect(),
        routes,
    }
}

fn register() -> (Register, Vec<Circle>) {
    let brief = [
        "زيد بن بكر بفتح الموحدة بن خالد الخباز أبو سهل ثقة حافظ من السابعة مات سنة ثلاث وستين ع",
        "زيد بن عون الطحان صدوق يخطئ من السابعة مات سنة سبع وستين ع",
        "بكر بن خالد الخباز مقبول من الرابعة ع",
        "هشام بن عباد الصياد ثقة من قدماء العاشرة مات سنة أربعين ع",
        "نصر بن حامد النجار ثقة من الثامنة مات سنة تسعين ع",
        "نصر بن حامد الحداد ضعيف من الثامنة ع",
        "طلحة بن تميم العطار ثقة من الثامنة مات سنة اثنتين وقيل ثلاث وتسعين ع",
        "الفران هو زيد بن بكر",
    ];
    let long = ["زيد بن بكر أبو سهل الخباز قال الناقد ضعيف", "زيد بن بكر الدباغ أبو عون سمع المطر"];
    let mut reports = vec![
        "حدثنا هشام بن عباد عن طلحة بن تميم عن زيد بن عون قال نزل المطر";
        6
    ];
    reports.extend(["حدثنا هشام بن عباد عن نصر بن حامد النجار عن زيد بن بكر قال نضج العنب"; 6]);
    // Copies of one chain prove nothing, so others tell of the same steps.
    reports.extend([
        "حدثنا بشر بن سهل عن طلحة بن تميم عن زيد بن عون قال هبت الريح",
        "حدثنا بشر بن سهل عن نصر بن حامد النجار عن زيد بن بكر قال سقط الورق",
    ]);
    Register::learn(&[
        book("Brief", 850, &brief, &[]),
        book("Long", 300, &long, &[]),
        book("Tales", 270, &[], &reports),
    ])
}

/// The id of each link's person.
fn linked(register: &Register, text: &str) -> Vec<Option<String>> {
    let chain = chain::parse(text);
    let step = |link: &chain::Link| (Mention::new(link.kind, &link.name, None, ""), false);
    let guesses = register.identify(None, &Vec::from_iter(chain.links.iter().map(step)));
    guesses.iter().map(|guess| Some(register.people()[guess.person?].id.clone())).collect()
}

fn person<'a>(register: &'a Register, id: &str) -> &'a Person {
    &register.people()[register.person(id).unwrap()]
}

#[test]
fn one_mans_entries_are_joined_and_namesakes_stay_apart() {
    let (register, _) = register();
    assert_eq!(person(&register, "Long@0").entries, ["Brief@0", "Long@0"]);
    for alone in ["Long@1", "Brief@4", "Brief@5"] {
        assert_eq!(person(&register, alone).entries, [alone]);
    }
    assert_eq!(register.person("Brief@7"), None);
}

#[test]
fn a_name_has_no_notes_and_a_year_has_its_century() {
    let (register, _) = register();
    assert_eq!(person(&register, "Brief@0").name.join(" "), "زيد بن بكر بن خالد الخباز أبو سهل");
    let death = |id| person(&register, id).death.map(|(own, _)| (own.year, own.is_unsure));
    let expected = [Some((163, false)), None, Some((240, false)), Some((192, true))];
    assert_eq!(["Brief@0", "Brief@2", "Brief@3", "Brief@6"].map(death), expected);
}

#[test]
fn two_views_of_a_year_are_not_mixed() {
    for (text, year) in [
        ("توفي سنة إحدى وثلاثمائة وقيل سنة تسع وتسعين ومائتين", 301),
        ("مات بعد سنة عشر وأربع مائة", 410),
        ("مات سنة تسع أو عشر ومائتين", 209),
        ("مات في آخر سنة ست وأول سنة سبع وتسعين", 196),
    ] {
        let words = crate::token::fold(text);
        let death = dates::death(&Vec::from_iter(words.split(' ')), Some(9)).unwrap();
        assert_eq!((death.year, death.is_unsure), (year, true));
    }
}

#[test]
fn a_year_without_a_generation_waits_for_its_century() {
    let brief = [
        "زيد بن بكر بن خالد الخباز ثقة مات سنة ثمان وثلاثين ع",
        "نصر بن حامد النجار ثقة مات سنة خمسين ع",
    ];
    let other = ["زيد بن بكر بن خالد الخباز ثقة مات سنة 238"];
    let (register, _) =
        Register::learn(&[book("Brief", 850, &brief, &[]), book("Long", 750, &other, &[])]);
    let death = |id| person(&register, id).death.map(|(own, _)| own.year);
    assert_eq!(["Brief@0", "Brief@1"].map(death), [Some(238), None]);
}

#[test]
fn a_kinsman_with_the_same_ancestors_is_another_man() {
    let line = "بن عون بن طلحة بن تميم بن عباد الخباز";
    let [uncle, nephew] = [format!("زيد {line} ثقة"), format!("زيد بن بكر {line} ضعيف")];
    let (register, _) =
        Register::learn(&[book("One", 300, &[&uncle], &[]), book("Two", 400, &[&nephew], &[])]);
    assert_eq!(person(&register, "One@0").entries, ["One@0"]);
}

#[test]
fn a_verdict_is_whole_and_is_the_critics_own() {
    let (register, _) = register();
    assert_eq!(person(&register, "Brief@1").verdicts, [(0, "صدوق يخطئ".to_owned())]);
    assert_eq!(person(&register, "Long@0").verdicts, [(0, "ثقة حافظ".to_owned())]);
    let words = "صدوق من السابعة خلط بعد احتراق دكانه";
    for end in ["مات سنة سبعين ع", "د ق"] {
        let entry = format!("زيد بن عون الطحان {words} {end}");
        let (register, _) = Register::learn(&[book("Brief", 850, &[&entry], &[])]);
        assert_eq!(person(&register, "Brief@0").verdicts, [(0, words.to_owned())]);
    }
}

#[test]
fn a_short_name_is_settled_by_the_chains_that_spell_it_out() {
    let (register, _) = register();
    let last = |text| linked(&register, text).pop().flatten();
    assert_eq!(last("حدثنا طلحة بن تميم عن زيد قال جف الغدير").unwrap(), "Brief@1");
    assert_eq!(last("حدثنا نصر بن حامد النجار عن زيد قال جف الغدير").unwrap(), "Brief@0");
    assert_eq!(last("حدثنا هشام بن عباد عن زيد قال جف الغدير"), None);
}

#[test]
fn a_father_and_a_byname_are_resolved_and_a_stranger_is_not() {
    let (register, _) = register();
    let found = linked(&register, "حدثنا ثور بن جميل عن الفران عن أبيه قال جف الغدير");
    assert_eq!(found, [None, Some("Brief@0".into()), Some("Brief@2".into())]);
}

#[test]
fn a_circle_is_the_persons_and_not_his_namesakes() {
    let (register, circles) = register();
    let [baker, carpenter, smith] =
        ["Brief@0", "Brief@4", "Brief@5"].map(|id| register.person(id).unwrap());
    assert_eq!((circles[carpenter].reports, circles[smith].reports), (7, 0));
    assert_eq!(circles[carpenter].teachers, [(Neighbour::Person(baker as u32), 7)]);
    assert_eq!(
        register.find("نصر بن حامد").iter().map(|own| own.0).collect::<Vec<_>>(),
        [carpenter, smith]
    );
}

#[test]
fn no_entry_and_no_route_makes_it_panic() {
    let whole = "أبو زيد بن أبي بكر عون ويقال اسمه خالد المعروف بابن مولى عن وعنه يطلق على مات سنة أو من الثانية عشرة ع";
    let cuts = whole.char_indices().flat_map(|(at, _)| [&whole[..at], &whole[at..]]);
    let cuts = Vec::from_iter(cuts);
    let (register, _) =
        Register::learn(&[book("Brief", 850, &cuts, &cuts), book("Long", 0, &cuts, &[])]);
    for text in cuts {
        register.find(text);
        assert_eq!(
            linked(&register, &format!("حدثنا زيد عن {text}")).len(),
            chain::parse(&format!("حدثنا زيد عن {text}")).links.len()
        );
    }
    assert!(Register::default().identify(None, &[(Mention::Father, false)])[0].person.is_none());
}
