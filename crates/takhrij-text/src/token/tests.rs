use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

fn wording(text: &str) -> String {
    words(text).iter().map(|word| word.folded.as_str()).collect::<Vec<_>>().join(" ")
}

#[track_caller]
fn check(typed: &str, plain: &str) {
    assert_eq!(wording(typed), wording(plain), "{typed}");
    assert!(!wording(plain).is_empty());
}

#[test]
fn variant_letters_marks_and_invisibles_are_not_wording() {
    check("ﺍﻟﻤﺪﻳﻨﺔ ﻻ", "المدينة لا");
    check("المدینۃ کبیرہ", "المدينة كبيرة");
    check("الى شئ فى", "إلى شيء في");
    check("المديـــنة ـ", "المدينة");
    check("الْمَدِينَةُ زَيْد ٍ", "المدينة زيد");
    check("ا\u{654}رض", "أرض");
    check("\u{200F}السوق\u{200C}\u{A0}الكبير\u{2069}", "السوق الكبير");
    check("#السوق_الكبير اللللليل", "السوق الكبير الليل");
    check("Abū ʿUmar İzmir", "abu 'umar izmir");
}

#[test]
fn spacing_and_old_spelling_are_not_wording() {
    check("و قال أ رأيت عبدالله ابن أبوبكر", "وقال أرأيت عبد الله بن أبو بكر");
    check("إسحق والي داوود", "إسحاق والي داود");
    assert_eq!(wording("أبواب أبوالها"), "ابواب ابوالها");
}

#[test]
fn honorifics_are_skipped_but_their_lookalikes_stay() {
    check("زيد ﷺ خرج ﷲ", "زيد خرج الله");
    check("زيد (ص) وعمرو (ع) وبكر صلى الله عليه وآله", "زيد وعمرو وبكر");
    check("قال زيد r خرجنا", "قال زيد خرجنا");
    check("Zayd (pbuh) and Amr (a.s.) and Bakr SAW left", "Zayd and Amr and Bakr left");
    check("Heasws said", "He said");
    assert_eq!(wording("he saw it as a gift"), "he saw it as a gift");
    assert_eq!(wording("الكتاب ص ٤٥"), "الكتاب ص 45");
}

#[test]
fn spans_point_into_the_original() {
    let text = "🌹 قَالَ: و خرج";
    let spans: Vec<_> = words(text).into_iter().map(|word| &text[word.span]).collect();
    assert_eq!(spans, ["قَالَ", "و خرج"]);
}

/// Letters, marks, ligatures and invisibles as pastes mix them, and anything else.
const PASTE: &str = "([ء-ي]|[\u{64B}-\u{655}ـٱیےکۃ ]|[\u{FB50}-\u{FEFC}]|[\u{200B}-\u{200F}]|\
    [a-zA-Z0-9'İıū ]|و |عبد |\\(ص\\)|asws|\\PC){0,40}";

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), cases: 2000, ..Default::default() })]

    #[test]
    fn spans_are_in_order_and_inside_any_text(text in PASTE) {
        for all in [tokens(&text), words(&text)] {
            prop_assert!(all.iter().all(|token| text.get(token.span.clone()).is_some()));
            prop_assert!(all.is_sorted_by_key(|token| token.span.start));
        }
    }

    #[test]
    fn folding_twice_changes_nothing(text in PASTE) {
        let folded = fold(&text);
        prop_assert_eq!(fold(&folded), folded);
    }
}
