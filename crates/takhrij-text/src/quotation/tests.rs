use proptest::prelude::*;

use super::*;

/// The announced spots, each as `Claim: words`. A citation is whatever stands in square brackets.
fn announced(text: &str) -> Vec<String> {
    let citation = |(start, _): (usize, &str)| {
        let span = start + 1..start + text[start..].find(']')?;
        let claim = if text[span.clone()].contains(':') { Claim::Quran } else { Claim::Hadith };
        Some((span, claim))
    };
    let citations: Vec<_> = text.match_indices('[').filter_map(citation).collect();
    let spots = Prose::new(text, &citations).spots().into_iter().filter(|spot| spot.announced);
    spots.map(|spot| format!("{:?}: {}", spot.claim.unwrap(), &text[spot.span])).collect()
}

#[test]
fn marks_of_every_kind_hold_a_quotation() {
    for marked in
        ["«…»", "((…))", "{…}", "\"…\"", "“…”", "”…“", "( … )", "**\"…\"**", "\"«…»", "\"…"]
    {
        let text = format!("وفي الحديث: {}", marked.replace('…', "السوق بعيد اليوم"));
        assert_eq!(announced(&text), ["Hadith: السوق بعيد اليوم"], "{marked}");
    }
}

#[test]
fn a_citation_announces_what_precedes_it() {
    assert_eq!(announced("So \"the mill is very old\" [Suq 4]."), ["Hadith: the mill is very old"]);
    assert_eq!(announced("> the mill is old\n> [2:5]\n\nMore."), ["Quran: the mill is old"]);
}

/// Each spot's words, and the citations that are its own.
fn cited(text: &str, citations: &[&str]) -> Vec<String> {
    let span = |cited: &&str| text.find(cited).map(|at| (at..at + cited.len(), Claim::Hadith));
    let prose = Prose::new(text, &Vec::from_iter(citations.iter().filter_map(span)));
    let own = |spot: Spot| {
        let numbers = prose.cited_in(&spot.lead_in).chain(prose.cited_after(spot.span.end));
        format!(
            "{}: {}",
            &text[spot.span],
            Vec::from_iter(numbers.map(|at| citations[at])).join(" ")
        )
    };
    prose.spots().into_iter().filter(|spot| spot.bounds == Bounds::Marked).map(own).collect()
}

#[test]
fn a_citation_after_a_quotation_is_not_the_next_ones() {
    for text in [
        "وفي الحديث: «السوق بعيد اليوم» رواه زيد، وقال: «البئر جفت أمس» رواه عمرو",
        "«السوق بعيد اليوم» رواه زيد وقال: «البئر جفت أمس» رواه عمرو",
        "«السوق بعيد اليوم» [زيد]، ويقول: «البئر جفت أمس» [عمرو]",
        "«السوق بعيد اليوم» رواه زيد وقال: «حديث حسن». وعن عمرو قال: «البئر جفت أمس»",
    ] {
        assert_eq!(
            cited(text, &["زيد", "عمرو"]),
            ["السوق بعيد اليوم: زيد", "البئر جفت أمس: عمرو"],
            "{text}"
        );
    }
    let text = "The hadith says: \"The mill is old.\" This is narrated by Zayd. We left.";
    assert_eq!(cited(text, &["Zayd"]), ["The mill is old: Zayd"]);
}

#[test]
fn a_citation_may_lead_into_a_quotation_or_be_the_sentence_after_it() {
    let text = "فاسمع ما رواه زيد في صحيحه: «السوق بعيد اليوم»";
    assert_eq!(cited(text, &["زيد"]), ["السوق بعيد اليوم: زيد"]);
    let text = "The hadith says: \"The mill is old.\" Zayd. What is a mill?";
    assert_eq!(cited(text, &["Zayd"]), ["The mill is old: Zayd"]);

    let text = "The well was dry and then he answered, Zayd, \"The mill is very old.\"";
    let (at, end) = (text.find("Zayd").unwrap(), text.find(',').unwrap());
    assert!(Prose::new(text, &[(at..at + 4, Claim::Hadith)]).cited_after(end).is_empty());
}

