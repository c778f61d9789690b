//! `audit` on the real books. `TAKHRIJ_LIBRARY` must name the full library.

use serde_json::{Value, json};

use crate::audit::findings;
use crate::real::{each, example, takhrij};

pub(crate) fn audit(text: &str) -> Value {
    takhrij(&["audit", text]).json()
}

/// The only quotation in `text`.
#[track_caller]
pub(crate) fn only(text: &str) -> Value {
    let mut answer = audit(text);
    assert_eq!(answer["quotes"].as_array().unwrap().len(), 1, "{answer:#}");
    answer["quotes"][0].take()
}

const PROSE: &str = "Every spring our reading circle meets in the old library, God willing. This year we \
    spent an evening on each of two texts, and Zayd said: \"That was the best meeting that we ever had.\"";

#[test]
#[ignore = "needs the full library"]
fn an_article_with_both_examples_has_two_findings() {
    let [first, second] = ["ibn-abbas.txt", "abu-salma.txt"].map(example);
    let article = format!("# Two texts\n\n{PROSE}\n\n{first}\n\n{PROSE}\n\n{second}\n\n{PROSE}");
    let quotes = &audit(&article)["quotes"];
    assert_eq!(each(quotes, "kind"), json!(["hadith", "hadith"]));
    let works = json!(["0381IbnBabawayhSaduq.KamalDin", "0412IbnAhmadQummi.MiatManqaba"]);
    assert_eq!(each(&each(quotes, "source"), "work"), works);
    assert!(quotes[0]["text"].as_str().unwrap().ends_with("will be healed"));
    assert!(quotes[1]["text"].as_str().unwrap().ends_with("falling on the earth"));
    assert_eq!(quotes[1]["citations"][0]["status"], "confirmed");
    assert_eq!(quotes[1]["verses"][0], "2:285");
}

#[test]
#[ignore = "needs the full library"]
fn a_translation_that_loses_a_negation_or_swaps_a_telling_word_is_altered() {
    for (right, word, other, kind) in [
        (
            "Allah says: \"Allah does not love the wrongdoers\" (Quran 3:57)",
            "does not love",
            "loves",
            "negation",
        ),
        (
            "The Prophet said: \"The best of you are those who learn the Quran and teach it.\" (Bukhari 5027)",
            "the Quran",
            "medicine",
            "reworded",
        ),
    ] {
        assert_eq!(only(right)["status"], "translated", "{right}");
        let changed = only(&right.replace(word, other));
        assert_eq!(
            (&changed["status"], &changed["differences"][0]["kind"]),
            (&json!("altered"), &json!(kind))
        );
    }
}

#[test]
#[ignore = "needs the full library"]
fn prose_and_formulas_are_left_alone() {
    let arabic = "بسم الله الرحمن الرحيم، الحمد لله رب العالمين. نلتقي غدا «إن شاء الله»، ولا حول ولا قوة إلا بالله.";
    for text in [PROSE, arabic, "[3/4/25, 9:15 PM] Ali: لا تغضب يا أخي"] {
        assert_eq!(takhrij(&["audit", text]).exits(0).json()["quotes"], json!([]), "{text}");
    }
}

#[test]
#[ignore = "needs the full library"]
fn verses_are_checked_to_the_letter_in_any_spelling() {
    for (words, status, number) in [
        ("وَأَقِيمُواْ ٱلصَّلَوٰةَ وَءَاتُواْ ٱلزَّكَوٰةَ وَٱرۡكَعُواْ", "exact", "2:43"),
        ("اَلۡحَمۡدُ لِلّٰہِ رَبِّ الۡعٰلَمِیۡنَ ۙ الرَّحۡمٰنِ الرَّحِیۡمِ ۙ مٰلِکِ یَوۡمِ الدِّیۡنِ", "exact", "1:2-4"),
        ("بسم الله الرحمن الرحيم قل هو الله أحد ۝١ الله الصمد (2)", "exact", "112:1-2"),
        ("يَٰٓأَيُّهَا ٱلنَّاسُ اعبدوا ربكم … لعلكم تتقون", "exact", "2:21"),
        ("ال تقربوا الصالة وأنتم سكارى", "exact", "4:43"),
        ("ملك يوم الدين", "altered", "1:4"),
        ("تقربوا الصلاة وأنتم سكارى", "altered", "4:43"),
        ("قل هو الله أحد لم يلد ولم يولد", "altered", "112:1-3"),
        ("إنا أعطيناك 你好 الكوثر", "altered", "108:1"),
    ] {
        let quote = only(&format!("قال تعالى: ﴿{words}﴾"));
        assert_eq!([&quote["status"], &quote["source"]["number"]], [status, number], "{words}");
    }
    let vowel = only("قال تعالى: ﴿إِنَّمَا يَخْشَى اللَّهُ مِنْ عِبَادِهِ الْعُلَمَاءُ﴾");
    assert_eq!([&vowel["status"], &vowel["differences"][0]["kind"]], ["exact", "vowel"]);
}

