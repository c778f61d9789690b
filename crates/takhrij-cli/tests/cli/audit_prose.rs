//! `audit` on the ways in which sermons and lectures quote. `TAKHRIJ_LIBRARY` must name the full library.

use serde_json::json;

use crate::audit_real::{audit, only};
use crate::real::{each, takhrij};

#[test]
#[ignore = "needs the full library"]
fn a_saying_is_cut_out_of_a_writers_sentence() {
    for (before, saying, after) in [
        (
            "If you are holding the jug, remember that ",
            "the one who pours for the people drinks last",
            ".",
        ),
        (
            "The Quran says ",
            "he slipped away to his family and came back with a fattened calf",
            ".",
        ),
        (
            "Then act the part. ‘",
            "If you are not forbearing, then behave as though you were",
            ",’ says Imam al-Sadiq.",
        ),
        ("اشكر جارك، فإن ", "الكلمة الطيبة صدقة", "، ولا تبخل بها."),
    ] {
        let quote = only(&format!("{before}{saying}{after}"));
        assert_eq!((&quote["text"], &quote["problem"]), (&json!(saying), &json!(false)));
    }
}

#[test]
#[ignore = "needs the full library"]
fn names_and_titles_alone_render_no_report() {
    for text in [
        "Hakim ibn Hizam, who was a businessman all his life, heard the opposite from the Messenger of Allah.",
        "And if it goes badly? The Quran shows us a man on the Day of Judgement biting his own hands.",
        "Shaykh Tusi has that in his Amali.",
        "Imam Zayn al-Abidin has a whole supplication on the subject, in which he says much.",
        "عباد الله، جاءني قبل أيام رجل جاوز الستين يبكي كما يبكي الصغير، وقال: «ضاع مفتاح الدكان أمس».",
        "وفي سورة الحجر، كما ثبت عند الترمذي.",
    ] {
        assert_eq!(audit(text)["quotes"], json!([]), "{text}");
    }
}

#[test]
#[ignore = "needs the full library"]
fn a_verse_number_is_checked_however_it_is_given() {
    let verse = "would any of you like to eat the flesh of his dead brother";
    for (text, is_wrong) in [
        (format!("It is in Hujurat, ayah twelve: {verse}?"), false),
        (format!("It is in Hujurat, ayah twenty-one: {verse}?"), true),
        (format!("The Quran says, in verse 2 of Surat al-Hujurat, {verse}?"), true),
        (format!("The Quran asks, {verse}? Chapter 49, verse 2. Think of it."), true),
    ] {
        let quote = only(&text);
        assert_eq!(quote["source"]["number"], "49:12", "{text}");
        assert_eq!(quote["label"] == "wrong verse number", is_wrong, "{text}");
    }
}

#[test]
#[ignore = "needs the full library"]
fn a_word_that_the_quran_spells_short_may_be_spelled_out() {
    assert_eq!(only("قال تعالى: ﴿جميعا أيها المؤمنون لعلكم﴾ [النور: 31]")["status"], "exact");
}

#[test]
#[ignore = "needs the full library"]
fn a_proverb_with_a_verse_number_is_no_verse() {
    for number in ["2:286", "99:7"] {
        let quote = only(&format!("\"God helps those who help themselves.\" (Quran {number})"));
        assert_eq!((&quote["status"], &quote["source"]), (&json!("not_found"), &json!(null)));
    }
}

#[test]
#[ignore = "needs the full library"]
fn a_speaker_is_wrong_only_if_no_witness_names_him() {
    let toil = "the one who toils for his family is like a mujahid in the way of Allah";
    let envy = "The health of the body comes from having little envy";
    let food = "We are a people who do not eat until we are hungry, and when we eat we do not fill ourselves";
    for (speaker, saying, instead) in [
        ("Imam Sadiq", toil, None),
        ("Imam Ali", envy, None),
        ("The Prophet", envy, Some("Ali b. Abi Talib")),
        ("The Prophet", food, Some("Jesus")),
    ] {
        let text = format!("{speaker} said: \"{saying}.\"");
        let (quote, trace) = (only(&text), takhrij(&["trace", &text]).json());
        let said = quote["wrong_speaker"].as_str();
        assert_eq!(said.is_some(), instead.is_some(), "{text}");
        assert!(said.zip(instead).is_none_or(|(said, name)| said.contains(name)), "{said:?}");
        let changes = each(&trace["matches"][0]["changes"], "kind");
        assert_eq!(changes.as_array().unwrap().contains(&json!("speaker")), instead.is_some());
    }
}