#[test]
fn single_marks_may_open_within_a_sentence() {
    let text = "At the desk, where 'the mill is very old' [Suq 4], we met the 'ulama and left.";
    assert_eq!(announced(text), ["Hadith: the mill is very old"]);
}

#[test]
fn arabic_ends_where_its_english_starts() {
    let text = "وفي الحديث: السوق بعيد اليوم - the market is a long way off today.";
    assert_eq!(announced(text), ["Hadith: السوق بعيد اليوم"]);
}

#[test]
fn a_speakers_asides_are_no_quotation() {
    let spots = |text: &'static str| {
        let spots = Prose::new(text, &[]).spots().into_iter();
        Vec::from_iter(spots.map(|spot| (&text[spot.span], spot.announced)))
    };
    assert_eq!(spots("The Prophet said, well, I will come to that later."), []);
    assert_eq!(spots("The Prophet said, and this is important, you know."), []);
    assert_eq!(spots("The hadith says, I think, um."), []);
    assert_eq!(spots("The Prophet said, I forget where, that it rained."), [("it rained", false)]);
    assert_eq!(
        spots("The Prophet said, and Zayd has this, that it rained."),
        [("it rained", false)]
    );
}

#[test]
fn god_who_is_spoken_of_is_not_the_speaker() {
    assert_eq!(
        announced("وسأل زيد عن أقرب طريق إلى الله تعالى، فقال: «السوق بعيد اليوم»"),
        [""; 0]
    );
}

#[test]
fn a_list_shares_its_lead_in() {
    let text = "The hadith says:\n1. \"The mill is old\"\n2. \"The well is very dry\"\nWe left.";
    assert_eq!(announced(text), ["Hadith: The mill is old", "Hadith: The well is very dry"]);
    let text = "Narrated Zayd: The mill is old.\n2. \"The well is very dry\"";
    assert_eq!(announced(text), ["Hadith: The mill is old"]);
}

#[test]
fn a_lead_in_is_enough_without_marks() {
    assert_eq!(
        announced("Narrated Zayd Amr: The mill is old. We left."),
        ["Hadith: The mill is old"]
    );
    assert_eq!(announced("وفي الحديث: السوق بعيد اليوم. ثم خرجنا"), ["Hadith: السوق بعيد اليوم"]);
    assert_eq!(announced("Two lessons of the hadith: mend the mill early."), [""; 0]);
}

#[test]
fn apostrophes_are_not_marks() {
    let text = "The hadith says: 'The millers' mill isn't 'Amr's.' We left.";
    assert_eq!(announced(text), ["Hadith: The millers' mill isn't 'Amr's"]);
}

#[test]
fn other_peoples_words_are_not_announced() {
    for text in [
        "The miller said: \"The mill is old.\"",
        "Reading the verse one day, Professor Zayd said: \"The mill is old.\"",
        "The Quran has the word \"mill\" nowhere.",
        "وبعد الآية قال زيد: \"السوق بعيد اليوم\"",
        "وفي تفسير الآية قال الشيخ: \"السوق بعيد اليوم\"",
    ] {
        assert_eq!(announced(text), [""; 0], "{text}");
    }
}

#[test]
fn a_quotation_that_is_never_closed_is_capped() {
    let text = format!("The hadith says: \"{}", "mill ".repeat(20_000));
    let spots = Prose::new(&text, &[]).spots();
    assert_eq!(text[spots[0].span.clone()].split(' ').count(), LONGEST_GUESS);
    assert_eq!(text[spots[0].span.start..spots[0].reach].split(' ').count(), LONGEST);
}

proptest! {
    #[test]
    fn spots_lie_within_any_text(
        text in "(hadith|said|that|قال|النبي|رواه|سوق|mill|12|ﷺ|[\"«»(){}\\[\\]:,.'>#*\n ]| | ){0,60}"
    ) {
        let starts = text.match_indices("12").map(|(at, _)| (at..at + 2, Claim::Hadith));
        for spot in Prose::new(&text, &starts.collect::<Vec<_>>()).spots() {
            prop_assert!(text.get(spot.span.clone()).is_some_and(|words| !words.is_empty()));
            prop_assert!(text.get(spot.span.end..spot.reach).is_some());
            prop_assert!(text.get(spot.lead_in).is_some());
        }
    }
}
