//! Messages as people forward them, on the real books. `TAKHRIJ_LIBRARY` must name the full library.

use serde_json::{Value, json};

use crate::real::{each, example, takhrij};

const BROTHER: &str =
    "None of you believes until he loves for his brother what he loves for himself";

fn trace(text: &str) -> Value {
    takhrij(&["trace", text]).json()
}

/// The kinds of the first match's changes, but for words before or after the quotation.
fn changes(answer: &Value) -> Vec<String> {
    let kinds = each(&answer["matches"][0]["changes"], "kind");
    let kinds = kinds.as_array().unwrap().iter().map(|kind| kind.as_str().unwrap().to_owned());
    kinds
        .filter(|kind| !["omitted_start", "omitted_ending", "spelling"].contains(&&**kind))
        .collect()
}

#[test]
#[ignore = "needs the full library"]
fn a_proverb_is_not_found_whatever_stands_around_it() {
    for text in [
        "\"Too many cooks spoil the broth\" (Muslim)",
        "The enemy of my enemy is my friend",
        "العقل السليم في الجسم السليم",
        "Bismillahir Rahmanir Rahim\nA rolling stone gathers no moss.\nOur Lord, give us good in this world and good in the Hereafter",
        "صلوا على النبي\nالطيور على أشكالها تقع والصديق وقت الضيق\nلا إله إلا الله محمد رسول الله",
    ] {
        let answer = trace(text);
        assert_ne!(answer["verdict"], "found", "{text}");
        assert_eq!(answer["splices"], json!([]), "{text}");
        assert!(!each(&answer["citations"], "status").to_string().contains("confirmed"), "{text}");
    }
}

#[test]
#[ignore = "needs the full library"]
fn the_senders_words_and_prose_that_cites_are_no_change() {
    for text in [
        &format!("{BROTHER}. Whoever forwards this message to ten people will have good news"),
        &format!("Is this hadith authentic? \"{BROTHER}\" my uncle sent it to me"),
        "حديث اليوم\nإنما الأعمال بالنيات وإنما لكل امرئ ما نوى",
        "إنما الأعمال بالنيات وإنما لكل امرئ ما نوى\nDeeds are by intentions, and each has what he intended.",
        "«اتق الله حيثما كنت وأتبع السيئة الحسنة تمحها» رواه الترمذي وقال: حديث حسن صحيح، وصححه الألباني",
        "It is enough of a lie for a man to narrate everything he hears. Muslim reported it in the Introduction to his Sahih.",
        "« Aucun de vous ne sera croyant tant qu'il n'aimera pas pour son frère ce qu'il aime pour lui-même. » Rapporté par al-Bukhari et Muslim",
        &example("ibn-abbas.txt"),
        &example("abu-salma.txt"),
    ] {
        let answer = trace(text);
        assert_eq!(
            (&answer["verdict"], &answer["splices"]),
            (&json!("found"), &json!([])),
            "{text}"
        );
        assert_eq!(changes(&answer), [""; 0], "{text}");
    }
}

#[test]
#[ignore = "needs the full library"]
fn a_true_citation_is_confirmed_for_its_own_quotation() {
    for (text, numbers) in [
        ("Do not get angry (Bukhari 6116)", json!(["6116"])),
        ("War is deceit (Bukhari 3029)\nPass it on to everyone you know tonight", json!(["3029"])),
        (
            "The best of you learn the Quran and teach it (Bukhari 5027)\nMay Allah forgive our sins and grant us Jannah. Ameen",
            json!(["5027"]),
        ),
        (
            &format!(
                "Hadith 1\n{BROTHER} (Bukhari 13)\nHadith 2\nPurity is half of faith (Muslim 223)"
            ),
            json!(["13", "223"]),
        ),
        (
            "A man asked the Prophet, \"Who deserves my good company most?\"\nHe said, \"Your mother.\"\nThe man said, \"Then who?\"\nHe said, \"Your mother.\"\nThe man said, \"Then who?\"\nHe said, \"Your father.\"\n[Bukhari 5971]",
            json!(["5971"]),
        ),
    ] {
        let citations = &trace(text)["citations"];
        assert_eq!(each(&each(citations, "found"), "number"), numbers, "{text}");
        assert!(
            citations.as_array().unwrap().iter().all(|own| own["status"] == "confirmed"),
            "{text}"
        );
    }
}

#[test]
#[ignore = "needs the full library"]
fn a_saying_found_in_one_wording_is_not_denied_to_the_work_with_another() {
    let answer = trace(
        "پہلوان وہ نہیں جو کشتی میں پچھاڑ دے بلکہ پہلوان وہ ہے جو غصے کے وقت اپنے آپ پر قابو رکھے۔ (بخاری و مسلم)",
    );
    assert_ne!(answer["citations"][0]["status"], "absent");
    assert!(!changes(&answer).contains(&"negation".to_owned()));
}

#[test]
#[ignore = "needs the full library"]
fn a_negation_in_or_after_the_verb_is_missed_only_where_it_is_gone() {
    for (right, negated, plain) in [
        ("Kalbinde zerre kadar kibir bulunan kimse cennete giremez", "giremez", "girer"),
        ("کسی که در قلبش به اندازه دانه خردلی کبر باشد وارد بهشت نمی‌شود", "نمی", "می"),
        ("যার অন্তরে অণু পরিমাণ অহংকার আছে সে জান্নাতে প্রবেশ করবে না", "করবে না", "করবে"),
    ] {
        assert_eq!(changes(&trace(right)), [""; 0], "{right}");
        assert_eq!(changes(&trace(&right.replace(negated, plain))), ["negation"], "{right}");
    }
}

#[test]
#[ignore = "needs the full library"]
fn a_number_is_compared_with_a_dual() {
    let right = "Two phrases are light on the tongue, heavy on the scale and dear to the Merciful";
    assert_eq!(changes(&trace(right)), [""; 0]);
    assert_eq!(changes(&trace(&right.replace("Two", "Nine"))), ["number"]);
}