#[test]
#[ignore = "needs the full library"]
fn any_place_of_a_repeated_verse_is_a_right_citation() {
    for (cited, status) in [("55:77", "confirmed"), ("55:14", "elsewhere"), ("55:300", "absent")] {
        let quote = only(&format!("﴿فبأي آلاء ربكما تكذبان﴾ (Quran {cited})"));
        assert_eq!(quote["also_in"].as_array().unwrap().len(), 30);
        assert_eq!(quote["citations"][0]["status"], status);
    }
}

#[test]
#[ignore = "needs the full library"]
fn each_other_problem_has_its_field() {
    for (text, field) in [
        ("قال رسول الله ﷺ: «لا يكلف الله نفسا إلا وسعها»", "wrong_kind"),
        ("قال الله تعالى: «إنما الأعمال بالنيات وإنما لكل امرئ ما نوى»", "wrong_kind"),
        ("قال الإمام علي: «لا يؤمن أحدكم حتى يحب لأخيه ما يحب لنفسه»", "wrong_speaker"),
        ("وفي الحديث: «الطهور شطر الإيمان» رواه البخاري", "absent_citation"),
        ("وفي الحديث: «الباذنجان لما أكل له»", "only_in_fabrications"),
    ] {
        let quote = only(text);
        assert_eq!(
            [&quote["status"], &quote["problem"]],
            [&json!("exact"), &json!(true)],
            "{text}"
        );
        assert!(quote[field] == true || quote[field].is_string(), "{quote:#}");
    }
}

#[test]
#[ignore = "needs the full library"]
fn quotations_are_found_without_marks() {
    let text = "🌹*قال ﷺ:* _الدين النصيحة_ 🤲🏽 انشر تؤجر\nونذكر دائما أن المسلم من سلم المسلمون من لسانه ويده، فلننتبه. واستعينوا بالصبر والصلاة وإنها لكبيرة يا إخوتي";
    let expected = [
        "الدين النصيحة",
        "المسلم من سلم المسلمون من لسانه ويده",
        "واستعينوا بالصبر والصلاة وإنها لكبيرة",
    ];
    let found = findings(&audit(text), text);
    assert_eq!(found.len(), 3, "{found:?}");
    assert!(
        found
            .iter()
            .zip(expected)
            .all(|(found, words)| found.starts_with("exact") && found.ends_with(words)),
        "{found:?}"
    );

    let held =
        takhrij(&["show", "Bukhari 6114"]).json()["reports"][0]["translations"][0]["text"].take();
    let words = held.as_str().unwrap().split('"').nth(1).unwrap().replace('\n', " ");
    assert_eq!(only(&format!("{PROSE} {words} {PROSE}"))["status"], "translated");
}

#[test]
#[ignore = "needs the full library"]
fn arabic_and_its_translation_are_one_item() {
    for (english, problem) in [
        ("Deeds are judged by their intentions, and each person gets what he intended", false),
        ("None of you believes until he loves for his brother what he loves for himself", true),
    ] {
        let quote = only(&format!(
            "The Prophet said: «إنما الأعمال بالنيات وإنما لكل امرئ ما نوى»\n\"{english}\" (Bukhari 1)"
        ));
        assert_eq!(
            [&quote["renderings"][0]["problem"], &quote["problem"]],
            [problem; 2],
            "{quote:#}"
        );
        assert_eq!(quote["citations"][0]["status"], "confirmed");
    }
}

#[test]
#[ignore = "needs the full library"]
fn an_invented_tail_is_altered_whichever_witness_is_shown() {
    let quote = only(
        "The Prophet said, \"Actions are judged by intentions, and every person will get what he \
        intended, and the harbour cranes must be painted green before the ferry leaves.\" (Bukhari 1)",
    );
    assert_eq!([&quote["status"], &quote["differences"][0]["kind"]], ["altered", "added"]);
}

#[test]
#[ignore = "needs the full library"]
fn a_footnote_holds_the_citation_of_its_quotation() {
    let quote = only(
        "We read \"الطهور شطر الإيمان والحمد لله تملأ الميزان\".[^1] So it is.\n\n[^1]: Muslim 223.",
    );
    assert_eq!(quote["citations"][0]["status"], "confirmed");
}