#[test]
#[ignore = "needs the full library"]
fn an_earlier_prophets_words_in_a_verse_are_not_given_as_a_hadith() {
    let verse = "\"Suffering has touched me, and You are the most merciful of the merciful\"";
    for lead_in in ["Prophet Ayyub said,", "Job was a prophet, and he cried out,"] {
        let quote = only(&format!("{lead_in} {verse}."));
        assert_eq!((&quote["kind"], &quote["problem"]), (&json!("quran"), &json!(false)));
    }
}

#[test]
#[ignore = "needs the full library"]
fn a_report_that_is_only_likely_is_offered_with_a_doubt() {
    let quote = only("The Prophet said: \"Whoever guides to good is like the one who does it.\"");
    assert_eq!(quote["group"], "to_look_at");
    assert!(quote["summary"].as_str().unwrap().starts_with("It may render"), "{quote:#}");
    let chain_letter = "Whoever is first to give the news of Ramadan to another person, the fire of Hell becomes haram for him";
    assert_eq!(
        only(&format!("They say that a hadith has it: \"{chain_letter}.\" (Bukhari)"))["status"],
        "not_found"
    );
}

#[test]
#[ignore = "needs the full library"]
fn a_clause_that_is_left_out_whole_loses_no_negation() {
    for saying in [
        "Too much laughter kills the heart",
        "Backbiting is mentioning your brother in a way he dislikes",
        "Two Muslims who shake hands are forgiven before they part",
        "A du'a stays behind a curtain until blessings are sent on Muhammad and the family of Muhammad",
        "Good manners are the best gift a father can give",
        "If the Hour arrives while one of you has a seedling in his hand, and he can plant it before it comes, let him plant it",
        "How do you know, perhaps Allah has looked at the people of Badr and said, do what you like, I have forgiven you",
        "The ones with the truest dreams among you are the ones most truthful in speech",
        "Whoever sees an evil should change it with his hand",
        "The most grateful of you to Allah is the one most grateful to people",
    ] {
        assert_eq!(
            only(&format!("The Prophet said: \"{saying}.\""))["status"],
            "translated",
            "{saying}"
        );
    }
}

#[test]
#[ignore = "needs the full library"]
fn a_citation_is_not_denied_for_the_next_quotation_in_its_sentence() {
    let text = "وروى البخاري عن أبي هريرة مرفوعا أن الدين يسر، ولن يشاد الدين أحد إلا غلبه، وعند مسلم عن ابن مسعود: «هلك المتنطعون».";
    assert_eq!(each(&audit(text)["quotes"], "problem"), json!([false, false]));
}

#[test]
#[ignore = "needs the full library"]
fn a_likely_report_needs_less_in_the_work_that_is_cited() {
    let saying = "The hadith says: \"Bodily health comes from having little envy.\"";
    let quote = only(&format!("{saying} (Nahj al-Balagha)"));
    assert_eq!(quote["source"]["work"], "0406SharifRadi.NahjBalagha");
    assert_eq!(quote["group"], "to_look_at");
}

#[test]
#[ignore = "needs the full library"]
fn a_blessing_or_a_cited_collection_keeps_a_report_from_being_given_as_a_verse() {
    for text in [
        "اسمع الميزان منه سلام الله عليه: «صحة الجسد من قلة الحسد».",
        "And Allah said, \"Who is this swearing on My behalf that I won't forgive so-and-so?\"",
        "In a saying recorded by Muslim, God declares, \"My servants, I have forbidden oppression to Myself, so do not oppress each other.\"",
    ] {
        let quote = only(text);
        assert_eq!(
            (&quote["kind"], &quote["problem"]),
            (&json!("hadith"), &json!(false)),
            "{text}"
        );
    }
    for lead_in in ["in the Quran,", "in the Quran", "in His Book,"] {
        let text =
            format!("That is why Allah says {lead_in} Paradise lies under the feet of mothers.");
        assert_eq!(only(&text)["label"], "a hadith given as a verse", "{text}");
    }
}

