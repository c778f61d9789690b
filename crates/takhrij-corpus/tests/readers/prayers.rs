//! The names of prayers.

use takhrij_corpus::prayers::named;

#[test]
fn a_prayer_is_named_in_any_usual_spelling() {
    let spellings = [
        "Dua Kumayl|Du'a Kumail|dua e kumail|Duʿāʾ Kumayl|Doa Komeil|دعاء كميل|دُعَاءُ كُمَيْل",
        "Ziyarat Ashura|ziarat e ashura|Ziyarat Ashoora|زيارة عاشوراء|زیارت عاشورا",
        "Dua Abu Hamza al-Thumali|Dua Abu Hamza Thumali|Dua Abu Hamzah|دعاء ابي حمزة الثمالي",
        "Dua al-Nudba|Dua Nudbah|dua-e-nudba|دعاء الندبة",
        "Dua Jawshan Kabir|Jawshan al-Kabeer|Joshan Kabir",
        "Dua Jawshan Saghir|الجوشن الصغير",
        "Ziyarat Jamia Kabira|Ziyarat al-Jamiah|الزيارة الجامعة الكبيرة",
        "Ziyarat Arbaeen|Ziyarat al-Arba'in",
        "Munajat Shabaniyah|The Munajat Sha'baniyya",
        "Dua Sabah|دعاء الصباح",
        "Dua Simat|Dua Samat",
        "Dua Ahad|Dua al-Ahd",
        "Dua Arafah|Dua Arafat",
    ];
    let (mut seen, mut wrong) = (Vec::new(), Vec::new());
    for names in spellings {
        let refs = named(names.split('|').next().unwrap());
        assert!(!refs.is_empty() && !seen.contains(&refs), "{names}");
        wrong.extend(names.split('|').filter(|name| named(name) != refs));
        seen.push(refs);
    }
    assert_eq!(wrong, [""; 0]);
}

#[test]
fn nothing_else_names_a_prayer() {
    let others = "|Dua|Ziyarat|Kafi 1|Makarim al-Akhlaq|Kamil al-Ziyarat|Dua Kumayl 3|Dua Tabarani|\
        who taught Dua Kumayl|Sahifa Sajjadiyya dua 20|دعاء|الكامل|Kamil|p. 1";
    assert_eq!(
        others.split('|').filter(|name| !named(name).is_empty()).collect::<Vec<_>>(),
        [""; 0]
    );
}