#[test]
#[ignore = "needs the full library"]
fn trace_and_show_name_the_verses_in_a_report() {
    let first = takhrij(&["trace", &example("abu-salma.txt")]).json()["matches"][0].take();
    let shown = takhrij(&["show", first["ref"].as_str().unwrap()]).json();
    assert_eq!(first["verses"][0]["number"], "2:285");
    assert_eq!(shown["reports"][0]["verses"], first["verses"]);
}

#[test]
#[ignore = "needs the full library"]
fn well_known_verses_are_found_in_any_english() {
    for (words, number) in [
        ("Verily, in the remembrance of Allah do hearts find rest", "13:28"),
        ("Allah does not burden a soul beyond that it can bear", "2:286"),
        ("And whoever puts his trust in Allah, He is enough for him", "65:3"),
    ] {
        for text in [format!("Allah says: \"{words}.\""), format!("{PROSE} {words}. {PROSE}")] {
            let quote = only(&text);
            let found = [&quote["text"], &quote["status"], &quote["source"]["number"]];
            assert_eq!(found, [words, "translated", number]);
        }
    }
    assert_eq!(audit("God helps those who help themselves.")["quotes"], json!([]));
}

#[test]
#[ignore = "needs the full library"]
fn a_wrong_verse_number_is_a_problem_and_a_wrong_hadith_number_is_not() {
    for text in
        ["﴿وقل رب زدني علما﴾ [طه: 14]", "\"My Lord, increase me in knowledge\" (Quran 20:14)"]
    {
        let quote = only(text);
        assert_eq!([&quote["wrong_verse_number"], &quote["problem"]], [true; 2], "{text}");
        assert_eq!(quote["correction"]["citation"], "Quran 20:114");
    }
    let quote = only("«الطهور شطر الإيمان» رواه مسلم (232)");
    assert_eq!(
        [&quote["group"], &quote["correction"]["citation"]],
        ["to_look_at", "Sahih Muslim, no. 223"]
    );
}

#[test]
#[ignore = "needs the full library"]
fn a_saying_of_critics_books_is_not_labelled_as_in_the_book() {
    let quote = only("وفي الحديث: «الباذنجان لما أكل له»");
    assert_eq!(
        [&quote["label"], &quote["correction"]],
        [&json!("only in critics' books"), &Value::Null]
    );
}

#[test]
#[ignore = "needs the full library"]
fn each_citation_stays_with_the_quotation_before_it() {
    for text in [
        "«الطهور شطر الإيمان» رواه مسلم، وقال: «خيركم من تعلم القرآن وعلمه» رواه البخاري",
        "﴿إن مع العسر يسرا﴾ [الشرح: 6]، وقال: ﴿وقل رب زدني علما﴾ [طه: 114]",
    ] {
        let citations = each(&audit(text)["quotes"], "citations");
        let statuses = [0, 1].map(|at| each(&citations[at], "status"));
        assert_eq!(statuses, [json!(["confirmed"]), json!(["confirmed"])], "{text}");
    }
}

#[test]
#[ignore = "needs the full library"]
fn reported_words_that_lead_nowhere_are_listed_and_are_no_problem() {
    let answer =
        takhrij(&["audit", "He forgot whether the Prophet said that anywhere in these books."])
            .exits(0)
            .json();
    assert_eq!((&answer["untraced"][0]["column"], &answer["to_look_at"]), (&json!(41), &json!(1)));
}

#[test]
#[ignore = "needs the full library"]
fn a_negation_far_from_its_verb_or_after_a_pronoun_is_not_lost() {
    for words in [
        "No tiredness, illness, worry or grief befalls a Muslim, not even the prick of a thorn, without Allah wiping away some of his sins by it",
        "A woman was punished because of a cat that she locked up until it died, she did not feed it or give it water, and she did not let it go to eat the creatures of the earth",
    ] {
        assert_eq!(
            only(&format!("The hadith says: \"{words}\" (Bukhari)"))["status"],
            "translated"
        );
    }
}

#[test]
#[ignore = "needs the full library"]
fn a_reference_past_the_end_of_its_sura_is_a_problem() {
    let quote = only("﴿ولا يغتب بعضكم بعضا﴾ [الحجرات: 21]");
    assert_eq!(
        [&quote["problem"], &quote["correction"]["citation"]],
        [&json!(true), &json!("Quran 49:12")]
    );
}

#[test]
#[ignore = "needs the full library"]
fn agreed_upon_is_not_denied_for_one_books_wording() {
    let quote = only("«إذا سمعتم الإقامة فامشوا إلى الصلاة وعليكم بالسكينة والوقار» متفق عليه");
    assert_eq!(
        (&quote["problem"], &quote["citations"][0]["status"]),
        (&json!(false), &json!("confirmed"))
    );
}