#[test]
#[ignore = "needs the full library"]
fn a_free_translation_of_a_verse_is_placed_and_its_number_checked() {
    // Both verses have this clause.
    let burden = "God burdens no one with more than they can bear";
    for (words, cited, number, is_wrong) in [
        ("Give women their dowries as a free gift", " (al-Nisa 4:14)", "4:4", true),
        ("Allah didn't put two hearts inside any man", "", "33:4", false),
        ("He's with you no matter where you are", " (57:4)", "57:4", false),
        ("On no soul doth Allah place a burden greater than it can bear", "", "2:286", false),
        (burden, " (2:286)", "2:233", false),
        (burden, " (2:233)", "2:233", false),
    ] {
        let quote = only(&format!("Allah says in the Quran: \"{words}.\"{cited}"));
        assert_eq!(quote["source"]["number"], number, "{words}");
        assert_eq!(
            (&quote["wrong_verse_number"], &quote["problem"]),
            (&json!(is_wrong), &json!(is_wrong)),
            "{words}"
        );
    }
}

#[test]
#[ignore = "needs the full library"]
fn a_verse_number_is_not_confirmed_by_a_word_or_two() {
    let quote = only("\"Home is where the heart is.\" (Quran 16:80)");
    assert_ne!(quote["citations"][0]["status"], "confirmed");
    assert_ne!(quote["group"], "fine");
}

#[test]
#[ignore = "needs the full library"]
fn a_condition_a_question_or_a_narrators_name_is_no_saying() {
    for text in [
        "When you wake up in the morning, think of what a privilege it is.",
        "Just, just sit with that for a second.",
        "So who taught our sons that a trade is something to be ashamed of?",
        "صحيح مسلم، عن عياض بن حمار.",
    ] {
        assert_eq!(audit(text)["quotes"], json!([]), "{text}");
    }
}

#[test]
#[ignore = "needs the full library"]
fn a_verse_number_is_not_taken_for_the_next_quotations() {
    for (text, numbers) in [
        (
            "It praises thrift (25:67), and it says: \"Eat and drink, but do not be excessive\" (7:31).",
            json!(["7:31"]),
        ),
        (
            "1. فاذكروني أذكركم واشكروا لي\n   \"Remember Me and I will remember you, and thank Me.\" (2:152)\n\n2. \"You who believe, remember Allah with much remembrance\" (33:41)",
            json!(["2:152", "33:41"]),
        ),
    ] {
        let audit = audit(text);
        assert_eq!(each(&each(&audit["quotes"], "source"), "number"), numbers, "{text}");
        assert_eq!(audit["problems"], 0, "{text}");
    }
}

#[test]
#[ignore = "needs the full library"]
fn what_only_leads_up_to_a_citation_is_no_quotation_of_it() {
    for text in [
        "What does Yaqub say? Surah Yusuf, verse five. \"My son, don't tell your dream to your brothers, or they will plot against you.\"",
        "There's a nice one in our books too, al-Kafi vol 5, from Imam Sadiq.",
        "It is in Hujurat, verse thirteen, the most honoured of you with Allah is the one with the most taqwa. But the one I love is in Surat al-Rum, verse twenty-two, and among His signs is the difference in your languages and your colours.",
        "He just says, and this is in Surat at-Tawbah, don't be sad, Allah is with us.",
    ] {
        let audit = audit(text);
        assert_eq!(audit["problems"], 0, "{text}");
        let works = each(&each(&audit["quotes"], "source"), "work");
        assert!(works.as_array().unwrap().iter().all(|work| work == "0001Quran.Mushaf"), "{text}");
    }
    let verse = "يقول تعالى في سورة فصلت الآية 43 ((ادفع بالتي هي أحسن)).";
    assert_eq!(only(verse)["wrong_verse_number"], true);
}

#[test]
#[ignore = "needs the full library"]
fn a_speakers_own_next_sentence_does_not_alter_what_he_reports() {
    let text = "Our caretaker: \"The Prophet said the one who works for the widow and the poor is like one who strives in Allah's path, or who prays all night and fasts all day. At my age I cannot stay up all night. So.\"";
    assert_eq!(only(text)["status"], "translated");
}
