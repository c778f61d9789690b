use proptest::prelude::*;

use super::*;

/// Each row as its readings: `words` for the base's, `Variant: words` for the others.
fn table(texts: &[&str]) -> Vec<String> {
    let row = |row: &Row| {
        let reading = |reading: &Reading| {
            let text = reading.texts[0];
            let words = row.cells[text].iter().map(|span| token::fold(&texts[text][span.clone()]));
            let kind = reading.variant.map(|kind| format!("{kind:?}: ")).unwrap_or_default();
            format!("{kind}{}", words.collect::<Vec<_>>().join(" "))
        };
        row.readings.iter().map(reading).collect::<Vec<_>>().join(" | ")
    };
    collate(texts).rows.iter().map(row).collect()
}

#[test]
fn additions_omissions_and_substitutions_are_named() {
    let base = "the old miller sold his flour at the gate";
    let other = "the miller sold his bread at the gate today";
    assert_eq!(
        table(&[other, base, base]),
        [
            "the",
            "old | Omission: ",
            "miller sold his",
            "flour | Substitution: bread",
            "at the gate",
            " | Addition: today"
        ]
    );
}

#[test]
fn a_moved_phrase_is_shown_at_both_places() {
    let base = "before sunrise the miller sold his flour";
    assert_eq!(
        table(&[base, base, "the miller sold his flour before sunrise"]),
        [
            "before sunrise | MovedAway: ",
            "the miller sold his flour",
            " | MovedHere: before sunrise"
        ]
    );
}

#[test]
fn spelling_vowels_punctuation_and_honorifics_are_no_variants() {
    let texts =
        ["جاء إسحق (1) إلى السوق، و باع التمر.", "جَاءَ إسحاق رضي الله عنه الى السوق وباع «التمر»"];
    assert_eq!(table(&texts), ["جاء اسحق الي السوق و باع التمر"]);
}

#[test]
fn a_word_is_set_against_its_other_form() {
    let base = "نزل التاجر السوق";
    assert_eq!(
        table(&[base, base, base, "نزل التاجر يوما بالسوق", "نزل التاجر بالسوق"]),
        ["نزل التاجر", " | Addition: يوما", "السوق | Substitution: بالسوق"]
    );
}

#[test]
fn long_texts_are_aligned_across_their_cuts() {
    let word = |n: usize| {
        format!("w{}{}", char::from(b'a' + (n / 26) as u8), char::from(b'a' + (n % 26) as u8))
    };
    let words: Vec<String> = (0..500).map(word).collect();
    let (whole, cut) = (words.join(" "), [&words[..200], &words[203..]].concat().join(" "));
    let rows = table(&[&whole, &cut, &whole]);
    assert_eq!((rows.len(), &rows[1]), (3, &format!("{} | Omission: ", words[200..203].join(" "))));
}

proptest! {
    #[test]
    fn the_order_makes_no_difference_and_no_word_is_lost(
        texts in prop::collection::vec("((rain|fell|on|village|market|dates),? ){0,12}", 0..6),
    ) {
        let texts: Vec<&str> = texts.iter().map(String::as_str).collect();
        let reversed: Vec<&str> = texts.iter().rev().copied().collect();
        prop_assert_eq!(table(&texts), table(&reversed));
        let rows = collate(&texts).rows;
        for (at, text) in texts.iter().enumerate() {
            let spans: Vec<_> = rows.iter().flat_map(|row| row.cells[at].clone()).collect();
            prop_assert_eq!(spans, token::words(text).into_iter().map(|w| w.span).collect::<Vec<_>>());
        }
    }
}
